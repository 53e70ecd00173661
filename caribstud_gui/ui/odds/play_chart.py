"""The strategy chart: a row for each hand, and a column for each card that the dealer can show."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from ...learn.chart_cells import example_cards, look_into
from ...model.cards import RANKS
from ...model.money import dollars
from ...model.names import a_rank, rank_index, rank_name, ranks_text
from ...model.rules import Rules
from ..announce import announce
from ..style import theme
from ..text.numbers import average
from ..widgets.fields import label_for, named
from ..widgets.indexes import ROOT, Index
from ..widgets.labels import note, styled_label
from ..widgets.tabs import page_column

if TYPE_CHECKING:
    from ...odds.chart import ChartRow

_Role = Qt.ItemDataRole
# Paper and ink, by the value of a Play.
_COLOURS = {
    "bet": (theme.MINT, theme.INK),
    "fold": (theme.RAISED, theme.MUTED),
    "suits": (theme.GOLD, theme.INK),
}


class _Plays(QAbstractTableModel):
    def __init__(self, parent: QWidget, rules: Rules, rows: Sequence["ChartRow"]) -> None:
        super().__init__(parent)
        self.rows = rows
        self._words = {"bet": self.tr("Bet"), "fold": rules.fold_word, "suits": self.tr("Suits")}

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(RANKS)

    def describe(self, index: Index) -> str:
        return self.tr("{hand} against {rank}").format(
            hand=ranks_text(example_cards(self.rows[index.row()].hand)),
            rank=a_rank(RANKS[index.column()]),
        )

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        play = self.rows[index.row()].plays[index.column()].value
        if role == _Role.DisplayRole:
            return self._words[play]
        if role == _Role.AccessibleTextRole:
            return f"{self.describe(index)}: {self._words[play]}"
        return play if role == _Role.UserRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        if role != _Role.DisplayRole:
            return None
        if orientation is Qt.Orientation.Horizontal:
            return rank_index(RANKS[section])
        return ranks_text(example_cards(self.rows[section].hand))


class _Cells(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        play = index.data(_Role.UserRole)
        paper, ink = map(QColor, _COLOURS[play])
        box = QRectF(option.rect).adjusted(1, 1, -1, -1)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(paper)
        painter.drawRoundedRect(box, 3, 3)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for colour, inset in ((theme.INK, 2), (theme.CREAM, 0)):
                painter.setPen(QPen(QColor(colour), 2))
                painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), 3, 3)
        font = painter.font()
        font.setBold(play != "fold")
        painter.setFont(font)
        painter.setPen(ink)
        text = index.data()
        if painter.fontMetrics().horizontalAdvance(text) > box.width() - 4:
            text = "–" if play == "fold" else "?"
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        painter.restore()


class PlayChart(QWidget):
    def __init__(self, rules: Rules, rows: Sequence["ChartRow"], name: str) -> None:
        super().__init__()
        self._rules = rules
        self._plays = _Plays(self, rules, rows)
        self._jump = named(QComboBox(), f"{name}Jump")
        self._view = view = named(QTableView(), name)
        view.setAccessibleName(self.tr("The better play, by your hand and the dealer's card"))
        view.setModel(self._plays)
        view.setItemDelegate(_Cells(view))
        view.setShowGrid(False)
        view.setTabKeyNavigation(False)
        view.setCornerButtonEnabled(False)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        view.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        self._detail = styled_label("", theme.CREAM)
        self._detail.setObjectName(f"{name}Detail")
        self._detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._detail.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self._list_groups()
        top = QHBoxLayout()
        top.addWidget(
            note(
                self.tr(
                    "Your hand is down the side and the dealer's card is along the top. Gold "
                    "squares depend on suits. Choose any square for its exact value."
                )
            ),
            1,
        )
        top.addSpacing(16)
        top.addWidget(label_for(self._jump, self.tr("&Go to")))
        top.addWidget(self._jump)
        column = page_column(self)
        column.addLayout(top)
        column.addWidget(view, 1)
        column.addWidget(self._detail)
        view.selectionModel().currentChanged.connect(self._explain)
        view.setCurrentIndex(self._plays.index(0, 0))
        self._jump.activated.connect(self._go_to_group)

    def _list_groups(self) -> None:
        firsts: dict[str, int] = {}
        for number, row in enumerate(self._plays.rows):
            firsts.setdefault(ranks_text(example_cards(row.hand)[:3]) + "…", number)
        for name, number in firsts.items():
            self._jump.addItem(name, number)

    def _go_to_group(self) -> None:
        index = self._plays.index(self._jump.currentData(), self._view.currentIndex().column())
        self._view.setCurrentIndex(index)
        self._view.scrollTo(index, QTableView.ScrollHint.PositionAtTop)

    def _explain(self, index: QModelIndex) -> None:
        ante = self._rules.example_ante
        cell = look_into(
            self._rules, self._plays.rows[index.row()].hand, RANKS[index.column()], ante
        )
        least, most = (average(v) for v in (cell.least, cell.most))
        if least == most:
            worth = self.tr("{cell}: with a {ante} ante, Bet is worth {least}.")
        else:
            worth = self.tr("{cell}: with a {ante} ante, Bet is worth {least} to {most}.")
        sentences = [worth, self.tr("Giving up is worth {loss}.")]
        if index.data(_Role.UserRole) == "suits":
            sentences.append(self.tr("Count your cards in the suit of the dealer's {rank}."))
            if cell.bet_from is not None:
                sentences.append(self.tr("With {bet_from} or more: Bet."))
            if cell.fold_up_to:
                sentences.append(self.tr("With {fold_up_to} or fewer: {fold}."))
            elif cell.fold_up_to == 0:
                sentences.append(self.tr("With none: {fold}."))
            if cell.fold_up_to is None or cell.bet_from != cell.fold_up_to + 1:
                sentences.append(self.tr("Otherwise it depends on which they are."))
        self._detail.setText(
            " ".join(sentences).format(
                cell=self._plays.describe(index),
                ante=dollars(ante),
                least=least,
                most=most,
                fold=self._rules.fold_word,
                loss=dollars(-ante, always_cents=True),
                rank=rank_name(RANKS[index.column()]),
                bet_from=cell.bet_from,
                fold_up_to=cell.fold_up_to,
            )
        )
        if self._view.hasFocus():
            announce(self, self._detail.text())
