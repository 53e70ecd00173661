"""What a hand was expected to return, and so where its result came from."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from math import comb

from ..model.cards import DECK, HAND_SIZE
from ..model.hand import Wagers
from ..model.money import DOLLAR
from ..model.payout import FOLD_IN_ANTES, HOLDINGS, Showdown, bet_payout
from ..model.ranking import HandType
from ..model.rules import Rules
from ..odds.side_bets import five_card_counts, side_bet_cost
from ..storage.save.history import rules_played
from ..storage.save.save import Save, SaveError
from ..storage.tables.table_file import table_text

_KIND = "table-results"
_DEALS = comb(len(DECK), HAND_SIZE) * (len(DECK) - HAND_SIZE) * HOLDINGS


@dataclass(frozen=True)
class Parts:
    """Cents, unrounded, each negative for a loss."""

    house_edge: float = 0
    mistakes: float = 0
    side_bets: float = 0
    luck: float = 0

    @property
    def expected(self) -> float:
        return self.house_edge + self.mistakes + self.side_bets

    @classmethod
    def of(cls, net: int, house_edge: float, mistakes: float, side_bets: float) -> "Parts":
        return cls(house_edge, mistakes, side_bets, net - house_edge - mistakes - side_bets)

    def rounded(self) -> "Parts":
        """To the cent, with luck as the rest, so that what is shown adds up."""
        return Parts.of(
            round(self.expected + self.luck),
            round(self.house_edge),
            round(self.mistakes),
            round(self.side_bets),
        )


@dataclass(frozen=True)
class Result:
    hand: HandType  # The player's.
    antes: int  # Net.
    deals: int


class Expectation:
    """One set of rules under optimal play."""

    def __init__(self, rules: Rules, results: list[Result]) -> None:
        self.rules, self.results = rules, results
        self.deals = sum(result.deals for result in results)
        self.per_ante = sum(result.antes * result.deals for result in results) / self.deals
        self._lines: dict[tuple[int, int, int], tuple[float, float]] = {}

    def side_bets(self, wagers: Wagers, cents: int, dollars: int, hands: int = 1) -> float:
        """For hands whose meters all end in `cents`, and whose whole dollars sum to `dollars`.

        A whole percentage of a dollar needs no rounding, so this is a straight line in dollars.
        """
        key = wagers.jackpot, wagers.bonus, cents if wagers.jackpot else 0
        if key not in self._lines:
            far = 1_000_000  # Far apart, to keep the slope's precision.
            base = side_bet_cost(self.rules, wagers, cents)
            slope = (side_bet_cost(self.rules, wagers, cents + far * DOLLAR) - base) / far
            self._lines[key] = base, slope
        base, slope = self._lines[key]
        return hands * base + dollars * slope


def expectation(save: Save, rules: Rules) -> Expectation:
    """Counting every deal takes a second or two, so the answer is kept in the save."""
    name = sha256(table_text(rules).encode()).hexdigest()[:32]
    kept = save.documents(_KIND).get(name, "")
    with suppress(ValueError, TypeError, ZeroDivisionError):
        rows = json.loads(kept)
        found = Expectation(rules, [Result(HandType(h), int(a), int(d)) for h, a, d in rows])
        if found.deals == _DEALS:
            return found
    results = _count(rules)
    with suppress(SaveError):  # It can be counted again.
        save.store_document(_KIND, name, json.dumps(results))
    return Expectation(rules, results)


def _count(rules: Rules) -> list[Result]:
    from ..odds.census import census

    counted, ways = census(), five_card_counts()
    deals = Counter[tuple[HandType, int]]()
    for hand, bets in zip(HandType, counted.optimal_bets(rules).tolist(), strict=True):
        deals[hand, FOLD_IN_ANTES] = counted.deals // sum(ways) * ways[hand] - sum(bets)
        for outcome, count in zip(Showdown, bets, strict=True):
            deals[hand, sum(bet_payout(rules, hand, outcome))] += count
    return [Result(*result, count) for result, count in deals.items() if count]


def prepare(save: Save) -> None:
    """Count each table played, so that statistics open at once. Call it off the GUI thread."""
    with save.database.separately() as database:
        for rules in rules_played(database):
            expectation(Save(database), rules)
