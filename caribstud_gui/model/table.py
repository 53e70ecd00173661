"""The table: every move returns the next table, and the limits are enforced here alone."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from .cards import Cards, Deal
from .events import Event, Reason, deal_events, showdown_events
from .hand import NO_WAGERS, Hand, Settlement, Wagers, deal_round
from .money import DOLLAR
from .payout import Decision, meter_after_prize, meter_after_stake
from .ranking import strength
from .rules import ANTES_TO_PLAY, Rules
from .seats import DEALER_SEAT, PLAYER_SEAT, Seat

_UNDO_DEPTH = 1000


class Action(Enum):
    CHIP = auto()
    DOUBLE = auto()
    JACKPOT = auto()
    BONUS = auto()
    UNDO = auto()
    CLEAR = auto()
    DEAL = auto()
    DECIDE = auto()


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
    def deciding(self) -> bool:
        return self.hand is not None and self.settlement is None

    @property
    def out_of_money(self) -> bool:
        return not self.deciding and self._third(0) < self.rules.min_ante

    def refusal(self, action: Action) -> Reason | None:
        """The one check behind both "may I?" and "do it"."""
        if self.deciding:
            return None if action is Action.DECIDE else Reason.HAND_IN_PROGRESS
        if self.out_of_money:
            return Reason.OUT_OF_MONEY
        match action:
            case Action.DECIDE:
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
        if cents <= 0 or cents % DOLLAR:
            raise ValueError(f"a chip is a whole number of dollars, not {cents} cents")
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
        cards = deal_round(deck, others, fixed)
        others = tuple(replace(seat, cards=cards[seat.number]) for seat in others)
        hand = Hand(self.rules, wagers, cards[PLAYER_SEAT], cards[DEALER_SEAT], others, meter)
        table = Table(self.rules, self.balance - wagers.total, meter, last_wagers=wagers, hand=hand)
        return Move(table, notices, deal_events(hand))

    def decide(self, decision: Decision) -> Move:
        self.require(Action.DECIDE)
        hand = self.hand
        assert hand is not None
        settlement = hand.settle(decision)
        meter = self.meter
        if decision is Decision.BET and hand.jackpot_prize and hand.rules.jackpot:
            meter = meter_after_prize(hand.rules.jackpot, strength(hand.player).type, meter)
        balance = self.balance + hand.wagers.total + settlement.net
        table = replace(self, balance=balance, meter=meter, settlement=settlement)
        return Move(table, events=showdown_events(hand))

    def require(self, action: Action) -> None:
        if reason := self.refusal(action):
            raise Refused(reason)

    def _third(self, side_bets: int) -> int:
        return (self.balance - side_bets) // (ANTES_TO_PLAY * DOLLAR) * DOLLAR

    def _affordable(self, wagers: Wagers) -> bool:
        return self._third(wagers.side_bets) >= self.rules.min_ante

    def _stake(self, side_bet: Action) -> int:
        offer = self.rules.jackpot if side_bet is Action.JACKPOT else self.rules.bonus
        return offer.stake if offer else 0

    def _toggled(self, side_bet: Action) -> Wagers:
        if side_bet is Action.JACKPOT:
            return replace(self.wagers, jackpot=self._stake(side_bet) - self.wagers.jackpot)
        return replace(self.wagers, bonus=self._stake(side_bet) - self.wagers.bonus)

    def _capped(self, wagers: Wagers) -> tuple[Wagers, tuple[Reason, ...]]:
        cap = min(self.rules.max_ante, self._third(wagers.side_bets))
        if wagers.ante <= cap:
            return wagers, ()
        reason = Reason.TABLE_MAXIMUM if cap == self.rules.max_ante else Reason.ONE_THIRD
        return replace(wagers, ante=cap), (reason,)

    def _place(self, wagers: Wagers, notices: tuple[Reason, ...]) -> Move:
        if wagers == self.wagers:
            return Move(self, notices)
        earlier = (*self.earlier_wagers[1 - _UNDO_DEPTH :], self.wagers)
        return Move(replace(self, wagers=wagers, earlier_wagers=earlier), notices)
