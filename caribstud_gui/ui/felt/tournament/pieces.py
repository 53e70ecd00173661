"""The button, a player's chips, the arithmetic, and the card that passes the computer on."""

from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ....model.round import Owner
from ....words.catalogue import pgettext, tr
from ....words.players import player_name
from ...style import theme
from ...style.art import draw_art
from ...style.fonts import Face
from ...style.lettering import measure, text
from ...style.ornament import glass, pill, pill_width, plaque
from ...style.paint import fill, inset, placed, poly, rounded, tint, vertical
from ..plan import around, between
from ..room.people import Feeling
from ..sprites.buttons import Button
from ..sprites.chips import draw_heap
from ..sprites.fitting import CENTRE, fits, fitted, write, write_wrapped
from ..sprites.sprite import Decoration, TextSprite, edged
from .portraits import draw_portrait

_COLUMN = 7  # The chips in one, as draw_heap stacks them.


class Marker(Decoration[bool]):
    """The button, which marks who acts first."""

    recurring = True

    def draw(self, painter: QPainter, area: QRectF, look: bool) -> None:
        draw_art(painter, "tournament/button", area)
        word = pgettext("on the button that marks who acts first", "FIRST")
        if fits(word, area.width() * 0.86, Face.HEAVY):
            with placed(painter, area.center().x(), area.height() * 0.38, scale=0.92):
                text(painter, word, 0, 0, 12, Face.HEAVY, "#6d1228", CENTRE)


def in_columns(amount: int, values: tuple[int, ...]) -> list[list[int]]:
    """As a player keeps them: a column of each small chip to ante with, and the rest in large."""
    columns = []
    for value, larger in pairwise(values):
        per_larger = larger // value
        count = amount // value % per_larger
        if count + per_larger <= min(_COLUMN, amount // value):
            count += per_larger
        columns.append([value] * count)
        amount -= value * count
    columns.append([values[-1]] * min(2 * _COLUMN, amount // values[-1]))
    return [column for column in columns if column]


class Pile(Decoration[tuple[int, tuple[int, ...]]]):
    """An amount, and the values of the chips that it is kept in."""

    def draw(self, painter: QPainter, area: QRectF, look: tuple[int, tuple[int, ...]]) -> None:
        width = min(area.width() / 3.2, area.height() / 2.2)
        columns = in_columns(*look)[-3:]
        offsets = ((-0.85, 0.1), (0.85, 0.1), (0, 0.5))[-len(columns) :]
        for column, (x, y) in zip(columns, offsets, strict=False):
            draw_heap(painter, area.center() + QPointF(x, y) * width, width, column)


class PlateLook(NamedTuple):
    player: Owner
    portrait: str  # Owners are equal whatever their portraits.
    figure: str
    feeling: Feeling = Feeling.NEUTRAL
    lit: bool = False  # It is their turn.
    out: bool = False


class Plate(TextSprite[PlateLook]):
    """A portrait over a name and a figure."""

    def draw(self, painter: QPainter, area: QRectF, look: PlateLook) -> None:
        height = min(44, max(34, area.height() * 0.34))
        plate = QRectF(1, area.bottom() - height - 1, area.width() - 2, height)
        diameter = min(area.width() * 0.74, plate.top() + 6)
        face = around(
            QPointF(area.center().x(), plate.top() + 6 - diameter / 2), diameter, diameter
        )
        draw_portrait(painter, look.player, face, look.feeling)
        if look.out:
            fill(painter, rounded(face, diameter / 2), tint(theme.NIGHT, 0.6))
        lacquer = vertical(plate.top(), plate.bottom(), *theme.GLASS)
        rim = (theme.PALE, 2) if look.lit else (tint(theme.BRASS, 0.7), 1)
        edged(painter, rounded(plate, 7), lacquer, *rim)
        line = QRectF(plate.left() + 3, plate.top() + 2, plate.width() - 6, height / 2 - 2)
        write(painter, line, player_name(look.player), 0.4 * height, Face.SERIF, align=CENTRE)
        line.translate(0, line.height())
        write(painter, line, look.figure, 0.39 * height, Face.HEAVY, theme.GOLD, CENTRE)


class Tag(Decoration[tuple[str, int]]):
    """What a player has just done, and any net result."""

    recurring = True

    def draw(self, painter: QPainter, area: QRectF, look: tuple[str, int]) -> None:
        words, net = look
        width = min(area.width() - 2, measure(words, 13, Face.HEAVY) + 18)
        box = around(area.center(), width, area.height() - 2)
        edged(painter, rounded(box, box.height() / 2), theme.NIGHT, tint(theme.BRASS, 0.7))
        write(painter, box.adjusted(5, 0, -5, 0), words, 13, Face.HEAVY, theme.ink_for(net), CENTRE)


class RemarkLook(NamedTuple):
    words: str
    side: int  # Of the screen that the speaker is on: -1 is the left.


class Remark(TextSprite[RemarkLook]):
    def draw(self, painter: QPainter, area: QRectF, look: RemarkLook) -> None:
        words, size, _ = fitted(look.words, area.width() - 34, 15, Face.ITALIC)
        width, edge = measure(words, size, Face.ITALIC) + 22, area.center().x()
        edge += look.side * (area.width() / 2 - 10)
        box = QRectF(edge - width * (look.side > 0), 1, width, area.height() - 8)
        foot = box.bottom()
        tail = [
            (edge - look.side * 16, foot - 1),
            (edge + look.side * 8, foot + 6),
            (edge, foot - 12),
        ]
        paper = vertical(box.top(), foot, "#fffaf0", "#f1e2bd")
        edged(painter, rounded(box, 9).united(poly(tail)), paper, theme.BRONZE, 1.2)
        write(painter, box, words, size, Face.ITALIC, "#2c1a10", CENTRE)


class TallyLook(NamedTuple):
    words: str
    figures: str = ""
    trophy: bool = False


class Tally(TextSprite[TallyLook]):
    def draw(self, painter: QPainter, area: QRectF, look: TallyLook) -> None:
        area = inset(area, 1.5)
        glass(painter, area, 11, shaded=False)
        words = around(area.center(), area.width() - 24, min(54, area.height() - 7))
        if look.trophy:
            height = min(52, words.height())
            cup = QRectF(words.left(), area.center().y() - height / 2, height * 12 / 11, height)
            draw_art(painter, "tournament/trophy", cup)
            words.setLeft(cup.right() + 8)
        if look.figures:
            figures = between(words.left(), words.bottom() - 18, words.right(), words.bottom())
            write(painter, figures, look.figures, 13, Face.BOLD, theme.GOLD, CENTRE)
            words.setBottom(figures.top())
        write_wrapped(painter, words, look.words, 19, Face.SERIF, align=CENTRE)


class HandOverLook(NamedTuple):
    player: Owner
    portrait: str  # Owners are equal whatever their portraits.
    words: str


class HandOver(Button[HandOverLook]):
    """It lies where nothing else can be pressed, so that a second click does nothing."""

    recurring = False

    def focus_radius(self) -> float:
        return 12 * self.unit

    def draw(self, painter: QPainter, area: QRectF, look: HandOverLook) -> None:
        area = inset(area, 2)
        plaque(painter, area, shaded=False)
        diameter = min(104, area.height() - 24)
        face = QRectF(area.left() + 18, area.center().y() - diameter / 2, diameter, diameter)
        draw_portrait(painter, look.player, face)
        room = between(face.right() + 14, area.top() + 10, area.right() - 16, area.bottom() - 14)
        height, key = min(42, room.height() * 0.45), tr("Enter")
        ready, size, _ = fitted(
            tr("I am here"), room.width() - pill_width("", key, 16), 16, Face.HEAVY
        )
        centre = QPointF(room.center().x(), room.bottom() - height / 2)
        button = around(centre, pill_width(ready, key, size), height)
        state = {"hovered": self.hovered, "pressed": self.isDown()}
        pill(painter, button, ready, key, primary=True, size=size, glow=False, **state)
        room.setBottom(button.top() - 4)
        write_wrapped(painter, room, look.words, 25, Face.DISPLAY, align=CENTRE)
