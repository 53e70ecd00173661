from dataclasses import replace

import pytest
from built_in_tables import CASINO, CLASSIC

from caribstud_gui.model.cards import from_codes
from caribstud_gui.model.plays import Decision
from caribstud_gui.model.round import Box, Owner, Round, Wagers
from caribstud_gui.model.seats import seated
from caribstud_gui.model.strategy import Style


def computer_players(rules, wanted):
    return seated(rules, Wagers(), company=wanted)[1:]


def numbers(rules, wanted):
    return [box.seat for box in computer_players(rules, wanted)]


def test_players_fill_outwards_as_far_as_the_seats_allow():
    assert numbers(CASINO, 6) == [1, 2, 3, 5, 6, 7]
    assert numbers(CASINO, 2) == numbers(replace(CASINO, seats=3), 6) == [3, 5]
    assert numbers(CASINO, 0) == numbers(CLASSIC, 6) == []


def test_each_has_a_style_and_an_ante_of_their_own_within_the_limits():
    seats = computer_players(CASINO, 6)
    assert (
        len({seat.owner.style for seat in seats}) == len({seat.wagers.ante for seat in seats}) == 6
    )
    narrow = replace(CASINO, min_ante=1000, max_ante=2500)
    assert {seat.wagers.ante for seat in computer_players(narrow, 6)} == {1000, 2000, 2500}


@pytest.mark.parametrize(
    ("cards", "up", "betting"),
    [
        ("Qs Jd 8h 5c 3s", "2d", "daredevil"),
        ("As Kd 4h 3c 2s", "9d", "daredevil hopeful"),
        ("As Kd 4h 3c 2s", "4d", "daredevil hopeful by_the_book"),
        ("As Kd Jh 8c 3s", "9d", "daredevil hopeful steady"),
        ("As Kd Jh 4c 3s", "Kh", "daredevil hopeful by_the_book"),
        ("As Kd Qh 8c 3s", "7d", "daredevil hopeful steady by_the_book"),
        ("2c 2d 5h 7s 9c", "Ah", "daredevil hopeful steady by_the_book careful"),
        ("9d 9h 5h 7s 2c", "8h", "daredevil hopeful steady by_the_book careful timid"),
    ],
)
def test_the_styles_can_be_told_apart(cards, up, betting):
    boxes = [Box(1, Owner(style=style), Wagers(500), from_codes(cards)) for style in Style]
    played = Round(CASINO, from_codes(up), tuple(boxes)).after_computers()
    found = {box.owner.style.value for box in played.boxes if box.decision is Decision.BET}
    assert found == set(betting.split())
