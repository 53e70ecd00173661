"""One reading of a lesson: its pages with the figures filled in, and the marking of its check."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from ..model.cards import DECK, HAND_SIZE, Deal
from ..model.ranking import strength
from ..model.rules import Rules
from ..words.catalogue import tr
from . import quizzes
from .hand_kinds import deal_kind, kind_of
from .lesson_figures import Figures
from .lessons import Lesson, LessonStep, Task
from .quizzes import Quiz
from .rounds import Position, fair_question, question_for


@dataclass(frozen=True)
class LessonPage:
    step: LessonStep
    rules: Rules
    ante: int
    say: str
    then: str
    quiz: Quiz | None


def quiet_table(rules: Rules) -> Rules:
    """The same game with no other players and no side bets."""
    return replace(rules, seats=1, side_bets=())


def pages_of(
    lesson: Lesson, rules_at: Callable[[str], Rules], random: Random
) -> tuple[LessonPage, ...]:
    """This may count a whole table, which takes a second or two."""
    pages, deal = [], None
    for step in lesson.steps:
        deal = step.deal or deal
        pages.append(_page(step, rules_at(step.table), deal, random))
    return tuple(pages)


def _page(step: LessonStep, rules: Rules, deal: Deal | None, random: Random) -> LessonPage:
    ante = step.ante or rules.example_ante
    figures = Figures(rules, ante, deal)
    say, then = (tr(words).format_map(figures) for words in (step.say, step.then))
    quiz = _quiz(step, rules, ante, deal, random) if step.ask else None
    shown = quiet_table(rules)
    if step.task is Task.JACKPOT and rules.jackpot:
        shown = replace(shown, side_bets=(rules.jackpot,))
    return LessonPage(step, shown, ante, say, then, quiz)


def _with_other_cards(page: LessonPage, random: Random) -> LessonPage:
    """The same question about another hand of its kind. The coach's words explain that one."""
    step, rules = page.step, page.rules
    if not step.deal:
        return replace(page, quiz=_quiz(step, rules, page.ante, None, random))
    player, dealer = step.deal.hands[0], step.deal.dealer
    if step.task is Task.PLAY:
        kind = kind_of(player, dealer[0], buying=rules.sells_card)
        deal = partial(deal_kind, kind, random, buying=rules.sells_card)
        advice = fair_question(lambda: question_for(rules, Position(*deal()))).advice
        player, dealer = advice.player, (advice.up,)
    elif step.ask == "hand":
        player, dealer = quizzes.any_naming_quiz(random).player, ()
    else:
        qualified = strength(dealer).qualifies
        while strength((cards := quizzes.any_showdown(random))[1]).qualifies != qualified:
            pass
        player, dealer = cards
    rest = [card for card in DECK if card not in (*player, *dealer)]
    other = Deal.single(player, (*dealer, *random.sample(rest, HAND_SIZE - len(dealer))))
    return _page(replace(step, deal=other, then=""), rules, other, random)


def _quiz(step: LessonStep, rules: Rules, ante: int, deal: Deal | None, random: Random) -> Quiz:
    if not isinstance(step.ask, str):
        shuffled = random.sample(step.ask, len(step.ask))
        return Quiz("", tuple(map(tr, shuffled)), shuffled.index(step.ask[0]), "")
    assert deal
    return {
        "hand": lambda: quizzes.naming_quiz(deal.hands[0], random),
        "winner": lambda: quizzes.winner_quiz(deal.hands[0], deal.dealer),
        "pays": lambda: quizzes.settling_quiz(rules, deal.hands[0], deal.dealer, ante, random),
    }[step.ask]()


class LessonRun:
    """The lesson is passed when every question of its check is right in one go."""

    def __init__(
        self, lesson: Lesson, pages: tuple[LessonPage, ...], random: Random, bookmark: int = 0
    ) -> None:
        self.lesson, self.pages, self._random = lesson, pages, random
        self.checks = [place for place, page in enumerate(pages) if page.step.check]
        self._right: set[int] = set()
        self.place = self._start_of(bookmark)
        if bookmark >= self.checks[0]:  # Its answers may have been seen.
            self.retake_check()

    @property
    def page(self) -> LessonPage:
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
        self.retake_check()
        self.place = 0

    def retake_check(self) -> None:
        """With other hands, in another order."""
        self._right.clear()
        self.place = self.checks[0]
        check = [_with_other_cards(page, self._random) for page in self.pages[self.place :]]
        self.pages = (*self.pages[: self.place], *self._random.sample(check, len(check)))

    def _start_of(self, place: int) -> int:
        """A hand is taken up again from its deal, and a check from its first question."""
        if place >= self.checks[0]:
            return self.checks[0]
        return max((n for n in range(place + 1) if self.pages[n].step.deal), default=0)
