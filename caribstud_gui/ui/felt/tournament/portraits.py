"""A player's round picture: a character's face, or the emblem that a person chose."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap

from ....model.round import Owner
from ....tournament.players import PORTRAITS
from ...style.art import draw_art
from ..room.people import Feeling, medallion, portrait_pixmap


def portrait_of(
    player: Owner, diameter: int, ratio: float, feeling: Feeling = Feeling.NEUTRAL
) -> QPixmap:
    if player.style:
        return portrait_pixmap(player.style, feeling, diameter, ratio)
    name = f"emblems/{player.portrait if player.portrait in PORTRAITS else PORTRAITS[0]}"
    box = QRectF(0, 0, diameter, diameter)
    return medallion(name, diameter, ratio, lambda painter: draw_art(painter, name, box))


def draw_portrait(
    painter: QPainter, player: Owner, box: QRectF, feeling: Feeling = Feeling.NEUTRAL
) -> None:
    pixels = round(box.width() * painter.deviceTransform().m11())
    picture = portrait_of(player, pixels, 1, feeling)
    painter.drawPixmap(box, picture, QRectF(picture.rect()))
