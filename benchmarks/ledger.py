"""An audit of a save, in plain SQL that shares no code with the game."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Ledger:
    hands: list[tuple[str, int]]  # Each finished hand's cards and net.
    in_progress: str | None
    bought: dict[str, str]  # The card given up and its replacement, by the hand's cards.
    cents_astray: int  # Balances, against their openings plus the history less what is staked.


def audit(data_dir: Path) -> Ledger:
    with closing(sqlite3.connect(data_dir / "save.sqlite3")) as db:
        hands = db.execute("SELECT player || ' ' || dealer, net FROM hands ORDER BY id").fetchall()
        (waiting,) = db.execute(
            "SELECT max(player || ' ' || dealer) FROM hand_in_progress"
        ).fetchone()
        purchases = (
            f"SELECT player || ' ' || dealer, discard || ' ' || replacement FROM {table}"
            " WHERE discard IS NOT NULL"
            for table in ("hands", "hand_in_progress")
        )
        bought = dict(db.execute(" UNION ALL ".join(purchases)).fetchall())
        (astray,) = db.execute(
            """SELECT total(abs(b.balance - opening
                - (SELECT total(net) FROM hands WHERE bankroll_id = b.id)
                + (SELECT total(ante + jackpot + bonus + fee) FROM hand_in_progress
                   WHERE bankroll_id = b.id)))
            FROM bankrolls AS b"""
        ).fetchone()
    return Ledger(hands, waiting, bought, int(astray))
