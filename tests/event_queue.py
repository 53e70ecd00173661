"""Waiting for Qt to finish what a test has set going."""

from PySide6.QtCore import QEventLoop


def drain():
    """Each layout that changes asks the one around it, so no set count or delay is enough."""
    loop = QEventLoop()
    while loop.processEvents():
        pass
