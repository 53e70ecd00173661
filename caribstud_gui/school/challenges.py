"""An attempt at a challenge: what was played, what it gave up, and what the save keeps of it."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from ..coach.advice import advise_hand
from ..model.cards import Card, Deal
from ..model.plays import Decision
from ..model.ranking import arranged
from ..model.round import Hand, Wagers
from ..model.rules import Rules
from ..storage.save.save import Save
from ..words.numbers import money_text
from ..words.typed_cards import parse_cards
from .challenge_code import ChallengeCode, parse_code
from .challenge_hands import HANDS, challenge_deals
from .documents import UNREADABLE, amount
from .rounds import Answer, Question, Spot

_KIND = "challenge"


@dataclass(frozen=True)
class Played:
    discard: Card | None
    decision: Decision
    cost: float  # Hundredths given up by the hand's decisions together.


@dataclass(frozen=True)
class Attempt:
    """It cannot be started again until it is finished, so the first one is always played blind."""

    code: ChallengeCode
    hands: tuple[Played, ...] = ()
    discard: Card | None = None  # Bought in the hand that is in progress.
    first_score: float | None = None  # Of an earlier attempt: only that one counts.

    @property
    def begun(self) -> bool:
        return bool(self.hands or self.discard)

    @property
    def finished(self) -> bool:
        return len(self.hands) == HANDS

    @property
    def score(self) -> float:
        return sum(hand.cost for hand in self.hands)

    @property
    def best_plays(self) -> int:
        return sum(not hand.cost for hand in self.hands)

    @property
    def record(self) -> float | None:
        """The first attempt's score, once there is one."""
        return self.score if self.first_score is None and self.finished else self.first_score

    def buy(self, discard: Card) -> "Attempt":
        return replace(self, discard=discard)

    def decide(self, decision: Decision, cost: float) -> "Attempt":
        return replace(
            self, hands=(*self.hands, Played(self.discard, decision, cost)), discard=None
        )

    def again(self) -> "Attempt":
        return Attempt(self.code, first_score=self.record)

    def store(self, save: Save) -> None:
        hands = [[_code(h.discard), h.decision.value, h.cost] for h in self.hands]
        record = {"hands": hands, "discard": _code(self.discard), "first": self.first_score}
        save.store_document(_KIND, str(self.code), json.dumps(record))


def attempt_at(save: Save, code: ChallengeCode) -> Attempt:
    """The latest attempt, finished or not, or else a first one."""
    text = save.document(_KIND, str(code))
    with suppress(*UNREADABLE):
        return _read(code, json.loads(text or ""))
    return Attempt(code)


def attempts(save: Save) -> list[Attempt]:
    found = []
    for name, text in sorted(save.documents(_KIND).items()):
        with suppress(*UNREADABLE):
            found.append(_read(parse_code(name), json.loads(text)))
    return found


def winnings(rules: Rules, attempt: Attempt) -> int:
    """The net of the hands played, which puts a resumed challenge's chips where they were."""
    hands = zip(challenge_deals(attempt.code), attempt.hands, strict=False)
    return sum(_hand(rules, deal, each.discard).settle(each.decision).net for deal, each in hands)


def decisions(rules: Rules, attempt: Attempt) -> list[Answer]:
    """Every decision in order: one for each hand, and one more for each card bought."""
    answers = []
    for deal, played in zip(challenge_deals(attempt.code), attempt.hands, strict=False):
        last = advise_hand(_hand(rules, deal, played.discard))
        for advice, play in ((last.earlier, played.discard), (last, played.decision)):
            if advice and play:
                spot = Spot(arranged(advice.player), advice.up, advice.may_buy)
                answers.append(Answer(Question(spot, advice), play))
    return answers


def _hand(rules: Rules, deal: Deal, discard: Card | None) -> Hand:
    wagers = Wagers(rules.example_ante)
    hand = Hand(rules, wagers, deal.player, deal.dealer, replacement=deal.replacement)
    return hand.after_buying(discard) if discard else hand


def score_text(rules: Rules, hundredths: float) -> str:
    """Only perfect play reads as nothing given up."""
    least = rules.currency.coin if hundredths else 0
    return money_text(rules.currency, max(least, hundredths), always_cents=True)


def latest(tried: Iterable[Attempt], code: ChallengeCode) -> Attempt:
    return next((attempt for attempt in tried if attempt.code == code), Attempt(code))


def progress_line(rules: Rules, attempt: Attempt) -> str:
    if attempt.finished:
        return f"First attempt: {score_text(rules, attempt.record or 0)} given up"
    if attempt.begun:
        return f"Resume at hand {len(attempt.hands) + 1} of {HANDS}"
    return "Not played yet"


def result_line(rules: Rules, attempt: Attempt) -> str:
    repeat = "" if attempt.first_score is None else " (not a first attempt)"
    return (
        f"Caribbean Stud challenge “{attempt.code}”: {score_text(rules, attempt.score)} given up,"
        f" {attempt.best_plays} of {HANDS} hands played perfectly{repeat}"
    )


def _code(card: Card | None) -> str | None:
    return str(card) if card else None


def _card(text: str | None) -> Card | None:
    return parse_cards(text, 1)[0] if text else None


def _read(code: ChallengeCode, record: Any) -> Attempt:
    hands = tuple(Played(_card(c), Decision(d), amount(cost)) for c, d, cost in record["hands"])
    first = None if record["first"] is None else amount(record["first"])
    return Attempt(code, hands[:HANDS], _card(record["discard"]), first)
