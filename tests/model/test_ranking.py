from collections import Counter
from itertools import combinations, starmap

import pytest
from built_in_tables import LIVE
from phevaluator import Card as TheirCard
from phevaluator.evaluator import evaluate_5cards

from caribstud_gui.model.cards import DECK, codes, from_codes
from caribstud_gui.model.ranking import HandType, arranged, deciding_cards, strength
from caribstud_gui.words.names import hand_name

PUBLISHED = [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4]


def rank(text):
    return strength(from_codes(text))


def test_every_hand_matches_the_published_counts_and_an_independent_order():
    ids = [TheirCard.to_id(str(card)) for card in DECK]
    ours = map(strength, combinations(DECK, 5))
    theirs = starmap(evaluate_5cards, combinations(ids, 5))
    pairs = Counter(zip(ours, theirs, strict=True))

    # One pair for each strength, and their numbering runs from the best hand down.
    assert [number for _, number in sorted(pairs, reverse=True)] == list(range(1, 7_463))
    assert len({own for own, _ in pairs}) == 7_462
    by_type = [sum(n for (own, _), n in pairs.items() if own.type is kind) for kind in HandType]
    assert by_type == PUBLISHED
    assert sum(n for (own, _), n in pairs.items() if own.qualifies) == 1_463_700


def test_the_edges_of_qualifying():
    assert rank("As Kd 4h 3c 2s").qualifies
    assert not rank("As Qd Jh Tc 9d").qualifies


def test_straights_do_not_wrap():
    assert rank("Qs Kd Ah 2c 3s").type is HandType.HIGH_CARD


def test_best_five_of_six_takes_the_flush_over_the_straight():
    *dealt, up = from_codes("5h 6h 7h 8h 9c Kh")
    assert strength(LIVE.side_bet("bonus").five(dealt, up)).type is HandType.FLUSH


@pytest.mark.parametrize(
    ("dealt", "held", "name"),
    [
        ("3h As 2d 5s 4c", "5s 4c 3h 2d As", "Straight, Five high"),
        ("6d Ah 6s 9c 2c", "6s 6d Ah 9c 2c", "Pair of Sixes"),
        ("Kd 2s Ks 2h 2c", "2s 2h 2c Ks Kd", "Full house, Twos over Kings"),
        ("3s Kd 8c As Jh", "As Kd Jh 8c 3s", "Ace-King high"),
    ],
)
def test_a_hand_is_arranged_and_named_as_a_player_would(dealt, held, name):
    assert codes(arranged(from_codes(dealt))) == held
    assert hand_name(rank(dealt)) == name


@pytest.mark.parametrize(
    ("against", "deciding"), [("Kh Kc Td 6s 5d", "Ks Kd 8c"), ("As Kh 4h 3c 2s", "Ks Kd")]
)
def test_a_kicker_is_picked_out_only_when_it_decides(against, deciding):
    found = deciding_cards(from_codes("Ks Kd Th 8c 4s"), rank(against))
    assert found == set(from_codes(deciding))
