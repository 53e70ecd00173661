"""The coach's panel. In a tight spot the least telling parts are left to its tooltip."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ....words.catalogue import tr
from ....words.numbers import percent
from ...style import theme
from ...style.fonts import Face
from ...style.lettering import CAPTION_TRACKING, measure
from ...style.ornament import glass
from ...style.paint import fill, inset, oval, placed, rounded, tint
from ...text.wording import CoachNote
from .fitting import LEADING, wrapped, write, write_pair, write_wrapped
from .sprite import TextSprite, edged

_PAD_ACROSS, _PAD_DOWN, _GAP = 12, 7, 4
_LINE = 12 * LEADING
_DOT = 11
_NARROW = 220


class _Part(NamedTuple):
    height: float
    draw: Callable[[QPainter, QRectF], None]
    rank: int  # The lowest are kept when room is short.


class CoachPanel(TextSprite[CoachNote]):
    def hang_in(self, room: QRectF, unit: float) -> None:
        """As tall as its words need, at the bottom of `room`."""
        if self.look:
            height = _height(_parts_that_fit(self.look, room))
            room = room.adjusted(0, max(0, room.height() - height - 1), 0, 0)
        self.place(room, unit)

    def draw(self, painter: QPainter, area: QRectF, look: CoachNote) -> None:
        glass(painter, inset(area, 1), 11, shaded=False)
        top = float(_PAD_DOWN)
        for part in _parts_that_fit(look, area):
            part.draw(painter, QRectF(_PAD_ACROSS, top, _inner(area), part.height))
            top += part.height + _GAP


def _inner(area: QRectF) -> float:
    """A whole number, so that words wrap alike in the box that was asked for and the one given."""
    return round(area.width()) // 4 * 4 - 2 * _PAD_ACROSS


def _height(parts: list[_Part]) -> float:
    return sum(part.height + _GAP for part in parts) - _GAP + 2 * _PAD_DOWN


def _parts_that_fit(note: CoachNote, room: QRectF) -> list[_Part]:
    width = _inner(room)
    parts = [_Part(20, partial(_draw_verdict, note), 0), _values(note, width)]
    if note.chances:
        parts += [_Part(6, partial(_draw_bar, note), 1), _legend(note, width)]
    # The reason holds the outs, which are the point of buying a card.
    rule, reason = (4, 2) if note.discard else (2, 4)
    for words, ink, rank in ((note.rule, theme.PALE, rule), (note.reason, theme.CREAM, reason)):
        if words:
            height = _LINE * len(wrapped(words, width, 12))
            parts.append(_Part(height, partial(write_wrapped, words=words, size=12, ink=ink), rank))
    kept: list[_Part] = []
    for part in sorted(parts, key=lambda part: part.rank):
        if _height([*kept, part]) <= room.height() + 0.5:
            kept.append(part)
    return [part for part in parts if part in kept]


def _draw_verdict(note: CoachNote, painter: QPainter, box: QRectF) -> None:
    if box.width() > _NARROW:
        room, name = box.adjusted(0, 0, -0.6 * box.width(), 0), tr("Coach").upper()
        used = write(painter, room, name, 12, Face.HEAVY, theme.GOLD, tracking=CAPTION_TRACKING)
        box = box.adjusted(used + 10, 0, 0, 0)
    write(painter, box, note.verdict, 16, Face.ITALIC)


def _values(note: CoachNote, width: float) -> _Part:
    """Side by side if they fit, or else a row each, or two for one that is too long."""
    spans = [measure(name, 12) + measure(worth, 12, Face.HEAVY) + 8 for name, worth in note.values]
    boxes, left, top = [], 0.0, 0.0
    abreast = sum(spans) + 12 * (len(spans) - 1) <= width
    slack = min(8, (width - sum(spans) - 12 * (len(spans) - 1)) / (2 * len(spans)))
    for span in spans:
        if abreast:
            boxes.append(QRectF(left, 0, span + slack, 19))
            left += span + 2 * slack + 12
        else:
            boxes.append(QRectF(0, top, width, 18 if span <= width + 2 else 33))
            top = boxes[-1].bottom()

    def draw(painter: QPainter, area: QRectF) -> None:
        for n, ((name, worth), box) in enumerate(zip(note.values, boxes, strict=True)):
            _draw_value(painter, box.translated(area.topLeft()), name, worth, n == note.best_row)

    return _Part(max((box.bottom() for box in boxes), default=0), draw, 1)


def _draw_value(painter: QPainter, box: QRectF, name: str, worth: str, best: bool) -> None:
    if best:
        edged(painter, rounded(box.adjusted(-6, 0, 6, 0), 9), tint(theme.GOLD, 0.14), theme.GOLD)
    inks = (theme.GOLD, theme.PALE) if best else (theme.MUTED, theme.CREAM)
    if box.height() > 30:
        write(painter, box.adjusted(0, 0, 0, -15), name, 12, Face.SANS, inks[0])
        box, name = box.adjusted(0, 15, 0, 0), ""
    write_pair(painter, box, name, worth, 13, inks)


def _draw_bar(note: CoachNote, painter: QPainter, box: QRectF) -> None:
    from ...widgets.odds_picture import draw_chance_bar  # It brings in the coach.

    with placed(painter, clip=rounded(box, 3)):
        draw_chance_bar(painter, box, note.chances)


def _legend(note: CoachNote, width: float) -> _Part:
    """The chances flow like words, and one that is too long for a line wraps."""
    from ...widgets.odds_picture import TONES

    boxes: list[QRectF] = []
    left = top = 0.0
    labels = [f"{chance.label}  {percent(chance.share)}" for chance in note.chances]
    for words in labels:
        span = min(width, measure(words, 12) + _DOT + 1)
        if left + span > width:
            left, top = 0, boxes[-1].bottom()
        boxes.append(QRectF(left, top, span, _LINE * len(wrapped(words, span - _DOT, 12))))
        left += span + 10

    def draw(painter: QPainter, area: QRectF) -> None:
        for chance, words, box in zip(note.chances, labels, boxes, strict=True):
            box = box.translated(area.topLeft())
            fill(painter, oval(box.left() + 3.5, box.top() + _LINE / 2, 3.5), TONES[chance.tone])
            write_wrapped(painter, box.adjusted(_DOT, 0, 0, 0), words, 12, Face.SANS, theme.MUTED)

    return _Part(boxes[-1].bottom(), draw, 3)
