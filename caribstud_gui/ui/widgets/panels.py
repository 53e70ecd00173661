"""Rounded plates, like the panels on the felt."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from ..style import theme
from ..style.fonts import grown
from ..style.ornament import focus_ring
from ..style.paint import fill, inset, rounded, stroke, tint, vertical
from ..text.wording import labelled, read_out
from .flow import Row
from .labels import caption_label, note, serif_label, show_text


class Panel(QWidget):
    """Fill `column`."""

    def __init__(self) -> None:
        super().__init__()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(*map(grown, (14, 10, 14, 10)))
        self.column.setSpacing(grown(4))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            outline = rounded(inset(QRectF(self.rect()), 1.5), grown(11))
            fill(painter, outline, vertical(0, self.height(), *theme.PLATE))
            edge = vertical(0, self.height(), tint(theme.GOLD, 0.5), tint(theme.BRASS, 0.25))
            stroke(painter, outline, edge)
            if self.hasFocus():
                focus_ring(painter, outline)


class Tile(Panel):
    """One headline figure, with what it is above it and what it means below."""

    def __init__(self, title: str, name: str, colour: str = theme.CREAM) -> None:
        super().__init__()
        self.column.setSpacing(0)
        self.column.setContentsMargins(*map(grown, (14, 8, 14, 8)))
        self._title = caption_label(title)
        self.figure = serif_label("", 26, colour)
        self.figure.setObjectName(name)
        self.figure.setWordWrap(False)
        self._detail = note("")
        for label in (self._title, self.figure, self._detail):
            self.column.addWidget(label)
        self.column.addStretch()
        self.show_figure("–")

    def show_figure(self, figure: str, detail: str = "", title: str = "") -> None:
        if title:
            self._title.setText(title)
        self.figure.setText(figure)
        self.figure.setAccessibleName(said := labelled(self._title.text(), figure))
        show_text(self._detail, detail)
        self.spoken = f"{read_out(said)} {detail}"


def filled_tile(
    title: str, name: str, figure: str, detail: str = "", colour: str = theme.CREAM
) -> Tile:
    tile = Tile(title, name, colour)
    tile.show_figure(figure, detail)
    return tile


def stacked(*widgets: QWidget, spacing: int = 2) -> QWidget:
    """One under another, in the middle of the height."""
    holder = QWidget()
    column = QVBoxLayout(holder)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(spacing)
    column.addStretch()
    for widget in widgets:
        column.addWidget(widget)
    column.addStretch()
    return holder


def side_by_side(*widgets: QWidget) -> QHBoxLayout:
    row = Row()
    for widget in widgets:
        row.addWidget(widget, 1)
    return row
