"""The vector artwork, drawn at the size and pixel ratio in which it will be shown."""

from collections.abc import Iterable
from functools import cache, lru_cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtSvg import QSvgRenderer, QtSvg

from ...model.cards import Card
from ...resources import ASSETS
from .paint import placed
from .pixmaps import PIXMAPS

CARD_ASPECT = 350 / 250
CARD_CORNER = 16 / 250


def card_art(card: Card | None, four_colour: bool) -> str:
    """The artwork's name; None is the back."""
    return "cards/back" if card is None else f"{_deck(four_colour)}/{card}"


def _deck(four_colour: bool) -> str:
    return f"cards/{'four-colour' if four_colour else 'standard'}"


@cache
def art_aspect(name: str) -> float:
    """Its width over its height."""
    page = _renderer(name).viewBoxF()
    return page.width() / page.height()


def draw_art(painter: QPainter, name: str, box: QRectF) -> None:
    _renderer(name).render(painter, box)


def draw_layers(painter: QPainter, name: str, layers: Iterable[str], box: QRectF) -> None:
    """Only these parts of the drawing, where they would be if the whole of it filled `box`."""
    sheet = _renderer(name)
    page = sheet.viewBoxF()
    scale = (box.width() / page.width(), box.height() / page.height())
    with placed(painter, box.left(), box.top(), scale=scale):
        for layer in layers:
            sheet.render(painter, layer, sheet.boundsOnElement(layer))


def layer_box(name: str, layer: str, box: QRectF) -> QRectF:
    """Where one part of the drawing would be, if the whole of it filled `box`."""
    sheet = _renderer(name)
    page = sheet.viewBoxF()
    fitted = QTransform.fromScale(box.width() / page.width(), box.height() / page.height())
    return fitted.mapRect(sheet.boundsOnElement(layer)).translated(box.topLeft())


def draw_index(painter: QPainter, card: Card, four_colour: bool) -> None:
    """The rank and suit alone, where they lie on a card that is 250 units wide."""
    sheet, name = _renderer(f"{_deck(four_colour)}/indices"), f"card{card}"
    sheet.render(painter, name, sheet.boundsOnElement(name))


@lru_cache(maxsize=8)  # The dealer and the back are drawn over and over. A room takes a megabyte.
def _renderer(name: str) -> QSvgRenderer:
    renderer = QSvgRenderer()
    renderer.setOptions(QtSvg.Option.AssumeTrustedSource)  # The checks are a quarter of its time.
    renderer.load((ASSETS / f"{name}.svg").read_bytes())
    return renderer


def art_pixmap(name: str, size: QSize, ratio: float) -> QPixmap:
    """`size` is in widget pixels and `ratio` is the widget's devicePixelRatioF()."""
    box = QRectF(0, 0, size.width(), size.height())
    return PIXMAPS.get(name, size, ratio, lambda painter: draw_art(painter, name, box))


def card_pixmap(card: Card | None, width: int, ratio: float, four_colour: bool = False) -> QPixmap:
    return art_pixmap(card_art(card, four_colour), QSize(width, round(width * CARD_ASPECT)), ratio)
