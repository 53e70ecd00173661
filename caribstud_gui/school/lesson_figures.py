"""The figures that fill a lesson's blanks. Each is computed only if the words ask for it."""

from collections.abc import Callable
from functools import cached_property, partial

from ..coach.advice import Advice, advise
from ..coach.outs import draw_discard, outs_for
from ..coach.rules import numbered_sentence
from ..model.cards import HAND_SIZE, Deal
from ..model.frequencies import best_hand_counts
from ..model.payout import Payout, Showdown, payout
from ..model.ranking import HandType, strength
from ..model.rules import BET_IN_ANTES, Rules
from ..model.side_bets.jackpot import Jackpot
from ..odds.edge import OPTIMAL, cost_per_100_hands, table_edge
from ..words.numbers import money_in, number_text, percent
from .hand_kinds import HandKind, frequencies
from .quizzes import spoken_odds
from .rounds import card_for

_TRIP_HANDS, _TRIP_RISK = 200, 0.05
_MADE, _WEAK = (HandKind.SMALL_PAIR, HandKind.STRONG), (HandKind.NEAR_MISS, HandKind.WEAK)
_UNQUALIFIED = [outcome for outcome in Showdown if not outcome.qualified]


class Figures:
    """For `str.format_map`: what is true of this table, at this ante, with this hand."""

    def __init__(self, rules: Rules, ante: int, deal: Deal | None) -> None:
        self._rules, self._ante, self._deal = rules, ante, deal

    @cached_property
    def advice(self) -> Advice:
        assert self._deal
        *earlier, hand = self._deal.hands
        return advise(self._rules, hand, self._deal.dealer[0], self._ante, seen=sum(earlier, ()))

    def __getitem__(self, name: str) -> str:
        return (self._of_the_table() | self._of_the_hand())[name]()

    def _of_the_table(self) -> dict[str, Callable[[], str]]:
        rules, ante, money = self._rules, self._ante, money_in(self._rules.currency)
        return {
            "one_in_flush": partial(_one_in, HandType.FLUSH),
            "one_in_straight": partial(_one_in, HandType.STRAIGHT),
            "pair_share": lambda: percent(_share(*_MADE), 0),
            "weak_share": lambda: percent(_share(*_WEAK), 0),
            "unqualified_share": lambda: percent(_share(*_WEAK), 0),
            "ace_king_share": lambda: percent(1 - _share(*_MADE, *_WEAK), 0),
            "ante": lambda: money(ante),
            "bet": lambda: money(BET_IN_ANTES * ante),
            "edge": lambda: percent(self._edge(), 2),
            "fine_edge": lambda: percent(self._edge(), 4),
            "three_rules_edge": lambda: percent(self._edge("three-rules"), 4),
            "cost_per_100": lambda: money(cost_per_100_hands(self._edge(), ante)),
            "max_payout": lambda: money(_given(rules.max_payout)),
            "full_odds_ante": lambda: money(_given(rules.full_odds_ante)),
            "jackpot_stake": lambda: money(self._jackpot.stake),
            "jackpot_one_in": lambda: _one_in(*(h for h in HandType if self._jackpot.pays[h])),
            "jackpot_return": lambda: percent(self._jackpot_return(), 0),
            "jackpot_edge": lambda: percent(1 - self._jackpot_return(), 0),
            "break_even": lambda: money(_given(self._jackpot.break_even())),
            "buying_rules": lambda: "\n\n".join(self._buying_rules()),
            "five_rule": lambda: " ".join(self._five_rule()),
            "trip_hands": lambda: number_text(_TRIP_HANDS),
            "trip_risk": lambda: percent(_TRIP_RISK, 0),
            "trip_bankroll": lambda: money(self._trip_bankroll()),
        }

    def _of_the_hand(self) -> dict[str, Callable[[], str]]:
        money = partial(money_in(self._rules.currency), always_cents=True)
        whole = money_in(self._rules.currency)
        return {
            "odds": lambda: spoken_odds(self._rules, strength(self.advice.player).type),
            "full_win": lambda: whole(self._win.bet + self._win.cut),
            "cut": lambda: whole(self._win.cut),
            "bet_loss": lambda: money(-self.advice.bet_value),
            "buy_loss": lambda: money(-max(self.advice.buy_values.values())),
            "gap": lambda: money(abs(self.advice.bet_value - self.advice.fold_value)),
            "lose": lambda: percent(self._chance(Showdown.LOSE), 0),
            "beat": lambda: percent(self._chance(Showdown.WIN), 1),
            "unqualified": lambda: percent(self._chance(*_UNQUALIFIED), 0),
            "outs": self._outs,
            "rule": lambda: numbered_sentence(self.advice.rule),
        }

    @property
    def _win(self) -> Payout:
        return payout(self._rules, strength(self.advice.player).type, Showdown.WIN, self._ante)

    @property
    def _jackpot(self) -> Jackpot:
        assert self._rules.jackpot
        return self._rules.jackpot

    def _buying_rules(self) -> list[str]:
        guide = card_for(self._rules).buying
        assert guide
        return guide.sentences()

    def _five_rule(self) -> list[str]:
        guide = card_for(self._rules).changing
        assert guide
        return guide.sentences()

    def _outs(self) -> str:
        player, discard = self.advice.player, draw_discard(self.advice.player)
        assert discard
        outs = outs_for(player, discard, [self.advice.up])
        return number_text(sum(len(each.cards) for each in outs))

    def _jackpot_return(self) -> float:
        return float(self._jackpot.returned(self._jackpot.start))

    def _chance(self, *outcomes: Showdown) -> float:
        return sum(self.advice.counts[outcome] for outcome in outcomes) / self.advice.holdings

    def _edge(self, strategy: str = OPTIMAL) -> float:
        return table_edge(self._rules, strategy, ante=self._ante).house_edge

    def _trip_bankroll(self) -> int:
        from ..odds.trip import least_bankroll  # Loads NumPy.

        edge = table_edge(self._rules, ante=self._ante)
        return least_bankroll(self._rules, self._ante, _TRIP_HANDS, _TRIP_RISK, edge)


def _given(amount: float | None) -> float:
    assert amount is not None
    return amount


def _share(*kinds: HandKind) -> float:
    return float(sum(frequencies(buying=False)[kind] for kind in kinds))


def _one_in(*types: HandType) -> str:
    counts = best_hand_counts(HAND_SIZE)
    return number_text(sum(counts) / sum(counts[each] for each in types))
