"""What lies under every sprite: the room, and the places printed on the cloth for cards."""

from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path
from threading import Thread
from zlib import crc32

from PySide6.QtCore import QObject, QRectF, QSize, QTimer
from PySide6.QtGui import QPainter, QPainterPath, QPixmap, QTransform

from ... import __version__
from ...storage.files import replacing
from ..style.art import CARD_CORNER
from ..style.looks import Look
from ..style.ornament import shell
from ..style.paint import fill, inset, rounded, stroke, tint
from ..style.pixmaps import PIXMAPS, Canvas
from .plan import FAN_ANGLES, Layout
from .room.room import paint_room

_MOST_KEPT = 3
_SETTLED_MS = 3000  # By then the game has started, or the window has stopped being resized.


class Backdrops(QObject):
    """Keeps the last few in `folder` as bare pixels, which need no decoding."""

    def __init__(self, folder: Path | None = None, *, keep: bool = True) -> None:
        super().__init__()
        self._folder, self._keep = folder, keep
        self._unkept: tuple[memoryview, Path] | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.store)

    def pixmap(self, look: Look, layout: Layout, size: QSize, ratio: float) -> QPixmap:
        key = backdrop_key(look, layout), size.toTuple(), ratio, __version__

        def make() -> QPixmap:
            self._unkept = None
            canvas, name = Canvas(size, ratio), f"backdrop-{crc32(repr(key).encode()):08x}.pixels"
            path = self._folder and self._folder / name
            if not (path and _read(canvas.pixels, path)):
                canvas.draw(lambda painter: _paint_backdrop(painter, size, look, layout))
                if path and self._keep:
                    self._unkept = canvas.pixels, path
                    self._timer.start(_SETTLED_MS)
            return canvas.pixmap()

        return PIXMAPS.in_slot("room", key, make)

    def store(self) -> None:
        if self._unkept:
            Thread(target=_write, args=self._unkept, name="backdrop").start()
            self._unkept = None


def _read(pixels: memoryview, path: Path) -> bool:
    """A backdrop that is missing or cut short is only painted again."""
    with suppress(OSError), path.open("rb") as file:
        return file.readinto(pixels) == len(pixels)
    return False


def _write(pixels: memoryview, path: Path) -> None:
    with suppress(OSError):
        path.parent.mkdir(exist_ok=True)
        kept = sorted(path.parent.glob("backdrop-*"), key=lambda each: -each.stat().st_mtime)
        for old in kept[_MOST_KEPT - 1 :]:
            old.unlink()
        with replacing(path) as draft:
            draft.write_bytes(pixels)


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
