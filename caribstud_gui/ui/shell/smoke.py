"""The --smoke-test flag: play one hand through the window, to show that a built game works."""

import importlib
import pkgutil
import traceback
from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication, QDeadlineTimer, QRegularExpression, QTimer
from PySide6.QtWidgets import QAbstractButton, QLabel, QMainWindow, QWidget

import caribstud_gui

from ...words.catalogue import tr

_POLL_MS = 50
_PATIENCE_MS = 60_000


def play_a_hand(window: QMainWindow) -> None:
    """Once the event loop runs, play a hand, print the outcome and exit with 0, or 1 on failure."""
    steps = _steps(window)
    deadline = QDeadlineTimer(_PATIENCE_MS)
    timer = QTimer(window)

    def advance() -> None:
        try:
            if (awaited := next(steps, None)) is None:
                QCoreApplication.exit(0)
            elif deadline.hasExpired():
                raise TimeoutError(f"gave up waiting for {awaited}")
        except Exception:
            timer.stop()  # Or the steps, having ended, would next seem to have succeeded.
            traceback.print_exc()
            QCoreApplication.exit(1)

    timer.timeout.connect(advance)
    timer.start(_POLL_MS)


def _steps(window: QMainWindow) -> Iterator[str]:
    """Play the hand, yielding what is awaited whenever the window needs time."""
    # A bundle can lack what is imported only later, such as a dialog or the sound library.
    importlib.import_module("miniaudio")
    for module in pkgutil.walk_packages(caribstud_gui.__path__, "caribstud_gui."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)

    buttons = {button.objectName(): button for button in window.findChildren(QAbstractButton)}
    labels = {label.objectName(): label for label in window.findChildren(QLabel)}
    chip, deal, bet = buttons["chip5"], buttons["dealButton"], buttons["betButton"]
    balance, result = labels["balanceLabel"], labels["resultLabel"]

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
    cards = window.findChildren(QWidget, QRegularExpression(r"^(player|dealer)Card\d$"))
    while not cards or any(card.accessibleName().endswith(tr("face down")) for card in cards):
        yield "the cards to be turned"
    print(f"Played a hand: balance {opening} to {balance.text()}", flush=True)
