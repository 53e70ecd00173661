"""The save's format. A released step is never edited: a change is a new step at the end."""

import sqlite3

from ...words.catalogue import tr
from .errors import SaveDamaged, SaveTooNew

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

_OLD_KEYS = """trim(
    CASE WHEN jackpot THEN 'jackpot' ELSE '' END || CASE WHEN bonus THEN ' bonus' ELSE '' END
)"""
_OLD_BOXES = f"dealer, meter, others, ante, {_OLD_KEYS}, player, replacement, discard"

_FORMAT_3 = (
    *(f"ALTER TABLE {name} RENAME TO old_{name}" for name in ("hands", "tables", "rules")),
    """CREATE TEMP TABLE had_cents AS
        SELECT id FROM old_rules WHERE id IN (
            SELECT rules_id FROM old_hands WHERE meter % 100 OR net % 100
            UNION SELECT rules_id FROM hand_in_progress WHERE meter % 100
            UNION SELECT rules_id FROM adjustments WHERE amount % 100
        )""",
    """CREATE TABLE rules (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        table_key TEXT NOT NULL,
        currency TEXT NOT NULL,
        text TEXT NOT NULL
    )""",
    "CREATE INDEX rules_by_table ON rules (table_key)",
    """INSERT INTO rules
        SELECT id, table_key, currency, old_rules(text, id IN had_cents) FROM old_rules""",
    "ALTER TABLE bankrolls ADD COLUMN decimals INTEGER NOT NULL DEFAULT 2",
    "UPDATE bankrolls SET decimals = old_decimals(currency, balance % 100)",
    "ALTER TABLE adjustments RENAME TO old_adjustments",
    """CREATE TABLE adjustments (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        made_at INTEGER NOT NULL,
        after_hand INTEGER NOT NULL,
        rules_id INTEGER NOT NULL REFERENCES rules,
        was INTEGER NOT NULL,
        amount INTEGER NOT NULL
    )""",
    "INSERT INTO adjustments SELECT * FROM old_adjustments",
    # A round has the id of its first hand.
    "CREATE TABLE rounds (id INTEGER PRIMARY KEY, text TEXT NOT NULL)",
    f"INSERT INTO rounds SELECT id, old_round({_OLD_BOXES}, decision) FROM old_hands",
    # No cards, so that a scan is short. The meter is null unless a bet on it was placed.
    """CREATE TABLE hands (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        bankroll_id INTEGER NOT NULL REFERENCES bankrolls,
        rules_id INTEGER NOT NULL REFERENCES rules,
        ante INTEGER NOT NULL,
        side_bets TEXT NOT NULL,
        meter INTEGER,
        net INTEGER NOT NULL,
        mistake REAL NOT NULL,
        edge_gain REAL NOT NULL DEFAULT 0,
        topic TEXT,
        misjudged INTEGER NOT NULL,
        misbought INTEGER NOT NULL,
        excused INTEGER NOT NULL,
        odds_seen INTEGER NOT NULL,
        hand_type INTEGER NOT NULL,
        held_type INTEGER NOT NULL,
        ace_king INTEGER NOT NULL,
        dealer_qualified INTEGER NOT NULL,
        played_at INTEGER NOT NULL,
        balance INTEGER NOT NULL,
        bet_total REAL NOT NULL,
        first_choice TEXT NOT NULL,
        better_play TEXT,
        second_choice TEXT,
        better_second TEXT,
        decision TEXT NOT NULL,
        round INTEGER NOT NULL REFERENCES rounds,
        seat INTEGER NOT NULL
    )""",
    f"""INSERT INTO hands
        SELECT id, bankroll_id, rules_id, ante, {_OLD_KEYS}, CASE WHEN jackpot THEN meter END, net,
            mistake, 0, NULL, misjudged, misbought, excused, odds_seen, hand_type,
            coalesce(held_type, hand_type), ace_king, dealer_qualified, played_at, balance,
            bet_total, first_choice, better_play, second_choice, better_second, decision, id, 4
        FROM old_hands""",
    """CREATE TABLE round_in_progress (
        id INTEGER PRIMARY KEY CHECK (id = 1),
        bankroll_id INTEGER NOT NULL REFERENCES bankrolls,
        rules_id INTEGER NOT NULL REFERENCES rules,
        text TEXT NOT NULL
    )""",
    f"""INSERT INTO round_in_progress
        SELECT id, bankroll_id, rules_id, old_round({_OLD_BOXES}, NULL) FROM hand_in_progress""",
    """CREATE TABLE thinking (
        seat INTEGER PRIMARY KEY,
        first_choice TEXT,
        second_choice TEXT,
        odds_seen INTEGER NOT NULL DEFAULT 0
    )""",
    "INSERT INTO thinking SELECT 4, first_choice, second_choice, odds_seen FROM hand_in_progress",
    """CREATE TABLE tables (
        key TEXT NOT NULL,
        currency TEXT NOT NULL,
        meter INTEGER NOT NULL,
        ante INTEGER NOT NULL,
        side_bets TEXT NOT NULL,
        hands INTEGER NOT NULL,
        PRIMARY KEY (key, currency)
    ) WITHOUT ROWID""",
    f"INSERT INTO tables SELECT key, currency, meter, ante, {_OLD_KEYS}, 1 FROM old_tables",
    # Format 2 kept only the last currency's meter, but the history shows where the others stood.
    """INSERT OR IGNORE INTO tables SELECT table_key, currency, meter, ante, side_bets, 1 FROM (
        SELECT table_key, currency, meter_left(rules.text, rounds.text) AS meter, ante, side_bets,
            hands.id AS place, 0 AS later
        FROM hands JOIN rules ON rules.id = rules_id JOIN rounds ON rounds.id = round
        WHERE hands.id IN (SELECT max(id) FROM hands GROUP BY rules_id)
        UNION ALL SELECT table_key, currency, amount, 0, '', after_hand, adjustments.id
        FROM adjustments JOIN rules ON rules.id = rules_id WHERE kind = 'meter'
    ) ORDER BY place DESC, later DESC""",
    # No id is used twice, even where the history has been erased.
    "DELETE FROM sqlite_sequence WHERE name IN ('hands', 'rules')",
    "UPDATE sqlite_sequence SET name = substr(name, 5) WHERE name IN ('old_hands', 'old_rules')",
    *(f"DROP TABLE old_{name}" for name in ("hands", "tables", "adjustments", "rules")),
    "DROP TABLE hand_in_progress",
    "DROP TABLE had_cents",
    "CREATE INDEX hands_by_bankroll ON hands (bankroll_id)",
    "CREATE INDEX hands_by_kind ON hands (bankroll_id, rules_id, ante, hand_type)",
    "CREATE INDEX hands_misjudged ON hands (id) WHERE misjudged",
    "DELETE FROM documents WHERE kind = 'sums'",
)

STEPS: list[tuple[str, ...]] = [_FORMAT_1, _FORMAT_2, _FORMAT_3]


def format_of(connection: sqlite3.Connection) -> int:
    """The format's number, 0 for an empty file, or an error if this version cannot read it."""
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if application == APPLICATION_ID and version > len(STEPS):
        raise SaveTooNew
    if application == APPLICATION_ID and version > 0:
        return int(version)
    if application or version or connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise SaveDamaged(tr("it is not a Caribbean Stud save"))
    return 0


def migrate(connection: sqlite3.Connection) -> None:
    """Bring any older format up to date, inside the caller's transaction."""
    from .upgrades import add_functions  # Most launches have nothing to upgrade.

    add_functions(connection)
    for step in STEPS[format_of(connection) :]:
        for statement in step:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {len(STEPS)}")
