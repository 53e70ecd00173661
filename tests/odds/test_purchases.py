import tracemalloc
from dataclasses import replace
from random import Random

import pytest
from built_in_tables import CASINO, MARINA, OASIS
from odds import brute_force
from odds.tables import AWKWARD, AWKWARD_ANTE, hand_and_up, hand_of_type

from caribstud_gui.model.cards import DECK, from_codes
from caribstud_gui.model.plays import Exchange, play_code
from caribstud_gui.model.ranking import HandType, strength
from caribstud_gui.odds.decision import bet_value, count_holdings
from caribstud_gui.odds.draws import Draw, best_draw, draw_of
from caribstud_gui.odds.purchases import purchases
from caribstud_gui.words.typed_cards import parse_cards


def values(*arguments, **options):
    return list(purchases(*arguments, **options).values())


@pytest.mark.parametrize(
    ("cards", "bet", "discard", "buy"),
    [
        ("As Ks Qs Js 2d 2c", -0.780335, "2d", 2.576585),
        ("9h 7h 4h 2h Kc 8d", -1.221209, "Kc", -0.358024),
        ("8c 7d 6h 5s Kd Qc", -1.208071, "Kd", -0.734183),
        ("8c 7d 6h 4s Kd Qc", -1.208071, "Kd", -1.296942),
        ("2h 2c 9h Jh 5h Ad", -0.702117, "2c", -0.057856),
        ("Qh Qc 9h Jh 5h 3d", 1.321476, "5h", 0.667409),
    ],
)
def test_known_purchases(cards, bet, discard, buy):
    player, up = hand_and_up(cards)
    betting = bet_value(OASIS, strength(player).type, count_holdings(player, up), 1000)
    best, value = max(purchases(OASIS, player, up, 1000).items(), key=lambda each: each[1])
    assert round(float(betting / 1000), 6) == bet
    assert (play_code(best), round(float(value / 1000), 6)) == (discard, buy)


@pytest.mark.parametrize("cards", ["As Ks Qs Js 2d Ts", "9h 9c 7h 4h 2h 9d", "Qs Jd 8h 5c 3s 8d"])
def test_whole_decks_match_brute_force(cards):
    player, up = hand_and_up(cards)
    assert values(OASIS, player, up, 500) == brute_force.buying(OASIS, player, up, 500)


@pytest.mark.parametrize("kind", HandType, ids=lambda kind: kind.key)
def test_house_rules_prizes_and_seen_cards_match_brute_force(kind):
    random = Random(int(kind))
    player = hand_of_type(kind, random)
    up, *seen = random.sample([card for card in DECK if card not in player], random.randint(21, 31))
    for rules, prize in (AWKWARD, 0), (replace(OASIS, exchange_fees=(5,)), 2_345):
        found = values(rules, player, up, AWKWARD_ANTE, seen=seen, forfeit=prize)
        assert found == brute_force.buying(rules, player, up, AWKWARD_ANTE, seen, prize)


@pytest.mark.parametrize(
    ("cards", "given_up", "committed", "free"),
    [
        ("2s 7d 9h Jc 4s 2h", "2s 7d 9h Jc 4s", -0.883641, -0.846119),
        ("3s 7d 9h Jc 5s 5h", "3s 7d 9h Jc 5s", -0.981195, -0.939938),
        ("Qs 7d 9h Jc 4s 3h", "Qs 7d 9h Jc 4s", -1.036088, -0.921129),
        ("As Ks Qs 2d 7h 2c", "2d 7h", -1.356130, -1.356130),
        ("7s 7d 2d 9h Kc 4c", "2d 9h Kc", -1.404530, -1.404530),
        ("As 2d 9h 7c 5d 4c", "2d 9h 7c 5d", -1.736844, -1.736844),
    ],
)
def test_known_changes_of_several_cards(cards, given_up, committed, free):
    player, up = hand_and_up(cards)
    for rules, expected in (MARINA, committed), (replace(MARINA, must_bet_after_most=False), free):
        found = purchases(rules, player, up, 1000)
        assert round(float(found[Exchange.of(*from_codes(given_up))] / 1000), 6) == expected
        assert len(found) == 31
    assert list(found.values())[:5] == values(OASIS, player, up, 1000)


@pytest.mark.parametrize(
    ("cards", "left"),
    [
        ("As Ks Qs 2d 7h 9s", "Js Ts 8s 7s 6s 5s 2s Ad Kh 9d 9c 2c"),  # Flushes for both.
        ("Ah Kh 4h 4d 3c 2c", "Qh Jh Th 5h 3h 2h Ac Kc 4c 5c 6c 3d"),  # In different suits.
        ("7s 7d Ac Kd 3h 7h", "7c As Ah Ad Ks Kh Kc 3s 3d 3c 4d 2s"),  # Sets.
        ("Ac Kd 9h 5s 3c Ad", "Kh Kc Qs Qd 9s 9c 5d 5h 3s 3d 2h 6c"),  # Ties.
    ],
)
def test_several_cards_match_brute_force(cards, left):
    player, up = hand_and_up(cards)
    seen = tuple(set(DECK) - {*player, up, *from_codes(left)})
    for rules, ante, prize in (
        (MARINA, 10**15, 0),
        (replace(AWKWARD, exchange_fees=(2, 1, 1, 4, 3)), AWKWARD_ANTE, 2_345),
        (replace(AWKWARD, exchange_fees=(1, 1), must_bet_after_most=True), AWKWARD_ANTE, 0),
        (replace(OASIS, must_bet_after_most=True), 500, 0),
    ):
        found = values(rules, player, up, ante, seen=seen, forfeit=prize)
        assert found == brute_force.changing(rules, player, up, ante, seen, prize)


def test_nothing_is_for_sale_at_a_stud_table():
    assert purchases(CASINO, *hand_and_up("9h 7h 4h 2h Kc 8d"), 500) == {}


@pytest.mark.parametrize(
    ("cards", "draw"),
    [
        ("As Ks Qs Js 2d", Draw.ROYAL_FLUSH),
        ("Ks Qs Js Ts 2d", Draw.ROYAL_FLUSH),
        ("9s Qs Js Ts 2d", Draw.OPEN_STRAIGHT_FLUSH),
        ("As 2s 3s 4s 9d", Draw.INSIDE_STRAIGHT_FLUSH),
        ("9h 7h 4h 2h 2c", Draw.FLUSH),
        ("2c 3d 4h 5s 5d", Draw.OPEN_STRAIGHT),
        ("Ac Kd Qh Js 5d", Draw.INSIDE_STRAIGHT),
        ("Ac Kd 2h 3s 9d", Draw.NONE),
        ("5c 5d 6h 6s 7d", Draw.NONE),
    ],
)
def test_draws(cards, draw):
    assert best_draw(parse_cards(cards, 5)) is draw


@pytest.mark.parametrize(
    ("cards", "draw"),
    [
        ("As Ks Qs Js Ts", Draw.FLUSH),
        ("As Ks Qs Js Td", Draw.ROYAL_FLUSH),
        ("Ks Qs Js Ts As", Draw.INSIDE_STRAIGHT_FLUSH),
        ("Ks Qs Js Ts 9s", Draw.ROYAL_FLUSH),
        ("8s 7s 6s 5s 4s", Draw.INSIDE_STRAIGHT_FLUSH),
        ("8s 7s 6s 5d 4s", Draw.OPEN_STRAIGHT),
    ],
)
def test_the_dealers_card_cannot_fill_a_straight_flush(cards, draw):
    *kept, up = parse_cards(cards, 5)
    assert draw_of(kept, up) is draw


def test_a_hand_at_marina_is_counted_in_a_few_megabytes():
    purchases(MARINA, *hand_and_up("2s 7d 9h Jc 4s 2h"), 1000)  # What all hands share.
    tracemalloc.start()
    try:
        purchases(MARINA, *hand_and_up("2s 7d 9h Jc 4s Kd"), 1000)
        assert tracemalloc.get_traced_memory()[1] < 7 * 2**20
    finally:
        tracemalloc.stop()
