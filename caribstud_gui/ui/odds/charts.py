"""The charts of when to bet and buy: a row for each hand, a column for each dealer's card."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, Generic, TypeVar

from PySide6.QtCore import QModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent, QStandardItemModel
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from ...coach.outs import draw_name, draw_title
from ...model.cards import RANKS
from ...model.plays import Decision
from ...model.rules import Rules
from ...strategy.buying_guide import BuyingRow, BuyingSquare
from ...strategy.chart_cells import SuitRange, example_cards, hand_text, look_into
from ...words.catalogue import tr
from ...words.names import a_rank, decision_word, rank_index, rank_name, ranks_text
from ...words.numbers import money_in, percent
from ..style import theme
from ..style.fonts import Face, scaled, text_font
from ..style.paint import fill, inset, placed, rounded, stroke
from ..widgets.fields import label_for, named
from ..widgets.flow import Row
from ..widgets.indexes import Index
from ..widgets.labels import note, styled_label
from ..widgets.scroller import bring_into_view, scroll_by_touch
from ..widgets.tabs import page_column

if TYPE_CHECKING:
    from ...odds.chart import ChartRow

T = TypeVar("T")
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


class _Squares(QStandardItemModel):
    def __init__(self, parent: QWidget, explain: Callable[[int, int], str]) -> None:
        super().__init__(parent)
        self.rows: Sequence[SquareRow] = ()
        self.explain = explain
        self.current: Callable[[], QModelIndex] = QModelIndex

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        # A screen reader reads a whole row on entering it, so only the chosen square has words.
        if role == _Role.AccessibleTextRole and index == self.current():
            return self.explain(index.row(), RANKS[index.column()])
        return None


class _Painter(QStyledItemDelegate):
    def __init__(self, parent: QWidget, squares: _Squares) -> None:
        super().__init__(parent)
        self._squares = squares

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box = inset(QRectF(option.rect), 1)
        with placed(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if square := self._squares.rows[index.row()].squares[index.column()]:
                paper, ink, sign = square.kind.value
                fill(painter, rounded(box, 3), paper)
                painter.setFont(text_font(Face.BOLD, 13))
                painter.setPen(QColor(ink))
                fits = painter.fontMetrics().horizontalAdvance(square.word) <= box.width() - 4
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, square.word if fits else sign)
            if option.state & QStyle.StateFlag.State_Selected:
                stroke(painter, rounded(inset(box, 2), 3), theme.INK, 2)
                stroke(painter, rounded(box, 3), theme.CREAM, 2)


class _SquareChart(QWidget, Generic[T]):
    def __init__(self, rules: Rules, name: str, title: str, about: str) -> None:
        super().__init__()
        self._rules, self._ante = rules, rules.example_ante
        self._rows: Sequence[T] = ()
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
        view.setMinimumHeight(4 * line)
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        view.horizontalHeader().setMinimumSectionSize(scaled(28))
        view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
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
        self._column = column
        view.selectionModel().currentChanged.connect(self._show_detail)
        self._jump.activated.connect(self._go_to_group)

    def minimumSizeHint(self) -> QSize:
        """With its wrapped lines, since the tabs do not ask for a height at their width."""
        least = self._column.minimumHeightForWidth(self.width())
        return QSize(super().minimumSizeHint().width(), least)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._view.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.updateGeometry()

    def explain(self, row: int, up_rank: int) -> str:
        """The square and its play first, and then its figures."""
        raise NotImplementedError

    def _row(self, row: T) -> SquareRow:
        raise NotImplementedError

    def show_chart(self, lines: Sequence[T], ante: int) -> None:
        self._rows, self._ante, rows = lines, ante, [self._row(line) for line in lines]
        was = self._view.currentIndex()
        row, column = min(max(was.row(), 0), len(rows) - 1), max(was.column(), 0)
        self._squares.clear()
        self._squares.rows = rows
        self._squares.setHorizontalHeaderLabels([rank_index(rank) for rank in RANKS])
        self._squares.setVerticalHeaderLabels([each.label for each in rows])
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


class PlayChart(_SquareChart["ChartRow"]):
    def __init__(self, rules: Rules, name: str) -> None:
        about = tr(
            "Your hand is down the side and the dealer's card is along the top. Gold squares "
            "depend on suits. Choose any square for its exact value."
        )
        if rules.sells_card:
            about += " " + tr("This is for a hand with which you do not buy.")
        title = tr("The better play, by your hand and the dealer's card")
        super().__init__(rules, name, title, about)
        self._plays = {
            "bet": Square(SquareKind.YES, decision_word(rules, Decision.BET)),
            "fold": Square(SquareKind.NO, decision_word(rules, Decision.FOLD)),
            "suits": Square(SquareKind.DEPENDS, tr("Suits")),
        }

    def _row(self, row: "ChartRow") -> SquareRow:
        group = ranks_text(example_cards(row.hand)[:3]) + "…"
        return SquareRow(hand_text(row.hand), group, [self._plays[p.value] for p in row.plays])

    def explain(self, row: int, up_rank: int) -> str:
        hand, play = self._rows[row].hand, self._rows[row].against(up_rank).value
        cell = look_into(self._rules, hand, up_rank, self._ante)
        money = money_in(self._rules.currency)
        least, most = (money(v, signed=True, always_cents=True) for v in (cell.least, cell.most))
        sentences = [tr("{hand} against {a_rank}: {play}.")]
        if play == "suits":
            sentences += self._about_suits(cell)
        if least == most:
            sentences.append(tr("At an ante of {ante}, Bet is worth {least}."))
        else:
            sentences.append(tr("At an ante of {ante}, Bet is worth {least} to {most}."))
        return " ".join([*sentences, tr("Giving up is worth {loss}.")]).format(
            hand=hand_text(hand),
            a_rank=a_rank(up_rank),
            rank=rank_name(up_rank),
            play=self._plays[play].word,
            ante=money(self._ante),
            least=least,
            most=most,
            fold=self._plays["fold"].word,
            loss=money(-self._ante, always_cents=True),
            bet_from=cell.bet_from,
            fold_up_to=cell.fold_up_to,
        )

    def _about_suits(self, cell: SuitRange) -> list[str]:
        sentences = [tr("Count your cards in the suit of the dealer's {rank}.")]
        if cell.bet_from is not None:
            sentences.append(tr("With {bet_from} or more: Bet."))
        if cell.fold_up_to:
            sentences.append(tr("With {fold_up_to} or fewer: {fold}."))
        elif cell.fold_up_to == 0:
            sentences.append(tr("With none: {fold}."))
        if cell.fold_up_to is None or cell.bet_from != cell.fold_up_to + 1:
            sentences.append(tr("Otherwise it depends on which they are."))
        return sentences


class BuyingChart(_SquareChart[BuyingRow]):
    def __init__(self, rules: Rules) -> None:
        about = tr(
            "Your draw, four cards that a fifth would complete, is down the side, and the dealer's "
            "card is along the top. A gold square says on how many such hands perfect play buys. "
            "With any hand not listed, it never does."
        )
        title = tr("When to buy, by your draw and the dealer's card")
        super().__init__(rules, "buyingChart", title, about)

    def _row(self, row: BuyingRow) -> SquareRow:
        label = tr("{draw}, {holding}").format(draw=draw_name(row.draw), holding=row.holding)
        return SquareRow(label, draw_title(row.draw), list(map(self._square, row.squares)))

    def explain(self, row: int, up_rank: int) -> str:
        line, money = self._rows[row], money_in(self._rules.currency)
        square = line.squares[RANKS.index(up_rank)]
        share, gain = (square.share, float(square.gain)) if square else (None, 0.0)
        if share is None:
            verdict = tr("{draw}, {holding}, against {a_rank}: there is no such hand.")
        elif share == 0:
            verdict = tr("{draw}, {holding}, against {a_rank}: do not buy.")
        elif share == 1:
            verdict = tr("{draw}, {holding}, against {a_rank}: buy.")
        else:
            verdict = tr("{draw}, {holding}, against {a_rank}: buying is best on {share} of them.")
        gains = tr("At an ante of {ante}, buying on all gains {gain} on average.")
        loses = tr("At an ante of {ante}, buying on all loses {gain} on average.")
        return " ".join([verdict, gains if gain > 0 else loses] if gain else [verdict]).format(
            draw=draw_title(line.draw),
            holding=line.holding,
            a_rank=a_rank(up_rank),
            share=percent(share or 0, 0),
            ante=money(self._ante),
            gain=money(abs(gain) * self._ante, always_cents=True),
        )

    def _square(self, square: BuyingSquare | None) -> Square | None:
        if square is None:
            return None
        if square.share == 1:
            return Square(SquareKind.YES, tr("Buy"))
        if square.share == 0:
            return Square(SquareKind.NO, tr("No"))
        return Square(SquareKind.DEPENDS, percent(square.share, 0))
