import re
from dataclasses import replace
from random import Random

import pytest
from built_in_tables import CASINO, OASIS, dealt, seated, seen
from odds.tables import hand_and_up

from caribstud_gui.coach.advice import advise, advise_hand
from caribstud_gui.coach.outs import outs_for
from caribstud_gui.coach.rules import Rule, Verdict
from caribstud_gui.model.cards import DECK, from_codes
from caribstud_gui.model.plays import Decision, Exchange

BET, FOLD = Decision.BET, Decision.FOLD


def swap(code):
    return Exchange.of(*from_codes(code))


@pytest.mark.parametrize(
    ("cards", "bet", "discard", "buy", "best"),
    [
        ("As Ks Qs Js 2d 2c", -0.780335, "2d", 2.576585, None),
        ("9h 7h 4h 2h Kc 8d", -1.221209, "Kc", -0.358024, None),
        ("8c 7d 6h 5s Kd Qc", -1.208071, "Kd", -0.734183, None),
        ("8c 7d 6h 4s Kd Qc", -1.208071, "Kd", -1.296942, FOLD),
        ("2h 2c 9h Jh 5h Ad", -0.702117, "2c", -0.057856, None),
        ("Qh Qc 9h Jh 5h 3d", 1.321476, "5h", 0.667409, BET),
    ],
)
def test_the_worked_purchases(cards, bet, discard, buy, best):
    advice = advise(OASIS, *hand_and_up(cards), 1_000)
    assert round(advice.bet_value / 1_000, 6) == bet
    assert advice.best_exchange == swap(discard)
    assert round(advice.buy_values[swap(discard)] / 1_000, 6) == buy
    assert advice.best == (best or swap(discard))
    assert advice.rule is Rule.DRAW


@pytest.mark.parametrize(
    ("cards", "rule", "reason"),
    [
        (
            "9h 7h 4h 2h Kc 8d",
            "flush: worth the fee here. Replace the King",
            "9 hearts make a flush.",
        ),
        (
            "9h 7h 4h 2h Kc 8h",
            "flush: worth the fee here. Replace the King",
            "8 hearts make a flush.",
        ),
        ("8c 7d 6h 5s Kd Qc", "open straight:", "8 cards make a straight: a Four or a Nine."),
        ("8c 7d 6h 4s Kd Qc", "not worth the fee", "Any of 4 Fives makes a straight. That is too"),
        ("2h 2c 9h Jh 5h Ad", "worth breaking the pair", "9 hearts make a flush."),
        ("Qh Qc 9h Jh 5h 3d", "not worth breaking", "9 hearts make a flush. Betting"),
        (
            "As Ks Qs Js 2d 2c",
            "Four to a royal flush",
            "The Ten of Spades makes a royal flush. 8 spades make a flush. Any of 3 Tens makes",
        ),
    ],
)
def test_the_reason_gives_the_outs(cards, rule, reason):
    advice = advise(OASIS, *hand_and_up(cards), 1_000)
    assert rule in advice.rule_text
    assert advice.reason.startswith(reason)
    assert len(advice.key_cards) == 4


@pytest.mark.parametrize(
    ("cards", "prize"), [("9h 7h 4h 2h Kc 8d", 0), ("As Ks Qs Js 2s 2c", 50_00)]
)
def test_a_purchase_is_worth_the_average_of_the_second_decisions(cards, prize):
    rules = replace(OASIS, max_payout=300_00, exchange_fees=(2,))
    player, up = hand_and_up(cards)
    seconds = [
        advise(rules, (*player[:4], new), up, 1_000, prize, given_up=player[4:])
        for new in DECK
        if new not in (*player, up)
    ]
    average = sum(second.values[second.best] for second in seconds) / len(seconds)
    assert advise(rules, player, up, 1_000, prize).values[Exchange.of(player[4])] == average - 2_000
    assert not seconds[0].buy_values


def test_the_second_decision_knows_the_card_given_up():
    player, up = hand_and_up("As Kd Jh 8c 3s 9d")
    advice = advise(OASIS, player, up, 1_000, given_up=from_codes("9c"))
    assert (advise(CASINO, player, up, 1_000).best, advice.best) == (FOLD, BET)
    assert "The card that you gave up changes that" in advice.rule_text
    assert advice.reason.startswith("The Nine that you gave up")


def test_where_a_card_is_sold_the_rules_of_stud_wait_on_the_purchase():
    advice = advise(OASIS, *hand_and_up("2c 2d 5h 7s 9c Ah"), 1_000)
    assert advice.rule_text == "No card is worth buying. As a rule, bet a pair or better."


def test_a_dead_draw_is_not_said_to_make_no_better_hand():
    rules = replace(OASIS, pays=(40,) * 10)
    advice = advise(rules, *hand_and_up("Ac Kd Qh Js 2d 3c"), 1_000, seen=from_codes("Tc Td Th Ts"))
    assert advice.best == swap("2d")  # To pair a high card.
    assert advice.reason.endswith("has been seen. A new card is still worth the fee.")


def test_a_hands_mistake_is_what_both_decisions_gave_up():
    table = dealt(seated(OASIS, ante=10), "9h 7h 4h 2h Kc / 8d 8c 3s 5s Qd / Js")
    first, second = (advise_hand(seen(each)) for each in (table, table.play(swap("2h")).table))
    assert second.earlier == first
    assert first.verdict(swap("2h")) is second.verdict(BET) is Verdict.MISTAKE
    assert second.hand_cost(FOLD) == first.cost(swap("2h"))
    assert second.hand_cost(BET) == pytest.approx(first.cost(swap("2h")) + second.cost(BET))


def test_any_hand_gets_whole_sentences_that_fit():
    random = Random(3)
    generous = replace(OASIS, pays=tuple(40 * odds for odds in OASIS.pays))
    for _ in range(60):
        *player, up = random.sample(random.choice([DECK, DECK[::2], DECK[-24:]]), 6)
        others = [each for each in DECK if each not in (*player, up)]
        gone = tuple(random.sample(others, random.choice([0, 30])))
        advice = advise(random.choice([OASIS, generous]), tuple(player), up, 1_000, seen=gone)
        for text, most in ((advice.reason, 130), (advice.rule_text, 110)):
            assert re.fullmatch(rf"[A-Z0-9][^{{}}]{{9,{most}}}\.", text)
        assert advice.key_cards <= {*player, up, *advice.telling_cards}
        outs = outs_for(tuple(player), *advice.best_exchange.cards, (up, *gone))
        assert not {card for each in outs for card in each.cards} & {*player, up, *gone}
