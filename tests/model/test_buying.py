from dataclasses import replace
from hashlib import sha256
from random import Random

import pytest
from built_in_tables import CASINO, CLASSIC, LIVE, OASIS, dealt, paid, seated, seen
from deals import ROYAL

from caribstud_gui.model.cards import DECK, codes, from_codes
from caribstud_gui.model.events import Event, Step
from caribstud_gui.model.plays import Decision, Exchange
from caribstud_gui.model.round import shuffled
from caribstud_gui.model.seats import PLAYER_SEAT
from caribstud_gui.model.table import Action, Phase, Reason
from caribstud_gui.model.view import view_of
from caribstud_gui.words.typed_cards import parse_deal

DRAW = "As Ks 2d Qs Js / 2c 2h 5h 9s Kd / Ts"
ACE, TWO, TEN = from_codes("As 2d Ts")


@pytest.fixture
def table():
    return dealt(seated(OASIS, ante=10), DRAW)


def test_choosing_is_free_and_can_be_changed(table):
    assert table.refusal(Action.BUY) is Reason.NO_CARD_CHOSEN
    chosen = table.choose(ACE).table.choose(TWO).table
    assert chosen == replace(table, chosen={TWO})
    assert view_of(chosen).chosen == {TWO}
    assert chosen.choose(TWO).table == table
    assert chosen.play(Decision.BET) == table.play(Decision.BET)
    with pytest.raises(ValueError, match="not in the player's hand"):
        table.choose(TEN)


def test_a_purchase_takes_the_fee_and_replaces_one_card_once(table):
    move = table.play(Exchange.of(TWO))
    bought = move.table
    assert (table.phase, bought.phase) == (Phase.DRAWING, Phase.DECIDING)
    assert move.events == (Event(Step.BUY, PLAYER_SEAT, 2),)
    assert codes(seen(bought).cards) == "As Ks Ts Qs Js"
    assert bought.round.as_dealt == table.round
    assert (bought.balance, bought.chosen) == (98_000, set())
    assert bought.refusal(Action.CHOOSE) is bought.refusal(Action.BUY) is Reason.ALREADY_BOUGHT


@pytest.mark.parametrize(("decision", "net"), [(Decision.BET, 200_000), (Decision.FOLD, -2000)])
def test_the_fee_is_never_returned(table, decision, net):
    settled = table.play(Exchange.of(TWO)).table.play(decision).table
    assert (paid(settled).fee, paid(settled).net) == (-1000, net)
    assert (settled.balance, settled.phase) == (100_000 + net, Phase.WAGERING)


def test_the_replacement_is_unseen_until_bought(table):
    other = dealt(seated(OASIS, ante=10), DRAW.replace("/ Ts", "/ 3c"))
    assert view_of(table.choose(TWO).table) == view_of(other.choose(TWO).table)
    assert view_of(table.play(Decision.BET).table) == view_of(other.play(Decision.BET).table)
    hand = seen(table.play(Exchange.of(TWO)).table)
    assert (hand.cards[2], hand.dealt[2], hand.given_up, hand.fee) == (TEN, TWO, (TWO,), 1000)


@pytest.mark.parametrize(
    ("cards", "jackpot", "bonus"),
    [(DRAW, -100, -500), ("As Ks 3s Qs Js / 2c 2h 5h 9s Kd / 3c", 4900, 7500)],
)
def test_side_bets_go_by_the_five_cards_first_dealt(cards, jackpot, bonus):
    rules = replace(OASIS, side_bets=CASINO.side_bets + LIVE.side_bets)
    table = dealt(seated(rules, 1000, 10, ["jackpot", "bonus"]), cards)
    settled = table.play(Exchange.of(seen(table).cards[2])).table.play(Decision.BET).table
    assert (paid(settled).nets.get("jackpot", 0), paid(settled).nets.get("bonus", 0)) == (
        jackpot,
        bonus,
    )
    assert settled.meter == table.meter


@pytest.mark.parametrize(("fee", "ante"), [(1, 2500), (5, 1200)])
def test_the_antes_cap_leaves_room_for_the_fee(fee, ante):
    rules = replace(OASIS, exchange_fees=(fee,))
    move = seated(rules, balance=100).add_chip(10_000)
    assert (move.table.wagers.ante, move.notices) == (ante, (Reason.ROOM_FOR_FEE,))
    assert seated(rules, balance=5 * (3 + fee) - 0.01).out_of_money
    assert not seated(rules, balance=5 * (3 + fee)).out_of_money


def test_the_replacement_is_the_next_card_of_the_deck():
    rules = replace(OASIS, seats=7)
    table = seated(rules, ante=5)
    assert table.deal(DECK).table.round.boxes[0].spare == (DECK[10],)
    assert replace(table, company=6).deal(DECK).table.round.boxes[0].spare == (DECK[40],)
    own, *others = dealt(table, f"{ROYAL} / 3c", 6).round.boxes
    assert all(own.spare[0] not in box.cards and not box.spare for box in others)


def test_other_tables_sell_nothing():
    table = dealt(seated(CASINO, ante=10), DRAW)
    assert (table.phase, table.round.boxes[0].spare) == (Phase.DECIDING, ())
    assert table.refusal(Action.CHOOSE) is table.refusal(Action.BUY) is Reason.NO_CARD_FOR_SALE


@pytest.mark.parametrize(
    ("rules", "fixed", "digest"),
    [
        (CLASSIC, None, "3cae9f3b8aeec258"),
        (LIVE, None, "3cae9f3b8aeec258"),
        (CASINO, None, "5bb543932826094e"),
        (CASINO, parse_deal(ROYAL), "4fc4baf96e0a5a0a"),
    ],
)
def test_a_seed_deals_the_hands_that_the_first_release_dealt(rules, fixed, digest):
    random, table, lines = Random(7), seated(rules, ante=5), []
    for _ in range(50):
        played = replace(table, company=6).deal(shuffled(random), fixed).table.round
        own, *others = played.boxes
        seats = (own.cards, played.dealer, *(box.cards for box in others))
        lines.append(" / ".join(map(codes, seats)))
    assert sha256("\n".join(lines).encode()).hexdigest().startswith(digest)
