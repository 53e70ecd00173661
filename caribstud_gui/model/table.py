"""The table: every move returns the next table, and the limits are enforced here alone."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from .cards import Card, Cards, Deal
from .events import Event, Reason, buy_events, deal_events, showdown_events
from .hand import NO_WAGERS, Hand, Settlement, Wagers, deal_hand
from .money import UNIT
from .payout import Decision, meter_after_prize, meter_after_stake
from .rules import Rules
from .seats import Seat

_UNDO_DEPTH = 1000


class Phase(Enum):
    WAGERING = auto()  # The last hand may still lie on the felt, settled.
    DRAWING = auto()  # Bet, fold, or buy a card.
    DECIDING = auto()  # Bet or fold.


class Action(Enum):
    CHIP = auto()
    DOUBLE = auto()
    JACKPOT = auto()
    BONUS = auto()
    UNDO = auto()
    CLEAR = auto()
    DEAL = auto()
    CHOOSE = auto()
    BUY = auto()
    DECIDE = auto()
    SET_METER = auto()


_DURING_A_HAND = (Action.CHOOSE, Action.BUY, Action.DECIDE)


class Refused(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.name)
        self.reason = reason


@dataclass(frozen=True)
class Move:
    table: "Table"
    notices: tuple[Reason, ...] = ()
    events: tuple[Event, ...] = ()


@dataclass(frozen=True)
class Table:
    rules: Rules
    balance: int  # Chips that are placed but not yet dealt to still count.
    meter: int = 0
    wagers: Wagers = NO_WAGERS
    earlier_wagers: tuple[Wagers, ...] = ()
    last_wagers: Wagers = NO_WAGERS
    hand: Hand | None = None  # In progress until it has a settlement; then left on the felt.
    settlement: Settlement | None = None
    chosen: Card | None = None  # The card that a purchase would replace.

    @classmethod
    def open(cls, rules: Rules, balance: int, meter: int = 0, last: Wagers = NO_WAGERS) -> "Table":
        """Sit down. The meter and last wagers may date from before the rules were edited."""
        last = Wagers(
            last.ante,
            rules.jackpot.stake if rules.jackpot and last.jackpot else 0,
            rules.bonus.stake if rules.bonus and last.bonus else 0,
        )
        meter = max(meter, rules.jackpot.start) if rules.jackpot else meter
        last = last if last.ante >= rules.min_ante else NO_WAGERS
        return cls(rules, balance, meter, last_wagers=last)

    @property
    def phase(self) -> Phase:
        if self.hand is None or self.settlement is not None:
            return Phase.WAGERING
        may_buy = self.hand.replacement is not None and not self.hand.bought
        return Phase.DRAWING if may_buy else Phase.DECIDING

    @property
    def deciding(self) -> bool:
        """Whether a hand is in progress, with or without a card to buy."""
        return self.phase is not Phase.WAGERING

    @property
    def out_of_money(self) -> bool:
        return not self.deciding and self._most_affordable(0) < self.rules.min_ante

    def refusal(self, action: Action) -> Reason | None:
        """The one check behind both "may I?" and "do it"."""
        match self.phase, action:
            case Phase.WAGERING, _:
                return self._refusal_between_hands(action)
            case _, _ if action not in _DURING_A_HAND:
                return Reason.HAND_IN_PROGRESS
            case Phase.DECIDING, Action.CHOOSE | Action.BUY:
                return Reason.ALREADY_BOUGHT if self.rules.sells_card else Reason.NO_CARD_FOR_SALE
            case Phase.DRAWING, Action.BUY if self.chosen is None:
                return Reason.NO_CARD_CHOSEN
        return None

    def _refusal_between_hands(self, action: Action) -> Reason | None:
        match action:
            case Action.SET_METER:
                return None if self.rules.jackpot else Reason.NO_JACKPOT
            case _ if self.out_of_money:
                return Reason.OUT_OF_MONEY
            case Action.CHOOSE | Action.BUY if not self.rules.sells_card:
                return Reason.NO_CARD_FOR_SALE
            case _ if action in _DURING_A_HAND:
                return Reason.NO_HAND
            case Action.UNDO if not self.earlier_wagers:
                return Reason.NOTHING_TO_UNDO
            case Action.CLEAR if not self.wagers.total:
                return Reason.NOTHING_PLACED
            case Action.DOUBLE if not (self.wagers.ante or self.last_wagers.ante):
                return Reason.NO_ANTE
            case Action.JACKPOT | Action.BONUS if not self._stake(action):
                return Reason.NOT_OFFERED
            case Action.JACKPOT | Action.BONUS if not self._affordable(self._toggled(action)):
                return Reason.SIDE_BET_UNAFFORDABLE
            case Action.DEAL if (ante := self.wagers_to_deal()[0].ante) < self.rules.min_ante:
                return Reason.UNDER_MINIMUM if ante else Reason.NO_ANTE
        return None

    def add_chip(self, cents: int) -> Move:
        self.require(Action.CHIP)
        if cents <= 0 or cents % UNIT:
            raise ValueError(f"a chip is a whole number of units, not {cents} hundredths")
        return self._place(*self._capped(replace(self.wagers, ante=self.wagers.ante + cents)))

    def double(self) -> Move:
        self.require(Action.DOUBLE)
        ante = 2 * (self.wagers.ante or self.last_wagers.ante)
        return self._place(*self._capped(replace(self.wagers, ante=ante)))

    def toggle(self, side_bet: Action) -> Move:
        self.require(side_bet)
        wagers, lowered = self._capped(self._toggled(side_bet))
        return self._place(wagers, (Reason.ANTE_LOWERED,) if lowered else ())

    def undo(self) -> Move:
        self.require(Action.UNDO)
        *earlier, wagers = self.earlier_wagers
        return Move(replace(self, wagers=wagers, earlier_wagers=tuple(earlier)))

    def clear(self) -> Move:
        self.require(Action.CLEAR)
        return self._place(NO_WAGERS, ())

    def wagers_to_deal(self) -> tuple[Wagers, tuple[Reason, ...]]:
        """What is placed or, with nothing placed, the last wagers as far as the limits allow."""
        if self.wagers.total:
            return self.wagers, ()
        last = self.last_wagers
        # Keep as many side bets as can be afforded.
        choices = (last, replace(last, bonus=0), replace(last, jackpot=0))
        wagers = next(filter(self._affordable, choices), Wagers(last.ante))
        dropped = (Reason.SIDE_BET_DROPPED,) if wagers != last else ()
        wagers, capped = self._capped(wagers)
        return wagers, dropped + capped

    def deal(self, deck: Cards, others: tuple[Seat, ...] = (), fixed: Deal | None = None) -> Move:
        self.require(Action.DEAL)
        wagers, notices = self.wagers_to_deal()
        meter = self.meter
        if wagers.jackpot and self.rules.jackpot:
            meter = meter_after_stake(self.rules.jackpot, meter)
        hand = deal_hand(self.rules, wagers, meter, deck, others, fixed)
        table = Table(self.rules, self.balance - wagers.total, meter, last_wagers=wagers, hand=hand)
        return Move(table, notices, deal_events(hand))

    def choose(self, card: Card | None) -> Move:
        """Raise a card, for nothing. The same card again, or None, lowers it."""
        self.require(Action.CHOOSE)
        assert self.hand is not None
        if card is not None and card not in self.hand.player:
            raise ValueError(f"{card} is not in the player's hand")
        return Move(replace(self, chosen=None if card == self.chosen else card))

    def buy(self) -> Move:
        self.require(Action.BUY)
        assert self.hand is not None and self.chosen is not None
        hand = self.hand.after_buying(self.chosen)
        table = replace(self, balance=self.balance - hand.fee, hand=hand, chosen=None)
        return Move(table, events=buy_events(hand))

    def decide(self, decision: Decision) -> Move:
        self.require(Action.DECIDE)
        hand = self.hand
        assert hand is not None
        settlement = hand.settle(decision)
        meter = self.meter
        if hand.jackpot_paid(decision) and hand.rules.jackpot:
            meter = meter_after_prize(hand.rules.jackpot, hand.jackpot_hand, meter)
        # The wagers and any fee left the balance earlier, and the net counts them again.
        balance = self.balance + hand.wagers.total + hand.fee + settlement.net
        table = replace(self, balance=balance, meter=meter, settlement=settlement, chosen=None)
        return Move(table, events=showdown_events(hand))

    def set_meter(self, meter: int) -> Move:
        self.require(Action.SET_METER)
        assert self.rules.jackpot is not None
        if meter < self.rules.jackpot.start:
            raise Refused(Reason.METER_UNDER_START)
        return Move(replace(self, meter=meter))

    def require(self, action: Action) -> None:
        if reason := self.refusal(action):
            raise Refused(reason)

    def _most_affordable(self, side_bets: int) -> int:
        """The highest ante that leaves enough for the bet and any fee."""
        return (self.balance - side_bets) // (self.rules.antes_to_play * UNIT) * UNIT

    def _affordable(self, wagers: Wagers) -> bool:
        return self._most_affordable(wagers.side_bets) >= self.rules.min_ante

    def _stake(self, side_bet: Action) -> int:
        offer = self.rules.jackpot if side_bet is Action.JACKPOT else self.rules.bonus
        return offer.stake if offer else 0

    def _toggled(self, side_bet: Action) -> Wagers:
        if side_bet is Action.JACKPOT:
            return replace(self.wagers, jackpot=self._stake(side_bet) - self.wagers.jackpot)
        return replace(self.wagers, bonus=self._stake(side_bet) - self.wagers.bonus)

    def _capped(self, wagers: Wagers) -> tuple[Wagers, tuple[Reason, ...]]:
        cap = min(self.rules.max_ante, self._most_affordable(wagers.side_bets))
        if wagers.ante <= cap:
            return wagers, ()
        share = Reason.ROOM_FOR_FEE if self.rules.sells_card else Reason.ONE_THIRD
        reason = Reason.TABLE_MAXIMUM if cap == self.rules.max_ante else share
        return replace(wagers, ante=cap), (reason,)

    def _place(self, wagers: Wagers, notices: tuple[Reason, ...]) -> Move:
        if wagers == self.wagers:
            return Move(self, notices)
        earlier = (*self.earlier_wagers[1 - _UNDO_DEPTH :], self.wagers)
        return Move(replace(self, wagers=wagers, earlier_wagers=earlier), notices)
