"""What these panels are built from: fields, and figures that follow them off the GUI thread."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from PySide6.QtCore import Qt, QTimer, Signal, SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPushButton, QStackedWidget, QVBoxLayout, QWidget

from ...model.rules import Rules
from ...words.catalogue import tr
from ...words.numbers import money_in
from ..announce import announce
from ..style import theme
from ..style.fonts import scaled
from ..widgets.dialog import WorkDialog
from ..widgets.entry import AmountField, Entry
from ..widgets.fields import label_for, named
from ..widgets.flow import Row
from ..widgets.labels import note, styled_label
from ..widgets.panels import Tile, side_by_side
from ..widgets.progress import CountProgress
from ..widgets.tabs import page_column

T = TypeVar("T")
_TYPING_PAUSE_MS = 200
# A count that is quicker than this replaces the figures with no flash of a progress bar.
_PATIENCE_MS = 250
_DROP = 40


class Source(Protocol):
    """A field, or several. Its value is None while it is wrong."""

    @property
    def changed(self) -> SignalInstance: ...

    def value(self) -> object: ...


class Recount(QStackedWidget, Generic[T]):
    """Shows `figures`, the wait for them, or why there are none. It counts only while on show.

    `job` takes each field's value and then a Progress, and may return a refusal, as a sentence.
    `fill` returns the gist, for a screen reader.
    """

    emptied = Signal()

    def __init__(
        self,
        figures: QWidget,
        fields: Sequence[Source],
        job: Callable[..., T | str],
        fill: Callable[[T], str],
    ) -> None:
        super().__init__()
        self.setAccessibleName(tr("Figures"))
        self._figures, self._fields, self._job, self._fill = figures, fields, job, fill
        for field in fields:
            field.changed.connect(self._count_soon)
        self.busy = self._put_off = True
        self.progress = CountProgress(tr("Counting every possible deal…"))
        self._waiting = QWidget()
        # At the top, since the middle may be scrolled out of a small window.
        page_column(self._waiting, _DROP).addWidget(self.progress, 0, Qt.AlignmentFlag.AlignTop)
        self.refusal = styled_label("", theme.CORAL)
        self.refusal.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.refusal.setContentsMargins(0, _DROP, 0, 0)
        for page in (self._waiting, self.refusal, figures):
            self.addWidget(page)
        self._pause, self._patience = QTimer(self), QTimer(self)
        for timer in (self._pause, self._patience):
            timer.setSingleShot(True)
        self._pause.timeout.connect(self.count_now)
        self._patience.timeout.connect(lambda: self._withdraw(self._waiting))

    def _count_soon(self) -> None:
        self.busy = True
        self._pause.start(_TYPING_PAUSE_MS)

    def count_now(self) -> None:
        self._pause.stop()
        self.busy, self._put_off = True, not self.isVisible()
        if self._put_off:
            self._withdraw(self._waiting)
            return
        values = [field.value() for field in self._fields]
        # A wrong field goes the same way, which also drops any count that is under way.
        job = (lambda _: "") if None in values else partial(self._job, *values)
        self._patience.start(_PATIENCE_MS)
        self.progress.start(job, self._finish)

    def showEvent(self, event: QShowEvent) -> None:
        if self._put_off:
            self.count_now()

    def _finish(self, found: T | str) -> None:
        self._patience.stop()
        if self._pause.isActive():  # The fields have changed again.
            return
        self.busy = False
        if isinstance(found, str):
            # A wrong field says its own reason.
            self.refusal.setText(found or tr("Correct the marked field to see the figures."))
            self._withdraw(self.refusal)
            announce(self, found)
        else:
            gist = self._fill(found)
            self.setCurrentWidget(self._figures)
            announce(self, gist)

    def _withdraw(self, instead: QWidget) -> None:
        self.setCurrentWidget(instead)
        self.emptied.emit()


def ante_entry(rules: Rules, ante: int | None = None) -> AmountField:
    least, most = rules.min_ante, rules.max_ante
    return AmountField("ante", rules.currency, least, most, ante or rules.example_ante, whole=True)


def ante_label(rules: Rules) -> str:
    least, most = map(money_in(rules.currency), (rules.min_ante, rules.max_ante))
    return tr("&Ante ({least} to {most})").format(least=least, most=most)


def lone_field(label: str, field: Entry[Any], about: str, width: int = 130) -> QVBoxLayout:
    """One field in a line with its label and a note, and any fault beneath."""
    field.setFixedWidth(scaled(width))
    row = Row()
    row.addWidget(label_for(field, label))
    row.addWidget(field)
    if about:
        row.addWidget(note(about), 1)
    column = QVBoxLayout()
    column.setSpacing(2)
    column.addLayout(row)
    column.addWidget(field.message)
    return column


def figures_page(
    tiles: Sequence[Tile], table: QWidget, footnote: QWidget, caveat: str = ""
) -> QWidget:
    column = page_column(page := QWidget(), top=0)
    column.addLayout(side_by_side(*tiles))
    if caveat:
        column.addWidget(note(caveat))
    column.addWidget(table, 1)
    column.addWidget(footnote)
    return page


def add_button(
    dialog: WorkDialog, text: str, name: str, then: Callable[[], None], *, resets: bool = False
) -> QPushButton:
    role = dialog.buttons.ButtonRole.ResetRole if resets else dialog.buttons.ButtonRole.ActionRole
    button = named(dialog.buttons.addButton(text, role), name)
    button.clicked.connect(then)
    button.setAutoDefault(False)
    return button
