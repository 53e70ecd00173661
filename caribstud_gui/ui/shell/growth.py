"""Type, menus and panels grow with the window."""

from PySide6.QtCore import QObject, QSize, QTimer, Signal
from PySide6.QtWidgets import QMainWindow

from ..style.application import grow_text
from ..style.fonts import BODY, USUAL_WINDOW, growth

_SETTLE_MS = 200  # Restyling takes several frames, so it waits for a drag to end.


def growth_for(window: QSize) -> float:
    """In steps of a pixel of ordinary text."""
    room = min(window.width() / USUAL_WINDOW.width(), window.height() / USUAL_WINDOW.height())
    return max(1, round(BODY * room) / BODY)


class Growth(QObject):
    settled = Signal()

    def __init__(self, window: QMainWindow, expected: QSize) -> None:
        """Make it before the window's contents, which then need no restyling."""
        super().__init__(window)
        self._window = window
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setInterval(_SETTLE_MS)
        self._timer.timeout.connect(self._settle)
        grow_text(growth_for(expected))

    def follow(self) -> None:
        """Call it when the window has been resized."""
        if growth_for(self._window.size()) != growth():
            self._timer.start()
        else:
            self._timer.stop()

    def _settle(self) -> None:
        from ..widgets.overlay import panels_of
        from ..widgets.regrow import regrowing

        with regrowing(self._window):
            grow_text(growth_for(self._window.size()))
        for overlay in panels_of(self._window).overlays:
            overlay.fit(afresh=True)
        self.settled.emit()
