"""The saved game: bankrolls, the round in progress, finished hands, settings and documents.

Every method is one transaction, and may raise SaveError, which leaves the save as it was.
"""

import json
import sqlite3
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from ...model.money import USD, Currency
from ...model.plays import Decision, Play
from ...model.round import PLAYER, Round
from ...model.rules import Rules
from ...model.table import Table
from ...model.view import BoxView, box_view
from ...words.catalogue import N_
from ..stored import compact, round_text, whole
from ..tables.library import Library, new_bankroll
from . import errors, money_rows, rows
from .database import Database
from .errors import A_BANKROLL, A_HAND, A_RECORD, SaveDamaged, SaveError, decoding, unchanged
from .judgement import Judgement, Thinking
from .money_rows import Adjusted
from .rows import ROUND, WITH_ROUND, WITH_RULES, escaped, insert, read_round, unescaped
from .save_file import SAVE_NAME

__all__ = ["Save", "SaveDamaged", "SaveError", "Standing"]

# The current bankroll of whichever table was played last.
_LAST_PLAYED = """
    SELECT balance, currency, decimals FROM bankrolls ORDER BY (owner, currency) = (
        SELECT owner, currency FROM bankrolls WHERE id = coalesce(
            (SELECT bankroll_id FROM round_in_progress),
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


class _InProgress(NamedTuple):
    key: str
    bankroll_id: int
    rules_id: int
    balance: int
    round: Round


class Save:
    def __init__(self, database: Database) -> None:
        self.database = database

    @classmethod
    def open(cls, data_dir: Path) -> "Save":
        save = cls(Database.open(data_dir / SAVE_NAME))
        # Damage is reported by whatever reads those rules next.
        with suppress(SaveError):
            save._introduce(save.tables_played())
        return save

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

    def tables_played(self) -> dict[str, Rules]:
        """Each table's key and its latest rules."""
        latest = dict(self.database.rows("SELECT table_key, text FROM rules ORDER BY id"))
        with decoding(errors.A_TABLE):
            return {unescaped(key): rows.read_rules(text) for key, text in latest.items()}

    def resume(self) -> tuple[str, Table] | None:
        """The key and table of the round in progress, under the rules that it was dealt with."""
        with self.database.reading() as db, decoding(A_HAND):
            if not (saved := _in_progress(db)):
                return None
            played, own = saved.round, saved.round.boxes_of(PLAYER)
            table = Table(played.rules, saved.balance, played.meter, round=played)
            wanted = money_rows.read_table(db, saved.key, played.rules).hands
            return saved.key, replace(table, last_wagers=own[0].wagers, hands=wanted)

    def last_round(self) -> tuple[str, Round] | None:
        query = f"SELECT table_key, {ROUND} FROM hands {WITH_ROUND} ORDER BY hands.id DESC LIMIT 1"
        with decoding(A_HAND):
            found = self.database.rows(query)
            return next(((unescaped(key), read_round(*texts)) for key, *texts in found), None)

    def record_hands(self, key: str, table: Table) -> None:
        """How many the player wants at this table."""
        with self.database.writing() as db:
            money_rows.store_table(db, key, table)

    def record_deal(self, key: str, table: Table) -> None:
        played = _round_of(table, deciding=True)
        with self.database.writing() as db:
            _require_no_hand(db)
            currency, opening = played.rules.currency, table.balance - played.gain(PLAYER)
            known = money_rows.current_bankroll(db, key, currency)
            bankroll = known.id if known else money_rows.start_bankroll(db, key, currency, opening)
            ids = {
                "id": 1,
                "bankroll_id": bankroll,
                "rules_id": rows.rules_id(db, key, played.rules),
            }
            insert(db, "round_in_progress", ids | {"text": round_text(played)})
            money_rows.store_balance(db, bankroll, table.balance)
            money_rows.store_table(db, key, table)
        self._introduce({key: played.rules})

    def record_play(self, key: str, table: Table) -> None:
        """A play that leaves the round in progress."""
        played = _round_of(table, deciding=True)
        with self.database.writing() as db:
            saved = _leading_to(db, key, played)
            db.execute("UPDATE round_in_progress SET text = ?", (round_text(played),))
            money_rows.store_balance(db, saved.bankroll_id, table.balance)

    def record_thinking(self, *, first_choice: Play | None = None, odds_seen: bool = False) -> None:
        """For the box whose turn it is, if any: a first choice sticks, and odds stay seen."""
        with self.database.writing() as db:
            if (saved := _in_progress(db)) and (box := saved.round.turn):
                choice = "second_choice" if box.plays else "first_choice"
                db.execute("INSERT OR IGNORE INTO thinking (seat) VALUES (?)", (box.seat,))
                db.execute(
                    f"UPDATE thinking SET {choice} = coalesce({choice}, ?),"
                    " odds_seen = odds_seen OR ? WHERE seat = ?",
                    (rows.as_stored(first_choice), odds_seen, box.seat),
                )

    def thinking(self, seat: int) -> Thinking:
        with self.database.reading() as db, decoding(A_HAND):
            query = "SELECT first_choice, second_choice FROM thinking WHERE seat = ?"
            first, second = db.execute(query, (seat,)).fetchone() or (None, None)
            return Thinking(rows.play_of(first), second and Decision(second))

    def record_settlement(
        self, key: str, table: Table, judgements: Mapping[int, Judgement]
    ) -> None:
        """`judgements` has one for the seat of each of the player's hands."""
        played = _round_of(table, deciding=False)
        own, balance = played.boxes_of(PLAYER), table.balance - played.gain(PLAYER)
        with self.database.writing() as db:
            saved = _leading_to(db, key, played)
            seen = dict(db.execute("SELECT seat, odds_seen FROM thinking").fetchall())
            first = rows.hands_ever(db) + 1
            insert(db, "rounds", {"id": first, "text": round_text(played)})
            shared = {"bankroll_id": saved.bankroll_id, "rules_id": saved.rules_id}
            shared |= {"round": first, "played_at": int(time.time())}
            for box in own:
                balance += played.settlements[box.seat].net
                row = rows.hand_values(played, box, judgements[box.seat]) | shared
                insert(db, "hands", row | {"balance": balance, "odds_seen": seen.get(box.seat, 0)})
            db.execute("DELETE FROM round_in_progress")
            db.execute("DELETE FROM thinking")
            money_rows.store_balance(db, saved.bankroll_id, table.balance, finished=len(own))
            money_rows.store_table(db, key, table)

    def new_bankroll(self, key: str, rules: Rules, amount: int | None = None) -> None:
        amount = new_bankroll(key, rules) if amount is None else amount
        self._adjust(key, rules, Adjusted.BANKROLL, amount)

    def set_meter(self, key: str, rules: Rules, meter: int) -> None:
        self._adjust(key, rules, Adjusted.METER, meter)

    def hands_played(self, key: str, currency: Currency = USD) -> int:
        """Finished hands on this table's current bankroll, erased ones included."""
        with self.database.reading() as db:
            bankroll = money_rows.current_bankroll(db, key, currency)
        return bankroll.hands if bankroll else 0

    def standing(self) -> Standing:
        with self.database.reading() as db, decoding(A_BANKROLL):
            (hands,) = db.execute("SELECT count(*) FROM hands").fetchone()
            row = db.execute(_LAST_PLAYED).fetchone()
            if row is None:
                return Standing(hands, None, USD)
            return Standing(hands, whole(row[0]), Currency(row[1], whole(row[2])))

    def last_hand_id(self) -> int:
        return int(self.database.rows("SELECT max(id) FROM hands")[0][0] or 0)

    def mistakes_since(self, hand_id: int, limit: int) -> list[tuple[int, BoxView]]:
        """Later hands whose first choice between betting and folding was wrong, oldest first."""
        return self._misjudged(hand_id, limit, buying=False)

    def buying_mistakes_since(self, hand_id: int, limit: int) -> list[tuple[int, BoxView]]:
        """Later hands, as first dealt, that went wrong over buying a card; oldest first."""
        return self._misjudged(hand_id, limit, buying=True)

    def settings(self) -> dict[str, str]:
        return self._texts("SELECT name, value FROM settings")

    def store_settings(self, settings: Mapping[str, str]) -> None:
        """Settings that are not named keep their values."""
        pairs = [(name, escaped(value)) for name, value in settings.items()]
        with self.database.writing() as db:
            db.executemany("REPLACE INTO settings (name, value) VALUES (?, ?)", pairs)

    def documents(self, kind: str) -> dict[str, str]:
        return self._texts("SELECT name, text FROM documents WHERE kind = ?", kind)

    def document(self, kind: str, name: str) -> str | None:
        query = "SELECT name, text FROM documents WHERE kind = ? AND name = ?"
        return self._texts(query, kind, escaped(name)).get(name)

    def store_document(self, kind: str, name: str, text: str) -> None:
        row = kind, escaped(name), escaped(text)
        with self.database.writing() as db:
            db.execute("REPLACE INTO documents (kind, name, text) VALUES (?, ?, ?)", row)

    def sealed(self, kind: str, name: str, version: object = 0) -> Any:
        """What `store_sealed` kept: None if it is absent, damaged or of another version."""
        with suppress(SaveError), self.database.separately() as database:
            seal, _, body = (Save(database).document(kind, name) or "").partition("\n")
            if seal == _seal(body, version):
                return json.loads(body)
        return None

    def store_sealed(self, kind: str, name: str, value: object, version: object = 0) -> None:
        """Keep, as JSON, what could be worked out again. It never raises, on any thread."""
        body = compact(value)
        with suppress(SaveError), self.database.separately() as database:
            Save(database).store_document(kind, name, f"{_seal(body, version)}\n{body}")

    def _adjust(self, key: str, rules: Rules, kind: Adjusted, amount: int) -> None:
        with self.database.writing() as db:
            _require_no_hand(db)
            money_rows.adjust(db, key, rules, kind, amount)
        self._introduce({key: rules})

    def _introduce(self, tables: Mapping[str, Rules]) -> None:
        if self.path:
            Library(self.path.parent).remember(tables)

    def _misjudged(self, hand_id: int, limit: int, *, buying: bool) -> list[tuple[int, BoxView]]:
        hands = []
        query = (
            f"SELECT hands.id, seat, {ROUND} FROM hands INDEXED BY hands_misjudged {WITH_ROUND}"
            " WHERE misjudged AND misbought = ? AND hands.id > ? ORDER BY hands.id LIMIT ?"
        )
        with decoding(A_HAND):
            for number, seat, *texts in self.database.rows(query, buying, hand_id, limit):
                played = read_round(*texts)
                hand = box_view(played, played.box(seat))
                if buying:
                    hand = replace(hand, cards=hand.dealt, fee=0, decision=None, settlement=None)
                hands.append((number, hand))
        return hands

    def _texts(self, query: str, *values: str) -> dict[str, str]:
        with decoding(A_RECORD):
            return {
                unescaped(name): unescaped(text)
                for name, text in self.database.rows(query, *values)
            }


def _seal(body: str, version: object) -> str:
    from hashlib import sha256  # It loads OpenSSL, which the first window does without.

    return sha256(f"{version}{body}".encode(errors="replace")).hexdigest()


def _round_of(table: Table, *, deciding: bool) -> Round:
    if table.round is None or table.deciding != deciding:
        raise ValueError("the table's round is not at that point")
    return table.round


def _require_no_hand(db: sqlite3.Connection) -> None:
    if db.execute("SELECT 1 FROM round_in_progress").fetchone():
        raise unchanged(N_("The hand in progress must be finished first."))


def _in_progress(db: sqlite3.Connection) -> _InProgress | None:
    row = db.execute(
        "SELECT table_key, bankroll_id, rules_id, balance, rules.text, round_in_progress.text"
        f" FROM round_in_progress {WITH_RULES} LEFT JOIN bankrolls ON bankrolls.id = bankroll_id"
    ).fetchone()
    if row is None:
        return None
    with decoding(A_HAND):
        played = read_round(*row[4:])
        if not played.turn:
            raise ValueError("the round is over")
        return _InProgress(unescaped(row[0]), row[1], row[2], whole(row[3]), played)


def _leading_to(db: sqlite3.Connection, key: str, played: Round) -> _InProgress:
    """The saved round, so long as `played` is the same one and further on."""
    saved = _in_progress(db)
    if saved and saved.key == key and saved.round != played:
        boxes = zip(saved.round.boxes, played.boxes, strict=False)
        follows = all(now.plays[: len(was.plays)] == was.plays for was, now in boxes)
        if follows and saved.round.as_dealt == played.as_dealt:
            return saved
    raise unchanged(N_("This hand has already been settled or played on."))
