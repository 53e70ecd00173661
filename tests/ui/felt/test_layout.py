"""Every arrangement, as boxes alone."""

from functools import reduce
from itertools import combinations, product

import pytest
from PySide6.QtCore import QRectF

from caribstud_gui.ui.felt.layout import layout_for
from caribstud_gui.ui.felt.plan import Needs

WIDTHS = (850, 960, 1023, 1024, 1100, 1280, 1366, 1920, 2560, 3840)
HEIGHTS = (370, 480, 555, 556, 592, 650, 745, 900, 1079, 1080, 1400, 2100)
EVERYONE = (1, 2, 3, 5, 6, 7)
TABLES = {
    "plain": {"spots": ("ante", "bet")},
    "casino": {
        "spots": ("jackpot", "ante", "bet"),
        "seats": EVERYONE,
        "meter": True,
        "side_rows": 5,
    },
    "everything": {
        "spots": ("jackpot", "bonus", "ante", "bet", "fee"),
        "seats": EVERYONE,
        "meter": True,
        "side_rows": 10,
        "side_columns": 2,
    },
}
for hands, table in ((2, "casino"), (3, "casino"), (3, "everything")):
    TABLES[f"{table}, {hands} hands"] = TABLES[table] | {"hands": hands, "hands_button": True}


def boxes_of(layout, needs):
    head, bar = layout.head, layout.bar
    boxes = {
        "speech": head.speech,
        "meter": head.meter,
        "deck": layout.deck,
        "caption": layout.dealer_caption,
        "printing": layout.printing,
        "ribbon": layout.ribbon,
        "balance": bar.balance,
        "badge": layout.badge,
        "back": layout.back,
        "pays button": layout.pays_button,
        "guest": layout.guest if needs.guest else None,
        "coach": layout.coach if needs.coach and not needs.guest else None,
        **layout.spots,
        **{f"dealer {n}": box for n, box in enumerate(layout.dealer_cards)},
        "player": reduce(QRectF.united, layout.player_cards).adjusted(0, -layout.lift, 0, 0),
        **{f"aside {n}": plan.area for n, plan in enumerate(layout.aside)},
    }
    if head.wall:
        boxes |= {"pays": head.pays, "side sign": head.side_sign}
    else:
        boxes["cameo"] = head.dealer
    if needs.deciding:
        boxes |= {"fold": bar.fold, "buy": bar.buy, "bet button": bar.bet}
    else:
        boxes |= {"deal": bar.deal, **dict(enumerate((*bar.chips, *bar.tools)))}
    for number, seat in layout.seats.items():
        boxes[f"seat {number}"] = seat.plate
        if seat.cards:
            reach = QRectF()
            for box in (*(card for card, _ in seat.cards), *seat.stakes):
                reach |= box
            boxes[f"seat {number}'s hand"] = reach
    return {name: box.adjusted(0.3, 0.3, -0.3, -0.3) for name, box in boxes.items() if box}


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("beside", ["coach", "guest", "nothing"])
def test_nothing_overlaps_or_leaves_the_window(table, beside):
    faults = {}
    for width, height, deciding in product(WIDTHS, HEIGHTS, (False, True)):
        asked = {**TABLES[table], "deciding": deciding, "coach": beside == "coach"}
        needs = Needs(**asked | ({"guest": True, "seats": ()} if beside == "guest" else {}))
        layout = layout_for(width, height, needs)
        assert layout.unit >= 1
        boxes = boxes_of(layout, needs)
        window = QRectF(0, 0, width / layout.unit, height / layout.unit)
        for name, box in boxes.items():
            if not (box.isValid() and window.contains(box)):
                faults[name, "outside"] = width, height
        for (one, a), (other, b) in combinations(boxes.items(), 2):
            if a.intersects(b):
                faults[one, other] = width, height
        assert len(layout.aside) == needs.hands - 1
        cloth, last = layout.shape.outline(), layout.player_cards[-1]
        if not cloth.contains(last.bottomRight()):
            faults["player", "on the rail"] = width, height
        if needs.guest and (layout.guest.width() < 245 or layout.guest.height() < 200):
            faults["guest", "small"] = width, height
    assert not faults, "\n".join(f"{pair} at {size}" for pair, size in faults.items())


@pytest.mark.parametrize("size", [(720, 1180), (600, 860), (800, 350)])
def test_a_screen_smaller_than_the_smallest_window_still_shows_everything(size):
    needs = Needs(**TABLES["everything"], coach=True)
    layout = layout_for(*size, needs)
    window = QRectF(0, 0, *(side / layout.unit for side in size))
    assert all(map(window.contains, boxes_of(layout, needs).values()))


@pytest.mark.parametrize("table", TABLES)
def test_deal_is_never_where_a_decision_is_and_those_stay_put(table):
    for size in product(WIDTHS, HEIGHTS):
        wagering, deciding = (
            layout_for(*size, Needs(**TABLES[table], deciding=phase, coach=phase)).bar
            for phase in (False, True)
        )
        assert wagering == deciding
        decisions = filter(None, (deciding.fold, deciding.buy, deciding.bet))
        assert not any(wagering.deal.intersects(box) for box in decisions)
