"""Drawing the history's cells: small cards, or a line of text with small print."""

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPixmap
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from ...model.cards import HAND_SIZE, Card
from ...storage.save.history import Record
from ..style import theme
from ..style.art import CARD_ASPECT, card_pixmap, draw_index
from ..style.fonts import SMALLEST, Face, scaled, text_font
from ..style.looks import look_named
from ..style.paint import fill, rounded, stroke, tint, vertical
from ..style.pixmaps import PIXMAPS
from ..widgets.indexes import Index
from .rows import Cell, Column, HistoryRows

_PAD = 6
_MARGIN = 6  # At each side of a cell.
_BETWEEN = 2  # Cards.
_WIDEST_NAME = 170
_CARDS = Column.PLAYER, Column.DEALER
_PAPER = "#fffdf7"
_INDEX = QRectF(6.25, 8.75, 50, 113.75)  # Where the artwork has it.


class HistoryCells(QStyledItemDelegate):
    def __init__(self, view: QTableView, rows: HistoryRows, four_colour: bool) -> None:
        super().__init__(view)
        self._view, self._rows, self._four_colour = view, rows, four_colour
        self._choose_type()
        self._card_size, self._whole_cards = QSize(), False
        view.viewport().installEventFilter(self)

    def _choose_type(self) -> None:
        self._small_font = text_font(Face.SANS, SMALLEST)
        self._small = QFontMetrics(self._small_font)
        self._fonts = dict.fromkeys(Column, text_font(Face.BOLD))
        self._fonts[Column.HAND] = text_font(Face.SERIF, 16)
        self._fonts[Column.RESULT] = text_font(Face.HEAVY, 16)
        self.row_height = scaled(44) + 3 * _PAD
        self._view.verticalHeader().setDefaultSectionSize(self.row_height)

    def fit_columns(self) -> None:
        """Quicker than Qt's way, as it measures each different text once."""
        header, room = self._view.horizontalHeader(), self._view.viewport().width()
        widths = {}
        for column in set(Column) - set(_CARDS):
            cells = [row[column] for row in self._rows.page.cells]
            texts = map(
                QFontMetrics(self._fonts[column]).horizontalAdvance, {c.text for c in cells}
            )
            notes = map(self._small.horizontalAdvance, {cell.small_print for cell in cells})
            width = max((*texts, *notes), default=0) + 2 * _MARGIN + 1
            widths[column] = max(
                width + _PAD * (column is Column.HAND), header.sectionSizeHint(column)
            )
        # The cards are whole where there is room, and otherwise only their corners.
        height, rim = self.row_height - 3 * _PAD, 3 * _PAD + 2 * _MARGIN
        card = ((room - sum(widths.values())) // len(_CARDS) - rim) // HAND_SIZE - _BETWEEN
        self._whole_cards = card >= height / CARD_ASPECT
        if self._whole_cards:
            self._card_size = QSize(round(height / CARD_ASPECT), height)
        else:
            narrow = min(max(card, scaled(16)), round(0.55 * height))
            self._card_size = QSize(narrow, round(narrow / 0.55))
        for column in _CARDS:
            cards = HAND_SIZE * (self._card_size.width() + _BETWEEN) + rim
            widths[column] = max(cards, header.sectionSizeHint(column))
        # A long name gives way before the list has to scroll sideways.
        name = min(widths.pop(Column.HAND), scaled(_WIDEST_NAME))
        room -= sum(widths.values())
        dates = {row[Column.HAND].small_print for row in self._rows.page.cells}
        least = max(map(self._small.horizontalAdvance, dates), default=0) + 2 * _MARGIN + _PAD + 1
        widths[Column.HAND] = min(name, max(room, least))
        spare = max(0, room - widths[Column.HAND]) // len(Column)
        for column, width in widths.items():
            header.resizeSection(column, width + spare)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._choose_type()  # It grows with the window.
            self.fit_columns()
        return False

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, box, column = self._rows.cell(index), option.rect, Column(index.column())
        painter.save()
        painter.setClipRect(box)
        painter.fillRect(box, QColor(theme.NIGHT))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw_tile(painter, box, index.row(), QStyle.StateFlag.State_Selected in option.state)
        box = box.adjusted(_MARGIN + _PAD * (column is Column.HAND), 0, -_MARGIN, 0)
        if cell.cards and isinstance(record := self._rows.page.entries[index.row()], Record):
            self._draw_cards(painter, box, cell, record, column is Column.DEALER)
        else:
            self._draw_text(painter, box, cell, self._fonts[column])
        painter.restore()

    def _draw_tile(self, painter: QPainter, box: QRect, row: int, selected: bool) -> None:
        """The cell's part of the one tile that a round lies on."""
        header, page, corner = self._view.horizontalHeader(), self._rows.page, scaled(10)
        own = QRectF(1 - header.offset(), box.top() + 2, header.length() - 2, box.height() - 4)
        above, below = (2 * corner * page.same_round(row, row + step) for step in (-1, 1))
        tile = rounded(own.adjusted(0, -above, 0, below), corner)
        fill(painter, tile, theme.PANEL)
        stroke(painter, tile, tint(theme.BRASS, 0.7 if above or below else 0.25))
        if selected:
            fill(
                painter,
                rounded(own, corner),
                vertical(own.top(), own.bottom(), "#26353c", "#15222c"),
            )
            stroke(painter, rounded(own, corner), theme.GOLD, 1.8)

    def _draw_cards(
        self, painter: QPainter, box: QRect, cell: Cell, record: Record, dealer: bool
    ) -> None:
        ratio, size = self._view.devicePixelRatioF(), self._card_size
        step, top = size.width() + _BETWEEN, box.top() + (box.height() - size.height()) // 2
        width = HAND_SIZE * step - _BETWEEN + _PAD * (2 + dealer)
        cloth = QRectF(box.left(), top - 4, width, size.height() + 8)
        felt = look_named(record.round.rules.felt).felt[:2]
        fill(painter, rounded(cloth, 6), vertical(cloth.top(), cloth.bottom(), *felt))
        for place, card in enumerate(cell.cards):
            # The face-up card stands apart, as the decision was made against it.
            left = box.left() + _PAD + place * step + (_PAD if dealer and place else 0)
            if self._whole_cards:
                pixmap = card_pixmap(card, size.width(), ratio, self._four_colour)
            else:
                pixmap = _small_card(card, size, ratio, self._four_colour)
            painter.drawPixmap(left, top, pixmap)
            if card in cell.new:
                face = QRectF(left, top, size.width(), size.height())
                stroke(painter, rounded(face, 3), theme.HIGHLIGHT, 2.5)

    def _draw_text(self, painter: QPainter, box: QRect, cell: Cell, large: QFont) -> None:
        lines = [(cell.text, cell.colour, large)]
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
