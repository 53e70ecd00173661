"""Opening a learning window, and reading it as a player would."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget


def opened(qtbot, dialog):
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
    qtbot.addWidget(dialog)
    with qtbot.waitActive(dialog):
        dialog.open()
    return dialog


def find(dialog, name):
    return dialog.findChild(QWidget, name)


def text(dialog, name):
    return find(dialog, name).text()


def rows(dialog, name):
    table = find(dialog, name)
    columns = range(table.columnCount())
    return [[table.item(row, n).text() for n in columns] for row in range(table.rowCount())]


def press(*keys):
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), key)


def repeat(key):
    """What the keyboard sends while a key stays down. Shortcuts see it first."""
    event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, "", True)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def fits_a_small_screen(dialog):
    dialog.grab()
    least = dialog.minimumSizeHint()
    return least.width() <= 880 and least.height() <= 560
