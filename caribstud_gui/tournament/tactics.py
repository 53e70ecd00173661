"""Playing to finish first, and not for the most chips on average.

The chances here are a card player's rules of thumb. They steer a character and are never shown.
"""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import prod, sqrt, tanh

from ..model.money import UNIT
from ..model.payout import FOLD_IN_ANTES, Showdown, payout
from ..model.plays import Decision, Exchange, Play
from ..model.ranking import HandType, strength
from ..model.standings import Entrant, Standings
from ..model.tournament import most_ante
from ..model.view import BoxView
from ..odds.decision import bet_value, count_holdings
from ..odds.draws import best_draw
from ..odds.purchases import purchases

Chances = Sequence[tuple[int, float]]  # A net in antes, and how likely it is.

_QUALIFIES = {False: 0.44, True: 0.56}
# By whether the dealer qualifies, and by what a player has been seen to do.
_NETS: dict[tuple[bool, Decision | None], Chances] = {
    (False, None): ((-1, 0.48), (1, 0.52)),
    (False, Decision.BET): ((1, 1.0),),
    (False, Decision.FOLD): ((-1, 1.0),),
    (True, None): ((-3, 0.24), (-1, 0.48), (3, 0.21), (6, 0.07)),
    (True, Decision.BET): ((-3, 0.46), (3, 0.4), (6, 0.14)),
    (True, Decision.FOLD): ((-1, 1.0),),
}
_BETTING_ANYTHING: dict[bool, Chances] = {
    False: ((1, 1.0),),
    True: ((-3, 0.72), (3, 0.21), (6, 0.07)),
}
_OWN_SWING = 0.25  # The player's own later antes, as a share of the maximum.
_ANTES_TRIED = 8
_DESPERATE_HANDS = 2


def winning_ante(seen: Standings) -> int:
    """The ante that leaves the best chance of finishing first."""
    least, most = seen.rules.min_ante, most_ante(seen.rules, seen.own.chips)
    outlook, steps = _Outlook(seen), _ANTES_TRIED * (3 if seen.hands_left == 1 else 1)
    antes = {(least + (most - least) * n // steps) // UNIT * UNIT for n in range(steps + 1)}
    plans = [{qualified: _NETS[qualified, None] for qualified in _QUALIFIES}]
    plans += [_BETTING_ANYTHING] * (seen.hands_left == 1)

    def chance(ante: int) -> float:
        return max(
            sum(
                share * likely * outlook.chance(net * ante, qualified)
                for qualified, share in _QUALIFIES.items()
                for net, likely in plan[qualified]
            )
            for plan in plans
        )

    return max(sorted(antes), key=chance)


def winning_play(seen: Standings, hand: BoxView) -> Play:
    """The play that is worth most until the last hands, and then the one likeliest to win."""
    rules, ante, held = hand.rules, hand.wagers.ante, strength(hand.cards)
    if purchase := _purchase(hand):
        return purchase
    if seen.hands_left > _DESPERATE_HANDS and not held.is_ace_king:
        return Decision.BET if held.qualifies else Decision.FOLD
    counts = count_holdings(hand.cards, hand.up, hand.given_up)
    worth_it = bet_value(rules, held.type, counts, ante) > FOLD_IN_ANTES * ante
    if seen.hands_left > _DESPERATE_HANDS:
        return Decision.BET if worth_it else Decision.FOLD
    outlook = _Outlook(seen)

    def gained(end: Showdown) -> float:
        betting = outlook.chance(payout(rules, held.type, end, ante).net, end.qualified)
        return betting - outlook.chance(FOLD_IN_ANTES * ante, end.qualified)

    gain = sum(ways * gained(end) for end, ways in counts.items() if ways)
    return Decision.BET if (gain, worth_it) > (0, False) else Decision.FOLD


def _purchase(hand: BoxView) -> Exchange | None:
    """One card to a draw, where that is worth more than the hand as it is."""
    rules, ante, held = hand.rules, hand.wagers.ante, strength(hand.cards).type
    if not rules.sells_card or hand.given_up or held > HandType.PAIR or not best_draw(hand.cards):
        return None
    one_card = replace(rules, exchange_fees=rules.exchange_fees[:1], must_bet_after_most=False)
    values = purchases(one_card, hand.cards, hand.up, ante)
    best = max(values, key=values.__getitem__)
    betting = bet_value(rules, held, count_holdings(hand.cards, hand.up), ante)
    return best if values[best] > max(betting, Fraction(FOLD_IN_ANTES * ante)) else None


class _Outlook:
    """The chance of finishing first, by what this hand brings."""

    def __init__(self, seen: Standings) -> None:
        self._rules, self._later = seen.rules, seen.hands_left - 1
        self._chips = seen.own.chips - seen.own.fee
        self._rivals = [self._rival(rival) for rival in seen.rivals]

    def chance(self, net: int, qualified: bool) -> float:
        chips = self._chips + net
        if self._later and most_ante(self._rules, chips) < self._rules.min_ante:
            return 0
        return prod(
            sum([likely * (1 + tanh((chips - end) / spread)) for end, likely in ends[qualified]])
            / 2
            for spread, ends in self._rivals
        )

    def _rival(self, rival: Entrant) -> tuple[float, dict[bool, Chances]]:
        """How far the later hands may move the gap, and their chips after this one."""
        rules = self._rules
        usual = min(rival.last_ante or rules.min_ante, most_ante(rules, rival.chips))
        ante, chips = rival.ante or usual, rival.chips - rival.fee
        swing = sqrt(self._later * (ante**2 + (_OWN_SWING * rules.max_ante) ** 2))
        return swing + 1, {
            qualified: [(chips + net * ante, p) for net, p in _NETS[qualified, rival.decision]]
            for qualified in _QUALIFIES
        }
