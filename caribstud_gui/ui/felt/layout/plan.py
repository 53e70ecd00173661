"""What a layout is. Boxes are in units, which are pixels until the window is large."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from ....model.cards import HAND_SIZE
from ...style.art import CARD_ASPECT
from ..room.shape import TableShape

MARGIN = 8
GAP = 6


@dataclass(frozen=True)
class Needs:
    """All that a layout depends on, but for the size."""

    spots: tuple[str, ...]  # The wagers, from the left.
    seats: tuple[int, ...] = ()
    meter: bool = False
    side_rows: int = 0  # Of the sign that faces the pay table.
    side_columns: int = 0
    coach: bool = False
    deciding: bool = False
    guest: bool = False


@dataclass(frozen=True)
class SeatPlan:
    plate: QRectF
    cards: tuple[tuple[QRectF, float], ...] = ()  # Each with its angle; none in a small window.
    stakes: tuple[QRectF, ...] = ()  # The ante's chip, then the bet's.


@dataclass(frozen=True)
class Bar:
    """Deal is never where Bet, Buy or Fold is, and those three never trade places."""

    balance: QRectF
    middle: QRectF
    chips: Sequence[QRectF]
    tools: Sequence[QRectF]
    deal: QRectF
    fold: QRectF
    buy: QRectF | None
    bet: QRectF


@dataclass(frozen=True)
class Head:
    """The dealer and the signs."""

    wall: QRectF | None  # Without one, the dealer is a cameo and the signs open from a button.
    dealer: QRectF
    speech: QRectF
    pays: QRectF
    meter: QRectF | None
    side_sign: QRectF | None

    @property
    def right_bottom(self) -> float:
        """Where the signs on the right end."""
        hanging = (self.meter, self.side_sign if self.wall else None)
        return max((sign.bottom() + GAP for sign in hanging if sign), default=MARGIN)


@dataclass(frozen=True)
class Layout:
    unit: float  # Pixels to a unit: never under 1, so that no text shrinks below its size.
    shape: TableShape
    head: Head
    deck: QRectF | None
    dealer_cards: Sequence[QRectF]
    dealer_caption: QRectF
    printing: QRectF  # The table's rules, or the result in their place.
    spots: Mapping[str, QRectF]
    player_cards: Sequence[QRectF]
    lift: float  # How far a chosen card may rise.
    ribbon: QRectF
    seats: Mapping[int, SeatPlan]
    bar: Bar
    coach: QRectF  # The most that it may take.
    guest: QRectF
    badge: QRectF
    back: QRectF
    pays_button: QRectF | None = None


def around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def between(left: float, top: float, right: float, bottom: float) -> QRectF:
    return QRectF(left, top, right - left, bottom - top)


def row(
    middle: float, top: float, widths: Sequence[float], height: float, gap: float
) -> list[QRectF]:
    left, boxes = middle - (sum(widths) + gap * (len(widths) - 1)) / 2, []
    for width in widths:
        boxes.append(QRectF(left, top, width, height))
        left += width + gap
    return boxes


def card_row(middle: float, top: float, width: float) -> list[QRectF]:
    return row(middle, top, [width] * HAND_SIZE, width * CARD_ASPECT, 2)


def stacked(top: float, bottom: float, heights: Sequence[float]) -> list[float]:
    """The top of each row, with the spare room shared between them."""
    gap, tops = (bottom - top - sum(heights)) / (len(heights) - 1), []
    for height in heights:
        tops.append(top)
        top += height + gap
    return tops


def spot_circle(spot: QRectF) -> QRectF:
    """A betting circle is at the left of its box, which leaves its words their room."""
    width = min(spot.height() * 1.12, max(spot.width() * 0.24, spot.width() - 84))
    return QRectF(spot.left(), spot.center().y() - width / 2.24, width, width / 1.12)
