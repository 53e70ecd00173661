"""The coach's verdict on one decision, from only what the player can see."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from ..model.cards import Card, Cards
from ..model.plays import Decision, Exchange, Play
from ..model.ranking import HandType, strength
from ..model.rules import Rules
from ..model.view import BoxView
from ..odds.draws import Draw, best_draw
from . import reasons
from .outs import draw_discard, kept_cards
from .reasons import Chance
from .rules import RARE_EXCEPTION_ANTES, Rule, Verdict, stud_key_cards, stud_rule, three_rules_play
from .suit_effect import suits_decide
from .values import PlayValues

__all__ = ["Advice", "Chance", "Rule", "Verdict", "advise", "advise_hand"]


@dataclass(frozen=True)
class Advice(PlayValues):
    """The values, with the rule and the reason. Counts are kept once made; words never are."""

    earlier: "Advice | None" = None  # The decision to buy, which led to this one.

    def made(self, decision: Decision) -> list[tuple["Advice", Play]]:
        """The hand's plays in order, each with the advice for it."""
        bought = [(self.earlier, Exchange.of(*self.given_up))] if self.earlier else []
        return [*bought, (self, decision)]

    def hand_cost(self, decision: Decision) -> float:
        """What the hand's plays gave up together."""
        return float(sum(advice.exact_cost(play) for advice, play in self.made(decision)))

    def verdict(self, play: Play) -> Verdict:
        cost = self.exact_cost(play)
        if not cost:
            return Verdict.RIGHT
        follows = play is three_rules_play(self.player, self.up)
        if follows and cost < RARE_EXCEPTION_ANTES * self.ante:
            return Verdict.RARE_EXCEPTION
        return Verdict.MISTAKE

    def is_mistake(self, play: Play) -> bool:
        return self.verdict(play) is Verdict.MISTAKE

    @property
    def rare_exception(self) -> bool:
        """Whether the three rules miss the best play here, by too little to matter."""
        return self.verdict(three_rules_play(self.player, self.up)) is Verdict.RARE_EXCEPTION

    @cached_property
    def rule(self) -> Rule:
        drawing = self.may_buy and (isinstance(self.best, Exchange) or _is_tempting(self.player))
        return Rule.DRAW if drawing else stud_rule(self.player, self.up)

    @property
    def rule_text(self) -> str:
        if discard := self._drawn_for:
            return reasons.draw_rule_text(self, discard)
        if not self.cost(three_rules_play(self.player, self.up)):
            return reasons.stud_rule_text(self)
        return reasons.overturned_text(self, rare=self.rare_exception)

    @property
    def key_cards(self) -> frozenset[Card]:
        if discard := self._drawn_for:
            return frozenset(kept_cards(self.player, discard))
        return stud_key_cards(self.player, self.up)

    @property
    def reason(self) -> str:
        if discard := self._drawn_for:
            return reasons.draw_reason(self, discard)
        return reasons.stud_reason(self, self._suits_decide)

    @property
    def chances(self) -> tuple[Chance, ...]:
        """How a bet on the cards now held would end."""
        return reasons.chances_of(self)

    @cached_property
    def _suits_decide(self) -> bool:
        return suits_decide(self)

    @property
    def _drawn_for(self) -> Card | None:
        """The card whose replacement is the question, if the hand turns on a draw."""
        if self.rule is not Rule.DRAW:
            return None
        if isinstance(self.best, Decision):
            return draw_discard(self.player)
        (discard,) = self.best.cards
        return discard


# One decision is asked about many times: on each update, and again when it is judged.
_remembered = lru_cache(maxsize=8)(Advice)


def advise(
    rules: Rules,
    cards: Cards,
    up: Card,
    ante: int,
    forfeit: int = 0,
    *,
    given_up: Cards = (),
    seen: Cards = (),
) -> Advice:
    """`forfeit` is the prize that a fold gives up. `seen` are other cards known to be out."""
    return Advice(rules, cards, up, ante, forfeit, given_up, seen)


def advise_hand(hand: BoxView) -> Advice:
    """For the decision that is open, or was made last. It keeps none of the hidden cards."""

    def advice(cards: Cards, given_up: Cards, earlier: Advice | None) -> Advice:
        ante, forfeit = hand.wagers.ante, hand.forfeit
        return _remembered(hand.rules, cards, hand.up, ante, forfeit, given_up, hand.seen, earlier)

    first = advice(hand.dealt, (), None)
    return advice(hand.cards, hand.given_up, first) if hand.given_up else first


def _is_tempting(player: Cards) -> bool:
    """Whether a player would think first of buying, rather than of the rules of Stud."""
    hand = strength(player)
    if hand.type is HandType.PAIR:
        return best_draw(player) > Draw.INSIDE_STRAIGHT
    return not hand.qualifies and best_draw(player) > Draw.NONE
