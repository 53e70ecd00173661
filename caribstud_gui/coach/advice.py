"""The coach's verdict on one decision, from only what the player can see."""

from dataclasses import dataclass
from functools import cached_property

from ..model.cards import Card, Cards
from ..model.plays import Decision, Play
from ..model.ranking import HandType, strength
from ..model.round import Hand
from ..model.rules import Rules
from ..odds.draws import Draw, best_draw
from .outs import draw_discard, kept_cards
from .reasons import Chance, chances_of, draw_reason, stud_reason
from .rule_text import draw_rule_text, overturned_text, stud_rule_text
from .rules import (
    RARE_EXCEPTION_ANTES,
    Rule,
    Verdict,
    stud_key_cards,
    stud_rule,
    three_rules_play,
)
from .values import PlayValues

__all__ = ["Advice", "Chance", "Play", "Rule", "Verdict", "advise", "advise_hand"]


@dataclass(frozen=True)
class Advice(PlayValues):
    """The values, with the rule and the reason. Each part is worked out when it is first read."""

    earlier: "Advice | None" = None  # The decision to buy, which led to this one.

    def hand_cost(self, decision: Decision) -> float:
        """What the hand's decisions gave up together."""
        buying = self.earlier.exact_cost(self.given_up) if self.earlier and self.given_up else 0
        return float(buying + self.exact_cost(decision))

    def verdict(self, play: Play) -> Verdict:
        cost = self.exact_cost(play)
        if not cost:
            return Verdict.RIGHT
        follows = play is three_rules_play(self.player, self.up)
        if follows and cost < RARE_EXCEPTION_ANTES * self.ante:
            return Verdict.RARE_EXCEPTION
        return Verdict.MISTAKE

    @property
    def rare_exception(self) -> bool:
        """Whether the three rules miss the best play here, by too little to matter."""
        return self.verdict(three_rules_play(self.player, self.up)) is Verdict.RARE_EXCEPTION

    @cached_property
    def rule(self) -> Rule:
        drawing = isinstance(self.best, Card) or (self.may_buy and _is_tempting(self.player))
        return Rule.DRAW if drawing else stud_rule(self.player, self.up)

    @property
    def rule_play(self) -> Play:
        return self.best if self.rule is Rule.DRAW else three_rules_play(self.player, self.up)

    @property
    def rule_holds(self) -> bool:
        return self.verdict(self.rule_play) is not Verdict.MISTAKE

    @cached_property
    def rule_text(self) -> str:
        if discard := self._drawn_for:
            return draw_rule_text(self, discard)
        if self.verdict(self.rule_play) is Verdict.RIGHT:
            return stud_rule_text(self)
        return overturned_text(self, rare=self.rule_holds)

    @property
    def key_cards(self) -> frozenset[Card]:
        if discard := self._drawn_for:
            return frozenset(kept_cards(self.player, discard))
        return stud_key_cards(self.player, self.up)

    @cached_property
    def reason(self) -> str:
        discard = self._drawn_for
        return draw_reason(self, discard) if discard else stud_reason(self)

    @cached_property
    def chances(self) -> tuple[Chance, ...]:
        """How a bet on the cards now held would end."""
        return chances_of(self)

    @property
    def _drawn_for(self) -> Card | None:
        """The card whose replacement is the question, if the hand turns on a draw."""
        if self.rule is not Rule.DRAW:
            return None
        return self.best if isinstance(self.best, Card) else draw_discard(self.player)


def advise(
    rules: Rules,
    player: Cards,
    up: Card,
    ante: int,
    jackpot_prize: int = 0,
    *,
    given_up: Card | None = None,
    seen: Cards = (),
) -> Advice:
    """`jackpot_prize` is that of the five first dealt. `seen` is for study, never for the table."""
    return Advice(rules, player, up, ante, jackpot_prize, given_up, seen)


def advise_hand(hand: Hand) -> Advice:
    """For the decision that is open, or was made last. It keeps none of the hidden cards."""
    return Advice(
        hand.rules,
        hand.player,
        hand.up,
        hand.wagers.ante,
        hand.jackpot_prize,
        given_up=hand.discard,
        earlier=advise_hand(hand.as_dealt) if hand.bought else None,
    )


def _is_tempting(player: Cards) -> bool:
    """Whether a player would think first of buying, rather than of the rules of Stud."""
    hand = strength(player)
    if hand.type is HandType.PAIR:
        return best_draw(player) > Draw.INSIDE_STRAIGHT
    return not hand.qualifies and best_draw(player) > Draw.NONE
