"""Speaking to screen readers."""

from PySide6 import QtGui  # Naming its accessibility classes here would load them at start-up.
from PySide6.QtWidgets import QWidget


def announce(source: QWidget, message: str) -> None:
    if message and source.isVisible() and QtGui.QAccessible.isActive():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, message))
