"""The whole room, for a landscape window."""

from PySide6.QtCore import QPointF, QRectF

from ...style.art import CARD_ASPECT
from ..room.shape import TableShape
from .parts import PLATE_WIDTH, control_bar, open_seat, seat_rank, walled_head
from .plan import GAP, Layout, Needs, SeatPlan, around, between, card_row, row, stacked

USUAL_WIDTH, USUAL_HEIGHT = 1280, 740
LEAST_WIDTH, LEAST_HEIGHT = 1024, 556
# Pictures shrink to this share of their usual size, while words keep theirs. Then the wall gives.
_LEAST_SIZE = 0.8
_WIDEST = 1560
_LEAST_COACH = 84
_PLATE_HEIGHT, _SEAT_REACH = 92, 150


def wide_layout(width: float, height: float, unit: float, needs: Needs) -> Layout:
    size = max(_LEAST_SIZE, min(1, width / USUAL_WIDTH, height / USUAL_HEIGHT))
    spare, span, middle = height - USUAL_HEIGHT * size, min(width, _WIDEST), width / 2
    left, right = middle - span / 2 + 14 * size, middle + span / 2 - 14 * size
    wall = QRectF(0, 0, width, 180 * size + min(spare, 0.4 * spare, 120))
    spare = max(0, spare)
    top = wall.bottom() + 14 * size
    bar = control_bar(QRectF(left, height - 64 * size - 4, right - left, 62 * size), needs)

    start, end = top + 0.11 * wall.height() + 2, bar.deal.top() - 4
    small, ribbon_height = 70 * size + min(0.05 * spare, 8), 30 * size + 2
    printed, spot, lift = 84 - 40 * (1 - size) + min(0.1 * spare, 24), 54 * size, 14 * size
    left_over = end - start - small * CARD_ASPECT - printed - spot - lift - ribbon_height
    large = min(114 * size, left_over / CARD_ASPECT)
    heights = (small * CARD_ASPECT, printed, spot, lift + large * CARD_ASPECT, ribbon_height)
    tops = stacked(start, end, heights)
    dealer_cards = card_row(middle, tops[0], small)
    player_cards = card_row(middle, tops[3] + lift, large)
    inner_left, inner_right = player_cards[0].left(), player_cards[-1].right()
    spot_width = min(160, (inner_right - inner_left) / len(needs.spots))
    spots = row(middle, tops[2], [spot_width] * len(needs.spots), spot, 0)
    ribbon = between(inner_left, tops[4], inner_right, tops[4] + heights[4])
    rail = 30 * size
    cloth = between(left + rail, top, right - rail, ribbon.top() + 4)
    shape = TableShape(cloth, rail, 3.3)

    column = max(inner_right + 2 * GAP, right - 380)
    head = walled_head(wall, left, right, needs, column if needs.guest else right)
    floor = bar.deal.bottom() if needs.deciding else bar.deal.top() - GAP
    below_signs = max(head.pays.bottom() + GAP, head.right_bottom, top + 20)
    lowest = max(below_signs + 240, bar.deal.top() - 128 - 0.2 * spare)
    lowest = min(lowest, bar.deal.top() - 2)
    zone = between(left, below_signs, inner_left - 2, lowest)
    seats = {number: _seat(number, shape, zone, size) for number in needs.seats}
    coach = between(column, max(below_signs, top + 80), right, floor)
    if seats and floor - lowest - GAP >= _LEAST_COACH:
        coach.setTop(lowest + GAP)
    elif seats and needs.coach:  # The nearest player makes way.
        coach.setTop(lowest - min(_PLATE_HEIGHT, zone.height() / 3))
        seats.pop(3, None)
    if bar.buy:
        coach.setLeft(max(column, bar.bet.right() + GAP))

    caption = QRectF(dealer_cards[0].left() - 146, tops[0], 140, 58)
    clear = max(head.pays.right(), left + PLATE_WIDTH + _SEAT_REACH * size)
    caption.setLeft(max(caption.left(), clear + GAP))
    deck = QPointF(dealer_cards[-1].right() + 52 * size, dealer_cards[0].center().y())
    notices = between(head.pays.right() + 2 * GAP, 10, middle - 0.3 * wall.height(), 38)
    notices.setWidth(min(240, notices.width()))
    return Layout(
        unit=unit,
        shape=shape,
        head=head,
        deck=around(deck, 84 * size, 96 * size),
        dealer_cards=dealer_cards,
        dealer_caption=caption,
        printing=between(inner_left, tops[1], inner_right, tops[1] + printed),
        spots=dict(zip(needs.spots, spots, strict=True)),
        player_cards=player_cards,
        lift=min(28, player_cards[0].top() - spots[0].bottom()),
        ribbon=ribbon,
        seats=seats,
        bar=bar,
        coach=coach,
        guest=between(column, head.right_bottom, right, bar.deal.top() - GAP),
        badge=notices,
        back=QRectF(notices.left(), notices.bottom() + 4, min(210, notices.width()), 38),
    )


def _seat(number: int, shape: TableShape, zone: QRectF, size: float) -> SeatPlan:
    """On the rail, as far as `zone` allows. That is the left side's, and the right mirrors it."""
    side, rank = seat_rank(number)
    height, reach = min(_PLATE_HEIGHT, zone.height() / 3), _SEAT_REACH * size
    y = zone.top() + height / 2 + rank * (zone.height() - height) / 2
    cloth, power = shape.cloth, shape.squareness
    on_rail = (1 - min(1, (y - cloth.top()) / cloth.height()) ** power) ** (1 / power)
    out = min(cloth.width() / 2 * on_rail + shape.rail / 2, cloth.width() / 2 - 14)
    out = max(out, cloth.center().x() - zone.right() + reach + PLATE_WIDTH / 2)
    plate = around(QPointF(cloth.center().x() + side * out, y), PLATE_WIDTH, height)
    return open_seat(plate, side, 46 * size, reach)
