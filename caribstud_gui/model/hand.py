"""One hand: the cards as dealt, and what they come to."""

from dataclasses import dataclass, replace
from random import Random

from .cards import DECK, HAND_SIZE, Card, Cards, Deal
from .payout import (
    FOLD_IN_ANTES,
    Decision,
    Showdown,
    bonus_payout,
    jackpot_prize,
    payout,
    showdown,
)
from .ranking import HandType, best_five, strength
from .rules import BET_IN_ANTES, Rules
from .seats import DEALER_SEAT, PLAYER_SEAT, Seat


@dataclass(frozen=True)
class Wagers:
    """Stakes placed before the deal, in hundredths."""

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
    """The net on each wager, in hundredths."""

    decision: Decision
    ante: int
    bet: int
    jackpot: int = 0
    bonus: int = 0
    fee: int = 0  # For a card bought, so never above zero.
    cut: int = 0  # What the maximum payout took off `bet`.

    @property
    def net(self) -> int:
        return self.ante + self.bet + self.jackpot + self.bonus + self.fee


@dataclass(frozen=True)
class Hand:
    """Every card on the table, hidden ones included, with the rules that they were dealt under."""

    rules: Rules
    wagers: Wagers
    player: Cards  # As now held: a card bought lies where the discard did.
    dealer: Cards  # The first is face up.
    others: tuple[Seat, ...] = ()
    meter: int = 0  # What the jackpot stood at, this hand's stake included.
    replacement: Card | None = None  # Fixed at the deal, wherever a card is sold.
    discard: Card | None = None  # The card given up, once one is bought.

    @property
    def up(self) -> Card:
        return self.dealer[0]

    @property
    def outcome(self) -> Showdown:
        return showdown(strength(self.player), strength(self.dealer))

    @property
    def bought(self) -> bool:
        return self.discard is not None

    @property
    def fee(self) -> int:
        """What has been paid for a card."""
        return self.rules.exchange_fee * self.wagers.ante if self.bought else 0

    @property
    def first_dealt(self) -> Cards:
        """The player's cards before any purchase, on which the side bets are settled."""
        if self.discard is None:
            return self.player
        return tuple(self.discard if card == self.replacement else card for card in self.player)

    @property
    def as_dealt(self) -> "Hand":
        return replace(self, player=self.first_dealt, discard=None)

    def after_buying(self, discard: Card) -> "Hand":
        if self.replacement is None or self.bought or discard not in self.player:
            raise ValueError(f"{discard} cannot be replaced in this hand")
        held = tuple(self.replacement if card == discard else card for card in self.player)
        return replace(self, player=held, discard=discard)

    @property
    def bonus_hand(self) -> HandType:
        return best_five((*self.first_dealt, self.up)).type

    @property
    def jackpot_hand(self) -> HandType:
        return strength(self.first_dealt).type

    @property
    def jackpot_prize(self) -> int:
        """What betting collects from the jackpot."""
        if not (self.wagers.jackpot and self.rules.jackpot):
            return 0
        return jackpot_prize(self.rules.jackpot, self.jackpot_hand, self.meter)

    @property
    def jackpot_forfeit(self) -> int:
        """How much of that a fold gives up."""
        jackpot = self.rules.jackpot
        return 0 if jackpot and jackpot.pays_after_fold else self.jackpot_prize

    def jackpot_paid(self, decision: Decision) -> int:
        return self.jackpot_prize - (self.jackpot_forfeit if decision is Decision.FOLD else 0)

    def staked(self, decision: Decision) -> int:
        bet = BET_IN_ANTES * self.wagers.ante if decision is Decision.BET else 0
        return self.wagers.total + self.fee + bet

    def settle(self, decision: Decision) -> Settlement:
        jackpot = self.jackpot_paid(decision) - self.wagers.jackpot
        bonus = 0
        if self.wagers.bonus and self.rules.bonus:
            bonus = self.wagers.bonus * bonus_payout(self.rules.bonus, self.bonus_hand)
        main = self._settle_main(self.player, self.wagers.ante, decision)
        return replace(main, jackpot=jackpot, bonus=bonus, fee=-self.fee)

    def settle_seat(self, seat: Seat) -> Settlement:
        return self._settle_main(seat.cards, seat.ante, seat.decide(self.up))

    def _settle_main(self, cards: Cards, ante: int, decision: Decision) -> Settlement:
        if decision is Decision.FOLD:
            return Settlement(decision, FOLD_IN_ANTES * ante, 0)
        own = strength(cards)
        paid = payout(self.rules, own.type, showdown(own, strength(self.dealer)), ante)
        return Settlement(decision, paid.ante, paid.bet, cut=paid.cut)


def shuffled(random: Random) -> Cards:
    """All 52 cards in a fresh order."""
    deck = list(DECK)
    random.shuffle(deck)
    return tuple(deck)


def dealing_order(others: tuple[Seat, ...]) -> list[int]:
    """Seat numbers from the dealer's left, the dealer last."""
    return [*sorted([PLAYER_SEAT, *(seat.number for seat in others)]), DEALER_SEAT]


def deal_hand(
    rules: Rules,
    wagers: Wagers,
    meter: int,
    deck: Cards,
    others: tuple[Seat, ...],
    fixed: Deal | None,
) -> Hand:
    """Give each seat five cards, one at a time. A practice deal takes its cards out first."""
    cards = {PLAYER_SEAT: fixed.player, DEALER_SEAT: fixed.dealer} if fixed else {}
    replacement = fixed.replacement if fixed and rules.sells_card else None
    taken = {replacement}.union(*cards.values())
    deck = tuple(card for card in deck if card not in taken)
    order = [number for number in dealing_order(others) if number not in cards]
    for turn, number in enumerate(order):
        cards[number] = deck[turn :: len(order)][:HAND_SIZE]
    if rules.sells_card and replacement is None:
        replacement = deck[HAND_SIZE * len(order)]
    others = tuple(replace(seat, cards=cards[seat.number]) for seat in others)
    return Hand(rules, wagers, cards[PLAYER_SEAT], cards[DEALER_SEAT], others, meter, replacement)
