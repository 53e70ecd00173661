"""How much a win is made of, and whether a showdown is still open."""

from collections.abc import Iterator, Sequence
from enum import Enum, IntEnum, auto
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from ...model.cards import DECK, HAND_SIZE, RANKS, Cards
from ...model.payout import payout, showdown
from ...model.plays import Decision
from ...model.ranking import HandType, strength
from ...model.view import BoxView


class Tier(IntEnum):
    NONE = 0
    WIN = 1
    GOOD = 2
    BIG = 3  # From here, the room stops.
    GRAND = 4


class Gel(Enum):
    """The light that a big win is staged in."""

    GOLD = auto()
    ROYAL = auto()
    JACKPOT = auto()


class Win(NamedTuple):
    tier: Tier = Tier.NONE
    wager: str = ""  # The wager that earned the tier,
    five: Cards = ()  # and the cards that it was paid on.
    from_meter: bool = False

    @property
    def hand(self) -> HandType:
        return strength(self.five).type if self.five else HandType.HIGH_CARD

    @property
    def gels(self) -> list[Gel]:
        """One for each of its scenes. A royal that takes the meter has two."""
        own = [Gel.ROYAL] * (self.hand is HandType.ROYAL_FLUSH) + [Gel.JACKPOT] * self.from_meter
        return own or [Gel.GOLD]


def win_of_round(hands: Sequence[BoxView]) -> Win:
    """The greatest of the hands' wins, unless the round as a whole won nothing."""
    if sum(hand.settlement.net for hand in hands if hand.settlement) <= 0:
        return Win()
    return max(map(win_of, hands), key=lambda win: (win.tier, win.from_meter))


def win_of(hand: BoxView | None) -> Win:
    """The greatest thing won. A net loss is no win, whatever was paid along the way."""
    if not (hand and hand.settlement and hand.settlement.net > 0):
        return Win()
    settlement, held, jackpot = hand.settlement, strength(hand.cards).type, hand.rules.jackpot
    wins = []
    if settlement.decision is Decision.BET and settlement.ante > 0:
        if settlement.bet > 0 or held >= HandType.FOUR_OF_A_KIND:
            wins.append(Win(_tier_of(held), "bet", hand.cards))
        else:
            wins.append(Win(Tier.WIN, "ante", hand.cards))
    for won in (result for result in settlement.side_bets if result.net > 0):
        from_meter = bool(jackpot and won.bet == jackpot and jackpot.pays[won.hand].percent)
        least = Tier.GRAND if from_meter else Tier.WIN if won.bet.stake_returned else Tier.GOOD
        wins.append(Win(max(least, _tier_of(won.hand)), won.bet.key, won.five, from_meter))
    return max(wins, key=lambda win: (win.tier, win.from_meter))


def _tier_of(hand: HandType) -> Tier:
    if hand is HandType.ROYAL_FLUSH:
        return Tier.GRAND
    if hand >= HandType.FOUR_OF_A_KIND:
        return Tier.BIG
    return Tier.GOOD if hand >= HandType.THREE_OF_A_KIND else Tier.WIN


def still_open(hand: BoxView, turned: int, in_view: Cards = ()) -> bool:
    """Whether the dealer's other cards could change what a bet gets, from the first `turned`."""
    face_up, player = hand.dealer[:turned], strength(hand.cards)
    seen = {*face_up, *hand.cards, *hand.dealt, *in_view}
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
