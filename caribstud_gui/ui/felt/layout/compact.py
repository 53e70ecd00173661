"""For a small window: the room gives way, and the cards and words keep their size."""

from PySide6.QtCore import QPointF, QRectF

from ...style.art import CARD_ASPECT
from ..room.shape import TableShape
from .parts import PAYS_HEIGHT, control_bar, seat_rank, side_sign_height, walled_head
from .plan import GAP, MARGIN, Head, Layout, Needs, SeatPlan, around, between, card_row, stacked

LEAST_WIDTH, LEAST_HEIGHT = 850, 370
_WIDEST = 1000
_SIDE, _GUEST = 160, 250


def compact_layout(width: float, height: float, unit: float, needs: Needs) -> Layout:
    span = min(width, _WIDEST)
    left, right = (width - span) / 2 + MARGIN, (width + span) / 2 - MARGIN
    column = right - (_GUEST if needs.guest else _SIDE)
    inner_left, inner_right = left + _SIDE + 2, column - 2
    middle = (inner_left + inner_right) / 2
    bar = control_bar(QRectF(left, height - 52, right - left, 50), needs)

    head, top = None, 0.0
    if height >= LEAST_HEIGHT + PAYS_HEIGHT + 64:
        wall = QRectF(0, 0, width, min(260, 190 + 0.2 * (height - 640)))
        head, top = walled_head(wall, left, right, needs, right), wall.bottom() + 12
    start = max(head.pays.bottom() + GAP, top + 0.11 * head.dealer.height()) if head else 4
    spare = max(0, height - start - LEAST_HEIGHT)
    small, printed = min(53 + 0.1 * spare, 65, (column - left - 282) / 5), 48 + min(0.3 * spare, 48)
    large = min((inner_right - inner_left - 8) / 5, 99 + 0.3 * spare)
    heights = (small * CARD_ASPECT, printed, 9 + large * CARD_ASPECT, 28)
    slack = max(0, spare - 190) / 4
    tops = stacked(start + slack, bar.deal.top() - 4 - slack, heights)
    dealer_cards = card_row(max(middle, left + 268 + 2.5 * small), tops[0], small)
    dealer_left, dealer_right = dealer_cards[0].left() - GAP, dealer_cards[-1].right()
    player_cards = card_row(middle, tops[2] + 9, large)
    head = head or _cameo_head(left, right, dealer_left, column, needs)
    ribbon = QRectF(left + 208, tops[3], right - left - 416, heights[3])

    first_spot = tops[0] + 62 if head.wall else 92
    cells = len(needs.spots) + (head.wall is None)
    pitch = min(56, (ribbon.top() - 4 - first_spot) / cells)
    cell = [QRectF(left, first_spot + n * pitch, _SIDE, pitch - 2) for n in range(cells)]
    side = between(column, max(head.right_bottom, top + GAP), right, ribbon.top() - 2)
    deck = around(QPointF(dealer_right + 44, dealer_cards[0].center().y()), 64, 72)
    crowded = deck.right() > column or bool(head.wall and deck.top() < head.right_bottom)
    caption = between(left + 72, start + 54, dealer_left, start + 54 + 22)
    if head.wall:
        caption = between(dealer_left - 150, tops[0], dealer_left, tops[0] + 58)
    return Layout(
        unit=unit,
        shape=TableShape(between(-50, top, width + 50, ribbon.center().y() + 6), 11, 6),
        head=head,
        deck=None if crowded else deck,
        dealer_cards=dealer_cards,
        dealer_caption=caption,
        printing=between(inner_left, tops[1], inner_right, tops[1] + printed),
        spots=dict(zip(needs.spots, cell, strict=False)),
        player_cards=player_cards,
        lift=min(24, player_cards[0].top() - tops[1] - printed),
        ribbon=ribbon,
        seats={} if needs.coach else {number: _seat(number, side) for number in needs.seats},
        bar=bar,
        coach=side,
        guest=side,
        badge=between(left, ribbon.top(), ribbon.left() - 2, ribbon.bottom()),
        back=between(ribbon.right() + 2, ribbon.top() - 1, right, ribbon.bottom() + 3),
        pays_button=None if head.wall else _pays_button(cell[-1]),
    )


def _cameo_head(left: float, right: float, speech_end: float, column: float, needs: Needs) -> Head:
    middle = (left + right) / 2
    pays = QRectF(middle - (226 if needs.side_rows else 112), 86, 224, PAYS_HEIGHT)
    sign = QRectF(middle + 2, pays.top(), 224, side_sign_height(needs))
    return Head(
        wall=None,
        dealer=QRectF(left, MARGIN, 68, 68),
        speech=between(left + 68, 4, speech_end, 56),
        pays=pays,
        meter=between(column, 4, right, 58) if needs.meter else None,
        side_sign=sign if needs.side_rows else None,
    )


def _pays_button(cell: QRectF) -> QRectF:
    height = min(36, cell.height())
    return QRectF(cell.left(), cell.center().y() - height / 2, 116, height)


def _seat(number: int, area: QRectF) -> SeatPlan:
    side, rank = seat_rank(number)
    width, height = area.width() / 2, min(84, area.height() / 3)
    return SeatPlan(
        QRectF(area.left() + width * (side > 0), area.top() + rank * height, width, height)
    )
