"""A large stage flattened into one picture, which stretches in half the time of its pieces."""

from math import sqrt
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter, QPixmap, QTransform

from .backdrop import Backdrop
from .piece import Piece

if TYPE_CHECKING:
    from .stage import Stage

_LARGE_PIXELS = 2_500_000
_MOST_PIXELS = 1_200_000  # A finer one would take longer to make than a frame can spare.


def take_still(stage: "Stage") -> Backdrop | None:
    """None for a smaller stage. It is never finer than the old pictures that it is made of."""
    area, old = stage.width() * stage.height(), stage.cloth.picture
    if area * stage.devicePixelRatioF() ** 2 < _LARGE_PIXELS:
        return None
    shrink = sqrt(min(_MOST_PIXELS, old.width() * old.height()) / area)
    picture = QPixmap(stage.size() * shrink)
    # From the rounded size, so that no edge of the picture is left unpainted.
    to_picture = QTransform.fromScale(
        picture.width() / stage.width(), picture.height() / stage.height()
    )
    with QPainter(picture) as painter:
        painter.setTransform(to_picture)
        stage.cloth.paint(painter, stage.size(), stage.to_window)
        for piece in stage.children():  # From the bottom up.
            if isinstance(piece, Piece) and piece.on_show:
                painter.save()
                painter.translate(piece.pos())
                piece.paint(painter)
                painter.restore()
    still = Backdrop()
    still.adopt(picture, picture.size(), stage.to_window * to_picture)
    return still
