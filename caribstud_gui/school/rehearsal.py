"""Casino night: twenty hands as at a real table, with a dealer who now and then pays wrongly."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from random import Random
from typing import Any

from ..coach.advice import advise_hand
from ..model.cards import DECK, HAND_SIZE, Deal, codes, from_codes
from ..model.plays import Play, play_code, play_from_code
from ..model.round import PLAYER, Box, Round, Wagers, deal_round
from ..model.rules import Rules
from ..model.view import BoxView, TableView, box_view
from ..storage.save.save import Save
from ..storage.stored import rules_from_text, rules_text
from .dealer_slips import Slip, deal_for, mispaid, slips_at
from .documents import REHEARSAL, amount, count, parsed
from .rounds import Answer, answers_in

HANDS = 20
# What a table that deals forty hands an hour leaves to one player, in seconds.
TO_DECIDE, TO_CHECK = 20, 10


@dataclass(frozen=True)
class Planned:
    deal: Deal
    slip: Slip | None = None  # She makes it only if the hand, as played, gives room.


@dataclass(frozen=True)
class Paid:
    """A hand that the dealer has settled. Amounts are hundredths."""

    plays: tuple[Play, ...]
    cost: float  # The value that its plays gave up.
    due: int
    paid: int
    queried: bool | None = None  # Until the player has accepted or queried it.

    @property
    def wrong(self) -> bool:
        return self.paid != self.due

    @property
    def kept(self) -> int:
        """A query puts it right, whoever gains by that."""
        return self.due if self.queried else self.paid


@dataclass(frozen=True)
class Rehearsal:
    table: str  # Its key.
    rules: Rules  # As they were at the start, whatever has been edited since.
    plan: tuple[Planned, ...]
    clock: bool = False
    hands: tuple[Paid, ...] = ()
    plays: tuple[Play, ...] = ()  # In the hand that is in progress.
    seconds: float = 0
    late: int = 0  # Decisions that kept the table waiting.
    aided: bool = False

    @property
    def wagers(self) -> Wagers:
        return Wagers(self.rules.example_ante, self.rules.side_bets)

    @property
    def checking(self) -> bool:
        return bool(self.hands) and self.hands[-1].queried is None

    @property
    def done(self) -> int:
        return len(self.hands) - self.checking

    @property
    def finished(self) -> bool:
        return self.done == HANDS

    @property
    def given_up(self) -> float:
        return sum(hand.cost for hand in self.hands)

    @property
    def errors(self) -> int:
        return sum(hand.wrong for hand in self.hands)

    @property
    def caught(self) -> int:
        return sum(hand.wrong and bool(hand.queried) for hand in self.hands)

    @property
    def needless(self) -> int:
        """Queries of a payment that was right."""
        return sum(bool(hand.queried) and not hand.wrong for hand in self.hands)

    @property
    def balance(self) -> int:
        """What is due before the hand in progress, from chips enough to lose every hand."""
        most = self.wagers.total + (self.rules.antes_to_play - 1) * self.wagers.ante
        start = max(self.rules.new_bankroll, HANDS * most)
        return start + sum(hand.due for hand in self.hands[: self.done])

    @property
    def drift(self) -> int:
        """What her errors have added to the player's chips."""
        return sum(hand.kept - hand.due for hand in self.hands)

    def after(self, hand: BoxView) -> "Rehearsal":
        if not (due := hand.settlement):
            return replace(self, plays=hand.plays)
        paid = mispaid(self.plan[len(self.hands)].slip, hand) or due
        answers = answers_in(hand)
        # Not the bet that a purchase commits to, which the table places by itself.
        plays, cost = hand.plays[: len(answers)], advise_hand(hand).hand_cost(due.decision)
        return replace(self, hands=(*self.hands, Paid(plays, cost, due.net, paid.net)), plays=())

    def checked(self, *, queried: bool) -> "Rehearsal":
        return replace(self, hands=(*self.hands[:-1], replace(self.hands[-1], queried=queried)))

    def as_paid(self, view: TableView) -> TableView:
        """The table as the dealer has left it."""
        view, hand = replace(view, balance=view.balance + self.drift), view.hand
        if not (hand and self.hands) or self.hands[-1].queried:
            return view
        paid = mispaid(self.plan[len(self.hands) - 1].slip, hand)
        return replace(view, hands=(replace(hand, settlement=paid),)) if paid else view

    def decisions(self) -> list[Answer]:
        return [answer for hand in self._views() for answer in answers_in(hand)]

    def _views(self) -> Iterator[BoxView]:
        for number, hand in enumerate(self.hands):
            played = self._round(number, hand.plays)
            yield box_view(played, played.boxes[0])

    def _round(self, number: int, plays: tuple[Play, ...]) -> Round:
        boxes, jackpot = [Box(1, PLAYER, self.wagers)], self.rules.jackpot
        meter = jackpot.start if jackpot else 0
        dealt = deal_round(self.rules, boxes, DECK, meter, self.plan[number].deal)
        return reduce(Round.after, plays, dealt)

    def store(self, save: Save) -> None:
        """A finished one leaves nothing."""
        save.store_document(REHEARSAL, self.table, "" if self.finished else _written(self))


def new_rehearsal(table: str, rules: Rules, random: Random) -> Rehearsal:
    """As many hands only look as if she might err, so that the cards alone give nothing away."""
    kinds = slips_at(rules)
    slips = [*kinds, *random.choices(kinds, k=random.randint(0, 1))]
    wanted: list[tuple[Slip | None, bool]] = [(slip, True) for slip in slips]
    wanted += [(slip, False) for slip in random.choices(kinds, k=4)]
    wanted += [(None, False)] * (HANDS - len(wanted))
    plan = []
    for slip, errs in random.sample(wanted, HANDS):
        cards = tuple(random.sample(DECK, 2 * HAND_SIZE))
        player, dealer = deal_for(slip, rules, random) if slip else (cards[:5], cards[5:])
        rest = [card for card in DECK if card not in (*player, *dealer)]
        spare = tuple(random.sample(rest, len(rules.exchange_fees)))
        plan.append(Planned(Deal.single(player, dealer, spare), slip if errs else None))
    return Rehearsal(table, replace(rules, seats=1), tuple(plan))  # The guide has their place.


def open_rehearsal(save: Save, table: str) -> Rehearsal | None:
    return parsed(save.document(REHEARSAL, table), lambda record: _read(table, record))


def _written(night: Rehearsal) -> str:
    record = {
        "rules": rules_text(night.rules),
        "plan": [
            [codes((*p.deal.hands[0], *p.deal.dealer, *p.deal.spares[0])), p.slip and p.slip.value]
            for p in night.plan
        ],
        "hands": [
            [[*map(play_code, h.plays)], h.cost, h.due, h.paid, h.queried] for h in night.hands
        ],
        "plays": [*map(play_code, night.plays)],
    }
    kept = ("clock", "seconds", "late", "aided")
    return json.dumps(record | {name: getattr(night, name) for name in kept})


def _read(table: str, record: Any) -> Rehearsal:
    rules, plan = rules_from_text(record["rules"]), []
    for text, slip in record["plan"]:
        cards = from_codes(text)
        if not len(set(cards)) == len(cards) == 2 * HAND_SIZE + len(rules.exchange_fees):
            raise ValueError(text)
        plan.append(Planned(Deal.single(cards[:5], cards[5:10], cards[10:]), slip and Slip(slip)))
    hands = tuple(
        Paid(tuple(map(play_from_code, plays)), amount(cost), int(due), int(paid), queried)
        for plays, cost, due, paid, queried in record["hands"]
    )
    plays = tuple(map(play_from_code, record["plays"]))
    seconds, late = amount(record["seconds"]), count(record["late"])
    clock, aided = record["clock"] is True, record["aided"] is True
    night = Rehearsal(table, rules, tuple(plan), clock, hands, plays, seconds, late, aided)
    if len(plan) != HANDS or night.done >= HANDS or not all(h.settlement for h in night._views()):
        raise ValueError("those are not the hands of an open rehearsal")
    if not rules.takes_antes or (
        plays and (night.checking or not night._round(night.done, plays).turn)
    ):
        raise ValueError("its next hand could not be played")
    return night
