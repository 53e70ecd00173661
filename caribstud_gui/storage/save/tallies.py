"""Sums over the history. SQLite adds them up a stretch at a time, so memory stays flat."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from math import ceil
from typing import Any, NamedTuple

from ...model.money import USD, Currency
from ...model.ranking import HandType
from ...model.round import Wagers
from ...model.rules import Rules
from ...model.side_bets.side_bet import SideBet
from ..stored import wagers_from, whole
from .database import Database
from .errors import A_HAND, decoding
from .money_rows import current_bankroll
from .rows import read_rules
from .save import Save

# Longer stretches are a multiple of this, so that they keep their ends as the history grows.
ROUND_LENGTH = 50
_SUMS = "sums"  # Of finished stretches, kept so that they are added up only once.

# The expected net of these side bets over so many hands, given the meters of those with a jackpot.
Pricing = Callable[[Rules, Wagers, int, Sequence[int]], float]


@dataclass(frozen=True)
class Scope:
    after_id: int = 0
    bankroll_of: str | None = None  # A table's key: only the bankroll that it has now.
    currency: Currency = USD  # Hands in any other are left out.


@dataclass(frozen=True)
class Stakes:
    """Hands under one set of rules with the same side bets and, under a cap, the same ante."""

    rules_id: int
    side_bets: Wagers
    capped_ante: int  # 0 where there is no cap.
    hands: int
    antes: int
    meters: int  # Summed over the hands with a jackpot bet.
    side_bet_cost: float


class Brief(NamedTuple):
    """A hand without its cards."""

    id: int
    ante: int
    side_bets: tuple[SideBet, ...]
    meter: int
    cost: float  # Of its mistake. A rare exception is none.
    misjudged: bool
    odds_seen: bool
    ace_king: bool
    topic: str | None


@dataclass(frozen=True)
class Stretch:
    hands: int
    net: int
    mistakes: float
    stakes: list[Stakes]
    edge_gain: float = 0


@dataclass
class Tallies:
    stretches: list[Stretch] = field(default_factory=list)
    rules: dict[int, Rules] = field(default_factory=dict)
    antes: Counter[tuple[int, int]] = field(default_factory=Counter)  # By rules and ante.
    hand_types: Counter[HandType] = field(default_factory=Counter)  # As first dealt.
    dealer_qualified: int = 0
    several_hands: bool = False  # Whether any round had more than one.
    opening_balance: int = 0  # Before the first hand.


# A prize is rounded and may have a floor or a ceiling, so each meter is listed to be priced.
_STAKES = """
    SELECT rules_id, side_bets, (rules_id IN ({capped})) * ante AS capped_ante,
        count(*), sum(ante), group_concat(meter),
        sum(net), sum(mistake), total(edge_gain), sum(dealer_qualified), sum(id != round)
    FROM hands WHERE {where} GROUP BY rules_id, side_bets, capped_ante
"""
# In the order of an index, so that the whole history is counted without sorting it.
_KINDS = """
    SELECT rules_id, ante, hand_type, count(*) FROM hands WHERE {}
    GROUP BY bankroll_id, rules_id, ante, hand_type
"""


def tally(
    database: Database,
    scope: Scope,
    most_stretches: int,
    price: Pricing,
    check: Callable[[], object],
) -> Tallies:
    """`check` is called before each stretch, and may raise to stop the work."""
    with database.reading() as db, decoding(A_HAND):
        where, after = _where(db, scope), scope.after_id
        tallies = _count_kinds(db, f"{where} AND id > {after}" if after else where)
        if not (count := tallies.antes.total()):
            return tallies
        later = f"FROM hands WHERE {where} AND id > ?"
        query = f"SELECT id, balance - net {later} ORDER BY id LIMIT 1"
        first, tallies.opening_balance = map(whole, db.execute(query, (after,)).fetchone())
        length = ceil(count / most_stretches)
        if keeping := length > ROUND_LENGTH and not after:
            length += -length % ROUND_LENGTH
        # Hands are only ever added, or all erased; no id is used twice.
        cut = first, length, _STAKES
        kept = Save(database).sealed(_SUMS, where, cut) if keeping else None
        sums = (kept or [])[: count // length]  # Each a stretch's last hand, and its rows.
        known = len(sums)
        for done in range(known * length, count, length):
            check()
            after = sums[-1][0] if sums else after
            query = f"SELECT id {later} ORDER BY id LIMIT 1 OFFSET ?"
            (last,) = db.execute(query, (after, min(length, count - done) - 1)).fetchone()
            stretch = f"{where} AND id > {after} AND id <= {last}"
            sums.append((last, _priced_rows(db, stretch, tallies.rules, price)))
        for _, rows in sums:
            _add_stretch(tallies, rows)
    if keeping and count // length > known:
        Save(database).store_sealed(_SUMS, where, sums[: count // length], cut)
    return tallies


def latest(database: Database, scope: Scope, limit: int) -> list[Brief]:
    """The newest hands, oldest first."""

    @cache
    def placed(rules_id: int, keys: str) -> tuple[SideBet, ...]:
        ((text,),) = database.rows("SELECT text FROM rules WHERE id = ?", rules_id)
        return wagers_from(read_rules(text), 0, keys).side_bets

    columns = (
        "id, ante, rules_id, side_bets, coalesce(meter, 0), -mistake * (NOT excused),"
        " misjudged, odds_seen, ace_king, topic"
    )
    rows = _select(database, scope, columns, f"ORDER BY id DESC LIMIT {limit}")
    with decoding(A_HAND):
        return [
            Brief(n, whole(ante), placed(rules_id, keys), whole(meter), float(cost), *rest)
            for n, ante, rules_id, keys, meter, cost, *rest in reversed(rows)
        ]


def costliest_mistake(database: Database, scope: Scope) -> int:
    """Its hand's id, or 0."""
    rows = _select(
        database, scope, "id", "AND mistake < 0 AND NOT excused ORDER BY mistake LIMIT 1"
    )
    return int(rows[0][0]) if rows else 0


def last_right_by_topic(database: Database, scope: Scope) -> dict[str, int]:
    """The id of the last hand that was played perfectly, first time and unaided."""
    rest = "AND NOT (mistake OR misjudged OR odds_seen) GROUP BY topic"
    return dict(_select(database, scope, "topic, max(id)", rest))


def _select(database: Database, scope: Scope, columns: str, rest: str) -> list[Any]:
    with database.reading() as db, decoding(A_HAND):
        query = f"SELECT {columns} FROM hands WHERE {_where(db, scope)} AND id > ? {rest}"
        return db.execute(query, (scope.after_id,)).fetchall()


def _where(db: sqlite3.Connection, scope: Scope) -> str:
    if scope.bankroll_of is not None:
        bankroll = current_bankroll(db, scope.bankroll_of, scope.currency)
        return f"bankroll_id = {bankroll.id if bankroll else 0}"
    query = "SELECT id FROM bankrolls WHERE currency != ?"
    others = ", ".join(str(n) for (n,) in db.execute(query, (scope.currency.code,)).fetchall())
    return f"bankroll_id NOT IN ({others})" if others else "1"


def _count_kinds(db: sqlite3.Connection, where: str) -> Tallies:
    tallies = Tallies()
    for rules_id, ante, hand_type, count in db.execute(_KINDS.format(where)).fetchall():
        tallies.antes[rules_id, whole(ante)] += count
        tallies.hand_types[HandType(hand_type)] += count
    for rules_id in {rules_id for rules_id, _ in tallies.antes}:
        (text,) = db.execute("SELECT text FROM rules WHERE id = ?", (rules_id,)).fetchone()
        tallies.rules[rules_id] = read_rules(text)
    return tallies


def _priced_rows(
    db: sqlite3.Connection, where: str, rules: dict[int, Rules], price: Pricing
) -> list[Any]:
    capped = ", ".join(str(number) for number, each in rules.items() if each.max_payout)
    priced = []
    for row in db.execute(_STAKES.format(capped=capped, where=where)).fetchall():
        table, meters = rules[row[0]], list(map(int, row[5].split(","))) if row[5] else []
        cost = price(table, wagers_from(table, 0, row[1]), row[3], meters)
        priced.append([*row[:5], sum(meters), cost, *row[6:]])
    return priced


def _add_stretch(tallies: Tallies, rows: list[Any]) -> None:
    rules = tallies.rules
    stakes = [Stakes(row[0], wagers_from(rules[row[0]], 0, row[1]), *row[2:7]) for row in rows]
    sums = map(sum, zip(*(row[7:] for row in rows), strict=True))
    net, mistakes, gain, qualified, later_hands = sums
    hands = sum(each.hands for each in stakes)
    tallies.stretches.append(Stretch(hands, net, mistakes, stakes, gain))
    tallies.dealer_qualified += qualified
    tallies.several_hands |= later_hands > 0
