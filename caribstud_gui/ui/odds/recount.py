"""Figures that follow what is typed: counted off the GUI thread, once the typing pauses."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from ...words.catalogue import tr
from ..announce import announce
from ..background import Progress
from ..style import theme
from ..widgets.labels import styled_label
from ..widgets.progress import CountProgress
from ..widgets.tabs import page_column

T = TypeVar("T")
_TYPING_PAUSE_MS = 200
# A count that is quicker than this replaces the figures with no flash of a progress bar.
_PATIENCE_MS = 250
_DROP = 40


class Recount(QStackedWidget, Generic[T]):
    """Shows `figures`, the wait for them, or why there are none. It counts only while on show.

    `make_job` gives None while a field is wrong. A job may return a refusal, as a sentence.
    `fill` returns the gist, for a screen reader.
    """

    emptied = Signal()

    def __init__(
        self,
        figures: QWidget,
        make_job: Callable[[], Callable[[Progress], T | str] | None],
        fill: Callable[[T], str],
    ) -> None:
        super().__init__()
        self.setAccessibleName(tr("Figures"))
        self._figures, self._make_job, self._fill = figures, make_job, fill
        self.busy = True
        self._put_off = True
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

    def count_soon(self) -> None:
        self.busy = True
        self._pause.start(_TYPING_PAUSE_MS)

    def count_now(self) -> None:
        self._pause.stop()
        self.busy, self._put_off = True, not self.isVisible()
        if self._put_off:
            self._withdraw(self._waiting)
            return
        # A wrong field goes the same way, which also drops any count that is under way.
        job = self._make_job() or (lambda _: "")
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
            self.refusal.setText(found or tr("Correct the field above to see the figures."))
            self._withdraw(self.refusal)
            announce(self, found)
        else:
            gist = self._fill(found)
            self.setCurrentWidget(self._figures)
            announce(self, gist)

    def _withdraw(self, instead: QWidget) -> None:
        self.setCurrentWidget(instead)
        self.emptied.emit()
