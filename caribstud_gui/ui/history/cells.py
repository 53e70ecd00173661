"""Drawing the history's cells: small cards, or a line of text with small print."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from ...model.cards import HAND_SIZE
from ..style import theme
from ..widgets.indexes import Index
from .rows import Cell, Column, HistoryRows
from .small_cards import small_card

_PAD = 6


class HistoryCells(QStyledItemDelegate):
    def __init__(self, view: QTableView, rows: HistoryRows, four_colour: bool) -> None:
        super().__init__(view)
        self._view, self._rows, self._four_colour = view, rows, four_colour
        self.row_height = max(48, 2 * view.fontMetrics().height() + 2 * _PAD)
        height = self.row_height - _PAD - 2
        self._card_size = QSize(round(0.62 * height), height)
        self._step = self._card_size.width() + 2

    def fit_columns(self) -> None:
        """Quicker than Qt's way, as it measures each different text once. The first stretches."""
        measure, header = self._view.fontMetrics().horizontalAdvance, self._view.horizontalHeader()
        for column in list(Column)[1:]:
            cells = [row[column] for row in self._rows.cells]
            texts = {text for cell in cells for text in (cell.text, cell.small_print)}
            if column in (Column.PLAYER, Column.DEALER):
                width = HAND_SIZE * self._step + 3 * _PAD
            else:
                width = max(map(measure, texts), default=0) + 2 * _PAD + 2
            header.resizeSection(column, max(width, header.sectionSizeHint(column)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, box = self._rows.cell(index), option.rect
        selected = option.state & QStyle.StateFlag.State_Selected
        ground = theme.RAISED if selected else (theme.NIGHT, theme.CHROME)[index.row() % 2]
        painter.save()
        painter.fillRect(box, QColor(ground))
        if selected:
            edge = QColor(theme.GOLD)
            for top in (box.top(), box.bottom()):
                painter.fillRect(QRect(box.left(), top, box.width(), 1), edge)
        box = box.adjusted(_PAD, _PAD // 2, -_PAD, -_PAD // 2)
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
            pixmap = small_card(card, self._card_size, ratio, self._four_colour)
            painter.drawPixmap(left, box.top() + 1, pixmap)
            if card == cell.new:
                mark = QRect(left, box.bottom() + 1, self._card_size.width(), 2)
                painter.fillRect(mark, QColor(theme.SKY))

    def _draw_text(self, painter: QPainter, box: QRect, cell: Cell) -> None:
        metrics = self._view.fontMetrics()
        lines = [(cell.text, cell.colour), (cell.small_print, theme.MUTED)]
        lines = lines if cell.small_print else lines[:1]
        top = box.center().y() - len(lines) * metrics.height() // 2
        for number, (text, colour) in enumerate(lines):
            painter.setPen(QColor(colour))
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box.left(), top + number * metrics.height() + metrics.ascent(), text)
