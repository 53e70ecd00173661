"""The parts that the three arrangements share."""

from PySide6.QtCore import QPointF, QRectF

from ....model.seats import PLAYER_SEAT
from ...style.art import CARD_ASPECT
from ..room.people import dealer_box
from .plan import GAP, MARGIN, Bar, Head, Needs, SeatPlan, around, between, row

PAYS_HEIGHT = 208
PLATE_WIDTH = 92
_SIGN_ROW, _SIGN_FRAME, _SIGN_TITLE = 16, 18, 22


def control_bar(area: QRectF, needs: Needs) -> Bar:
    top, height, middle = area.top(), area.height(), area.center().x()
    roomy = area.width() >= 1000
    end = min(270, area.width() * 0.21) if roomy else 164
    inner = area.width() - 2 * (end + GAP)
    chips_and_tools = row(middle, top, [height] * 4 + [0] + [84 if roomy else 80] * 3, height, 4)
    buy = None
    if "fee" in needs.spots:
        share = min(inner, 620) - 2 * GAP
        shares = (0.3, 0.4, 0.3) if roomy else (0.33, 0.39, 0.28)  # A table names its own fold.
        fold, buy, bet = row(middle, top, [each * share for each in shares], height, GAP)
    else:
        fold, bet = row(middle, top, [190, 220], height, 2 * GAP)
    return Bar(
        balance=QRectF(area.left(), top, end, height),
        middle=around(area.center(), 360, height),
        chips=chips_and_tools[:4],
        tools=chips_and_tools[5:],
        deal=QRectF(area.right() - end, top, end, height),
        fold=fold,
        buy=buy,
        bet=bet,
    )


def side_sign_height(needs: Needs) -> float:
    """Under a meter, the jackpot's prizes need no title of their own."""
    titled = not needs.meter or needs.side_columns > 1
    return _SIGN_FRAME + _SIGN_TITLE * titled + _SIGN_ROW * needs.side_rows


def walled_head(wall: QRectF, left: float, right: float, needs: Needs, clear_from: float) -> Head:
    """The dealer between the signs. Her words keep to the left of `clear_from` too."""
    width = 224 if right - left > 1100 or needs.side_columns > 1 else 208
    sign, meter = QRectF(right - width, MARGIN, width, side_sign_height(needs)), None
    if needs.meter:
        meter = QRectF(sign.left(), MARGIN, width, 106 if needs.side_rows <= 5 else 60)
        sign.moveTop(meter.bottom() + 2)
    dealer = dealer_box(wall)
    mouth = QPointF(wall.center().x() + 0.27 * wall.height(), 0.52 * wall.height())
    end = min(sign.left() if needs.side_rows else right, clear_from, mouth.x() + 320) - GAP
    return Head(
        wall=wall,
        dealer=dealer,
        speech=between(mouth.x(), mouth.y() - 32, end, mouth.y() + 32),
        pays=QRectF(left, MARGIN, width, PAYS_HEIGHT),
        meter=meter,
        side_sign=sign if needs.side_rows else None,
    )


def seat_rank(number: int) -> tuple[int, int]:
    """Which side of the screen (-1 is the left), and how many seats from the dealer."""
    return (-1 if number > PLAYER_SEAT else 1), 3 - abs(number - PLAYER_SEAT)


def open_seat(plate: QRectF, side: int, card: float, reach: float) -> SeatPlan:
    """A portrait with its fan of cards and its chips, which end `reach` further in."""
    edge, chip = plate.left() if side > 0 else plate.right(), card * 0.66
    fan = QPointF(edge - side * (reach - chip) / 2, plate.center().y() - 4)
    height = card * CARD_ASPECT
    step = min(card * 0.3, (reach - chip - 1.7 * card) / 4)
    cards = tuple(
        (
            around(fan + QPointF(n * step, n * (0.02 * n - 0.06 * side) * card), card, height),
            6.0 * n - 11 * side,
        )
        for n in range(-2, 3)
    )
    x = edge - side * (reach - chip / 2)
    stakes = tuple(around(QPointF(x, fan.y() + down * chip), chip, chip) for down in (-0.5, 0.7))
    return SeatPlan(plate, cards, stakes)
