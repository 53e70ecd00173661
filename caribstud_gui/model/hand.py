"""One hand: the cards as dealt, and what they come to."""

from dataclasses import dataclass, replace
from random import Random

from .cards import DECK, HAND_SIZE, Card, Cards, Deal
from .payout import (
    FOLD_IN_ANTES,
    Decision,
    Showdown,
    bet_payout,
    bonus_payout,
    jackpot_prize,
    showdown,
)
from .ranking import HandType, best_five, strength
from .rules import BET_IN_ANTES, Rules
from .seats import DEALER_SEAT, PLAYER_SEAT, Seat


@dataclass(frozen=True)
class Wagers:
    """Stakes placed before the deal, in cents."""

    ante: int = 0
    jackpot: int = 0
    bonus: int = 0

    @property
    def side_bets(self) -> int:
        return self.jackpot + self.bonus

    @property
    def total(self) -> int:
        return self.ante + self.side_bets


NO_WAGERS = Wagers()


@dataclass(frozen=True)
class Settlement:
    """The net on each wager, in cents."""

    decision: Decision
    ante: int
    bet: int
    jackpot: int = 0
    bonus: int = 0

    @property
    def net(self) -> int:
        return self.ante + self.bet + self.jackpot + self.bonus


@dataclass(frozen=True)
class Hand:
    """Every card on the table, hidden ones included, with the rules that they were dealt under."""

    rules: Rules
    wagers: Wagers
    player: Cards
    dealer: Cards  # The first is face up.
    others: tuple[Seat, ...] = ()
    meter: int = 0  # What the jackpot stood at, this hand's stake included.

    @property
    def up(self) -> Card:
        return self.dealer[0]

    @property
    def outcome(self) -> Showdown:
        return showdown(strength(self.player), strength(self.dealer))

    @property
    def bonus_hand(self) -> HandType:
        return best_five((*self.player, self.up)).type

    @property
    def jackpot_prize(self) -> int:
        """What betting collects from the jackpot, and folding forfeits."""
        if not (self.wagers.jackpot and self.rules.jackpot):
            return 0
        return jackpot_prize(self.rules.jackpot, strength(self.player).type, self.meter)

    def staked(self, decision: Decision) -> int:
        bet = BET_IN_ANTES * self.wagers.ante if decision is Decision.BET else 0
        return self.wagers.total + bet

    def settle(self, decision: Decision) -> Settlement:
        prize = self.jackpot_prize if decision is Decision.BET else 0
        bonus = 0
        if self.wagers.bonus and self.rules.bonus:
            bonus = self.wagers.bonus * bonus_payout(self.rules.bonus, self.bonus_hand)
        main = self._settle_main(self.player, self.wagers.ante, decision)
        return replace(main, jackpot=prize - self.wagers.jackpot, bonus=bonus)

    def settle_seat(self, seat: Seat) -> Settlement:
        return self._settle_main(seat.cards, seat.ante, seat.decide(self.up))

    def _settle_main(self, cards: Cards, ante: int, decision: Decision) -> Settlement:
        if decision is Decision.FOLD:
            return Settlement(decision, FOLD_IN_ANTES * ante, 0)
        own = strength(cards)
        on_ante, on_bet = bet_payout(self.rules, own.type, showdown(own, strength(self.dealer)))
        return Settlement(decision, on_ante * ante, on_bet * ante)


def shuffled(random: Random) -> Cards:
    """All 52 cards in a fresh order."""
    deck = list(DECK)
    random.shuffle(deck)
    return tuple(deck)


def dealing_order(others: tuple[Seat, ...]) -> list[int]:
    """Seat numbers from the dealer's left, the dealer last."""
    return [*sorted([PLAYER_SEAT, *(seat.number for seat in others)]), DEALER_SEAT]


def deal_round(deck: Cards, others: tuple[Seat, ...], fixed: Deal | None) -> dict[int, Cards]:
    """Give each seat five cards, one at a time. A practice deal takes its cards out first."""
    hands = {PLAYER_SEAT: fixed.player, DEALER_SEAT: fixed.dealer} if fixed else {}
    taken = {card for cards in hands.values() for card in cards}
    deck = tuple(card for card in deck if card not in taken)
    order = [number for number in dealing_order(others) if number not in hands]
    for turn, number in enumerate(order):
        hands[number] = deck[turn :: len(order)][:HAND_SIZE]
    return hands
