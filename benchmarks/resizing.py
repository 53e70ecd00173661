"""Resizing the seven-seat table, against a bare window."""

from time import perf_counter

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QMainWindow, QWidget

from benchmarks.driver import Script, press, resized
from benchmarks.figures import Figure
from benchmarks.screen import private_screen
from caribstud_gui.ui.window import MainWindow

_SMALL = (900, 600)
_SIZES = {"1920×1080": (1920, 1080), "4K": (3840, 2160)}
_PASSES = 7
# The second keeps the first honest: a window that never painted would never stall.
_MEASURES = (("Longest stall", 50), ("Longest wait for the picture", 200))


def measure() -> list[Figure]:
    with private_screen("3840x2160") as screen:
        flags = ("--table", "casino", "--coach", "show", "--data-dir", screen.folder / "save")
        game, bare = screen.drive("resizing:run", *flags)
    return [
        Figure(
            f"{what}, resizing up to {size}",
            f"{game[size][n]:.1f} ms",
            f"{bare[size][n]:.1f} ms for a bare window",
            f"≤ {most} ms",
            game[size][n] <= most,
        )
        for n, (what, most) in enumerate(_MEASURES)
        for size in _SIZES
    ]


class _Watch(QObject):
    """The longest gap in a 1 ms timer, and the longest time from a resize to a finished frame."""

    def __init__(self, surface: QWidget) -> None:
        super().__init__()
        self.stall = self.wait = self._resized = self._shown = 0.0
        self._last = perf_counter()
        heart = QTimer(self, interval=1, timerType=Qt.TimerType.PreciseTimer)
        heart.timeout.connect(self._beat)
        heart.start()
        surface.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._resized = self._resized or perf_counter()
        elif event.type() == QEvent.Type.Paint and self._resized:
            self._shown, self._resized = self._shown or self._resized, 0
        return False

    def _beat(self) -> None:
        now = perf_counter()
        self.stall, self._last = max(self.stall, now - self._last), now
        self.wait = max(self.wait, now - (self._shown or self._resized or now))
        self._shown = 0


def _resize(window: QWidget, surface: QWidget) -> Script:
    """Drag the corner and jump as maximising does, with rests in which it is all redrawn."""
    out = [(step / 20, 16) for step in range(21)]
    back, shrunk, grown = out[-2::-1], (0, 600), (1, 900)
    moves = [*out, *back, shrunk, grown, shrunk, grown, *back, shrunk]
    found = {}
    for name, large in _SIZES.items():
        watch = _Watch(surface)
        for share, pause in moves * _PASSES:
            window.resize(*(round(a + (b - a) * share) for a, b in zip(_SMALL, large, strict=True)))
            yield pause
        found[name] = (1000 * watch.stall, 1000 * watch.wait)
        watch.deleteLater()
    return found


def run(window: MainWindow) -> Script:
    yield 4000  # Housekeeping after start-up.
    press(window, "2", "Return", "Space")
    yield from resized(window, *_SMALL)
    game = yield from _resize(window, window.felt)
    bare = QMainWindow()
    bare.setGeometry(0, 0, *_SMALL)
    bare.show()
    yield 300
    found = game, (yield from _resize(bare, bare))
    bare.close()
    return found
