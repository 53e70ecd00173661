"""The saved game: bankrolls, the hand in progress, finished hands, settings and drill progress.

Every method is one transaction, takes the same time however long the history is, and may raise
SaveError, which leaves the save as it was.
"""

import sqlite3
import time
from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

from ...model.hand import Hand, Wagers
from ...model.payout import Decision
from ...model.rules import Rules
from ...model.table import Table
from ..tables.library import BUILT_IN
from ..tables.table_file import table_text
from .database import SAVE_NAME, Database
from .errors import SaveDamaged, SaveError, SaveTooNew, decoding
from .rows import SELECT_HAND, finished_values, hand_values, insert, read_hand, whole

__all__ = ["Bankroll", "Save", "SaveDamaged", "SaveError", "SaveTooNew", "current_bankroll"]

_SHARED_OWNER = ""
# A left join, so that a hand whose rules are lost reads as damage and not as no hand.
WITH_RULES = "LEFT JOIN rules ON rules.id = rules_id"


@dataclass(frozen=True)
class Bankroll:
    id: int
    balance: int
    hands: int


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
        with self.database.reading() as db, decoding("a table"):
            bankroll = current_bankroll(db, key)
            query = "SELECT meter, ante, jackpot, bonus FROM tables WHERE key = ?"
            meter, *last = map(whole, db.execute(query, (key,)).fetchone() or (0,))
        balance = bankroll.balance if bankroll else rules.new_bankroll
        return Table.open(rules, balance, meter, Wagers(*last))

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
            return str(row[0]), table

    def last_hand(self) -> tuple[str, Hand, Decision] | None:
        with self.database.reading() as db, decoding("the last hand"):
            row = db.execute(
                f"SELECT table_key, decision, {SELECT_HAND} FROM hands {WITH_RULES}"
                " ORDER BY hands.id DESC LIMIT 1"
            ).fetchone()
            return (str(row[0]), read_hand(row[2:]), Decision(row[1])) if row else None

    def record_deal(self, key: str, table: Table, bet_total: int) -> None:
        """`bet_total` is the net antes of betting, summed over the dealer's possible holdings."""
        hand = table.hand
        if hand is None or not table.deciding:
            raise ValueError("the table has no hand in progress")
        with self.database.writing() as db:
            _require_no_hand(db)
            bankroll = current_bankroll(db, key)
            opening = table.balance + hand.wagers.total
            bankroll_id = bankroll.id if bankroll else _start_bankroll(db, key, opening)
            ids = {"id": 1, "bankroll_id": bankroll_id, "rules_id": _rules_id(db, key, hand.rules)}
            insert(db, "hand_in_progress", ids | hand_values(hand) | {"bet_total": bet_total})
            _store_table(db, key, table, bankroll_id, finished=0)

    def record_thinking(
        self, *, first_choice: Decision | None = None, odds_seen: bool = False
    ) -> None:
        """On the hand in progress, if any: the first choice sticks, and odds stay seen."""
        with self.database.writing() as db:
            db.execute(
                "UPDATE hand_in_progress"
                " SET first_choice = coalesce(first_choice, ?), odds_seen = odds_seen OR ?",
                (first_choice.value if first_choice else None, odds_seen),
            )

    def record_settlement(self, key: str, table: Table, *, odds_seen: bool = False) -> None:
        hand, settlement = table.hand, table.settlement
        if hand is None or settlement is None:
            raise ValueError("the table has no settled hand")
        with self.database.writing() as db:
            row = db.execute(
                "SELECT bankroll_id, rules_id, bet_total, first_choice, odds_seen, table_key,"
                f" {SELECT_HAND} FROM hand_in_progress {WITH_RULES}"
            ).fetchone()
            if row is None or row[5] != key or row[7:] != tuple(hand_values(hand).values()):
                raise SaveError("This hand has already been settled. Nothing has been changed.")
            bankroll_id, rules_id, bet_total, first, seen = row[:5]
            with decoding("the hand in progress"):
                first_choice = Decision(first) if first else settlement.decision
                values = finished_values(hand, bet_total, first_choice, settlement.decision)
            values.update(
                bankroll_id=bankroll_id,
                rules_id=rules_id,
                odds_seen=bool(seen or odds_seen),
                played_at=int(time.time()),
                balance=table.balance,
            )
            insert(db, "hands", values)
            db.execute("DELETE FROM hand_in_progress")
            _store_table(db, key, table, bankroll_id, finished=1)

    def new_bankroll(self, key: str, rules: Rules) -> None:
        with self.database.writing() as db:
            _require_no_hand(db)
            _start_bankroll(db, key, rules.new_bankroll)
            # A fresh start does not offer to repeat the wager that ended the last one.
            db.execute("UPDATE tables SET ante = 0, jackpot = 0, bonus = 0 WHERE key = ?", (key,))

    def hands_played(self, key: str) -> int:
        """Finished hands on this table's current bankroll, erased ones included."""
        with self.database.reading() as db:
            bankroll = current_bankroll(db, key)
        return bankroll.hands if bankroll else 0

    def last_hand_id(self) -> int:
        with self.database.reading() as db:
            return int(db.execute("SELECT max(id) FROM hands").fetchone()[0] or 0)

    def mistakes_since(self, hand_id: int, limit: int) -> list[tuple[int, Hand]]:
        """Later hands whose first choice was the worse play, oldest first."""
        with self.database.reading() as db:
            rows = db.execute(
                f"SELECT hands.id, {SELECT_HAND} FROM hands INDEXED BY hands_misjudged {WITH_RULES}"
                " WHERE misjudged AND hands.id > ? ORDER BY hands.id LIMIT ?",
                (hand_id, limit),
            ).fetchall()
        return [(row[0], read_hand(row[1:])) for row in rows]

    def settings(self) -> dict[str, str]:
        with self.database.reading() as db:
            return _texts(db.execute("SELECT name, value FROM settings"))

    def store_settings(self, settings: Mapping[str, str]) -> None:
        """Settings that are not named keep their values."""
        with self.database.writing() as db:
            db.executemany("REPLACE INTO settings (name, value) VALUES (?, ?)", settings.items())

    def documents(self, kind: str) -> dict[str, str]:
        with self.database.reading() as db:
            return _texts(db.execute("SELECT name, text FROM documents WHERE kind = ?", (kind,)))

    def store_document(self, kind: str, name: str, text: str) -> None:
        with self.database.writing() as db:
            db.execute(
                "REPLACE INTO documents (kind, name, text) VALUES (?, ?, ?)", (kind, name, text)
            )


def current_bankroll(db: sqlite3.Connection, key: str) -> Bankroll | None:
    """None until the first deal."""
    query = "SELECT id, balance, hands FROM bankrolls WHERE owner = ? ORDER BY id DESC LIMIT 1"
    row = db.execute(query, (_owner(key),)).fetchone()
    with decoding("the bankroll"):
        return Bankroll(*map(whole, row)) if row else None


def _owner(key: str) -> str:
    return _SHARED_OWNER if key in BUILT_IN else key


def _start_bankroll(db: sqlite3.Connection, key: str, cents: int) -> int:
    row = {"owner": _owner(key), "started_at": int(time.time()), "opening": cents, "balance": cents}
    return insert(db, "bankrolls", row)


def _require_no_hand(db: sqlite3.Connection) -> None:
    if db.execute("SELECT 1 FROM hand_in_progress").fetchone():
        raise SaveError("The hand in progress must be finished first. Nothing has been changed.")


def _rules_id(db: sqlite3.Connection, key: str, rules: Rules) -> int:
    text = table_text(rules)
    query = "SELECT id FROM rules WHERE table_key = ? AND text = ?"
    row = db.execute(query, (key, text)).fetchone()
    return int(row[0]) if row else insert(db, "rules", {"table_key": key, "text": text})


def _store_table(
    db: sqlite3.Connection, key: str, table: Table, bankroll_id: int, *, finished: int
) -> None:
    db.execute(
        "UPDATE bankrolls SET balance = ?, hands = hands + ? WHERE id = ?",
        (table.balance, finished, bankroll_id),
    )
    db.execute(
        "REPLACE INTO tables (key, meter, ante, jackpot, bonus) VALUES (?, ?, ?, ?, ?)",
        (key, table.meter, *astuple(table.last_wagers)),
    )


def _texts(rows: Iterable[Any]) -> dict[str, str]:
    texts = dict(rows)
    if not all(isinstance(text, str) for pair in texts.items() for text in pair):
        raise SaveDamaged("a setting cannot be read")
    return texts
