"""Finished hands, read a page at a time so that memory does not grow with the history.

What reads them all belongs off the GUI thread.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from operator import call
from typing import Any

from ...model.money import Currency
from ...model.plays import Decision, Play, play_from_code
from ...model.ranking import HandType, strength
from ...model.round import PLAYER, Round
from ...model.rules import Rules
from ...model.view import BoxView, box_view
from ..stored import whole
from .database import Database
from .errors import A_BANKROLL, A_HAND, A_RECORD, decoding
from .money_rows import Adjusted
from .rows import ROUND, WITH_ROUND, WITH_RULES, escaped, play_of, read_round, read_rules, unescaped
from .save import Save

NEWEST = 2**63 - 1
_LONGEST_RUN = """
    SELECT max(place - before - 1) FROM (
        SELECT place, lag(place, 1, 0) OVER (ORDER BY place) AS before FROM (
            SELECT place FROM (
                SELECT row_number() OVER (ORDER BY id) AS place, misjudged
                FROM hands WHERE NOT odds_seen
            ) WHERE misjudged
            UNION SELECT count(*) + 1 FROM hands WHERE NOT odds_seen
        )
    )
"""
_BATCH = 500


@dataclass(frozen=True)
class Record:
    """A finished hand. Judgement explains the fields that the two share."""

    round: Round
    id: int
    played_at: datetime  # In local time.
    table_key: str
    rules_id: int
    bankroll_id: int
    balance: int  # After the hand.
    round_id: int  # The id of the first of the hands that were held together.
    seat: int
    first_choice: Play
    better_play: Play | None
    second_choice: Decision | None
    better_second: Decision | None
    decision: Decision
    net: int
    mistake: float  # Hundredths: zero or less.
    edge_gain: float
    odds_seen: bool
    excused: bool
    misjudged: bool
    topic: str | None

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
    return int(database.rows(f"SELECT count(*) FROM hands WHERE {where}", *values)[0][0])


def hands_before(database: Database, hand_id: int, limit: int, wanted: Filter) -> list[Record]:
    """Newest first."""
    return _read(database, "hands.id < ? ORDER BY hands.id DESC", hand_id, limit, wanted)


def hands_after(database: Database, hand_id: int, limit: int, wanted: Filter) -> list[Record]:
    """Oldest first."""
    return _read(database, "hands.id > ? ORDER BY hands.id", hand_id, limit, wanted)


def hands_numbered(database: Database, ids: Sequence[int]) -> list[Record]:
    among = f"hands.id IN ({', '.join(str(whole(each)) for each in ids)})"
    return _read(database, f"{among} AND hands.id > ? ORDER BY hands.id", 0, len(ids), EVERY_HAND)


def adjustments(
    database: Database, wanted: Filter = EVERY_HAND, after: int = 0, before: int = NEWEST
) -> list[Adjustment]:
    """Those made between two hands, oldest first. A filter on how hands went admits none."""
    if replace(wanted, table_key=None, since=None, before=None) != EVERY_HAND:
        return []
    where, values = _where(wanted, "made_at")
    query = (
        "SELECT kind, made_at, after_hand, table_key, text, was, amount"
        f" FROM adjustments {WITH_RULES} WHERE {where} AND after_hand >= ? AND after_hand < ?"
        " ORDER BY adjustments.id"
    )
    readers: list[Any] = [Adjusted, _local, whole, unescaped, read_rules, whole, whole]
    rows = database.rows(query, *values, after, before)
    with decoding(A_RECORD):
        return [Adjustment(*map(call, readers, row)) for row in rows]


def openings(database: Database) -> dict[int, int]:
    """What each bankroll held before its first hand in the history."""
    with decoding(A_BANKROLL):
        return {n: whole(had) for n, had in database.rows("SELECT id, opening FROM bankrolls")}


def tables_played(database: Database) -> dict[str, Rules]:
    """Each table's key and its latest rules."""
    return Save(database).tables_played()


def rules_played(database: Database) -> list[Rules]:
    return [read_rules(text) for (text,) in database.rows("SELECT DISTINCT text FROM rules")]


def currencies_played(database: Database) -> list[Currency]:
    rows = database.rows("SELECT text, max(id) FROM rules GROUP BY currency")
    return [read_rules(text).currency for text, _ in rows]


def longest_right_run(save: Save) -> int:
    """The most hands in a row that were right first time. Those with odds seen are passed over."""
    with save.database.separately() as database:
        return int(database.rows(_LONGEST_RUN)[0][0])


def best_hand_held(save: Save) -> Record | None:
    """By the five cards held at the end. Of equal hands, the first."""
    with save.database.separately() as database, database.reading() as db:
        with decoding(A_HAND):
            (best_type,) = db.execute("SELECT max(held_type) FROM hands").fetchone()
            wanted = Filter(hand_type=HandType(best_type or 0))
        best: list[Record] = []
        after = 0
        while records := hands_after(database, after, _BATCH, wanted):
            best = [max(best + records, key=lambda record: strength(record.hand.cards))]
            after = records[-1].id
        return best[0] if best else None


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
    query = f"SELECT {ROUND}, {', '.join(_COLUMNS)} FROM hands {WITH_ROUND} WHERE {where}"
    rows = database.rows(f"{query} AND {order} LIMIT ?", *values, hand_id, limit)
    with decoding(A_HAND):
        return [_record(*row) for row in rows]


def _record(rules: str, played: str, *columns: Any) -> Record:
    record = Record(read_round(rules, played), *map(call, _COLUMNS.values(), columns))
    if record.round.turn or record.round.box(record.seat).decision is not record.decision:
        raise ValueError("the round is not this hand's")
    return record


def _local(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC).astimezone()


# How each is read, in the order of Record's fields.
_COLUMNS: dict[str, Callable[[Any], Any]] = {
    "hands.id": int,
    "played_at": _local,
    "table_key": unescaped,
    **dict.fromkeys(("rules_id", "bankroll_id", "balance", "round", "seat"), whole),
    "first_choice": play_from_code,
    "better_play": play_of,
    **dict.fromkeys(("second_choice", "better_second"), lambda code: code and Decision(code)),
    "decision": Decision,
    "net": int,
    **dict.fromkeys(("mistake", "edge_gain"), float),
    **dict.fromkeys(("odds_seen", "excused", "misjudged"), bool),
    "topic": lambda topic: topic,
}
