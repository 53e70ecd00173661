"""What every dialog shares: its frame, the file chooser, and plain-text messages and questions."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QDir, QSize, QStandardPaths, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QMessageBox,
    QPushButton,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from ..style.art import art_pixmap
from ..text.plain import no_mnemonic
from .buttons import gild
from .style import STYLE_SHEET

_ICON_SIZE = QSize(56, 56)


class Dialog(QDialog):
    """Fill `body` and add to `buttons`, which has Close. Show it with open(); it deletes itself."""

    def __init__(self, parent: QWidget | None, title: str, width: int, height: int) -> None:
        super().__init__(parent)
        _dress(self, title)
        self.body = QVBoxLayout()
        self.body.setSpacing(10)
        # Given its parent first, so that the style sheet can keep icons off its buttons.
        self.buttons = QDialogButtonBox(self)
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)
        self.buttons.rejected.connect(self.reject)
        frame = QVBoxLayout(self)
        frame.setContentsMargins(18, 14, 18, 12)
        frame.setSpacing(10)
        frame.addLayout(self.body, 1)
        frame.addWidget(self.buttons)
        room = self.screen().availableSize() - QSize(20, 40)
        self.resize(QSize(width, height).boundedTo(room))


class WorkDialog(Dialog):
    """Enter presses the button that has the focus, or else calls `on_enter`. Held, it is once."""

    def on_enter(self) -> None:
        self.focusNextChild()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            if isinstance(focus := self.focusWidget(), QPushButton):
                focus.click()
            else:
                self.on_enter()


def _dress(dialog: QDialog, title: str) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setStyleSheet(STYLE_SHEET)
    # A title may hold a table's name, and Qt drops a lone [*].
    dialog.setWindowTitle(title.replace("[*]", "[*][*]"))


def file_chooser(parent: QWidget, title: str, kinds: Sequence[str]) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    chooser = QFileDialog(parent, title, folder if Path(folder).is_dir() else QDir.homePath())
    _dress(chooser, title)
    chooser.setNameFilters(kinds)
    if panes := chooser.findChild(QSplitter):  # Qt's own chooser, which cuts names and dates short.
        chooser.setViewMode(QFileDialog.ViewMode.List)
        panes.setSizes([170, 430])
    return chooser


def _message_box(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    _dress(box, title)
    box.setIconPixmap(art_pixmap("icon", _ICON_SIZE, box.devicePixelRatioF()))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def tell(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = _message_box(parent, title, text)
    gild(box.addButton(QMessageBox.StandardButton.Ok))
    box.open()
    return box


def ask(
    parent: QWidget | None, title: str, text: str, *, go: str, stay: str, then: Callable[[], object]
) -> QMessageBox:
    """Call `then` if the player picks `go`. Enter and Escape both pick `stay`."""
    box = _message_box(parent, title, text)
    going = box.addButton(no_mnemonic(go), QMessageBox.ButtonRole.DestructiveRole)
    going.setObjectName("goButton")
    staying = box.addButton(no_mnemonic(stay), QMessageBox.ButtonRole.RejectRole)
    staying.setObjectName("stayButton")
    gild(staying)
    box.setDefaultButton(staying)
    box.setEscapeButton(staying)

    def answered(button: QAbstractButton) -> None:
        if button is going:
            then()

    box.buttonClicked.connect(answered)
    box.open()
    return box
