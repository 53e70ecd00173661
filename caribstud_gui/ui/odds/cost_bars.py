"""Costs one above another, each with its name, its figure and a bar."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from ..style import theme
from ..style.fonts import Face, text_font
from ..text.wording import labelled, read_out
from ..widgets.labels import note, styled_label
from ..widgets.painted import CostBar
from ..widgets.panels import Panel


class CostRow(NamedTuple):
    name: str
    about: str
    cost: float  # A gain is negative.
    figure: str
    detail: str


class CostBars(Panel):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.rows: Sequence[CostRow] = ()
        self._sheet = QWidget()
        self.column.addWidget(self._sheet)

    def show_costs(self, rows: Sequence[CostRow]) -> None:
        self.rows, most = rows, max((abs(row.cost) for row in rows), default=0) or 1
        grid = QGridLayout(sheet := QWidget())
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(4)
        for place, row in enumerate(rows):
            name, figure = (
                styled_label(text, theme.CREAM, 1.1, bold=True) for text in (row.name, row.figure)
            )
            name.setFont(text_font(Face.SERIF, 17))
            grid.addWidget(name, place, 0)
            if row.about:
                grid.addWidget(note(row.about), place, 1)
            grid.addWidget(CostBar(row.cost / most), place, 2)
            for column, label in enumerate((figure, note(row.detail)), start=3):
                label.setWordWrap(False)
                grid.addWidget(label, place, column, Qt.AlignmentFlag.AlignRight)
        grid.setColumnStretch(1, 3 * any(row.about for row in rows))
        grid.setColumnStretch(2, 1)
        self.column.replaceWidget(self._sheet, sheet)
        self._sheet.hide()
        self._sheet.deleteLater()
        self._sheet = sheet
        sheet.show()
        said = (
            f"{read_out(labelled(row.name, row.figure), row.detail)} {row.about}".strip()
            for row in rows
        )
        self.setAccessibleName(" ".join(said))
