"""The built-in tables' rules, and short ways to play at them."""

from dataclasses import replace
from pathlib import Path

from caribstud_gui.model.cards import DECK
from caribstud_gui.model.money import UNIT
from caribstud_gui.model.table import Table
from caribstud_gui.model.view import view_of
from caribstud_gui.storage.tables.library import BUILT_IN, Library
from caribstud_gui.words.typed_cards import parse_deal

CLASSIC, CASINO, LIVE, SALON, OASIS, MARINA = (Library(Path()).get(key).rules for key in BUILT_IN)


def seated(rules=CASINO, balance=1000, ante=0, side_bets=(), meter=0):
    """Amounts are dollars, but for the meter."""
    table = Table.open(rules, round(balance * UNIT), meter)
    if ante:
        table = table.add_chip(ante * UNIT).table
    for side_bet in side_bets:
        table = table.toggle(side_bet).table
    return table


def dealt(table, cards, company=0):
    return replace(table, company=company).deal(DECK, parse_deal(cards)).table


def seen(table):
    """The player's hand, as they see it."""
    return view_of(table).hand


def paid(table):
    return seen(table).settlement
