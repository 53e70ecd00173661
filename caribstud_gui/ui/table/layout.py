"""Where everything sits, in the units of a 1280 × 750 stage that is scaled to fit the window."""

from dataclasses import dataclass
from functools import cache
from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF

from ...model.cards import HAND_SIZE
from ...model.rules import Rules
from ..style.art import CARD_ASPECT

WIDTH, HEIGHT = 1280, 750
MIDDLE = WIDTH / 2

RAIL = QRectF(MIDDLE - 1050, -340, 2100, 980)  # The cloth ends at this ellipse's lower half.
RACK = QRectF(290, 22, 92, 102)
TITLE_BASELINE = 205
RULE_BASELINES = (228, 248)

PAY_TABLE = QRectF(14, 12, 250, 316)
SIDE_COLUMN = QRectF(1004, 12, 262, 334)
SIDE_COLUMN_ALONE = QRectF(1004, 12, 262, 520)  # With no neighbour's chips beneath it.
DEALER_CAPTION = QRectF(400, 141, 480, 28)
BANNER = QRectF(284, 258, 712, 76)
PLAYER_CAPTION = QRectF(440, 604, 400, 28)
SPOT_Y = 373

MODE_BADGE = QRectF(14, 638, 270, 28)
BACK_BUTTON = QRectF(1066, 628, 200, 42)
BALANCE = QRectF(20, 674, 190, 66)
CHIP_BUTTONS = [QRectF(214 + 68 * n, 673, 68, 68) for n in range(4)]
UNDO = QRectF(500, 676, 104, 64)
CLEAR = QRectF(606, 676, 82, 64)
DOUBLE = QRectF(690, 676, 68, 64)
NEW_BANKROLL = UNDO.united(DOUBLE)
DEAL = QRectF(780, 676, 164, 64)
FOLD = QRectF(960, 676, 148, 64)
BET = QRectF(1118, 676, 148, 64)

PLAYER_CHIPS = QPointF(348, 700)  # Where the player's chips come from and go to.
DECK = QPointF(942, 72)
DECK_CARD_WIDTH = 62


@dataclass(frozen=True)
class CardPlace:
    centre: QPointF
    width: float
    angle: float = 0

    @property
    def box(self) -> QRectF:
        return around(self.centre, self.width, self.width * CARD_ASPECT)


@dataclass(frozen=True)
class SeatPlace:
    cards: list[CardPlace]
    ante: QPointF
    bet: QPointF
    plate: QRectF


def around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def _row(centre: QPointF, width: float, step: float, angle: float = 0) -> list[CardPlace]:
    along = QPointF(cos(radians(angle)), sin(radians(angle))) * step
    return [CardPlace(centre + along * (n - 2), width, angle) for n in range(HAND_SIZE)]


DECK_CARDS = [CardPlace(DECK - QPointF(0.7, 1.1) * n, DECK_CARD_WIDTH) for n in range(6)]
DEALER_CARDS = _row(QPointF(MIDDLE, 73), 87, 100)


@cache
def player_cards(company: bool) -> list[CardPlace]:
    """With neighbours, the hand is fanned to leave them room."""
    return _row(QPointF(MIDDLE, 520), 110, 76 if company else 124)


def spots(rules: Rules) -> dict[str, QPointF]:
    """The centre of each betting spot that this table has, by its wager's name."""
    names = ["ante", "bet", *(name for name in ("jackpot", "bonus") if getattr(rules, name))]
    step = 132
    left = MIDDLE - step * (len(names) - 1) / 2
    return {name: QPointF(left + step * n, SPOT_Y) for n, name in enumerate(names)}


def seat(number: int) -> SeatPlace:
    """Seat 1 is at the right of the screen and seat 7 at the left."""
    x, y, angle = {3: (348, 512, 4), 2: (212, 478, 8), 1: (78, 436, 12)}[min(number, 8 - number)]
    if number < 4:
        x, angle = WIDTH - x, -angle
    lean = sin(radians(angle))
    return SeatPlace(
        _row(QPointF(x, y), 60, 16.5, angle),
        QPointF(x - 22 + 60 * lean, y - 66 - 22 * lean),
        QPointF(x + 22 + 60 * lean, y - 66 + 22 * lean),
        QRectF(x - 63, y + 53, 126, 42),
    )
