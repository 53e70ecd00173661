"""Big wins: where they are staged, what they are paid in, and what stays clear."""

import pytest
from built_in_tables import CASINO, CLASSIC
from deals import ROYAL, WORKED_HANDS
from felt_alone import FeltAlone, play, play_round, scene_of

from caribstud_gui.model.plays import Decision
from caribstud_gui.ui.felt.sprites.cards import Mark
from caribstud_gui.ui.felt.sprites.sprite import TextSprite
from caribstud_gui.ui.felt.sprites.winnings import stacks_for
from caribstud_gui.ui.felt.tiers import Gel

QUADS = "9s 9h 9d 9c Ks / Qd Qc 8s 5h 2d"
FIRST_OF_THREE = "2h 3h 4h 5h 6h + Ah Kc 8c 7d 3d + Jd Jc 4c 7s 8d / Qd Qc 8s 5s 2d"
BET_ALL = [Decision.BET] * 3


@pytest.fixture
def show(qtbot):
    qtbot.addWidget(window := FeltAlone())
    return lambda updates, size=(1280, 745): window.show_scene(scene_of(updates[-1]), size)


@pytest.mark.parametrize("amount", [1_00, 1_524_00, 15_024_70, 99_999_99, 1_234_567_89])
def test_the_stacks_add_up_to_the_win(amount):
    assert sum(map(sum, stacks_for(amount))) == amount


@pytest.mark.parametrize(
    ("deal", "side", "gels"),
    [
        (QUADS, ["jackpot"], [Gel.GOLD]),
        (ROYAL, [], [Gel.ROYAL]),
        (ROYAL, ["jackpot"], [Gel.ROYAL, Gel.JACKPOT]),
        ("2h 3h 4h 5h 6h / Qd Qc 8s 5s 2d", ["jackpot"], [Gel.JACKPOT]),
    ],
)
def test_a_royal_and_a_jackpot_each_have_a_scene(show, deal, side, gels):
    felt = show(play(CASINO, deal, side=side))
    assert felt.scene.win.gels == gels
    assert felt.spotlight.look.gel is gels[-1]
    assert all(seat.plate.opacity < 1 for seat in felt.seats.values())


@pytest.mark.parametrize("size", [(1280, 745), (1920, 1020)])
def test_the_hand_that_won_takes_the_stage_and_its_winnings_cover_nothing(show, size):
    felt = show(play_round(CASINO, FIRST_OF_THREE, BET_ALL, side=["jackpot"]), size)
    hands, staging = felt.scene.view.hands, felt.staging
    assert {card.look.card for card in felt.player.cards} == set(hands[0].cards)
    assert sum(map(sum, staging.payout.look)) == sum(hand.settlement.net for hand in hands)
    assert [line.net for line in staging.account.look.lines] == [h.settlement.net for h in hands]
    words = [s for s in felt.children() if isinstance(s, TextSprite) and s.wanted() and s.opacity]
    for laid in (staging.account, staging.payout):
        assert not [each for each in words if each.home.intersects(laid.home)]


def test_a_dotted_line_joins_the_cards_that_the_coach_lights(show):
    deal = "9c 9h 4s 4d 2c + As Kd Jh 8c 3s + Jd Jc 4c 7s 8d / 9d Qc 8s 5s 2d"
    felt = show(updates := play_round(CASINO, deal, [Decision.BET]))
    assert not felt.staging.trail.wanted()
    felt.show_scene(scene_of(updates[-1], coach=True))
    assert felt.staging.trail.home.intersects(felt.dealer.cards[0].home.adjusted(-9, 0, 0, 0))


def test_a_round_that_loses_overall_has_no_gold_but_the_row_that_paid(show):
    deal = "9c 9h 4s 3d 2c + As Kd Jh 8c 3s + Jd Tc 4c 7s 8d / 7d 7c 8s 5s 2d"
    felt = show(play_round(CASINO, deal, BET_ALL))
    places = felt.player, *felt.aside
    assert not felt.words.result.look.tier
    assert not any(card.look.mark is Mark.WINNING for place in places for card in place.cards)
    assert not any(place.caption.look.lit for place in felt.aside)
    assert [row.name for row in felt.signs.pays.look.rows if row.lit] == ["One pair"]


@pytest.mark.parametrize("decision", Decision)
def test_gold_tells_the_truth_in_every_ending(show, decision):
    for rules in (CLASSIC, CASINO):
        for deal, *_ in WORKED_HANDS:
            felt = show(play(rules, deal, decision=decision))
            settlement = felt.scene.view.hand.settlement
            assert any(row.lit for row in felt.signs.pays.look.rows) == (settlement.bet > 0)
            assert felt.words.player.look.lit == (settlement.net > 0)
            assert felt.staging.payout.wanted() == (settlement.net > 0 and deal[:14] == ROYAL[:14])
