"""An attempt at a challenge: what was played, what it gave up, and what the save keeps of it."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ..coach.advice import advise_hand
from ..model.cards import DECK, Cards, codes, from_codes
from ..model.plays import Decision, Exchange, Play
from ..model.round import PLAYER, Box, Wagers, deal_round
from ..model.rules import Rules
from ..model.view import BoxView, box_view
from ..storage.save.save import Save
from ..words.catalogue import ngettext, tr
from ..words.numbers import money_text, number_text
from .challenge_code import TABLES, TRIAL_WORDS, ChallengeCode
from .challenge_hands import HANDS, challenge_deals
from .documents import CHALLENGE, amount, parsed
from .rounds import Answer, answers_in


@dataclass(frozen=True)
class Played:
    given_up: Cards
    decision: Decision
    cost: float  # Hundredths given up by the hand's decisions together.


@dataclass(frozen=True)
class Attempt:
    """It cannot be started again until it is finished, so the first one is always played blind."""

    code: ChallengeCode
    hands: tuple[Played, ...] = ()
    given_up: Cards = ()  # In the hand that is in progress.
    waiting: bool = False  # The next hand has been seen.
    aided: bool = False  # The odds were opened while a hand was waiting.
    first_score: float | None = None  # Of an earlier attempt: only that one counts.
    first: "Attempt | None" = None  # That attempt, unless an earlier release kept only its score.

    @property
    def begun(self) -> bool:
        return bool(self.hands or self.given_up) or self.first_score is not None

    @property
    def plays(self) -> tuple[Play, ...]:
        """Those made in the hand that is in progress."""
        return (Exchange.of(*self.given_up),) if self.given_up else ()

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

    @property
    def counted(self) -> "Attempt | None":
        """The first attempt, once it is finished."""
        return self if self.first_score is None and self.finished else self.first

    @property
    def open_trial(self) -> bool:
        return self.code.words.startswith(TRIAL_WORDS) and self.record is None

    @property
    def record_aided(self) -> bool:
        return bool(self.counted and self.counted.aided)

    def after(self, hand: BoxView) -> "Attempt":
        """With its next hand as far on as this: dealt, bought to, or decided."""
        if not hand.decision:
            return replace(self, given_up=hand.given_up, waiting=True)
        played = Played(hand.given_up, hand.decision, advise_hand(hand).hand_cost(hand.decision))
        return replace(self, hands=(*self.hands, played), given_up=(), waiting=False)

    def again(self) -> "Attempt":
        return Attempt(self.code, first_score=self.record, first=self.counted)

    def store(self, save: Save) -> None:
        save.store_document(CHALLENGE, str(self.code), json.dumps(_written(self)))


def attempt_at(save: Save, code: ChallengeCode) -> Attempt:
    """The latest attempt, finished or not, or else a first one."""
    return parsed(save.document(CHALLENGE, str(code)), partial(_read, code)) or Attempt(code)


def attempts(save: Save) -> list[Attempt]:
    """All but the cruise's unfinished tries, which are taken up only from there."""
    return [attempt for attempt in _every_attempt(save) if not attempt.open_trial]


def open_trial(save: Save, table: str) -> Attempt | None:
    return next((a for a in _every_attempt(save) if a.open_trial and a.code.table == table), None)


def _every_attempt(save: Save) -> list[Attempt]:
    found = []
    for name, text in sorted(save.documents(CHALLENGE).items()):
        # Not read as if typed: a code that is now read otherwise keeps the hands that it dealt.
        table, _, words = name.partition("-")
        if table in TABLES and words:
            found.append(parsed(text, partial(_read, ChallengeCode(table, words))))
    return list(filter(None, found))


def winnings(rules: Rules, attempt: Attempt) -> int:
    """The net of the hands played, which puts a resumed challenge's chips where they were."""
    return sum(hand.settlement.net for hand in _hands(rules, attempt) if hand.settlement)


def decisions(rules: Rules, attempt: Attempt) -> list[Answer]:
    """Every decision in order: one for each hand, and one more for each purchase."""
    return [answer for hand in _hands(rules, attempt) for answer in answers_in(hand)]


def _hands(rules: Rules, attempt: Attempt) -> Iterator[BoxView]:
    boxes = [Box(1, PLAYER, Wagers(rules.example_ante))]
    for deal, each in zip(challenge_deals(attempt.code), attempt.hands, strict=False):
        played = deal_round(rules, boxes, DECK, fixed=deal)
        if each.given_up:
            played = played.after(Exchange.of(*each.given_up))
        if played.turn:  # Changing five has placed the bet already.
            played = played.after(each.decision)
        yield box_view(played, played.boxes[0])


def score_text(rules: Rules, hundredths: float) -> str:
    """Only perfect play reads as nothing given up."""
    least = rules.currency.coin if hundredths else 0
    return money_text(rules.currency, max(least, hundredths), always_cents=True)


def latest(tried: Iterable[Attempt], code: ChallengeCode) -> Attempt:
    return next((attempt for attempt in tried if attempt.code == code), Attempt(code))


def resume_line(answered: int, hands: int) -> str:
    line = tr("Resume at hand {number} of {hands}")
    return line.format(number=number_text(answered + 1), hands=number_text(hands))


def progress_line(rules: Rules, attempt: Attempt) -> str:
    lines = []
    if attempt.record is not None:
        line = tr("First attempt: {score} given up")
        if attempt.record_aided:
            line = tr("First attempt, aided: {score} given up")
        lines.append(line.format(score=score_text(rules, attempt.record)))
    if attempt.begun and not attempt.finished:
        lines.append(resume_line(len(attempt.hands), HANDS))
    return "\n".join(lines) or tr("Not played yet")


def score_line(rules: Rules, attempt: Attempt) -> str:
    line = ngettext(
        "{score} given up, {perfect} of {hands} hand played perfectly",
        "{score} given up, {perfect} of {hands} hands played perfectly",
        HANDS,
    )
    score, perfect = score_text(rules, attempt.score), number_text(attempt.best_plays)
    return line.format(score=score, perfect=perfect, hands=number_text(HANDS))


def result_line(rules: Rules, attempt: Attempt) -> str:
    """To pass on. The quotes are not translated, since they let the line be pasted as a code."""
    line = tr("Caribbean Stud challenge {code}: {result}")
    if attempt.first_score is not None:
        line = tr("Caribbean Stud challenge {code}: {result} (not a first attempt)")
    elif attempt.aided:
        line = tr("Caribbean Stud challenge {code}: {result} (aided)")
    return line.format(code=f"“{attempt.code}”", result=score_line(rules, attempt))


def _written(attempt: Attempt) -> dict[str, object]:
    return {
        "hands": [[codes(h.given_up) or None, h.decision.value, h.cost] for h in attempt.hands],
        "discard": codes(attempt.given_up) or None,
        "waiting": attempt.waiting,
        "aided": attempt.aided,
        "first": attempt.first_score,
        "first_attempt": attempt.first and _written(attempt.first),
    }


def _read(code: ChallengeCode, record: Any) -> Attempt:
    hands = [Played(from_codes(c or ""), Decision(d), amount(n)) for c, d, n in record["hands"]]
    return Attempt(
        code,
        tuple(hands[:HANDS]),
        from_codes(record["discard"] or ""),
        record.get("waiting") is True,
        record.get("aided") is True,
        None if record["first"] is None else amount(record["first"]),
        _read(code, record["first_attempt"]) if record.get("first_attempt") else None,
    )
