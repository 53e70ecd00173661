"""What the drills remember: scores, and the mistakes that keep coming back."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from ..model.cards import HAND_SIZE, codes, parse_cards
from ..model.ranking import Strength, strength
from ..storage.save.save import Save
from .drills import Answer, Drill, Round, Spot

DAY = 24 * 60 * 60
# The wait after each right answer in a row; one more after the last, and the hand is learnt.
# Each is a little short of whole days, so that "tomorrow" need not be at the same hour.
INTERVALS = tuple(days * DAY - DAY // 6 for days in (1, 3, 7))
# With this many due, later mistakes from the history wait their turn.
MOST_DUE = 100

# Kinds and names in the save. Erasing the history clears the first kind.
_MISTAKES, _BOOK = "mistake", "book"
_SCORES = "drill"
_UNREADABLE = (ValueError, TypeError, LookupError, RecursionError)


@dataclass(frozen=True)
class Score:
    answered: int = 0
    right: int = 0
    rounds: int = 0
    best: int = 0  # The most right in one round.


@dataclass(frozen=True)
class Mistake:
    spot: Spot
    streak: int = 0  # Right answers in a row.
    due: int = 0  # Seconds since 1970.


def _key(spot: Spot) -> tuple[Strength, int]:
    """Hands that differ only in their suits are one lesson."""
    return strength(spot.player), spot.up.rank


def _count(value: object) -> int:
    if type(value) is not int or not 0 <= value < 2**63:
        raise ValueError(value)
    return value


def _read_mistake(record: Any) -> Mistake:
    player = parse_cards(record["player"], HAND_SIZE)
    (up,) = parse_cards(record["up"], 1, besides=player)
    return Mistake(Spot(player, up), _count(record["streak"]), _count(record["due"]))


class Progress:
    """Changes are made here first, so a round can go on when `store` raises SaveError."""

    def __init__(self, save: Save, clock: Callable[[], float]) -> None:
        self._save, self._clock = save, clock
        self._last_hand = 0
        self._mistakes: dict[tuple[Strength, int], Mistake] = {}
        self.scores = dict.fromkeys(Drill, Score())
        self.learnt = 0

    @classmethod
    def load(cls, save: Save, clock: Callable[[], float]) -> "Progress":
        """A record that cannot be read is passed over; the history then refills the mistakes."""
        progress = cls(save, clock)
        scores, mistakes = save.documents(_SCORES), save.documents(_MISTAKES)
        for drill in Drill:
            with suppress(*_UNREADABLE):
                record = json.loads(scores[drill.value])
                progress.scores[drill] = Score(
                    *(_count(record[each.name]) for each in fields(Score))
                )
        with suppress(*_UNREADABLE):
            book = json.loads(mistakes[_BOOK])
            for record in book["hands"]:
                with suppress(*_UNREADABLE):
                    progress._keep(_read_mistake(record))
            progress._last_hand, progress.learnt = _count(book["last_hand"]), _count(book["learnt"])
        progress._collect()
        return progress

    def _collect(self) -> None:
        room = max(0, MOST_DUE - len(self.due()))
        for hand_id, hand in self._save.mistakes_since(self._last_hand, room):
            self._keep(Mistake(Spot(hand.player, hand.up)))
            self._last_hand = hand_id

    def _keep(self, mistake: Mistake) -> None:
        self._mistakes[_key(mistake.spot)] = mistake

    def waiting(self) -> list[Spot]:
        """Every mistake not yet learnt, the soonest due first."""
        return [m.spot for m in sorted(self._mistakes.values(), key=lambda m: m.due)]

    def due(self) -> list[Spot]:
        now = self._clock()
        return self.waiting()[: sum(m.due <= now for m in self._mistakes.values())]

    def seconds_to_next(self) -> float:
        now = self._clock()
        return max(0, min((m.due for m in self._mistakes.values()), default=now) - now)

    def mark(self, played: Round) -> None:
        """Take in the round's latest answer."""
        answer, score = played.answers[-1], self.scores[played.drill]
        score = replace(score, answered=score.answered + 1, right=score.right + answer.right)
        if played.finished:
            score = replace(score, rounds=score.rounds + 1, best=max(score.best, played.score))
        self.scores[played.drill] = score
        self._reschedule(answer)

    def _reschedule(self, answer: Answer) -> None:
        spot, now = answer.question.spot, int(self._clock())
        known = self._mistakes.get(_key(spot))
        if not answer.right:
            self._keep(Mistake(spot, 0, now))
        elif known and known.due <= now:  # An early right answer proves little.
            if known.streak < len(INTERVALS):
                self._keep(Mistake(spot, known.streak + 1, now + INTERVALS[known.streak]))
            else:
                del self._mistakes[_key(spot)]
                self.learnt += 1

    def store(self) -> None:
        hands = [
            {"player": codes(m.spot.player), "up": str(m.spot.up), "streak": m.streak, "due": m.due}
            for m in self._mistakes.values()
        ]
        book = {"last_hand": self._last_hand, "learnt": self.learnt, "hands": hands}
        with self._save.database.writing():
            self._save.store_document(_MISTAKES, _BOOK, json.dumps(book))
            for drill, score in self.scores.items():
                self._save.store_document(_SCORES, drill.value, json.dumps(asdict(score)))
