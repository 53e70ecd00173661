"""The report of a Casino night: the value given up, the dealer's errors, and the time taken."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QDialogButtonBox

from ...school.challenges import score_text
from ...school.dealer_slips import slip_title
from ...school.rehearsal import HANDS, Rehearsal
from ...school.rounds import Answer
from ...school.trials import rehearsal_result
from ...words.catalogue import pgettext, tr
from ...words.numbers import money_in, number_text
from ..announce import announce
from ..style import theme
from ..style.fonts import scaled
from ..widgets.dialog import WorkDialog
from ..widgets.figure_table import FigureTable
from ..widgets.panels import filled_tile, side_by_side
from ..widgets.tabs import page_tabs
from .answer_words import aided_note, back_to_cruise, out_of
from .controls import on_keys, push_button, put
from .marks import MedalTile
from .review import Review
from .sitting import Room


class NightReport(WorkDialog):
    def __init__(
        self,
        room: Room,
        night: Rehearsal,
        answers: Sequence[Answer],
        again: Callable[[], None] | None,
    ) -> None:
        super().__init__(room.window, tr("Casino night"), 1060, 580)
        value = MedalTile(tr("Value given up"), "nightValue")
        perfect = out_of(sum(not hand.cost for hand in night.hands), HANDS)
        about = tr("Hands played perfectly: {count}.").format(count=perfect)
        value.show_figure(
            score_text(night.rules, night.given_up), aided_note() if night.aided else about
        )
        value.award(rehearsal_result(night).passed)
        about = tr("Missed: {missed}. Right payments queried: {needless}.").format(
            missed=number_text(night.errors - night.caught), needless=number_text(night.needless)
        )
        caught = out_of(night.caught, night.errors)
        errors = filled_tile(tr("Errors caught"), "nightErrors", caught, about)
        self._tiles = value, errors, filled_tile(tr("Time taken"), "nightTime", *_time(night))
        tabs, review = page_tabs(tr("The result")), Review(night.rules, room.four_colour, answers)
        tabs.addTab(_errors(night), tr("The dealer's errors"))
        tabs.addTab(review, tr("Each hand"))
        put(self.body, side_by_side(*self._tiles), tabs, grows=tabs)
        on_keys(self, "R", lambda: announce(self, review.spoken))
        onward = push_button(
            tr("Another &night") if again else back_to_cruise(), "againButton", primary=not again
        )
        onward.clicked.connect(self.accept)
        if again:
            onward.clicked.connect(again)
        self.buttons.addButton(onward, QDialogButtonBox.ButtonRole.ResetRole)
        (tabs if again else onward).setFocus()

    def open(self) -> None:
        super().open()
        announce(self, " ".join(tile.spoken for tile in self._tiles))


def _time(night: Rehearsal) -> tuple[str, str]:
    minutes, seconds = map(number_text, divmod(round(night.seconds), 60))
    about = tr("Seconds a hand: {count}.").format(count=number_text(night.seconds / HANDS))
    if night.clock:
        about += " " + tr("Late decisions: {count}.").format(count=number_text(night.late))
    return tr("{minutes} min {seconds} s").format(minutes=minutes, seconds=seconds), about


def _errors(night: Rehearsal) -> FigureTable:
    headers = [
        tr("Result"),
        pgettext("its number", "Hand"),
        tr("Error"),
        pgettext("what the dealer paid", "Paid"),
        tr("Due"),
    ]
    table = FigureTable(tr("The dealer's errors"), "errorsTable", headers, words=3, wide=2)
    table.fit_the_room(scaled(110))
    money, rows, inks = money_in(night.rules.currency), [], []
    for number, (planned, hand) in enumerate(zip(night.plan, night.hands, strict=True), 1):
        if planned.slip and hand.wrong:
            result = tr("Caught") if hand.queried else tr("Missed")
            amounts = (money(net, signed=True) for net in (hand.paid, hand.due))
            rows.append([result, number_text(number), slip_title(planned.slip), *amounts])
            inks.append(theme.MINT if hand.queried else theme.CORAL)
    table.fill(rows)
    for row, ink in enumerate(inks):
        if item := table.item(row, 0):
            item.setForeground(QColor(ink))
    return table
