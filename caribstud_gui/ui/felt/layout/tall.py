"""For a portrait window: the same room, with the coach in a band below the table."""

from PySide6.QtCore import QPointF, QRectF

from ...style.art import CARD_ASPECT
from ..room.shape import TableShape
from .parts import PLATE_WIDTH, control_bar, open_seat, seat_rank, walled_head
from .plan import GAP, MARGIN, Layout, Needs, around, between, card_row, row, stacked

LEAST_WIDTH, LEAST_HEIGHT = 850, 1080
_SEAT_REACH = 124


def tall_layout(width: float, height: float, unit: float, needs: Needs) -> Layout:
    spare, middle = height - LEAST_HEIGHT, width / 2
    left, right = MARGIN, width - MARGIN
    wall = QRectF(0, 0, width, min(256, 236 + 0.25 * spare))  # Any taller crowds her words.
    head, top = walled_head(wall, left, right, needs, right), wall.bottom() + 14
    bar = control_bar(QRectF(left, height - 62, right - left, 56), needs)
    band_height = min(260, (200 if needs.guest else 130) + 0.2 * spare)
    band = QRectF(left, bar.deal.top() - GAP - band_height, right - left, band_height)

    small, large = 76, min(150, (104 if needs.guest else 126) + 0.1 * spare)
    heights = (small * CARD_ASPECT, 26, 116, 58, 18 + large * CARD_ASPECT, 34)
    tops = stacked(top + 0.11 * wall.height() + 4, band.top() - 24, heights)
    dealer_cards = card_row(middle, tops[0], small)
    player_cards = card_row(middle, tops[4] + 18, large)
    spots = row(middle, tops[3], [min(170, 700 / len(needs.spots))] * len(needs.spots), 58, 0)
    inner = middle - left - PLATE_WIDTH - _SEAT_REACH - 2 if needs.seats else 290
    ribbon = QRectF(middle - 210, tops[5], 420, heights[5])

    first = max(top + GAP, head.right_bottom)
    pitch = (tops[3] - first) / 3
    seats = {}
    for number in needs.seats:
        side, rank = seat_rank(number)
        centre = QPointF(middle + side * (middle - left - PLATE_WIDTH / 2), first)
        plate = around(centre + QPointF(0, (rank + 0.5) * pitch), PLATE_WIDTH, min(92, pitch))
        seats[number] = open_seat(plate, side, 38, _SEAT_REACH)
    deck = QPointF(dealer_cards[-1].right() + 70, dealer_cards[0].center().y() + 20)
    return Layout(
        unit=unit,
        shape=TableShape(between(-10, top, width + 10, ribbon.center().y() + 4), 24, 5),
        head=head,
        deck=None if seats else around(deck, 88, 100),
        dealer_cards=dealer_cards,
        dealer_caption=QRectF(middle - 190, tops[1], 380, heights[1]),
        printing=QRectF(middle - inner, tops[2], 2 * inner, heights[2]),
        spots=dict(zip(needs.spots, spots, strict=True)),
        player_cards=player_cards,
        lift=min(30, player_cards[0].top() - spots[0].bottom()),
        ribbon=ribbon,
        seats=seats,
        bar=bar,
        coach=band,
        guest=band,
        badge=between(left, ribbon.top() + 3, ribbon.left() - 2, ribbon.bottom() - 3),
        back=between(ribbon.right() + 2, ribbon.top(), right, ribbon.bottom()),
    )
