"""Short words on the table: the hands' names, the mode's badge and the balance."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ....model.money import UNIT
from ....words.catalogue import tr
from ....words.numbers import number_text
from ...style import theme
from ...style.fonts import SMALLEST, Face
from ...style.lettering import CAPTION_TRACKING, measure
from ...style.ornament import glass
from ...style.paint import brass, fill, inset, oval, poly, rounded, rule, stroke, tint, vertical
from ...text.wording import of_hand
from ..plan import around, between
from .chips import draw_heap
from .fitting import CENTRE, fits, fitted_size, write, write_wrapped
from .sprite import TextSprite, edged

_BANKROLL_CHIPS = [UNIT * value for value in (100, 100, 25, 25, 5)]


class Caption(NamedTuple):
    words: str
    note: str = ""
    lit: bool = False
    number: int = 0  # Which of several hands it is.
    gist: str = ""  # For where the words would crowd out the note.

    def __str__(self) -> str:
        said = f"{self.words} · {self.note}" if self.note else self.words
        return of_hand(self.number, said) if self.number else said


class Ribbon(TextSprite[Caption]):
    """A pointed, brass-edged ribbon as wide as its words, or a plate if its box is tall."""

    def draw(self, painter: QPainter, area: QRectF, look: Caption) -> None:
        area = inset(area, 1)
        if area.height() > 48:
            _draw_plate(painter, area, look)
            return
        point = area.height() * 0.36
        medal = area.height() - point if look.number else 0
        room = area.width() - 2 * point - 12 - medal
        note_width = measure(look.note, 12.5, Face.BOLD) + 22 if look.note else 0
        if look.gist and not fits(look.words, room - note_width, Face.DISPLAY):
            look = look._replace(words=look.gist)
        if not fits(look.words, room - note_width, Face.DISPLAY):
            if look.gist:  # The cards show what a hand is, but not what became of it.
                look = look._replace(words=look.note or look.words)
            note_width = 0
        size = fitted_size(look.words, room - note_width, area.height() * 0.57, Face.DISPLAY)
        width = min(room, measure(look.words, max(SMALLEST, size), Face.DISPLAY) + note_width)
        words = around(area.center(), width, area.height()).translated(medal / 2, 0)
        _draw_ribbon(painter, words.adjusted(-6 - medal, 0, 6, 0), point, look.lit)
        if look.number:
            radius = area.height() / 2
            centre = QPointF(words.left() - 6 - radius, area.center().y())
            disc = oval(centre.x(), centre.y(), radius)
            edged(painter, disc, theme.CHROME, brass(area.top(), area.bottom()), 1.5)
            box, number = around(centre, 2 * radius, 2 * radius), number_text(look.number)
            write(painter, box, number, 1.1 * radius, Face.HEAVY, theme.GOLD, CENTRE)
        ink, note_ink = (theme.INK, theme.INK) if look.lit else (theme.CREAM, theme.GOLD)
        write(painter, words.adjusted(0, 0, -note_width, 0), look.words, size, Face.DISPLAY, ink)
        if note_width:
            x, y = words.right() - note_width + 11, area.center().y()
            rule(painter, x, y - 7, x, y + 7, tint(note_ink, 0.6))
            words.setLeft(x + 10)
            write(painter, words, look.note, 12.5, Face.BOLD, note_ink)


def _draw_ribbon(painter: QPainter, box: QRectF, point: float, lit: bool) -> None:
    left, top, right, bottom, y = box.left(), box.top(), box.right(), box.bottom(), box.center().y()
    upper, lower = [(left, top), (right, top)], [(right, bottom), (left, bottom)]
    outline = poly([(left - point, y), *upper, (right + point, y), *lower])
    fill(painter, outline, vertical(top, bottom, *(("#fdeab0", "#e0ae4a") if lit else theme.GLASS)))
    stroke(painter, outline, brass(top, bottom), 1.5)


def _draw_plate(painter: QPainter, area: QRectF, look: Caption) -> None:
    glass(painter, area, 9, shaded=False)
    inner = area.adjusted(7, 4, -7, -5)
    split = inner.bottom() - (16 if look.note else 0)
    name = between(inner.left(), inner.top(), inner.right(), split)
    write_wrapped(painter, name, look.words, 16, Face.DISPLAY, align=CENTRE)
    inner.setTop(split)
    write(painter, inner, look.note, 12, Face.BOLD, theme.GOLD, CENTRE)


class Badge(TextSprite[str]):
    def draw(self, painter: QPainter, area: QRectF, look: str) -> None:
        if not fits(look, area.width() - 18, Face.HEAVY):
            look = look.partition(" · ")[0]  # The mode, without its explanation.
        area.setWidth(min(area.width(), measure(look, 13, Face.HEAVY) + 26))
        # The dark rim keeps it apart from a daytime sky.
        edged(painter, rounded(inset(area, 1), area.height() / 2), theme.SKY, theme.INK, 1.5)
        write(painter, area.adjusted(9, 0, -9, 0), look, 13, Face.HEAVY, theme.INK, CENTRE)


class Hint(TextSprite[str]):
    def draw(self, painter: QPainter, area: QRectF, look: str) -> None:
        write(painter, area, look, 13, Face.SANS, theme.MUTED, CENTRE)


class Funds(NamedTuple):
    balance: str
    aside_name: str = ""
    aside: str = ""


class Balance(TextSprite[Funds]):
    def show_funds(self, funds: Funds | None) -> None:
        amount = funds.balance if funds else ""
        self.say(funds, amount)
        self.setAccessibleName(tr("Balance {amount}").format(amount=amount))

    def draw(self, painter: QPainter, area: QRectF, look: Funds) -> None:
        area = inset(area, 2)
        glass(painter, area, 11, shaded=False)
        words = area.adjusted(12, 0, -10, 0)
        aside = max(78, measure(look.aside, 14, Face.BOLD) + 2)
        spare = words.width() - max(74, measure(look.balance, 18, Face.HEAVY))
        if look.aside and spare >= aside + 20:
            box = between(words.right() - aside, words.top(), words.right(), words.bottom())
            _draw_figure(painter, box, look.aside_name, look.aside, 16, theme.MUTED)
            x = box.left() - 10
            rule(painter, x, box.top() + 11, x, box.bottom() - 11, tint(theme.BRASS, 0.4))
            words.setRight(x - 8)
            spare -= aside + 18
        if spare >= 44 and area.width() > 220:
            foot = QPointF(words.left() + 16, area.center().y() + 6)
            draw_heap(painter, foot, 32, _BANKROLL_CHIPS)
            words.setLeft(words.left() + 42)
        size = area.height() * 0.41
        _draw_figure(painter, words, tr("Balance"), look.balance, size, theme.GOLD)


def _draw_figure(
    painter: QPainter, box: QRectF, name: str, figure: str, size: float, ink: str
) -> None:
    line = QRectF(box.left(), box.top() + box.height() * 0.28 - 8, box.width(), 16)
    write(painter, line, name.upper(), 12, Face.HEAVY, ink, tracking=CAPTION_TRACKING / 1.5)
    write(painter, line.translated(0, box.height() * 0.39), figure, size, Face.HEAVY, "#ffffff")
