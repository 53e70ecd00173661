from dataclasses import replace

import numpy as np
import pytest
from built_in_tables import CASINO, MARINA, OASIS
from odds.tables import AWKWARD, AWKWARD_ANTE

from caribstud_gui.coach.counted import counted_estimate, counted_hands, kept_estimate
from caribstud_gui.coach.values import PlayValues
from caribstud_gui.model.cards import DECK, Card
from caribstud_gui.odds import estimate
from caribstud_gui.odds.counting import sampling, several_cards
from caribstud_gui.odds.counting.several_hands import gains_from_hands
from caribstud_gui.odds.counts import Sample
from caribstud_gui.odds.progress import unwatched
from caribstud_gui.odds.terms import offer_at


@pytest.mark.parametrize("fees", [(), (1,), (1, 1)])
def test_a_batch_of_hands_is_valued_as_each_would_be(fees):
    rules = replace(AWKWARD, exchange_fees=fees, must_bet_after_most=len(fees) > 1)
    decks = sampling.shuffled(np.random.default_rng(1), 3, 6)
    left, offer = sampling.left_after(3, decks[:15]), offer_at(rules, AWKWARD_ANTE)
    plays = sampling.first_plays(offer, 3, decks[:5], left, range(len(fees) + 1))
    found = np.array([play.results(play.bets)[0] for play in plays])
    for deck, nets in zip(decks.T, found.T, strict=True):
        cards = tuple(DECK[number] for number in deck)
        each = PlayValues(rules, cards[:5], Card(5, "c"), AWKWARD_ANTE, seen=cards[5:15])
        fold, bet, *buying = (float(value / AWKWARD_ANTE) for value in each.values.values())
        assert nets.tolist() == pytest.approx([max(fold, bet), *buying])


def test_later_hands_at_casino():
    first, second, third = gains_from_hands(unwatched, offer_at(CASINO), 3, 500)
    assert first[0].net == first[0].error == 0
    for (own, _), edge, error in (second, 0.0467, 0.0003), (third, 0.0396, 0.0005):
        assert abs(0.05224 - own.net - edge) < own.error + error < 0.002
    assert third[1].net == pytest.approx((second[0].net + third[0].net) / 3)


def test_even_a_poor_guess_is_corrected_to_what_plain_sampling_finds():
    offer, up = offer_at(replace(OASIS, exchange_fees=(2, 1))), 0
    hands = sampling.shuffled(np.random.default_rng(2), up, 150)[:5]
    exact = sampling.lone_results(offer, up, hands, range(3))
    plain = (sampling.best_of(exact) - sampling.best_of(exact[:6]))[:1]
    expected, spread = sampling.average([[plain]])
    sample = Sample(fitted=3, guessed=200, valued=80, rounds=())
    samples = several_cards._against(up, offer, sample, np.random.default_rng(3), unwatched)
    found, error = sampling.average([samples])
    assert abs(found[0] - expected[0]) < np.hypot(error[0], spread[0]) < expected[0] / 2


def test_estimates_are_kept_and_exact_edges_have_no_error(save, monkeypatch):
    assert counted_estimate(save, OASIS).error == 0
    assert kept_estimate(save, MARINA) is None
    marina, hands = counted_estimate(save, MARINA), counted_hands(save, CASINO)
    assert marina.error > 0 and len(marina.size_shares) == 5
    for sampler in "_card_gain", "_hand_gains":
        monkeypatch.setattr(estimate, sampler, None)
    assert (kept_estimate(save, MARINA), counted_hands(save, CASINO)) == (marina, hands)
    assert kept_estimate(save, replace(MARINA, must_bet_after_most=False)) is None


@pytest.mark.parametrize("sampler", [estimate.card_gain, estimate.hand_gains])
def test_sampling_can_be_cancelled(sampler):
    def cancel(share):
        if share > 0.05:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        sampler(replace(OASIS, exchange_fees=(3, 3)), None, cancel)
