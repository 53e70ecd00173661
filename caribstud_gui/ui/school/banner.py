"""The plate at the head of a panel: a medal in a sunburst, one figure, and what it means."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ..style import theme
from ..style.fonts import Face, scaled, text_font
from ..widgets.banner import Banner, BannerTile
from ..widgets.fields import named
from ..widgets.labels import note, styled_label
from ..widgets.panels import stacked
from .marks import paint_medal

_SUN, _MEDAL = 56, 78


class MedalBanner(Banner):
    def __init__(self, *tiles: BannerTile, won: bool) -> None:
        super().__init__(*tiles, sun=_SUN, narrowest=130 if tiles else 260)
        self._won = won
        self.row.setContentsMargins(scaled(2 * _SUN), scaled(10), scaled(18), scaled(10))
        self.row.addStrut(scaled(68))

    def headline(self, name: str, figure: str, meaning: str) -> None:
        label = named(styled_label(figure, theme.GOLD), name)
        label.setFont(text_font(Face.DISPLAY, 27))
        self.row.addWidget(stacked(label, note(meaning), spacing=0), 1)

    def draw(self, painter: QPainter, room: QRectF) -> None:
        super().draw(painter, room)
        medal = QRectF(0, 0, scaled(_MEDAL), scaled(_MEDAL))
        medal.moveCenter(QPointF(scaled(_SUN), room.center().y()))
        paint_medal(painter, medal, 1 if self._won else 0.5)
