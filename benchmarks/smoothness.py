"""Response and frames at 1920 × 1080, with software rendering."""

from collections.abc import Callable
from functools import partial
from statistics import quantiles
from time import perf_counter, thread_time

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QMainWindow

from benchmarks.driver import Script, click, press, resized
from benchmarks.figures import Figure
from benchmarks.screen import private_screen
from caribstud_gui.ui.felt.animation.timeline import Timeline
from caribstud_gui.ui.felt.sprites.cards import CardSprite
from caribstud_gui.ui.felt.sprites.chips import Stack
from caribstud_gui.ui.shell.window import MainWindow

_SIZE = (1920, 1080)
_BREATHING_SECONDS = 20
_BIG_WINS = (
    "As Ks Qs Js Ts / 2c 2d 5h 9s Kd",
    "9s 9h 9d 9c Ks / Qd Qc 8s 5h 2d",
)


def measure() -> list[Figure]:
    with private_screen() as screen:

        def drive(script: str, table: str, *flags: str) -> float:
            usual = ("--table", table, "--coach", "show", "--data-dir", screen.folder / table)
            return float(screen.drive(f"smoothness:{script}", *usual, *flags))

        big_wins = [f"--deal={deal}" for deal in _BIG_WINS]
        found = [
            ("Click or key to movement, seven seats", drive("responses", "casino"), 50),
            ("Click or key to movement, buying cards", drive("responses", "oasis"), 50),
            ("Frames, seven seats", drive("frames", "casino"), 16),
            (
                "Frames, a royal with the jackpot, and four of a kind",
                drive("big_wins", "casino", *big_wins),
                16,
            ),
        ]
        baseline = f"{drive('bare', 'casino'):.1f} ms to repaint a bare window"
        share = drive("breathing", "casino")
    figures = [
        Figure(f"{what}, 95%", f"{ms:.1f} ms", baseline, f"≤ {most} ms", ms <= most)
        for what, ms, most in found
    ]
    breathing = Figure("The room's breathing, of one core", f"{share:.1f}%", "", "≤ 3%", share <= 3)
    return [*figures, breathing]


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
        self._pieces = [*window.findChildren(CardSprite), *window.findChildren(Stack)]
        self._ticker = window.presenter.findChildren(Timeline)[0].findChildren(QTimer)[0]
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
            self._acted = 0
        elif self._acted:
            self._acted += perf_counter() - now  # Looking for movement is not the game's work.
        return True

    def _positions(self) -> object:
        return [piece.pos() for piece in self._pieces if piece.isVisible()], [
            flier.box for flier in self.window.felt.air._fliers.values()
        ]


def _moves(window: MainWindow, hand: int) -> list[Callable[[], None]]:
    """A hand by keyboard or, every other time, by mouse."""
    moves = [("2", "chip5"), ("2", "anteSpot"), ("Return", "dealButton")]
    if window.presenter.shown.view.rules.sells_card:
        moves += [("5", "playerCard5"), ("D", "buyButton")]
    moves.append(("F", "foldButton") if hand % 5 == 4 else ("B", "betButton"))
    return [
        partial(click, window, name) if hand % 2 else partial(press, window, key)
        for key, name in moves
    ]


def _play(window: MainWindow, hands: int, *, skip: bool, first: tuple[str, ...] = ()) -> Script:
    yield from resized(window, *_SIZE)
    yield 1500  # Housekeeping after start-up.
    watch, made = _Frames(window), 0
    for hand in range(hands):
        press(window, *first)
        for move in _moves(window, hand):
            watch.act(move)
            made += 1
            yield 150
            if skip:
                window.presenter.skip()
                yield 60
            while window.presenter.busy:
                yield 50
    assert len(watch.responses) == made, "a move showed no movement"
    return _95th(watch.responses if skip else watch.times)


responses = partial(_play, hands=24, skip=True)
frames = partial(_play, hands=4, skip=False)
big_wins = partial(_play, hands=len(_BIG_WINS), skip=False, first=("J",))


def breathing(window: MainWindow) -> Script:
    """Processor time of the interface's thread, in per cent, with seven hands dealt."""
    yield from resized(window, *_SIZE)
    press(window, "3", "Return")
    yield 8000
    assert window.life
    assert not window.presenter.busy
    began, used = perf_counter(), thread_time()
    yield 1000 * _BREATHING_SECONDS
    assert window.life.running
    return 100 * (thread_time() - used) / (perf_counter() - began)


def bare(window: MainWindow) -> Script:
    other, times = QMainWindow(), []
    other.setGeometry(0, 0, *_SIZE)
    other.show()
    yield 300
    for _ in range(40):
        yield 30
        started = perf_counter()
        other.repaint()
        times.append(1000 * (perf_counter() - started))
    other.close()
    return _95th(times)
