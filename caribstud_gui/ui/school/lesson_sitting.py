"""Plays a lesson on the felt: deals each chosen hand, waits for the player, and marks the check."""

from collections.abc import Callable
from dataclasses import replace

from ...model.plays import Decision
from ...model.round import Wagers
from ...model.side_bets.jackpot import Jackpot
from ...school.drill_progress import note_mistakes
from ...school.lesson_run import LessonRun
from ...school.lessons import Bookmark, Lesson, Task, course, store_bookmark
from ...school.rounds import Answer, answers_in
from ...storage.settings import CoachMode
from ...storage.tables.library import TableEntry
from ...words.catalogue import tr
from ..felt.commands import CHIPS, Command
from ..play.router import Visit
from ..style import theme
from ..text.wording import read_out
from .answer_words import judgement, out_of, quiz_judgement, verdict_word
from .controls import saving
from .lesson_guide import AnswerBar, LessonGuide
from .sitting import DECIDING, Room, Sitting

_WAGERING = {*CHIPS, Command.LAST_CHIP, Command.UNDO, Command.CLEAR, Command.DOUBLE, Command.DEAL}
_ALLOWED: dict[Task, frozenset[Command | str]] = {
    Task.ANTE: frozenset(_WAGERING),
    Task.JACKPOT: frozenset({Jackpot.key}),
    Task.BET: frozenset({Command.BET}),
    Task.FOLD: frozenset({Command.FOLD}),
    Task.PLAY: DECIDING,
}
_PLAYER_DEALS = (Task.ANTE, Task.JACKPOT)


class LessonSitting(Sitting):
    _guide: LessonGuide

    def __init__(
        self,
        room: Room,
        run: LessonRun,
        bookmark: Bookmark,
        onward: Callable[[Lesson | None], None],
        list_course: Callable[[], None],
    ) -> None:
        super().__init__(room, LessonGuide(room.four_colour))
        self._run, self._bookmark, self._onward, self._list_course = (
            run,
            bookmark,
            onward,
            list_course,
        )
        self._table = ""
        self._balance: int | None = None
        self._seating = False  # The felt passes through states that are no part of the page.
        self._spoken = self._done = False
        self._guide.next.clicked.connect(self._go_on)
        self._guide.back.clicked.connect(self._go_back)
        self._answers = AnswerBar(room, self._on_answer)

    def begin(self) -> None:
        self._show_page(reseat=True)

    def _show_page(self, *, reseat: bool = False) -> None:
        page, router = self._run.page, self._room.router
        self._spoken = self._done = False
        self._keep(replace(self._bookmark, place=self._run.place))
        self._guide.show_page(self._run)
        allowed = _ALLOWED.get(page.step.task, frozenset())
        self._prompt(page.step.task)
        self._room.presenter.hand_unnamed = page.step.ask in ("hand", "winner")
        self._seating = True
        if page.step.table != self._table:
            reseat, self._table, self._balance = True, page.step.table, None
        if reseat or page.step.deal:
            deals = [page.step.deal] if page.step.deal else []
            wagers = Wagers(page.ante) if deals and page.step.task is not Task.ANTE else None
            visit = Visit(tr("LESSON · no money at stake"), CoachMode.OFF, allowed)
            router.visit(visit, TableEntry(self._table, page.rules), deals, wagers, self._balance)
            if deals and page.step.task not in _PLAYER_DEALS:
                router.deal()
        else:
            router.allow(allowed)
        self._seating = False
        if not self._room.presenter.busy:
            self._on_rest()

    def _on_rest(self) -> None:
        if self._seating or self._done or self._room.router.at_home:
            return
        view, step = self._room.presenter.shown.view, self._run.page.step
        hand = view.hand
        if not self._spoken:
            self._spoken = True
            self._room.presenter.light_cards(step.light)
            self._guide.offer(tr("&Next") if step.task is Task.READ else "")
            if quiz := self._run.page.quiz:
                self._answers.offer(quiz.options)
            self._guide.speak()
        elif step.task in _PLAYER_DEALS and view.deciding:
            self._go_on()
        elif step.task is Task.JACKPOT and view.placed.side_bets:
            self._room.router.allow(frozenset({Command.DEAL}))
        elif step.task in _ALLOWED and hand and hand.settlement:
            self._balance = view.balance
            if step.task is Task.PLAY:
                self._on_played([answer for each in view.hands for answer in answers_in(each)])
            else:
                self._guide.say(self._run.page.then)
                self._conclude()
        elif hand and hand.given_up:
            self._guide.say(tr("Now bet or fold the new hand, by the usual rules."))

    def _on_played(self, answers: list[Answer]) -> None:
        wrong = next((answer for answer in answers if not answer.right), None)
        advice, play = (wrong or answers[0]).decision
        words = self._run.page.then or answers[0].decision[0].rule_text
        if wrong and advice.given_up:
            slip = tr("You bought the right card, but then slipped.")
            words = f"{slip} {judgement(advice, play)} {advice.rule_text}"
        elif wrong:
            words = f"{judgement(advice, play)} {words}"
        self._room.presenter.light_cards(advice.key_cards)
        self._mark(not wrong, words)
        self._note(answers)

    def _note(self, answers: list[Answer]) -> None:
        with saving(self._guide.problem):
            note_mistakes(self._room.save, answers)

    def _on_answer(self, choice: int) -> None:
        page, room = self._run.page, self._room
        assert page.quiz
        room.presenter.skip()
        self._done = True
        room.presenter.hand_unnamed = False
        self._guide.setFocus()
        self._answers.hide()
        if page.quiz.dealer:
            room.router.play(Decision.BET)
        else:
            room.presenter.light_cards(page.quiz.key_cards)
        words = f"{quiz_judgement(page.quiz, choice)} {page.then}".strip()
        self._mark(choice == page.quiz.right, words)
        if page.quiz.player:
            self._note([Answer(page.quiz, choice)])

    def _mark(self, right: bool, words: str) -> None:
        self._run.mark(right)
        if self._run.passed:
            self._keep(Bookmark(passed=True))
        self._guide.say(words, verdict_word(right), theme.MINT if right else theme.CORAL)
        self._conclude()

    def _conclude(self) -> None:
        self._done = True
        self._prompt(Task.READ)
        self._guide.offer(tr("&Next"), tr("&Back") if self._run.can_go_back else "")
        self._guide.speak()

    def _go_on(self) -> None:
        run = self._run
        self._room.presenter.skip()
        if not run.finished:
            run.go_on()
            self._show_end() if run.finished else self._show_page()
        elif run.passed:
            self._hint(tr("Working out the figures…"))
            self._onward(next(iter(course()[run.lesson.number :]), None))
        else:
            run.retake_check()
            self._show_page(reseat=True)

    def _go_back(self) -> None:
        self._done = True
        self._room.presenter.skip()
        if self._run.finished and self._run.passed:
            self._list_course()
        else:
            self._run.reread() if self._run.finished else self._run.go_back()
            self._show_page(reseat=True)

    def _show_end(self) -> None:
        run, lesson, guide = self._run, self._run.lesson, self._guide
        guide.show_place(run)
        words = tr("Remember this. {point}").format(point=lesson.point)
        if not run.passed:
            score = tr("Not yet: {count} right").format(count=out_of(run.score, len(run.checks)))
            guide.say(words, score, theme.CORAL)
            guide.offer(tr("&Try again"), tr("&Reread"))
        else:
            guide.say(words, tr("Lesson passed"))
            guide.emblem.award(True)
            onward = tr("The t&est") if lesson is course()[-1] else tr("&Next lesson")
            guide.offer(onward, tr("&Course"))
        self._guide.speak()

    def _end(self) -> None:
        self._answers.hide()
        self._answers.deleteLater()
        super()._end()

    def _keep(self, bookmark: Bookmark) -> None:
        self._bookmark = bookmark
        with saving(self._guide.problem):
            store_bookmark(self._room.save, self._run.lesson, bookmark)

    def _prompt(self, task: Task) -> None:
        words = {
            Task.READ: tr("Press Enter to go on."),
            Task.ANTE: tr("Place an ante, then press Enter to deal."),
            Task.JACKPOT: tr("Press J for the jackpot bet, then Enter to deal."),
            Task.BET: tr("Press B to bet."),
            Task.FOLD: tr("Press F to fold."),
            Task.PLAY: tr("Click your play below the cards, or press its key."),
            Task.ASK: tr("Click an answer below the cards, or press its number."),
        }
        self._hint(f"{read_out(self._run.lesson.title)} {words[task]}")
