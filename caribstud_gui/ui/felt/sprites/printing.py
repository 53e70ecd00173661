"""The game's name and the table's rules, as printed on the cloth."""

from dataclasses import dataclass
from math import degrees

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...style.fonts import Face
from ...style.lettering import arc_text, measure
from ...style.looks import Look
from ...style.ornament import lozenge, shell
from ...style.paint import fill, placed, polar, poly, stroke, tint
from ...text.wording import read_out
from .fitting import CENTRE, fits, fitted, write
from .sprite import TextSprite

_RADIUS = 2400
_BAND = 12.5  # The size of its words, and half its height.


@dataclass(frozen=True)
class Print:
    room: Look
    title: str
    rule: str
    small_print: tuple[str, ...]

    @property
    def text(self) -> str:
        return read_out(self.rule, *self.small_print)


class Printing(TextSprite[Print]):
    recurring = True

    def draw(self, painter: QPainter, area: QRectF, look: Print) -> None:
        ink, x = look.room.printing, area.center().x()
        joined = "  ·  ".join(look.small_print)
        lines = [joined] if fits(joined, area.width(), Face.BOLD) else list(look.small_print)
        spare = area.height() - 16 * len(lines)
        rule_height = 32 if spare >= 40 else 16
        title_height = 26 if spare >= 58 else 0
        y = (spare - rule_height - title_height) / 2
        if title_height:
            title, size, tracking = fitted(look.title.upper(), area.width(), 19, Face.DISPLAY, 0.2)
            arc_text(painter, title, x, y + 16, _RADIUS - 26, size, Face.DISPLAY, ink, tracking)
            y += title_height
        if rule_height > 16 and measure(look.rule.upper(), _BAND, Face.SERIF) + 84 <= area.width():
            _draw_band(painter, look, x, y + 17, area.width())
        else:
            line = QRectF(0, y, area.width(), rule_height)
            write(painter, line, look.rule.upper(), 12, Face.SERIF, ink, CENTRE, 0.12)
        for n, words in enumerate(lines):
            line = QRectF(0, y + rule_height + 16 * n, area.width(), 16)
            write(painter, line, words, 12, Face.BOLD, ink, CENTRE)


def _draw_band(painter: QPainter, look: Print, x: float, y: float, room: float) -> None:
    """The rule in a curved band that ends in shells."""
    words, ink = look.rule.upper(), look.room.printing
    tracking = 0.12 if measure(words, _BAND, Face.SERIF, 0.12) + 96 <= room else 0.02
    half = degrees((measure(words, _BAND, Face.SERIF, tracking) / 2 + 22) / _RADIUS)
    inner, outer = (
        [polar(x, y - _RADIUS, _RADIUS + out, 180 + half * step / 12) for step in range(-12, 13)]
        for out in (-_BAND + 1, _BAND - 1)
    )
    band = poly(inner + outer[::-1])
    fill(painter, band, tint(look.room.felt[2], 0.42))
    stroke(painter, band, tint(ink, 0.85), 1.1)
    arc_text(painter, words, x, y, _RADIUS, _BAND, Face.SERIF, ink, tracking)
    for side in (-1, 1):
        end = polar(x, y - _RADIUS, _RADIUS, 180 - side * half)
        with placed(painter, *end, turn=side * (90 - half)):
            shell(painter, 0, 0, _BAND * 1.6, tint(ink, 0.85), 5, 100)
            lozenge(painter, 0, 11, 2.6, ink)
