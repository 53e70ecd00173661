import json
import math
from dataclasses import replace
from random import Random

import pytest
from built_in_tables import CASINO, CLASSIC, LIVE

from caribstud_gui.model.cards import DECK, Deal, from_codes
from caribstud_gui.model.plays import Decision
from caribstud_gui.model.round import PLAYER, Box, Wagers, deal_round
from caribstud_gui.model.view import box_view
from caribstud_gui.school.dealer_slips import Slip, mispaid
from caribstud_gui.school.documents import note_aid
from caribstud_gui.school.rehearsal import new_rehearsal, open_rehearsal
from caribstud_gui.school.trials import rehearsal_result
from caribstud_gui.storage.stored import rules_text


def settled(rules, deal, decision=Decision.BET):
    boxes = [Box(1, PLAYER, Wagers(1000, rules.side_bets))]
    played = deal_round(rules, boxes, DECK, 1_000_000, deal).after(decision)
    return box_view(played, played.boxes[0])


@pytest.mark.parametrize(
    ("slip", "player", "dealer", "due", "paid"),
    [
        (Slip.QUALIFIER, "9s 9d 7h 4c 2s", "Ad Kc 8h 5s 3d", 29, 9),
        (Slip.QUALIFIER, "As Kd 8c 4c 2s", "8h Ad Kc Js 3d", -31, 9),
        (Slip.KICKER, "Ks Kd Th 8c 4s", "Kh Kc Td 6s 5d", 29, -31),
        (Slip.KICKER, "Kh Kc Td 6s 5d", "Ks Kd Th 8c 4s", -31, 29),
        (Slip.ODDS, "7s 7d 7h Kc 2s", "4d 4c Ah 9s 3d", 69, 49),
        (Slip.ODDS, "7s 7d 7h Kc 2s", "3d 4d 4c Ah 9s", 69, 89),
        (Slip.SIDE_BET, "Ks 9s 7s 4s 2s", "4d 4c Ah 9h 3d", 159, 109),
    ],
)
def test_she_errs_as_dealers_do_either_way(slip, player, dealer, due, paid):
    deal = Deal.single(from_codes(player), from_codes(dealer))
    hand = settled(CASINO, deal)
    assert (hand.settlement.net, mispaid(slip, hand).net) == (100 * due, 100 * paid)
    assert mispaid(slip, settled(CASINO, deal, Decision.FOLD)) is None


@pytest.mark.parametrize(("rules", "kinds"), [(CASINO, 4), (LIVE, 4), (CLASSIC, 3)])
def test_every_kind_of_error_comes_up_and_only_a_watchful_player_passes(rules, kinds):
    for seed in range(5):
        night = new_rehearsal("table", rules, Random(seed))
        for planned in night.plan:
            night = night.after(settled(rules, planned.deal))
            night = night.checked(queried=night.hands[-1].wrong)
        made = {p.slip for p, hand in zip(night.plan, night.hands, strict=True) if hand.wrong}
        assert (len(made), night.drift, night.finished) == (kinds, 0, True)
    faultless = [replace(hand, cost=0) for hand in night.hands]
    for queried, passed in ((None, True), (True, False), (False, False)):
        hands = [h if queried is None else replace(h, queried=queried) for h in faultless]
        assert rehearsal_result(replace(night, hands=tuple(hands))).passed == passed


def test_it_is_kept_whole_and_a_bad_record_costs_only_itself(save):
    night = new_rehearsal("casino", CASINO, Random(1))
    night = night.after(settled(CASINO, night.plan[0].deal))
    night.store(save)
    assert open_rehearsal(save, "casino") == night
    note_aid(save)
    assert open_rehearsal(save, "casino").aided
    record = json.loads(save.document("rehearsal", "casino"))
    for damage in (
        *({"plan": record["plan"][1:]}, {"plays": ["2c 3c"]}, {"rules": "{}"}),
        {"hands": [], "plays": ["bet"]},
        {"hands": [[["bet"], 0, math.inf, 0, None]]},
        {"rules": rules_text(replace(CASINO, min_ante=0))},
        {"rules": record["rules"].replace('"70"', '"seventy"')},
    ):
        save.store_document("rehearsal", "casino", json.dumps(record | damage))
        assert open_rehearsal(save, "casino") is None
