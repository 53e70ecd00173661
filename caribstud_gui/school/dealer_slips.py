"""The errors that dealers make in paying, and hands that give room for them."""

from dataclasses import replace
from enum import Enum
from random import Random

from ..model.cards import ACE, DECK, HAND_SIZE, KING, SUITS, Card, Cards
from ..model.payout import Showdown, payout, showdown
from ..model.plays import Decision
from ..model.ranking import HandType, strength
from ..model.round import Settlement
from ..model.rules import Rules
from ..model.view import BoxView
from ..words.catalogue import N_, tr
from .hand_kinds import deal_ace_king
from .quizzes import hand_of_type


class Slip(Enum):
    QUALIFIER = "qualifier"
    KICKER = "kicker"
    ODDS = "odds"
    SIDE_BET = "side_bet"


_TITLES = {
    Slip.QUALIFIER: N_("She missed her own Ace-King"),
    Slip.KICKER: N_("She misread a kicker"),
    Slip.ODDS: N_("She paid the wrong odds"),
    Slip.SIDE_BET: N_("She left a side bet unpaid"),
}
# Hands that pay more than even money, and that come often enough not to look planted.
_PAYING = (HandType.TWO_PAIR, HandType.THREE_OF_A_KIND, HandType.STRAIGHT, HandType.FLUSH)


def slip_title(slip: Slip) -> str:
    return tr(_TITLES[slip])


def slips_at(rules: Rules) -> list[Slip]:
    return [slip for slip in Slip if slip is not Slip.SIDE_BET or _prize_hands(rules)]


def mispaid(slip: Slip | None, hand: BoxView) -> Settlement | None:
    """What the dealer pays if she errs so; None if the hand, as it was played, gives no room."""
    due = hand.settlement
    if not (slip and due):
        return None
    if slip is Slip.SIDE_BET:
        paid = replace(due, side_bets=tuple(replace(each, prize=0) for each in due.side_bets))
    elif due.decision is Decision.FOLD:
        return None
    else:
        main = payout(hand.rules, *_misread(slip, hand), hand.wagers.ante)
        paid = replace(due, ante=main.ante, bet=main.bet, cut=main.cut)
    return None if paid.net == due.net else paid


def _misread(slip: Slip, hand: BoxView) -> tuple[HandType, Showdown]:
    mine, theirs = strength(hand.cards), strength(hand.dealer)
    held, outcome = mine.type, showdown(mine, theirs)
    if slip is Slip.QUALIFIER and theirs.is_ace_king:
        return held, Showdown((False, outcome.sign))
    if slip is Slip.KICKER and (held, mine.ranks[0]) == (theirs.type, theirs.ranks[0]):
        return held, Showdown((outcome.qualified, -outcome.sign))
    if slip is Slip.ODDS and held in _PAYING:
        # The row above or below. A card chooses, so that it is the same after a restart.
        return HandType(held + (1 if hand.up.rank % 3 == 0 else -1)), outcome
    return held, outcome


def deal_for(slip: Slip, rules: Rules, random: Random) -> tuple[Cards, Cards]:
    """A hand to bet, and the dealer's, between which she could err in this way."""
    while True:
        player = hand_of_type(HandType.PAIR, random)
        dealer = hand_of_type(HandType.PAIR, random)
        if slip is Slip.QUALIFIER:
            dealer = deal_ace_king(random)[0]
            # Lower than hers, if it matches her card: a bet that loses.
            if not random.randrange(3):
                player = deal_ace_king(random)[0]
        elif slip is Slip.KICKER:
            rank = strength(player).ranks[0]
            pair = [Card(rank, suit) for suit in SUITS if Card(rank, suit) not in player]
            dealer = (*pair, *random.sample([c for c in DECK if c.rank != rank], HAND_SIZE - 2))
        else:
            hands = _PAYING if slip is Slip.ODDS else _prize_hands(rules)[:2]
            player = hand_of_type(random.choice(hands), random)
        player, dealer = (tuple(random.sample(cards, HAND_SIZE)) for cards in (player, dealer))
        mine, theirs, up = strength(player), strength(dealer), dealer[0].rank
        bets = not mine.is_ace_king or (up in mine.ranks and up not in (ACE, KING))
        if bets and mine != theirs and theirs.type <= HandType.PAIR and not {*player} & {*dealer}:
            return player, dealer


def _prize_hands(rules: Rules) -> list[HandType]:
    """Those that a side bet pays, the commonest first."""
    bets = rules.side_bets
    return [hand for hand in HandType if hand and any(b.prize(hand, b.least_meter) for b in bets)]
