"""The report of a Casino night: the value given up, the dealer's errors, and the time taken."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QSizePolicy, QWidget

from ...model.money import Currency
from ...school.challenges import score_text
from ...school.dealer_slips import Slip, slip_title
from ...school.rehearsal import HANDS, Paid, Rehearsal
from ...school.rounds import Answer
from ...school.trials import rehearsal_result
from ...words.catalogue import pgettext, tr
from ...words.numbers import money_text, number_text
from ..announce import announce
from ..style import theme
from ..style.fonts import scaled
from ..text.wording import hand_title, labelled, read_out
from ..widgets.banner import BannerTile
from ..widgets.dialog import WorkDialog
from ..widgets.labels import caption_label, figure_label, serif_label, styled_label
from ..widgets.panels import Panel, stacked
from ..widgets.scroller import Scroller
from ..widgets.tabs import page_column, page_tabs
from .answer_words import aided_note, back_to_cruise, out_of
from .banner import MedalBanner
from .controls import on_keys, push_button, put
from .marks import Pip, Pips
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
        value = BannerTile(tr("Value given up"), "nightValue")
        perfect = out_of(sum(not hand.cost for hand in night.hands), HANDS)
        about = tr("Hands played perfectly: {count}.").format(count=perfect)
        value.show_figure(
            score_text(night.rules, night.given_up), aided_note() if night.aided else about
        )
        about = tr("Missed: {missed}. Right payments queried: {needless}.").format(
            missed=number_text(night.errors - night.caught), needless=number_text(night.needless)
        )
        errors = BannerTile(tr("Errors caught"), "nightErrors")
        errors.show_figure(out_of(night.caught, night.errors), about)
        time = BannerTile(tr("Time taken"), "nightTime")
        time.show_figure(*_time(night))
        self._tiles = value, errors, time
        banner = MedalBanner(*self._tiles, won=rehearsal_result(night).passed)
        tabs, review = page_tabs(tr("The result")), Review(night.rules, room.four_colour, answers)
        tabs.addTab(_errors(night), tr("The dealer's errors"))
        tabs.addTab(review, tr("Each hand"))
        put(self.body, banner, tabs, grows=tabs)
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


def _errors(night: Rehearsal) -> QWidget:
    page, sheet = QWidget(), QWidget()
    column = page_column(sheet, top=0)
    column.setSpacing(scaled(6))
    for number, (planned, hand) in enumerate(zip(night.plan, night.hands, strict=True), 1):
        if planned.slip and hand.wrong:
            column.addWidget(SlipRow(number, planned.slip, hand, night.rules.currency), 10)
    column.addStretch(1)
    scroller = Scroller(sheet)  # By itself, as the other tab does.
    scroller.setMinimumHeight(scaled(110))
    scroller.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    page_column(page, top=4).addWidget(scroller)
    return page


class SlipRow(Panel):
    def __init__(self, number: int, slip: Slip, hand: Paid, currency: Currency) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMaximumHeight(scaled(84))
        mark, pips = Pip.of(bool(hand.queried)), Pips(38)
        pips.show_marks([mark], 1)
        said = [tr("Caught") if hand.queried else tr("Missed"), hand_title(number)]
        result = styled_label(" · ".join(said), mark.value, bold=True)
        row = put(QHBoxLayout(), pips)
        row.setSpacing(scaled(14))
        row.addWidget(stacked(serif_label(slip_title(slip), 18), result, spacing=0), 5)
        said.append(slip_title(slip))
        for title, net, ink in (
            (pgettext("what the dealer paid", "Paid"), hand.paid, theme.MUTED),
            (tr("Due"), hand.due, theme.PALE),
        ):
            figure = money_text(currency, net, signed=True)
            row.addWidget(
                stacked(caption_label(title), figure_label(figure, 20, ink), spacing=0), 1
            )
            said.append(labelled(title, figure))
        self.column.addLayout(row)
        self.setAccessibleName(read_out(*said))
