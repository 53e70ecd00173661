"""Playing chosen hands into a save, for the tests of the save and what reads it."""

from dataclasses import replace
from random import Random

from built_in_tables import CASINO, CLASSIC, LIVE, MARINA, OASIS, SALON

from caribstud_gui.coach.judging import judge
from caribstud_gui.model.plays import Decision, Exchange
from caribstud_gui.model.round import shuffled
from caribstud_gui.model.view import view_of
from caribstud_gui.words.typed_cards import parse_cards, parse_deal

RULES = {
    "classic": CLASSIC,
    "casino": CASINO,
    "live": LIVE,
    "salon": SALON,
    "oasis": OASIS,
    "marina": MARINA,
}
BET, FOLD = Decision.BET, Decision.FOLD

CLOSE_BET = "As Kd Jh 8c 3s / 8d 2c 2h 5s 9c"
CLOSE_FOLD = "As Kd Jh 8c 3s / 9d 2c 4h 5s Qc"
SMALL_PAIR = "2c 2d 5h 7s 9c / Ah Kd 4c 3s 8d"
RARE_EXCEPTION = "8s 4d Ah 2d Kd / 8c Jh Ks 2s 9c"  # The three rules bet, and a fold is better.
FLUSH_DRAW = "9h 7h 4h 2h Kc / 8d 8c 3s 5s Jc / Qh"  # Replacing the king is best, and fills it.


def card(code):
    return parse_cards(code, 1)[0]


def deal(save, key="casino", hand=CLOSE_BET, *, rules=None, ante=10, side=(), others=0):
    """`side` has the keys of the side bets placed."""
    table = save.table(key, rules or RULES[key]).add_chip(100 * ante).table
    for side_bet in side:
        table = table.toggle(side_bet).table
    table = replace(table, company=others).deal(shuffled(Random(1)), parse_deal(hand)).table
    save.record_deal(key, table)
    return table


def buy(save, key, table, code):
    table = table.play(Exchange.of(card(code))).table
    save.record_play(key, table)
    return table


def settle(save, key, table, decision=BET):
    table = table.play(decision).table
    hands = view_of(table).hands
    save.record_settlement(key, table, {h.seat: judge(h, save.thinking(h.seat)) for h in hands})
    return table


def play(
    save, key="casino", hand=CLOSE_BET, decision=BET, *, first=None, seen=False, swap=None, **wagers
):
    table = deal(save, key, hand, **wagers)
    save.record_thinking(first_choice=first, odds_seen=seen)
    return settle(save, key, buy(save, key, table, swap) if swap else table, decision)
