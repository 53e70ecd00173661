"""A page of the history as a table, with its cards drawn."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from ...model.cards import HAND_SIZE, Cards
from ...model.money import dollars
from ...model.names import card_name, hand_name
from ...model.payout import Decision
from ...model.ranking import arranged, strength
from ...storage.history import Record
from .. import theme
from ..plain import plain_tooltip
from ..small_cards import small_card

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_PAD = 6


class Column(IntEnum):
    HAND = 0
    PLAYER = 1
    DEALER = 2
    WAGERS = 3
    DECISION = 4
    RESULT = 5
    BETTER = 6


class Cell(NamedTuple):
    text: str
    small_print: str = ""
    colour: str = theme.CREAM
    cards: Cards = ()

    @property
    def spoken(self) -> str:
        return ", ".join(filter(None, (self.text, self.small_print, *map(card_name, self.cards))))


class HistoryRows(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.records: Sequence[Record] = ()
        self._cells: dict[int, list[Cell]] = {}
        self._titles = (
            self.tr("Table and time"),
            self.tr("Your cards"),
            self.tr("Dealer's cards"),
            self.tr("Wagers"),
            self.tr("Decision"),
            self.tr("Result"),
            self.tr("Better play"),
        )

    def show(self, records: Sequence[Record]) -> None:
        self.beginResetModel()
        self.records, self._cells = records, {}
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.records)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        titled = orientation is Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self._titles[section] if titled else None

    def data(self, index: Index, role: int = 0) -> object:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return self.cell(index).spoken
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tooltip(f"{self.cell(index).text}\n{self.cell(index).small_print}".strip())
        return None

    def cell(self, index: Index) -> Cell:
        if index.row() not in self._cells:
            self._cells[index.row()] = self._describe(self.records[index.row()])
        return self._cells[index.row()][index.column()]

    def summary(self, record: Record) -> str:
        hand = record.hand
        text = self.tr("Hand {number:,}: {player} against {dealer}. The dealer qualified.")
        if not hand.outcome.qualified:
            text = self.tr(
                "Hand {number:,}: {player} against {dealer}. The dealer did not qualify."
            )
        player, dealer = hand_name(strength(hand.player)), hand_name(strength(hand.dealer))
        return text.format(number=record.id, player=player, dealer=dealer)

    def _describe(self, record: Record) -> list[Cell]:
        hand, wagers = record.hand, record.hand.wagers
        moment = QDateTime.fromSecsSinceEpoch(int(record.played_at.timestamp()))
        colour = theme.MINT if record.net > 0 else theme.CORAL if record.net else theme.CREAM
        side = ""
        if wagers.jackpot and wagers.bonus:
            side = self.tr("Side bets {}")
        elif wagers.side_bets:
            side = self.tr("Jackpot {}") if wagers.jackpot else self.tr("Bonus {}")
        bet = hand.staked(record.decision) - wagers.total
        aid = self.tr("Odds seen") if record.odds_seen else ""
        aid = self.tr("Changed") if record.first_choice is not record.decision else aid
        return [
            Cell(hand.rules.name, QLocale().toString(moment, QLocale.FormatType.ShortFormat)),
            Cell(hand_name(strength(hand.player)), cards=arranged(hand.player)),
            Cell(hand_name(strength(hand.dealer)), cards=(hand.up, *self._hole_cards(record))),
            Cell(
                self.tr("Ante {}").format(dollars(wagers.ante)),
                side.format(dollars(wagers.side_bets)),
            ),
            Cell(self.tr("Bet {}").format(dollars(bet)) if bet else hand.rules.fold_word, aid),
            Cell(dollars(record.net, signed=True), colour=colour),
            self._better_play(record),
        ]

    def _hole_cards(self, record: Record) -> Cards:
        return tuple(card for card in arranged(record.hand.dealer) if card != record.hand.up)

    def _better_play(self, record: Record) -> Cell:
        if record.better_play is None:
            return Cell(self.tr("Either"), self.tr("Well played"))
        betting = record.better_play is Decision.BET
        play = self.tr("Bet") if betting else record.hand.rules.fold_word
        if record.mistake <= -0.5:
            cost = dollars(-record.mistake, always_cents=True)
            return Cell(play, self.tr("Mistake cost {}").format(cost), theme.CORAL)
        if record.mistake:
            return Cell(play, self.tr("Mistake cost under 1¢"), theme.CORAL)
        if record.misjudged:
            return Cell(play, self.tr("Put right in time"), theme.GOLD)
        return Cell(play, self.tr("Well played"))


class HistoryCells(QStyledItemDelegate):
    def __init__(self, view: QTableView, rows: HistoryRows, four_colour: bool) -> None:
        super().__init__(view)
        self._view, self._rows, self._four_colour = view, rows, four_colour
        self.row_height = max(48, 2 * view.fontMetrics().height() + 2 * _PAD)
        height = self.row_height - _PAD - 2
        self._card_size = QSize(round(0.66 * height), height)
        self._step = self._card_size.width() + 2
        self.cards_width = HAND_SIZE * self._step + 3 * _PAD

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        cell, measure = self._rows.cell(index), self._view.fontMetrics().horizontalAdvance
        width = max(measure(cell.text), measure(cell.small_print)) + 2 * _PAD + 2
        return QSize(self.cards_width if cell.cards else width, self.row_height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, box = self._rows.cell(index), option.rect
        selected = option.state & QStyle.StateFlag.State_Selected
        ground = theme.PANEL if selected else (theme.NIGHT, theme.CHROME)[index.row() % 2]
        painter.save()
        painter.fillRect(box, QColor(ground))
        if selected:
            edge = QColor(theme.GOLD if self._view.hasFocus() else theme.LINE)
            for top in (box.top(), box.bottom()):
                painter.fillRect(QRect(box.left(), top, box.width(), 1), edge)
        box = box.adjusted(_PAD, _PAD // 2, -_PAD, -_PAD // 2)
        if cell.cards:
            self._draw_cards(painter, box, cell.cards, index.column() == Column.DEALER)
        else:
            self._draw_text(painter, box, cell)
        painter.restore()

    def _draw_cards(self, painter: QPainter, box: QRect, cards: Cards, dealer: bool) -> None:
        ratio = self._view.devicePixelRatioF()
        for place, card in enumerate(cards):
            # The face-up card stands apart, as the decision was made against it.
            left = box.left() + place * self._step + (_PAD if dealer and place else 0)
            pixmap = small_card(card, self._card_size, ratio, self._four_colour)
            painter.drawPixmap(left, box.top() + 1, pixmap)

    def _draw_text(self, painter: QPainter, box: QRect, cell: Cell) -> None:
        metrics = self._view.fontMetrics()
        lines = [(cell.text, cell.colour), (cell.small_print, theme.MUTED)]
        lines = lines if cell.small_print else lines[:1]
        top = box.center().y() - len(lines) * metrics.height() // 2
        for number, (text, colour) in enumerate(lines):
            painter.setPen(QColor(colour))
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box.left(), top + number * metrics.height() + metrics.ascent(), text)
