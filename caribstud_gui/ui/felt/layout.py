"""Where everything on the felt goes, worked out from the window's size and the table's needs."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF

from ...model.cards import HAND_SIZE
from ...model.seats import PLAYER_SEAT
from ..style.art import CARD_ASPECT
from .plan import GAP, MARGIN, Bar, HandPlan, Head, Layout, Needs, SeatPlan, around, between
from .room.people import dealer_box
from .room.table import TableShape

# The least sizes of each arrangement, and the usual size of the wide one.
_SMALL_WIDTH, _SMALL_HEIGHT, _TALL_HEIGHT = 850, 370, 1080
_WIDE_WIDTH, _WIDE_HEIGHT, _USUAL_WIDTH, _USUAL_HEIGHT = 1024, 556, 1280, 740
# Pictures shrink to this share of their usual size, while words keep theirs. Then the wall gives.
_LEAST_SIZE = 0.8
_WIDEST, _WIDEST_COMPACT = 1560, 1000
_SIDE, _GUEST, _LEAST_COACH = 160, 250, 84
PLATE_WIDTH, _PLATE_HEIGHT, _SEAT_REACH, _TALL_SEAT_REACH = 92, 92, 150, 124
# In card widths: from one card of the fan to the next, and the height of the whole fan.
_STEP, _TIGHT_STEP, _FAN_HEIGHT = 0.78, 0.62, 1.48
_ARC = 2.8
PAYS_HEIGHT, _SIGN_ROW, _SIGN_FRAME, _SIGN_TITLE = 208, 16, 18, 22


@lru_cache(maxsize=8)
def layout_for(across: int, down: int, needs: Needs) -> Layout:
    """The arrangement that suits a window."""
    # On a screen too small for the smallest window, small words are better than a lost button.
    shrink = max(0.5, min(1, across / _SMALL_WIDTH, down / _SMALL_HEIGHT))
    width = max(across / shrink, _SMALL_WIDTH)
    height = max(down / shrink, _SMALL_HEIGHT)
    if height >= max(width, _TALL_HEIGHT):
        arrange, unit = _tall, min(width / _SMALL_WIDTH, height / _TALL_HEIGHT)
    elif width >= _WIDE_WIDTH and height >= _WIDE_HEIGHT:
        arrange, unit = _wide, max(1, min(width / _USUAL_WIDTH, height / _USUAL_HEIGHT))
    else:
        arrange, unit = _compact, min(width / _SMALL_WIDTH, height / _SMALL_HEIGHT)
    return arrange(width / unit, height / unit, unit * shrink, needs)


def _wide(width: float, height: float, unit: float, needs: Needs) -> Layout:
    """The whole room, for a landscape window."""
    size = max(_LEAST_SIZE, min(1, width / _USUAL_WIDTH, height / _USUAL_HEIGHT))
    spare, span, middle = height - _USUAL_HEIGHT * size, min(width, _WIDEST), width / 2
    left, right = middle - span / 2 + 14 * size, middle + span / 2 - 14 * size
    wall = QRectF(0, 0, width, 180 * size + min(spare, 0.4 * spare, 120))
    spare = max(0, spare)
    top = wall.bottom() + 14 * size
    bar = control_bar(QRectF(left, height - 64 * size - 4, right - left, 62 * size), needs)

    start, end = top + 0.11 * wall.height() + 2, bar.deal.top() - 4
    small, ribbon_height = 70 * size + min(0.05 * spare, 8), 30 * size + 2
    printed, spot, lift = 84 - 40 * (1 - size) + min(0.1 * spare, 24), 54 * size, 14 * size
    left_over = end - start - small * CARD_ASPECT - printed - spot - lift - ribbon_height
    large = min(114 * size, left_over / _FAN_HEIGHT)
    heights = (small * CARD_ASPECT, printed, spot, lift + large * _FAN_HEIGHT, ribbon_height)
    tops = stacked(start, end, heights)
    dealer_cards = card_row(middle, tops[0], small)
    player_cards = fan(middle, tops[3] + lift, large)
    inner = max(2.5 * large + 4, 220)
    inner_left, inner_right = middle - inner, middle + inner
    spot_width = min(160, (inner_right - inner_left) / len(needs.spots))
    spots = row(middle, tops[2], [spot_width] * len(needs.spots), spot, 0)
    ribbon = between(inner_left, tops[4], inner_right, tops[4] + heights[4])
    rail = 26 * size
    cloth = between(left + rail, top, right - rail, ribbon.top() + 4)
    shape = _holding(player_cards, TableShape(cloth, rail, _ARC))

    column = max(inner_right + 2 * GAP, right - 380)
    head = walled_head(wall, left, right, needs, column if needs.guest else right)
    floor = bar.deal.bottom() if needs.deciding else bar.deal.top() - GAP
    below_signs = max(head.pays.bottom() + GAP, head.right_bottom, top + 20)
    lowest = max(below_signs + 240, bar.deal.top() - 128 - 0.2 * spare)
    lowest = min(lowest, bar.deal.top() - 2)
    zone = between(left, below_signs, inner_left - 2, lowest)
    seats = {number: _rail_seat(number, shape, zone, size) for number in needs.seats}
    coach = between(column, max(below_signs, top + 80), right, floor)
    aside: list[QRectF] = []
    roomy = bar.deal.top() - lowest - 2 * GAP >= _LEAST_COACH and zone.height() >= 300
    if needs.hands > 1 and roomy and not needs.guest:  # In the nearest players' places.
        edge = min(player_cards[0].left() - 0.08 * large, spots[0].left()) - GAP
        upper = max(tops[1] + printed + 2, lowest - 136)
        near = between(edge - 240 * size, upper, edge, lowest)
        aside = [near, near.translated(2 * (middle - near.center().x()), 0)][3 - needs.hands :]
        above = between(zone.left(), zone.top(), zone.right(), upper - 2)
        for number in needs.seats:
            side, rank = seat_rank(number)
            if (side > 0 or needs.hands > 2) and seats.pop(number) and rank < 2:
                seats[number] = _rail_seat(number, shape, above, size, 2)
        coach.setTop(lowest + GAP)
    elif needs.hands > 1:  # The hands take the left, and the others keep only their portraits.
        upper = max(zone.top(), tops[0] + 60)  # Under the dealer's plaque.
        bottom = min(ribbon.top(), upper + 260)
        stack = between(max(left, inner_left - 256), upper, inner_left - GAP, bottom)
        aside = _shelves(stack, needs.hands - 1)
        pitch = min(88, coach.width() / max(1, len(needs.seats)))
        portraits = row(coach.center().x(), coach.top(), [pitch] * len(needs.seats), 64, 0)
        seats = dict(zip(sorted(needs.seats)[::-1], map(SeatPlan, portraits), strict=True))
        coach.setTop(coach.top() + 68 * bool(seats))
    elif seats and floor - lowest - GAP >= _LEAST_COACH:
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
        lift=min(28, player_cards[2].top() - spots[0].bottom()),
        ribbon=ribbon,
        seats=seats,
        bar=bar,
        coach=coach,
        detail=between(coach.left(), MARGIN, right, floor),
        aside=[hand_aside(area, needs) for area in aside],
        guest=between(column, head.right_bottom, right, bar.deal.top() - GAP),
        badge=notices,
        back=QRectF(notices.left(), notices.bottom() + 4, min(210, notices.width()), 38),
    )


def _holding(cards: Sequence[QRectF], shape: TableShape) -> TableShape:
    """The table, made deep enough for the fan's corners to clear the rail."""
    cloth, power, card = QRectF(shape.cloth), shape.squareness, cards[-1]
    out = (card.right() - cloth.center().x()) / (cloth.width() / 2)
    depth = (card.bottom() + 0.04 * card.width() + 4 - cloth.top()) / (1 - out**power) ** (
        1 / power
    )
    cloth.setHeight(max(cloth.height(), depth))
    return shape._replace(cloth=cloth)


def _shelves(area: QRectF, count: int) -> list[QRectF]:
    """Up to two, one over the other."""
    height = area.height() / 2
    top = area.center().y() - count * height / 2
    return [QRectF(area.left(), top + n * height, area.width(), height - 2) for n in range(count)]


def hand_aside(area: QRectF, needs: Needs) -> HandPlan:
    """A small fan with its stakes at the right, over its caption."""
    caption = QRectF(area)
    caption.setTop(area.bottom() - min(28, max(21, 0.24 * area.height())))
    wagers = sorted(set(needs.spots) - {"fee"}, key=lambda key: (key not in ("ante", "bet"), key))
    room = caption.top() - area.top() - 2
    chip, columns = min(30, room / 2.3), (len(wagers) + 1) // 2
    span = area.width() - 1.1 * chip * columns - GAP
    card = min(room / 1.56, span / 2.7)
    step = min(0.7 * card, (span - 1.2 * card) / 4)
    x, y = area.left() + span / 2, caption.top() - 2 - 0.82 * card
    cards = tuple(
        (around(QPointF(x + n * step, y + 0.015 * n * n * card), card, card * CARD_ASPECT), 3.0 * n)
        for n in range(-2, 3)
    )
    first = QPointF(x + 2 * step + 0.6 * card + 0.55 * chip + 3, y - 0.45 * chip)
    stakes = {
        wager: around(first + QPointF(n // 2, n % 2) * 1.1 * chip, chip, chip)
        for n, wager in enumerate(wagers)
    }
    return HandPlan(area, cards, stakes, caption)


def _rail_seat(
    number: int, shape: TableShape, zone: QRectF, size: float, ranks: int = 3
) -> SeatPlan:
    """On the rail, as far as `zone` allows. That is the left side's, and the right mirrors it."""
    side, rank = seat_rank(number)
    height, reach = min(_PLATE_HEIGHT, zone.height() / ranks), _SEAT_REACH * size
    y = zone.top() + height / 2 + rank * (zone.height() - height) / (ranks - 1)
    cloth, power = shape.cloth, shape.squareness
    on_rail = (1 - min(1, (y - cloth.top()) / cloth.height()) ** power) ** (1 / power)
    out = min(cloth.width() / 2 * on_rail + shape.rail / 2, cloth.width() / 2 - 14)
    out = max(out, cloth.center().x() - zone.right() + reach + PLATE_WIDTH / 2)
    plate = around(QPointF(cloth.center().x() + side * out, y), PLATE_WIDTH, height)
    return open_seat(plate, side, 46 * size, reach)


def _tall(width: float, height: float, unit: float, needs: Needs) -> Layout:
    """For a portrait window: the same room, with the coach in the middle of the cloth."""
    spare, middle = height - _TALL_HEIGHT, width / 2
    left, right = MARGIN, width - MARGIN
    wall = QRectF(0, 0, width, min(256, 236 + 0.25 * spare))  # Any taller crowds her words.
    head, top = walled_head(wall, left, right, needs, right), wall.bottom() + 14
    bar = control_bar(QRectF(left, height - 62, right - left, 56), needs)
    band_height = min(260, 200 + 0.2 * spare)
    band = QRectF(left, bar.deal.top() - GAP - band_height, right - left, band_height)

    small = 76
    large = min(168, (100 if needs.guest else 126) + 0.14 * spare)
    centre_height = 116 if needs.guest else 256 + 0.4 * spare
    heights = (small * CARD_ASPECT, 26, centre_height, 58, 18 + large * _FAN_HEIGHT, 34)
    end = band.top() - 24 if needs.guest else bar.deal.top() - 16
    tops = stacked(top + 0.11 * wall.height() + 4, end, heights)
    dealer_cards = card_row(middle, tops[0], small)
    player_cards = fan(middle, tops[4] + 18, large)
    spots = row(middle, tops[3], [min(170, 700 / len(needs.spots))] * len(needs.spots), 58, 0)
    inner = middle - left - PLATE_WIDTH - _TALL_SEAT_REACH - 2
    inner = inner if needs.seats or needs.hands > 1 else 290
    coach = QRectF(middle - inner, tops[2], 2 * inner, centre_height)
    printing = around(coach.center(), 2 * inner, 116)
    if needs.coach and not needs.guest:
        if not needs.deciding:  # The result lies under the coach.
            printing.moveBottom(coach.bottom())
            coach.setBottom(printing.top() - GAP)
        else:
            printing.setTop(coach.top())
            printing.setHeight(84)
            coach.setTop(printing.bottom())
    ribbon = QRectF(middle - 210, tops[5], 420, heights[5])

    first = max(top + GAP, head.right_bottom)
    pitch = (tops[3] - first) / 3
    reach, low = middle - inner - left - 2, min(pitch, 124)
    aside = [QRectF(x, tops[3] - low - 2, reach, low) for x in (left, right - reach)]
    seats = {}
    for number in needs.seats:
        side, rank = seat_rank(number)
        if rank == 2 and needs.hands > (1 if side > 0 else 2):
            continue
        centre = QPointF(middle + side * (middle - left - PLATE_WIDTH / 2), first)
        plate = around(centre + QPointF(0, (rank + 0.5) * pitch), PLATE_WIDTH, min(92, pitch))
        seats[number] = open_seat(plate, side, 38, _TALL_SEAT_REACH)
    cloth = between(-10, top, width + 10, ribbon.center().y())
    deck = QPointF(dealer_cards[-1].right() + 70, dealer_cards[0].center().y() + 20)
    return Layout(
        unit=unit,
        shape=_holding(player_cards, TableShape(cloth, 24, 5)),
        head=head,
        deck=None if seats else around(deck, 88, 100),
        dealer_cards=dealer_cards,
        dealer_caption=QRectF(middle - 190, tops[1], 380, heights[1]),
        printing=printing,
        spots=dict(zip(needs.spots, spots, strict=True)),
        player_cards=player_cards,
        lift=min(30, player_cards[2].top() - spots[0].bottom()),
        ribbon=ribbon,
        seats=seats,
        bar=bar,
        coach=band if needs.guest else coach,
        detail=between(coach.left(), MARGIN, coach.right(), coach.bottom()),
        aside=[hand_aside(area, needs) for area in aside[3 - needs.hands :]],
        guest=band,
        badge=between(left, ribbon.top() + 3, ribbon.left() - 2, ribbon.bottom() - 3),
        back=between(ribbon.right() + 2, ribbon.top(), right, ribbon.bottom()),
    )


def _compact(width: float, height: float, unit: float, needs: Needs) -> Layout:
    """For a small window: the room gives way, and the cards and words keep their size."""
    span = min(width, _WIDEST_COMPACT)
    left, right = (width - span) / 2 + MARGIN, (width + span) / 2 - MARGIN
    column = right - (_GUEST if needs.guest else _SIDE)
    inner_left, inner_right = left + _SIDE + 2, column - 2
    middle = (inner_left + inner_right) / 2
    bar = control_bar(QRectF(left, height - 52, right - left, 50), needs)

    head, top = None, 0.0
    if height >= _SMALL_HEIGHT + PAYS_HEIGHT + 64:
        wall = QRectF(0, 0, width, min(260, 190 + 0.2 * (height - 640)))
        head, top = walled_head(wall, left, right, needs, right), wall.bottom() + 12
    start = max(head.pays.bottom() + GAP, top + 0.11 * head.dealer.height()) if head else 4
    spare = max(0, height - start - _SMALL_HEIGHT)
    small, printed = min(53 + 0.1 * spare, 65, (column - left - 282) / 5), 48 + min(0.3 * spare, 48)
    shelf, step = (196, _TIGHT_STEP) if needs.hands > 1 else (0, _STEP)
    large = min((inner_right - inner_left - shelf - 4) / (4 * step + 1.14), 96 + 0.3 * spare)
    fan_height = max(large * _FAN_HEIGHT, 140 if shelf else 0)
    heights = (small * CARD_ASPECT, printed, 9 + fan_height, 28)
    slack = max(0, spare - 190) / 4
    tops = stacked(start + slack, bar.deal.top() - 4 - slack, heights)
    dealer_cards = card_row(max(middle, left + 268 + 2.5 * small), tops[0], small)
    dealer_left, dealer_right = dealer_cards[0].left() - GAP, dealer_cards[-1].right()
    lowered = 9 + (fan_height - large * _FAN_HEIGHT) / 2
    player_cards = fan(middle + shelf / 2, tops[2] + lowered, large, step)
    aside = _shelves(QRectF(inner_left, tops[2], shelf, heights[2]), needs.hands - 1)
    head = head or _cameo_head(left, right, dealer_left, column, needs)
    ribbon = QRectF(left + 208, tops[3], right - left - 416, heights[3])

    first_spot = tops[0] + 62 if head.wall else max(92, dealer_cards[0].bottom() + GAP)
    cells = len(needs.spots) + (head.wall is None)
    pitch = min(56, (ribbon.top() - 4 - first_spot) / cells)
    cell = [QRectF(left, first_spot + n * pitch, _SIDE, pitch - 2) for n in range(cells)]
    side = between(column, max(head.right_bottom, top + GAP), right, ribbon.top() - 2)
    deck = around(QPointF(dealer_right + 44, dealer_cards[0].center().y()), 64, 72)
    crowded = deck.right() > column or bool(head.wall and deck.top() < head.right_bottom)
    foot = dealer_cards[0].bottom()
    caption = between(max(left + 72, dealer_left - 200), max(58, foot - 26), dealer_left, foot + 2)
    if head.wall:
        caption = between(dealer_left - 150, tops[0], dealer_left, tops[0] + 58)
    button_height = min(36, cell[-1].height())
    pays_button = QRectF(left, cell[-1].center().y() - button_height / 2, 116, button_height)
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
        lift=min(24, player_cards[2].top() - tops[1] - printed),
        ribbon=ribbon,
        seats={} if needs.coach else {number: _small_seat(number, side) for number in needs.seats},
        bar=bar,
        coach=side,
        detail=between(column, MARGIN, right, side.bottom()),
        aside=[hand_aside(area, needs) for area in aside],
        guest=side,
        badge=between(left, ribbon.top(), ribbon.left() - 2, ribbon.bottom()),
        back=between(ribbon.right() + 2, ribbon.top() - 1, right, ribbon.bottom() + 3),
        pays_button=None if head.wall else pays_button,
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


def _small_seat(number: int, area: QRectF) -> SeatPlan:
    side, rank = seat_rank(number)
    width, height = area.width() / 2, min(84, area.height() / 3)
    left, top = area.left() + width * (side > 0), area.top() + rank * height
    return SeatPlan(QRectF(left, top, width, height))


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


def fan(middle: float, top: float, width: float, step: float = _STEP) -> list[QRectF]:
    """Each card lies on the one to its left, and leaves that one's index in view."""
    first = QRectF(middle - width / 2, top, width, width * CARD_ASPECT)
    return [first.translated(n * step * width, 0.012 * n * n * width) for n in range(-2, 3)]


def stacked(top: float, bottom: float, heights: Sequence[float]) -> list[float]:
    """The top of each row, with the spare room shared between them."""
    gap, tops = (bottom - top - sum(heights)) / (len(heights) - 1), []
    for height in heights:
        tops.append(top)
        top += height + gap
    return tops


def control_bar(area: QRectF, needs: Needs) -> Bar:
    top, height, middle = area.top(), area.height(), area.center().x()
    roomy = area.width() >= 1000
    end = min(270, area.width() * 0.21) if roomy else 164
    inner = area.width() - 2 * (end + GAP)
    tools, chip = [84 if roomy else 80] * 3, height
    if needs.hands_button:
        tools = [84, 84, 56, 88] if roomy else [80, 72, 42, 78]
        chip = min(height, (inner - sum(tools) - 32) / 4)
    chips_and_tools = row(middle, top, [chip] * 4 + [0] + tools, height, 4)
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
        chips=[around(box.center(), chip, chip) for box in chips_and_tools[:4]],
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
    offsets = {n: QPointF(n * step, n * (0.02 * n - 0.06 * side) * card) for n in range(-2, 3)}
    cards = tuple((around(fan + by, card, height), 6 * n - 11 * side) for n, by in offsets.items())
    x = edge - side * (reach - chip / 2)
    stakes = tuple(around(QPointF(x, fan.y() + down * chip), chip, chip) for down in (-0.5, 0.7))
    return SeatPlan(plate, cards, stakes)
