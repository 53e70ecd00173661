"""The course, read from assets/lessons. docs/school.md describes the files."""

import tomllib
from dataclasses import dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any

from ..model.cards import Card, Deal, from_codes
from ..model.money import UNIT
from ..model.plays import Decision
from ..resources import ASSETS
from ..words.typed_cards import parse_deal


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
class Step:
    """`say` and `then` have blanks for figures. A step with no deal leaves the felt as it is."""

    task: Task
    say: str
    then: str
    table: str
    ante: int | None
    deal: Deal | None
    light: frozenset[Card]
    ask: str | tuple[str, ...]  # A kind of quiz, or answers with the right one first.
    best: (
        Decision | Card | None
    )  # What the words take the best play to be. The odds do the marking.
    check: bool


@dataclass(frozen=True)
class Lesson:
    key: str  # Names its progress in the save, so it outlives renumbering.
    number: int
    title: str
    point: str
    steps: tuple[Step, ...]


@cache
def course() -> tuple[Lesson, ...]:
    lessons = map(_lesson, (ASSETS / "lessons").glob("*.toml"))
    return tuple(sorted(lessons, key=lambda lesson: lesson.number))


def _lesson(path: Path) -> Lesson:
    file = tomllib.loads(path.read_text(encoding="utf-8"))
    number, _, key = path.stem.partition("-")
    steps = tuple(_step(step, file.get("table", "casino")) for step in file["step"])
    return Lesson(key, int(number), file["title"], file["point"], steps)


def _step(step: dict[str, Any], table: str) -> Step:
    ask, best = step.get("ask", ""), step.get("best")
    return Step(
        task=Task.ASK if ask else Task(step.get("do", "read")),
        say=step["say"],
        then=step.get("then", ""),
        table=step.get("table", table),
        ante=step["ante"] * UNIT if "ante" in step else None,
        deal=parse_deal(step["deal"]) if "deal" in step else None,
        light=frozenset(from_codes(step.get("light", ""))),
        ask=ask if isinstance(ask, str) else tuple(ask),
        best=best and (Decision(best) if best in ("bet", "fold") else from_codes(best)[0]),
        check=step.get("check", False),
    )
