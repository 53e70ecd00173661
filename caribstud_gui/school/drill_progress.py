"""What the drills remember: scores, weak subjects, and the mistakes that keep coming back."""

import json
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from ..coach.rules import Rule, stud_rule
from ..model.ranking import strength
from ..odds.draws import best_draw
from ..storage.save.save import Save
from .documents import UNREADABLE, count
from .rounds import Drill, Question, Round, Spot
from .subjects import Subjects

DAY = 24 * 60 * 60
# The wait after each right answer in a row; one more after the last, and the hand is learnt.
# Each is a little short of whole days, so that "tomorrow" need not be at the same hour.
INTERVALS = tuple(days * DAY - DAY // 6 for days in (1, 3, 7))
# With this many due, later mistakes from the history wait their turn.
MOST_DUE = 100

# Kinds and names in the save. Erasing the history clears the first kind.
_MISTAKES, _BOOK = "mistake", "book"
_SCORES = "drill"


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


def _key(spot: Spot) -> Hashable:
    """Hands that differ only in their suits are one lesson, unless the suits make a draw."""
    return strength(spot.player), spot.up.rank, best_draw(spot.player) if spot.buying else None


def _read_mistake(record: Any) -> Mistake:
    return Mistake(Spot.read(record), count(record["streak"]), count(record["due"]))


def _written(mistake: Mistake) -> dict[str, object]:
    return mistake.spot.record() | {"streak": mistake.streak, "due": mistake.due}


class Progress:
    """Changes are made here first, so a round can go on when `store` raises SaveError."""

    def __init__(self, save: Save, clock: Callable[[], float]) -> None:
        self._save, self._clock = save, clock
        self._last_hand = self._last_purchase = 0
        self._mistakes: dict[Hashable, Mistake] = {}
        self._set_aside: list[Mistake] = []  # Kept for a table where they are fair to ask.
        self.scores = dict.fromkeys(Drill, Score())
        self.subjects = Subjects()
        self.learnt = 0

    @classmethod
    def load(
        cls, save: Save, clock: Callable[[], float], fair: Callable[[Spot], bool]
    ) -> "Progress":
        """A record that cannot be read is passed over; the history then refills the mistakes."""
        progress = cls(save, clock)
        progress.subjects = Subjects.load(save)
        scores, mistakes = save.documents(_SCORES), save.documents(_MISTAKES)
        for drill in Drill:
            with suppress(*UNREADABLE):
                record = json.loads(scores[drill.value])
                progress.scores[drill] = Score(*(count(record[f.name]) for f in fields(Score)))
        with suppress(*UNREADABLE):
            book = json.loads(mistakes[_BOOK])
            for record in book["hands"]:
                with suppress(*UNREADABLE):
                    progress._keep(_read_mistake(record))
            progress._last_hand, progress.learnt = count(book["last_hand"]), count(book["learnt"])
            progress._last_purchase = count(book["last_purchase"])
        progress._collect()
        unfair = [key for key, mistake in progress._mistakes.items() if not fair(mistake.spot)]
        progress._set_aside = [progress._mistakes.pop(key) for key in unfair]
        return progress

    def _collect(self) -> None:
        for hand_id, hand in self._save.mistakes_since(self._last_hand, self._room()):
            self._keep(Mistake(Spot(hand.player, hand.up)))
            self.subjects.mark(stud_rule(hand.player, hand.up), right=False)
            self._last_hand = hand_id
        for hand_id, hand in self._save.buying_mistakes_since(self._last_purchase, self._room()):
            self._keep(Mistake(Spot(hand.player, hand.up, buying=True)))
            self.subjects.mark(Rule.DRAW, right=False)
            self._last_purchase = hand_id

    def _room(self) -> int:
        return max(0, MOST_DUE - len(self.due()))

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
        self.subjects.mark(answer.question.subject, answer.right)
        if isinstance(answer.question, Question):
            self._reschedule(answer.question.spot, answer.right)

    def _reschedule(self, spot: Spot, right: bool) -> None:
        now, known = int(self._clock()), self._mistakes.get(_key(spot))
        if not right:
            self._keep(Mistake(spot, 0, now))
        elif known and known.due <= now:  # An early right answer proves little.
            if known.streak < len(INTERVALS):
                self._keep(Mistake(spot, known.streak + 1, now + INTERVALS[known.streak]))
            else:
                del self._mistakes[_key(spot)]
                self.learnt += 1

    def store(self) -> None:
        book = {
            "last_hand": self._last_hand,
            "last_purchase": self._last_purchase,
            "learnt": self.learnt,
            "hands": [_written(each) for each in (*self._set_aside, *self._mistakes.values())],
        }
        with self._save.database.writing():
            self._save.store_document(_MISTAKES, _BOOK, json.dumps(book))
            self.subjects.store(self._save)
            for drill, score in self.scores.items():
                self._save.store_document(_SCORES, drill.value, json.dumps(asdict(score)))
