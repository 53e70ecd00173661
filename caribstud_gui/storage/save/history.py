"""Finished hands, read a page at a time so that memory does not grow with the history."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from ...model.hand import Hand
from ...model.payout import Decision
from ...model.ranking import HandType
from ...model.rules import Rules
from .database import Database
from .errors import decoding
from .rows import SELECT_HAND, gain_from_betting, read_hand, read_rules, whole
from .save import WITH_RULES

NEWEST = 2**63 - 1


@dataclass(frozen=True)
class Record:
    id: int
    played_at: datetime  # In local time.
    table_key: str
    rules_id: int
    bankroll_id: int
    balance: int  # After the hand.
    first_choice: Decision
    decision: Decision
    odds_seen: bool
    net: int
    mistake: float  # Cents: zero or less.
    gain_from_betting: float
    hand: Hand

    @property
    def better_play(self) -> Decision | None:
        """None where the two are worth exactly the same."""
        if not self.gain_from_betting:
            return None
        return Decision.BET if self.gain_from_betting > 0 else Decision.FOLD

    @property
    def misjudged(self) -> bool:
        return self.better_play not in (None, self.first_choice)


@dataclass(frozen=True)
class Filter:
    table_key: str | None = None
    since: datetime | None = None
    before: datetime | None = None
    hand_type: HandType | None = None
    ace_king: bool = False
    mistakes_only: bool = False  # The first choice or the decision was the worse play.


EVERY_HAND = Filter()


def count_hands(database: Database, wanted: Filter = EVERY_HAND) -> int:
    where, values = _where(wanted)
    with database.reading() as db:
        return int(db.execute(f"SELECT count(*) FROM hands WHERE {where}", values).fetchone()[0])


def hands_before(database: Database, hand_id: int, limit: int, wanted: Filter) -> list[Record]:
    """Newest first."""
    return _read(database, "hands.id < ? ORDER BY hands.id DESC", hand_id, limit, wanted)


def hands_after(database: Database, hand_id: int, limit: int, wanted: Filter) -> list[Record]:
    """Oldest first."""
    return _read(database, "hands.id > ? ORDER BY hands.id", hand_id, limit, wanted)


def tables_played(database: Database) -> dict[str, str]:
    """Each table's key and its latest name."""
    with database.reading() as db:
        rows = db.execute("SELECT table_key, text FROM rules ORDER BY id").fetchall()
    return {key: read_rules(text).name for key, text in dict(rows).items()}


def rules_played(database: Database) -> list[Rules]:
    with database.reading() as db:
        rows = db.execute("SELECT DISTINCT text FROM rules").fetchall()
    return [read_rules(text) for (text,) in rows]


def erase_history(database: Database) -> None:
    """Remove the finished hands and the drills made from them. Every balance stays."""
    with database.writing() as db:
        for statement in (
            "DELETE FROM hands",
            "DELETE FROM documents WHERE kind IN ('mistake', 'sums')",
            "DELETE FROM rules WHERE id NOT IN (SELECT rules_id FROM hand_in_progress)",
            "DELETE FROM bankrolls WHERE id NOT IN (SELECT max(id) FROM bankrolls GROUP BY owner)",
        ):
            db.execute(statement)
    database.shrink()


def _where(wanted: Filter) -> tuple[str, list[object]]:
    tests = {
        "rules_id IN (SELECT id FROM rules WHERE table_key = ?)": wanted.table_key,
        "played_at >= ?": wanted.since and wanted.since.timestamp(),
        "played_at < ?": wanted.before and wanted.before.timestamp(),
        "hand_type = ?": wanted.hand_type,
        "ace_king = ?": wanted.ace_king or None,
        "(misjudged OR mistake < ?)": 0 if wanted.mistakes_only else None,
    }
    used = {test: value for test, value in tests.items() if value is not None}
    return " AND ".join(used) or "1", list(used.values())


def _read(database: Database, order: str, hand_id: int, limit: int, wanted: Filter) -> list[Record]:
    where, values = _where(wanted)
    with database.reading() as db:
        rows = db.execute(
            "SELECT hands.id, played_at, table_key, rules_id, bankroll_id, balance, first_choice,"
            f" decision, odds_seen, net, mistake, bet_total, {SELECT_HAND} FROM hands {WITH_RULES}"
            f" WHERE {where} AND {order} LIMIT ?",
            (*values, hand_id, limit),
        ).fetchall()
    with decoding("a hand"):
        return [_record(row) for row in rows]


def _record(row: Sequence[Any]) -> Record:
    number, at, key, rules, bankroll, balance, first, decision, seen, net, mistake, total = row[:12]
    hand = read_hand(row[12:])
    return Record(
        id=number,
        played_at=datetime.fromtimestamp(at, UTC).astimezone(),
        table_key=key,
        rules_id=rules,
        bankroll_id=bankroll,
        balance=whole(balance),
        first_choice=Decision(first),
        decision=Decision(decision),
        odds_seen=bool(seen),
        net=int(net),
        mistake=float(mistake),
        gain_from_betting=gain_from_betting(hand, total),
        hand=hand,
    )
