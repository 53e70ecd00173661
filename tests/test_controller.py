from contextlib import closing
from dataclasses import replace
from random import Random

import pytest
from played import BET, CLOSE_BET, FLUSH_DRAW, FOLD, RARE_EXCEPTION, RULES, card

from caribstud_gui.controller import Controller
from caribstud_gui.model.cards import codes
from caribstud_gui.model.events import Step
from caribstud_gui.model.money import USD
from caribstud_gui.model.plays import Exchange
from caribstud_gui.model.round import Wagers
from caribstud_gui.model.table import Refused
from caribstud_gui.storage.save import history
from caribstud_gui.storage.save.save import Save, SaveError
from caribstud_gui.storage.tables.currencies import currency_of
from caribstud_gui.storage.tables.library import TableEntry
from caribstud_gui.words.typed_cards import parse_deal

CLASSIC, CASINO, SALON, OASIS = (
    TableEntry(key, RULES[key]) for key in ("classic", "casino", "salon", "oasis")
)
POUNDS = TableEntry("own:x", replace(CASINO.rules, currency=currency_of("GBP")))


def deal(controller, cards=None, ante=1000):
    if cards:
        controller._fixed_deals.append(parse_deal(cards))
    controller.add_chip(ante)
    controller.deal()


def swapping(code):
    return Exchange.of(card(code))


def buy(controller, code):
    controller.play(swapping(code))


def last_record(controller):
    return history.hands_before(controller.save.database, history.NEWEST, 1, history.EVERY_HAND)[0]


def moves(controller):
    yield lambda: deal(controller, FLUSH_DRAW)
    yield lambda: buy(controller, "Kc")
    yield lambda: controller.play(BET)


def test_every_move_is_on_the_disk_before_it_is_shown(disk_save, tmp_path):
    controller, pairs = Controller(disk_save, OASIS), []

    def compare(update):
        if update.events:
            with closing(Save.open(tmp_path)) as other:
                pairs.append((update, Controller(other, OASIS).state))

    controller.changed.connect(compare)
    for move in moves(controller):
        move()
    assert [shown.view.balance for shown, _ in pairs] == [99_000, 98_000, 110_000]
    assert all((s.view, s.advice) == (r.view, r.advice) for s, r in pairs)


def test_a_move_that_cannot_be_saved_is_not_made(save):
    controller = Controller(save, OASIS)
    controller._fixed_deals.append(parse_deal(FLUSH_DRAW))
    steps = [
        (lambda: controller.add_chip(1000), controller.deal),
        (lambda: controller.choose_card(card("Kc")), lambda: buy(controller, "Kc")),
        (lambda: None, lambda: controller.play(BET)),
    ]
    for prepare, move in steps:
        prepare()
        before = controller.state
        save.database._connection.execute("PRAGMA query_only = ON")
        with pytest.raises(SaveError, match="read-only"):
            move()
        assert controller.state == before
        save.database._connection.execute("PRAGMA query_only = OFF")
        move()
    assert controller.state.view.balance == 110_000


def test_quitting_neither_changes_the_card_nor_refunds_the_fee(save):
    first = Controller(save, OASIS, Random(1))
    deal(first)
    given_up = str(first.state.view.hand.cards[2])
    second = Controller(save, OASIS, Random(2))
    buy(second, given_up)
    third = Controller(save, CLASSIC, Random(3))
    assert third.state.view.hand.cards[2] == first._table.round.boxes[0].spare[0]
    assert (third.state.view.balance, third.next_entry) == (98_000, CLASSIC)
    with pytest.raises(Refused):
        buy(third, str(third.state.view.hand.cards[0]))
    with pytest.raises(SaveError):
        buy(first, given_up)


@pytest.mark.parametrize(
    ("swap", "decision", "misbought"),
    [("Kc", BET, False), ("Kc", FOLD, False), ("2h", BET, True), (None, FOLD, True)],
)
def test_a_mistake_is_what_both_decisions_gave_up(save, swap, decision, misbought):
    controller = Controller(save, OASIS)
    deal(controller, FLUSH_DRAW)
    first, cost = controller.state.advice, 0
    if swap:
        cost = first.cost(swapping(swap))
        buy(controller, swap)
    cost += controller.state.advice.cost(decision)
    controller.play(decision)
    record = last_record(controller)
    assert (record.mistake, record.better_play) == (pytest.approx(-cost), swapping("Kc"))
    assert record.misjudged == (cost > 0) == ((swap, decision) != ("Kc", BET))
    bought_badly = [codes(hand.cards) for _, hand in save.buying_mistakes_since(0, 9)]
    assert bought_badly == ["9h 7h 4h 2h Kc"] * misbought
    assert len(save.mistakes_since(0, 9)) == (record.misjudged and not misbought)
    if not swap:
        assert cost == pytest.approx(1000 * (1 - 0.358024), abs=0.001)


def test_each_decision_keeps_its_own_first_choice(save):
    controller = Controller(save, OASIS)
    deal(controller, FLUSH_DRAW)
    controller.note_first_choice(swapping("2h"))
    buy(controller, "Kc")
    controller.note_first_choice(FOLD)
    controller.play(BET)
    record = last_record(controller)
    assert (record.first_choice, record.second_choice) == (swapping("2h"), FOLD)
    assert (record.mistake, record.misjudged, record.changed) == (0, True, True)


def test_a_rare_exception_keeps_its_cost_and_is_no_mistake(save):
    controller = Controller(save, CASINO)
    deal(controller, RARE_EXCEPTION)
    controller.play(BET)
    record = last_record(controller)
    assert -20 < record.mistake < 0
    assert (record.excused, record.misjudged, record.better_play) == (True, False, FOLD)
    assert save.mistakes_since(0, 9) == []
    assert history.count_hands(save.database, history.Filter(mistakes_only=True)) == 0


def test_a_replay_shows_the_purchase_and_nothing_can_be_played(save):
    controller = Controller(save, OASIS)
    for move in moves(controller):
        move()
    record = last_record(controller)
    empty, dealt, bought, settled = updates = controller.replay(record.round)
    assert (empty.view.hand, dealt.view.hand.cards[4]) == (None, card("Kc"))
    assert (bought.view.hand.cards[4], bought.events[0].step) == (card("Qh"), Step.BUY)
    assert settled.view.hand.settlement.net == 10_000
    assert {(u.view.legal, u.view.balance) for u in updates} == {(frozenset(), 110_000)}
    assert len(controller.replay(record.round.as_dealt.after(FOLD))) == 3


def test_a_change_of_table_waits_for_the_hand_and_can_be_taken_back(save):
    controller = Controller(save, CASINO)
    deal(controller)
    controller.choose_table(CLASSIC)
    controller.move_on()
    assert (controller.entry, controller.next_entry) == (CASINO, CLASSIC)
    controller.play(FOLD)
    controller.choose_table(CASINO)
    controller.move_on()
    assert controller.entry == CASINO


def test_no_total_adds_two_currencies(save):
    controller = Controller(save, CASINO)
    for entry, ante in ((CASINO, 1000), (POUNDS, 2000), (CLASSIC, 500)):
        controller.choose_table(entry)
        deal(controller, ante=ante)
        controller.play(FOLD)
    assert controller.state.sitting == -1500
    controller.choose_table(POUNDS)
    assert (controller.state.sitting, controller.balance_at(CASINO)) == (-2000, 98_500)


def test_changing_a_table_s_currency_starts_a_new_bankroll_and_meter(save):
    controller = Controller(save, POUNDS)
    controller.toggle("jackpot")
    deal(controller, CLOSE_BET)
    controller.choose_table(replace(POUNDS, rules=CASINO.rules))
    controller.play(FOLD)
    assert (controller.state.view.balance, controller.state.view.meter) == (98_900, 1_000_070)
    controller.move_on()
    state = controller.state
    assert (state.view.balance, state.view.meter, state.hands) == (100_000, 1_000_000, 0)
    assert state.view.to_deal == Wagers()


def test_a_set_meter_and_a_chosen_bankroll_are_kept_and_listed(save):
    controller = Controller(save, CASINO)
    controller.set_meter(12_345_678)
    controller.new_bankroll(25_050)
    view = Controller(save, CASINO).state.view
    assert (view.meter, view.balance) == (12_345_678, 25_050)
    assert [(a.kind.value, a.was, a.amount) for a in history.adjustments(save.database)] == [
        ("meter", 1_000_000, 12_345_678),
        ("bankroll", 100_000, 25_050),
    ]
    controller.set_meter(1_000_000)
    assert controller.state.view.meter == 1_000_000


@pytest.mark.parametrize("amount", [-1, 1499, USD.most + 1])
def test_an_amount_out_of_range_is_refused_with_its_limits(save, amount):
    controller = Controller(save, CASINO)
    with pytest.raises(ValueError, match=r"from \$15 to"):
        controller.new_bankroll(amount)
    with pytest.raises(ValueError, match=r"from \$10,000 to"):
        controller.set_meter(amount)
    assert history.adjustments(save.database) == []


def test_money_is_not_adjusted_during_a_hand(save):
    controller = Controller(save, CASINO)
    deal(controller)
    for adjust in (controller.new_bankroll, controller.set_meter):
        with pytest.raises(Refused):
            adjust(2_000_000)


@pytest.mark.parametrize(
    ("entry", "balance", "out", "elsewhere"),
    [
        (SALON, 7500, False, None),
        (SALON, 7400, True, CLASSIC),
        (OASIS, 1900, True, CLASSIC),
        (SALON, 1499, True, None),
    ],
)
def test_a_player_who_can_afford_another_table_is_told_which(entry, balance, out, elsewhere):
    state = Controller.for_practice(entry, balance=balance).state
    assert (state.view.out_of_money, state.elsewhere) == (out, elsewhere)


def test_practice_money_goes_from_table_to_table_in_its_own_currency():
    controller = Controller.for_practice(CASINO, balance=4200)
    controller.choose_table(CLASSIC)
    assert controller.state.view.balance == 4200
    controller.choose_table(POUNDS)
    assert controller.state.view.balance == 100_000


def test_a_staged_hand_can_always_be_afforded(save):
    controller = Controller.for_practice(OASIS, balance=0)
    controller.stage([parse_deal(FLUSH_DRAW)], Wagers(1000))
    controller.deal()
    buy(controller, "Kc")
    assert (codes(controller.state.view.hand.cards), controller.state.view.balance) == (
        "9h 7h 4h 2h Qh",
        2000,
    )
    with pytest.raises(ValueError, match="practice"):
        Controller(save, OASIS).stage([parse_deal(FLUSH_DRAW)])


def test_a_backup_is_asked_for_as_hands_are_played(save):
    controller, asked = Controller(save, CLASSIC), []
    controller.backup_due.connect(lambda: asked.append(controller.state.hands))
    for _ in range(25):
        deal(controller)
        controller.play(FOLD)
    assert asked == [10, 20]


def test_hands_asked_for_outlast_a_saved_round_at_a_table_since_edited(save):
    deal(Controller(save, CASINO))
    controller = Controller(save, TableEntry("casino", replace(CASINO.rules, max_ante=50_00)))
    controller.want_hands(3)
    controller.play(FOLD)
    controller.move_on()
    assert controller.state.view.boxes == 3


def test_computer_players_leave_the_seats_of_the_hands_to_come(save):
    controller = Controller(save, CASINO)
    deal(controller)
    controller.play(FOLD)
    controller.hold(3)
    view = Controller(save, CASINO).state.view
    assert (len(view.hands), view.boxes) == (1, 3)
    assert [box.seat for box in view.others] == [1, 2, 6, 7]
