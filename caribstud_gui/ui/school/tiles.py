"""Large buttons that each offer a lesson, a drill or a challenge, in a grid that reflows."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPen, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QVBoxLayout, QWidget

from ...model.cards import Cards
from ..style import theme
from ..style.art import card_pixmap
from ..style.fonts import Face, scaled, text_font
from ..style.ornament import focus_ring, glass, key_width, keycap
from ..style.paint import inset
from ..widgets.fields import named
from ..widgets.labels import note, recolour, styled_label
from .controls import pressed_by, put

_LEAST_WIDTH, _GAP = 230, 8
_CARD_WIDTH, _FAN_ROOM = 36, 70
_FAN_STEP = 14  # Degrees.


class SchoolTile(QPushButton):
    def __init__(self, name: str, title: str, about: str, key: str = "") -> None:
        super().__init__()
        self.setObjectName(f"{name}Start")
        self.setAutoDefault(False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.title, self._key, self._leading = title, key, False
        self._title, self._about = styled_label(title, theme.CREAM), note(about)
        self._title.setFont(text_font(Face.SERIF, 18))
        self._title.setContentsMargins(0, 0, scaled(28) if key else 0, 0)
        self.record = named(styled_label("", theme.SKY), f"{name}Record")
        for label in (self._title, self._about, self.record):
            label.setForegroundRole(QPalette.ColorRole.WindowText)  # And not the button's.
            # The button says these itself, and Orca would read out every tile's as a panel opens.
            label.setAccessibleName(" ")
        self._cards: Cards = ()
        self._four_colour = False
        self._column = put(QVBoxLayout(self), self._title, self._about)
        self._column.setContentsMargins(14, 10, 14, 10)
        self._column.setSpacing(2)
        self._about.setVisible(bool(about))
        self._column.addStretch()
        self._column.addWidget(self.record)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.show_record("")
        if key:
            pressed_by(self, key)

    def show_record(self, record: str, colour: str = theme.SKY, *, leading: bool = False) -> None:
        """A `leading` tile is the one to take next."""
        self._leading = leading
        self.record.setText(record)
        recolour(self.record, colour)
        self.setAccessibleName(f"{self.title}. {record}".strip())
        self.setAccessibleDescription(self._about.text())
        self.update()

    def decorate(self, cards: Cards, four_colour: bool) -> None:
        """Fans these in the lower corner."""
        self._cards, self._four_colour = cards, four_colour
        self.record.setContentsMargins(0, 0, _FAN_ROOM, 0)
        self.record.setMinimumHeight(_CARD_WIDTH)
        self.record.setAlignment(Qt.AlignmentFlag.AlignBottom)

    def sizeHint(self) -> QSize:
        return self._column.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._column.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = inset(QRectF(self.rect()), 1.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            outline = glass(painter, box, shaded=False)
            if self.underMouse() and self.isEnabled():
                painter.fillPath(outline, QColor(255, 255, 255, 14))
            if self.hasFocus():
                focus_ring(painter, outline)
            elif self._leading:
                painter.strokePath(outline, QPen(QColor(theme.GOLD), 1.5))
            if self._key:
                size = scaled(12)
                middle = box.right() - 8 - key_width(self._key, size) / 2
                keycap(painter, self._key, middle, box.top() + size + 7, theme.GOLD, size)
            painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
            self._paint_cards(painter, box)

    def _paint_cards(self, painter: QPainter, box: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(box.right() - _FAN_ROOM / 2 - 12, box.bottom() + 36)
        painter.rotate(-_FAN_STEP * (len(self._cards) + 1) / 2)
        for card in self._cards:
            painter.rotate(_FAN_STEP)
            face = card_pixmap(card, _CARD_WIDTH, 2 * self.devicePixelRatioF(), self._four_colour)
            painter.drawPixmap(-_CARD_WIDTH // 2, -76, face)


class TileGrid(QWidget):
    """As many columns as fit, and every tile the same size."""

    def __init__(self, tiles: Sequence[SchoolTile], most_columns: int = 3) -> None:
        super().__init__()
        self._tiles, self._most_columns = tiles, most_columns
        for tile in tiles:
            tile.setParent(self)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def minimumSizeHint(self) -> QSize:
        return QSize(scaled(_LEAST_WIDTH), 0)

    def heightForWidth(self, width: int) -> int:
        columns, rows = self._shape(width)
        across = (width + _GAP) // columns - _GAP
        return rows * (max(tile.heightForWidth(across) for tile in self._tiles) + _GAP) - _GAP

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest:  # A tile's words have changed.
            self.updateGeometry()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        columns, rows = self._shape(self.width())
        across, down = (self.width() + _GAP) // columns, (self.height() + _GAP) // rows
        for place, tile in enumerate(self._tiles):
            row, column = divmod(place, columns)
            tile.setGeometry(column * across, row * down, across - _GAP, down - _GAP)

    def _shape(self, width: int) -> tuple[int, int]:
        columns = min(self._most_columns, max(1, width // scaled(_LEAST_WIDTH)))
        return columns, ceil(len(self._tiles) / columns)
