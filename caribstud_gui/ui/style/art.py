"""The vector artwork, drawn at the size and pixel ratio in which it will be shown."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer, QtSvg

from ...model.cards import Card
from ...resources import ASSETS

CARD_ASPECT = 350 / 250
CARD_CORNER = 16 / 250

Art = tuple[str, QRectF]  # A piece of artwork's name, and where it goes.


def card_art(card: Card | None, four_colour: bool) -> str:
    """The artwork's name; None is the back."""
    if card is None:
        return "cards/back"
    return f"{_deck(four_colour)}/{card}"


def _deck(four_colour: bool) -> str:
    return f"cards/{'four-colour' if four_colour else 'standard'}"


def draw_art(painter: QPainter, name: str, box: QRectF) -> None:
    _renderer(name).render(painter, box)


def draw_index(painter: QPainter, card: Card, four_colour: bool) -> None:
    """The rank and suit alone, where they lie on a card that is 250 units wide."""
    sheet, name = _renderer(f"{_deck(four_colour)}/indices"), f"card{card}"
    sheet.render(painter, name, sheet.boundsOnElement(name))


@lru_cache(maxsize=8)  # The back and the chips of a stack are drawn over and over.
def _renderer(name: str) -> QSvgRenderer:
    renderer = new_renderer()
    renderer.load(art_source(name))
    return renderer


def new_renderer() -> QSvgRenderer:
    renderer = QSvgRenderer()
    renderer.setOptions(QtSvg.Option.AssumeTrustedSource)  # The checks are a quarter of its time.
    return renderer


def art_source(name: str) -> bytes:
    return (ASSETS / f"{name}.svg").read_bytes()


def blank_pixmap(size: QSize, ratio: float) -> QPixmap:
    pixmap = QPixmap(size * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def art_pixmap(name: str, size: QSize, ratio: float) -> QPixmap:
    """`size` is in widget pixels and `ratio` is the widget's devicePixelRatioF()."""
    key = f"{name} {size.width()} {size.height()} {ratio}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = blank_pixmap(size, ratio)
        with QPainter(pixmap) as painter:
            draw_art(painter, name, QRectF(0, 0, size.width(), size.height()))
        QPixmapCache.insert(key, pixmap)
    return pixmap


def card_pixmap(card: Card | None, width: int, ratio: float, four_colour: bool = False) -> QPixmap:
    return art_pixmap(card_art(card, four_colour), QSize(width, round(width * CARD_ASPECT)), ratio)
