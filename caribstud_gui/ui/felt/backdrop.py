"""What lies under every sprite: the room, and the places printed on the cloth for cards."""

from collections.abc import Hashable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from ..style.art import CARD_CORNER
from ..style.looks import Look
from ..style.ornament import shell
from ..style.paint import fill, inset, rounded, stroke, tint
from .layout.plan import Layout
from .room.room import paint_room


def backdrop_key(look: Look, layout: Layout) -> Hashable:
    boxes = (layout.shape.cloth, layout.dealer_cards[0], layout.player_cards[0])
    return look, layout.unit, tuple(box.getRect() for box in boxes)


def paint_backdrop(size: QSize, look: Look, layout: Layout, painter: QPainter) -> None:
    painter.scale(layout.unit, layout.unit)
    area = QRectF(0, 0, size.width() / layout.unit + 1, size.height() / layout.unit + 1)
    paint_room(painter, look, area, layout.shape, layout.head.wall)
    for card in (*layout.dealer_cards, *layout.player_cards):
        width = card.width()
        outline = rounded(inset(card, 0.07 * width), width * CARD_CORNER)
        fill(painter, outline, tint(look.felt[2], 0.16))
        stroke(painter, outline, tint(look.printing, 0.26))
        x, y = card.center().toTuple()
        shell(painter, x, y + 0.1 * width, 0.2 * width, tint(look.printing, 0.16), 5, 150)
