"""What every dialog shares: its frame, its headings, and plain-text messages and questions."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPalette, QShowEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QMessageBox,
    QVBoxLayout,
    QWidget,
)

from .. import theme
from ..plain import no_mnemonic, plain_label


class Dialog(QDialog):
    """Fill `body` and add to `buttons`, which has Close. Show it with open(); it deletes itself."""

    def __init__(self, parent: QWidget | None, title: str, width: int, height: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body = QVBoxLayout()
        self.body.setSpacing(10)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.buttons.rejected.connect(self.reject)
        frame = QVBoxLayout(self)
        frame.setContentsMargins(18, 16, 18, 14)
        frame.setSpacing(12)
        frame.addLayout(self.body, 1)
        frame.addWidget(self.buttons)
        room = self.screen().availableSize() - QSize(20, 40)
        self.resize(QSize(width, height).boundedTo(room))

    def showEvent(self, event: QShowEvent) -> None:
        # Some desktops add icons to standard buttons, drawn for a light background.
        for button in self.buttons.buttons():
            button.setIcon(QIcon())
        super().showEvent(event)


def styled_label(text: str, colour: str, scale: float = 1, *, bold: bool = False) -> QLabel:
    label = plain_label(text, wrap=True)
    font = label.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    label.setFont(font)
    palette = label.palette()
    palette.setColor(QPalette.ColorRole.WindowText, QColor(colour))
    label.setPalette(palette)
    return label


def heading(text: str) -> QLabel:
    return styled_label(text, theme.GOLD, 1.25, bold=True)


def note(text: str) -> QLabel:
    return styled_label(text, theme.MUTED)


def _message_box(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def tell(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = _message_box(parent, title, text)
    box.addButton(QMessageBox.StandardButton.Ok).setIcon(QIcon())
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
    box.setDefaultButton(staying)
    box.setEscapeButton(staying)

    def answered(button: QAbstractButton) -> None:
        if button is going:
            then()

    box.buttonClicked.connect(answered)
    box.open()
    return box
