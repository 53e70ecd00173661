"""Bankrolls and jackpot meters as rows of the save, with the changes that no hand made."""

import sqlite3
import time
from dataclasses import dataclass
from enum import Enum

from ...model.money import Currency
from ...model.round import NO_WAGERS, Wagers
from ...model.rules import Rules
from ...model.table import Table
from ..tables.library import BUILT_IN, new_bankroll
from .errors import decoding
from .rows import escaped, insert, rules_id, whole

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
    """None until the first deal, and again once the table's currency has changed."""
    row = db.execute(
        "SELECT currency, id, balance, hands FROM bankrolls WHERE owner = ?"
        " ORDER BY id DESC LIMIT 1",
        (_owner(key),),
    ).fetchone()
    with decoding("the bankroll"):
        return Bankroll(*map(whole, row[1:])) if row and row[0] == currency.code else None


def start_bankroll(db: sqlite3.Connection, key: str, currency: Currency, amount: int) -> int:
    row = {"owner": _owner(key), "currency": currency.code, "started_at": int(time.time())}
    return insert(db, "bankrolls", row | {"opening": amount, "balance": amount})


def store_balance(
    db: sqlite3.Connection, bankroll_id: int, balance: int, finished: int = 0
) -> None:
    db.execute(
        "UPDATE bankrolls SET balance = ?, hands = hands + ? WHERE id = ?",
        (balance, finished, bankroll_id),
    )


def read_table(db: sqlite3.Connection, key: str, rules: Rules) -> Table:
    bankroll = current_bankroll(db, key, rules.currency)
    row = db.execute(
        "SELECT meter, ante, jackpot, bonus FROM tables WHERE key = ? AND currency = ?",
        (escaped(key), rules.currency.code),
    ).fetchone()
    with decoding("a table"):
        meter, *last = map(whole, row or (0,))
    balance = bankroll.balance if bankroll else new_bankroll(key, rules)
    return Table.open(rules, balance, meter, Wagers(*last) if last else NO_WAGERS)


def store_table(db: sqlite3.Connection, key: str, table: Table) -> None:
    last = table.last_wagers
    db.execute(
        "REPLACE INTO tables (key, currency, meter, ante, jackpot, bonus)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        (escaped(key), table.rules.currency.code, table.meter, last.ante, last.jackpot, last.bonus),
    )


def record_adjustment(
    db: sqlite3.Connection, key: str, rules: Rules, kind: Adjusted, was: int, amount: int
) -> None:
    (after_hand,) = db.execute("SELECT coalesce(max(id), 0) FROM hands").fetchone()
    row = {"kind": kind.value, "made_at": int(time.time()), "after_hand": after_hand}
    amounts = {"rules_id": rules_id(db, key, rules), "was": was, "amount": amount}
    insert(db, "adjustments", row | amounts)


def _owner(key: str) -> str:
    return _SHARED_OWNER if key in BUILT_IN else escaped(key)
