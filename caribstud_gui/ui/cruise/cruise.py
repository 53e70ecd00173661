"""Leads from the chart to a try at a shell, keeps its result, and leads back."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QMainWindow

from ...cruise import tries
from ...cruise.logbook import PORTS, TASKS, Logbook, Port, ShellTask
from ...cruise.stops import STOPS, Stop
from ...cruise.tries import TryResult
from ...model.strategy import Style
from ...school.trials import OnResult, Trial, TrialResult
from ...storage.save.errors import SaveError
from ...storage.settings import Speed
from ...storage.tables.library import Library, TableEntry
from ..play.presenter import Presenter
from ..play.router import Router
from ..preferences import Preferences
from ..sound.cues import Cue
from ..widgets.overlay import panels_of
from .chart import ChartScreen

StartTrial = Callable[[Trial, TableEntry, OnResult, int | None], None]
StartTournament = Callable[[str, Sequence[Style], str, Callable[[int], object], int], None]


class Cruise(QObject):
    def __init__(
        self,
        window: QMainWindow,
        router: Router,
        presenter: Presenter,
        preferences: Preferences,
        library: Library,
        start_trial: StartTrial,
        start_tournament: StartTournament,
    ) -> None:
        super().__init__(window)
        self._router, self._presenter, self._preferences = router, presenter, preferences
        self._start_trial, self._start_tournament = start_trial, start_tournament
        self._panels = panels_of(window)
        self._tables = {port: library.get(stop.table) for port, stop in STOPS.items()}
        self._from_lobby = False
        self._away: Port | None = None  # Where a try is being played.
        self._outcome: TryResult | None = None  # Until it has been shown.
        self.chart = ChartScreen(
            window, {port: table.rules for port, table in self._tables.items()}
        )
        self.chart.played.connect(self._play)
        self.chart.dismissed.connect(self._leave)
        self.chart.lobby_wanted.connect(router.lobby_wanted)
        router.left.connect(self._come_back_soon)
        self._panels.emptied.connect(self._come_back_soon)

    def open(self, *, from_lobby: bool = False) -> None:
        self._from_lobby, at, self._away = from_lobby, self._away, None
        self._presenter.skip()
        if self._router.guided:
            self._router.go_home()
        self._show(at)

    def go_ashore(self) -> None:
        """The player has asked for somewhere else, so the chart must not come back."""
        self._away = None

    def _show(self, at: Port | None) -> None:
        save, outcome = self._router.save, self._outcome
        try:
            log = Logbook.read(save)
            begun = [
                (port, task)
                for port, task in product(filter(log.is_open, PORTS), TASKS)
                if tries.under_way(save, STOPS[port], task, self._tables[port])
            ]
        except SaveError as error:
            self._router.failed.emit(error)
            return
        self._outcome = None
        if outcome and outcome.before == log:  # The save failed after it was told of the try.
            outcome = None
        self.chart.open(log, begun, outcome.port if outcome else at)
        if outcome:
            if outcome.new_shell:
                self._presenter.play(Cue.GOOD_WIN)
            now = self._preferences.now
            self.chart.tell(
                outcome, moving=not now.reduce_motion and now.speed is not Speed.INSTANT
            )

    def _leave(self) -> None:
        if self._from_lobby:
            self._router.lobby_wanted.emit()
        else:
            self.chart.close()

    def _play(self, port: Port, task: ShellTask) -> None:
        stop = STOPS[port]
        self._router.go_home()
        self._away = port
        if task is ShellTask.TOURNAMENT:
            ended = partial(self._on_tournament, stop)
            self._start_tournament(stop.table, stop.opponents, stop.slot, ended, stop.hands)
        else:
            done = partial(self._on_trial, stop, task)
            table = self._tables[port]
            goal = stop.mark(table.rules) if task is ShellTask.CHALLENGE else stop.score
            self._start_trial(tries.trial_of(stop, task), table, done, goal)

    def _on_tournament(self, stop: Stop, place: int) -> None:
        self._keep(tries.end_tournament(self._router.save, stop, place))

    def _on_trial(self, stop: Stop, task: ShellTask, result: TrialResult) -> None:
        self._keep(tries.end_trial(self._router.save, stop, task, result))

    def _keep(self, outcome: TryResult) -> None:
        """A shell that has yet to be shown is better news than a try made since."""
        self._away = outcome.port
        if outcome.new_shell or not (self._outcome and self._outcome.new_shell):
            self._outcome = outcome

    def _come_back_soon(self) -> None:
        # Not at once: the player may be on the way to another try, or to a report.
        QTimer.singleShot(0, self, self._come_back)

    def _come_back(self) -> None:
        if self._away and not (self._router.guided or self._panels.overlays):
            at, self._away = self._away, None
            self._show(at)
