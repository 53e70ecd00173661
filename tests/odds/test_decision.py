from dataclasses import replace
from fractions import Fraction
from math import comb
from random import Random

import pytest
from built_in_tables import CASINO, CLASSIC
from odds.brute_force import showdowns
from odds.tables import capped, hand_and_up, hand_of_type

from caribstud_gui.model.cards import DECK
from caribstud_gui.model.payout import HOLDINGS, Showdown
from caribstud_gui.model.ranking import HandType, strength
from caribstud_gui.odds.decision import MAX_SEEN, bet_value, count_holdings
from caribstud_gui.words.typed_cards import parse_cards


def brute_force(player, up, seen=()):
    counts = showdowns(player, up, seen)
    return {outcome: counts[outcome.value] for outcome in Showdown}


@pytest.mark.parametrize(
    ("cards", "unqualified", "win", "tie", "lose", "classic", "casino"),
    [
        ("As Kd Jh 8c 3s 8d", 81_339, 3_888, 81, 77_877, -0.861770, -0.861770),
        ("As Kd Jh 8c 3s 9d", 74_088, 3_537, 0, 85_560, -1.053902, -1.053902),
        ("2c 2d 5h 7s 9c Ah", 50_736, 28_733, 0, 83_716, -0.699899, -0.699899),
        ("Qs Jd 8h 5c 3s 2d", 71_385, 0, 0, 91_800, -1.770365, -1.250207),
    ],
)
def test_known_decisions(cards, unqualified, win, tie, lose, classic, casino):
    player, up = hand_and_up(cards)
    counts = count_holdings(player, up)
    assert sum(counts.values()) == HOLDINGS == 163_185
    assert sum(ways for outcome, ways in counts.items() if not outcome.qualified) == unqualified
    assert (counts[Showdown.WIN], counts[Showdown.TIE], counts[Showdown.LOSE]) == (win, tie, lose)
    for rules, value in (CLASSIC, classic), (CASINO, casino):
        assert round(float(bet_value(rules, strength(player).type, counts, 500) / 500), 6) == value


@pytest.mark.parametrize("kind", HandType, ids=lambda kind: kind.key)
def test_seeded_hands_of_every_type_match_brute_force(kind):
    random = Random(int(kind))
    for _ in range(2):
        player = hand_of_type(kind, random)
        rest = [card for card in DECK if card not in player]
        matching = [card for card in rest if card.rank in {own.rank for own in player}]
        blocked = [card for card in rest if card.suit == player[0].suit]
        for up in map(random.choice, (rest, matching, blocked)):
            assert count_holdings(player, up) == brute_force(player, up), (player, up)


@pytest.mark.parametrize(
    "cards",
    [
        "As 2d 3h 4c 5s Ad",  # The low straight, which starts with the highest rank.
        "As 2s 3s 4s 5s 5d",
        "As 6d 4h 3c 2s 5d",  # Loose ranks either side of it.
        "As 6s 4s 3s 2s 5s",
        "As Kd 4h 3c 2s Kh",  # Either side of qualifying.
        "As Qd Jh Tc 9s Qh",
        "7s 5d 4h 3c 2s 7d",
        "As Ks Qs Js 9d Ts",  # Four of the dealer's suit.
        "Ac Ad Ah Ks Kd As",  # The last card of its rank.
        "2c 2d 2h 2s 3c 3d",
    ],
)
def test_boundaries_match_brute_force(cards):
    assert count_holdings(*hand_and_up(cards)) == brute_force(*hand_and_up(cards))


def test_odds_change_only_what_a_win_pays():
    counts = count_holdings(*hand_and_up("As Kd Jh 8c 3s 9d"))
    generous = replace(CASINO, pays=(10_000,) * len(HandType))
    total = 74_088 + 3_537 * 20_001 - 3 * 85_560
    assert bet_value(generous, HandType.HIGH_CARD, counts, 500) == Fraction(500 * total, HOLDINGS)
    cut = 74_088 * 700 + 3_537 * (700 + 100_000) - 85_560 * 2_100
    assert bet_value(capped(generous, 1_000), HandType.HIGH_CARD, counts, 700) * HOLDINGS == cut


@pytest.mark.parametrize(
    ("cards", "seen", "value"),
    [
        ("As Kd Jh 8c 3s 9d", "9c 9h 9s", -0.426675),
        ("Qs Jd 8h 5c 3s 2d", "2c 2h 2s Ac Ad Ah As", -0.511422),
    ],
)
def test_known_decisions_with_cards_seen(cards, seen, value):
    counts = count_holdings(*hand_and_up(cards), parse_cards(seen, len(seen.split())))
    assert round(float(bet_value(CASINO, HandType.HIGH_CARD, counts, 500) / 500), 6) == value


@pytest.mark.parametrize("kind", HandType, ids=lambda kind: kind.key)
def test_any_number_of_seen_cards_matches_brute_force(kind):
    random = Random(int(kind))
    for number in 1 + kind, *range(18, MAX_SEEN + 1):
        player = hand_of_type(kind, random)
        up, *seen = random.sample([card for card in DECK if card not in player], 1 + number)
        counts = count_holdings(player, up, seen)
        assert counts == brute_force(player, up, seen), (player, up, seen)
        assert sum(counts.values()) == comb(46 - number, 4)
