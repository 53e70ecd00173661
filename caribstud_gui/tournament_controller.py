"""Owns a tournament: applies a person's move and all that follows, saves it, then signals."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from random import Random

from PySide6.QtCore import Signal

from .controller import Controller, Update
from .model.events import Event, Step, deal_events, play_events
from .model.plays import Play
from .model.round import Owner, Wagers, shuffled
from .model.standings import Stage
from .model.table import Action, Move, Table
from .model.tournament import Tournament
from .model.view import tournament_view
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
        self._record, self._slot = save, slot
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
        seen = replace(self.tournament.seen_by(self._viewer), passing=self._passing)
        return _Uncoached(tournament_view(self._table, seen), 0, seen.hand)

    def seat_players(self, count: int) -> bool:
        return False

    def deal(self) -> None:
        """Take the computer, place the ante, or go on to the next hand or the finish."""
        if self._passing:
            self._passing = False
            self.changed.emit(self.state)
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
            records.clear(self._record, self._slot)

    @property
    def _acting(self) -> bool:
        return self.tournament.turn == self._viewer and not self._passing

    def _adopt(self, move: Move) -> None:
        if self._acting:
            super()._adopt(move)

    def _commit(self, moved: Tournament) -> None:
        steps = [self.tournament, *self._run_on(moved)]
        self._keep(steps[-1])
        self.changed.emit(replace(self.state, events=tuple(_events(steps, self._viewer))))

    def _keep(self, tournament: Tournament) -> None:
        records.store(self._record, self._slot, tournament)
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
        tournament, turn = self.tournament, self.tournament.turn
        if turn and not (known and turn == self._viewer):
            self._viewer, self._passing = turn, len(self._people) > 1
        own, played = tournament.seen_by(self._viewer).own, tournament.round_for(self._viewer)
        staked = played.gain(self._viewer) if played and played.turn else 0
        last = Wagers(own.last_ante or tournament.rules.min_ante)
        self._table = Table(tournament.rules, own.chips + staked, last_wagers=last, round=played)


def _events(steps: list[Tournament], viewer: Owner) -> Iterator[Event]:
    seats = steps[0].seats(viewer)
    for before, after in pairwise(steps):
        was, now = before.round_for(viewer), after.round_for(viewer)
        if was and now:
            yield from play_events(was, now)
        elif now:
            yield from (event for event in deal_events(now) if event.step is not Step.ANTES)
        elif before.turn:
            yield Event(Step.ANTES, seats[before.players.index(before.turn)])
