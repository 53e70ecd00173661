"""Why the best play is best, and how a bet would end."""

from dataclasses import dataclass
from typing import Literal

from ..model.cards import Card, Cards
from ..model.payout import Showdown, payout
from ..model.plays import Decision, Exchange
from ..model.ranking import HandType, strength
from ..model.rules import BET_IN_ANTES
from ..odds.draws import draw_of
from ..words.catalogue import ngettext, tr
from ..words.names import a_rank, odds_words, rank_name
from ..words.numbers import money_text, number_text, percent
from .outs import kept_cards, outs_for, outs_text
from .rules import three_rules_play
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
            (tr("Unqualified: ante wins"), counts[Showdown.UNQUALIFIED_HIGHER], "unqualified"),
            (tr("Unqualified: ante pushes"), counts[Showdown.UNQUALIFIED_TIE], "tie"),
            (tr("Unqualified: ante loses"), counts[Showdown.UNQUALIFIED_LOWER], "unqualified_loss"),
        ]
    else:
        rows = [(tr("Dealer does not qualify"), _unqualified(values), "unqualified")]
    rows += [
        (tr("You beat the dealer"), counts[Showdown.WIN], "win"),
        (tr("You tie"), counts[Showdown.TIE], "tie"),
        (tr("Dealer beats you"), counts[Showdown.LOSE], "lose"),
    ]
    return tuple(Chance(label, ways / values.holdings, tone) for label, ways, tone in rows if ways)


def draw_reason(values: PlayValues, discard: Card) -> str:
    """Why replacing `discard` is worth its fee, or is not."""
    outs = outs_for(values.player, discard, (values.up, *values.seen))
    buys, completing = isinstance(values.best, Exchange), outs_text(outs)
    if outs and buys:
        return completing
    if not outs and draw_of(kept_cards(values.player, discard)):
        completing = tr("Every card that would complete the draw has been seen.")
    elif not outs:
        completing = tr("No card makes a better kind of hand.")
    if buys:
        outcome = tr("A new card is still worth the fee.")
    elif values.best is Decision.BET:
        outcome = tr("Betting is worth more than buying.")
    else:
        outcome = tr("That is too few to repay the fee.") if outs else ""
    return f"{completing} {outcome}".strip()


def stud_reason(values: PlayValues, suits_decide: bool) -> str:
    """Why betting or folding is the better of those two."""
    rules, up, bets = values.rules, values.up, values.bet_or_fold is Decision.BET
    suited = sum(card.suit == up.suit for card in values.player)
    if not values.bet_margin:
        sentence = tr(
            "Betting and folding cost exactly the same on average, so neither is a mistake."
        )
    elif bets and values.forfeit:
        sentence = tr(
            "A bet collects your {prize} jackpot prize whatever the dealer holds;"
            " folding forfeits it."
        )
    elif suits_decide:
        sentence = _why_suits(suited, bets)
    else:
        sentence = _why_bet(values) if bets else _why_fold(values)
    return sentence.format(
        prize=money_text(rules.currency, values.forfeit),
        rank=rank_name(up.rank),
        a_rank=a_rank(up.rank),
        odds=odds_words(rules.pays[strength(values.player).type]),
        most=money_text(rules.currency, rules.max_payout or 0),
        n=number_text(suited),
        **{blank: percent(ways / values.holdings, 0) for blank, ways in _ways(values).items()},
    )


def _why_suits(suited: int, bets: bool) -> str:
    if bets:
        return ngettext(
            "Suits decide: with {n} card in the dealer's suit, you block enough flushes to bet.",
            "Suits decide: with {n} cards in the dealer's suit, you block enough flushes to bet.",
            suited,
        )
    if not suited:
        return tr("Suits decide: with no card in the dealer's suit, you block no flushes.")
    return ngettext(
        "Suits decide: with {n} card in the dealer's suit, you block too few flushes to bet.",
        "Suits decide: with {n} cards in the dealer's suit, you block too few flushes to bet.",
        suited,
    )


def _why_bet(values: PlayValues) -> str:
    if not _ways(values)["lose"]:
        return tr("Nothing that the dealer can hold beats your hand, so betting risks nothing.")
    if values.bet_margin > values.ante:
        return tr(
            "You win {win} of the time, and betting makes money on average; folding always loses."
        )
    if strength(values.player).is_ace_king:
        if _blocks(values, values.player):
            return tr(
                "Your {rank} makes a dealer's pair less likely,"
                " and betting costs less than folding."
            )
        if _blocks(values, values.given_up):
            return tr(
                "The {rank} that you gave up makes a dealer's pair less likely,"
                " so betting costs less."
            )
        if _blocks(values, values.seen):
            return tr("The cards seen make a dealer's pair less likely, so betting costs less.")
        if values.counts[Showdown.WIN]:
            return tr(
                "The dealer fails to qualify {unqualified} of the time"
                " and your kickers win {beat} more: enough to bet."
            )
    return tr("You lose {lose} of the time, but betting still costs less on average than folding.")


def _why_fold(values: PlayValues) -> str:
    hand = strength(values.player)
    if not hand.qualifies:
        return tr(
            "You cannot beat a dealer who qualifies, and with {a_rank} showing"
            " the dealer does so {qualified} of the time."
        )
    win = payout(values.rules, hand.type, Showdown.WIN, values.ante)
    usually_a_bet = three_rules_play(values.player, values.up) is Decision.BET
    underpaid = values.counts[Showdown.WIN] and win.bet < BET_IN_ANTES * values.ante
    if hand.type is not HandType.HIGH_CARD or (usually_a_bet and underpaid):
        if win.cut or hand.type in values.rules.pays_max:
            return tr(
                "With a win held to {most}, it pays too little"
                " to make up for losing {lose} of the time."
            )
        return tr("At {odds}, a win pays too little to make up for losing {lose} of the time.")
    if not values.counts[Showdown.WIN]:
        return tr(
            "With {a_rank} showing, your kickers beat no dealer who qualifies,"
            " and you lose {lose} of the time."
        )
    if _blocks(values, values.player):
        return tr(
            "Even holding {a_rank}, you beat a qualified dealer in {beat} of deals: too few to bet."
        )
    return tr(
        "You hold no {rank} to block the dealer's pair, and you lose {lose} of the time:"
        " too often to bet."
    )


def _blocks(values: PlayValues, cards: Cards) -> bool:
    return any(card.rank == values.up.rank for card in cards)


def _ways(values: PlayValues) -> dict[str, int]:
    """The holdings behind each share that a sentence may quote."""
    hand = strength(values.player).type
    nets = [
        (payout(values.rules, hand, outcome, values.ante).net, ways)
        for outcome, ways in values.counts.items()
    ]
    return {
        "win": sum(ways for net, ways in nets if net > 0),
        "lose": sum(ways for net, ways in nets if net < 0),
        "beat": values.counts[Showdown.WIN],
        "unqualified": _unqualified(values),
        "qualified": values.holdings - _unqualified(values),
    }


def _unqualified(values: PlayValues) -> int:
    return sum(ways for outcome, ways in values.counts.items() if not outcome.qualified)
