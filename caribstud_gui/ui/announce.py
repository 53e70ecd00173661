"""Speaking to screen readers."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def screen_reader_on() -> bool:
    return QAccessible.isActive()


def announce(source: QWidget, message: str) -> None:
    if message and source.isVisible() and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, message))
