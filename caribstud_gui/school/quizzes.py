"""Questions with a choice of answers, worked out from the cards: the hand, the winner, the pay."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from random import Random

from ..model.cards import Card, Cards
from ..model.payout import Showdown, payout, showdown
from ..model.ranking import HandType, deciding_cards, strength
from ..model.rules import BET_IN_ANTES, Rules
from ..words.names import hand_name, odds_text, rank_name, type_name
from ..words.numbers import money_in

OPTIONS = 4


class Skill(Enum):
    """The subjects that are not decisions."""

    NAMING = "naming"
    SETTLING = "settling"

    @property
    def title(self) -> str:
        return "Naming the hand" if self is Skill.NAMING else "Who wins, and what is paid"


@dataclass(frozen=True)
class Quiz:
    subject: Skill
    prompt: str
    options: tuple[str, ...]
    right: int  # Its place in `options`.
    explanation: str
    player: Cards = ()
    dealer: Cards = ()
    key_cards: frozenset[Card] = frozenset()


_MEANINGS = {
    HandType.HIGH_CARD: "No two ranks match, and a straight or a flush needs all five cards.",
    HandType.PAIR: "Two cards of one rank make a pair.",
    HandType.TWO_PAIR: "There are two cards of one rank, and two of another.",
    HandType.THREE_OF_A_KIND: "Three cards share a rank, and the other two do not match.",
    HandType.STRAIGHT: "Five ranks run in a row. An Ace may be high or low.",
    HandType.FLUSH: "All five cards are of one suit.",
    HandType.FULL_HOUSE: "There are three cards of one rank, and two of another.",
    HandType.FOUR_OF_A_KIND: "All four cards of one rank are there.",
    HandType.STRAIGHT_FLUSH: "Five ranks run in a row, all in one suit.",
    HandType.ROYAL_FLUSH: "Ten to Ace in one suit is the best hand of all.",
}


def naming_quiz(player: Cards, random: Random) -> Quiz:
    hand = strength(player)
    # Neighbours in the order, with the right answer anywhere among them that the ends allow.
    lowest = random.randint(
        max(0, hand.type - OPTIONS + 1), min(hand.type, len(HandType) - OPTIONS)
    )
    return Quiz(
        Skill.NAMING,
        "What is this hand?",
        tuple(type_name(HandType(lowest + step)) for step in range(OPTIONS)),
        hand.type - lowest,
        _MEANINGS[hand.type],
        player,
        key_cards=deciding_cards(player),
    )


def winner_quiz(player: Cards, dealer: Cards) -> Quiz:
    return Quiz(
        Skill.SETTLING,
        "Whose hand is higher?",
        ("Mine", "The dealer's", "It is a tie"),
        (1, 2, 0)[showdown(strength(player), strength(dealer)).sign + 1],
        _comparison(player, dealer),
        player,
        dealer,
        _telling_cards(player, dealer),
    )


def settling_quiz(rules: Rules, player: Cards, dealer: Cards, ante: int, random: Random) -> Quiz:
    """The wrong answers are what other showdowns would pay, and what a slip in the sum gives."""
    hand, money = strength(player), money_in(rules.currency)
    outcome = showdown(hand, strength(dealer))
    right = payout(rules, hand.type, outcome, ante).net
    win = payout(rules, hand.type, Showdown.WIN, ante)
    likely = [win.net, win.net + win.cut, ante, -ante - BET_IN_ANTES * ante]
    spare = [win.bet, ante + win.bet // BET_IN_ANTES, 0, -ante]
    nets = sorted([*dict.fromkeys([right, *likely, *random.sample(spare, len(spare))])][:OPTIONS])
    return Quiz(
        Skill.SETTLING,
        f"You ante {money(ante)} and bet {money(BET_IN_ANTES * ante)}. What is the result?",
        tuple(f"{'Win' if n > 0 else 'Lose'} {money(abs(n))}" if n else "Push" for n in nets),
        nets.index(right),
        _settlement(rules, player, dealer, ante),
        player,
        dealer,
        _telling_cards(player, dealer),
    )


def written_quiz(options: Sequence[str], random: Random) -> Quiz:
    """The right answer is given first."""
    shuffled = tuple(random.sample(options, len(options)))
    return Quiz(Skill.SETTLING, "", shuffled, shuffled.index(options[0]), "")


def spoken_odds(rules: Rules, hand: HandType) -> str:
    return odds_text(rules, hand).replace(":", " to ")


def _telling_cards(player: Cards, dealer: Cards) -> frozenset[Card]:
    return deciding_cards(player, strength(dealer)) | deciding_cards(dealer, strength(player))


def _comparison(player: Cards, dealer: Cards) -> str:
    mine, theirs = strength(player), strength(dealer)
    if mine == theirs:
        return "All five ranks are the same, and suits never count."
    whose = "Your hand is higher" if mine > theirs else "The dealer's hand is higher"
    high, low = max(mine, theirs), min(mine, theirs)
    if hand_name(high) != hand_name(low):
        return f"{whose}: {hand_name(high)} against {hand_name(low)}."
    over, under = next((a, b) for a, b in zip(high.ranks, low.ranks, strict=True) if a != b)
    return f"{whose} on the kickers: {rank_name(over)} against {rank_name(under)}."


def _settlement(rules: Rules, player: Cards, dealer: Cards, ante: int) -> str:
    hand, money = strength(player), money_in(rules.currency)
    outcome = showdown(hand, strength(dealer))
    paid = payout(rules, hand.type, outcome, ante)
    if not outcome.qualified:
        short = "The dealer has less than Ace-King and does not qualify, so the bet is returned."
        if not rules.compares_unqualified:
            return f"{short} The ante wins {money(paid.ante)}, whatever you hold."
        fate = ("loses", "pushes", "wins")[outcome.sign + 1]
        return f"{short} This table still compares the hands, and your ante {fate}."
    if outcome is Showdown.TIE:
        return f"{_comparison(player, dealer)} The ante and the bet are both returned."
    if outcome is Showdown.LOSE:
        return (
            f"{_comparison(player, dealer)} The dealer qualifies, and takes the ante and the bet."
        )
    if paid.cut or hand.type in rules.pays_max:
        bet = f"the bet wins the maximum payout, {money(paid.bet)}"
    else:
        bet = f"the bet wins {money(paid.bet)} at {spoken_odds(rules, hand.type)}"
    return f"{_comparison(player, dealer)} The ante wins {money(paid.ante)}, and {bet}."
