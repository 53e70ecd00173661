"""The coach's verdict on one decision, from only what the player can see."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from ..model.cards import Card, Cards
from ..model.money import dollars
from ..model.names import a_rank, rank_name
from ..model.payout import (
    FOLD_IN_ANTES,
    HOLDINGS,
    Decision,
    Showdown,
    bet_margin,
    bet_payout,
    mistake_cost,
)
from ..model.ranking import Strength, strength
from ..model.rules import Rules
from ..odds.decision import bet_total, count_holdings
from . import coach_words as words

Tone = Literal["unqualified", "unqualified_loss", "win", "tie", "lose"]


@dataclass(frozen=True)
class Chance:
    label: str
    share: float
    tone: Tone


@dataclass(frozen=True)
class Advice:
    """Values are averages in cents. The only side bet counted is a prize that a fold forfeits."""

    counts: dict[Showdown, int]
    bet_total: int
    ante: int
    jackpot_prize: int
    chances: tuple[Chance, ...]
    reason: str

    @property
    def best(self) -> Decision:
        """On an exact tie this is the fold, which stakes less."""
        ahead = bet_margin(self.bet_total, self.ante, self.jackpot_prize) > 0
        return Decision.BET if ahead else Decision.FOLD

    @property
    def bet_value(self) -> float:
        return self.bet_total * self.ante / HOLDINGS + self.jackpot_prize

    @property
    def fold_value(self) -> float:
        return float(FOLD_IN_ANTES * self.ante)

    def cost(self, decision: Decision) -> float:
        return mistake_cost(self.bet_total, self.ante, self.jackpot_prize, decision)


def advise(rules: Rules, player: Cards, up: Card, ante: int, jackpot_prize: int = 0) -> Advice:
    hand = strength(player)
    counts = count_holdings(player, up)
    total = bet_total(rules, hand.type, counts)
    margin = bet_margin(total, ante, jackpot_prize)
    blocks = any(card.rank == up.rank for card in player)
    sentence = _sentence(hand, counts, total, margin, blocks=blocks, prize=jackpot_prize > 0)
    reason = sentence.format(
        prize=dollars(jackpot_prize),
        rank=rank_name(up.rank),
        a_rank=a_rank(up.rank),
        odds=f"{rules.pays[hand.type]:,}",
        **_percentages(rules, hand, counts),
    )
    return Advice(counts, total, ante, jackpot_prize, _chances(rules, counts), reason)


def _chances(rules: Rules, counts: Mapping[Showdown, int]) -> tuple[Chance, ...]:
    rows: list[tuple[str, int, Tone]]
    if rules.compares_unqualified:
        rows = [
            (words.UNQUALIFIED_WIN, counts[Showdown.UNQUALIFIED_HIGHER], "unqualified"),
            (words.UNQUALIFIED_PUSH, counts[Showdown.UNQUALIFIED_TIE], "tie"),
            (words.UNQUALIFIED_LOSS, counts[Showdown.UNQUALIFIED_LOWER], "unqualified_loss"),
        ]
    else:
        rows = [(words.UNQUALIFIED, _unqualified(counts), "unqualified")]
    rows += [
        (words.WIN, counts[Showdown.WIN], "win"),
        (words.TIE, counts[Showdown.TIE], "tie"),
        (words.LOSE, counts[Showdown.LOSE], "lose"),
    ]
    return tuple(Chance(label, ways / HOLDINGS, tone) for label, ways, tone in rows if ways)


def _sentence(
    hand: Strength,
    counts: Mapping[Showdown, int],
    total: int,
    margin: int,
    *,
    blocks: bool,
    prize: bool,
) -> str:
    if margin == 0:
        return words.LEVEL
    if margin > 0:
        if prize:
            return words.JACKPOT
        if not counts[Showdown.LOSE]:
            return words.UNBEATABLE
        if total > 0:
            return words.PROFIT
        if hand.is_ace_king:
            return words.BLOCKER if blocks else words.KICKERS
        return words.SMALLER_LOSS
    if not hand.qualifies:
        return words.TOO_WEAK
    if not hand.is_ace_king:
        return words.POOR_ODDS
    if not counts[Showdown.WIN]:
        return words.NEVER_BEATS
    return words.BLOCKER_NOT_ENOUGH if blocks else words.NO_BLOCKER


def _percentages(rules: Rules, hand: Strength, counts: Mapping[Showdown, int]) -> dict[str, str]:
    nets = [(sum(bet_payout(rules, hand.type, outcome)), ways) for outcome, ways in counts.items()]
    return {
        "win": _percent(sum(ways for net, ways in nets if net > 0)),
        "lose": _percent(sum(ways for net, ways in nets if net < 0)),
        "beat": _percent(counts[Showdown.WIN]),
        "unqualified": _percent(_unqualified(counts)),
        "qualified": _percent(HOLDINGS - _unqualified(counts)),
    }


def _unqualified(counts: Mapping[Showdown, int]) -> int:
    return sum(ways for outcome, ways in counts.items() if not outcome.qualified)


def _percent(ways: int) -> str:
    """A whole percentage that never rounds a real chance to nothing, or to a certainty."""
    percent = 100 * ways / HOLDINGS
    if 0 < percent < 1:
        return words.ALMOST_NEVER
    if 99 < percent < 100:
        return words.ALMOST_ALWAYS
    return f"{percent:.0f}%"
