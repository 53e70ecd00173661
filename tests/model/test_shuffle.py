from collections import Counter
from random import Random

from built_in_tables import CASINO

from caribstud_gui.model.cards import DECK
from caribstud_gui.model.round import Wagers, deal_round, shuffled
from caribstud_gui.model.seats import seated

SHUFFLES = 10_400


def deviations(shuffle):
    """How far the card-by-position chi-square lies from a fair shuffle's, in its own spread."""
    random = Random(1)
    seen = Counter(place for _ in range(SHUFFLES) for place in enumerate(shuffle(random)))
    expected = SHUFFLES / 52
    total = sum((seen[n, card] - expected) ** 2 for n in range(52) for card in DECK) / expected
    freedom = 51 * 51
    return (total * 51 / 52 - freedom) / (2 * freedom) ** 0.5


def test_every_card_is_as_likely_in_every_position():
    assert abs(deviations(shuffled)) < 4


def test_the_uniformity_check_catches_a_naive_shuffle():
    def naive(random):
        deck = list(DECK)
        for here in range(52):
            there = random.randrange(52)
            deck[here], deck[there] = deck[there], deck[here]
        return deck

    assert deviations(naive) > 4


def test_a_shuffle_keeps_all_52_cards():
    assert len(set(shuffled(Random(2)))) == 52


def test_cards_go_round_one_at_a_time_with_the_dealer_last():
    played = deal_round(CASINO, seated(CASINO, Wagers(500), company=6), DECK)
    assert played.box(1).cards == DECK[0:40:8]
    assert played.box(4).cards == DECK[3:40:8]
    assert played.dealer == DECK[7:40:8]
