"""Plays a lesson on the felt: deals each chosen hand, waits for the player, and marks the check."""

from dataclasses import replace

from PySide6.QtCore import Signal

from ...coach.advice import Advice
from ...coach.rules import Verdict
from ...model.plays import Decision
from ...model.round import Wagers
from ...model.side_bets.jackpot import Jackpot
from ...model.view import BoxView
from ...school.lesson_run import LessonRun
from ...school.lessons import Bookmark, Task, course, store_bookmark
from ...storage.tables.library import TableEntry
from ...words.catalogue import tr
from ..announce import announce
from ..felt.commands import CHIPS, Command
from ..style import theme
from .answer_words import judgement, out_of, quiz_judgement
from .lesson_guide import AnswerBar, LessonGuide
from .room import Room
from .sitting import DECIDING, Sitting, guided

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
    onward = Signal(object)  # The next Lesson, or None after the last.
    listing = Signal()

    _guide: LessonGuide

    def __init__(self, room: Room, run: LessonRun, bookmark: Bookmark) -> None:
        super().__init__(room, LessonGuide(room.four_colour))
        self._run, self._bookmark = run, bookmark
        self._table = ""
        self._balance: int | None = None
        self._seating = False  # The felt passes through states that are no part of the page.
        self._spoken = self._done = False
        self._guide.next.clicked.connect(self._go_on)
        self._guide.back.clicked.connect(self._go_back)
        self._answers = AnswerBar(room.felt)
        self._answers.answered.connect(self._on_answer)
        self._answers.passed_over.connect(lambda: room.presenter.say(room.presenter.hint or ""))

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
            visit = guided(tr("LESSON · no money at stake"), allowed)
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
        elif step.task is Task.JACKPOT and view.placed.side_bets:
            self._room.router.allow(frozenset({Command.DEAL}))
        elif step.task in _ALLOWED and hand and hand.settlement and shown.advice:
            self._balance = view.balance
            self._on_played(hand, shown.advice)
        elif hand and hand.given_up:
            self._guide.say(tr("Now bet or fold the new hand, by the usual rules."))

    def _on_played(self, hand: BoxView, advice: Advice) -> None:
        assert hand.settlement
        page = self._run.page
        if page.step.task is not Task.PLAY:
            self._guide.say(page.then)
            self._conclude()
            return
        plays = advice.made(hand.settlement.decision)
        wrong = next(((a, play) for a, play in plays if a.verdict(play) is Verdict.MISTAKE), None)
        why = page.then or plays[0][0].rule_text
        if not wrong:
            words = why
        elif wrong[0].given_up:
            slip = tr("You bought the right card, but then slipped.")
            words = f"{slip} {judgement(*wrong)} {advice.rule_text}"
        else:
            words = f"{judgement(*wrong)} {why}"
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
            room.router.play(Decision.BET)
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
        guide.show_place(run)
        words = tr("Remember this. {point}").format(point=lesson.point)
        if not run.passed:
            score = tr("Not yet: {count} right").format(count=out_of(run.score, len(run.checks)))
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
