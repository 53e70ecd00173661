from dataclasses import replace

import pytest
from built_in_tables import CLASSIC, MARINA, OASIS, seated

from caribstud_gui.controller import Controller
from caribstud_gui.model.cards import DECK, codes
from caribstud_gui.model.plays import Decision, Exchange
from caribstud_gui.model.table import Reason, Refused
from caribstud_gui.model.view import view_of
from caribstud_gui.storage.tables.table_file import TableFileError, parse_table, table_text
from caribstud_gui.words.typed_cards import CardError, parse_deal

TWO = "As Ks Qs Js 2d + 9h 7h 4h 2h Kc / 8d 8c 3s 5s Jc / Ts + Qh"


def test_the_antes_cap_is_shared_after_every_side_bet():
    move = seated(balance=100, side_bets=["jackpot"]).hold(3).table.add_chip(10_000)
    assert (move.table.wagers.ante, move.notices) == (1000, (Reason.SHARED_CAP,))
    assert view_of(move.table).balance == 6700
    assert seated(OASIS, balance=100, ante=25).hold(2).table.wagers.ante == 1200


def test_a_player_who_cannot_afford_them_gets_fewer_and_is_told():
    move = seated(balance=44, ante=5).hold(3)
    assert (move.table.held, move.notices) == (2, (Reason.FEWER_HANDS,))
    move = move.table.deal(DECK)
    assert (len(view_of(move.table).hands), move.notices) == (2, (Reason.FEWER_HANDS,))


def test_a_table_allows_only_its_own_number():
    for table, hands in ((seated(CLASSIC), 2), (seated(), 4)):
        with pytest.raises(Refused, match="TOO_MANY_HANDS"):
            table.hold(hands)


def test_the_number_goes_round_and_is_remembered_for_each_table(save, library):
    casino, oasis = library.get("casino"), library.get("oasis")
    controller, held = Controller(save, casino), []
    for _ in range(4):
        controller.hold()
        held.append(controller.state.view.boxes)
    assert held == [2, 3, 1, 2]
    assert [Controller(save, entry).state.view.boxes for entry in (casino, oasis)] == [2, 1]


def test_a_round_resumes_between_two_hands_with_its_cards_and_fees(save, library):
    oasis = library.get("oasis")
    controller = Controller(save, oasis)
    controller._fixed_deals.append(parse_deal(TWO))
    controller.add_chip(1000)
    controller.deal()
    controller.play(Exchange.of(controller.state.view.hand.cards[4]))
    controller.play(Decision.BET)
    resumed = Controller(save, oasis)
    assert resumed.state.view == controller.state.view
    assert codes(resumed.state.view.hand.seen) == "As Ks Qs Js 2d Ts"
    resumed.play(Decision.FOLD)
    assert (resumed.state.hands, resumed.state.view.balance) == (2, 100_000 + 201_000 - 2000)


def test_any_cards_may_be_raised_up_to_the_most_that_are_sold():
    table = seated(MARINA, ante=10).deal(DECK).table
    assert table.choose_all().table.chosen == set(table.round.turn.cards)
    assert table.choose_all().table.choose_all().table == table
    table = seated(replace(OASIS, exchange_fees=(1, 2)), ante=10).deal(DECK).table
    first, second, third, *_ = table.round.turn.cards
    for move in (
        table.choose_all,
        lambda: table.choose(first).table.choose(second).table.choose(third),
    ):
        with pytest.raises(Refused, match="NOT_SO_MANY_CARDS"):
            move()


def test_a_deal_names_each_hand_and_what_it_would_draw():
    assert list(map(codes, parse_deal(TWO).spares)) == ["Ts", "Qh"]
    assert len(parse_deal("As+Ks+Qs+Js+2d / 8d 8c 3s 5s Jc").hands) == 1
    with pytest.raises(CardError, match="more sets"):
        parse_deal(TWO + " + 3h")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[1, 2, 3, 2, 1]", "[1, 2, 3, 2, 1, 1]", "exchange_fee: The list has 6 fees"),
        ("[1, 2, 3, 2, 1]", "[1, 9]", "exchange_fee: .* from 1 to 5"),
        ("seats = 1", "max_hands = 4", "max_hands: .* from 1 to 3"),
        ("seats = 1", "seats = 7\nmax_hands = 3", "could need 55 cards"),
        ("exchange_fee = [1, 2, 3, 2, 1]", "", "must_bet_after_most: This table sells no cards"),
    ],
)
def test_a_bad_key_names_its_cause(old, new, cause):
    text = table_text(MARINA)
    assert parse_table(text.replace("[1, 2, 3, 2, 1]", '"1, 2, 3, 2, 1"'), "file") == MARINA
    with pytest.raises(TableFileError, match=cause):
        parse_table(text.replace(old, new), "file")
