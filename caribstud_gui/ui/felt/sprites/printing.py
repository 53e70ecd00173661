"""The middle of the cloth: the table's printed rules, or the result that lies over them."""

from collections.abc import Hashable
from math import degrees
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...style import theme
from ...style.fonts import Face
from ...style.lettering import arc_text, headline, measure
from ...style.looks import Look
from ...style.ornament import flourish, lozenge, shell, stepped
from ...style.paint import (
    brass,
    fill,
    inset,
    placed,
    polar,
    poly,
    pool,
    rule,
    stroke,
    tint,
    vertical,
)
from ...text.result_wording import Result
from ...text.wording import read_out
from ..plan import around, between
from ..tiers import Tier
from .fitting import CENTRE, LEADING, fits, fitted, wrapped, write, write_pair, write_wrapped
from .sprite import TextSprite, edged

_LEAST_ROW = 13.5
_LOW, _LOW_TITLE = 60, 130  # In a banner this low, the verdict is beside its reason.
_RADIUS = 2400
_BAND = 12.5  # The size of its words, and half its height.


class Print(NamedTuple):
    room: Look
    title: str
    rule: str
    small_print: tuple[str, ...]

    def __str__(self) -> str:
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
    edged(painter, poly(inner + outer[::-1]), tint(look.room.felt[2], 0.42), tint(ink, 0.85), 1.1)
    arc_text(painter, words, x, y, _RADIUS, _BAND, Face.SERIF, ink, tracking)
    for side in (-1, 1):
        end = polar(x, y - _RADIUS, _RADIUS, 180 - side * half)
        with placed(painter, *end, turn=side * (90 - half)):
            shell(painter, 0, 0, _BAND * 1.6, tint(ink, 0.85), 5, 100)
            lozenge(painter, 0, 11, 2.6, ink)


class ResultLook(NamedTuple):
    result: Result
    tier: Tier
    title: str  # What is being celebrated.
    amount: str


class ResultBanner(TextSprite[ResultLook]):
    """Gold is for a net win alone."""

    _itemised = True

    def itemise(self, itemised: bool) -> None:
        """A big win has no need to, while its account lies beside it."""
        if itemised != self._itemised:
            self._itemised = itemised
            self.update()

    def appearance(self) -> Hashable:
        return self.look, self._itemised

    def draw(self, painter: QPainter, area: QRectF, look: ResultLook) -> None:
        if look.tier >= Tier.BIG:
            _draw_in_lights(painter, area, look, self._itemised)
            return
        area, golden = _snug(inset(area, 1.5), look.result), look.tier is Tier.GOOD
        outline, ends = stepped(area, 10), (area.top(), area.bottom())
        colours = ("#fdeab0", "#e4b453") if golden else theme.LACQUER
        fill(painter, outline, vertical(*ends, *colours))
        stroke(painter, outline, brass(*ends) if look.tier else tint(theme.BRASS, 0.6), 1.6)
        words = area.adjusted(14, 2, -14, -2)
        ink = theme.INK if golden else theme.CREAM
        title_ink = theme.GOLD if look.tier is Tier.WIN else ink
        words = _draw_lines(painter, words, look.result, golden)
        if words.height() < _LOW:
            title = QRectF(words.left(), words.top(), _LOW_TITLE - 8, words.height())
            write_wrapped(painter, title, look.result.headline, 18, Face.DISPLAY, title_ink)
            words.setLeft(title.right() + 8)
        else:
            lines = len(wrapped(look.result.reason, words.width(), 12.5))
            spare = max(0, words.height() - 28 - lines * 12.5 * LEADING)
            title = QRectF(words.left(), words.top() + spare / 2, words.width(), 26)
            write(painter, title, look.result.headline, 23, Face.DISPLAY, title_ink)
            words = between(words.left(), title.bottom(), words.right(), words.bottom() - spare / 2)
        write_wrapped(painter, words, look.result.reason, 12.5, Face.SANS, ink)


def _lines_width(result: Result) -> float:
    spans = (measure(row.wager, 12) + measure(row.amount, 12, Face.HEAVY) for row in result.lines)
    return max(132, 14 + max(spans))


def _snug(area: QRectF, result: Result) -> QRectF:
    """No wider than a short reason needs."""
    words = max(measure(result.headline, 23, Face.DISPLAY), measure(result.reason, 12.5))
    wanted = words + _lines_width(result) + 64 + _LOW_TITLE * (area.height() < _LOW)
    return around(area.center(), min(area.width(), wanted), area.height())


def _draw_lines(painter: QPainter, area: QRectF, result: Result, golden: bool) -> QRectF:
    """At the right, if they leave the reason its room. Returns what is left."""
    lines = result.lines
    width = _lines_width(result)
    rest = area.adjusted(0, 0, -width - 20, 0)
    low = area.height() < _LOW
    reason = wrapped(result.reason, max(1, rest.width() - _LOW_TITLE * low), 12)
    needed = len(reason) * 12 * LEADING + 26 * (not low)
    if max(needed, len(lines) * _LEAST_ROW) > area.height() + 1:
        return area
    x, pitch = rest.right() + 9, min(20, area.height() / len(lines))
    ink = theme.INK if golden else theme.MUTED
    rule(painter, x, area.top() + 7, x, area.bottom() - 7, tint(ink, 0.35))
    top = area.center().y() - pitch * len(lines) / 2
    for n, line in enumerate(lines):
        row = QRectF(area.right() - width, top + n * pitch, width, pitch)
        figure = theme.INK if golden else theme.ink_for(min(line.net, 0))
        write_pair(painter, row, line.wager, line.amount, 13, (ink, figure))
    return rest


def _draw_in_lights(painter: QPainter, area: QRectF, look: ResultLook, itemised: bool) -> None:
    x, y = area.center().toTuple()
    pool(painter, x, y, area.width() / 2, area.height() / 2, theme.NIGHT, 0.8, False)
    if not (itemised or look.result.cut) and area.height() >= 70:
        for words, face, at in (
            (look.title.upper(), Face.DISPLAY, 0.5),
            (look.amount, Face.HEAVY, 1.5),
        ):
            words, size, tracking = fitted(words, area.width() - 16, 0.95 * y, face, 0.04)
            headline(painter, words, x, at * y, size, face, tracking=tracking)
        if (half := measure(words, size, face, tracking) / 2 + 18) + 40 < x:
            flourish(painter, x, 1.5 * y, half, 0.85 * x, theme.GOLD)
        return
    items = "  ·  ".join(line.text for line in look.result.lines)
    notes = [look.result.cut, items * itemised, look.result.reason]
    notes = [note for note in notes if note and fits(note, area.width(), Face.BOLD)]
    notes = notes[: 1 if area.height() < 70 else 2]
    room = area.height() - 17 * len(notes)
    words, size = f"{look.title.upper()}  {look.amount}", min(44, room * 0.8)
    words, size, tracking = fitted(words, area.width() - 16, size, Face.DISPLAY, 0.04)
    headline(painter, words, x, room / 2, size, tracking=tracking)
    half = measure(words, size, Face.DISPLAY, tracking) / 2 + 14
    if half + 24 < x:
        flourish(painter, x, room / 2, half, x, theme.GOLD)
    for n, note in enumerate(notes):
        line = QRectF(0, room + 17 * n - 2, area.width(), 17)
        write(painter, line, note, 13.5, Face.BOLD, theme.PALE, CENTRE)
