"""The coach's verdict on one decision, from only what the player can see."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from ..model.cards import Card, Cards
from ..model.payout import Showdown
from ..model.plays import Decision, Exchange, Play
from ..model.ranking import HandType, strength
from ..model.view import BoxView
from ..odds.draws import Draw, best_draw
from ..words.catalogue import tr
from . import reasons
from .outs import draw_discard, kept_cards
from .rules import RARE_EXCEPTION_ANTES, Rule, Verdict, stud_key_cards, stud_rule, three_rules_play
from .suit_effect import suits_decide
from .values import PlayValues

Tone = Literal["unqualified", "unqualified_loss", "win", "tie", "lose"]


@dataclass(frozen=True)
class Chance:
    label: str
    share: float
    tone: Tone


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
        if self.cost(three_rules_play(self.player, self.up)):
            return reasons.overturned_text(self, rare=self.rare_exception)
        # Where a card is sold, the rules of Stud hold only once buying is ruled out.
        sentence, no_purchase = reasons.stud_rule_text(self), tr("No card is worth buying.")
        return f"{no_purchase} {sentence}" if self.may_buy else sentence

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
        counts, holdings = self.counts, self.holdings
        unqualified = sum(ways for outcome, ways in counts.items() if not outcome.qualified)
        rows: list[tuple[str, int, Tone]]
        rows = [(tr("Dealer does not qualify"), unqualified, "unqualified")]
        if self.rules.compares_unqualified:
            lower = counts[Showdown.UNQUALIFIED_LOWER]
            rows = [
                (tr("Unqualified: ante wins"), counts[Showdown.UNQUALIFIED_HIGHER], "unqualified"),
                (tr("Unqualified: ante pushes"), counts[Showdown.UNQUALIFIED_TIE], "tie"),
                (tr("Unqualified: ante loses"), lower, "unqualified_loss"),
            ]
        rows += [
            (tr("You beat the dealer"), counts[Showdown.WIN], "win"),
            (tr("You tie"), counts[Showdown.TIE], "tie"),
            (tr("Dealer beats you"), counts[Showdown.LOSE], "lose"),
        ]
        return tuple(Chance(label, ways / holdings, tone) for label, ways, tone in rows if ways)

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


advise = Advice
# One decision is asked about many times: on each update, and again when it is judged.
_remembered = lru_cache(maxsize=8)(Advice)


def advise_hand(hand: BoxView) -> Advice:
    """For the decision that is open, or was made last. It keeps none of the hidden cards."""
    facts = hand.up, hand.wagers.ante, hand.forfeit
    first = _remembered(hand.rules, hand.dealt, *facts, (), hand.seen)
    if not hand.given_up:
        return first
    return _remembered(hand.rules, hand.cards, *facts, hand.given_up, hand.seen, first)


def _is_tempting(player: Cards) -> bool:
    """Whether a player would think first of buying, rather than of the rules of Stud."""
    hand = strength(player)
    if hand.type is HandType.PAIR:
        return best_draw(player) > Draw.INSIDE_STRAIGHT
    return not hand.qualifies and best_draw(player) > Draw.NONE
