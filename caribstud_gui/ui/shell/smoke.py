"""The --smoke-test flag: play one hand through the window, to show that a built game works."""

import importlib
import pkgutil
import sys
import traceback
from collections.abc import Iterator
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QDeadlineTimer, QTimer
from PySide6.QtWidgets import QAbstractButton, QLabel, QMainWindow, QWidget

import caribstud_gui

from ...words.catalogue import tr

_Widget = TypeVar("_Widget", bound=QWidget)
_POLL_MS = 50
_PATIENCE_MS = 60_000


def play_a_hand(window: QMainWindow) -> None:
    """Once the event loop runs, play a hand, print the outcome and exit with 0, or 1 on failure."""
    steps = _steps(window)
    deadline = QDeadlineTimer(_PATIENCE_MS)
    timer = QTimer(window)

    def finish(status: int) -> None:
        timer.stop()
        QCoreApplication.exit(status)

    def advance() -> None:
        try:
            awaited = next(steps, None)
            if awaited is None:
                finish(0)
            elif deadline.hasExpired():
                raise TimeoutError(f"gave up waiting for {awaited}")
        except Exception:
            print(traceback.format_exc(), file=sys.stderr, flush=True)
            finish(1)

    timer.timeout.connect(advance)
    timer.start(_POLL_MS)


def _steps(window: QMainWindow) -> Iterator[str]:
    """Play the hand, yielding what is awaited whenever the window needs time."""
    _import_everything()
    chip, deal, bet = (
        _find(window, QAbstractButton, name) for name in ("chip5", "dealButton", "betButton")
    )
    balance, result = (_find(window, QLabel, name) for name in ("balanceLabel", "resultLabel"))

    opening = balance.text()
    chip.click()
    # These buttons ignore what looks like a double click, so each is pressed until it takes.
    while not bet.isEnabled():
        deal.click()
        yield "the deal"
    before = result.text()
    while bet.isEnabled():
        bet.click()
        yield "the bet to be taken"
    while result.text() in ("", before):
        yield "the result"
    for seat in ("player", "dealer"):
        for place in range(1, 6):
            card = _find(window, QWidget, f"{seat}Card{place}")
            while card.accessibleName().endswith(tr("face down")):
                yield f"{card.objectName()} to be turned"
    print(f"Played a hand: balance {opening} to {balance.text()}", flush=True)


def _import_everything() -> None:
    """A bundle can lack what is imported only later, such as a dialog or the sound library."""
    importlib.import_module("miniaudio")
    for module in pkgutil.walk_packages(caribstud_gui.__path__, "caribstud_gui."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)


def _find(window: QMainWindow, kind: type[_Widget], name: str) -> _Widget:
    widget = window.findChild(kind, name)
    if widget is None:
        raise LookupError(f"the window has no {name}")
    return widget
