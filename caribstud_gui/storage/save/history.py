"""Finished hands, read a page at a time so that memory does not grow with the history."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from ...model.money import Currency
from ...model.plays import Decision, Play
from ...model.ranking import HandType
from ...model.round import Hand
from ...model.rules import Rules
from .database import Database
from .errors import decoding
from .money_rows import Adjusted
from .rows import (
    SELECT_HAND,
    WITH_RULES,
    escaped,
    read_hand,
    read_play,
    read_rules,
    unescaped,
    whole,
)

NEWEST = 2**63 - 1
HELD_TYPE = "coalesce(held_type, hand_type)"


@dataclass(frozen=True)
class Record:
    """A finished hand. Judgement explains the fields that the two share."""

    id: int
    played_at: datetime  # In local time.
    table_key: str
    rules_id: int
    bankroll_id: int
    balance: int  # After the hand.
    first_choice: Play
    better_play: Play | None
    second_choice: Decision | None
    better_second: Decision | None
    decision: Decision
    odds_seen: bool
    net: int
    mistake: float  # Hundredths: zero or less.
    excused: bool
    misjudged: bool
    hand: Hand

    @property
    def first_play(self) -> Play:
        return self.hand.discard or self.decision

    @property
    def changed(self) -> bool:
        """Whether the player thought again."""
        return self.first_choice != self.first_play or self.second_choice not in (
            None,
            self.decision,
        )


@dataclass(frozen=True)
class Adjustment:
    """A new bankroll, or a meter that the player set."""

    kind: Adjusted
    made_at: datetime
    after_hand: int
    table_key: str
    rules: Rules
    was: int
    amount: int


@dataclass(frozen=True)
class Filter:
    table_key: str | None = None
    since: datetime | None = None
    before: datetime | None = None
    hand_type: HandType | None = None  # Of the cards held at the end.
    ace_king: bool = False
    mistakes_only: bool = False  # A first choice or a play was a mistake.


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


def adjustments(
    database: Database, wanted: Filter = EVERY_HAND, after: int = 0, before: int = NEWEST
) -> list[Adjustment]:
    """Those made between two hands, oldest first. A filter on how hands went admits none."""
    if replace(wanted, table_key=None, since=None, before=None) != EVERY_HAND:
        return []
    where, values = _where(wanted, "made_at")
    with database.reading() as db:
        rows = db.execute(
            "SELECT kind, made_at, after_hand, table_key, text, was, amount"
            f" FROM adjustments {WITH_RULES} WHERE {where} AND after_hand >= ? AND after_hand < ?"
            " ORDER BY adjustments.id",
            (*values, after, before),
        ).fetchall()
    with decoding("the history"):
        return [
            Adjustment(
                Adjusted(kind),
                _local(at),
                whole(hand),
                unescaped(key),
                read_rules(text),
                *map(whole, amounts),
            )
            for kind, at, hand, key, text, *amounts in rows
        ]


def openings(database: Database) -> dict[int, int]:
    """What each bankroll held before its first hand in the history."""
    with database.reading() as db, decoding("a bankroll"):
        rows = db.execute("SELECT id, opening FROM bankrolls").fetchall()
        return {number: whole(opening) for number, opening in rows}


def tables_played(database: Database) -> dict[str, str]:
    """Each table's key and its latest name."""
    with database.reading() as db, decoding("a table"):
        rows = db.execute("SELECT table_key, text FROM rules ORDER BY id").fetchall()
        return {unescaped(key): read_rules(text).name for key, text in dict(rows).items()}


def rules_played(database: Database) -> list[Rules]:
    with database.reading() as db:
        rows = db.execute("SELECT DISTINCT text FROM rules").fetchall()
    return [read_rules(text) for (text,) in rows]


def currencies_played(database: Database) -> list[Currency]:
    with database.reading() as db:
        rows = db.execute("SELECT text FROM rules GROUP BY currency").fetchall()
    return [read_rules(text).currency for (text,) in rows]


def erase_history(database: Database) -> None:
    """Remove the finished hands and the drills made from them. Every balance stays."""
    with database.writing() as db:
        for statement in (
            "DELETE FROM hands",
            "DELETE FROM adjustments",
            "DELETE FROM documents WHERE kind IN ('mistake', 'sums')",
            "DELETE FROM rules WHERE id NOT IN (SELECT rules_id FROM hand_in_progress)",
            "DELETE FROM bankrolls WHERE id NOT IN (SELECT max(id) FROM bankrolls GROUP BY owner)",
            # So that the hands to come still add up from the opening to the balance.
            "UPDATE bankrolls SET opening = balance + (SELECT total(ante + jackpot + bonus + fee)"
            " FROM hand_in_progress WHERE bankroll_id = bankrolls.id)",
        ):
            db.execute(statement)
    database.shrink()


def _where(wanted: Filter, time: str = "played_at") -> tuple[str, list[object]]:
    key = wanted.table_key and escaped(wanted.table_key)
    tests = {
        "rules_id IN (SELECT id FROM rules WHERE table_key = ?)": key,
        f"{time} >= ?": wanted.since and wanted.since.timestamp(),
        f"{time} < ?": wanted.before and wanted.before.timestamp(),
        f"{HELD_TYPE} = ?": wanted.hand_type,
        "ace_king = ?": wanted.ace_king or None,
        "(misjudged OR mistake < ? AND NOT excused)": 0 if wanted.mistakes_only else None,
    }
    used = {test: value for test, value in tests.items() if value is not None}
    return " AND ".join(used) or "1", list(used.values())


def _read(database: Database, order: str, hand_id: int, limit: int, wanted: Filter) -> list[Record]:
    where, values = _where(wanted)
    with database.reading() as db:
        rows = db.execute(
            "SELECT hands.id, played_at, table_key, bankroll_id, balance, first_choice,"
            " better_play, second_choice, better_second, decision, odds_seen, net, mistake,"
            f" excused, misjudged, rules_id, {SELECT_HAND} FROM hands {WITH_RULES}"
            f" WHERE {where} AND {order} LIMIT ?",
            (*values, hand_id, limit),
        ).fetchall()
    with decoding("a hand"):
        return [_record(row) for row in rows]


def _record(row: Sequence[Any]) -> Record:
    number, at, key, bankroll, balance, first, better, second, better_second, decision = row[:10]
    seen, net, mistake, excused, misjudged, rules_id = row[10:16]
    return Record(
        id=number,
        played_at=_local(at),
        table_key=unescaped(key),
        rules_id=rules_id,
        bankroll_id=bankroll,
        balance=whole(balance),
        first_choice=read_play(first),
        better_play=better and read_play(better),
        second_choice=second and Decision(second),
        better_second=better_second and Decision(better_second),
        decision=Decision(decision),
        odds_seen=bool(seen),
        net=int(net),
        mistake=float(mistake),
        excused=bool(excused),
        misjudged=bool(misjudged),
        hand=read_hand(row[16:]),
    )


def _local(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC).astimezone()
