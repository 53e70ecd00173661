"""What each page of the statistics has: headline figures, a verdict, and a chart or its table."""

from collections.abc import Sequence

from PySide6.QtWidgets import (
    QStackedWidget,
    QWidget,
)

from ...model.money import Currency
from ...words.numbers import money_text
from ..style import theme
from ..text.plain import plain_label
from ..widgets.figure_table import FigureTable
from ..widgets.labels import note
from ..widgets.panels import Tile, filled_tile, side_by_side
from ..widgets.tabs import page_column

Cells = Sequence[Sequence[str]]


def money_tile(title: str, name: str, amount: int, currency: Currency) -> Tile:
    figure = money_text(currency, amount, signed=True, always_cents=True)
    return filled_tile(title, name, figure, colour=theme.ink_for(amount))


class StatisticsPage(QWidget):
    def fill(
        self,
        title: str,
        tiles: Sequence[Tile],
        verdict: str,
        chart: QWidget,
        cells: Cells,
        small_print: str,
    ) -> None:
        """`title` is for the tab. The first row of `cells` is the table's headings."""
        self.title, self.chart, self._rows = title, chart, cells[1:]
        self.verdict = plain_label(verdict, wrap=True)
        self.table = FigureTable(title.replace("&", ""), "", cells[0])
        self.spoken = " ".join([*(tile.spoken.strip() for tile in tiles), verdict])
        self._forms = QStackedWidget()
        self._forms.addWidget(chart)
        self._forms.addWidget(self.table)
        column = page_column(self)
        if tiles:
            column.addLayout(side_by_side(*tiles))
        column.addWidget(self.verdict)
        column.addWidget(self._forms, 1)
        column.addWidget(note(small_print))

    def show_table(self, wanted: bool) -> None:
        if wanted and not self.table.rowCount():
            self.table.fill(self._rows)
        self._forms.setCurrentWidget(self.table if wanted else self.chart)
