"""How much a win is made of, and whether a showdown is still open."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import combinations, combinations_with_replacement

from ...model.cards import DECK, HAND_SIZE, RANKS, Cards
from ...model.payout import jackpot_prize, payout, showdown
from ...model.plays import Decision
from ...model.ranking import HandType, best_five, strength
from ...model.view import BoxView


class Tier(IntEnum):
    NONE = 0
    WIN = 1
    GOOD = 2
    BIG = 3  # From here, the room stops.
    GRAND = 4


@dataclass(frozen=True)
class Win:
    tier: Tier = Tier.NONE
    hand: HandType = HandType.HIGH_CARD  # The hand that earned the tier.
    wager: str = ""  # And the wager that it was paid on.


def jackpot_hand(hand: BoxView) -> HandType:
    return strength(hand.first_dealt).type


def bonus_hand(hand: BoxView) -> HandType:
    return best_five((*hand.first_dealt, hand.up)).type


def win_of(hand: BoxView | None) -> Win:
    """The greatest thing won. A net loss is no win, whatever was paid along the way."""
    if not (hand and hand.settlement and hand.settlement.net > 0):
        return Win()
    settlement, held = hand.settlement, strength(hand.player).type
    wins = []
    if settlement.decision is Decision.BET and settlement.ante > 0:
        if settlement.bet > 0 or held >= HandType.FOUR_OF_A_KIND:
            wins.append(Win(_tier_of(held), held, "bet"))
        else:
            wins.append(Win(Tier.WIN, held, "ante"))
    if settlement.jackpot > 0 and (jackpot := hand.rules.jackpot):
        five = jackpot_hand(hand)
        from_meter = jackpot.pays[five].percent and jackpot_prize(jackpot, five, hand.meter)
        tier = Tier.GRAND if from_meter else max(Tier.GOOD, _tier_of(five))
        wins.append(Win(tier, five, "jackpot"))
    if settlement.bonus > 0:
        wins.append(Win(_tier_of(bonus_hand(hand)), bonus_hand(hand), "bonus"))
    return max(wins, key=lambda win: (win.tier, win.tier is Tier.GRAND and win.wager == "jackpot"))


def _tier_of(hand: HandType) -> Tier:
    if hand is HandType.ROYAL_FLUSH:
        return Tier.GRAND
    if hand >= HandType.FOUR_OF_A_KIND:
        return Tier.BIG
    return Tier.GOOD if hand >= HandType.THREE_OF_A_KIND else Tier.WIN


def still_open(hand: BoxView, turned: int) -> bool:
    """Whether the dealer's other cards could change what a bet gets, from the first `turned`."""
    face_up, player = hand.dealer[:turned], strength(hand.player)
    seen = {*face_up, *hand.player, *hand.first_dealt}
    nets = set()
    for rest in _completions(face_up, tuple(card for card in DECK if card not in seen)):
        outcome = showdown(player, strength((*face_up, *rest)))
        nets.add(payout(hand.rules, player.type, outcome, hand.wagers.ante).net)
        if len(nets) > 1:
            return True
    return False


def _completions(face_up: Cards, unseen: Cards) -> Iterator[Cards]:
    """One for every strength that the hand can reach: suits matter only to a flush."""
    count, suit = HAND_SIZE - len(face_up), face_up[0].suit
    off_suit_first = sorted(unseen, key=lambda card: card.suit == suit)
    by_rank = {rank: [card for card in off_suit_first if card.rank == rank] for rank in RANKS}
    for ranks in combinations_with_replacement(RANKS, count):
        rest = tuple(card for rank in set(ranks) for card in by_rank[rank][: ranks.count(rank)])
        if len(rest) == count:
            yield rest
    if all(card.suit == suit for card in face_up):
        yield from combinations([card for card in unseen if card.suit == suit], count)
