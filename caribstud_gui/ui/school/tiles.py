"""Large buttons that each offer a lesson, a drill or a challenge, in a grid that reflows."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPalette,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from ...model.cards import Card
from ...words.catalogue import tr
from ..style import theme
from ..style.art import card_pixmap
from ..style.fonts import Face, scaled, text_font
from ..style.lettering import text
from ..style.ornament import focus_ring, glass, key_width, keycap, lozenge
from ..style.paint import inset, placed, radial, rule, tint
from ..text.wording import read_out
from ..widgets.fields import named
from ..widgets.labels import note, recolour, styled_label
from .controls import pressed_by, put
from .marks import Pip, Pips, paint_pip

_LEAST_WIDTH, _GAP = 230, 8
_CARD_WIDTH, _FAN_ROOM = 40, 84
_FAN_STEP = 14  # Degrees.
_CLOTH = ("#11583f", "#0a3327")


class SchoolTile(QPushButton):
    def __init__(self, name: str, title: str, about: str, key: str = "", number: str = "") -> None:
        super().__init__()
        self.setObjectName(f"{name}Start")
        self.setAutoDefault(False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.title, self._key, self._leading = title, key, False
        self._number, self._passed = number, False
        self._title, self._about = styled_label(title, theme.CREAM), note(about)
        self._title.setFont(text_font(Face.SERIF, 17))
        self._title.setContentsMargins(scaled(34) if number else 0, 0, scaled(24) if key else 0, 0)
        self.record = named(styled_label("", theme.SKY), f"{name}Record")
        for label in (self._title, self._about, self.record):
            label.setForegroundRole(QPalette.ColorRole.WindowText)  # And not the button's.
            # The button says these itself, and Orca would read out every tile's as a panel opens.
            label.setAccessibleName(" ")
        self._cards: Sequence[Card | None] = ()
        self._four_colour = False
        self._column = put(QVBoxLayout(self), self._title, self._about)
        self._column.setContentsMargins(scaled(13), scaled(8), scaled(13), scaled(5))
        self._column.setSpacing(2)
        self._about.setVisible(bool(about))
        self._column.addStretch()
        self._column.addSpacing(scaled(8))
        self._column.addWidget(self.record)
        self.record.setFont(text_font(Face.BOLD, 13))
        self.record.setMinimumHeight(scaled(_CARD_WIDTH - 4))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.show_record("")
        if key:
            pressed_by(self, key)

    def show_record(self, record: str, colour: str = theme.CREAM, *, leading: bool = False) -> None:
        """A `leading` tile is the one to take next."""
        self._leading = leading
        self.record.setText(record)
        recolour(self.record, colour)
        self.setAccessibleName(f"{read_out(self.title)} {record}".strip())
        self.setAccessibleDescription(self._about.text())
        self.update()

    def decorate(self, cards: Sequence[Card | None], four_colour: bool) -> None:
        """Fans these in the lower corner. None is a card that is face down."""
        self._cards, self._four_colour = cards, four_colour
        self.record.setContentsMargins(0, 0, scaled(_FAN_ROOM) - 10, 0)

    def show_passed(self) -> None:
        """A tick takes the place of its number."""
        self._passed = True
        self.show_record(tr("Passed"), theme.MINT)

    def show_hands(self, marks: Sequence[Pip], count: int) -> None:
        pips = Pips(12)
        pips.show_marks(marks, count)
        self._column.insertWidget(2, pips)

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
            self._paint_felt(painter, box, outline)
            if self._number:
                self._paint_number(painter)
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

    def _paint_felt(self, painter: QPainter, box: QRectF, outline: QPainterPath) -> None:
        """The record and the cards lie on a strip of cloth."""
        top, card = self.record.y() - scaled(4), scaled(_CARD_WIDTH)
        strip = QRectF(box.left(), top, box.width(), box.bottom() - top)
        middle = box.right() - scaled(_FAN_ROOM) / 2 - 6
        with placed(painter):
            painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
            painter.fillRect(strip, radial(middle, top, box.width(), 3 * strip.height(), *_CLOTH))
            rule(painter, box.left(), top, box.right(), top, tint(theme.BRASS, 0.7))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(middle, top + 2 * card)
            painter.rotate(-_FAN_STEP * (len(self._cards) + 1) / 2)
            for each in self._cards:
                painter.rotate(_FAN_STEP)
                face = card_pixmap(each, card, 2 * self.devicePixelRatioF(), self._four_colour)
                painter.drawPixmap(-card // 2, 2 - 2 * card, face)

    def _paint_number(self, painter: QPainter) -> None:
        size = scaled(14)
        x, y = self._title.x() + size - 1, self._title.y() + size - 2
        if self._passed:
            with placed(painter, x, y, 0, size / 11):
                paint_pip(painter, Pip.RIGHT)
            return
        lozenge(painter, x, y, size + 1, theme.GOLD)
        if not self._leading:
            lozenge(painter, x, y, size - 0.5, theme.NIGHT)
        ink = theme.INK if self._leading else theme.GOLD
        text(painter, self._number, x, y, size, Face.DISPLAY, ink, 0.5)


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


def section(title: str) -> QLabel:
    """The small heading over a grid."""
    label = styled_label(title, theme.GOLD)
    capitals = text_font(Face.HEAVY, 12, 0.14)
    capitals.setCapitalization(QFont.Capitalization.AllUppercase)
    label.setFont(capitals)
    return label
