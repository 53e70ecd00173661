from dataclasses import replace
from random import Random

import pytest
from built_in_tables import CASINO, CLASSIC, SALON

from caribstud_gui.model.cards import codes
from caribstud_gui.model.payout import Showdown, showdown
from caribstud_gui.model.ranking import HandType, strength
from caribstud_gui.school.quizzes import (
    any_naming_quiz,
    any_settling_quiz,
    settling_quiz,
    winner_quiz,
)
from caribstud_gui.storage.tables.currencies import currency_of
from caribstud_gui.words.names import type_name
from caribstud_gui.words.typed_cards import parse_deal

ROYAL = "As Ks Qs Js Ts / 2c 2d 5h 9s Kd"
POUNDS = replace(CASINO, currency=currency_of("GBP"))


@pytest.mark.parametrize(
    ("rules", "ante", "cards", "answer", "why"),
    [
        (CASINO, 10, "Ks Kd Th 8c 4s / Kh Kc Td 6s 5d", "Win $30", "Eight against Six"),
        (CASINO, 10, "Ks Kd Th 8c 4s / Kh Kc Td 8s 4d", "Push", "suits never count"),
        (CASINO, 10, "3c 5d 7h 9s Jc / As Qd Jh Tc 9d", "Win $10", "whatever you hold"),
        (CLASSIC, 10, "3c 5d 7h 9s Jc / As Qd Jh Tc 9d", "Lose $10", "still compares"),
        (CLASSIC, 10, "As Qh 9c 5d 3h / Ad Qc 9s 5h 3d", "Push", "ante is returned"),
        (CASINO, 10, "As 2d 3h 4c 5s / 2c 3d 4h 5c 6s", "Lose $30", "a straight, Six high"),
        (POUNDS, 10, ROYAL, "Win £2,010", "£2,000 at 100 to 1"),
        (SALON, 500, ROYAL, "Win $25,500", "the maximum payout, $25,000"),
    ],
)
def test_a_showdown_is_settled_by_the_tables_rules(rules, ante, cards, answer, why):
    deal = parse_deal(cards)
    quiz = settling_quiz(rules, deal.hands[0], deal.dealer, 100 * ante, Random(1))
    assert quiz.options[quiz.right] == answer
    assert why in quiz.explanation
    assert ("Push" in quiz.options) == ("neither win nor lose" in quiz.note)


def test_the_kicker_that_decides_is_lit():
    deal = parse_deal("Ks Kd Th 8c 4s / Kh Kc Td 6s 5d")
    quiz = winner_quiz(deal.hands[0], deal.dealer)
    assert quiz.options[quiz.right] == "Mine"
    assert codes(sorted(quiz.key_cards)) == "6s 8c Kc Kd Kh Ks"


def test_every_type_of_hand_comes_up_to_be_named_and_no_place_gives_it_away():
    random = Random(1)
    quizzes = [any_naming_quiz(random) for _ in range(200)]
    assert {strength(quiz.player).type for quiz in quizzes} == set(HandType)
    assert {quiz.right for quiz in quizzes} == {0, 1, 2, 3}
    for quiz in quizzes:
        assert len(set(quiz.player)) == 5
        assert quiz.options[quiz.right] == type_name(strength(quiz.player).type)


@pytest.mark.parametrize("rules", [CLASSIC, SALON, replace(CASINO, max_payout=100)])
def test_showdowns_are_possible_deals_with_four_different_answers(rules):
    random = Random(2)
    quizzes = [any_settling_quiz(rules, random) for _ in range(300)]
    outcomes = {showdown(strength(quiz.player), strength(quiz.dealer)) for quiz in quizzes}
    assert outcomes >= {Showdown.WIN, Showdown.TIE, Showdown.LOSE, Showdown.UNQUALIFIED_HIGHER}
    for quiz in quizzes:
        assert len({*quiz.player, *quiz.dealer}) == 10
        assert len(set(quiz.options)) == 4
