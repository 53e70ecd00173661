"""Shows a dialog as a panel over the main window, with everything under it dimmed and inert."""

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QMessageBox, QWidget
from shiboken6 import isValid

from ..style import theme
from ..style.fonts import Face, grown, scaled
from ..style.lettering import elided, headline, measure
from ..style.ornament import lozenge, plaque, scallops, shell, stepped
from ..style.paint import inset, placed, pool, rule, tint
from .cover import Cover
from .regrow import follow_growth
from .scroller import Scroller

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly
_DIM, _DIM_FOR_A_QUESTION = 0.72, 0.4  # A question may be about the cards under it.
_RIM = 7  # The plaque's brass lines.
_ROOMY = QSize(960, 600)  # In a smaller window a panel goes right to the edges.


def panels_of(window: QMainWindow) -> "PanelStack":
    return window.findChild(PanelStack, options=_DIRECT) or PanelStack(window)


def show_over(dialog: QDialog, corner: QWidget | None = None) -> bool:
    """False if the dialog does not belong to a main window, and so must be a window itself.

    `corner` is a child of the dialog, to stand at the end of the title.
    """
    owner = dialog.parentWidget()
    if not (owner and isinstance(window := owner.window(), QMainWindow)):
        return False
    focus = dialog.focusWidget()
    stack = panels_of(window)
    overlay = Overlay(window, dialog, stack, corner)
    if owner is not window:
        owner.destroyed.connect(overlay.dismiss)
    stack.push(overlay)
    overlay.show()
    dialog.show()
    overlay.fit()
    if focus and focus.isVisible() and focus.isEnabled():
        focus.setFocus()
    else:
        overlay.focus_first()
    return True


class PanelStack(QObject):
    """A window's open panels. Only the top one can be used."""

    emptied = Signal()

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.overlays: list[Overlay] = []
        self._focus: list[QWidget | None] = []  # Where it was as each panel opened.
        self._actions: list[QAction] = []

    def push(self, overlay: "Overlay") -> None:
        self._focus.append(self._window.focusWidget())
        self.overlays.append(overlay)
        overlay.setFocus()  # Or Qt would pass the focus along the panel that is disabled.
        children = self._window.findChildren(QWidget, options=_DIRECT)
        overlay.cover([each for each in children if not (each.isWindow() or each in self.overlays)])
        if len(self.overlays) == 1:
            self._window.menuBar().setEnabled(False)
            for action in self._window.actions():
                self._suspend_action(action)
            self._window.installEventFilter(self)
        else:
            self.overlays[-2].setEnabled(False)

    def remove(self, overlay: "Overlay") -> None:
        place = self.overlays.index(overlay)
        del self.overlays[place]
        overlay.cover(())
        if place < len(self.overlays):
            del self._focus[place + 1]  # The panel above inherits this one's way back.
            return
        focus = self._focus.pop()
        if self.overlays:
            self.overlays[-1].setEnabled(True)
        else:
            self._window.removeEventFilter(self)
            self._window.addActions(list(filter(isValid, self._actions)))
            self._window.menuBar().setEnabled(True)
            self._actions = []
            self.emptied.emit()
        if focus and isValid(focus) and focus.isVisible() and focus.isEnabled():
            focus.setFocus()
        elif self.overlays:
            self.overlays[-1].focus_first()
        elif table := self._window.centralWidget():
            table.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            for overlay in self.overlays:
                overlay.fit(afresh=True)
        elif isinstance(event, QActionEvent) and event.type() == QEvent.Type.ActionAdded:
            self._suspend_action(event.action())
        elif event.type() == QEvent.Type.Close and not self.close_all():
            event.ignore()
            return True
        return False

    def close_all(self) -> bool:
        """False if a panel asks a question first, as it may about work that is not saved."""
        before = list(self.overlays)
        for overlay in reversed(before):
            overlay.dialog.reject()
            if self.overlays and self.overlays[-1] not in before:
                return False
        return True

    def _suspend_action(self, action: QAction) -> None:
        # Taken away and not disabled, since whether a move is legal is not ours to say.
        if action.shortcutContext() != Qt.ShortcutContext.ApplicationShortcut:
            self._actions.append(action)
            self._window.removeAction(action)


class Overlay(Cover):
    """The dimming, and the plaque that holds one dialog under its title."""

    def __init__(
        self, window: QWidget, dialog: QDialog, stack: PanelStack, corner: QWidget | None
    ) -> None:
        super().__init__(window)
        self.dialog, self._stack, self._corner = dialog, stack, corner
        self._wanted = QSize()
        self._title_size = self._title_height = 0
        dialog.setParent(self, Qt.WindowType.Widget)
        dialog.move(0, 0)  # Or Qt would centre it on the screen.
        self._scroller = Scroller(dialog, self)
        follow_growth(self)
        dialog.installEventFilter(self)
        # Qt gives a screen reader the title of a real window only.
        dialog.setAccessibleName(dialog.windowTitle().replace("[*][*]", "[*]"))

    def fit(self, *, afresh: bool = False) -> None:
        """While the window keeps its size a panel only grows, so that its controls stay put."""
        dialog, whole = self.dialog, self.window().rect()
        roomy = whole.size().boundedTo(_ROOMY) == _ROOMY
        margin = _RIM + (grown(20) if roomy else 2)
        self._title_size = max(grown(28 if roomy else 22), scaled(16))
        self._title_height = self._title_size + grown(22 if roomy else 14)
        if self._corner:  # The dialog then reaches up under the title.
            self._title_height = max(self._title_height, self._corner.sizeHint().height())
            dialog.setContentsMargins(0, self._title_height, 0, 0)
        shared = dialog.contentsMargins().top() if self._corner else 0
        wanted = dialog.sizeHint() + QSize(0, shared)
        wanted = wanted.expandedTo(QSize() if afresh else self._wanted)
        self._wanted = wanted.expandedTo(dialog.minimumSize()).boundedTo(dialog.maximumSize())
        room = whole.adjusted(margin, margin + self._title_height - shared, -margin, -margin)
        bar = self._scroller.verticalScrollBar().sizeHint().width()
        scrolls = dialog.minimumHeight() > room.height()
        box = QRect(room.topLeft(), (self._wanted + QSize(bar * scrolls, 0)).boundedTo(room.size()))
        box.moveCenter(room.center())
        if (whole, box) != (self.geometry(), self._scroller.geometry()):
            self.setGeometry(whole)
            self._scroller.setGeometry(box)
            self.update()
        if corner := self._corner:
            size, top = corner.sizeHint(), grown(4) * roomy
            left = dialog.width() - size.width() - grown(13)
            corner.setGeometry(left, top, size.width(), max(size.height(), shared - 2 * top))

    def dismiss(self) -> None:
        if self in self._stack.overlays:
            self._stack.remove(self)
            self.hide()
            self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.HideToParent:
            self.dismiss()
        elif event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.fit()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that the panel has no use for stop here, short of the table."""
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.dialog.reject()

    def paintEvent(self, event: QPaintEvent) -> None:
        inside = QRectF(self._scroller.geometry())
        if self._corner:
            inside.setTop(inside.top() + self._title_height)
        frame = inside.adjusted(-_RIM, -_RIM - self._title_height, _RIM, _RIM)
        dim = _DIM_FOR_A_QUESTION if isinstance(self.dialog, QMessageBox) else _DIM
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), tint(theme.NIGHT, dim))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            within = inside.contains(QRectF(event.rect()))
            plaque(painter, frame, cut=14, shaded=not within)
            if not within:
                self._paint_frieze(painter, frame)
                self._paint_title(painter, inside)

    def _paint_frieze(self, painter: QPainter, frame: QRectF) -> None:
        band = inset(frame, _RIM - 1)
        band.setHeight(self._title_height)
        with placed(painter, clip=stepped(band, 10)):
            pool(painter, band.left(), band.top(), band.width() / 2, band.height(), "#2b6c9c", 0.4)
            scallops(painter, band, band.height() / 3)

    def _paint_title(self, painter: QPainter, inside: QRectF) -> None:
        size, y = self._title_size, inside.top() - self._title_height / 2 + 1
        left, right = inside.left() + grown(16) + 1.6 * size, inside.right() - grown(16)
        if self._corner:
            right -= self._corner.width() + grown(8)
        shell(painter, left - size, y + size * 0.3, size * 0.66, blades=5, spread=150)
        title = elided(self.dialog.accessibleName(), right - left, size, Face.DISPLAY)
        headline(painter, title, left, y, size, align=0, tracking=0)
        if (start := left + measure(title, size, Face.DISPLAY) + 18) < right - 24:
            lozenge(painter, start, y, grown(3.5), theme.BRASS)
            rule(painter, start + 9, y, right, y, tint(theme.BRASS, 0.5))
