"""The real game in its own process: `scripted_game.py STEP,STEP,... [flags]`.

A step is a key, `report` (print what is on show), `dialog:BUTTON` (print a message box and press
that button), `die:TEXT` (be killed at the next SQL statement that has TEXT), `die`, `quit`, or
`stay` (wait, minimised, to be raised).
"""

import json
import os
import signal
import sys

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMainWindow, QMessageBox, QWidget

from caribstud_gui.app import main


def die():
    os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))


def showing(kind):
    while not (found := [w for w in app.allWidgets() if isinstance(w, kind) and w.isVisible()]):
        yield
    return found[0]


def perform(steps):
    for step in steps:
        verb, _, detail = step.partition(":")
        if verb == "dialog":
            box = yield from showing(QMessageBox)
            print(json.dumps(box.text()), flush=True)
            # Later, since what follows may hold up this timer's slot.
            QTimer.singleShot(
                0, (box.findChild(QWidget, detail) if detail else box.buttons()[0]).click
            )
            yield
            continue
        window = yield from showing(QMainWindow)
        if verb == "report":
            shown = {
                w.objectName(): w.accessibleName() or w.property("text")
                for w in window.felt.findChildren(QWidget)
                if w.objectName()
            }
            print(json.dumps(shown), flush=True)
        elif verb == "die" and detail:
            connection = window.router.home.save.database._connection
            connection.set_trace_callback(lambda sql, text=detail: text in sql and die())
        elif verb == "die":
            die()
        elif verb == "stay":
            while not window.isMinimized():
                window.showMinimized()
                yield
            print('"minimised"', flush=True)
            while window.isMinimized():
                yield
        elif verb == "quit":
            window.repaint()
            yield  # The backup starts just after the first paint.
            while window.upkeep.busy:
                yield
            window.close()
        else:
            QTest.keyClick(window, getattr(Qt.Key, f"Key_{verb}"))
        yield


if __name__ == "__main__":
    app = QApplication([])
    script = perform(sys.argv[1].split(","))
    timer = QTimer()
    timer.timeout.connect(lambda: next(script, None))
    timer.start(20)
    sys.exit(main(sys.argv[2:]))
