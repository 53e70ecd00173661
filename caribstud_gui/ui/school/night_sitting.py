"""Plays a Casino night on the felt. Each move is saved before it is shown."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from time import monotonic

from PySide6.QtWidgets import QPushButton

from ...model.view import BoxView
from ...school.dealer_slips import slip_title
from ...school.drill_progress import note_mistakes
from ...school.rehearsal import HANDS, TO_CHECK, TO_DECIDE, Rehearsal
from ...school.rounds import answers_in
from ...school.trials import OnResult, rehearsal_result
from ...storage.settings import CoachMode
from ...storage.tables.library import TableEntry
from ...words.catalogue import tr
from ...words.numbers import money_in, number_text
from ..announce import announce
from ..play.router import Update, Visit
from ..style import theme
from ..style.fonts import Face
from ..text.wording import read_out
from ..widgets.labels import recolour, show_text
from .answer_words import back_to_cruise, hand_count
from .clock import Countdown
from .controls import ENTER, on_keys, pressed_by, push_button, saving
from .marks import Pip
from .sitting import DECIDING, Guide, Room, Sitting

_LONGEST_MOVE = 120  # Seconds. Beyond that the player was away, and it is not time taken.


class NightSitting(Sitting):
    def __init__(
        self, room: Room, night: Rehearsal, over: Callable[[Rehearsal], None], done: OnResult | None
    ) -> None:
        super().__init__(room, Guide(tr("Casino night")))
        self._night, self._over, guide = night, over, self._guide
        self._done = done
        self._since: float | None = None  # From when the time taken runs.
        self._turn: object = None  # What the player was last asked to do.
        self._clock = Countdown()
        self._clock.expired.connect(self._on_time)
        guide.beside_title.addWidget(self._clock)
        self._verdict = guide.add_text("verdictLabel", face=Face.BOLD, size=15)
        self._text = guide.add_text("nightText")
        self._timed = self._button(tr("With a &clock"), "clockButton", lambda: self._start(True))
        self._query = self._button(tr("&Query"), "queryButton", self._on_query)
        self._accept = self._button(tr("&Accept"), "acceptButton", self._on_accept, primary=True)
        self._next = self._button("", "nextButton", self._go_on, primary=True)
        pressed_by(self._query, "Q")
        for button in (self._accept, self._next):
            on_keys(button, ENTER, partial(guide.press, button))

    def _button(
        self, text: str, name: str, then: Callable[[], None], *, primary: bool = False
    ) -> QPushButton:
        button = push_button(text, name, primary=primary)
        button.clicked.connect(then)
        self._guide.buttons.addWidget(button)
        button.hide()
        return button

    def begin(self) -> None:
        night, room = self._night, self._room
        room.presenter.hint, badge = "", tr("CASINO NIGHT · the dealer may err")
        back = back_to_cruise() if self._done else ""
        plays = night.hands[-1].plays if night.checking else night.plays
        room.router.visit(
            Visit(badge, CoachMode.OFF, DECIDING, bare=True, retold=self._retold, back=back),
            TableEntry(night.table, night.rules),
            [planned.deal for planned in night.plan[night.done :]],
            night.wagers,
            night.balance,
            plays,
        )
        room.router.hand_changed.connect(self._on_change)

    def _retold(self, update: Update) -> Update:
        night = self._night
        sitting = sum(hand.kept for hand in night.hands)
        view = night.as_paid(update.view)
        return replace(update, view=view, sitting=sitting, hands=len(night.hands))

    def _on_change(self, hand: BoxView) -> None:
        self._clock.stop()
        self._offer()
        self._room.presenter.hint = "" if hand.settlement else None
        self._keep(self._night.after(hand), hand if hand.settlement else None)

    def _keep(self, night: Rehearsal, settled: BoxView | None = None) -> None:
        now, save = monotonic(), self._room.save
        taken = min(now - self._since, _LONGEST_MOVE) if self._since else 0
        self._night, self._since = replace(night, seconds=night.seconds + taken), now
        with saving(self._guide.problem), save.database.writing():
            self._night.store(save)
            note_mistakes(save, answers_in(settled) if settled else ())
            if night.finished and self._done:
                self._done(rehearsal_result(night))

    def _on_rest(self) -> None:
        night, view = self._night, self._room.presenter.shown.view
        turn = night.done, night.checking, night.plays, view.deciding, bool(view.hand)
        if self._room.router.at_home or turn == self._turn:
            return
        self._turn = turn
        if not view.hand:
            self._introduce()
        elif view.deciding:
            self._show(night.done + 1, tr("Read your own cards, and make your play."))
            self._time(TO_DECIDE)
        elif night.checking:
            words = tr("Is that the right payment? Press Enter to accept it, or Q to query it.")
            self._show(night.done + 1, words, self._query, self._accept)
            self._hint(words)
            self._time(TO_CHECK)
            announce(self._guide, words)

    def _introduce(self) -> None:
        night = self._night
        sentences = [
            tr("Here, and only here, the dealer sometimes pays wrongly, for or against you."),
            tr("Query any payment that is wrong. The hands are chosen to test her, and you."),
            tr("There is no coach, and your cards are not sorted or named. Esc keeps your place."),
        ]
        if night.rules.side_bets:
            sentences.append(tr("Side bets are placed only so that you can check their payment."))
        pace = tr("The clock gives you {decide} seconds to decide, and {check} to check.")
        sentences.append(pace.format(decide=number_text(TO_DECIDE), check=number_text(TO_CHECK)))
        self._next.setText(tr("&Resume") if night.hands else tr("&Begin"))
        self._show(
            night.done + 1,
            "\n\n".join((" ".join(sentences[:2]), " ".join(sentences[2:]))),
            self._timed,
            self._next,
        )
        self._timed.setVisible(not night.hands)
        self._hint(tr("Press Enter to deal the next hand."))
        self._guide.setFocus()
        announce(self._guide, f"{self._text.text()} {self._room.presenter.hint}")

    def _show(self, number: int, words: str, *buttons: QPushButton) -> None:
        marks = [Pip.DONE] * self._night.done
        self._guide.show_heading(tr("Casino night"), hand_count(number, HANDS), marks, HANDS)
        show_text(self._verdict, "")
        show_text(self._text, words)
        self._offer(*buttons)

    def _offer(self, *buttons: QPushButton) -> None:
        for button in (self._timed, self._query, self._accept, self._next):
            if button.hasFocus() and button not in buttons:
                self._room.felt.setFocus()
            button.setVisible(button in buttons)

    def _time(self, seconds: int) -> None:
        self._since = self._since or monotonic()
        if self._night.clock:
            self._clock.wind(seconds)
            self._clock.show()
            self._clock.run()

    def _on_time(self) -> None:
        """A payment stands once the cards are gathered, but a dealer folds nobody's hand."""
        if self._night.checking:
            self._on_accept()
            return
        self._keep(replace(self._night, late=self._night.late + 1))
        self._tell(tr("The table is waiting for you."), theme.CORAL)
        announce(self._guide, self._verdict.text())

    def _tell(self, words: str, colour: str) -> None:
        recolour(self._verdict, colour)
        show_text(self._verdict, words)

    def _start(self, clock: bool) -> None:
        self._night = replace(self._night, clock=clock)
        self._go_on()

    def _on_accept(self) -> None:
        self._keep(self._night.checked(queried=False))
        self._go_on()

    def _on_query(self) -> None:
        self._clock.stop()
        self._clock.hide()
        self._keep(self._night.checked(queried=True))
        night, hand = self._night, self._night.hands[-1]
        slip, money = night.plan[night.done - 1].slip, money_in(night.rules.currency)
        words = tr("She checks again, and the payment stands.")
        if hand.wrong:
            words = tr("She puts it right: {due}, and not {paid}.")
            words = words.format(
                due=money(hand.due, signed=True), paid=money(hand.paid, signed=True)
            )
        self._next.setText(tr("&Next"))
        self._room.router.show_again()
        self._hint(tr("Press Enter to go on."))
        self._show(night.done, words, self._next)
        if slip and hand.wrong:
            self._tell(slip_title(slip), theme.MINT)
        announce(self._guide, f"{read_out(self._verdict.text())} {words}" if hand.wrong else words)

    def _go_on(self) -> None:
        night, router = self._night, self._room.router
        self._clock.stop()
        self._offer()
        if not night.finished:
            self._room.felt.setFocus()
            router.deal()
            return
        router.go_home()
        self._over(night)

    def _end(self) -> None:
        self._clock.stop()
        self._room.router.hand_changed.disconnect(self._on_change)
        super()._end()
