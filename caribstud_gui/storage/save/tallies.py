"""Sums over the history. SQLite adds them up a stretch at a time, so memory stays flat."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from math import ceil
from typing import Any

from ...model.hand import Wagers
from ...model.ranking import HandType
from ...model.rules import Rules
from .database import Database
from .errors import decoding
from .kept_sums import keep_sums, kept_sums
from .rows import read_rules, whole
from .save import current_bankroll

# Longer stretches are a multiple of this, so that they keep their ends as the history grows.
ROUND_LENGTH = 50


@dataclass(frozen=True)
class Scope:
    after_id: int = 0
    bankroll_of: str | None = None  # A table's key: only the bankroll that it has now.


@dataclass(frozen=True)
class Stakes:
    """Hands under one set of rules with the same side bets, whose meters end in the same cents."""

    rules_id: int
    side_bets: Wagers
    meter_cents: int
    hands: int
    antes: int
    meter_dollars: int  # Summed.


@dataclass(frozen=True)
class Judged:
    hands: int = 0
    wrong: int = 0

    def plus(self, other: "Judged") -> "Judged":
        return Judged(self.hands + other.hands, self.wrong + other.wrong)


@dataclass(frozen=True)
class Stretch:
    hands: int
    net: int
    mistakes: float
    ace_king: Judged
    others: Judged
    stakes: list[Stakes]


@dataclass
class Tallies:
    stretches: list[Stretch] = field(default_factory=list)
    rules: dict[int, Rules] = field(default_factory=dict)
    antes: Counter[tuple[int, int]] = field(default_factory=Counter)  # By rules and ante.
    hand_types: Counter[HandType] = field(default_factory=Counter)
    dealer_qualified: int = 0
    opening_balance: int = 0  # Before the first hand.


_STAKES = """
    SELECT rules_id, jackpot, bonus, (jackpot > 0) * (meter % 100) AS cents,
        count(*), sum(ante), sum(meter / 100), sum(net), sum(mistake), sum(dealer_qualified),
        sum(NOT odds_seen), sum(misjudged AND NOT odds_seen),
        sum(ace_king AND NOT odds_seen), sum(ace_king AND misjudged AND NOT odds_seen)
    FROM hands WHERE {} GROUP BY rules_id, jackpot, bonus, cents
"""
# In the order of an index, so that the whole history is counted without sorting it.
_KINDS = """
    SELECT rules_id, ante, hand_type, count(*) FROM hands WHERE {}
    GROUP BY bankroll_id, rules_id, ante, hand_type
"""


def tally(
    database: Database, scope: Scope, most_stretches: int, check: Callable[[], object]
) -> Tallies:
    """`check` is called before each stretch, and may raise to stop the work."""
    tallies = Tallies()
    with database.reading() as db, decoding("the history"):
        where = "1"
        if scope.bankroll_of is not None:
            bankroll = current_bankroll(db, scope.bankroll_of)
            where = f"bankroll_id = {bankroll.id if bankroll else 0}"
        later = f"FROM hands WHERE {where} AND id > ?"
        after = scope.after_id
        kinds = _KINDS.format(f"{where} AND id > {after}" if after else where)
        for rules_id, ante, hand_type, count in db.execute(kinds):
            tallies.antes[rules_id, whole(ante)] += count
            tallies.hand_types[HandType(hand_type)] += count
        if not (count := tallies.antes.total()):
            return tallies
        query = f"SELECT id, balance - net {later} ORDER BY id LIMIT 1"
        first, tallies.opening_balance = map(whole, db.execute(query, (after,)).fetchone())
        length = ceil(count / most_stretches)
        if keeping := length > ROUND_LENGTH and not after:
            length += -length % ROUND_LENGTH
        cut = first, length  # Hands are only ever added, or all erased; no id is used twice.
        sums = kept_sums(db, where, cut) if keeping else []
        known = len(sums)
        for done in range(known * length, count, length):
            check()
            after = sums[-1][0] if sums else after
            query = f"SELECT id {later} ORDER BY id LIMIT 1 OFFSET ?"
            (last,) = db.execute(query, (after, min(length, count - done) - 1)).fetchone()
            stretch = _STAKES.format(f"{where} AND id > {after} AND id <= {last}")
            sums.append((last, db.execute(stretch).fetchall()))
        for _, rows in sums:
            _add_stretch(tallies, rows)
        for rules_id in {rules_id for rules_id, _ in tallies.antes}:
            (text,) = db.execute("SELECT text FROM rules WHERE id = ?", (rules_id,)).fetchone()
            tallies.rules[rules_id] = read_rules(text)
    if keeping and count // length > known:
        keep_sums(database, where, cut, sums[: count // length])
    return tallies


@lru_cache(maxsize=64, typed=True)
def _side_bets(jackpot: object, bonus: object) -> Wagers:
    return Wagers(0, whole(jackpot), whole(bonus))


def _add_stretch(tallies: Tallies, rows: list[Any]) -> None:
    stakes = [Stakes(row[0], _side_bets(row[1], row[2]), *row[3:7]) for row in rows]
    net, mistakes, qualified, judged, wrong, ace_king, ace_king_wrong = (
        sum(column) for column in zip(*(row[7:] for row in rows), strict=True)
    )
    others = Judged(judged - ace_king, wrong - ace_king_wrong)
    hands = sum(each.hands for each in stakes)
    tallies.stretches.append(
        Stretch(hands, net, mistakes, Judged(ace_king, ace_king_wrong), others, stakes)
    )
    tallies.dealer_qualified += qualified
