"""Bankrolls and jackpot meters as rows of the save, with the changes that no hand made."""

import sqlite3
import time
from dataclasses import dataclass, replace
from enum import Enum

from ...model.money import Currency
from ...model.round import NO_WAGERS, Wagers
from ...model.rules import Rules
from ...model.table import Table
from ..stored import side_bet_keys, whole
from ..tables.library import BUILT_IN, new_bankroll
from .errors import A_BANKROLL, A_TABLE, decoding
from .rows import escaped, insert, rules_id

_SHARED_OWNER = ""


@dataclass(frozen=True)
class Bankroll:
    id: int
    balance: int
    hands: int


class Adjusted(Enum):
    BANKROLL = "bankroll"
    METER = "meter"


def current_bankroll(db: sqlite3.Connection, key: str, currency: Currency) -> Bankroll | None:
    """None until the table's first deal in that currency."""
    query = "SELECT id, balance, hands FROM bankrolls WHERE owner = ? AND currency = ?"
    row = db.execute(f"{query} ORDER BY id DESC LIMIT 1", (_owner(key), currency.code)).fetchone()
    with decoding(A_BANKROLL):
        return Bankroll(*map(whole, row)) if row else None


def start_bankroll(db: sqlite3.Connection, key: str, currency: Currency, amount: int) -> int:
    row = {"owner": _owner(key), "currency": currency.code, "decimals": currency.decimals}
    amounts = {"started_at": int(time.time()), "opening": amount, "balance": amount}
    return insert(db, "bankrolls", row | amounts)


def store_balance(db: sqlite3.Connection, bankroll: int, balance: int, finished: int = 0) -> None:
    statement = "UPDATE bankrolls SET balance = ?, hands = hands + ? WHERE id = ?"
    db.execute(statement, (balance, finished, bankroll))


def read_table(db: sqlite3.Connection, key: str, rules: Rules) -> Table:
    bankroll = current_bankroll(db, key, rules.currency)
    balance = bankroll.balance if bankroll else new_bankroll(key, rules)
    query = "SELECT meter, ante, side_bets, hands FROM tables WHERE key = ? AND currency = ?"
    row = db.execute(query, (escaped(key), rules.currency.code)).fetchone()
    meter, ante, keys, hands = row or (0, 0, "", 1)
    with decoding(A_TABLE):  # The rules may have been edited since.
        last = Wagers(whole(ante), tuple(bet for bet in rules.side_bets if bet.key in keys.split()))
        table = Table.open(rules, balance, whole(meter), last)
        return replace(table, hands=max(1, min(hands, rules.max_hands)))


def store_table(db: sqlite3.Connection, key: str, table: Table) -> None:
    last = table.last_wagers.ante, side_bet_keys(table.last_wagers), table.hands
    row = escaped(key), table.rules.currency.code, table.meter, *last
    db.execute("REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?)", row)


def adjust(db: sqlite3.Connection, key: str, rules: Rules, kind: Adjusted, amount: int) -> None:
    table = read_table(db, key, rules)
    if kind is Adjusted.METER:
        was, table = table.meter, replace(table, meter=amount)
    else:
        start_bankroll(db, key, rules.currency, amount)
        # A fresh start does not offer to repeat the wager that ended the last one.
        was, table = table.balance, replace(table, last_wagers=NO_WAGERS)
    store_table(db, key, table)
    db.execute(
        "INSERT INTO adjustments (kind, made_at, rules_id, was, amount, after_hand)"
        " SELECT ?, ?, ?, ?, ?, coalesce(max(id), 0) FROM hands",
        (kind.value, int(time.time()), rules_id(db, key, rules), was, amount),
    )


def _owner(key: str) -> str:
    return _SHARED_OWNER if key in BUILT_IN else escaped(key)
