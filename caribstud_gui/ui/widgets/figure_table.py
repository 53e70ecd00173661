"""A table of figures to read."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableWidget, QTableWidgetItem, QWidget

from ..style import theme
from .scroller import bring_into_view, scroll_by_touch

_ROW_PADDING = 6


class FigureTable(QTableWidget):
    """A read-only table: `words` columns of text, then figures. Column `wide` stretches."""

    def __init__(
        self, title: str, name: str, headers: Sequence[str], words: int = 1, wide: int = 0
    ) -> None:
        super().__init__(0, len(headers))
        self._words, self._wide = words, wide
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
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        scroll_by_touch(self)
        self.currentCellChanged.connect(self._follow_row)
        self.setMinimumHeight(7 * self.fontMetrics().height())
        for column in range(len(headers)):
            if item := self.horizontalHeaderItem(column):
                item.setTextAlignment(self._alignment(column))

    def fit_the_room(self, least_height: int) -> None:
        """It then scrolls by itself, and does not make its panel scroll as well."""
        self.setMinimumHeight(least_height)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)

    def sizeHint(self) -> QSize:
        """Tabs go by it, whatever the size policy."""
        fits = self.sizePolicy().verticalPolicy() == QSizePolicy.Policy.Ignored
        return self.minimumSize() if fits else super().sizeHint()

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignLeft if column < self._words else Qt.AlignmentFlag.AlignRight
        return side | Qt.AlignmentFlag.AlignVCenter

    def _follow_row(self, row: int) -> None:
        """In a small window the table is itself scrolled, and the row may be off the page."""
        if self.hasFocus() and row >= 0:
            cell = self.model().index(row, 0)
            self.scrollTo(cell)
            bring_into_view(self.viewport(), self.visualRect(cell))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._space_rows()
        self._space_columns()
        super().resizeEvent(event)

    def _space_columns(self) -> None:
        """No text is ever cut short: a table that is too wide wraps if it may, or scrolls."""
        header, columns = self.horizontalHeader(), range(self.columnCount())
        widths = [max(self.sizeHintForColumn(n), header.sectionSizeHint(n)) for n in columns]
        if self.wordWrap() and (over := sum(widths) - self.viewport().width()) > 0:
            widths[widths.index(max(widths))] -= min(over, max(widths) // 3)
        spare = max(0, self.viewport().width() - sum(widths))
        ease = min(spare // len(widths), 2 * self.fontMetrics().height())
        widths[self._wide] += spare - ease * len(widths)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width + ease)

    def _least_row_height(self) -> int:
        return (1 + self.wordWrap()) * self.fontMetrics().height() + _ROW_PADDING

    def _space_rows(self) -> None:
        least = self._least_row_height()
        most = 5 * self.fontMetrics().height() // 2
        share = self.viewport().height() // max(1, self.rowCount())
        self.verticalHeader().setDefaultSectionSize(min(max(share, least), max(least, most)))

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
        self._space_columns()


class WholeTable(FigureTable):
    """It makes room for every row, so that it never scrolls inside a panel that does."""

    def fill(self, rows: Sequence[Sequence[str]], total: Sequence[str] = ()) -> None:
        super().fill(rows, total)
        self._make_room(self.rowCount() if self.isVisible() else 0)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._make_room(self.rowCount())

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._make_room(0)  # Or every tab would be as tall as the tallest.

    def _make_room(self, rows: int) -> None:
        body = rows * self._least_row_height()
        frame = self.horizontalHeader().sizeHint().height() + 2 * self.frameWidth()
        self.setMinimumHeight(body + frame + self.horizontalScrollBar().sizeHint().height())
        outer: QWidget | None = self
        while outer:  # Qt passes the news up only through widgets that are on show.
            outer.updateGeometry()
            if layout := outer.layout():
                layout.invalidate()
            outer = outer.parentWidget()
