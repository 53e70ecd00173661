import json
from dataclasses import replace
from random import Random

import pytest
from built_in_tables import CASINO, OASIS, SALON
from odds.tables import paying, with_suits

from caribstud_gui.cli.strategy import card_report
from caribstud_gui.coach.advice import advise
from caribstud_gui.model.cards import ACE, DECK
from caribstud_gui.model.money import Currency
from caribstud_gui.model.plays import Decision
from caribstud_gui.model.ranking import HandType
from caribstud_gui.odds.draws import Draw
from caribstud_gui.odds.edge import table_edge
from caribstud_gui.strategy.buying_guide import buying_guide
from caribstud_gui.strategy.chart_cells import chart_hands, example_cards
from caribstud_gui.strategy.sections import card_sections, card_title, wallet_panels
from caribstud_gui.strategy.strategies import strategy_card
from caribstud_gui.words.house_rules import cap_sentence

ODD = replace(paying(CASINO, high_card=3, pair=0), currency=Currency("JPY", 0))


def words(card):
    return " ".join(card_report(card).text.split())


def test_the_three_rules_hold_at_the_casino_at_their_published_cost():
    card = strategy_card(CASINO, 10_00)
    assert card.betting.three_rules_hold
    assert card.three_rules_cost == pytest.approx(44_846_352 / 19_933_230_517_200)
    assert "5.224% of the ante: $52.24 in 100 hands" in words(card)
    assert json.loads(json.dumps(card_report(card).figures()))["always_bet_from"] == "A-K-Q-J-2"
    betting, side_bets, _ = wallet_panels(card)
    assert side_bets.lines == (
        "With the meter at $10,000, the jackpot returns 39.2% of its stake. At $1 a hand, that"
        " costs $60.84 in 100 hands. It breaks even at $218,047.40.",
    )
    page = {section.title: section for section in card_sections(card)}
    assert side_bets.lines[0] in page["What it costs"].lines
    assert "With several hands" in page[betting.title].note


def test_each_example_is_the_best_play_whatever_the_suits():
    random = Random(1)
    (examples,) = [s for s in card_sections(strategy_card(CASINO)) if s.title == "For example"]
    for hand, dealer, play, _ in examples.grid[1:]:
        *ranks, up_rank = ("23456789TJQKA".index(r) + 2 for r in [*hand.split("-"), dealer])
        for _ in range(10):
            player = with_suits(ranks, random)
            up = random.choice([c for c in DECK if c.rank == up_rank and c not in player])
            assert advise(CASINO, player, up, 500).best.value == play.lower()


def test_a_name_written_from_the_right_keeps_its_place():
    card = strategy_card(replace(CASINO, name="קזינו 7"))
    assert card_title(card) == "\u2068קזינו 7\u2069: strategy card"
    assert card_report(card).figures()["table"] == "קזינו 7"


def test_a_capped_card_is_for_its_ante():
    card = strategy_card(SALON, 500_00)
    assert "For an ante of $500" in words(card)
    assert "5.276%" in words(card)
    assert "above an ante of $50" in words(card)
    assert wallet_panels(card)[-1].grid[-1] == ("At most", "$25,000")
    assert card_report(card).figures()["jackpot"]["return"] == pytest.approx(0.5619, abs=5e-5)


@pytest.mark.parametrize(
    ("most", "pays_max", "ending"),
    [
        (20_000, (), "cuts no win within the table's limits."),
        (5_000, (), "cuts some wins above an ante of $25."),
        (999, (), "cuts some wins at every ante."),
        (20_000, (HandType.ROYAL_FLUSH,), "limits. At any ante, a royal flush wins it."),
    ],
)
def test_what_a_maximum_payout_does(most, pays_max, ending):
    rules = replace(CASINO, max_payout=100 * most, pays_max=frozenset(pays_max))
    assert cap_sentence(rules).endswith(ending)


def test_an_odd_table_gets_its_own_chart_which_misses_by_no_more_than_it_says():
    card, random = strategy_card(ODD, 100_00), Random(2)
    assert "do not hold at this table" in words(card)
    assert "$" not in words(card)
    lowest = {square: threshold.lowest for square, threshold in card.betting.lines.items()}
    hands = [h for h in chart_hands() if h.qualifies and h.ranks[0] in (2, 3, 4, ACE)]
    costs = []
    for hand in random.choices(hands, k=300):
        player = with_suits([each.rank for each in example_cards(hand)], random)
        up = random.choice([each for each in DECK if each not in player])
        limit = lowest[hand.type, up.rank in hand.ranks, up.rank]
        play = Decision.BET if limit and hand >= limit else Decision.FOLD
        costs.append(advise(ODD, player, up, card.ante).cost(play) / card.ante)
    assert max(costs) <= card.betting.worst_miss + 1e-12 < 0.05
    assert costs.count(0) > 280


def test_the_cost_of_the_rule_of_thumb_is_that_of_the_rule_as_it_is_worded():
    edge = table_edge(OASIS)
    guide = buying_guide(edge)
    assert [row[1:] for row in guide.grid()] == [
        *[("Buy", "Buy")] * 2,
        ("Buy", "Break Queens or lower, and any pair below the dealer's card"),
        ("Buy", "Break Sixes or lower, if below the dealer's card"),
        ("Buy", "Never"),
        ("Buy if all four cards outrank the dealer's", "Never"),
    ]

    def buys(s):
        if s.hand is HandType.HIGH_CARD:
            return s.draw >= Draw.OPEN_STRAIGHT or s.outranks
        low = s.draw is Draw.FLUSH and s.rank <= 6 and s.rank < s.up
        inside = s.draw is Draw.INSIDE_STRAIGHT_FLUSH and (s.rank <= 12 or s.rank < s.up)
        return s.hand is HandType.PAIR and (s.draw >= Draw.OPEN_STRAIGHT_FLUSH or inside or low)

    assert 0 < guide.cost == edge.cost_of_buying(filter(buys, edge.situations))
    assert round(guide.share, 4) == 0.084
    assert max(map(len, card_report(strategy_card(OASIS, edge=edge)).text.splitlines())) < 80
