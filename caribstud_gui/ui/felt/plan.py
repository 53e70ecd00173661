"""What a layout is. Boxes are in units, which are pixels until the window is large."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from .room.table import TableShape

MARGIN, GAP = 8, 6
FAN_ANGLES = (-5, -2.5, 0, 2.5, 5)  # Of the large hand's cards.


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
    hands: int = 1
    hands_button: bool = False


class SeatPlan(NamedTuple):
    plate: QRectF
    cards: tuple[tuple[QRectF, float], ...] = ()  # Each with its angle; none in a small window.
    stakes: tuple[QRectF, ...] = ()  # The ante's chip, then the bet's.


class HandPlan(NamedTuple):
    """For one of the player's hands, while another is the large one."""

    area: QRectF
    cards: tuple[tuple[QRectF, float], ...]
    stakes: Mapping[str, QRectF]
    caption: QRectF


class Bar(NamedTuple):
    """Deal is never where Bet, Buy or Fold is, and those three never trade places."""

    balance: QRectF
    middle: QRectF
    chips: Sequence[QRectF]
    tools: Sequence[QRectF]
    deal: QRectF
    fold: QRectF
    buy: QRectF | None
    bet: QRectF


class Head(NamedTuple):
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


class Layout(NamedTuple):
    unit: float  # Pixels to a unit: never under 1, so that no text shrinks below its size.
    shape: TableShape
    head: Head
    deck: QRectF | None
    dealer_cards: Sequence[QRectF]
    dealer_caption: QRectF
    printing: QRectF  # The table's rules, or the result in their place.
    spots: Mapping[str, QRectF]
    player_cards: Sequence[QRectF]  # They overlap, and are turned by FAN_ANGLES.
    lift: float  # How far a chosen card may rise.
    ribbon: QRectF
    seats: Mapping[int, SeatPlan]
    bar: Bar
    coach: QRectF  # The most that it may take.
    detail: QRectF  # The same, once its detail is asked for.
    guest: QRectF
    badge: QRectF
    back: QRectF
    pays_button: QRectF | None = None
    aside: Sequence[HandPlan] = ()


def around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def between(left: float, top: float, right: float, bottom: float) -> QRectF:
    return QRectF(left, top, right - left, bottom - top)


def spot_circle(spot: QRectF) -> QRectF:
    """A betting circle is at the left of its box, which leaves its words their room."""
    width = min(spot.height() * 1.12, max(spot.width() * 0.24, spot.width() - 84))
    return QRectF(spot.left(), spot.center().y() - width / 2.24, width, width / 1.12)
