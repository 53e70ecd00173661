"""The dealer, put together from the layers of her drawing, and the computer players' faces."""

from collections.abc import Hashable
from enum import Enum
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from ....model.strategy import Style
from ...style.art import CARD_ASPECT, draw_art, draw_layers, layer_box
from ...style.looks import Look
from ...style.paint import brass, oval, placed, radial, stroke, tint
from ...style.pixmaps import PIXMAPS, Drawing

_ASPECT = 1.4
# Her head and collar, in heights of the whole drawing.
_CAMEO_TOP, _CAMEO_SIDE = 0.04, 0.7
_CARD_WIDTH, _CARD_TURN = 0.14, 18  # Of the card in her hand.


class Gaze(Enum):
    """Left and right are the screen's."""

    LEFT = "left"
    AHEAD = "ahead"
    RIGHT = "right"
    DOWN = "down"


class Mood(Enum):
    CALM = "calm"
    SMILING = "smiling"
    DELIGHTED = "delighted"
    SORRY = "sorry"


class Gesture(Enum):
    REST = "rest"
    DEAL = "deal"
    OFFER = "offer"


class Pose(NamedTuple):
    gaze: Gaze = Gaze.AHEAD
    mood: Mood = Mood.CALM
    gesture: Gesture = Gesture.REST


def dealer_box(wall: QRectF) -> QRectF:
    width = _ASPECT * wall.height()
    return QRectF(wall.center().x() - width / 2, wall.top(), width, wall.height())


def dealer_pixmap(look: Look, pose: Pose, size: QSize, ratio: float, back: str = "") -> QPixmap:
    box = dealer_box(QRectF(0, 0, size.width(), size.height()))
    paint = partial(paint_dealer, look=look, pose=pose, box=box, back=back)
    return PIXMAPS.get(("dealer", look.key, pose, back), size, ratio, paint)


def cameo_box(diameter: int) -> QRectF:
    """Where the whole drawing would lie."""
    height = diameter / _CAMEO_SIDE
    return dealer_box(QRectF(0, -_CAMEO_TOP * height, diameter, height))


def dealer_patch(look: Look, layer: str, box: QRectF, ratio: float) -> tuple[QRect, QPixmap]:
    """Her closed eyes or parted lips, and where they go on a drawing that fills `box`."""
    name = f"dealers/{look.key}"
    patch = layer_box(name, layer, box).toAlignedRect().adjusted(-1, -1, 1, 1)
    paint = partial(draw_layers, name=name, layers=[layer], box=box.translated(-patch.topLeft()))
    return patch, PIXMAPS.get((name, layer, box.getRect()), patch.size(), ratio, paint)


def dealer_cameo(look: Look, pose: Pose, diameter: int, ratio: float) -> QPixmap:
    face = Pose(pose.gaze, pose.mood)
    disc = QRectF(0, 0, diameter, diameter)
    box, reach = cameo_box(diameter), diameter / 2

    def paint_sitter(painter: QPainter) -> None:
        painter.fillRect(disc, radial(reach, reach, reach, reach, "#fff4d0", "#fbdc94", "#d8963c"))
        paint_dealer(painter, look, face, box)

    return medallion(("cameo", look.key, face), diameter, ratio, paint_sitter)


def paint_dealer(painter: QPainter, look: Look, pose: Pose, box: QRectF, back: str = "") -> None:
    """`back` is the artwork for the card that she deals, in place of the one in the drawing."""
    name, gaze = f"dealers/{look.key}", pose.gaze.value
    side = "right" if pose.gaze is Gaze.RIGHT else "left"
    layers = [f"hair-{gaze}", "body", f"head-{gaze}-{pose.mood.value}"]
    if pose.gesture is not Gesture.REST:
        layers.append(f"{pose.gesture.value}-{side}")
    draw_layers(painter, name, layers, box)
    if back and pose.gesture is Gesture.DEAL:
        centre, width = layer_box(name, f"card-{side}", box).center(), _CARD_WIDTH * box.height()
        with placed(painter, *centre.toTuple(), _CARD_TURN if side == "right" else -_CARD_TURN):
            card = QRectF(-0.5 * width, -0.5 * CARD_ASPECT * width, width, CARD_ASPECT * width)
            draw_art(painter, back, card)
        draw_layers(painter, name, [f"thumb-{side}"], box)


class Feeling(Enum):
    NEUTRAL = "neutral"
    PLEASED = "pleased"
    DISAPPOINTED = "disappointed"


def portrait_pixmap(
    style: Style, feeling: Feeling, diameter: int, ratio: float, blinking: bool = False
) -> QPixmap:
    """Only a face at ease blinks."""
    face = "blink" if blinking and feeling is Feeling.NEUTRAL else feeling.value
    name = f"portraits/{style.value}-{face}"
    box = QRectF(0, 0, diameter, diameter)
    return medallion(name, diameter, ratio, lambda painter: draw_art(painter, name, box))


def medallion(key: Hashable, diameter: int, ratio: float, paint_sitter: Drawing) -> QPixmap:
    """A round portrait in a brass rim."""
    rim, middle = max(1.6, diameter / 22), diameter / 2
    radius = (diameter - rim) / 2 - 0.5

    def paint(painter: QPainter) -> None:
        ring = oval(middle, middle, radius)
        # A clip's edge is ragged, but the rim covers it.
        with placed(painter, clip=ring):
            paint_sitter(painter)
        stroke(painter, oval(middle, middle, radius - rim / 2), tint("black", 0.35), rim)
        stroke(painter, ring, brass(0, diameter), rim)

    return PIXMAPS.get(key, QSize(diameter, diameter), ratio, paint)
