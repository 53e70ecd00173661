"""The table: every move returns the next table, and the limits are enforced here alone."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import combinations

from .cards import Card, Cards, Deal
from .events import Event, deal_events, play_events
from .money import UNIT
from .plays import Decision, Exchange, Play
from .round import NO_WAGERS, PLAYER, Box, Round, Wagers, deal_round
from .rules import Rules
from .seats import seated

_UNDO_DEPTH = 1000


class Phase(Enum):
    WAGERING = auto()  # The last round may still lie on the felt, settled.
    DRAWING = auto()  # Bet, fold, or buy cards.
    DECIDING = auto()  # Bet or fold.


class Action(Enum):
    """Placing a side bet, or taking it back, is an action too, and goes by the bet's key."""

    CHIP = auto()
    DOUBLE = auto()
    UNDO = auto()
    CLEAR = auto()
    HOLD = auto()
    DEAL = auto()
    CHOOSE = auto()
    BUY = auto()
    DECIDE = auto()
    SET_METER = auto()


_DURING_A_HAND = (Action.CHOOSE, Action.BUY, Action.DECIDE)


class Reason(Enum):
    """Why a move was refused, or did something other than what was asked."""

    TABLE_MAXIMUM = auto()
    ONE_THIRD = auto()
    ROOM_FOR_FEE = auto()  # In place of ONE_THIRD, where a card is sold.
    SHARED_CAP = auto()  # In place of either, with several hands.
    ANTE_LOWERED = auto()
    FEWER_HANDS = auto()
    TOO_MANY_HANDS = auto()
    SIDE_BET_UNAFFORDABLE = auto()
    SIDE_BET_DROPPED = auto()
    NOT_OFFERED = auto()
    NO_ANTE = auto()
    UNDER_MINIMUM = auto()
    OUT_OF_MONEY = auto()
    NOTHING_PLACED = auto()
    NOTHING_TO_UNDO = auto()
    HAND_IN_PROGRESS = auto()
    NO_HAND = auto()
    NO_CARD_FOR_SALE = auto()
    ALREADY_BOUGHT = auto()
    NO_CARD_CHOSEN = auto()
    NOT_SO_MANY_CARDS = auto()
    NO_JACKPOT = auto()
    METER_UNDER_START = auto()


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
    wagers: Wagers = NO_WAGERS  # On each of the player's boxes.
    earlier_wagers: tuple[Wagers, ...] = ()
    last_wagers: Wagers = NO_WAGERS
    hands: int = 1  # How many boxes the player wants in the next round.
    company: int = 0  # How many computer players are wanted for it.
    round: Round | None = None  # In progress while a box has the turn; then left on the felt.
    chosen: frozenset[Card] = frozenset()  # The cards that a purchase would replace.

    @classmethod
    def open(cls, rules: Rules, balance: int, meter: int = 0, last: Wagers = NO_WAGERS) -> "Table":
        """Sit down. The meter and last wagers may date from before the rules were edited."""
        last = Wagers(last.ante, tuple(bet for bet in rules.side_bets if bet.key in last.stakes))
        meter = max([meter, *(bet.least_meter for bet in rules.side_bets)])
        last = last if last.ante >= rules.min_ante else NO_WAGERS
        return cls(rules, balance, meter, last_wagers=last)

    @property
    def phase(self) -> Phase:
        offered = self.round.offered if self.round else ()
        if any(isinstance(play, Exchange) for play in offered):
            return Phase.DRAWING
        return Phase.DECIDING if offered else Phase.WAGERING

    @property
    def deciding(self) -> bool:
        """Whether a round is in progress."""
        return bool(self.round and self.round.turn)

    @property
    def out_of_money(self) -> bool:
        return not self.deciding and self.balance < self.rules.antes_to_play * self.rules.min_ante

    @property
    def held(self) -> int:
        """How many boxes the player gets: as many of those wanted as can be afforded."""
        affordable = self.balance // (self.rules.antes_to_play * self.rules.min_ante)
        return max(1, min(self.hands, affordable))

    @property
    def next_boxes(self) -> tuple[Box, ...]:
        return seated(self.rules, self.wagers_to_deal()[0], self.held, self.company)

    def refusal(self, action: Action | str) -> Reason | None:
        """The one check behind both "may I?" and "do it"."""
        match self.phase, action:
            case Phase.WAGERING, _:
                return self._refusal_between_hands(action)
            case _, _ if action not in _DURING_A_HAND:
                return Reason.HAND_IN_PROGRESS
            case Phase.DECIDING, Action.CHOOSE | Action.BUY:
                return Reason.ALREADY_BOUGHT if self.rules.sells_card else Reason.NO_CARD_FOR_SALE
            case Phase.DRAWING, Action.BUY if not self.chosen:
                return Reason.NO_CARD_CHOSEN
        return None

    def _refusal_between_hands(self, action: Action | str) -> Reason | None:
        match action:
            case Action.SET_METER:
                return None if self.rules.jackpot else Reason.NO_JACKPOT
            case _ if self.out_of_money:
                return Reason.OUT_OF_MONEY
            case Action.CHOOSE | Action.BUY if not self.rules.sells_card:
                return Reason.NO_CARD_FOR_SALE
            case _ if action in _DURING_A_HAND:
                return Reason.NO_HAND
            case Action.HOLD if self.rules.max_hands == 1:
                return Reason.TOO_MANY_HANDS
            case Action.UNDO if not self.earlier_wagers:
                return Reason.NOTHING_TO_UNDO
            case Action.CLEAR if not self.wagers.total:
                return Reason.NOTHING_PLACED
            case Action.DOUBLE if not (self.wagers.ante or self.last_wagers.ante):
                return Reason.NO_ANTE
            case str(key) if not self.rules.side_bet(key):
                return Reason.NOT_OFFERED
            case str(key) if not self._affordable(self._toggled(key)):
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

    def toggle(self, side_bet: str) -> Move:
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
        return self._fitted(self.last_wagers)

    def hold(self, hands: int) -> Move:
        """Take so many boxes from the next round on. The last round leaves the felt."""
        self.require(Action.HOLD)
        if not 1 <= hands <= self.rules.max_hands:
            raise Refused(Reason.TOO_MANY_HANDS)
        table = replace(self, hands=hands, earlier_wagers=(), round=None)
        wagers, notices = table._fitted(self.wagers)
        return Move(replace(table, wagers=wagers), table._shortfall + notices)

    def deal(self, deck: Cards, fixed: Deal | None = None) -> Move:
        self.require(Action.DEAL)
        wagers, notices = self.wagers_to_deal()
        dealt = deal_round(self.rules, self.next_boxes, deck, self.meter, fixed)
        table = replace(self, wagers=NO_WAGERS, earlier_wagers=(), last_wagers=wagers, round=dealt)
        table = replace(table, balance=self.balance + dealt.gain(PLAYER), meter=dealt.meter)
        return Move(table, self._shortfall + notices, deal_events(dealt))

    def choose(self, card: Card) -> Move:
        """Raise a card, for nothing, or lower it again. Where one is sold, it lowers any other."""
        self.require(Action.CHOOSE)
        assert self.round and self.round.turn
        if card not in self.round.turn.cards:
            raise ValueError(f"{card} is not in the player's hand")
        chosen = self.chosen ^ {card}
        if len(self.rules.exchange_fees) == 1:
            chosen &= {card}
        if len(chosen) > len(self.rules.exchange_fees):
            raise Refused(Reason.NOT_SO_MANY_CARDS)
        return Move(replace(self, chosen=chosen))

    def choose_all(self) -> Move:
        """Raise the whole hand or, if it is raised, lower it."""
        self.require(Action.CHOOSE)
        assert self.round and self.round.turn
        whole = Exchange.of(*self.round.turn.cards)
        if whole not in self.round.offered:
            raise Refused(Reason.NOT_SO_MANY_CARDS)
        return Move(
            replace(self, chosen=frozenset() if self.chosen == whole.cards else whole.cards)
        )

    def play(self, play: Play) -> Move:
        """Make the player's play, and any computer players' that follow it."""
        self.require(Action.DECIDE if isinstance(play, Decision) else Action.CHOOSE)
        if play == Exchange.of():
            raise Refused(Reason.NO_CARD_CHOSEN)
        before = self.round
        assert before
        after = before.after(play).after_computers()
        balance = self.balance - before.gain(PLAYER) + after.gain(PLAYER)
        meter = self.meter if after.turn else after.meter_at()
        table = replace(self, balance=balance, meter=meter, round=after, chosen=frozenset())
        return Move(table, events=play_events(before, after))

    def set_meter(self, meter: int) -> Move:
        self.require(Action.SET_METER)
        assert self.rules.jackpot is not None
        if meter < self.rules.jackpot.start:
            raise Refused(Reason.METER_UNDER_START)
        return Move(replace(self, meter=meter))

    def require(self, action: Action | str) -> None:
        if reason := self.refusal(action):
            raise Refused(reason)

    def _most_affordable(self, wagers: Wagers) -> int:
        """The highest ante that leaves enough, on every box, for the bet and any fee."""
        free = self.balance - self.held * (wagers.total - wagers.ante)
        return free // (self.held * self.rules.antes_to_play * UNIT) * UNIT

    def _affordable(self, wagers: Wagers) -> bool:
        return self._most_affordable(wagers) >= self.rules.min_ante

    @property
    def _shortfall(self) -> tuple[Reason, ...]:
        return (Reason.FEWER_HANDS,) if self.held < self.hands else ()

    def _fitted(self, wanted: Wagers) -> tuple[Wagers, tuple[Reason, ...]]:
        """Within the limits, keeping as many side bets as can be afforded."""
        choices = (
            Wagers(wanted.ante, kept)
            for count in range(len(wanted.side_bets), 0, -1)
            for kept in combinations(wanted.side_bets, count)
        )
        wagers = next(filter(self._affordable, choices), Wagers(wanted.ante))
        dropped = (Reason.SIDE_BET_DROPPED,) if wagers != wanted else ()
        wagers, capped = self._capped(wagers)
        return wagers, dropped + capped

    def _toggled(self, key: str) -> Wagers:
        keys = self.wagers.stakes.keys() ^ {key}
        return Wagers(self.wagers.ante, tuple(b for b in self.rules.side_bets if b.key in keys))

    def _capped(self, wagers: Wagers) -> tuple[Wagers, tuple[Reason, ...]]:
        cap = min(self.rules.max_ante, self._most_affordable(wagers))
        if wagers.ante <= cap:
            return wagers, ()
        share = Reason.ROOM_FOR_FEE if self.rules.sells_card else Reason.ONE_THIRD
        share = Reason.SHARED_CAP if self.held > 1 else share
        reason = Reason.TABLE_MAXIMUM if cap == self.rules.max_ante else share
        return replace(wagers, ante=cap), (reason,)

    def _place(self, wagers: Wagers, notices: tuple[Reason, ...]) -> Move:
        if wagers == self.wagers:
            return Move(self, notices)
        earlier = (*self.earlier_wagers[1 - _UNDO_DEPTH :], self.wagers)
        return Move(replace(self, wagers=wagers, earlier_wagers=earlier), notices)
