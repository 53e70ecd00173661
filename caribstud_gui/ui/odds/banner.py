"""The lit plaque that heads a page, and the figures on it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from ..style import theme
from ..style.fonts import Face, text_font
from ..style.ornament import stepped
from ..style.paint import brass, fill, inset, linear, placed, polar, poly, radial, stroke, tint
from ..widgets.panels import Panel, Tile, side_by_side

_RAY = 7.5  # Degrees.


class BannerTile(Tile):
    def __init__(self, title: str, name: str, colour: str = theme.PALE) -> None:
        super().__init__(title, name, colour)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.figure.setFont(text_font(Face.DISPLAY, 32))

    def paintEvent(self, event: QPaintEvent) -> None:
        """The banner is its plate."""


class Banner(Panel):
    def __init__(self, *tiles: BannerTile) -> None:
        super().__init__()
        self.column.setContentsMargins(16, 8, 12, 8)
        self.row = side_by_side(*tiles)
        self.column.addLayout(self.row)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = inset(QRectF(self.rect()), 1)
        outline, reach = stepped(rect), rect.width()
        x, y = rect.center().x(), rect.bottom() + 12
        light = radial(x, y, reach / 2, reach / 2, tint(theme.SKY, 0.12), tint(theme.SKY, 0))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill(painter, outline, linear(0, 0, reach, 0, "#0a1b36", "#0f2c54", "#0a1b36"))
            with placed(painter, clip=outline):
                for ray in range(-12, 12, 2):
                    ends = (polar(x, y, reach, _RAY * (ray + edge)) for edge in (0.5, 1.5))
                    fill(painter, poly([(x, y), *ends]), light)
            stroke(painter, outline, brass(rect.top(), rect.bottom()), 1.2)
