"""Plays a lesson on the felt: deals each chosen hand, waits for the player, and marks the check."""

from dataclasses import replace

from PySide6.QtCore import Signal

from ...coach.advice import Advice
from ...coach.rules import Verdict
from ...controller import Controller
from ...model.plays import Decision, Play
from ...model.round import Wagers
from ...model.view import BoxView
from ...school.course_progress import Bookmark, store_bookmark
from ...school.lesson_run import LessonRun
from ...school.lessons import Task, course
from ...storage.tables.library import TableEntry
from ...words.catalogue import tr
from ..announce import announce
from ..felt.commands import CHIPS, Command
from ..style import theme
from .answer_bar import AnswerBar
from .answer_words import judgement, quiz_judgement
from .lesson_guide import LessonGuide
from .marks import Mark
from .room import Room
from .sitting import DECIDING, Sitting

_WAGERING = {*CHIPS, Command.LAST_CHIP, Command.UNDO, Command.CLEAR, Command.DOUBLE, Command.DEAL}
_ALLOWED = {
    Task.ANTE: frozenset(_WAGERING),
    Task.JACKPOT: frozenset({Command.JACKPOT}),
    Task.BET: frozenset({Command.BET}),
    Task.FOLD: frozenset({Command.FOLD}),
    Task.PLAY: DECIDING,
}
_PLAYER_DEALS = (Task.ANTE, Task.JACKPOT)


class LessonSitting(Sitting):
    onward = Signal(object)  # The next Lesson, or None after the last.
    listing = Signal()

    _guide: LessonGuide

    def __init__(self, room: Room, run: LessonRun, bookmark: Bookmark) -> None:
        super().__init__(room, LessonGuide(room.four_colour))
        self._run, self._bookmark = run, bookmark
        self._balance: int | None = None
        self._seating = False  # The felt passes through states that are no part of the page.
        self._spoken = self._done = False
        self._guide.next.clicked.connect(self._go_on)
        self._guide.back.clicked.connect(self._go_back)
        self._answers = AnswerBar(room.felt)
        self._answers.answered.connect(self._on_answer)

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
        if page.step.table != router.controller.entry.key:
            reseat, self._balance = True, None
        if reseat or page.step.deal:
            entry = TableEntry(page.step.table, page.rules)
            controller = Controller.for_practice(entry, balance=self._balance)
            if deal := page.step.deal:
                controller.stage(deal, None if page.step.task is Task.ANTE else Wagers(page.ante))
            self._sit(controller, tr("LESSON · no money at stake"), allowed)
            if deal and page.step.task not in _PLAYER_DEALS:
                controller.deal()
        else:
            router.allow(allowed)
        self._seating = False
        if not self._room.presenter.busy:
            self._on_rest()

    def _on_rest(self) -> None:
        if self._seating or self._done or self._room.router.controller is self._room.router.home:
            return
        shown, step = self._room.presenter.shown, self._run.page.step
        view, hand = shown.view, shown.view.hand
        if not self._spoken:
            self._spoken = True
            self._room.presenter.light_cards(step.light)
            self._guide.offer(tr("&Next") if step.task is Task.READ else "")
            if quiz := self._run.page.quiz:
                self._answers.offer(quiz.options)
            self._speak()
        elif step.task in _PLAYER_DEALS and view.deciding:
            self._go_on()
        elif step.task is Task.JACKPOT and view.placed.jackpot:
            self._room.router.allow(frozenset({Command.DEAL}))
        elif step.task in _ALLOWED and hand and hand.settlement and shown.advice:
            self._balance = view.balance
            self._on_played(hand, shown.advice)
        elif hand and hand.bought:
            self._guide.say(tr("Now bet or fold the new hand, by the usual rules."))

    def _on_played(self, hand: BoxView, advice: Advice) -> None:
        assert hand.settlement
        page = self._run.page
        if page.step.task is not Task.PLAY:
            self._guide.say(page.then)
            self._conclude()
            return
        plays: list[tuple[Advice, Play]] = [(advice, hand.settlement.decision)]
        if advice.earlier and hand.discard:
            plays.insert(0, (advice.earlier, hand.discard))
        wrong = next(((a, play) for a, play in plays if a.verdict(play) is Verdict.MISTAKE), None)
        if not wrong:
            words = page.then
        elif wrong[0].given_up:
            words = tr("You bought the right card, but then slipped. {0} {1}").format(
                judgement(*wrong), advice.rule_text
            )
        else:
            words = f"{judgement(*wrong)} {page.then}"
        self._room.presenter.light_cards((wrong or plays[0])[0].key_cards)
        self._mark(not wrong, words)

    def _on_answer(self, choice: int) -> None:
        page, room = self._run.page, self._room
        assert page.quiz
        room.presenter.skip()
        self._done = True
        room.presenter.hand_unnamed = False
        self._guide.setFocus()
        self._answers.hide()
        if page.quiz.dealer:
            room.router.controller.decide(Decision.BET)
        else:
            room.presenter.light_cards(page.quiz.key_cards)
        words = (quiz_judgement(page.quiz, choice), page.quiz.explanation, page.then)
        self._mark(choice == page.quiz.right, " ".join(filter(None, words)))

    def _mark(self, right: bool, words: str) -> None:
        self._run.mark(right)
        if self._run.passed:
            self._keep(Bookmark(passed=True))
        self._guide.judge(right, words)
        self._conclude()

    def _conclude(self) -> None:
        self._done = True
        self._prompt(Task.READ)
        self._guide.offer(tr("&Next"), tr("&Back") if self._run.can_go_back else "")
        self._speak()

    def _go_on(self) -> None:
        run = self._run
        self._room.presenter.skip()
        if not run.finished:
            run.go_on()
            self._show_end() if run.finished else self._show_page()
        elif run.passed:
            self._hint(tr("Working out the figures…"))
            self.onward.emit(next(iter(course()[run.lesson.number :]), None))
        else:
            run.retake_check()
            self._show_page(reseat=True)

    def _go_back(self) -> None:
        self._done = True
        self._room.presenter.skip()
        if self._run.finished and self._run.passed:
            self.listing.emit()
        else:
            self._run.reread() if self._run.finished else self._run.go_back()
            self._show_page(reseat=True)

    def _show_end(self) -> None:
        run, lesson, guide = self._run, self._run.lesson, self._guide
        caption = tr("Lesson {0} of {1}").format(lesson.number, len(course()))
        guide.show_heading(caption, lesson.title, [Mark.DONE] * len(run.pages), len(run.pages))
        words = tr("Remember this. {0}").format(lesson.point)
        if not run.passed:
            score = tr("Not yet: {0} of {1} right").format(run.score, len(run.checks))
            guide.say(words, score, theme.CORAL)
            guide.offer(tr("&Try again"), tr("&Reread"))
        else:
            guide.say(words, tr("Lesson passed"))
            guide.emblem.award(True)
            last = lesson is course()[-1]
            onward = tr("The t&est") if last else tr("&Next lesson")
            guide.offer(onward, tr("&Course"))
        self._speak()

    def _end(self) -> None:
        self._answers.hide()
        self._answers.deleteLater()
        super()._end()

    def _keep(self, bookmark: Bookmark) -> None:
        self._bookmark = bookmark
        self._store(lambda save: store_bookmark(save, self._run.lesson, bookmark))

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
        self._hint(f"{self._run.lesson.title}. {words[task]}")

    def _speak(self) -> None:
        announce(self._guide, self._guide.spoken)
