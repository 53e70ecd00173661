"""The card's printed words, followed to the letter and priced exactly on every hand."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest
from built_in_tables import CASINO, CLASSIC, LIVE, MARINA, OASIS, SALON
from literal_reader import Reader, look
from odds.tables import capped, example_cards, hand_and_up, paying

from caribstud_gui.coach.advice import advise
from caribstud_gui.model.cards import DECK, RANKS, Card
from caribstud_gui.model.payout import HOLDINGS
from caribstud_gui.model.plays import Decision, Exchange
from caribstud_gui.odds.counting import stud
from caribstud_gui.odds.counting.hands import hands
from caribstud_gui.odds.counting.ladder import bets_by
from caribstud_gui.odds.counting.oasis import DEALS_PER_DECISION, FaceUp, prepare
from caribstud_gui.odds.counting.tallies import EndingTally
from caribstud_gui.odds.counts import Method
from caribstud_gui.odds.progress import unwatched
from caribstud_gui.odds.purchases import purchases
from caribstud_gui.odds.terms import terms_at
from caribstud_gui.strategy.sections import card_sections, wallet_panels
from caribstud_gui.strategy.strategies import CARD, strategies_at, strategy_card, strategy_edge

# Here a flush is worth breaking, and three of a kind worth buying to.
RICH = replace(paying(LIVE, royal_flush=800, four_of_a_kind=100), exchange_fees=(1,))
card_at = cache(strategy_card)


def reader_of(card):
    page, wallet = map(Reader.of_sections, (card_sections(card), wallet_panels(card)))
    assert vars(page) == vars(wallet)
    return wallet


@pytest.fixture(scope="module")
def decisions():
    """Every bet or fold, each of those that are alike once."""
    found = list(stud.every_decision())
    return stud.Decisions(
        np.concatenate([each.cells for each in found]),
        np.concatenate([each.ways for each in found]),
        np.hstack([each.holdings for each in found]),
    )


@pytest.mark.parametrize(
    ("rules", "ante", "most"),
    [
        *[(rules, None, 0.011) for rules in (CLASSIC, CASINO, LIVE, SALON, OASIS)],
        (paying(CASINO, high_card=3, pair=0), None, 0.05),
        (paying(CLASSIC, high_card=0), None, 0.05),
        (capped(CASINO, 100), 300_00, 0.05),
    ],
)
def test_the_betting_rules_give_up_little_on_every_hand(decisions, rules, ante, most):
    card, terms = card_at(rules, ante), terms_at(rules, ante)
    bets = bets_by(reader_of(card).bets_with).take(decisions.cells)
    nets = np.array(terms.nets, float)[decisions.kinds]
    margins = np.einsum("ds,sd->d", nets, decisions.holdings) / HOLDINGS + 1
    losses = np.maximum(np.where(bets, -margins, margins), 0)
    assert losses.max() <= most
    if card.betting.three_rules_hold:
        mean = np.average(losses, weights=decisions.ways)
        assert mean == pytest.approx(card.three_rules_cost)
    else:
        assert losses.max() == pytest.approx(card.betting.worst_miss)


@pytest.fixture(scope="module")
def hands_alike():
    """Examples of the hands that differ in ranks, or in four cards of a suit; and each hand's."""
    cards = hands().cards
    fours = (cards.suits[:, :, None] == cards.suits[:, None]).sum(axis=2) >= 4
    marks = fours * (1 + (cards.suits == 0))
    keys = cards.patterns * 3**5 + marks @ 3 ** np.arange(5)
    _, firsts, examples = np.unique(keys, return_index=True, return_inverse=True)
    return [(cards := example_cards(index), *look(cards)) for index in firsts], examples


def purchases_by(reader, hands_alike, up):
    """For each of the counting's hands, whether the reader buys, and the card given up."""
    (alike, examples), buys, discards = hands_alike, [], []
    for cards, seen, card in alike:
        if reader.minds_up_card and seen and seen.draw.endswith(" flush"):
            seen, card = look(cards, Card(up, "c"))
        buys.append(bool(seen and reader.buys_with(seen, up)))
        discards.append(cards.index(card) if card else 0)
    return np.array(buys)[examples], np.array(discards)[examples]


def losses_of(face_up, up, buys, discards):
    stay, buy = face_up.first_decision()
    made = np.where(buys, buy[np.arange(len(buy)), discards], stay)
    ways = hands().ways_against(RANKS.index(up))
    return (np.maximum(stay, buy.max(axis=1)) - made) * (ways > 0) / DEALS_PER_DECISION, ways


def test_the_oasis_card_costs_what_it_says_and_is_the_strategy_that_is_priced(hands_alike):
    card, terms, endings = card_at(OASIS, None), terms_at(OASIS), EndingTally()
    reader, groundwork, priced = reader_of(card), prepare(unwatched), []
    for place, up in enumerate(RANKS):
        plays = purchases_by(reader, hands_alike, up)
        priced.append(losses_of(FaceUp(groundwork, terms, place), up, *plays))
        FaceUp(groundwork, terms, place, Method(reader.bets_with)).tally(endings, *plays)
    losses, ways = np.hstack(priced)
    assert losses.max() == pytest.approx(card.buying.worst_miss)
    assert losses.max() < 0.35
    assert np.average(losses, weights=ways) == pytest.approx(float(card.buying.cost))

    edge = strategy_edge(OASIS, CARD)
    nets = (e.deals * (terms.net(e.hand, e.showdown) - e.bought) for e in endings.found())
    assert edge.net == sum(nets)
    assert 0 < edge.house_edge - card.house_edge - card.buying.cost < 0.0001
    assert (CARD in strategies_at(OASIS), CARD in strategies_at(CASINO)) == (True, False)


def test_a_card_that_breaks_made_hands_gives_up_no_more_than_it_says(hands_alike):
    card, terms = card_at(RICH, None), terms_at(RICH)
    reader = reader_of(card)
    for cards in "Ah Kh Qh Jh 3h 2c", "7s 7d 7h Kc 4d 9c":
        player, shown = hand_and_up(cards)
        assert card.play(player, shown) == reader.play(player, shown) == Exchange.of(player[-1])
    for up in 2, 10, 14:
        face_up = FaceUp(prepare(unwatched), terms, RANKS.index(up))
        losses, _ = losses_of(face_up, up, *purchases_by(reader, hands_alike, up))
        assert losses.max() <= card.buying.worst_miss < 2 / 3


@pytest.mark.parametrize(
    ("cards", "sentence", "lost"),
    [
        ("9h 8h 6h 5h 2h Kd", "Always keep a straight or better.", 6.2),
        ("Ah Ac Kh Qh Jh Th", "do not count the card that the dealer shows", 1.3),
    ],
)
def test_what_a_reader_loses_without_a_sentence(cards, sentence, lost):
    card, (player, up) = card_at(OASIS, None), hand_and_up(cards)
    assert reader_of(card).play(player, up) is Decision.BET
    misled = Reader(" ".join(card.buying.sentences()).replace(sentence, ""))
    assert round(advise(OASIS, player, up, 1).cost(misled.exchange(player, up)), 1) == lost


def test_the_cards_own_play_is_the_readers_before_and_after_buying():
    card, random = card_at(OASIS, None), Random(5)
    reader = reader_of(card)
    assert wallet_panels(card)[1].lines[0] == "First see whether to buy."
    # Few ranks and suits make many draws.
    for deck in DECK, [c for c in DECK if c.rank > 7], [c for c in DECK if c.suit < "h"]:
        for _ in range(400):
            up, given_up, *player = random.sample(deck, 7)
            assert card.play(tuple(player), up) == reader.play(player, up)
            last = card.play(tuple(player), up, bought=True)
            assert last is reader.play(player, up, bought=True)
            assert advise(OASIS, tuple(player), up, 1, given_up=(given_up,)).cost(last) < 0.35


def test_changing_five_as_the_card_says_saves_what_it_says():
    card, random = card_at(MARINA, None), Random(21)
    reader, changed, dealt = reader_of(card), [], 6_000
    for _ in range(dealt):
        up, *player = random.sample(DECK, 6)
        play = reader.play(player, up)
        assert card.play(tuple(player), up) == play
        assert card.play(tuple(player), up, bought=True) in Decision
        if play == Exchange.of(*player):
            changed.append((tuple(player), up))
    guide = card.changing
    assert guide.sentences()[0] == "Rather than give up, change all five cards against a Two."
    assert len(changed) / dealt == pytest.approx(guide.share, abs=0.01)
    gains = [float(purchases(MARINA, *hand, 1)[Exchange.of(*hand[0])]) + 1 for hand in changed[:50]]
    assert np.mean(gains) == pytest.approx(guide.gain / guide.share, abs=3 * np.std(gains) / 7)
    assert min(gains) > -0.1
    assert guide.gain > card.house_edge / 4
