"""A settled hand in words."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...model.payout import Showdown, jackpot_prize, showdown
from ...model.plays import Decision
from ...model.ranking import HandType, Strength, best_five, strength
from ...model.round import Settlement
from ...model.view import BoxView
from ...words.catalogue import tr
from ...words.names import odds_text, rank_name, type_name
from ...words.numbers import money_in, money_text
from ...words.side_bets import wager_name

# How many of a hand's ranks make it; the rest are kickers.
_MADE_RANKS = {HandType.HIGH_CARD: 1, HandType.PAIR: 1, HandType.TWO_PAIR: 2}


@dataclass(frozen=True)
class Line:
    wager: str
    amount: str
    net: int


@dataclass(frozen=True)
class Result:
    headline: str
    reason: str
    lines: tuple[Line, ...]
    net: int
    cut: str = ""  # What the maximum payout took off the win. The reason ends with it too.

    @property
    def text(self) -> str:
        lines = " ".join(f"{line.wager} {line.amount}." for line in self.lines)
        return f"{self.headline}. {self.reason} {lines}"


def result_of(hand: BoxView) -> Result | None:
    if not (settlement := hand.settlement):
        return None
    player, dealer = strength(hand.player), strength(hand.dealer)
    outcome, money, net = showdown(player, dealer), money_in(hand.rules.currency), settlement.net
    if net:
        headline = tr("You win {0}") if net > 0 else tr("You lose {0}")
    else:
        headline = tr("You break even") if settlement.ante else tr("Push")
    if settlement.decision is Decision.FOLD:
        reason = _after_fold(outcome)
    elif outcome.qualified:
        reason = f"{tr('The dealer qualifies.')} {_comparison(player, dealer)}"
    else:
        reason = f"{tr('The dealer does not qualify.')} {_unqualified(hand, outcome)}"
    cut = ""
    if settlement.cut:
        cut = tr("The maximum payout cut {0} from the win.").format(money(settlement.cut))
        reason = f"{_comparison(player, dealer)} {cut}"
    lines = tuple(_lines(hand, settlement, outcome))
    return Result(headline.format(money(abs(net))), reason, lines, net, cut)


def _lines(hand: BoxView, settlement: Settlement, outcome: Showdown) -> Iterator[Line]:
    rules, bet = hand.rules, settlement.decision is Decision.BET

    def line(wager: str, net: int) -> Line:
        return Line(
            wager, money_text(rules.currency, net, signed=True) if net else tr("pushes"), net
        )

    yield line(wager_name("ante"), settlement.ante)
    if bet and not outcome.qualified:
        yield Line(wager_name("bet"), tr("returned"), 0)
    elif bet:
        held = strength(hand.player).type
        odds = tr("maximum") if settlement.cut or held in rules.pays_max else odds_text(rules, held)
        yield line(wager_name("bet") + f" ({odds})" * (outcome is Showdown.WIN), settlement.bet)
    if hand.bought:
        yield line(wager_name("fee"), settlement.fee)
    if hand.wagers.jackpot and rules.jackpot:
        name = wager_name("jackpot")
        if prize := jackpot_prize(rules.jackpot, strength(hand.first_dealt).type, hand.meter):
            paid = bet or rules.jackpot.pays_after_fold
            name = tr("Jackpot ({0})") if paid else tr("Jackpot ({0} forfeited)")
        yield line(name.format(money_text(rules.currency, prize)), settlement.jackpot)
    if hand.wagers.bonus and rules.bonus:
        pays = rules.bonus.pays[best_five((*hand.first_dealt, hand.up)).type]
        yield line(wager_name("bonus") + f" ({pays:,}:1)" * bool(pays), settlement.bonus)


def _after_fold(outcome: Showdown) -> str:
    """Never what betting would have won: one result says nothing about the decision."""
    if outcome.qualified:
        return tr("You gave up the hand. The dealer qualifies.")
    return tr("You gave up the hand. The dealer does not qualify.")


def _unqualified(hand: BoxView, outcome: Showdown) -> str:
    if not hand.rules.compares_unqualified:
        return tr("At this table that pays the ante, whatever the hands.")
    return {
        1: tr("At this table the higher hand takes the ante: yours."),
        0: tr("At this table the hands are compared, and they tie."),
        -1: tr("At this table the higher hand takes the ante: the dealer's."),
    }[outcome.sign]


def _comparison(player: Strength, dealer: Strength) -> str:
    if player == dealer:
        return tr("All five ranks are the same: a tie.")
    winner, loser = max(player, dealer), min(player, dealer)
    if (player.type, player.qualifies) != (dealer.type, dealer.qualifies):
        sentence = tr("Your {0} beats {1}.") if winner is player else tr("Your {1} loses to {0}.")
        return sentence.format(_kind(winner, winner is player), _kind(loser, loser is player))
    at = next(n for n, rank in enumerate(winner.ranks) if rank != loser.ranks[n])
    if at >= _MADE_RANKS.get(player.type, len(player.ranks)):
        sentence = tr("Your kicker wins: {0} against {1}.")
        if winner is dealer:
            sentence = tr("The dealer's kicker wins: {0} against {1}.")
        return sentence.format(rank_name(winner.ranks[at]), rank_name(loser.ranks[at]))
    sentence = tr("Your {0} is higher.") if winner is player else tr("The dealer's {0} is higher.")
    return sentence.format(_kind(player, bare=True))


def _kind(hand: Strength, bare: bool) -> str:
    """Return "a flush", or "flush" to follow "your"."""
    if hand.is_ace_king:
        return tr("Ace-King")
    name = tr("pair") if hand.type is HandType.PAIR else type_name(hand.type).lower()
    counted = hand.type in (HandType.TWO_PAIR, HandType.THREE_OF_A_KIND, HandType.FOUR_OF_A_KIND)
    return name if bare or counted else tr("a {0}").format(name)
