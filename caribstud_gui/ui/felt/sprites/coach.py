"""The coach's panel: a verdict, bars and one sentence, with the detail a click away."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from ....words.catalogue import tr
from ....words.numbers import percent
from ...style import theme
from ...style.art import CARD_ASPECT, card_art, draw_art
from ...style.fonts import Face
from ...style.lettering import CAPTION_TRACKING, measure
from ...style.ornament import glass
from ...style.paint import fill, inset, oval, placed, rounded, stroke, tint, vertical
from ...text.wording import CoachBar, CoachNote
from .fitting import CENTRE, LEADING, RIGHT, wrapped, write, write_wrapped
from .sprite import TextSprite, edged

_PAD_ACROSS, _PAD_DOWN, _GAP = 12, 7, 4
_LINE = 12 * LEADING
_DOT, _CARD, _CARD_STEP, _LEAST_TRACK = 11, 28, 15, 44
_NARROW, _LEAST_LABEL = 220, 56


class CoachLook(NamedTuple):
    note: CoachNote
    detail: bool = False
    key: str = ""  # That opens and closes the detail.
    four_colour: bool = False


class _Part(NamedTuple):
    height: float
    draw: Callable[[QPainter, QRectF], None]
    rank: int  # The lowest are kept when room is short.


class CoachPanel(TextSprite[CoachLook]):
    clicked = Signal()

    def hang_in(self, room: QRectF, unit: float) -> None:
        """As tall as its words need, at the bottom of `room`."""
        if self.look:
            height = _height(_parts_that_fit(self.look, room))
            room = room.adjusted(0, max(0, room.height() - height - 1), 0, 0)
        self.place(room, unit)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self.clicked.emit()
        else:
            event.ignore()

    def draw(self, painter: QPainter, area: QRectF, look: CoachLook) -> None:
        outline = glass(painter, inset(area, 1), 11, shaded=False)
        if look.detail:  # It may lie over other things.
            edged(painter, outline, vertical(0, area.height(), *theme.GLASS), theme.GOLD, 1.5)
        top = float(_PAD_DOWN)
        for part in _parts_that_fit(look, area):
            part.draw(painter, QRectF(_PAD_ACROSS, top, _inner(area), part.height))
            top += part.height + _GAP


def _inner(area: QRectF) -> float:
    """A whole number, so that words wrap alike in the box that was asked for and the one given."""
    return round(area.width()) // 4 * 4 - 2 * _PAD_ACROSS


def _height(parts: list[_Part]) -> float:
    return sum(part.height + _GAP for part in parts) - _GAP + 2 * _PAD_DOWN


def _parts_that_fit(look: CoachLook, room: QRectF) -> list[_Part]:
    note, width = look.note, _inner(room)
    parts = [_verdict(look, width), *_bars(note, width), _sentence(look, width)]
    if _height(parts) > room.height() + 0.5:  # The small cards are the first to go.
        parts[-1] = _sentence(look._replace(note=note._replace(cards=())), width)
    if look.detail and note.detail:
        draw = partial(write_wrapped, words=note.detail, size=12, ink=theme.PALE)
        height = _LINE * len(wrapped(note.detail, width, 12))
        parts.append(_Part(height, draw, 0 if look.key else 4))  # Asked for, it comes first.
    if look.detail and note.chances:
        parts += [_Part(6, partial(_draw_chances, note), 5), _legend(note, width)]
    kept: list[_Part] = []
    for part in sorted(parts, key=lambda part: part.rank):
        if _height([*kept, part]) <= room.height() + 0.5:
            kept.append(part)
    return [part for part in parts if part in kept]


def _verdict(look: CoachLook, width: float) -> _Part:
    why = tr("Why?") if look.key and width > _NARROW and not look.detail else ""
    room = width - 22 * bool(look.key) - (measure(why, 12, Face.BOLD) + 8) * bool(why)
    lines = len(wrapped(look.note.verdict, room, 14, Face.ITALIC))

    def draw(painter: QPainter, box: QRectF) -> None:
        words = QRectF(box.left(), box.top(), room, box.height())
        name = tr("Coach").upper()
        wanted = measure(name, 12, Face.HEAVY, CAPTION_TRACKING) + 10
        if wanted + measure(look.note.verdict, 17, Face.ITALIC) < room:
            write(painter, words, name, 12, Face.HEAVY, theme.GOLD, tracking=CAPTION_TRACKING)
            words.setLeft(words.left() + wanted)
        write_wrapped(painter, words, look.note.verdict, 17, Face.ITALIC)
        if look.key:
            cap = QRectF(box.right() - 18, box.top() + 2, 18, 18)
            edged(painter, rounded(cap, 5), theme.CHROME, theme.BRASS)
            write(painter, cap, look.key, 12, Face.HEAVY, theme.GOLD, CENTRE)
            before = QRectF(box.left(), cap.top(), width - 23, 18)
            write(painter, before, why, 12, Face.BOLD, theme.GOLD, RIGHT)

    return _Part(max(22, 18 * lines), draw, 0)


def _bars(note: CoachNote, width: float) -> list[_Part]:
    """In one line each or, where that leaves no track, with the track under the words."""
    label = max((measure(bar.label, 12, Face.BOLD) for bar in note.bars), default=0) + 8
    value = max((measure(bar.value, 13, Face.HEAVY) for bar in note.bars), default=0) + 8
    abreast = label + value + _LEAST_TRACK <= width
    stacked = width - value < _LEAST_LABEL  # A long figure takes a line of its own.
    room = width if stacked else width - value + 4

    def draw(bar: CoachBar, painter: QPainter, box: QRectF) -> None:
        words = box if abreast else box.adjusted(0, 0, 0, -5)
        ink = theme.GOLD if bar.best else theme.MUTED
        figure = words.adjusted(0, words.height() - _LINE, 0, 0) if stacked else words
        write(painter, figure, bar.value, 13, Face.HEAVY, theme.CREAM if bar.best else ink, RIGHT)
        name = QRectF(words.left(), words.top(), room, words.height() - _LINE * stacked)
        write_wrapped(painter, name, bar.label, 12, Face.BOLD, ink)
        track = QRectF(box.left(), box.bottom() - 4, width, 4)
        if abreast:
            track = QRectF(box.left() + label, box.center().y() - 5, width - label - value, 10)
        fill(painter, rounded(track, track.height() / 2), tint("#000000", 0.45))
        track.setWidth(max(track.height(), track.width() * bar.share))
        colours = theme.GOLD_PILL if bar.best else ("#f09a86", "#cf5a4c")
        fill(
            painter,
            rounded(track, track.height() / 2),
            vertical(track.top(), track.bottom(), *colours),
        )

    def height(bar: CoachBar) -> float:
        lines = wrapped(bar.label, room, 12, Face.BOLD)
        return _LINE if abreast else _LINE * (len(lines) + stacked) + 5

    return [
        _Part(height(bar), partial(draw, bar), 1 if n < 2 else 3) for n, bar in enumerate(note.bars)
    ]


def _sentence(look: CoachLook, width: float) -> _Part:
    """Beside the cards that it speaks of, where there is room for them."""
    cards = look.note.cards if width > _NARROW else ()
    taken = _CARD + _CARD_STEP * (len(cards) - 1) + 10 if cards else 0
    size = 12.5 if width > _NARROW else 12
    height = size * LEADING * len(wrapped(look.note.sentence, width - taken, size))

    def draw(painter: QPainter, box: QRectF) -> None:
        for n, card in enumerate(cards):
            face = QRectF(box.left() + n * _CARD_STEP, 0, _CARD, _CARD * CARD_ASPECT)
            face.moveTop(box.center().y() - face.height() / 2)
            draw_art(painter, card_art(card, look.four_colour), face)
            stroke(painter, rounded(face, 2), theme.SKY, 1.2)
        write_wrapped(painter, box.adjusted(taken, 0, 0, 0), look.note.sentence, size)

    return _Part(max(height, _CARD * CARD_ASPECT * bool(cards)), draw, 2)


def _draw_chances(note: CoachNote, painter: QPainter, box: QRectF) -> None:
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

    return _Part(boxes[-1].bottom(), draw, 6)
