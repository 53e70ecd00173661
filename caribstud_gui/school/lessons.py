"""The course, read from assets/lessons, and where the player has got to in it."""

import json
import tomllib
from dataclasses import asdict, dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any

from ..coach.rules import ACE_KING_RULES, Rule, numbered_sentence, rule_sentence
from ..model.cards import Card, Deal, from_codes
from ..model.money import UNIT
from ..resources import ASSETS
from ..storage.save.save import Save
from ..words.catalogue import tr
from ..words.typed_cards import parse_deal
from .documents import count, parsed

COURSE_TABLE = "casino"
_KIND = "lesson"


class Task(Enum):
    """What the player does to finish a step."""

    READ = "read"
    ANTE = "ante"  # Places any ante, and deals.
    JACKPOT = "jackpot"  # Adds the jackpot bet, and deals.
    BET = "bet"
    FOLD = "fold"
    PLAY = "play"  # Decides freely, and is marked.
    ASK = "ask"


@dataclass(frozen=True)
class LessonStep:
    """`say` and `then` are untranslated, with blanks. With no deal, the felt stays as it is."""

    task: Task
    say: str
    then: str
    table: str
    ante: int | None
    deal: Deal | None
    light: frozenset[Card]
    ask: str | tuple[str, ...]  # A kind of quiz, or answers with the right one first.
    check: bool


@dataclass(frozen=True)
class Lesson:
    key: str  # Names its progress in the save, so it outlives renumbering.
    number: int
    heading: str  # Untranslated.
    gist: str | Rule  # Untranslated words, or the rule that it teaches.
    steps: tuple[LessonStep, ...]

    @property
    def title(self) -> str:
        return tr(self.heading)

    @property
    def point(self) -> str:
        if not isinstance(self.gist, Rule):
            return tr(self.gist)
        return (numbered_sentence if self.gist in ACE_KING_RULES else rule_sentence)(self.gist)


@cache
def course() -> tuple[Lesson, ...]:
    lessons = map(_lesson, (ASSETS / "lessons").glob("*.toml"))
    return tuple(sorted(lessons, key=lambda lesson: lesson.number))


def _lesson(path: Path) -> Lesson:
    file = tomllib.loads(path.read_text(encoding="utf-8"))
    number, _, key = path.stem.partition("-")
    steps = tuple(_step(step, file.get("table", COURSE_TABLE)) for step in file["step"])
    gist = Rule(file["rule"]) if "rule" in file else file["point"]
    return Lesson(key, int(number), file["title"], gist, steps)


def _step(step: dict[str, Any], table: str) -> LessonStep:
    ask = step.get("ask", "")
    return LessonStep(
        task=Task.ASK if ask else Task(step.get("do", "read")),
        say=step["say"],
        then=step.get("then", ""),
        table=step.get("table", table),
        ante=step["ante"] * UNIT if "ante" in step else None,
        deal=parse_deal(step["deal"]) if "deal" in step else None,
        light=frozenset(from_codes(step.get("light", ""))),
        ask=ask if isinstance(ask, str) else tuple(ask),
        check=step.get("check", False),
    )


@dataclass(frozen=True)
class Bookmark:
    place: int = 0
    passed: bool = False

    @classmethod
    def read(cls, record: Any) -> "Bookmark":
        return cls(count(record["place"]), record["passed"] is True)


def bookmarks(save: Save) -> dict[str, Bookmark]:
    """By each lesson's key, in the course's order."""
    texts = save.documents(_KIND)
    return {each.key: parsed(texts.get(each.key), Bookmark.read) or Bookmark() for each in course()}


def store_bookmark(save: Save, lesson: Lesson, bookmark: Bookmark) -> None:
    save.store_document(_KIND, lesson.key, json.dumps(asdict(bookmark)))


def next_lesson(marks: dict[str, Bookmark]) -> Lesson | None:
    return next((lesson for lesson in course() if not marks[lesson.key].passed), None)
