"""The save's format. A released step is never edited: a change is a new step at the end."""

import sqlite3
from contextlib import suppress

from ...model.cards import from_codes
from ...model.ranking import strength
from ...model.strategy import SIMPLE_STRATEGIES
from .errors import SaveDamaged, SaveTooNew, decoding

APPLICATION_ID = int.from_bytes(b"CStd")

_FORMAT_1 = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    """CREATE TABLE bankrolls (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        owner TEXT NOT NULL,
        started_at INTEGER NOT NULL,
        opening INTEGER NOT NULL,
        balance INTEGER NOT NULL CHECK (balance >= 0),
        hands INTEGER NOT NULL DEFAULT 0
    )""",
    "CREATE INDEX bankrolls_by_owner ON bankrolls (owner)",
    """CREATE TABLE tables (
        key TEXT PRIMARY KEY,
        meter INTEGER NOT NULL,
        ante INTEGER NOT NULL,
        jackpot INTEGER NOT NULL,
        bonus INTEGER NOT NULL
    ) WITHOUT ROWID""",
    """CREATE TABLE rules (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        table_key TEXT NOT NULL,
        text TEXT NOT NULL,
        UNIQUE (table_key, text)
    )""",
    """CREATE TABLE hand_in_progress (
        id INTEGER PRIMARY KEY CHECK (id = 1),
        bankroll_id INTEGER NOT NULL REFERENCES bankrolls,
        rules_id INTEGER NOT NULL REFERENCES rules,
        ante INTEGER NOT NULL,
        jackpot INTEGER NOT NULL,
        bonus INTEGER NOT NULL,
        meter INTEGER NOT NULL,
        player TEXT NOT NULL,
        dealer TEXT NOT NULL,
        others TEXT NOT NULL,
        bet_total INTEGER NOT NULL,
        first_choice TEXT,
        odds_seen INTEGER NOT NULL DEFAULT 0
    )""",
    # What statistics add up comes first, as SQLite reads a row from the left.
    """CREATE TABLE hands (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        bankroll_id INTEGER NOT NULL REFERENCES bankrolls,
        rules_id INTEGER NOT NULL REFERENCES rules,
        ante INTEGER NOT NULL,
        jackpot INTEGER NOT NULL,
        bonus INTEGER NOT NULL,
        meter INTEGER NOT NULL,
        net INTEGER NOT NULL,
        mistake REAL NOT NULL,
        misjudged INTEGER NOT NULL,
        odds_seen INTEGER NOT NULL,
        hand_type INTEGER NOT NULL,
        ace_king INTEGER NOT NULL,
        dealer_qualified INTEGER NOT NULL,
        played_at INTEGER NOT NULL,
        balance INTEGER NOT NULL,
        bet_total INTEGER NOT NULL,
        first_choice TEXT NOT NULL,
        decision TEXT NOT NULL,
        player TEXT NOT NULL,
        dealer TEXT NOT NULL,
        others TEXT NOT NULL
    )""",
    "CREATE INDEX hands_by_bankroll ON hands (bankroll_id)",
    "CREATE INDEX hands_by_kind ON hands (bankroll_id, rules_id, ante, hand_type)",
    "CREATE INDEX hands_misjudged ON hands (id) WHERE misjudged",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    """CREATE TABLE documents (
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (kind, name)
    ) WITHOUT ROWID""",
)

_FORMAT_2 = (
    "ALTER TABLE bankrolls ADD COLUMN currency TEXT NOT NULL DEFAULT 'USD'",
    "ALTER TABLE tables ADD COLUMN currency TEXT NOT NULL DEFAULT 'USD'",
    "ALTER TABLE rules ADD COLUMN currency TEXT NOT NULL DEFAULT 'USD'",
    """CREATE TABLE adjustments (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        made_at INTEGER NOT NULL,
        after_hand INTEGER NOT NULL,
        rules_id INTEGER NOT NULL REFERENCES rules,
        was INTEGER NOT NULL,
        amount INTEGER NOT NULL
    )""",
    "ALTER TABLE hand_in_progress RENAME TO format_1_hand",
    """CREATE TABLE hand_in_progress (
        id INTEGER PRIMARY KEY CHECK (id = 1),
        bankroll_id INTEGER NOT NULL REFERENCES bankrolls,
        rules_id INTEGER NOT NULL REFERENCES rules,
        ante INTEGER NOT NULL,
        jackpot INTEGER NOT NULL,
        bonus INTEGER NOT NULL,
        meter INTEGER NOT NULL,
        player TEXT NOT NULL,
        dealer TEXT NOT NULL,
        others TEXT NOT NULL,
        first_choice TEXT,
        odds_seen INTEGER NOT NULL DEFAULT 0,
        replacement TEXT,
        discard TEXT,
        fee INTEGER NOT NULL DEFAULT 0,
        second_choice TEXT
    )""",
    """INSERT INTO hand_in_progress
        SELECT id, bankroll_id, rules_id, ante, jackpot, bonus, meter, player, dealer, others,
            first_choice, odds_seen, NULL, NULL, 0, NULL
        FROM format_1_hand""",
    "DROP TABLE format_1_hand",
    "ALTER TABLE hands ADD COLUMN better_play TEXT",
    "ALTER TABLE hands ADD COLUMN excused INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE hands ADD COLUMN replacement TEXT",
    "ALTER TABLE hands ADD COLUMN discard TEXT",
    "ALTER TABLE hands ADD COLUMN fee INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE hands ADD COLUMN held_type INTEGER",
    "ALTER TABLE hands ADD COLUMN second_choice TEXT",
    "ALTER TABLE hands ADD COLUMN better_second TEXT",
    "ALTER TABLE hands ADD COLUMN misbought INTEGER NOT NULL DEFAULT 0",
    # A fold is worth -163,185 on the scale of bet_total.
    """UPDATE hands SET better_play = CASE
        WHEN mistake < 0 THEN CASE decision WHEN 'bet' THEN 'fold' ELSE 'bet' END
        WHEN misjudged OR bet_total != -163185 THEN decision
    END""",
    # Following the three rules for under a fiftieth of an ante is a rare exception.
    """UPDATE hands SET excused = 1
        WHERE mistake < 0 AND -50 * mistake < ante AND decision = three_rules(player, dealer)""",
    """UPDATE hands SET misjudged = 0
        WHERE misjudged AND first_choice = three_rules(player, dealer) AND CASE
            WHEN first_choice = decision THEN excused
            ELSE 50 * abs(bet_total + 163185) < 163185
        END""",
    "DELETE FROM documents WHERE kind IN ('sums', 'table-results')",
)

STEPS: list[tuple[str, ...]] = [_FORMAT_1, _FORMAT_2]


def format_of(connection: sqlite3.Connection) -> int:
    """The format's number, 0 for an empty file, or an error if this version cannot read it."""
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if application == APPLICATION_ID and version > len(STEPS):
        raise SaveTooNew
    if application == APPLICATION_ID and version > 0:
        return int(version)
    if application or version or connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise SaveDamaged("it is not a Caribbean Stud save")
    return 0


def migrate(connection: sqlite3.Connection) -> None:
    """Bring any older format up to date, inside the caller's transaction."""
    connection.create_function("three_rules", 2, _three_rules)
    for step in STEPS[format_of(connection) :]:
        for statement in step:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {len(STEPS)}")


def _three_rules(player: str, dealer: str) -> str | None:
    """One unreadable hand did not stop the older format from opening, so it must not stop this."""
    with suppress(SaveDamaged), decoding("a hand"):
        hand, up = strength(from_codes(player)), from_codes(dealer)[0]
        return "bet" if SIMPLE_STRATEGIES["three-rules"](hand, up.rank) else "fold"
    return None
