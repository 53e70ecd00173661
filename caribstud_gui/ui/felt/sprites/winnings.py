"""What a big win leaves on the cloth: its account, and the stacks that it was paid in."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from ....model.rules import CHIP_VALUES
from ....words.catalogue import tr
from ...style import theme
from ...style.fonts import Face
from ...style.lettering import CAPTION_TRACKING, measure
from ...style.ornament import plaque
from ...style.paint import inset, rule, tint
from ...text.result_wording import WagerLine
from .chips import draw_column
from .fitting import write, write_pair
from .sprite import Decoration

_FRAME, _ROW, _LEAST_ROW = 64, 21, 16
_HIGHEST, _MOST_STACKS = 10, 7
# In chip widths from the middle of the front row, in the order in which they are set down.
_FEET = ((0, -0.62), (-0.53, 0), (0.53, 0), (1.06, -0.62), (-1.06, -0.62), (1.59, 0), (-1.59, 0))

Stacks = tuple[tuple[int, ...], ...]


class AccountLook(NamedTuple):
    lines: tuple[WagerLine, ...]
    total: str

    @property
    def span(self) -> float:
        """The least width of its longest line."""
        return 6 + max(measure(n.wager, 12) + measure(n.amount, 12, Face.HEAVY) for n in self.lines)

    @property
    def sizes(self) -> list[QSizeF]:
        """In units, from the one that suits it to the least that will do."""
        least, rows = max(136, self.span) + 24, len(self.lines)
        narrow = max(130, *(measure(line.wager, 12) for line in self.lines)) + 24
        return [
            QSizeF(max(200, 1.15 * least), _FRAME + _ROW * rows),
            QSizeF(max(190, least), _FRAME + _LEAST_ROW * rows),
            QSizeF(least, _FRAME + _LEAST_ROW * rows),
            QSizeF(narrow, _FRAME + 2 * _LEAST_ROW * rows),  # Each amount under its wager.
        ]


class Account(Decoration[AccountLook]):
    def draw(self, painter: QPainter, area: QRectF, look: AccountLook) -> None:
        plaque(painter, inset(area, 1), cut=10, shaded=False)
        margin = 16 if area.width() >= max(190, look.span + 34) else 11
        row = QRectF(margin, 10, area.width() - 2 * margin, 18)
        write(painter, row, tr("Paid").upper(), 12, Face.HEAVY, theme.GOLD, 0, CAPTION_TRACKING)
        row.moveTop(row.bottom())
        row.setHeight((area.height() - _FRAME) / len(look.lines))
        for line in look.lines:
            inks = theme.MUTED, theme.ink_for(min(line.net, 0))
            if row.height() > _ROW + 1:
                half = row.height() / 2
                write(painter, row.adjusted(0, 0, 0, -half), line.wager, 12, ink=inks[0])
                write_pair(painter, row.adjusted(0, half, 0, 0), "", line.amount, 13, inks)
            else:
                write_pair(painter, row, line.wager, line.amount, 13.5, inks)
            row.moveTop(row.bottom())
        rule(painter, row.left(), row.top() + 3, row.right(), row.top() + 3, tint(theme.BRASS, 0.6))
        row = QRectF(row.left(), row.top() + 5, row.width(), 22)
        write_pair(painter, row, tr("Net"), look.total, 15.5, (theme.CREAM, theme.GOLD))


def stacks_for(amount: int) -> Stacks:
    """As a dealer cuts them: one colour to a stack, and as many chips as the stacks will hold.

    They add up to the amount, unless it runs to millions. Odd cents are a token.
    """
    stacks: list[tuple[int, ...]] = []
    for largest in range(1, len(CHIP_VALUES) + 1):
        if amount // CHIP_VALUES[largest - 1] > _HIGHEST * _MOST_STACKS:
            continue
        stacks, left = [], amount
        for value in reversed(CHIP_VALUES[:largest]):
            count, left = divmod(left, value)
            stacks += [(value,) * min(_HIGHEST, count - n) for n in range(0, count, _HIGHEST)]
        stacks += [(left,)] * bool(left)
        if len(stacks) <= _MOST_STACKS:
            break
    stacks = stacks or [(CHIP_VALUES[-1],) * _HIGHEST] * _MOST_STACKS
    if len(stacks) > _MOST_STACKS:  # The small change shares the last stack.
        change = [chip for stack in stacks[_MOST_STACKS - 1 :] for chip in stack]
        stacks[_MOST_STACKS - 1 :] = [tuple(change[: 2 * _HIGHEST])]
    return tuple(stacks)


class PaidStacks(Decoration[Stacks]):
    """`counted` is how many of its chips have been set down."""

    counted: int | None = None

    def count(self, chips: int | None) -> None:
        if chips != self.counted:
            self.counted = chips
            self.update()

    def rest(self) -> None:
        super().rest()
        self.count(None)

    def feet(self) -> tuple[list[QPointF], float]:
        """Where each stack stands in the sprite, and a chip's width, in pixels."""
        assert self.look
        # The tallest stand at the back, where they hide no other's figure.
        places = sorted(_FEET[: len(self.look)], key=lambda foot: foot[1])
        tallest = sorted(range(len(self.look)), key=[-len(s) for s in self.look].__getitem__)
        left, right = min(x for x, _ in places), max(x for x, _ in places)
        rise = 0.1 * max(map(len, self.look)) + 0.62
        width = min(self.width() / (right - left + 1.4), self.height() / (rise + 1.15))
        width = round(min(width, 58 * self.unit))
        front = QPointF(self.width() - (left + right) * width, self.height() + rise * width) / 2
        front -= QPointF(0, 0.15 * width)
        feet = [front + QPointF(*places[tallest.index(n)]) * width for n in range(len(places))]
        return feet, width

    def paint(self, painter: QPainter) -> None:
        assert self.look
        (feet, width), left, down = self.feet(), self.counted, []
        for stack in self.look:
            down.append(stack[:left])
            left = left and left - len(down[-1])
        for foot, chips in sorted(zip(feet, down, strict=True), key=lambda each: each[0].y()):
            if chips:
                draw_column(painter, foot, width, chips)


PAYOUT_SIZES = (QSizeF(220, 150), QSizeF(190, 124), QSizeF(150, 104), QSizeF(120, 84))
