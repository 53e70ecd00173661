"""Owns a tournament: applies a person's move and all that follows, saves it, then signals."""

from dataclasses import replace
from itertools import pairwise
from random import Random

from PySide6.QtCore import Signal

from .controller import Controller, Update
from .model.events import Event, Step, deal_events, play_events
from .model.plays import Play
from .model.round import DEALER_SEAT, Owner, Wagers, shuffled
from .model.seats import PLAYER_SEAT
from .model.standings import Stage
from .model.table import Action, Move, Table
from .model.tournament import Tournament
from .model.view import TableView, tournament_view
from .storage.save.save import Save
from .storage.tables.library import TableEntry
from .tournament import records
from .tournament.characters import after_character


class _Uncoached(Update):
    @property
    def advice(self) -> None:
        return None


class TournamentController(Controller):
    """Its table is the part of the person at the computer, so that the usual limits apply.

    The `save` that it inherits is a blank one in memory. The player's gets the tournament alone.
    """

    finish_wanted = Signal(object)  # The finished Tournament.

    def __init__(
        self, save: Save, slot: str, key: str, tournament: Tournament, random: Random | None = None
    ) -> None:
        super().__init__(Save.in_memory(), TableEntry(key, tournament.rules), random)
        self._record, self.slot = save, slot
        self._people = [player for player in tournament.players if not player.style]
        boxes = tournament.round.boxes if tournament.round else ()
        last_to_play = (box.owner for box in reversed(boxes) if not box.owner.style)
        self._viewer = self._people[self._people.index(next(last_to_play, self._people[0]))]
        self.tournament = self._run_on(tournament)[-1]
        records.store(save, slot, self.tournament)
        self._passing = False
        self._seat(known=False)

    @property
    def state(self) -> Update:
        view = self._view(self.tournament, self._table)
        return _Uncoached(view, 0, len(self.tournament.history))

    def seat_players(self, count: int) -> bool:
        return False

    def deal(self) -> None:
        """Take the computer, place the ante, or go on to the next hand or the finish."""
        if self._passing:
            covered, self._passing = self.state.view, False
            self._tell(
                [(covered, (Event(Step.CARD, PLAYER_SEAT),))] if self.tournament.round else []
            )
        elif self.tournament.stage is Stage.RESULT:
            self._commit(self.tournament.next_hand())
        elif self.tournament.stage is Stage.FINISHED:
            self.finish_wanted.emit(self.tournament)
        else:
            self._table.require(Action.DEAL)
            self._commit(self.tournament.ante(self._table.wagers_to_deal()[0].ante))

    def play(self, play: Play) -> None:
        if self._acting:
            self._table.play(play)  # For its refusals.
            self._commit(self.tournament.play(play))

    def skip_to_the_end(self) -> None:
        """Once every person is out."""
        tournament = self.tournament
        while tournament.seen_by(self._viewer).watching:
            tournament = self._run_on(tournament.next_hand())[-1]
        self._keep(tournament)
        self.changed.emit(self.state)

    def close(self) -> None:
        """The end has been shown, so there is nothing left to resume."""
        if self.tournament.stage is Stage.FINISHED:
            records.clear(self._record, self.slot)

    @property
    def _acting(self) -> bool:
        return self.tournament.turn == self._viewer and not self._passing

    def _adopt(self, move: Move) -> None:
        if self._acting:
            super()._adopt(move)

    def _commit(self, moved: Tournament) -> None:
        steps = [self.tournament, *self._run_on(moved)]
        self._keep(steps[-1])
        views = (self._view(step, self._table_at(step)) for step in steps)
        events = (_events(before, after, self._viewer) for before, after in pairwise(steps))
        self._tell(list(zip(views, events, strict=False)))

    def _tell(self, steps: list[tuple[TableView, tuple[Event, ...]]]) -> None:
        events = tuple(event for _, some in steps for event in some)
        self.changed.emit(replace(self.state, events=events, steps=tuple(steps)))

    def _keep(self, tournament: Tournament) -> None:
        records.store(self._record, self.slot, tournament)
        self.tournament = tournament
        self._seat()

    def _run_on(self, tournament: Tournament) -> list[Tournament]:
        """It, and each step until a person is wanted or the hand is settled."""
        steps = [tournament]
        while True:
            now = steps[-1]
            if now.turn and now.turn.style:
                steps.append(after_character(now))
            elif not (now.turn or now.round):
                steps.append(now.deal(shuffled(self._random)))
            else:
                return steps

    def _seat(self, *, known: bool = True) -> None:
        """`known` is whether the viewer is known to be the one at the computer."""
        turn = self.tournament.turn
        if turn and not (known and turn == self._viewer):
            self._viewer, self._passing = turn, len(self._people) > 1
        self._table = self._table_at(self.tournament)

    def _table_at(self, tournament: Tournament) -> Table:
        own, played = tournament.seen_by(self._viewer).own, tournament.round_for(self._viewer)
        staked = played.gain(self._viewer) if played and played.turn else 0
        placed = Wagers(0 if played else own.ante)
        last = Wagers(own.last_ante or tournament.rules.min_ante)
        return Table(tournament.rules, own.chips + staked, 0, placed, (), last, round=played)

    def _view(self, tournament: Tournament, table: Table) -> TableView:
        seen = replace(tournament.seen_by(self._viewer), passing=self._passing)
        return tournament_view(table, seen)


def _events(before: Tournament, after: Tournament, viewer: Owner) -> tuple[Event, ...]:
    """An ante is its seat's event. The dealer's is the call for a new hand's antes."""
    was, now = before.round_for(viewer), after.round_for(viewer)
    if was and now:
        return play_events(was, now)
    if now:
        return tuple(event for event in deal_events(now) if event.step is not Step.ANTES)
    seat = before.seen_by(viewer).of(before.turn).seat if before.turn else DEALER_SEAT
    return (Event(Step.ANTES, seat),)
