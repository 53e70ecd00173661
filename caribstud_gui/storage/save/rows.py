"""Rules and rounds as rows of the save, and back."""

import re
import sqlite3
from collections.abc import Mapping

from ...model.plays import Play, play_code, play_from_code
from ...model.ranking import strength
from ...model.round import Box, Round
from ...model.rules import Rules
from ..stored import round_from_text, rules_from_text, rules_text, side_bet_keys
from .errors import A_TABLE, decoding
from .judgement import Judgement

# Left joins, so that a hand whose rules or cards are lost reads as damage and not as no hand.
WITH_RULES = "LEFT JOIN rules ON rules.id = rules_id"
WITH_ROUND = f"{WITH_RULES} LEFT JOIN rounds ON rounds.id = round"
ROUND = "rules.text, rounds.text"  # What `read_round` takes.

_ESCAPE = "\N{REPLACEMENT CHARACTER}"
_ESCAPED = re.compile(_ESCAPE + "((?:[0-9a-f]{2})+)")
_SURROGATE = re.compile("[\ud800-\udfff]")


def insert(connection: sqlite3.Connection, table: str, row: Mapping[str, object]) -> int:
    marks = ", ".join("?" * len(row))
    statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})"
    return connection.execute(statement, tuple(row.values())).lastrowid or 0


def hands_ever(db: sqlite3.Connection) -> int:
    """The last id that a hand was given, even if it has been erased."""
    query = "SELECT total(seq) FROM sqlite_sequence WHERE name = 'hands'"
    return int(db.execute(query).fetchone()[0])


def escaped(text: str) -> str:
    """SQLite takes only valid Unicode, which the file name in a table's key need not be."""
    return _ESCAPE + text.encode(errors="surrogatepass").hex() if _SURROGATE.search(text) else text


def unescaped(text: str) -> str:
    match = _ESCAPED.fullmatch(text)
    return bytes.fromhex(match[1]).decode(errors="surrogatepass") if match else text


def rules_id(db: sqlite3.Connection, key: str, rules: Rules) -> int:
    """The row for this version of the table's rules, which is added if it is not the latest."""
    key, text = escaped(key), rules_text(rules)
    query = "SELECT id, text FROM rules WHERE table_key = ? ORDER BY id DESC LIMIT 1"
    if (row := db.execute(query, (key,)).fetchone()) and row[1] == text:
        return int(row[0])
    return insert(db, "rules", {"table_key": key, "text": text, "currency": rules.currency.code})


def read_rules(text: str) -> Rules:
    with decoding(A_TABLE):
        return rules_from_text(text)


def read_round(rules: str, text: str) -> Round:
    return round_from_text(text, read_rules(rules))


def play_of(code: str | None) -> Play | None:
    return play_from_code(code) if code else None


def hand_values(played: Round, box: Box, judgement: Judgement) -> dict[str, object]:
    """A finished hand: what the history filters on and the statistics add up."""
    dealt = strength(box.dealt)
    judged = {name: as_stored(value) for name, value in vars(judgement).items() if name != "cost"}
    return judged | {
        "seat": box.seat,
        "ante": box.wagers.ante,
        "side_bets": side_bet_keys(box.wagers),
        "meter": played.meter_at(box) if played.rules.jackpot in box.wagers.side_bets else None,
        "decision": as_stored(box.decision),
        "net": played.settlements[box.seat].net,
        "hand_type": int(dealt.type),
        "held_type": int(strength(box.cards).type),
        "ace_king": dealt.is_ace_king,
        "dealer_qualified": strength(played.dealer).qualifies,
        "mistake": -judgement.cost or 0.0,  # Never -0.0.
    }


def as_stored(value: object) -> object:
    return play_code(value) if isinstance(value, Play) else value
