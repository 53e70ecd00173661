"""What every feature's panel shares, and plain-text messages and questions."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QMessageBox,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from ...words.catalogue import tr
from ..style.art import art_pixmap
from ..style.fonts import USUAL_WINDOW, grown, growth, scaled
from ..text.plain import no_mnemonic
from .buttons import PillButton, make_primary, name_button
from .fields import named
from .overlay import show_over
from .scroller import Scroller

_ICON_SIZE = QSize(56, 56)
_WINDOW_FRAME = QSize(20, 40)
_SIDE, _GAP = 16, 10
_WIDEST = 1.15  # How much more a panel may grow across than down, in a wide window.


class _Buttons(QDialogButtonBox):
    def setStandardButtons(self, kinds: QDialogButtonBox.StandardButton) -> None:
        """In the catalogue's words, and not Qt's."""
        super().setStandardButtons(kinds)
        kind = self.StandardButton
        words = {kind.Close: tr("Close"), kind.Cancel: tr("Cancel"), kind.Save: tr("Save")}
        for each in kinds:
            self.button(each).setText(words[each])


class _CloseButton(PillButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__()
        self.setParent(parent)
        self.setObjectName("closeButton")
        self.setAutoDefault(True)
        name_button(self, tr("Close"), tr("Esc"))

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), scaled(22) + grown(16))


class Dialog(QDialog):
    """Fill `body` and add to `buttons`. Show it with open(); it deletes itself.

    It is a panel over the main window if its parent is in one, and otherwise a window. `width` and
    `height` are what it would like at the usual text size; with less room, the body scrolls.
    Close stands beside the title, unless `buttons` has Cancel.
    """

    def __init__(self, parent: QWidget | None, title: str, width: int, height: int) -> None:
        super().__init__(parent)
        _set_up(self, title)
        self._wish = QSize(width, height)
        side, gap = grown(_SIDE), grown(_GAP)
        self._page = QWidget()
        self.body = QVBoxLayout(self._page)
        self.body.setContentsMargins(side, gap, side, 0)
        self.body.setSpacing(gap)
        self.scroller = Scroller(self._page)
        self.footer = QVBoxLayout()  # Stays in view when the body scrolls.
        self.footer.setContentsMargins(side, 0, side, 0)
        self.buttons = _Buttons()
        self.buttons.setContentsMargins(side, 0, side, 0)
        self.buttons.rejected.connect(self.reject)
        self.close_button = _CloseButton(self)
        self.close_button.clicked.connect(self.reject)
        frame = self._frame = QVBoxLayout(self)
        frame.setContentsMargins(0, 0, 0, gap)
        frame.setSpacing(gap)
        frame.addWidget(self.scroller, 1)
        frame.addLayout(self.footer)
        frame.addWidget(self.buttons)
        self._page.installEventFilter(self)

    def open(self) -> None:
        # Qt tabs in the order that widgets were added, and the buttons came before the body.
        hidden, focus = not self.buttons.isVisibleTo(self), self.focusWidget()
        self.buttons.setParent(None)
        self._frame.addWidget(self.buttons)
        self.buttons.setHidden(hidden)
        closes = not self.buttons.button(QDialogButtonBox.StandardButton.Cancel)
        self.close_button.setParent(None)
        self.close_button.setParent(self)
        self.close_button.setVisible(closes)
        if focus:
            focus.setFocus()
        if not show_over(self, self.close_button if closes else None):
            if closes:
                self.buttons.addButton(self.close_button, QDialogButtonBox.ButtonRole.ActionRole)
            self.resize(self.sizeHint().boundedTo(self.screen().availableSize() - _WINDOW_FRAME))
            super().open()

    def sizeHint(self) -> QSize:
        """The wish, or more if the body needs it."""
        least, gap, wide = self._page.minimumSizeHint(), self._frame.spacing(), 1.0
        if growth() > 1 and not self.isWindow():
            wide = min(_WIDEST, max(1, self.window().width() / grown(USUAL_WINDOW.width())))
        wish = QSize(scaled(wide * self._wish.width()), scaled(self._wish.height()))
        width = max(wish.width(), least.width(), self.buttons.minimumSizeHint().width())
        body = max(least.height(), self._page.heightForWidth(width))
        below = 0 if self.buttons.isHidden() else self.buttons.sizeHint().height() + gap
        if not self.footer.isEmpty():
            footer = max(self.footer.minimumSize().height(), self.footer.heightForWidth(width))
            below += footer + gap
        return QSize(width, max(wish.height(), body + below + gap))

    def heightForWidth(self, width: int) -> int:
        """The least, with none counted for the body, so that the footer never scrolls away."""
        return self._frame.minimumHeightForWidth(width) + self.contentsMargins().top()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and watched is self._page:
            self.scroller.updateGeometry()  # A scroll area keeps its content's growth to itself.
        return super().eventFilter(watched, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        held_escape = event.key() == Qt.Key.Key_Escape and event.isAutoRepeat()
        if not (held_escape or self.scroller.turn_page(event)):
            super().keyPressEvent(event)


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


def _set_up(dialog: QDialog, title: str) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # A title may hold a table's name, and Qt drops a lone [*].
    dialog.setWindowTitle(title.replace("[*]", "[*][*]"))


def _message_box(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setOption(QMessageBox.Option.DontUseNativeDialog)
    _set_up(box, title)
    box.setIconPixmap(art_pixmap("icon", _ICON_SIZE * growth(), box.devicePixelRatioF()))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def _put_up(box: QMessageBox, default: QPushButton) -> QMessageBox:
    box.setDefaultButton(make_primary(default))
    box.setEscapeButton(default)
    if not show_over(box):
        box.open()
    return box


def tell(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = _message_box(parent, title, text)
    ok = box.addButton(QMessageBox.StandardButton.Ok)
    ok.setText(tr("OK"))
    return _put_up(box, ok)


def ask(
    parent: QWidget | None, title: str, text: str, *, go: str, stay: str, then: Callable[[], object]
) -> QMessageBox:
    """Once it has closed, call `then` if the player picked `go`. Enter and Escape pick `stay`."""
    box = _message_box(parent, title, text)
    roles = QMessageBox.ButtonRole
    going = named(box.addButton(no_mnemonic(go), roles.DestructiveRole), "goButton")
    staying = named(box.addButton(no_mnemonic(stay), roles.RejectRole), "stayButton")

    def answered() -> None:
        if box.clickedButton() is going:
            then()

    box.finished.connect(answered)
    return _put_up(box, staying)
