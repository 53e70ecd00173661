"""Which tier a win is in, and when a showdown is still open."""

from dataclasses import replace
from itertools import combinations

import pytest
from built_in_tables import CASINO, CLASSIC, LIVE, OASIS
from deals import LOSS, PAIR_OF_TWOS, ROYAL, TIE, WIN
from felt_alone import play

from caribstud_gui.model.cards import DECK
from caribstud_gui.model.payout import payout, showdown
from caribstud_gui.model.plays import Decision
from caribstud_gui.model.ranking import strength
from caribstud_gui.ui.felt.tiers import Tier, still_open, win_of

FLUSH = "9h 7h 4h 2h Kh / 8d 8c 3s 5s Jc"


@pytest.mark.parametrize(
    ("rules", "deal", "how", "tier"),
    [
        (CASINO, WIN, {}, Tier.WIN),
        (CASINO, PAIR_OF_TWOS, {}, Tier.WIN),
        (CASINO, FLUSH, {}, Tier.GOOD),
        (CASINO, "9h 7h 4h 2h Kh / 8d 7c 3s 5s Jc", {}, Tier.WIN),
        (CASINO, "9h 7h 4h 2h Kh / 8d 7c 3s 5s Jc", {"side": ["jackpot"]}, Tier.GOOD),
        (CASINO, "9s 9h 9d 9c Ks / Qd Qc 8s 5h 2d", {}, Tier.BIG),
        (CASINO, "9h 8h 7h 6h 5h / Qd Qc 8s 5s 2d", {}, Tier.BIG),
        (CASINO, "9h 8h 7h 6h 5h / Qd Qc 8s 5s 2d", {"side": ["jackpot"]}, Tier.GRAND),
        (CASINO, ROYAL, {}, Tier.GRAND),
        (
            LIVE,
            "2c 2d 2s 7s 9c / 2h Qd Jh Tc 9d",
            {"side": ["bonus"], "decision": Decision.FOLD},
            Tier.BIG,
        ),
        (CASINO, TIE, {}, Tier.NONE),
        (CASINO, LOSS, {}, Tier.NONE),
        (CASINO, ROYAL, {"side": ["jackpot"], "decision": Decision.FOLD}, Tier.NONE),
        # Something was paid in each of these, but the hand came to nothing or less.
        (LIVE, "2c 2d 5h 7s 9c / 2h Qd Qh Tc 9d", {"side": ["bonus"], "ante": 100_00}, Tier.NONE),
        (OASIS, "2c 2d 5h 7s 9c / Ah Qd Jh Tc 9d / 3s", {"buy": 4}, Tier.NONE),
    ],
)
def test_a_win_has_its_tier_and_a_net_loss_has_none(rules, deal, how, tier):
    *_, deciding, settled = play(rules, deal, **how)
    assert win_of(settled.view.hand).tier is tier
    assert win_of(deciding.view.hand).tier is Tier.NONE


@pytest.mark.parametrize("rules", [CASINO, CLASSIC])
def test_a_showdown_is_open_exactly_when_the_unseen_cards_could_change_it(rules):
    answers = set()
    deals = ["3c 3d 7h 9s Jc / Kh 8h 4h 2h 2c", "As Ac Ad 9s Jc / 8h 4h 2h 3h 2c", ROYAL]
    for seed, deal in enumerate([*deals, *[None] * 25]):
        hand = play(replace(rules, seats=1), deal, seed=seed)[-1].view.hand
        player = strength(hand.cards)
        for turned in (3, 4):
            face_up = hand.dealer[:turned]
            unseen = [card for card in DECK if card not in (*face_up, *hand.cards)]
            dealers = {strength((*face_up, *rest)) for rest in combinations(unseen, 5 - turned)}
            nets = {payout(rules, player.type, showdown(player, d), 100).net for d in dealers}
            # It is given no card that is face down.
            answer = still_open(replace(hand, dealer=face_up), turned)
            assert answer == (len(nets) > 1)
            answers.add(answer)
    assert answers == {True, False}
