"""The coach's verdict on one decision, from only what the player can see."""

import threading
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal

from ..model.cards import Card, Cards
from ..model.payout import Showdown
from ..model.plays import Decision, Exchange, Play
from ..model.ranking import strength
from ..model.view import BoxView
from ..words.catalogue import tr
from . import reasons
from .outs import draw_discard, kept_cards
from .rules import RARE_EXCEPTION_ANTES, Rule, Verdict, stud_key_cards, stud_rule, three_rules_play
from .seen import Effect, Telling, seen_reason, telling
from .suit_effect import suits_decide
from .topics import is_tempting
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
    own_hands: bool = False  # The cards seen are those of the player's earlier hands, in order.
    _ready: threading.Event = field(default_factory=threading.Event, init=False, compare=False)

    @property
    def slow(self) -> bool:
        """Whether it needs `prepare`, off the GUI thread, before it is read."""
        long_count = self.may_buy and bool(self.rules.exchange_fees[1:] or self.seen)
        return (long_count and not self._ready.is_set()) or bool(self.earlier and self.earlier.slow)

    def prepare(self) -> None:
        """Make every long count. Any thread may call it, and several share the work."""
        if self.earlier:
            self.earlier.prepare()
        _ = self.edge_gain, telling(self)
        self._ready.set()

    @property
    def seen_decides(self) -> bool:
        return self._telling is not None

    @property
    def telling_cards(self) -> Cards:
        """The cards seen that changed the answer."""
        return self._telling.cards if self._telling else ()

    @property
    def plays_that_matter(self) -> list[Play]:
        """Best first: fold, bet, the best purchase, and its natural rival."""
        plays: list[Play] = [Decision.BET] if self.committed else [Decision.FOLD, Decision.BET]
        if best := self.best_exchange:
            plays.append(best)
            if len(best.cards) > 1:
                single = (play for play in self.buy_values if len(play.cards) == 1)
                plays.append(max(single, key=self.values.__getitem__))
            elif (five := Exchange.of(*self.player)) in self.values and self._is_poor:
                plays.append(five)
        return sorted(plays, key=self.values.__getitem__, reverse=True)

    def made(self, decision: Decision) -> list[tuple["Advice", Play]]:
        """The hand's plays in order, each with the advice for it. A forced bet is no choice."""
        bought = [(self.earlier, Exchange.of(*self.given_up))] if self.earlier else []
        return [*bought] if bought and self.committed else [*bought, (self, decision)]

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
        usual = three_rules_play(self.player, self.up)
        return not self.committed and self.verdict(usual) is Verdict.RARE_EXCEPTION

    @property
    def rule(self) -> Rule:
        drawing = self.may_buy and (isinstance(self.best, Exchange) or is_tempting(self.player))
        return Rule.DRAW if drawing else stud_rule(self.player, self.up)

    @property
    def rule_text(self) -> str:
        if self.committed:
            return tr("The new cards commit you to the bet.")
        if several := self._several:
            return reasons.several_rule_text(self, several)
        if discard := self._drawn_for:
            return reasons.draw_rule_text(self, discard)
        if self.cost(three_rules_play(self.player, self.up)):
            return reasons.overturned_text(self, rare=self.rare_exception)
        # Where a card is sold, the rules of Stud hold only once buying is ruled out.
        sentence, no_purchase = reasons.stud_rule_text(self), tr("No card is worth buying.")
        return f"{no_purchase} {sentence}" if self.may_buy else sentence

    @property
    def key_cards(self) -> frozenset[Card]:
        if told := self._telling:
            dealers = [self.up] if told.effect is Effect.BLOCKS_PAIR else []
            return frozenset((*told.cards, *dealers))
        if several := self._several:
            matches = (card for card in (*self.player, self.up) if card.rank == self.up.rank)
            return frozenset(self.player) - several.cards or frozenset(matches)
        if discard := self._drawn_for:
            return frozenset(kept_cards(self.player, discard))
        return stud_key_cards(self.player, self.up)

    @property
    def reason(self) -> str:
        if self.committed:
            return self.rule_text
        if self._telling:
            return seen_reason(self, self._telling, own_hands=self.own_hands)
        if several := self._several:
            return reasons.several_reason(self, several)
        if discard := self._drawn_for:
            return reasons.draw_reason(self, discard)
        return reasons.stud_reason(self, self._suits_decide)

    @property
    def sentence(self) -> str:
        """The reason, as one sentence."""
        if self._telling:
            return self.reason
        if discard := self._drawn_for:
            return reasons.draw_sentence(self, discard)
        five = Exchange.of(*self.player)
        if self.best is Decision.FOLD and self._is_poor and self.best_exchange == five:
            return reasons.not_five_reason(self)
        return self.reason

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

    @cached_property
    def _telling(self) -> Telling | None:
        return telling(self)

    @property
    def _is_poor(self) -> bool:
        return not strength(self.player).qualifies

    @property
    def _several(self) -> Exchange | None:
        best = self.best
        return best if isinstance(best, Exchange) and len(best.cards) > 1 else None

    @property
    def _drawn_for(self) -> Card | None:
        """The card whose replacement is the question, if the hand turns on a draw."""
        if self.rule is not Rule.DRAW or self._several:
            return None
        if isinstance(self.best, Decision):
            return draw_discard(self.player)
        (discard,) = self.best.cards
        return discard


advise = Advice
# One decision is asked about many times: on each update, and again when it is judged.
_remembered = lru_cache(maxsize=16)(Advice)


def advise_hand(hand: BoxView) -> Advice:
    """For the decision that is open, or was made last. It keeps none of the hidden cards."""
    facts = hand.up, hand.wagers.ante, hand.forfeit
    first = _remembered(hand.rules, hand.dealt, *facts, (), hand.seen, None, True)
    if not hand.given_up:
        return first
    return _remembered(hand.rules, hand.cards, *facts, hand.given_up, hand.seen, first, True)
