"""Numbers on show: the panels, tiles and tables of the learning windows."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from .. import theme
from ..dialogs.base import note, styled_label

HEADER_STYLE = (
    f"QHeaderView::section, QTableCornerButton::section {{ background: {theme.PANEL};"
    f" color: {theme.GOLD}; border: none; padding: 4px 10px; }}"
)


def recolour(label: QLabel, colour: str) -> None:
    palette = label.palette()
    palette.setColor(QPalette.ColorRole.WindowText, QColor(colour))
    label.setPalette(palette)


def percent(share: float, places: int = 1, *, chance: bool = True) -> str:
    """A chance is never rounded to 0% if it is possible, or to 100% if it is uncertain."""
    least = 10.0 ** -(places + 2)
    if chance and 0 < share < least / 2:
        return f"<{least:.{places}%}"
    if chance and 1 - least / 2 < share < 1:
        return f">{1 - least:.{places}%}"
    return f"{share:.{places}%}".replace("-", "−")


def signed(value: float, form: str) -> str:
    return format(value, f"+{form}" if value else form).replace("-", "−")


def one_in(share: float) -> str:
    """The N of "1 in N"."""
    if not share:
        return "–"
    return f"{1 / share:,.{1 if share > 0.01 else 0}f}"


class Panel(QWidget):
    """A rounded plate, like the panels on the felt. Fill `column`."""

    def __init__(self) -> None:
        super().__init__()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(14, 10, 14, 10)
        self.column.setSpacing(4)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.LINE))
            painter.setBrush(QColor(theme.PANEL))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)


class Tile(Panel):
    """One headline figure, with what it is above it and what it means below."""

    def __init__(self, title: str, name: str, colour: str = theme.CREAM) -> None:
        super().__init__()
        self.column.setSpacing(0)
        self._title = styled_label(title, theme.GOLD, bold=True)
        self._figure = styled_label("", colour, 1.8, bold=True)
        self._figure.setObjectName(name)
        self._figure.setWordWrap(False)
        self._detail = note("")
        for label in (self._title, self._figure, self._detail):
            self.column.addWidget(label)
        self.column.addStretch()
        self.show_figure("–")

    def show_figure(self, figure: str, detail: str = "", title: str = "") -> None:
        if title:
            self._title.setText(title)
        self._figure.setText(figure)
        self._figure.setAccessibleName(f"{self._title.text()}: {figure}")
        self._detail.setText(detail)
        self.spoken = f"{self._title.text()}: {figure}. {detail}"


def side_by_side(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(10)
    for widget in widgets:
        row.addWidget(widget, 1)
    return row


class FigureTable(QTableWidget):
    """A read-only table: `words` columns of text, then figures. Column `wide` stretches."""

    def __init__(
        self, title: str, name: str, headers: Sequence[str], words: int = 1, wide: int = 0
    ) -> None:
        super().__init__(0, len(headers))
        self._words = words
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setHorizontalHeaderLabels(list(headers))
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setStyleSheet(HEADER_STYLE + "QTableView::item { padding: 0 7px; }")
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(wide, QHeaderView.ResizeMode.Stretch)
        for column in range(len(headers)):
            if item := self.horizontalHeaderItem(column):
                item.setTextAlignment(self._alignment(column))

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignLeft if column < self._words else Qt.AlignmentFlag.AlignRight
        return side | Qt.AlignmentFlag.AlignVCenter

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._space_rows()
        super().resizeEvent(event)

    def _space_rows(self) -> None:
        line, share = (
            self.fontMetrics().height(),
            self.viewport().height() // max(1, self.rowCount()),
        )
        self.verticalHeader().setDefaultSectionSize(min(max(share, line + 6), 3 * line))

    def fill(self, rows: Sequence[Sequence[str]], total: Sequence[str] = ()) -> None:
        self.setRowCount(0)
        self.setRowCount(len(rows) + bool(total))
        self._space_rows()
        bold = self.font()
        bold.setBold(True)
        for row, texts in enumerate([*rows, total]):
            for column, text in enumerate(texts):
                item = QTableWidgetItem(text)
                item.setTextAlignment(self._alignment(column))
                if row == len(rows):
                    item.setFont(bold)
                    item.setForeground(QColor(theme.GOLD))
                self.setItem(row, column, item)
