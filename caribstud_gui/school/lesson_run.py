"""One reading of a lesson: its pages with the figures filled in, and the marking of its check."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from ..model.cards import Deal
from ..model.rules import Rules
from .lesson_figures import Figures
from .lessons import Lesson, Step, Task
from .quizzes import Quiz, naming_quiz, settling_quiz, winner_quiz, written_quiz


@dataclass(frozen=True)
class Page:
    step: Step
    rules: Rules
    ante: int
    say: str
    then: str
    quiz: Quiz | None


def quiet_table(rules: Rules) -> Rules:
    """The same game with no other players and no side bets."""
    return replace(rules, seats=1, jackpot=None, bonus=None)


def pages_of(lesson: Lesson, rules_at: Callable[[str], Rules], random: Random) -> tuple[Page, ...]:
    """This may count a whole table, which takes a second or two."""
    pages, deal = [], None
    for step in lesson.steps:
        rules, deal = rules_at(step.table), step.deal or deal
        ante = step.ante or rules.example_ante
        figures = Figures(rules, ante, deal)
        shown = quiet_table(rules)
        if step.task is Task.JACKPOT:
            shown = replace(shown, jackpot=rules.jackpot)
        say, then = (words.format_map(figures) for words in (step.say, step.then))
        quiz = _quiz(step, rules, ante, deal, random) if step.ask else None
        pages.append(Page(step, shown, ante, say, then, quiz))
    return tuple(pages)


def _quiz(step: Step, rules: Rules, ante: int, deal: Deal | None, random: Random) -> Quiz:
    if not isinstance(step.ask, str):
        return written_quiz(step.ask, random)
    assert deal
    return {
        "hand": lambda: naming_quiz(deal.player, random),
        "winner": lambda: winner_quiz(deal.player, deal.dealer),
        "pays": lambda: settling_quiz(rules, deal.player, deal.dealer, ante, random),
    }[step.ask]()


class LessonRun:
    """The lesson is passed when every question of its check is right in one go."""

    def __init__(self, lesson: Lesson, pages: tuple[Page, ...], bookmark: int = 0) -> None:
        self.lesson, self.pages = lesson, pages
        self.checks = [place for place, page in enumerate(pages) if page.step.check]
        self._right: set[int] = set()
        self.place = self._start_of(bookmark)

    @property
    def page(self) -> Page:
        return self.pages[self.place]

    @property
    def finished(self) -> bool:
        return self.place == len(self.pages)

    @property
    def score(self) -> int:
        return len(self._right)

    @property
    def passed(self) -> bool:
        return self.score == len(self.checks)

    @property
    def can_go_back(self) -> bool:
        return 0 < self.place < self.checks[0]

    def mark(self, right: bool) -> None:
        if right and self.page.step.check:
            self._right.add(self.place)

    def go_on(self) -> None:
        self.place += 1

    def go_back(self) -> None:
        self.place = self._start_of(self.place - 1)

    def reread(self) -> None:
        self._right.clear()
        self.place = 0

    def retake_check(self) -> None:
        self._right.clear()
        self.place = self.checks[0]

    def _start_of(self, place: int) -> int:
        """A hand is taken up again from its deal, and a check from its first question."""
        if place >= self.checks[0]:
            return self.checks[0]
        return max((n for n in range(place + 1) if self.pages[n].step.deal), default=0)
