"""Remakes the README's screenshot from the real window: python docs/screenshot.py"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

sys.path.insert(0, str(Path(__file__).parent.parent))

from caribstud_gui import arguments
from caribstud_gui.ui.shell.launch import open_window
from caribstud_gui.ui.style import theme

FLAGS = ["--table", "casino", "--speed", "instant", "--coach", "show", "--seed", "4"]
DEAL = "As Kd Qh Jc 3s / Qd 9h 7c 5d 2c"


def main() -> None:
    theme.application()
    with TemporaryDirectory() as folder:
        window = open_window(arguments.parse([*FLAGS, "--deal", DEAL, "--data-dir", folder]), None)
        window.resize(1280, 800)
        window.show()
        QTest.qWaitForWindowExposed(window)
        for key in (Qt.Key.Key_3, Qt.Key.Key_J, Qt.Key.Key_Return):
            QTest.keyClick(window, key)
        QTest.qWait(300)
        window.grab().save(str(Path(__file__).with_name("screenshot.png")))
        window.close()


if __name__ == "__main__":
    main()
