"""Waiting for Qt to finish what a test has set going."""

from PySide6.QtCore import QEventLoop

from caribstud_gui.ui.background import Background


def drain():
    """Each layout that changes asks the one around it, so no set count or delay is enough."""
    loop = QEventLoop()
    while loop.processEvents():
        pass


def wait_for_work(qtbot, owner, timeout=30_000):
    qtbot.waitUntil(
        lambda: not any(work.busy for work in owner.findChildren(Background)), timeout=timeout
    )
