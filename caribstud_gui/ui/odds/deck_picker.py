"""The whole deck as a grid of buttons: one stop for Tab, and arrow keys within."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from ...model.cards import RANKS, Card
from ...words.catalogue import tr
from ...words.names import card_name, rank_index
from ..style import theme
from ..style.fonts import Face, font, scaled
from ..style.paint import fill, inset, placed, rounded, stroke

_SUITS = "shdc"
_RANKS = tuple(reversed(RANKS))
_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}
# The inks of the card artwork.
_TWO_COLOURS = {"c": "#16181f", "d": "#c8192b", "h": "#c8192b", "s": "#16181f"}
_FOUR_COLOURS = {"c": "#008466", "d": "#2430d0", "h": "#d82410", "s": "#16181f"}

# In a box from -50 to 50: polygons, then discs as (x, y, radius).
_STEM = ((0, 0), (16, 50), (-16, 50))
_SHAPES = {
    "c": ((_STEM, ((0, -20), (20, 12), (-20, 12))), ((0, -27, 23), (-26, 11, 23), (26, 11, 23))),
    "d": ((((0, -52), (40, 0), (0, 52), (-40, 0)),), ()),
    "h": ((((0, -22), (42, -7), (0, 48), (-42, -7)),), ((-22, -22, 25), (22, -22, 25))),
    "s": ((_STEM, ((0, -52), (40, -3), (0, 14), (-40, -3))), ((-22, 11, 23), (22, 11, 23))),
}


def suit_colour(suit: str, four_colour: bool) -> QColor:
    return QColor((_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit])


def _draw_suit(painter: QPainter, suit: str, box: QRectF, ink: QColor) -> None:
    """As a path, because some fonts have no suit signs."""
    polygons, discs = _SHAPES[suit]
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for corners in polygons:
        path.addPolygon([QPointF(x, y) for x, y in corners])
    for x, y, radius in discs:
        path.addEllipse(QPointF(x, y), radius, radius)
    with placed(painter, box.center().x(), box.center().y(), scale=box.width() / 100):
        painter.fillPath(path, ink)


class _CardButton(QAbstractButton):
    moved = Signal(int, int)

    def __init__(self, card: Card, four_colour: bool) -> None:
        super().__init__()
        self.card = card
        self._ink = suit_colour(card.suit, four_colour)
        self.setObjectName(f"pick{card}")
        self.setAccessibleName(card_name(card))
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(scaled(40), scaled(36))

    def minimumSizeHint(self) -> QSize:
        return QSize(scaled(34), scaled(28))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self.moved.emit(*_STEPS[event.key()])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = inset(QRectF(self.rect()), 2)
        paper = "#ffffff" if self.underMouse() else theme.CREAM
        ink = QColor(theme.GOLD) if self.isChecked() else self._ink
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill(painter, rounded(box, 4), theme.PANEL if self.isChecked() else paper)
            stroke(painter, rounded(box, 4), theme.GOLD if self.isChecked() else paper, 1)
            if self.hasFocus():
                stroke(painter, rounded(inset(box, -0.5), 5), theme.FOCUS, 3)
            size = min(box.width() * 0.34, box.height() * 0.5)
            painter.setFont(font(Face.BOLD, size * 1.1))
            painter.setPen(ink)
            index = rank_index(self.card.rank)
            width = painter.fontMetrics().horizontalAdvance(index) + 1
            left = box.center().x() - (width + size) / 2
            corner = QRectF(left, box.top(), width, box.height())
            painter.drawText(corner, Qt.AlignmentFlag.AlignVCenter, index)
            pip = QRectF(left + width, box.center().y() - size / 2, size, size)
            _draw_suit(painter, self.card.suit, pip, ink)


class DeckPicker(QWidget):
    picked = Signal(object)  # The card that was pressed, whether in use or not.

    def __init__(self, four_colour: bool) -> None:
        super().__init__()
        self.setAccessibleName(tr("The deck. Arrow keys move, and Space picks a card."))
        self.make_roomy(True)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        self.buttons: dict[Card, _CardButton] = {}
        for row, suit in enumerate(_SUITS):
            for column, rank in enumerate(_RANKS):
                card = Card(rank, suit)
                button = self.buttons[card] = _CardButton(card, four_colour)
                button.clicked.connect(self._on_clicked)
                button.moved.connect(self._on_moved)
                grid.addWidget(button, row, column)
        self._current = self.buttons[Card(_RANKS[0], _SUITS[0])]
        self._current.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def make_roomy(self, roomy: bool) -> None:
        self.setMaximumHeight(len(_SUITS) * scaled(46 if roomy else 33))

    def show_in_use(self, cards: Collection[Card]) -> None:
        for card, button in self.buttons.items():
            button.setChecked(card in cards)

    def _go_to(self, card: Card) -> None:
        self._current.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._current = self.buttons[card]
        self._current.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._current.setFocus()

    def _on_clicked(self) -> None:
        if isinstance(button := self.sender(), _CardButton):
            self._go_to(button.card)
            self.picked.emit(button.card)

    def _on_moved(self, down: int, across: int) -> None:
        if isinstance(button := self.sender(), _CardButton):
            rank = _RANKS[(_RANKS.index(button.card.rank) + across) % len(_RANKS)]
            self._go_to(Card(rank, _SUITS[(_SUITS.index(button.card.suit) + down) % len(_SUITS)]))
