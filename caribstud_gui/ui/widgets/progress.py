"""The wait for a long count: how far it has come, and a way to stop it."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QProgressBar, QPushButton, QWidget

from ...words.catalogue import tr
from ..announce import announce
from ..background import Background, Done, Failed, Progress
from ..style.fonts import scaled
from .fields import named
from .labels import note

T = TypeVar("T")


class CountProgress(QWidget):
    """Shows itself while its job runs, and hides once the job is done."""

    def __init__(self, text: str, *, row: bool = False) -> None:
        super().__init__()
        self._text = text
        self._restart: Callable[[], None] | None = None
        self._counting = False
        self._work = Background(self)
        self.message = note(text)
        self.bar = named(QProgressBar(), "countProgress")
        self._work.progressed.connect(lambda share: self.bar.setValue(round(100 * share)))
        self.bar.setTextVisible(False)
        self.bar.setAccessibleName(text)
        self.bar.setFixedSize(scaled(120 if row else 240), 8)
        self.button = named(QPushButton(tr("Cancel the count")), "cancelCountButton")
        self.button.setAutoDefault(False)
        self.button.clicked.connect(self._toggle)
        ways = QBoxLayout.Direction
        line = QBoxLayout(ways.LeftToRight if row else ways.TopToBottom, self)
        line.setContentsMargins(0, 0, 0, 0)
        line.setSpacing(10)
        line.addWidget(self.message, row)
        line.addWidget(self.bar, 0, Qt.AlignmentFlag.AlignCenter)
        line.addWidget(self.button, 0, Qt.AlignmentFlag.AlignCenter)
        if not row:
            self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
            line.insertStretch(0)
            line.addStretch()

    def start(self, job: Callable[[Progress], T], done: Done[T], failed: Failed = None) -> None:
        """With no `failed`, an error is raised on the GUI thread."""

        def finish(result: T) -> None:
            self._counting = False
            done(result)
            if not self._counting:  # `done` may have started the next count.
                self.hide()

        def fail(error: Exception) -> None:
            self.stop()
            if not failed:
                raise error
            failed(error)

        self._restart = lambda: self.start(job, done, failed)
        self._show(self._text, tr("Cancel the count"), counting=True)
        if self.parentWidget():
            self.show()
        self._work.run_with_progress(job, finish, fail)

    def stop(self) -> None:
        """Drops the count without a word, as when what it was for has changed."""
        self._work.cancel()
        self._counting = False
        self.hide()

    def cancel(self) -> None:
        if self._counting:
            self._work.cancel()
            self._show(tr("The count was cancelled."), tr("Count again"), counting=False)
            announce(self, self.message.text())

    def _toggle(self) -> None:
        if self._counting:
            self.cancel()
        elif self._restart:
            self._restart()

    def _show(self, message: str, button: str, *, counting: bool) -> None:
        self._counting = counting
        self.message.setText(message)
        self.button.setText(button)
        self.bar.setValue(0)
