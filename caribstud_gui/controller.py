"""Owns the current table: applies an action, saves it, and only then says what changed."""

from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random, SystemRandom
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from .model.cards import DECK, HAND_SIZE, Card, Cards, Deal
from .model.events import Event, deal_events, play_events
from .model.money import UNIT, Currency
from .model.plays import Play
from .model.round import PLAYER, Round, Wagers, shuffled
from .model.rules import MAX_SEATS, Rules
from .model.table import Action, Move, Reason, Refused, Table
from .model.view import TableView, box_view, view_of
from .storage.save.judgement import Judgement
from .storage.save.save import Save
from .storage.tables.library import BUILT_IN, Library, TableEntry
from .words.catalogue import tr
from .words.numbers import money_text

if TYPE_CHECKING:
    from .coach.advice import Advice

PRACTICE_BALANCE = 1000 * UNIT
_HANDS_PER_BACKUP = 10


@dataclass(frozen=True)
class Update:
    """Everything that the player may now see, and the events that led to it."""

    view: TableView
    sitting: int  # The net of the hands settled in this currency since the game was opened.
    hands: int  # Finished with this bankroll.
    events: tuple[Event, ...] = ()
    notices: tuple[Reason, ...] = ()
    elsewhere: TableEntry | None = None  # Affordable, when this table is too dear.
    # In a tournament, the events move by move, each with the table as it stood before them.
    steps: tuple[tuple[TableView, tuple[Event, ...]], ...] = ()

    @property
    def advice(self) -> "Advice | None":
        """For the decision now open on the felt, or the last one made."""
        if not self.view.hand:
            return None
        from .coach.advice import advise_hand  # An empty table opens sooner without it.

        return advise_hand(self.view.hand)


class Controller(QObject):
    """A move that raises Refused or SaveError has changed nothing."""

    changed = Signal(object)  # An Update.
    backup_due = Signal()

    def __init__(self, save: Save, entry: TableEntry, random: Random | None = None) -> None:
        super().__init__()
        self.save = save
        self.entry = entry
        self.practice = False
        self._random = random or SystemRandom()
        self._fixed_deals: deque[Deal] = deque()
        self._company = MAX_SEATS - 1
        self._reseating = False
        self._sitting = Counter[Currency]()
        self._next: TableEntry | None = None
        if resumed := save.resume():
            key, self._table = resumed
            self.entry = TableEntry(key, self._table.rules)
            self._next = entry if entry != self.entry else None
        else:
            self._table = save.table(entry.key, entry.rules)
            # The game may have ended before this result was seen.
            if (last := save.last_round()) and last[0] == entry.key:
                self._table = replace(self._table, round=last[1])
        self._table = replace(self._table, company=self._company)
        self._hands = save.hands_played(self.entry.key, self.entry.rules.currency)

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
        balance = _practice_balance(entry.rules) if balance is None else balance
        controller._table = replace(controller._table, balance=balance)
        controller._hold_fixed()
        return controller

    def practise(self, player: Cards, up: Card) -> "Controller":
        """A practice table with an ante placed and this hand next, against unknown hole cards."""
        rest = [card for card in DECK if card != up and card not in player]
        practice = Controller.for_practice(self.entry)
        deal = Deal.single(player, (up, *self._random.sample(rest, HAND_SIZE - 1)))
        practice.stage([deal], Wagers(self.entry.rules.min_ante))
        return practice

    def stage(self, deals: Iterable[Deal], wagers: Wagers | None = None) -> None:
        """At a practice table, deal these next, and place `wagers` with money enough."""
        if not self.practice:
            raise ValueError("only a practice table can be staged")
        self._require_no_hand()
        self._fixed_deals = deque(deals)
        self._hold_fixed()
        if wagers:
            needed = (self.entry.rules.antes_to_play - 1) * wagers.ante + wagers.total
            balance = max(self._table.balance, needed * self._table.hands)
            self._adopt(
                Move(replace(self._table, balance=balance, wagers=wagers, earlier_wagers=()))
            )

    @property
    def state(self) -> Update:
        view = view_of(self._table)
        sitting = self._sitting[view.rules.currency]
        return Update(view, sitting, self._hands, elsewhere=self._elsewhere())

    @property
    def next_entry(self) -> TableEntry:
        """The table at which the next hand will be dealt."""
        return self._next or self.entry

    def balance_at(self, entry: TableEntry) -> int:
        """The money that the player would have there."""
        if not self.practice:
            return self.save.table(entry.key, entry.rules).balance
        same_money = entry.rules.currency == self.entry.rules.currency
        return self._table.balance if same_money else _practice_balance(entry.rules)

    def seat_players(self, count: int) -> bool:
        """Whether that is a change. It holds from the next hand."""
        changed, self._company = count != self._company, count
        self._table = replace(self._table, company=count)
        return changed

    def add_chip(self, amount: int) -> None:
        self._adopt(self._table.add_chip(amount))

    def double(self) -> None:
        self._adopt(self._table.double())

    def toggle(self, side_bet: str) -> None:
        self._adopt(self._table.toggle(side_bet))

    def undo(self) -> None:
        self._adopt(self._table.undo())

    def clear(self) -> None:
        self._adopt(self._table.clear())

    def hold(self, hands: int | None = None) -> None:
        """So many hands or, with no number, one more than now and then one again."""
        table = self._table
        # A number that cannot be afforded is tried once, for its message, and then passed over.
        one_more = 1 if table.held < table.hands else table.hands % table.rules.max_hands + 1
        move = table.hold(hands or one_more)
        self.save.record_hands(self.entry.key, move.table)
        self._adopt(move)

    def want_hands(self, hands: int) -> None:
        """At the next table, from the next round: a saved one may have to be finished first."""
        entry = self.next_entry
        self.save.record_hands(
            entry.key, replace(self.save.table(entry.key, entry.rules), hands=hands)
        )
        if entry.key == self.entry.key:  # Settling the saved round stores this table's number.
            self._table = replace(self._table, hands=min(hands, entry.rules.max_hands))

    def deal(self) -> None:
        self._hold_fixed()
        fixed = self._fixed_deals[0] if self._fixed_deals else None
        # Ask first, so that a refused deal does not use up a seeded shuffle.
        self._table.require(Action.DEAL)
        move = self._table.deal(shuffled(self._random), fixed)
        self.save.record_deal(self.entry.key, move.table)
        if fixed:
            self._fixed_deals.popleft()
        self._adopt(move)

    def choose_card(self, card: Card) -> None:
        """Raise a card to be replaced, or lower it again."""
        self._adopt(self._table.choose(card))

    def choose_all(self) -> None:
        self._adopt(self._table.choose_all())

    def note_first_choice(self, play: Play) -> None:
        self.save.record_thinking(first_choice=play)

    def note_odds_seen(self) -> None:
        if self._table.deciding:
            self.save.record_thinking(odds_seen=True)

    def play(self, play: Play) -> None:
        move = self._table.play(play)
        if move.table.deciding:
            self.save.record_play(self.entry.key, move.table)
            self._adopt(move)
        else:
            self._settle(move)

    def _settle(self, move: Move) -> None:
        played = move.table.round
        assert played
        judgements = self._judge(played)
        self.save.record_settlement(self.entry.key, move.table, judgements)
        self._sitting[played.rules.currency] += played.gain(PLAYER)
        self._hands += len(judgements)
        self._table = move.table
        # Everyone who was dealt in sees the round out, however many are wanted for the next.
        view, state = view_of(move.table, as_dealt=True), self.state
        self._reseating = view != state.view
        self.changed.emit(replace(state, view=view, events=move.events))
        if not self.practice and self._hands % _HANDS_PER_BACKUP < len(judgements):
            self.backup_due.emit()

    def _judge(self, played: Round) -> dict[int, Judgement]:
        from .coach.judging import judge

        return {
            box.seat: judge(box_view(played, box), self.save.thinking(box.seat))
            for box in played.boxes_of(PLAYER)
        }

    def new_bankroll(self, amount: int | None = None) -> None:
        """Raises ValueError, with a message for the player, if the amount will not do."""
        self._require_no_hand()
        rules = self.entry.rules
        if amount is not None:
            _require_amount(amount, rules.antes_to_play * rules.min_ante, rules.currency)
        self.save.new_bankroll(self.entry.key, rules, amount)
        self._sit(self.entry)

    def set_meter(self, amount: int) -> None:
        """Raises ValueError, with a message for the player, if the amount will not do."""
        self._table.require(Action.SET_METER)
        rules = self.entry.rules
        assert rules.jackpot
        _require_amount(amount, rules.jackpot.start, rules.currency)
        move = self._table.set_meter(amount)
        self.save.set_meter(self.entry.key, rules, amount)
        self._adopt(move)

    def choose_table(self, entry: TableEntry) -> None:
        """Move now or, with a hand in progress, once `move_on` is called after it."""
        if self._table.deciding:
            self._next = entry if entry != self.entry else None
        elif entry != self.entry:
            self._sit(entry)
        else:
            self._next = None

    def reread_meter(self) -> None:
        """The table editor may have set it in the save."""
        meter = self.save.table(self.entry.key, self.entry.rules).meter
        if not self._table.deciding and meter != self._table.meter:
            self._adopt(Move(replace(self._table, meter=meter)))

    def move_on(self) -> None:
        """Make the changes of table or seats that were waiting for a hand to be shown."""
        reseating, self._reseating = self._reseating, False
        if self._next and not self._table.deciding:
            self._sit(self._next, keep_cards=True)
        elif reseating:
            self._adopt(Move(self._table))

    def replay(self, played: Round) -> tuple[Update, ...]:
        """A past round from the empty table to the showdown. Nothing can be played."""
        now, currency, own = self.state, played.rules.currency, played.boxes_of(PLAYER)
        # Money in another currency must not be shown under this one's sign.
        balance = now.view.balance if currency == now.view.rules.currency else 0
        empty = Table(played.rules, currency.most, played.meter)
        empty = replace(empty, hands=len(own), company=len(played.boxes) - 1)

        def update(shown: Round | None, events: tuple[Event, ...] = ()) -> Update:
            view = view_of(replace(empty, round=shown))
            view = replace(view, balance=balance, legal=frozenset(), out_of_money=False)
            return Update(view, self._sitting[currency], now.hands, events)

        shown = played.as_dealt
        updates = [update(None), update(shown, deal_events(shown))]
        while box := shown.turn:
            play = played.box(box.seat).plays[len(box.plays)]
            before, shown = shown, shown.after(play).after_computers()
            updates.append(update(shown, play_events(before, shown)))
        return tuple(updates)

    def _hold_fixed(self) -> None:
        """A practice deal of several hands needs as many boxes."""
        hands = len(self._fixed_deals[0].hands) if self._fixed_deals else 1
        if self._table.hands < hands <= self._table.rules.max_hands and not self._table.refusal(
            Action.HOLD
        ):
            self._table = self._table.hold(hands).table

    def _elsewhere(self) -> TableEntry | None:
        """Only the built-in tables share a bankroll."""
        if not (self._table.out_of_money and self.entry.built_in):
            return None
        entries, balance = map(Library(Path()).get, BUILT_IN), self._table.balance
        return next((e for e in entries if not Table.open(e.rules, balance).out_of_money), None)

    def _require_no_hand(self) -> None:
        if self._table.deciding:
            raise Refused(Reason.HAND_IN_PROGRESS)

    def _sit(self, entry: TableEntry, *, keep_cards: bool = False) -> None:
        table = replace(self.save.table(entry.key, entry.rules), company=self._company)
        self._hands = self.save.hands_played(entry.key, entry.rules.currency)
        if keep_cards:
            table = replace(table, round=self._table.round)
        if self.practice and entry != self.entry:
            table = replace(table, balance=self.balance_at(entry))
        self.entry, self._next = entry, None
        self._adopt(Move(table))

    def _adopt(self, move: Move) -> None:
        self._table = move.table
        self.changed.emit(replace(self.state, events=move.events, notices=move.notices))


def _practice_balance(rules: Rules) -> int:
    """A table too dear for the usual practice money gets a bankroll of its own size."""
    playable = rules.antes_to_play * rules.min_ante <= PRACTICE_BALANCE
    return PRACTICE_BALANCE if playable else rules.new_bankroll


def _require_amount(amount: int, least: int, currency: Currency) -> None:
    if not least <= amount <= currency.most:
        limits = {"least": money_text(currency, least), "most": money_text(currency, currency.most)}
        raise ValueError(tr("The amount must be from {least} to {most}.").format(**limits))
    if amount % currency.coin:
        problem = tr("The amount is finer than the smallest coin, {coin}.")
        raise ValueError(problem.format(coin=money_text(currency, currency.coin)))
