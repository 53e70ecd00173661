"""Finished hands, read a page at a time so that memory does not grow with the history."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from ...model.money import Currency
from ...model.plays import Decision, Play, play_from_code
from ...model.ranking import HandType
from ...model.round import PLAYER, Round
from ...model.rules import Rules
from ...model.view import BoxView, box_view
from ..stored import whole
from .database import Database
from .errors import A_BANKROLL, A_HAND, A_RECORD, decoding
from .money_rows import Adjusted
from .rows import (
    ROUND,
    WITH_ROUND,
    WITH_RULES,
    escaped,
    latest_rules,
    play_of,
    read_round,
    read_rules,
    unescaped,
)
from .save import Save

NEWEST = 2**63 - 1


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
    edge_gain: float
    topic: str | None
    round_id: int  # The id of the first of the hands that were held together.
    round: Round
    seat: int

    @cached_property
    def hand(self) -> BoxView:
        return box_view(self.round, self.round.box(self.seat))

    @property
    def first_play(self) -> Play:
        return self.round.box(self.seat).plays[0]

    @property
    def changed(self) -> bool:
        """Whether the player thought again."""
        second_kept = self.second_choice in (None, self.decision)
        return self.first_choice != self.first_play or not second_kept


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
    with decoding(A_RECORD):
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
    with database.reading() as db, decoding(A_BANKROLL):
        rows = db.execute("SELECT id, opening FROM bankrolls").fetchall()
        return {number: whole(opening) for number, opening in rows}


def tables_played(database: Database) -> dict[str, Rules]:
    """Each table's key and its latest rules."""
    with database.reading() as db:
        return latest_rules(db)


def rules_played(database: Database) -> list[Rules]:
    with database.reading() as db:
        rows = db.execute("SELECT DISTINCT text FROM rules").fetchall()
    return [read_rules(text) for (text,) in rows]


def currencies_played(database: Database) -> list[Currency]:
    with database.reading() as db:
        rows = db.execute("SELECT text, max(id) FROM rules GROUP BY currency").fetchall()
    return [read_rules(text).currency for text, _ in rows]


def erase_history(database: Database) -> None:
    """Remove the finished hands and the drills made from them. Every balance stays."""
    with database.writing() as db:
        resumed = Save(database).resume()
        staked = -resumed[1].round.gain(PLAYER) if resumed and resumed[1].round else 0
        for statement in (
            "DELETE FROM hands",
            "DELETE FROM rounds",
            "DELETE FROM adjustments",
            "DELETE FROM documents WHERE kind IN ('mistake', 'sums')",
            "DELETE FROM rules WHERE id NOT IN (SELECT rules_id FROM round_in_progress)",
            "DELETE FROM bankrolls"
            " WHERE id NOT IN (SELECT max(id) FROM bankrolls GROUP BY owner, currency)",
            # So that the hands to come still add up from the opening to the balance.
            "UPDATE bankrolls SET opening = balance"
            f" + {staked} * (id IN (SELECT bankroll_id FROM round_in_progress))",
        ):
            db.execute(statement)
    database.shrink()


def _where(wanted: Filter, time: str = "played_at") -> tuple[str, list[object]]:
    key = wanted.table_key and escaped(wanted.table_key)
    tests = {
        "rules_id IN (SELECT id FROM rules WHERE table_key = ?)": key,
        f"{time} >= ?": wanted.since and wanted.since.timestamp(),
        f"{time} < ?": wanted.before and wanted.before.timestamp(),
        "held_type = ?": wanted.hand_type,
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
            f" excused, misjudged, rules_id, edge_gain, topic, round, seat, {ROUND}"
            f" FROM hands {WITH_ROUND} WHERE {where} AND {order} LIMIT ?",
            (*values, hand_id, limit),
        ).fetchall()
    with decoding(A_HAND):
        return [_record(row) for row in rows]


def _record(row: Sequence[Any]) -> Record:
    number, at, key, bankroll, balance, first, better, second, better_second, decision = row[:10]
    seen, net, mistake, excused, misjudged, rules_id, edge_gain, topic, round_id, seat = row[10:20]
    played = read_round(*row[20:])
    if played.turn or played.box(seat).decision is not Decision(decision):
        raise ValueError("the round is not this hand's")
    return Record(
        id=number,
        played_at=_local(at),
        table_key=unescaped(key),
        rules_id=rules_id,
        bankroll_id=bankroll,
        balance=whole(balance),
        first_choice=play_from_code(first),
        better_play=play_of(better),
        second_choice=second and Decision(second),
        better_second=better_second and Decision(better_second),
        decision=Decision(decision),
        odds_seen=bool(seen),
        net=int(net),
        mistake=float(mistake),
        excused=bool(excused),
        misjudged=bool(misjudged),
        edge_gain=float(edge_gain),
        topic=topic,
        round_id=round_id,
        round=played,
        seat=seat,
    )


def _local(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC).astimezone()
