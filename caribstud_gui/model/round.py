"""One round: the dealer's cards, the boxes that play against them, and what each comes to."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from random import Random

from .cards import DECK, HAND_SIZE, Card, Cards, Deal
from .payout import FOLD_IN_ANTES, Payout, payout, showdown
from .plays import Decision, Exchange, Play
from .ranking import HandType, strength
from .rules import BET_IN_ANTES, Rules
from .side_bets.side_bet import SideBet
from .strategy import STYLES, Style

DEALER_SEAT = 0


@dataclass(frozen=True)
class Owner:
    """A person at this computer or, with a style, a computer player."""

    name: str = ""
    style: Style | None = None
    portrait: str = field(default="", compare=False)  # A person's, in a tournament.


PLAYER = Owner()


@dataclass(frozen=True)
class Wagers:
    """What is placed on one box before the deal, in hundredths."""

    ante: int = 0
    side_bets: tuple[SideBet, ...] = ()  # In the rules' order.

    @property
    def stakes(self) -> dict[str, int]:
        """By "ante" and each side bet's key."""
        return {"ante": self.ante} | {bet.key: bet.stake for bet in self.side_bets}

    @property
    def total(self) -> int:
        return sum(self.stakes.values())


NO_WAGERS = Wagers()


@dataclass(frozen=True)
class Box:
    """One hand against the dealer, whoever holds it."""

    seat: int
    owner: Owner
    wagers: Wagers
    dealt: Cards = ()
    spare: Cards = ()  # What an exchange would draw, fixed at the deal.
    plays: tuple[Play, ...] = ()

    @cached_property
    def given_up(self) -> Cards:
        exchanges = [play.cards for play in self.plays if isinstance(play, Exchange)]
        return tuple(card for card in self.dealt if any(card in cards for cards in exchanges))

    @cached_property
    def cards(self) -> Cards:
        """As now held: each card drawn lies where one was given up."""
        drawn = dict(zip(self.given_up, self.spare, strict=False))
        return tuple(drawn.get(card, card) for card in self.dealt)

    @property
    def decision(self) -> Decision | None:
        return self.plays[-1] if self.plays and isinstance(self.plays[-1], Decision) else None


@dataclass(frozen=True)
class SideResult:
    bet: SideBet
    five: Cards
    prize: int  # All that comes back.

    @property
    def hand(self) -> HandType:
        return strength(self.five).type

    @property
    def net(self) -> int:
        return self.prize - self.bet.stake


@dataclass(frozen=True)
class Settlement:
    """The net on each of a box's wagers, in hundredths."""

    decision: Decision
    ante: int
    bet: int
    side_bets: tuple[SideResult, ...] = ()
    fee: int = 0  # For cards bought, so never above zero.
    cut: int = 0  # What the maximum payout took off `bet`.

    @property
    def nets(self) -> dict[str, int]:
        """By "ante", "bet", "fee" and the key of each side bet that was placed."""
        main = {"ante": self.ante, "bet": self.bet, "fee": self.fee}
        return main | {result.bet.key: result.net for result in self.side_bets}

    @property
    def net(self) -> int:
        return sum(self.nets.values())


@dataclass(frozen=True)
class Round:
    """Every card on the table, hidden ones included, with the rules that they were dealt under."""

    rules: Rules
    dealer: Cards  # The first is face up.
    boxes: tuple[Box, ...]  # In the order of play.
    meter: int = 0  # What the jackpot stood at, this round's stakes included.

    @property
    def up(self) -> Card:
        return self.dealer[0]

    @cached_property
    def turn(self) -> Box | None:
        """The box that plays next. With none left, the dealer has turned over."""
        return next((box for box in self.boxes if box.decision is None), None)

    @property
    def offered(self) -> tuple[Play, ...]:
        box = self.turn
        return self.rules.plays(box.cards, bool(box.plays) or not box.spare) if box else ()

    @property
    def as_dealt(self) -> "Round":
        return replace(self, boxes=tuple(replace(box, plays=()) for box in self.boxes))

    def box(self, seat: int) -> Box:
        return {box.seat: box for box in self.boxes}[seat]

    def boxes_of(self, owner: Owner) -> tuple[Box, ...]:
        return tuple(box for box in self.boxes if box.owner == owner)

    def after(self, play: Play) -> "Round":
        """With `play` made by the box whose turn it is, and the bet too if it commits to one."""
        turn = self.turn
        if turn is None or play not in self.offered:
            raise ValueError(f"{play} is not on offer")
        committed = isinstance(play, Exchange) and self.rules.commits(len(play.cards))
        played = replace(turn, plays=(*turn.plays, play, *[Decision.BET] * committed))
        return replace(self, boxes=tuple(played if box is turn else box for box in self.boxes))

    def after_computers(self) -> "Round":
        """With computer players deciding by their styles, until it is a person's turn."""
        box = self.turn
        if not (box and box.owner.style):
            return self
        bets = STYLES[box.owner.style](strength(box.cards), self.up.rank)
        return self.after(Decision.BET if bets else Decision.FOLD).after_computers()

    def fee(self, box: Box) -> int:
        return self.rules.fee(len(box.given_up)) * box.wagers.ante

    def staked(self, box: Box) -> int:
        """All that the box has put down so far."""
        bet = BET_IN_ANTES * box.wagers.ante if box.decision is Decision.BET else 0
        return box.wagers.total + self.fee(box) + bet

    def gain(self, owner: Owner) -> int:
        """What the round has added to the owner's balance: until it ends, minus the stakes."""
        boxes = self.boxes_of(owner)
        return sum(-self.staked(box) if self.turn else self.settle(box).net for box in boxes)

    def meter_at(self, box: Box | None = None) -> int:
        """The meter that the box is paid from or, with none, what is left after every prize."""
        meter = self.meter
        for earlier in self.boxes[: self.boxes.index(box) if box else None]:
            for result in self._side_results(earlier, earlier.decision, meter):
                if result.prize:
                    meter = result.bet.meter_after_prize(result.hand, meter)
        return meter

    def forfeit(self, box: Box) -> int:
        """The side bets' prizes that a fold would give up."""
        meter = self.meter_at(box)
        betting, folding = (self._side_results(box, decision, meter) for decision in Decision)
        return sum(won.prize - kept.prize for won, kept in zip(betting, folding, strict=True))

    @cached_property
    def settlements(self) -> dict[int, Settlement]:
        """By seat. Empty until every box has decided."""
        return {} if self.turn else {box.seat: self.settle(box) for box in self.boxes}

    def settle(self, box: Box) -> Settlement:
        assert box.decision
        own, ante = strength(box.cards), box.wagers.ante
        paid = Payout(FOLD_IN_ANTES * ante, 0)
        if box.decision is Decision.BET:
            paid = payout(self.rules, own.type, showdown(own, strength(self.dealer)), ante)
        side_bets = self._side_results(box, box.decision, self.meter_at(box))
        return Settlement(box.decision, paid.ante, paid.bet, side_bets, -self.fee(box), paid.cut)

    def _side_results(
        self, box: Box, decision: Decision | None, meter: int
    ) -> tuple[SideResult, ...]:
        results = []
        for bet in box.wagers.side_bets:
            five = bet.five(box.dealt, self.up)
            lost = decision is Decision.FOLD and bet.lost_by_folding
            prize = 0 if lost else bet.prize(strength(five).type, meter)
            results.append(SideResult(bet, five, prize))
        return tuple(results)


def shuffled(random: Random) -> Cards:
    """All 52 cards in a fresh order."""
    deck = list(DECK)
    random.shuffle(deck)
    return tuple(deck)


def dealing_order(boxes: Sequence[Box]) -> list[int]:
    """Seat numbers from the dealer's left, the dealer last."""
    return [*sorted(box.seat for box in boxes), DEALER_SEAT]


def deal_round(
    rules: Rules,
    boxes: Sequence[Box],
    deck: Cards,
    meter: int = 0,
    fixed: Deal | None = None,
    *,
    all_buy: bool = False,
) -> Round:
    """Give each box five cards, one at a time. A practice deal takes its cards out first.

    Seeds and saves rely on this order. Only people are sold cards, unless `all_buy`.
    """
    people = [box.seat for box in boxes if all_buy or not box.owner.style]
    sold = len(rules.exchange_fees)
    cards: dict[int, Cards] = {}
    spares: dict[int, Cards] = dict.fromkeys(people, ())
    if fixed:
        cards = dict(zip(people, fixed.hands, strict=False)) | {DEALER_SEAT: fixed.dealer}
        spares |= {seat: spare[:sold] for seat, spare in zip(people, fixed.spares, strict=False)}
    taken = set[Card]().union(*cards.values(), *spares.values())
    deck = tuple(card for card in deck if card not in taken)
    order = [seat for seat in dealing_order(boxes) if seat not in cards]
    for turn, seat in enumerate(order):
        cards[seat] = deck[turn :: len(order)][:HAND_SIZE]
    rest = iter(deck[HAND_SIZE * len(order) :])
    spares = {seat: (*spare, *islice(rest, sold - len(spare))) for seat, spare in spares.items()}
    for bet in (bet for box in boxes for bet in box.wagers.side_bets):
        meter = bet.meter_after_stake(meter)
    dealt = (replace(box, dealt=cards[box.seat], spare=spares.get(box.seat, ())) for box in boxes)
    return Round(rules, cards[DEALER_SEAT], tuple(dealt), meter)
