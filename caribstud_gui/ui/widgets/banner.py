"""The sunburst that heads a page, and the figures on it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from ..style import theme
from ..style.fonts import Face, scaled, text_font
from ..style.ornament import stepped, sunburst
from ..style.paint import inset
from .flow import Row
from .painted import Painted
from .panels import Tile


class BannerTile(Tile):
    def __init__(self, title: str, name: str, colour: str = theme.PALE) -> None:
        super().__init__(title, name, colour)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.figure.setFont(text_font(Face.DISPLAY, 32))

    def paintEvent(self, event: QPaintEvent) -> None:
        """The banner is its plate."""


class Banner(Painted):
    """Add to `row` whatever stands beside the tiles."""

    def __init__(self, *tiles: BannerTile, sun: int | None = None, narrowest: int = 130) -> None:
        """The rays start `sun` from the left, or else rise from the foot."""
        super().__init__()
        self._sun = sun
        self.row = Row(scaled(14), narrowest)
        self.row.setContentsMargins(scaled(18), scaled(7), scaled(18), scaled(7))
        self.setLayout(self.row)
        for tile in tiles:
            self.row.addWidget(tile, 1)

    def draw(self, painter: QPainter, room: QRectF) -> None:
        x, y = room.center().x(), room.bottom() + 12
        if self._sun is not None:
            x, y = scaled(self._sun), room.center().y()
        sunburst(painter, stepped(inset(room, 1), scaled(9)), x, y)
