"""A settled hand in words."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ...model.cards import Cards
from ...model.payout import Showdown, showdown
from ...model.plays import Decision
from ...model.ranking import HandType, Strength, strength
from ...model.round import Settlement, SideResult
from ...model.view import BoxView, TableView
from ...words.catalogue import N_, pgettext, tr
from ...words.names import card_names, hand_phrase, odds_text, odds_words, rank_name, type_phrase
from ...words.numbers import money_in, money_text
from ...words.players import player_name
from ...words.side_bets import wager_name
from .wording import hand_title, of_hand, read_out

_BOTH_HANDS = N_("You had {yours}; the dealer had {dealers}.")
# How many of a hand's ranks make it; the rest are kickers.
_MADE_RANKS = {HandType.HIGH_CARD: 1, HandType.PAIR: 1, HandType.TWO_PAIR: 2}


class WagerLine(NamedTuple):
    wager: str
    amount: str
    net: int

    @property
    def text(self) -> str:
        return f"{self.wager} {self.amount}"


class Result(NamedTuple):
    headline: str
    reason: str
    lines: tuple[WagerLine, ...]
    net: int
    cut: str = ""  # What the maximum payout took off the win. The reason ends with it too.

    @property
    def text(self) -> str:
        lines = read_out(*(line.text for line in self.lines))
        return " ".join(filter(None, (read_out(self.headline), self.reason, lines)))


def among_friends(view: TableView) -> bool:
    """Several people watch the showdown together, so it calls none of them "you"."""
    return bool(view.tournament and len(view.tournament.people) > 1)


def named_net(box: BoxView) -> str:
    assert box.settlement
    net = box.settlement.net
    return WagerLine(
        player_name(box.owner), money_text(box.rules.currency, net, signed=True), net
    ).text


def round_result(view: TableView, bare: bool = False) -> Result | None:
    """A line for each wager or, with several hands, for each hand. A bare one explains nothing."""
    results = [result for hand in view.hands if (result := result_of(hand, bare))]
    if results and among_friends(view):
        hand, reason = view.hands[0], results[0].cut or _qualifying(strength(view.hands[0].dealer))
        return results[0]._replace(headline=named_net(hand), reason=reason)
    if len(results) < 2:
        return results[0] if results else None
    hand, net = view.hands[0], sum(result.net for result in results)
    signed = partial(money_text, hand.rules.currency, signed=True)
    lines = (WagerLine(hand_title(n), signed(r.net), r.net) for n, r in enumerate(results, 1))
    cut = " ".join(of_hand(n, result.cut) for n, result in enumerate(results, 1) if result.cut)
    reason = "" if bare else cut or _qualifying(strength(hand.dealer))
    return Result(_headline(hand, net, pushed=False), reason, tuple(lines), net, cut)


def round_announcement(view: TableView, held: Cards, *, full: bool, bare: bool = False) -> str:
    """Each hand in turn, and then the net of several."""
    said = []
    for number, hand in enumerate(view.hands, 1):
        result = result_of(hand, bare)
        assert result
        if bare:
            cards = {"yours": card_names(hand.cards), "dealers": card_names(hand.dealer)}
            words = f"{tr(_BOTH_HANDS).format(**cards)} {result.text}"
        elif full:
            words = result_in_full(hand, held if hand is view.hand else hand.cards, result)
        else:
            words = result_in_brief(hand, result)
        said.append(of_hand(number, words) if len(view.hands) > 1 else words)
    if len(said) > 1 and (total := round_result(view)):
        said.append(tr("In all: {result}.").format(result=total.headline))
    return " ".join(said)


def _headline(hand: BoxView, net: int, pushed: bool) -> str:
    if not net:
        return tr("Push") if pushed else tr("You break even")
    headline = tr("You win {amount}") if net > 0 else tr("You lose {amount}")
    return headline.format(amount=money_text(hand.rules.currency, abs(net)))


def result_of(hand: BoxView, bare: bool = False) -> Result | None:
    if not (settlement := hand.settlement):
        return None
    player, dealer = strength(hand.cards), strength(hand.dealer)
    outcome, money, net = showdown(player, dealer), money_in(hand.rules.currency), settlement.net
    headline = _headline(hand, net, pushed=not settlement.ante)
    lines = tuple(_lines(hand, settlement, outcome, bare))
    if bare:
        return Result(headline, "", lines, net)
    if settlement.decision is Decision.FOLD:
        # Never what betting would have won: one result says nothing about the decision.
        reason = " ".join((tr("You gave up the hand."), _qualifying(dealer)))
    elif outcome.qualified:
        reason = f"{_qualifying(dealer)} {_comparison(player, dealer)}"
    else:
        reason = f"{_qualifying(dealer)} {_unqualified(hand, outcome)}"
    cut = ""
    if settlement.cut:
        cut = tr("The maximum payout cut {amount} from the win.")
        cut = cut.format(amount=money(settlement.cut))
        reason = f"{_comparison(player, dealer)} {cut}"
    return Result(headline, reason, lines, net, cut)


def result_in_brief(hand: BoxView, result: Result) -> str:
    """What a screen reader says as a hand ends: the cards, then the money."""
    player, dealer = strength(hand.cards), strength(hand.dealer)
    hands = {"yours": hand_phrase(player), "dealers": hand_phrase(dealer)}
    if hand.decision is Decision.FOLD:
        cards = [tr("You gave up the hand.")]
    else:
        cards = [tr(_BOTH_HANDS).format(**hands)]
        if not dealer.qualifies:
            cards.append(_qualifying(dealer))
        elif hands["yours"] == hands["dealers"]:
            cards.append(_comparison(player, dealer))
    return " ".join((*cards, read_out(result.headline)))


def result_in_full(hand: BoxView, held: Cards, result: Result) -> str:
    return " ".join((_had(tr("You had {hand}: {cards}."), held), dealer_had(hand), result.text))


def dealer_had(box: BoxView) -> str:
    return _had(tr("The dealer had {hand}: {cards}."), box.dealer)


def _had(sentence: str, five: Cards) -> str:
    return sentence.format(hand=hand_phrase(strength(five)), cards=card_names(five))


def _lines(
    hand: BoxView, settlement: Settlement, outcome: Showdown, bare: bool
) -> Iterator[WagerLine]:
    rules, held = hand.rules, strength(hand.cards).type
    terms = {result.bet.key: _prize(hand, result) for result in settlement.side_bets}
    if outcome is Showdown.WIN:
        capped = settlement.cut or held in rules.pays_max
        terms["bet"] = tr("maximum") if capped else odds_text(rules, held)
    placed = {"bet": settlement.decision is Decision.BET, "fee": bool(hand.given_up)}
    for wager, net in settlement.nets.items():
        name, amount = wager_name(wager), money_text(rules.currency, net, signed=True)
        if wager == "fee" and len(hand.given_up) > 1:
            name = tr("New cards")
        if terms.get(wager) and not bare:
            name = tr("{wager} ({pays})").format(wager=name, pays=terms[wager])
        if wager == "bet" and not net and (bare or not outcome.qualified):
            amount = pgettext("a wager's result", "returned")
        elif not net:
            amount = pgettext("a wager's result", "pushes")
        if placed.get(wager, True):
            yield WagerLine(name, amount, net)


def _prize(hand: BoxView, result: SideResult) -> str:
    """What a side bet's hand pays, if anything: odds, or an amount where the stake is kept."""
    bet = result.bet
    if not (prize := bet.prize(result.hand, hand.meter)):
        return ""
    pays = money_text(hand.rules.currency, prize)
    if bet.stake_returned:
        pays = odds_words(prize // bet.stake - 1, brief=True)
    return pays if result.prize else tr("{prize} forfeited").format(prize=pays)


def _qualifying(dealer: Strength) -> str:
    return tr("The dealer qualifies.") if dealer.qualifies else tr("The dealer does not qualify.")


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
    winner, loser, won = max(player, dealer), min(player, dealer), player > dealer
    if (player.type, player.qualifies) != (dealer.type, dealer.qualifies):
        beat = tr("You beat {dealers} with {yours}.")
        lost = tr("You lose to {dealers} with {yours}.")
        return (beat if won else lost).format(yours=_kind(player), dealers=_kind(dealer))
    at = next(n for n, rank in enumerate(winner.ranks) if rank != loser.ranks[n])
    if at < _MADE_RANKS.get(player.type, len(player.ranks)):
        return tr("Your hand is higher.") if won else tr("The dealer's hand is higher.")
    sentence = tr("Your kicker wins: {higher} against {lower}.")
    if not won:
        sentence = tr("The dealer's kicker wins: {higher} against {lower}.")
    return sentence.format(higher=rank_name(winner.ranks[at]), lower=rank_name(loser.ranks[at]))


def _kind(hand: Strength) -> str:
    return tr("Ace-King") if hand.is_ace_king else type_phrase(hand.type)
