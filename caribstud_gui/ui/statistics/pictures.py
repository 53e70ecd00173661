"""The painted parts of the statistics. Each is sized from the font, and fills its room."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...model.cards import Card, Cards
from ...words.catalogue import tr
from ..style import theme
from ..style.art import CARD_ASPECT, CARD_CORNER, card_pixmap
from ..style.fonts import Face, scaled
from ..style.lettering import elided, headline, measure, text
from ..style.ornament import plaque
from ..style.paint import (
    brass,
    fill,
    halo,
    inset,
    linear,
    oval,
    placed,
    polar,
    poly,
    pool,
    radial,
    rounded,
    rule,
    shadow,
    stroke,
    tint,
    vertical,
)
from ..widgets.painted import Painted

_TUCKED = 0.36  # The share of a card that shows its index.


class Medal(Painted):
    def __init__(self, grade: str) -> None:
        super().__init__()
        self.setFixedSize(scaled(112), scaled(112))
        self._grade = grade

    def draw(self, painter: QPainter, room: QRectF) -> None:
        with placed(painter, room.center().x(), room.center().y(), scale=room.width() / 124):
            pool(painter, 0, 0, 62, 62, "#ffab36", 0.6)
            for turn in range(0, 360, 10):
                long = not turn % 20
                tip = polar(0, 0, 61 if long else 55, turn)
                point = poly([polar(0, 0, 44, turn - 5), tip, polar(0, 0, 44, turn + 5)])
                fill(painter, point, theme.PALE if long else theme.BRASS)
            shadow(painter, oval(0, 0, 48), 5, 2, 0.5)
            fill(painter, oval(0, 0, 48), brass(-48, 48))
            fill(painter, oval(0, 0, 43), radial(0, -10, 54, 54, "#1d5a80", "#081830"))
            stroke(painter, oval(0, 0, 40), tint(theme.GOLD, 0.5))
            word = elided(tr("Grade"), 58, 13, Face.HEAVY)
            text(painter, word, 0, -23, 13, Face.HEAVY, theme.GOLD, 0.5)
            letter, plus = self._grade[0], self._grade[1:]
            headline(painter, letter, -8 if plus else 0, 7, 52, glow=0.2)
            if plus:
                headline(painter, plus, 21, 0, 30)


class RankLozenge(Painted):
    """A leak's rank, in a lozenge."""

    def __init__(self, rank: str) -> None:
        super().__init__()
        self.setFixedSize(scaled(38), scaled(38))
        self._rank, self.lit = rank, False

    def draw(self, painter: QPainter, room: QRectF) -> None:
        half = room.width() / 2
        shape = poly([polar(half, half, half - 1, turn) for turn in (0, 90, 180, 270)])
        fill(painter, shape, vertical(0, 2 * half, *theme.GOLD_PILL) if self.lit else theme.NIGHT)
        stroke(painter, shape, brass(0, 2 * half), 1.4)
        ink = theme.INK if self.lit else theme.GOLD
        text(painter, self._rank, half, half, scaled(18), Face.DISPLAY, ink, 0.5)


class Trend(Painted):
    """Costs, oldest first, above a line that is perfect play."""

    def __init__(self, costs: Sequence[float], ends: tuple[str, str], since: str) -> None:
        super().__init__(250, 100)
        self._costs, self._ends, self._since = costs, ends, since

    def draw(self, painter: QPainter, room: QRectF) -> None:
        size, small, gap, costs = scaled(14), scaled(12), scaled(12), self._costs
        before, after = (measure(end, size, Face.HEAVY) + gap for end in self._ends)
        plot = room.adjusted(before, gap, -after, -2 * small)
        left, right, floor = plot.left(), plot.right(), plot.bottom()
        step, rise = plot.width() / (len(costs) - 1), plot.height() / (max(costs) or 1)
        points = [(left + step * n, floor - rise * cost) for n, cost in enumerate(costs)]
        wash = vertical(plot.top(), floor, tint(theme.SKY, 0.34), tint(theme.SKY, 0.03))
        fill(painter, poly([*points, (right, floor), (left, floor)]), wash)
        for x, y in points:
            rule(painter, x, y, x, floor, tint(theme.SKY, 0.14))
        rule(painter, left, floor, right, floor, tint(theme.GOLD, 0.6))
        first, last = theme.ink_for(costs[-1] - costs[0]), theme.ink_for(costs[0] - costs[-1])
        line = poly(points, False)
        halo(painter, line, theme.SKY, 6, 0.3)
        stroke(painter, line, linear(left, 0, right, 0, first, theme.PALE, last), size / 6)
        for x, y in points:
            fill(painter, oval(x, y, size / 6), theme.CREAM)
        pool(painter, *points[-1], 1.5 * size, 1.5 * size, last, 0.7)
        fill(painter, oval(*points[0], size / 3), first)
        fill(painter, oval(*points[-1], size / 2.5), last)
        text(painter, self._ends[0], 0, points[0][1], size, Face.HEAVY, first)
        text(painter, self._ends[1], right + gap, points[-1][1], size, Face.HEAVY, last)
        y, perfect = floor + 1.1 * small, tr("Perfect play gives up nothing")
        start = left + text(painter, self._since, left, y, small, paint=theme.MUTED)
        end = right - text(painter, tr("Now"), right, y, small, paint=theme.MUTED, align=1)
        if measure(perfect, small) + 2 * gap < end - start:
            text(painter, perfect, (start + end) / 2, y, small, paint=theme.GOLD, align=0.5)


class HandStrip(Painted):
    """Five cards, with those that matter raised, and apart the dealer's, on any seen."""

    def __init__(
        self, cards: Cards, apart: Cards, raised: Collection[Card], four_colour: bool
    ) -> None:
        super().__init__(170, 66)
        self._cards, self._apart, self._raised, self._four_colour = (
            cards,
            apart,
            raised,
            four_colour,
        )

    def draw(self, painter: QPainter, room: QRectF) -> None:
        lift = room.height() / 12
        *seen, up = self._apart
        fixed = 2.3 + _TUCKED * len(seen)  # In card widths: all but the steps between the five.
        width = min((room.height() - lift - 4) / CARD_ASPECT, room.width() / (fixed + 2.1))
        step = min(1.05 * width, (room.width() - fixed * width - 4) / 4)
        left = 2
        top = (room.height() - width * CARD_ASPECT + lift) / 2
        for n, card in enumerate(self._cards):
            y = top - lift * (card in self._raised)
            _card(painter, card, left + n * step, y, width, self._four_colour)
        x = room.width() - width - 2
        for n, card in enumerate(seen):
            _card(
                painter, card, x - _TUCKED * width * (len(seen) - n), top, width, self._four_colour
            )
        face = _card(painter, up, x, top - lift / 2, width, self._four_colour)
        stroke(painter, rounded(face, width * CARD_CORNER), theme.SKY, 2)


class CardPair(Painted):
    def __init__(self, cards: Cards, four_colour: bool) -> None:
        super().__init__()
        self.setFixedSize(scaled(54), scaled(46))
        self._cards, self._four_colour = cards, four_colour

    def draw(self, painter: QPainter, room: QRectF) -> None:
        width = room.width() / 2
        for side, card in zip((-1, 1), self._cards, strict=True):
            with placed(painter, width + 0.3 * side * width, room.height() / 2, 8 * side):
                _card(painter, card, -width / 2, -width * CARD_ASPECT / 2, width, self._four_colour)


class Marquee(Painted):
    """A side bet's sign."""

    def __init__(self, words: str) -> None:
        super().__init__(170, 66)
        self._words = words

    def draw(self, painter: QPainter, room: QRectF) -> None:
        sign = inset(room, 3)
        plaque(painter, sign, "#701526", "#2c0610", 8, shaded=False)
        pitch, rim = scaled(13), scaled(9)
        count = int(sign.width() / pitch) - 1
        for n in range(count):
            x = sign.center().x() + pitch * (n - (count - 1) / 2)
            for y in (sign.top() + rim, sign.bottom() - rim):
                pool(painter, x, y, rim * 0.7, rim * 0.7, theme.GLOW, 0.3 if n % 2 else 0.8)
                fill(painter, oval(x, y, rim / 5), theme.GOLD if n % 2 else theme.CREAM)
        size = scaled(22) * min(
            1, 0.8 * sign.width() / measure(self._words, scaled(22), Face.HEAVY)
        )
        headline(painter, self._words, sign.center().x(), sign.center().y(), size, Face.HEAVY)


def _card(
    painter: QPainter, card: Card, x: float, y: float, width: float, four_colour: bool
) -> QRectF:
    face = QRectF(round(x), round(y), int(width), round(int(width) * CARD_ASPECT))
    shadow(painter, rounded(face, width * CARD_CORNER), 3, 1, 0.4)
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(QPointF(face.topLeft()), card_pixmap(card, int(width), ratio, four_colour))
    return face


def as_column(widget: QWidget, least_width: int) -> QWidget:
    """Its width then goes by its stretch alone, so that the columns of separate rows line up."""
    policy = widget.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    widget.setSizePolicy(policy)
    widget.setMinimumWidth(scaled(least_width))
    return widget
