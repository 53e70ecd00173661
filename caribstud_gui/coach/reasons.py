"""Why the best play is best, and how a bet would end."""

from dataclasses import dataclass
from typing import Literal

from ..model.cards import Card
from ..model.payout import Showdown, payout
from ..model.plays import Decision
from ..model.ranking import HandType, strength
from ..model.rules import BET_IN_ANTES
from ..words.names import SUIT_NAMES, a_rank, rank_name
from ..words.numbers import money_text
from . import words
from .outs import outs_clause, outs_for, suit_count
from .rules import three_rules_play
from .suit_effect import suits_decide
from .values import PlayValues

Tone = Literal["unqualified", "unqualified_loss", "win", "tie", "lose"]


@dataclass(frozen=True)
class Chance:
    label: str
    share: float
    tone: Tone


def chances_of(values: PlayValues) -> tuple[Chance, ...]:
    counts = values.counts
    rows: list[tuple[str, int, Tone]]
    if values.rules.compares_unqualified:
        rows = [
            (words.UNQUALIFIED_WIN, counts[Showdown.UNQUALIFIED_HIGHER], "unqualified"),
            (words.UNQUALIFIED_PUSH, counts[Showdown.UNQUALIFIED_TIE], "tie"),
            (words.UNQUALIFIED_LOSS, counts[Showdown.UNQUALIFIED_LOWER], "unqualified_loss"),
        ]
    else:
        rows = [(words.UNQUALIFIED, _unqualified(values), "unqualified")]
    rows += [
        (words.WIN, counts[Showdown.WIN], "win"),
        (words.TIE, counts[Showdown.TIE], "tie"),
        (words.LOSE, counts[Showdown.LOSE], "lose"),
    ]
    return tuple(Chance(label, ways / values.holdings, tone) for label, ways, tone in rows if ways)


def draw_reason(values: PlayValues, discard: Card) -> str:
    """Why replacing `discard` is worth its fee, or is not."""
    outs = outs_for(values.player, discard, (values.up, *values.seen))
    if isinstance(values.best, Card):
        sentence = words.WORTH_BUYING if outs else words.BETTER_KICKER
    elif not outs:
        sentence = words.DEAD_DRAW
    elif values.best is Decision.BET:
        sentence = words.BETTER_AS_IT_IS
    else:
        sentence = words.TOO_FEW_OUTS
    return sentence.format(outs=outs_clause(outs))


def stud_reason(values: PlayValues) -> str:
    """Why betting or folding is the better of those two."""
    rules, up, hand = values.rules, values.up, strength(values.player)
    return _stud_sentence(values).format(
        prize=money_text(rules.currency, values.jackpot_prize),
        rank=rank_name(up.rank),
        a_rank=a_rank(up.rank),
        odds=f"{rules.pays[hand.type]:,}",
        most=money_text(rules.currency, rules.max_payout or 0),
        held=suit_count(sum(card.suit == up.suit for card in values.player), up.suit),
        suit=SUIT_NAMES[up.suit].lower(),
        **_percentages(values),
    )


def _stud_sentence(values: PlayValues) -> str:
    if not values.bet_margin:
        return words.LEVEL
    bets = values.bet_or_fold is Decision.BET
    if bets and values.forfeit:
        return words.JACKPOT
    if suits_decide(values):
        return words.SUITS_BLOCK if bets else words.SUITS_DO_NOT_BLOCK
    return _why_bet(values) if bets else _why_fold(values)


def _why_bet(values: PlayValues) -> str:
    if not values.counts[Showdown.LOSE]:
        return words.UNBEATABLE
    if values.bet_margin > values.ante:
        return words.PROFIT
    if not strength(values.player).is_ace_king:
        return words.SMALLER_LOSS
    if _blocks(values):
        return words.BLOCKER
    if values.given_up and values.given_up.rank == values.up.rank:
        return words.BLOCKER_GIVEN_UP
    if any(card.rank == values.up.rank for card in values.seen):
        return words.BLOCKER_SEEN
    return words.KICKERS if values.counts[Showdown.WIN] else words.SMALLER_LOSS


def _why_fold(values: PlayValues) -> str:
    hand = strength(values.player)
    if not hand.qualifies:
        return words.TOO_WEAK
    win = payout(values.rules, hand.type, Showdown.WIN, values.ante)
    usually_a_bet = three_rules_play(values.player, values.up) is Decision.BET
    underpaid = values.counts[Showdown.WIN] and win.bet < BET_IN_ANTES * values.ante
    if hand.type is not HandType.HIGH_CARD or (usually_a_bet and underpaid):
        capped = win.cut or hand.type in values.rules.pays_max
        return words.CAPPED if capped else words.POOR_ODDS
    if not values.counts[Showdown.WIN]:
        return words.NEVER_BEATS
    return words.BLOCKER_NOT_ENOUGH if _blocks(values) else words.NO_BLOCKER


def _blocks(values: PlayValues) -> bool:
    return any(card.rank == values.up.rank for card in values.player)


def _percentages(values: PlayValues) -> dict[str, str]:
    hand = strength(values.player).type
    nets = [
        (payout(values.rules, hand, outcome, values.ante).net, ways)
        for outcome, ways in values.counts.items()
    ]
    ways_by_blank = {
        "win": sum(ways for net, ways in nets if net > 0),
        "lose": sum(ways for net, ways in nets if net < 0),
        "beat": values.counts[Showdown.WIN],
        "unqualified": _unqualified(values),
        "qualified": values.holdings - _unqualified(values),
    }
    return {blank: _percent(100 * ways / values.holdings) for blank, ways in ways_by_blank.items()}


def _unqualified(values: PlayValues) -> int:
    return sum(ways for outcome, ways in values.counts.items() if not outcome.qualified)


def _percent(percent: float) -> str:
    """A whole percentage that never rounds a real chance to nothing, or to a certainty."""
    if 0 < percent < 1:
        return words.ALMOST_NEVER
    if 99 < percent < 100:
        return words.ALMOST_ALWAYS
    return f"{percent:.0f}%"
