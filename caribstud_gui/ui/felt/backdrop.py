"""What lies under every sprite: the room, and the places printed on the cloth for cards."""

from collections.abc import Hashable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, QRectF, QSize, QTimer
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPixmap, QTransform

from ... import __version__
from ..style.art import CARD_CORNER
from ..style.looks import Look
from ..style.ornament import shell
from ..style.paint import fill, inset, rounded, stroke, tint
from ..style.pixmaps import PIXMAPS
from .plan import FAN_ANGLES, Layout
from .room.room import paint_room

_MOST_KEPT = 3
_SETTLED_MS = 3000  # By then the game has started, or the window has stopped being resized.


class Backdrops(QObject):
    """Keeps the last few in `folder` as PPM, which is read several times as fast as PNG."""

    def __init__(self, folder: Path | None = None, *, keep: bool = True) -> None:
        super().__init__()
        self._folder, self._keep = folder, keep
        self._unkept: tuple[QPixmap, Path] | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.store)

    def pixmap(self, look: Look, layout: Layout, size: QSize, ratio: float) -> QPixmap:
        key, wanted = backdrop_key(look, layout), list[Path]()

        def paint(painter: QPainter) -> None:
            name = sha256(repr((key, size.toTuple(), ratio, __version__)).encode()).hexdigest()
            path = self._folder and self._folder / f"backdrop-{name[:16]}.ppm"
            if (stored := QImage(str(path)) if path else QImage()).size() == size * ratio:
                stored.setDevicePixelRatio(ratio)
                painter.drawImage(0, 0, stored)
            else:
                _paint_backdrop(painter, size, look, layout)
                wanted.extend([path] if path and self._keep else [])

        picture = PIXMAPS.get(key, size, ratio, paint, "room")
        if wanted:
            self._unkept = picture, wanted[0]
            self._timer.start(_SETTLED_MS)
        return picture

    def store(self) -> None:
        if self._unkept:
            (picture, path), self._unkept = self._unkept, None
            Thread(target=_write, args=(picture.toImage(), path), name="backdrop").start()


def _write(image: QImage, path: Path) -> None:
    """A backdrop that is missing or cut short is only painted again."""
    with suppress(OSError):
        path.parent.mkdir(exist_ok=True)
        kept = sorted(path.parent.glob("backdrop-*.ppm"), key=lambda each: -each.stat().st_mtime)
        for old in kept[_MOST_KEPT - 1 :]:
            old.unlink()
        image.save(str(path))


def backdrop_key(look: Look, layout: Layout) -> Hashable:
    boxes = (layout.shape.cloth, layout.dealer_cards[0], layout.player_cards[0])
    return look, layout.unit, tuple(box.getRect() for box in boxes)


def _paint_backdrop(painter: QPainter, size: QSize, look: Look, layout: Layout) -> None:
    painter.scale(layout.unit, layout.unit)
    area = QRectF(0, 0, size.width() / layout.unit + 1, size.height() / layout.unit + 1)
    paint_room(painter, look, area, layout.shape, layout.head.wall)
    fanned = QPainterPath()
    for card, angle in zip(layout.player_cards, FAN_ANGLES, strict=True):
        x, y = card.center().toTuple()
        turn = QTransform().translate(x, y).rotate(angle).translate(-x, -y)
        fanned = fanned.united(turn.map(_place_for(card)))
    for outline in (fanned, *map(_place_for, layout.dealer_cards)):
        fill(painter, outline, tint(look.felt[2], 0.16))
        stroke(painter, outline, tint(look.printing, 0.26))
    for card in (*layout.dealer_cards, *layout.player_cards):
        (x, y), width = card.center().toTuple(), card.width()
        shell(painter, x, y + 0.1 * width, 0.2 * width, tint(look.printing, 0.16), 5, 150)


def _place_for(card: QRectF) -> QPainterPath:
    return rounded(inset(card, 0.07 * card.width()), card.width() * CARD_CORNER)
