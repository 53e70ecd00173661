"""What the drills remember: scores, weak subjects, and the mistakes that keep coming back."""

import json
import re
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from datetime import date, datetime, time, timedelta
from time import time as seconds_now
from typing import Any

from ..coach.rules import Rule, stud_rule
from ..model.ranking import strength
from ..odds.draws import best_draw
from ..storage.save.save import Save
from .documents import UNREADABLE, count
from .rounds import SUBJECTS, Answer, Drill, DrillRound, Position, Question, Subject, sells_five

DAY = 24 * 60 * 60
# The days' wait after each right answer in a row; one more after the last, and the hand is learnt.
INTERVALS = (1, 3, 7)
_MORNING = time(4)
_LONGEST_WAIT = INTERVALS[-1] * DAY + DAY // 4  # From midnight, and with a change of the clocks.
# With this many due, later mistakes from the history wait their turn.
MOST_DUE = 100
_REMEMBERED = 20  # Answers to each subject, so that one that has been learnt stops being weak.
_RIGHT, _WRONG = "+", "x"

# Kinds and names in the save. Erasing the history clears the first kind.
_MISTAKES, _BOOK = "mistake", "book"
_SCORES, _SUBJECTS = "drill", "subjects"


@dataclass(frozen=True)
class Score:
    answered: int = 0
    right: int = 0
    rounds: int = 0
    best: int = 0  # The most right in one round.


@dataclass(frozen=True)
class Mistake:
    position: Position
    streak: int = 0  # Right answers in a row.
    due: int = 0  # Seconds since 1970.


def _key(position: Position) -> Hashable:
    """Hands that differ only in their suits are one lesson, unless the suits make a draw."""
    draw = best_draw(position.player) if position.buying else None
    seen = tuple(sorted(card.rank for card in position.seen))
    return strength(position.player), position.up.rank, draw, position.five, seen


def _read_mistake(record: Any, now: float) -> Mistake:
    """A date beyond the longest wait came from a wrong clock, and the hand is due."""
    streak, due = count(record["streak"]), count(record["due"])
    return Mistake(Position.read(record), streak, due if due <= now + _LONGEST_WAIT else int(now))


class Subjects:
    """How well each subject is known, from its latest answers."""

    def __init__(self) -> None:
        self._latest = dict.fromkeys(SUBJECTS, "")

    @classmethod
    def load(cls, save: Save) -> "Subjects":
        subjects, text = cls(), save.document(_SCORES, _SUBJECTS)
        for subject in SUBJECTS:
            with suppress(*UNREADABLE):
                marks = json.loads(text or "")[subject.value]
                subjects._latest[subject] = re.sub(f"[^{_RIGHT}{_WRONG}]", "", marks)
        return subjects

    def store(self, save: Save) -> None:
        marks = {subject.value: marks for subject, marks in self._latest.items()}
        save.store_document(_SCORES, _SUBJECTS, json.dumps(marks))

    def mark(self, subject: Subject, right: bool) -> None:
        marks = self._latest[subject] + (_RIGHT if right else _WRONG)
        self._latest[subject] = marks[-_REMEMBERED:]

    def weakness(self, subject: Subject) -> float:
        """The share missed, drawn toward one in ten while there are few answers. Never zero."""
        marks = self._latest[subject]
        return (marks.count(_WRONG) + 0.1) / (len(marks) + 1)

    @property
    def weakest(self) -> Subject | None:
        """None until something has been missed."""
        missed = [subject for subject, marks in self._latest.items() if _WRONG in marks]
        return max(missed, key=self.weakness, default=None)


class DrillProgress:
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
        cls, save: Save, clock: Callable[[], float], fair: Callable[[Position], bool]
    ) -> "DrillProgress":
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
                    progress._keep(_read_mistake(record, clock()))
            progress._last_hand, progress.learnt = count(book["last_hand"]), count(book["learnt"])
            progress._last_purchase = count(book["last_purchase"])
        progress._collect()
        unfair = [key for key, mistake in progress._mistakes.items() if not fair(mistake.position)]
        progress._set_aside = [progress._mistakes.pop(key) for key in unfair]
        return progress

    def _collect(self) -> None:
        for hand_id, hand in self._save.mistakes_since(self._last_hand, self._room()):
            self._keep(Mistake(Position(hand.cards, hand.up, seen=hand.seen)))
            self.subjects.mark(stud_rule(hand.cards, hand.up), right=False)
            self._last_hand = hand_id
        for hand_id, hand in self._save.buying_mistakes_since(self._last_purchase, self._room()):
            five = sells_five(hand.rules)
            self._keep(Mistake(Position(hand.dealt, hand.up, True, five, hand.seen)))
            self.subjects.mark(Rule.DRAW, right=False)
            self._last_purchase = hand_id

    def _room(self) -> int:
        return max(0, MOST_DUE - len(self.due()))

    def _keep(self, mistake: Mistake) -> None:
        self._mistakes[_key(mistake.position)] = mistake

    def waiting(self) -> list[Position]:
        """Every mistake not yet learnt, the soonest due first."""
        return [m.position for m in sorted(self._mistakes.values(), key=lambda m: m.due)]

    def due(self) -> list[Position]:
        now = self._clock()
        return self.waiting()[: sum(m.due <= now for m in self._mistakes.values())]

    def days_to_next(self) -> int:
        """By the calendar: 1 is tomorrow."""
        now = self._clock()
        soonest = min((m.due for m in self._mistakes.values()), default=now)
        return (date.fromtimestamp(max(now, soonest)) - date.fromtimestamp(now)).days

    def mark(self, played: DrillRound) -> None:
        """Take in the round's new answers. A test's wait until it ends, to give nothing away."""
        if played.drill is Drill.TEST and not played.finished:
            return
        score = self.scores[played.drill]
        for answer in played.answers[played.marked :]:
            score = replace(score, answered=score.answered + 1, right=score.right + answer.right)
            self.take_in(answer)
        if played.finished:
            best = score.best if played.aided else max(score.best, played.score)
            score = replace(score, rounds=score.rounds + 1, best=best)
        self.scores[played.drill], played.marked = score, len(played.answers)

    def take_in(self, answer: Answer) -> None:
        self.subjects.mark(answer.question.subject, answer.right)
        if isinstance(answer.question, Question):
            self._reschedule(answer.question.position, answer.right)

    def _reschedule(self, position: Position, right: bool) -> None:
        now, known = int(self._clock()), self._mistakes.get(_key(position))
        if not right:
            self._keep(Mistake(position, 0, now))
        elif known and known.due <= now:  # An early right answer proves little.
            if known.streak < len(INTERVALS):
                day = date.fromtimestamp(now) + timedelta(INTERVALS[known.streak])
                due = int(datetime.combine(day, _MORNING).timestamp())
                self._keep(Mistake(position, known.streak + 1, due))
            else:
                del self._mistakes[_key(position)]
                self.learnt += 1

    def store(self) -> None:
        mistakes = (*self._set_aside, *self._mistakes.values())
        book = {
            "last_hand": self._last_hand,
            "last_purchase": self._last_purchase,
            "learnt": self.learnt,
            "hands": [m.position.record() | {"streak": m.streak, "due": m.due} for m in mistakes],
        }
        with self._save.database.writing():
            self._save.store_document(_MISTAKES, _BOOK, json.dumps(book))
            self.subjects.store(self._save)
            for drill, score in self.scores.items():
                self._save.store_document(_SCORES, drill.value, json.dumps(asdict(score)))


def note_mistakes(save: Save, answers: Iterable[Answer]) -> None:
    """For those made in a lesson, a challenge or a rehearsal, which the history never sees."""
    if wrong := [answer for answer in answers if not answer.right]:
        progress = DrillProgress.load(save, seconds_now, lambda _: True)
        for answer in wrong:
            progress.take_in(answer)
        progress.store()
