"""The standings, on a sign that is always in view."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ....model.round import Owner
from ....words.numbers import number_text
from ....words.players import player_name
from ...style import theme
from ...style.fonts import Face
from ...style.lettering import headline
from ...style.ornament import plaque, spark, stepped
from ...style.paint import brass, fill, inset, oval, placed, poly, rounded, rule, tint, vertical
from ..plan import around
from ..sprites.fitting import CENTRE, RIGHT, fitted, write
from ..sprites.sprite import TextSprite, edged
from .portraits import draw_portrait

_HEAD, _SMALL_HEAD, _FOOT = 50, 30, 7
_SEATLESS_ROW = 44


class BoardRow(NamedTuple):
    player: Owner
    portrait: str  # Owners are equal whatever their portraits.
    place: int
    chips: str
    climbed: int
    out: bool
    own: bool
    first: bool
    news: str = ""  # What their seat would show, in a window with no room for seats.
    net: int = 0
    offset: float = 0  # In rows, while it slides to its place.


class BoardLook(NamedTuple):
    title: str
    hand: int
    length: int
    rows: tuple[BoardRow, ...]
    seatless: bool


class Board(TextSprite[BoardLook]):
    def draw(self, painter: QPainter, area: QRectF, look: BoardLook) -> None:
        if look.seatless:
            area.setHeight(min(area.height(), _SMALL_HEAD + _FOOT + _SEATLESS_ROW * len(look.rows)))
        area = inset(area, 1.5)
        plaque(painter, area, cut=10, shaded=False)
        head = QRectF(area)
        head.setHeight((_SMALL_HEAD if look.seatless else _HEAD) - 4)
        _draw_head(painter, head, look)
        pitch = (area.bottom() - _FOOT - head.bottom()) / len(look.rows)
        # The player's own row passes over the others.
        for n, row in sorted(enumerate(look.rows), key=lambda each: each[1].own):
            top = head.bottom() + 2 + (n + row.offset) * pitch
            box = QRectF(area.left() + 6, top, area.width() - 12, pitch)
            if n:
                y = head.bottom() + 2 + n * pitch
                rule(painter, box.left() + 4, y, box.right() - 4, y, tint(theme.BRASS, 0.16))
            with placed(painter, opacity=0.75 if row.out else 1):
                if row.own:
                    edged(painter, rounded(inset(box, 0.5), 6), "#39392f", theme.GOLD, 1.2)
                (_draw_seat if look.seatless else _draw_row)(painter, box, row)


def _draw_head(painter: QPainter, box: QRectF, look: BoardLook) -> None:
    ends = box.top(), box.bottom()
    edged(painter, stepped(box, 10), vertical(*ends, "#7a1630", "#3d0a19"), brass(*ends), 2)
    title, size, _ = fitted(look.title, box.width() - 22, 15 if look.seatless else 21, Face.DISPLAY)
    y = box.center().y() - (0 if look.seatless else 6)
    headline(painter, title, box.center().x(), y, size, tracking=0)
    if look.seatless:
        return
    pitch, y = (box.width() - 44) / (look.length - 1), box.bottom() - 10
    for hand in range(1, look.length + 1):
        x = box.left() + 22 + (hand - 1) * pitch
        if hand == look.hand:
            spark(painter, x, y, 7)
        else:
            fill(painter, oval(x, y, 2), tint(theme.GOLD, 1 if hand < look.hand else 0.3))


def _draw_row(painter: QPainter, box: QRectF, row: BoardRow) -> None:
    line = _draw_face(painter, box, row, min(26, box.height() - 3))
    _draw_climb(painter, line.right() - 5, line.center().y(), row.climbed)
    line.setRight(line.right() - 15)
    used = write(painter, line, row.chips, 14, Face.HEAVY, theme.GOLD, RIGHT)
    write(painter, line.adjusted(0, 0, -used - 4, 0), player_name(row.player), 15, Face.SERIF)


def _draw_seat(painter: QPainter, box: QRectF, row: BoardRow) -> None:
    """A row of two lines, which also has the button and what the player has just done."""
    pitch = min(19, box.height() / 2 - 1)
    upper = QRectF(box.left(), box.center().y() - pitch, box.width(), pitch)
    line = _draw_face(painter, upper, row, pitch)
    if row.first:
        edged(painter, oval(line.right() - 5, line.center().y(), 5), theme.CREAM, theme.BRONZE)
        line.setRight(line.right() - 13)
    write(painter, line, player_name(row.player), 15, Face.SERIF)
    under = upper.adjusted(5, pitch, -4, pitch)
    used = write(painter, under, row.chips, 13, Face.HEAVY, theme.GOLD)
    ink = theme.ink_for(row.net) if row.net else theme.MUTED
    write(painter, under.adjusted(used + 4, 0, 0, 0), row.news, 12, Face.BOLD, ink, RIGHT)


def _draw_face(painter: QPainter, box: QRectF, row: BoardRow, diameter: float) -> QRectF:
    """The place and the portrait. Returns the rest of the line."""
    y, ink = box.center().y(), theme.GOLD if row.own else theme.MUTED
    place = QRectF(box.left() + 2, y - 9, 13, 18)
    write(painter, place, number_text(row.place), 15, Face.DISPLAY, ink, CENTRE)
    face = around(QPointF(place.right() + 2 + diameter / 2, y), diameter, diameter)
    draw_portrait(painter, row.player, face)
    return QRectF(face.right() + 5, y - 9, box.right() - face.right() - 9, 18)


def _draw_climb(painter: QPainter, x: float, y: float, climbed: int) -> None:
    if not climbed:
        rule(painter, x - 4, y, x + 4, y, theme.LINE)
        return
    tip = -4.5 if climbed > 0 else 4.5
    fill(painter, poly([(x, y + tip), (x - 5, y - tip), (x + 5, y - tip)]), theme.ink_for(climbed))
