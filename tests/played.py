"""Playing chosen hands into a save, for the tests of the save and what reads it."""

from random import Random

from built_in_tables import CASINO, CLASSIC, LIVE

from caribstud_gui.model.cards import parse_deal
from caribstud_gui.model.hand import shuffled
from caribstud_gui.model.payout import Decision
from caribstud_gui.model.seats import computer_players

RULES = {"classic": CLASSIC, "casino": CASINO, "live": LIVE}
BET, FOLD = Decision.BET, Decision.FOLD

# Deals, with the net antes of betting over all of the dealer's holdings at `casino` and `live`.
CLOSE_BET = ("As Kd Jh 8c 3s / 8d 2c 2h 5s 9c", 81_339 + 3 * 3_888 - 3 * 77_877)
CLOSE_FOLD = ("As Kd Jh 8c 3s / 9d 2c 4h 5s Qc", 74_088 + 3 * 3_537 - 3 * 85_560)
SMALL_PAIR = ("2c 2d 5h 7s 9c / Ah Kd 4c 3s 8d", 50_736 + 3 * 28_733 - 3 * 83_716)


def deal(save, key="casino", hand=CLOSE_BET, *, rules=None, ante=10, side=(), others=0):
    table = save.table(key, rules or RULES[key]).add_chip(100 * ante).table
    for side_bet in side:
        table = table.toggle(side_bet).table
    seats = computer_players(table.rules, others)
    table = table.deal(shuffled(Random(1)), seats, parse_deal(hand[0])).table
    save.record_deal(key, table, hand[1])
    return table


def play(save, key="casino", hand=CLOSE_BET, decision=BET, *, first=None, seen=False, **wagers):
    table = deal(save, key, hand, **wagers).decide(decision).table
    save.record_thinking(first_choice=first)
    save.record_settlement(key, table, odds_seen=seen)
    return table
