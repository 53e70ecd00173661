"""Runs the real game with a script at its controls: `driver MODULE:FUNCTION [game flags]`.

A script is a generator. It yields the milliseconds to leave the game alone, and what it returns is
printed as JSON. Any exception or Qt warning ends up on standard error.
"""

import importlib
import json
import os
import sys
import traceback
from collections.abc import Generator
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from caribstud_gui.app import main as game
from caribstud_gui.ui.shell import faults
from caribstud_gui.ui.shell import window as main_window
from caribstud_gui.ui.shell.window import MainWindow
from caribstud_gui.ui.sound.sounds import Sounds

Script = Generator[int, None, Any]


def press(window: MainWindow, *keys: str) -> None:
    for key in keys:
        QTest.keyClick(QApplication.focusWidget() or window, getattr(Qt.Key, f"Key_{key}"))


def click(window: MainWindow, name: str) -> None:
    if (widget := window.findChild(QWidget, name)) and widget.isVisible():
        at = widget.mapTo(window, widget.rect().center())
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=at, delay=0)


def resized(window: MainWindow, width: int, height: int) -> Script:
    window.move(0, 0)
    window.resize(QSize(width, height))
    yield 600


def _give_up(kind: type[BaseException], error: BaseException, trace: object) -> None:
    traceback.print_exception(error)
    os._exit(1)


def main() -> int:
    module, name = sys.argv[1].split(":")
    function = getattr(importlib.import_module(f"benchmarks.{module}"), name)
    # Sound is mixed and played as usual, to a device that every machine has.
    setattr(main_window, "Sounds", partial(Sounds, ["NULL"]))  # noqa: B010
    setattr(faults, "report_to", lambda data_dir: None)  # noqa: B010
    sys.excepthook = _give_up
    app = QApplication([])

    def run() -> Script:
        (window,) = (w for w in app.topLevelWidgets() if isinstance(w, MainWindow))
        window.activateWindow()
        while not window.isActiveWindow():
            yield 5
        print(json.dumps((yield from function(window))), flush=True)
        window.close()

    script, timer = run(), QTimer()
    timer.setSingleShot(True)
    timer.setTimerType(Qt.TimerType.PreciseTimer)

    def advance() -> None:
        if (wait := next(script, None)) is not None:
            timer.start(wait)

    timer.timeout.connect(advance)
    timer.start(0)
    return game(sys.argv[2:])


if __name__ == "__main__":
    raise SystemExit(main())
