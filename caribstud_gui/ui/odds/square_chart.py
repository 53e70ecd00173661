"""A chart of plays: a row for each hand, and a column for each card that the dealer can show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from ...model.cards import RANKS
from ...words.catalogue import tr
from ...words.names import rank_index
from ..style import theme
from ..style.fonts import Face, scaled, text_font
from ..widgets.fields import label_for, named
from ..widgets.flow import Row
from ..widgets.indexes import ROOT, Index
from ..widgets.labels import note, styled_label
from ..widgets.scroller import bring_into_view, scroll_by_touch
from ..widgets.tabs import page_column

_Role = Qt.ItemDataRole


class SquareKind(Enum):
    """A square's paper and ink, and its sign where its word does not fit."""

    YES = (theme.MINT, theme.INK, "✓")
    NO = (theme.RAISED, theme.MUTED, "–")
    DEPENDS = (theme.GOLD, theme.INK, "?")


@dataclass(frozen=True)
class Square:
    kind: SquareKind
    word: str


@dataclass(frozen=True)
class SquareRow:
    label: str
    group: str  # Where "Go to" lists it.
    squares: Sequence[Square | None]  # Against Two to Ace; None if there is no such hand.


class _Squares(QAbstractTableModel):
    def __init__(self, parent: QWidget, explain: Callable[[int, int], str]) -> None:
        super().__init__(parent)
        self.rows: Sequence[SquareRow] = ()
        self.explain = explain
        self.current: Callable[[], QModelIndex] = QModelIndex

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(RANKS)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        # A screen reader reads a whole row on entering it, so only the chosen square has words.
        if role == _Role.AccessibleTextRole and index == self.current():
            return self.explain(index.row(), RANKS[index.column()])
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        if role != _Role.DisplayRole:
            return None
        if orientation is Qt.Orientation.Horizontal:
            return rank_index(RANKS[section])
        return self.rows[section].label


class _Painter(QStyledItemDelegate):
    def __init__(self, parent: QWidget, squares: _Squares) -> None:
        super().__init__(parent)
        self._squares = squares
        self._font = text_font(Face.BOLD, 13)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box = QRectF(option.rect).adjusted(1, 1, -1, -1)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if square := self._squares.rows[index.row()].squares[index.column()]:
            paper, ink, sign = square.kind.value
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(paper))
            painter.drawRoundedRect(box, 3, 3)
            painter.setFont(self._font)
            painter.setPen(QColor(ink))
            fits = painter.fontMetrics().horizontalAdvance(square.word) <= box.width() - 4
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, square.word if fits else sign)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for colour, inset in ((theme.INK, 2), (theme.CREAM, 0)):
                painter.setPen(QPen(QColor(colour), 2))
                painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), 3, 3)
        painter.restore()


class SquareChart(QWidget):
    def __init__(self, name: str, title: str, about: str) -> None:
        super().__init__()
        self._squares = _Squares(self, self.explain)
        self._jump = named(QComboBox(), f"{name}Jump")
        self._jump.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._view = view = named(QTableView(), name)
        view.setAccessibleName(title)
        view.setModel(self._squares)
        view.setItemDelegate(_Painter(view, self._squares))
        scroll_by_touch(view)
        view.setShowGrid(False)
        view.setTabKeyNavigation(False)
        view.setCornerButtonEnabled(False)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        line = self.fontMetrics().height()
        view.setMinimumHeight(6 * line)
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        view.horizontalHeader().setMinimumSectionSize(scaled(28))
        view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        view.verticalHeader().setDefaultSectionSize(line + 8)
        self._squares.current = view.currentIndex
        self._detail = named(styled_label("", theme.CREAM), f"{name}Detail")
        self._detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._detail.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 2)
        top = Row()
        top.addWidget(note(about), 1)
        top.addWidget(label_for(self._jump, tr("&Go to")))
        top.addWidget(self._jump)
        column = page_column(self)
        column.addLayout(top)
        column.addWidget(view, 1)
        column.addWidget(self._detail)
        view.selectionModel().currentChanged.connect(self._show_detail)
        self._jump.activated.connect(self._go_to_group)

    def explain(self, row: int, up_rank: int) -> str:
        """The square and its play first, and then its figures."""
        raise NotImplementedError

    def show_rows(self, rows: Sequence[SquareRow]) -> None:
        was = self._view.currentIndex()
        row, column = min(max(was.row(), 0), len(rows) - 1), max(was.column(), 0)
        self._squares.beginResetModel()
        self._squares.rows = rows
        self._squares.endResetModel()
        self._jump.clear()
        for number, each in enumerate(rows):
            if self._jump.findText(each.group) < 0:
                self._jump.addItem(each.group, number)
        self._view.setCurrentIndex(self._squares.index(row, column))

    def _go_to_group(self) -> None:
        index = self._squares.index(self._jump.currentData(), self._view.currentIndex().column())
        self._view.setCurrentIndex(index)
        self._view.scrollTo(index, QTableView.ScrollHint.PositionAtTop)

    def _show_detail(self, index: QModelIndex) -> None:
        self._detail.setText(index.data(_Role.AccessibleTextRole) or "")
        if self._view.hasFocus():  # In a small window the panel scrolls as well as the chart.
            bring_into_view(self._view.viewport(), self._view.visualRect(index))
