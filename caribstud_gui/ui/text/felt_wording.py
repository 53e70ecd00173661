"""The short words on the felt. Most come as a pair: the words, and a note beside them."""

from ...model.payout import Showdown, payout
from ...model.plays import Decision
from ...model.ranking import arranged, strength
from ...model.rules import Rules
from ...model.table import Action
from ...model.view import BoxView, TableView
from ...words.catalogue import tr
from ...words.names import hand_name, ranks_text
from ...words.numbers import money_in, money_text
from .wording import above_full_odds, side_bets_left_off


def odds_words(pays: int, *, brief: bool = False) -> str:
    return ("{0:,}:1" if brief else tr("{0:,} to 1")).format(pays)


def printed_rules(rules: Rules) -> tuple[str, str, tuple[str, ...]]:
    """The game's name, its rule and the small print."""
    small_print = [tr("Otherwise the bet is returned and the ante wins 1 to 1")]
    if rules.compares_unqualified:
        small_print = [tr("Otherwise the bet is returned and the higher hand wins the ante")]
    if rules.max_payout is not None:
        small_print.append(
            tr("Maximum payout {0}").format(money_text(rules.currency, rules.max_payout))
        )
    title = tr("OASIS POKER") if rules.sells_card else tr("CARIBBEAN STUD POKER")
    return title, tr("Dealer qualifies with Ace-King or better"), tuple(small_print)


def invitation(view: TableView) -> tuple[str, str]:
    """For the time between hands."""
    money = money_in(view.rules.currency)
    if view.out_of_money:
        return tr("Too few chips for this table"), ""
    if Action.DEAL in view.legal and not view.placed.total:
        return tr("Place an ante, or deal again"), ""
    if not view.placed.ante:
        return tr("Click a chip to place your ante"), ""
    if Action.DEAL not in view.legal:
        return tr("The minimum ante is {0}").format(money(view.rules.min_ante)), ""
    if off := side_bets_left_off(view):
        if off[0] == "jackpot":
            return tr("The jackpot bet is off"), tr("J places it")
        return tr("The 5+1 bonus is off"), tr("K places it")
    if view.rules.max_payout is not None and above_full_odds(view):
        return tr("Above the full-odds ante"), tr("Wins stop at {0}").format(
            money(view.rules.max_payout)
        )
    return tr("Deal when you are ready"), ""


def dealer_caption(hand: BoxView) -> tuple[str, str]:
    held = strength(hand.dealer)
    return hand_name(held), tr("Qualifies") if held.qualifies else tr("Does not qualify")


def player_caption(hand: BoxView) -> tuple[str, str]:
    rules, held, settlement = hand.rules, strength(hand.player), hand.settlement
    if settlement and settlement.decision is Decision.FOLD:
        # The dealer may have taken the cards, and the coach may yet speak of them.
        return f"{hand_name(held)} ({ranks_text(arranged(hand.player))})", tr("Given up")
    if not held.qualifies or (settlement and settlement.bet <= 0):
        return hand_name(held), ""
    win = payout(rules, held.type, Showdown.WIN, hand.wagers.ante)
    if win.cut or held.type in rules.pays_max:
        return hand_name(held), tr("Bet pays the {0} maximum").format(
            money_text(rules.currency, win.bet)
        )
    return hand_name(held), tr("Bet pays {0}").format(odds_words(rules.pays[held.type]))
