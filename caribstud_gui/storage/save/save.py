"""The saved game: bankrolls, the hand in progress, finished hands, settings and documents.

Every method is one transaction, and may raise SaveError, which leaves the save as it was.
"""

import sqlite3
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ...model.money import USD, Currency
from ...model.plays import Decision, Play
from ...model.round import NO_WAGERS, Hand
from ...model.rules import Rules
from ...model.table import Table
from ..tables.currencies import currency_of
from ..tables.library import new_bankroll
from . import money_rows
from .database import Database
from .errors import SaveDamaged, SaveError, SaveTooNew, decoding, unchanged
from .judgement import Judgement, Thinking
from .money_rows import Adjusted
from .rows import (
    SELECT_HAND,
    WITH_RULES,
    escaped,
    finished_values,
    hand_values,
    insert,
    play_text,
    read_hand,
    read_play,
    rules_id,
    unescaped,
    whole,
)
from .save_file import SAVE_NAME

__all__ = ["Save", "SaveDamaged", "SaveError", "SaveTooNew", "Standing"]

# The current bankroll of whichever table was played last.
_LAST_PLAYED = """
    SELECT balance, currency FROM bankrolls ORDER BY owner = (
        SELECT owner FROM bankrolls WHERE id = coalesce(
            (SELECT bankroll_id FROM hand_in_progress),
            (SELECT bankroll_id FROM hands ORDER BY id DESC LIMIT 1)
        )
    ) DESC, id DESC LIMIT 1
"""


@dataclass(frozen=True)
class Standing:
    """What a player would know a save by."""

    hands: int
    balance: int | None  # Of the bankroll last played; None before the first deal.
    currency: Currency


class Save:
    def __init__(self, database: Database) -> None:
        self.database = database

    @classmethod
    def open(cls, data_dir: Path) -> "Save":
        return cls(Database.open(data_dir / SAVE_NAME))

    @classmethod
    def in_memory(cls) -> "Save":
        return cls(Database.open(None))

    @property
    def path(self) -> Path | None:
        return self.database.path

    def close(self) -> None:
        self.database.close()

    def table(self, key: str, rules: Rules) -> Table:
        """The table between hands, with its bankroll, meter and last wagers."""
        with self.database.reading() as db:
            return money_rows.read_table(db, key, rules)

    def resume(self) -> tuple[str, Table] | None:
        """The key and table of the hand in progress, under the rules that it was dealt with."""
        with self.database.reading() as db, decoding("the hand in progress"):
            row = db.execute(
                f"SELECT table_key, balance, {SELECT_HAND} FROM hand_in_progress {WITH_RULES}"
                " LEFT JOIN bankrolls ON bankrolls.id = bankroll_id"
            ).fetchone()
            if row is None:
                return None
            hand = read_hand(row[2:])
            table = Table(hand.rules, whole(row[1]), hand.meter, last_wagers=hand.wagers, hand=hand)
            return unescaped(row[0]), table

    def last_hand(self) -> tuple[str, Hand, Decision] | None:
        with self.database.reading() as db, decoding("the last hand"):
            row = db.execute(
                f"SELECT table_key, decision, {SELECT_HAND} FROM hands {WITH_RULES}"
                " ORDER BY hands.id DESC LIMIT 1"
            ).fetchone()
            return (unescaped(row[0]), read_hand(row[2:]), Decision(row[1])) if row else None

    def record_deal(self, key: str, table: Table) -> None:
        hand = table.hand
        if hand is None or not table.deciding:
            raise ValueError("the table has no hand in progress")
        with self.database.writing() as db:
            _require_no_hand(db)
            currency, opening = hand.rules.currency, table.balance + hand.wagers.total
            known = money_rows.current_bankroll(db, key, currency)
            bankroll = known.id if known else money_rows.start_bankroll(db, key, currency, opening)
            ids = {"id": 1, "bankroll_id": bankroll, "rules_id": rules_id(db, key, hand.rules)}
            insert(db, "hand_in_progress", ids | hand_values(hand))
            money_rows.store_balance(db, bankroll, table.balance)
            money_rows.store_table(db, key, table)

    def record_purchase(self, key: str, table: Table) -> None:
        hand = table.hand
        if hand is None or not hand.bought:
            raise ValueError("no card has been bought")
        with self.database.writing() as db:
            bankroll, _, _ = _in_progress(db, key, hand.as_dealt)
            db.execute(
                "UPDATE hand_in_progress"
                " SET discard = ?1, fee = ?2, first_choice = coalesce(first_choice, ?1)",
                (play_text(hand.discard), hand.fee),
            )
            money_rows.store_balance(db, bankroll, table.balance)

    def record_thinking(self, *, first_choice: Play | None = None, odds_seen: bool = False) -> None:
        """On the hand in progress, if any: a decision's first choice sticks, and odds stay seen."""
        with self.database.writing() as db:
            db.execute(
                "UPDATE hand_in_progress SET first_choice = coalesce(first_choice, ?1),"
                " second_choice = CASE WHEN fee THEN coalesce(second_choice, ?1) END,"
                " odds_seen = odds_seen OR ?2",
                (play_text(first_choice), odds_seen),
            )

    def thinking(self) -> Thinking:
        with self.database.reading() as db, decoding("the hand in progress"):
            query = "SELECT first_choice, second_choice FROM hand_in_progress"
            first, second = db.execute(query).fetchone() or (None, None)
            return Thinking(first and read_play(first), second and Decision(second))

    def record_settlement(self, key: str, table: Table, judgement: Judgement) -> None:
        hand, settlement = table.hand, table.settlement
        if hand is None or settlement is None:
            raise ValueError("the table has no settled hand")
        values = finished_values(hand, settlement.decision, judgement)
        with self.database.writing() as db:
            bankroll, rules, odds_seen = _in_progress(db, key, hand)
            values.update(
                bankroll_id=bankroll,
                rules_id=rules,
                odds_seen=odds_seen,
                played_at=int(time.time()),
                balance=table.balance,
            )
            insert(db, "hands", values)
            db.execute("DELETE FROM hand_in_progress")
            money_rows.store_balance(db, bankroll, table.balance, finished=1)
            money_rows.store_table(db, key, table)

    def new_bankroll(self, key: str, rules: Rules, amount: int | None = None) -> None:
        amount = new_bankroll(key, rules) if amount is None else amount
        with self.database.writing() as db:
            _require_no_hand(db)
            table = money_rows.read_table(db, key, rules)
            money_rows.record_adjustment(db, key, rules, Adjusted.BANKROLL, table.balance, amount)
            money_rows.start_bankroll(db, key, rules.currency, amount)
            # A fresh start does not offer to repeat the wager that ended the last one.
            money_rows.store_table(db, key, replace(table, last_wagers=NO_WAGERS))

    def set_meter(self, key: str, rules: Rules, meter: int) -> None:
        with self.database.writing() as db:
            _require_no_hand(db)
            table = money_rows.read_table(db, key, rules)
            money_rows.record_adjustment(db, key, rules, Adjusted.METER, table.meter, meter)
            money_rows.store_table(db, key, replace(table, meter=meter))

    def hands_played(self, key: str, currency: Currency = USD) -> int:
        """Finished hands on this table's current bankroll, erased ones included."""
        with self.database.reading() as db:
            bankroll = money_rows.current_bankroll(db, key, currency)
        return bankroll.hands if bankroll else 0

    def standing(self) -> Standing:
        with self.database.reading() as db, decoding("the bankroll"):
            (hands,) = db.execute("SELECT count(*) FROM hands").fetchone()
            row = db.execute(_LAST_PLAYED).fetchone()
            if row is None:
                return Standing(hands, None, USD)
            return Standing(hands, whole(row[0]), currency_of(row[1]))

    def last_hand_id(self) -> int:
        with self.database.reading() as db:
            return int(db.execute("SELECT max(id) FROM hands").fetchone()[0] or 0)

    def mistakes_since(self, hand_id: int, limit: int) -> list[tuple[int, Hand]]:
        """Later hands whose first choice between betting and folding was wrong, oldest first."""
        return self._misjudged(hand_id, limit, buying=False)

    def buying_mistakes_since(self, hand_id: int, limit: int) -> list[tuple[int, Hand]]:
        """Later hands, as first dealt, that went wrong over buying a card; oldest first."""
        return [(n, hand.as_dealt) for n, hand in self._misjudged(hand_id, limit, buying=True)]

    def settings(self) -> dict[str, str]:
        return self._texts("SELECT name, value FROM settings")

    def store_settings(self, settings: Mapping[str, str]) -> None:
        """Settings that are not named keep their values."""
        rows = [(name, escaped(value)) for name, value in settings.items()]
        with self.database.writing() as db:
            db.executemany("REPLACE INTO settings (name, value) VALUES (?, ?)", rows)

    def documents(self, kind: str) -> dict[str, str]:
        return self._texts("SELECT name, text FROM documents WHERE kind = ?", kind)

    def document(self, kind: str, name: str) -> str | None:
        query = "SELECT name, text FROM documents WHERE kind = ? AND name = ?"
        return self._texts(query, kind, escaped(name)).get(name)

    def store_document(self, kind: str, name: str, text: str) -> None:
        row = kind, escaped(name), escaped(text)
        with self.database.writing() as db:
            db.execute("REPLACE INTO documents (kind, name, text) VALUES (?, ?, ?)", row)

    def _misjudged(self, hand_id: int, limit: int, *, buying: bool) -> list[tuple[int, Hand]]:
        with self.database.reading() as db:
            rows = db.execute(
                f"SELECT hands.id, {SELECT_HAND} FROM hands INDEXED BY hands_misjudged {WITH_RULES}"
                " WHERE misjudged AND misbought = ? AND hands.id > ? ORDER BY hands.id LIMIT ?",
                (buying, hand_id, limit),
            ).fetchall()
        return [(row[0], read_hand(row[1:])) for row in rows]

    def _texts(self, query: str, *values: str) -> dict[str, str]:
        with self.database.reading() as db, decoding("a setting or record"):
            # Fetched whole: a cursor left in a traceback would keep a damaged file open.
            rows = db.execute(query, values).fetchall()
            return {unescaped(name): unescaped(text) for name, text in rows}


def _require_no_hand(db: sqlite3.Connection) -> None:
    if db.execute("SELECT 1 FROM hand_in_progress").fetchone():
        raise unchanged("The hand in progress must be finished first.")


def _in_progress(db: sqlite3.Connection, key: str, hand: Hand) -> tuple[Any, ...]:
    """The bankroll's id, the rules' id and whether odds were seen, if `hand` is the one saved."""
    row: tuple[Any, ...] | None = db.execute(
        f"SELECT bankroll_id, rules_id, odds_seen, table_key, {SELECT_HAND}"
        f" FROM hand_in_progress {WITH_RULES}"
    ).fetchone()
    if row is None or row[3] != escaped(key) or row[5:] != tuple(hand_values(hand).values()):
        raise unchanged("This hand has already been settled or played on.")
    return row[:3]
