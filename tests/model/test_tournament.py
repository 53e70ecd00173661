from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from caribstud_gui.model.cards import DECK, from_codes
from caribstud_gui.model.plays import Decision, Exchange
from caribstud_gui.model.round import Owner, shuffled
from caribstud_gui.model.standings import Stage
from caribstud_gui.model.tournament import Tournament, most_players
from caribstud_gui.storage.tables.library import BUILT_IN, Library

ANN, BO, CY = PEOPLE = tuple(map(Owner, ("Ann", "Bo", "Cy")))


def rules_at(table):
    return Library(Path()).get(table).rules


def with_chips(*chips, button=0):
    opened = Tournament.open(rules_at("casino"), PEOPLE[: len(chips)], button=button)
    return replace(opened, history=(tuple(100 * each for each in chips),))


def all_fold(tournament, *antes):
    for ante in antes:
        tournament = tournament.ante(100 * ante)
    tournament = tournament.deal(DECK)
    while tournament.turn:
        tournament = tournament.play(Decision.FOLD)
    return tournament


def test_each_starts_with_five_top_antes_and_no_side_bet():
    salon = Tournament.open(rules_at("salon"), PEOPLE)
    assert salon.chips == (2500_00,) * 3
    assert (salon.rules.side_bets, salon.rules.max_hands) == ((), 1)


@pytest.mark.parametrize("table", BUILT_IN)
def test_a_full_table_can_buy_all_that_it_may(table):
    rules = rules_at(table)
    assert most_players(rules) == (4 if table == "marina" else 7)
    players = [Owner(str(n)) for n in range(most_players(rules))]
    with pytest.raises(ValueError, match="cannot be seated"):
        Tournament.open(rules, [*players, ANN])
    tournament = Tournament.open(rules, players)
    for _ in players:
        tournament = tournament.ante(rules.min_ante)
    dealt = tournament.deal(shuffled(Random(1))).round
    cards = sum((box.dealt + box.spare for box in dealt.boxes), dealt.dealer)
    assert len(set(cards)) == 5 + len(players) * (5 + len(rules.exchange_fees))


def test_antes_and_decisions_go_in_turn_from_a_button_that_moves():
    tournament, turns = with_chips(500, 500, 500, button=1), []
    for ante in (5, 6, 7):
        turns.append(tournament.turn)
        tournament = tournament.ante(100 * ante)
    tournament = tournament.deal(DECK)
    while tournament.turn:
        turns.append(tournament.turn)
        tournament = tournament.play(Decision.FOLD)
    assert turns == [BO, CY, ANN] * 2
    assert tournament.chips == (493_00, 495_00, 494_00)
    assert tournament.next_hand().turn == CY


@pytest.mark.parametrize("ante", [0, 4_00, 5_50, 34_00])
def test_an_ante_keeps_to_the_limits_and_the_cap(ante):
    assert with_chips(100, 500).ante(33_00).antes == (33_00, 0)
    with pytest.raises(ValueError, match="outside the limits"):
        with_chips(100, 500).ante(ante)


def test_a_hand_is_paid_as_any_other_with_its_fee():
    tournament = Tournament.open(rules_at("oasis"), [ANN, BO]).ante(10_00).ante(20_00)
    hands = map(from_codes, ("3c 5d 7h 9s Jc", "As Ks Qs Js 2d", "2c 2h 5h 9d Kd"))
    deck = (*(card for turn in zip(*hands, strict=True) for card in turn), *from_codes("Ts 4c"))
    tournament = tournament.deal(deck).play(Exchange.of(*from_codes("2d")))
    assert tournament.play(Decision.BET).play(Decision.BET).chips == (2500_00, 440_00)


def test_lasting_longer_outranks_more_chips_and_the_last_one_left_wins():
    first = all_fold(with_chips(500, 19, 20), 5, 5, 5)
    assert (first.stage, first.order) == (Stage.RESULT, [0, 2])
    assert first.next_hand().turn == CY  # The button passes over a player who is out.
    second = all_fold(first.next_hand(), 5, 5)
    assert second.chips == (490_00, 14_00, 10_00)
    assert (second.stage, second.places()) == (Stage.FINISHED, [1, 3, 2])


def test_players_out_together_rank_by_chips_and_equals_share_a_place():
    over = all_fold(with_chips(16, 18, 18), 5, 5, 5)
    assert (over.stage, over.places()) == (Stage.FINISHED, [3, 1, 1])


@pytest.mark.parametrize("length", [12, 24])
def test_it_ends_after_its_last_hand(length):
    tournament = all_fold(Tournament.open(rules_at("live"), [ANN, BO], length), 5, 5)
    for _ in range(length - 1):
        tournament = all_fold(tournament.next_hand(), 5, 5)
    assert (tournament.stage, tournament.places()) == (Stage.FINISHED, [1, 1])
    with pytest.raises(ValueError, match="no hand follows"):
        tournament.next_hand()


def test_the_table_turns_so_that_play_still_runs_from_left_to_right():
    tournament = with_chips(500, 500, 500)
    assert [tournament.seats(viewer) for viewer in PEOPLE] == [[4, 3, 5], [5, 4, 3], [3, 5, 4]]
