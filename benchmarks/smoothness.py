"""Response and frames at the seven-seat table, with software rendering."""

from collections.abc import Callable
from functools import partial
from statistics import quantiles
from time import perf_counter

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QMainWindow

from benchmarks.driver import Script, click, press, resized
from benchmarks.figures import Figure
from benchmarks.screen import private_screen
from caribstud_gui.ui.shell.window import MainWindow
from caribstud_gui.ui.table.cards import CardSprite
from caribstud_gui.ui.table.chips import Stack

_SIZES = {"1280×800": (1280, 800), "1920×1080": (1920, 1080), "4K": (3840, 2160)}


def measure() -> list[Figure]:
    with private_screen("3840x2160") as screen:
        flags = ("--table", "casino", "--coach", "show", "--data-dir", screen.folder / "save")
        found = screen.drive("smoothness:run", *flags)

    def figure(what: str, ms: float, most: int, baseline: str) -> Figure:
        return Figure(what, f"{ms:.1f} ms", baseline, f"≤ {most} ms", ms <= most)

    def repaint(size: str) -> str:
        return f"{found['bare'][size]:.1f} ms to repaint a bare window"

    return [
        *(
            figure(
                f"Click or key to movement at {size}, 95%",
                found["response"][size],
                16,
                repaint(size),
            )
            for size in ("1280×800", "1920×1080")
        ),
        *(
            figure(f"Frames at {size}, 95%", found["frames"][size], most, repaint(size))
            for size, most in (("1920×1080", 16), ("4K", 33))
        ),
    ]


def _95th(values: list[float]) -> float:
    return quantiles(values, n=20)[-1]


class _Frames(QObject):
    """Times each frame from the animation's tick until its pixels have been sent to the screen."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self.window = window
        self.times: list[float] = []
        self.responses: list[float] = []
        self._ticked = self._acted = 0.0
        self._before: object = None
        self._ticker = window.presenter.findChildren(QTimer)[0]
        self._ticker.installEventFilter(self)
        window.installEventFilter(self)

    def act(self, action: Callable[[], None]) -> None:
        self._before, self._acted = self._positions(), perf_counter()
        action()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._ticker and event.type() == QEvent.Type.Timer:
            self._ticked = self._ticked or perf_counter()
        if watched is not self.window or event.type() != QEvent.Type.UpdateRequest:
            return False
        self.window.event(event)
        now = perf_counter()
        if self._ticked:
            self.times.append(1000 * (now - self._ticked))
        self._ticked = 0
        if self._acted and self._positions() != self._before:
            self.responses.append(1000 * (now - self._acted))
            # Whatever the game put off until it had answered is the next frame's work.
            self._acted, self._ticked = 0, perf_counter()
        elif self._acted:
            self._acted += perf_counter() - now  # Looking for movement is not the game's work.
        return True

    def _positions(self) -> object:
        pieces = self.window.felt.pieces
        return [
            p.pos()
            for p in pieces
            if isinstance(p, CardSprite | Stack) and p.isVisible() and p.width()
        ]


def _play(window: MainWindow, frames: _Frames, hands: int, *, skip: bool) -> Script:
    for hand in range(hands):
        moves = [
            partial(press, window, key)
            for key in ("2", "J", "Return", "F" if hand % 4 == 3 else "B")
        ]
        if hand % 2:
            names = (
                "chip5",
                "anteSpot",
                "dealButton",
                "foldButton" if hand % 4 == 3 else "betButton",
            )
            moves = [partial(click, window, name) for name in names]
        for move in moves:
            frames.act(move)
            yield 100
            if skip:
                window.presenter.skip()
                yield 40
            while window.presenter.busy:
                yield 50
    assert len(frames.responses) % (4 * hands) == 0 or not skip, "a move showed no movement"


def run(window: MainWindow) -> Script:
    found: dict[str, dict[str, object]] = {name: {} for name in ("response", "frames", "bare")}
    frames = _Frames(window)
    yield 1000
    for name, size in _SIZES.items():
        yield from resized(window, *size)
        if name != "4K":
            frames.responses.clear()
            yield from _play(window, frames, 25, skip=True)
            found["response"][name] = _95th(frames.responses)
        if name != "1280×800":
            frames.times.clear()
            yield from _play(window, frames, 4, skip=False)
            found["frames"][name] = _95th(frames.times)

    bare = QMainWindow()
    bare.setGeometry(0, 0, 900, 600)
    bare.show()
    yield 300
    for name, size in _SIZES.items():
        bare.resize(*size)
        times = []
        for _ in range(20):
            yield 30
            started = perf_counter()
            bare.repaint()
            times.append(1000 * (perf_counter() - started))
        found["bare"][name] = _95th(times)
    bare.close()
    return found
