"""Drawing the history's cells: small cards, or a line of text with small print."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from ...model.cards import HAND_SIZE, Card
from ..style import theme
from ..style.art import draw_index
from ..style.fonts import SMALLEST, Face, scaled, text_font
from ..style.pixmaps import PIXMAPS
from ..widgets.indexes import Index
from .rows import Cell, Column, HistoryRows

_PAD = 6
_MARGIN = 5  # At each side of a cell.
_WIDEST_NAME = 150
_PAPER = "#fffdf7"
_INDEX = QRectF(6.25, 8.75, 50, 113.75)  # Where the artwork has it.


class HistoryCells(QStyledItemDelegate):
    def __init__(self, view: QTableView, rows: HistoryRows, four_colour: bool) -> None:
        super().__init__(view)
        self._view, self._rows, self._four_colour = view, rows, four_colour
        self._small_font = text_font(Face.SANS, SMALLEST)
        self._small = QFontMetrics(self._small_font)
        self.row_height = view.fontMetrics().height() + self._small.height() + 2 * _PAD
        height = self.row_height - _PAD - 2
        self._card_size = QSize(round(0.55 * height), height)
        self._step = self._card_size.width() + 2
        view.viewport().installEventFilter(self)

    def fit_columns(self) -> None:
        """Quicker than Qt's way, as it measures each different text once."""
        large, header = self._view.fontMetrics(), self._view.horizontalHeader()
        widths = {}
        for column in Column:
            cells = [row[column] for row in self._rows.page.cells]
            width = HAND_SIZE * self._step + _PAD
            if column not in (Column.PLAYER, Column.DEALER):
                texts = map(large.horizontalAdvance, {cell.text for cell in cells})
                notes = map(self._small.horizontalAdvance, {cell.small_print for cell in cells})
                width = max((*texts, *notes), default=0)
            widths[column] = max(width + 2 * _MARGIN + 1, header.sectionSizeHint(column))
        # A long name gives way before the list has to scroll sideways.
        name = min(widths.pop(Column.HAND), scaled(_WIDEST_NAME))
        room = self._view.viewport().width() - sum(widths.values())
        dates = {row[Column.HAND].small_print for row in self._rows.page.cells}
        least = max(map(self._small.horizontalAdvance, dates), default=0) + 2 * _MARGIN + 1
        widths[Column.HAND] = min(name, max(room, least))
        spare = max(0, room - widths[Column.HAND]) // len(Column)
        for column, width in widths.items():
            header.resizeSection(column, width + spare)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.fit_columns()
        return False

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, box = self._rows.cell(index), option.rect
        selected = option.state & QStyle.StateFlag.State_Selected
        ground = theme.RAISED if selected else (theme.NIGHT, theme.CHROME)[index.row() % 2]
        painter.save()
        painter.fillRect(box, QColor(ground))
        if selected:
            for top in (box.top(), box.bottom()):
                painter.fillRect(QRect(box.left(), top, box.width(), 1), QColor(theme.GOLD))
        box = box.adjusted(_MARGIN, _PAD // 2, -_MARGIN, -_PAD // 2)
        if cell.cards:
            self._draw_cards(painter, box, cell, index.column() == Column.DEALER)
        else:
            self._draw_text(painter, box, cell)
        painter.restore()

    def _draw_cards(self, painter: QPainter, box: QRect, cell: Cell, dealer: bool) -> None:
        ratio = self._view.devicePixelRatioF()
        for place, card in enumerate(cell.cards):
            # The face-up card stands apart, as the decision was made against it.
            left = box.left() + place * self._step + (_PAD if dealer and place else 0)
            pixmap = _small_card(card, self._card_size, ratio, self._four_colour)
            painter.drawPixmap(left, box.top() + 1, pixmap)
            if card in cell.new:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(theme.SKY), 3))
                painter.drawRoundedRect(QRect(QPoint(left, box.top() + 1), self._card_size), 3, 3)

    def _draw_text(self, painter: QPainter, box: QRect, cell: Cell) -> None:
        lines = [(cell.text, cell.colour, self._view.font())]
        if cell.small_print:
            lines.append((cell.small_print, theme.MUTED, self._small_font))
        top = box.center().y() - sum(QFontMetrics(font).height() for *_, font in lines) // 2
        for text, colour, font in lines:
            metrics = QFontMetrics(font)
            painter.setFont(font)
            painter.setPen(QColor(colour))
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box.left(), top + metrics.ascent(), text)
            top += metrics.height()


def _small_card(card: Card, size: QSize, ratio: float, four_colour: bool) -> QPixmap:
    """A whole face would be too small to read, so this is the index alone."""

    def paint(painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_PAPER))
        corner = size.width() / 7
        painter.drawRoundedRect(QRectF(0, 0, size.width(), size.height()), corner, corner)
        zoom = 0.88 * size.height() / _INDEX.height()
        painter.translate(size.width() / 2, size.height() / 2)
        painter.scale(zoom, zoom)
        painter.translate(-_INDEX.center())
        draw_index(painter, card, four_colour)

    return PIXMAPS.get(("small card", card, four_colour), size, ratio, paint)
