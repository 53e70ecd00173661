"""Owns the current table: applies an action, saves it, and only then says what changed."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random, SystemRandom

from PySide6.QtCore import QObject, Signal

from .learn.coach import Advice, advise
from .model.cards import DECK, Card, Cards, Deal
from .model.events import Event, Reason, deal_events, showdown_events
from .model.hand import Hand, shuffled
from .model.money import DOLLAR
from .model.payout import Decision
from .model.rules import ANTES_TO_PLAY, MAX_SEATS
from .model.seats import Seat, computer_players
from .model.table import Action, Move, Refused, Table
from .model.view import TableView, view_of
from .storage.save.save import Save
from .storage.tables.library import TableEntry

PRACTICE_BALANCE = 1000 * DOLLAR


@dataclass(frozen=True)
class Update:
    """Everything that the player may now see, and the events that led to it."""

    view: TableView
    advice: Advice | None  # For the hand on the felt.
    sitting: int  # The net of the hands settled since the game was opened.
    hands: int  # Finished with this bankroll.
    events: tuple[Event, ...] = ()
    notices: tuple[Reason, ...] = ()


def _advice(hand: Hand | None) -> Advice | None:
    if hand is None:
        return None
    return advise(hand.rules, hand.player, hand.up, hand.wagers.ante, hand.jackpot_prize)


class Controller(QObject):
    """A move that raises Refused or SaveError has changed nothing."""

    changed = Signal(object)

    def __init__(self, save: Save, entry: TableEntry, random: Random | None = None) -> None:
        super().__init__()
        self.save = save
        self.entry = entry
        self.practice = False
        self._random = random or SystemRandom()
        self._fixed_deals: deque[Deal] = deque()
        self._other_players = MAX_SEATS - 1
        self._reseating = False
        self._sitting = 0
        self._next: TableEntry | None = None
        if resumed := save.resume():
            key, self._table = resumed
            self.entry = TableEntry(key, self._table.rules)
            self._next = entry if entry != self.entry else None
        else:
            self._table = save.table(entry.key, entry.rules)
            # The game may have ended before this result was seen.
            if (last := save.last_hand()) and last[0] == entry.key:
                _, hand, decision = last
                self._table = replace(self._table, hand=hand, settlement=hand.settle(decision))
        self._hands = save.hands_played(self.entry.key)
        self._advice = _advice(self._table.hand)

    @classmethod
    def for_practice(
        cls,
        entry: TableEntry,
        deals: Iterable[Deal] = (),
        balance: int | None = None,
        seed: int | None = None,
    ) -> "Controller":
        controller = cls(Save.in_memory(), entry, None if seed is None else Random(seed))
        controller.practice = True
        controller._fixed_deals.extend(deals)
        if balance is None:
            # A table too dear for the usual practice money gets a bankroll of its own size.
            playable = ANTES_TO_PLAY * entry.rules.min_ante <= PRACTICE_BALANCE
            balance = PRACTICE_BALANCE if playable else entry.rules.new_bankroll
        controller._table = replace(controller._table, balance=balance)
        return controller

    def practise(self, player: Cards, up: Card) -> "Controller":
        """A practice table with an ante placed and this hand next, against unknown hole cards."""
        rest = [card for card in DECK if card != up and card not in player]
        deal = Deal(player, (up, *self._random.sample(rest, 4)))
        practice = Controller.for_practice(self.entry, [deal])
        practice._table = practice._table.add_chip(self.entry.rules.min_ante).table
        return practice

    @property
    def state(self) -> Update:
        return Update(view_of(self._table, self._waiting), self._advice, self._sitting, self._hands)

    @property
    def _waiting(self) -> tuple[Seat, ...]:
        return computer_players(self._table.rules, self._other_players)

    @property
    def next_entry(self) -> TableEntry:
        """The table at which the next hand will be dealt."""
        return self._next or self.entry

    def seat_players(self, count: int) -> bool:
        """Whether that is a change. It holds from the next hand."""
        changed, self._other_players = count != self._other_players, count
        return changed

    def add_chip(self, cents: int) -> None:
        self._adopt(self._table.add_chip(cents))

    def double(self) -> None:
        self._adopt(self._table.double())

    def toggle(self, side_bet: Action) -> None:
        self._adopt(self._table.toggle(side_bet))

    def undo(self) -> None:
        self._adopt(self._table.undo())

    def clear(self) -> None:
        self._adopt(self._table.clear())

    def deal(self) -> None:
        fixed = self._fixed_deals[0] if self._fixed_deals else None
        # Ask first, so that a refused deal does not use up a seeded shuffle.
        self._table.require(Action.DEAL)
        move = self._table.deal(shuffled(self._random), self._waiting, fixed)
        advice = _advice(move.table.hand)
        assert advice is not None
        self.save.record_deal(self.entry.key, move.table, advice.bet_total)
        if fixed:
            self._fixed_deals.popleft()
        self._advice = advice
        self._adopt(move)

    def note_first_choice(self, decision: Decision) -> None:
        self.save.record_thinking(first_choice=decision)

    def note_odds_seen(self) -> None:
        if self._table.deciding:
            self.save.record_thinking(odds_seen=True)

    def decide(self, decision: Decision) -> None:
        move = self._table.decide(decision)
        assert move.table.hand and move.table.settlement
        self.save.record_settlement(self.entry.key, move.table)
        self._sitting += move.table.settlement.net
        self._hands += 1
        self._table = move.table
        # Everyone who was dealt in sees the hand out, however many are wanted for the next.
        view = view_of(move.table, move.table.hand.others)
        state = self.state
        self._reseating = view != state.view
        self.changed.emit(replace(state, view=view, events=move.events))

    def new_bankroll(self) -> None:
        if self._table.deciding:
            raise Refused(Reason.HAND_IN_PROGRESS)
        self.save.new_bankroll(self.entry.key, self.entry.rules)
        self._sit(self.entry)

    def choose_table(self, entry: TableEntry) -> None:
        """Move now or, with a hand in progress, once `move_on` is called after it."""
        if self._table.deciding:
            self._next = entry if entry != self.entry else None
        elif entry != self.entry:
            self._sit(entry)

    def move_on(self) -> None:
        """Make the changes of table or seats that were waiting for a hand to be shown."""
        reseating, self._reseating = self._reseating, False
        if self._next and not self._table.deciding:
            self._sit(self._next, keep_cards=True)
        elif reseating:
            self._adopt(Move(self._table))

    def replay(self, hand: Hand, decision: Decision) -> tuple[Update, Update, Update]:
        """The empty table, the deal and the showdown of a past hand. Nothing can be played."""
        now = self.state
        advice = _advice(hand)

        def scene(table: Table, events: tuple[Event, ...] = ()) -> Update:
            view = replace(
                view_of(table, hand.others),
                balance=now.view.balance,
                legal=frozenset(),
                out_of_money=False,
            )
            return replace(now, view=view, advice=advice, events=events)

        empty = Table(hand.rules, 0, hand.meter)
        dealt = replace(empty, hand=hand)
        settled = replace(dealt, settlement=hand.settle(decision))
        return scene(empty), scene(dealt, deal_events(hand)), scene(settled, showdown_events(hand))

    def _sit(self, entry: TableEntry, *, keep_cards: bool = False) -> None:
        table = self.save.table(entry.key, entry.rules)
        self._hands = self.save.hands_played(entry.key)
        if keep_cards:
            table = replace(table, hand=self._table.hand, settlement=self._table.settlement)
        else:
            self._advice = None
        if self.practice and entry != self.entry:
            table = replace(table, balance=self._table.balance)
        self.entry, self._next = entry, None
        self._adopt(Move(table))

    def _adopt(self, move: Move) -> None:
        self._table = move.table
        self.changed.emit(replace(self.state, events=move.events, notices=move.notices))
