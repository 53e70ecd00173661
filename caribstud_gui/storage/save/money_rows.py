"""Bankrolls and jackpot meters as rows of the save, with the changes that no hand made."""

import sqlite3
import time
from dataclasses import dataclass, replace
from enum import Enum

from ...model.money import Currency
from ...model.round import Wagers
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
    row = db.execute(
        "SELECT id, balance, hands FROM bankrolls WHERE owner = ? AND currency = ?"
        " ORDER BY id DESC LIMIT 1",
        (_owner(key), currency.code),
    ).fetchone()
    with decoding(A_BANKROLL):
        return Bankroll(*map(whole, row)) if row else None


def start_bankroll(db: sqlite3.Connection, key: str, currency: Currency, amount: int) -> int:
    row = {"owner": _owner(key), "currency": currency.code, "decimals": currency.decimals}
    amounts = {"started_at": int(time.time()), "opening": amount, "balance": amount}
    return insert(db, "bankrolls", row | amounts)


def store_balance(
    db: sqlite3.Connection, bankroll_id: int, balance: int, finished: int = 0
) -> None:
    db.execute(
        "UPDATE bankrolls SET balance = ?, hands = hands + ? WHERE id = ?",
        (balance, finished, bankroll_id),
    )


def read_table(db: sqlite3.Connection, key: str, rules: Rules) -> Table:
    bankroll = current_bankroll(db, key, rules.currency)
    balance = bankroll.balance if bankroll else new_bankroll(key, rules)
    meter, ante, keys, hands = db.execute(
        "SELECT meter, ante, side_bets, hands FROM tables WHERE key = ? AND currency = ?",
        (escaped(key), rules.currency.code),
    ).fetchone() or (0, 0, "", 1)
    with decoding(A_TABLE):  # The rules may have been edited since.
        last = Wagers(whole(ante), tuple(bet for bet in rules.side_bets if bet.key in keys.split()))
        table = Table.open(rules, balance, whole(meter), last)
        return replace(table, hands=max(1, min(hands, rules.max_hands)))


def store_table(db: sqlite3.Connection, key: str, table: Table) -> None:
    last = table.last_wagers.ante, side_bet_keys(table.last_wagers), table.hands
    db.execute(
        "REPLACE INTO tables (key, currency, meter, ante, side_bets, hands)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        (escaped(key), table.rules.currency.code, table.meter, *last),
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
