"""Starts and resumes tournaments, and sees each one to its finish."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random, SystemRandom

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from ...model.round import Owner
from ...model.standings import Stage, Standings
from ...model.strategy import Style
from ...model.tournament import LENGTHS, Tournament
from ...storage.save.errors import SaveError
from ...storage.settings import CoachMode
from ...storage.tables.library import BUILT_IN, Library
from ...tournament import records
from ...tournament.players import PORTRAITS, line_up
from ...tournament_controller import TournamentController
from ...words.catalogue import tr
from ..felt.commands import CARDS, CHIPS, Command
from ..play.presenter import Presenter
from ..play.router import Router, Visit
from ..widgets.dialog import tell

OnResult = Callable[[int], object]  # Given the best place that a person took.

_ALLOWED = frozenset[Command | str](
    {*CHIPS, Command.LAST_CHIP, Command.UNDO, Command.CLEAR, Command.DOUBLE, Command.DEAL}
    | {*CARDS, Command.ALL_CARDS, Command.BUY, Command.BET, Command.FOLD, Command.TO_THE_END}
)


class Tournaments(QObject):
    def __init__(
        self, window: QWidget, router: Router, presenter: Presenter, library: Library
    ) -> None:
        super().__init__(window)
        self.random: Random = SystemRandom()
        self._window, self._router, self._presenter = window, router, presenter
        self._library = library
        self._on_result: OnResult | None = None
        self._ending: TournamentController | None = None  # Until its end has been shown.
        presenter.rested.connect(self._on_rest)
        router.end_wanted.connect(self._skip_to_the_end)

    def set_up(self) -> None:
        from .set_up import SetUpDialog

        self._presenter.skip()
        table = self._router.controller.entry.key
        tables = [self._library.get(key) for key in BUILT_IN]
        dialog = SetUpDialog(self._window, tables, table, self._unfinished)
        dialog.resumed.connect(self.start)
        dialog.started.connect(self._start_afresh)
        dialog.open()

    def start(self, table: str, players: Sequence[Owner] | None = None) -> None:
        """Resume the table's own tournament or, if it has none, start one."""
        self._play(table, table, players or line_up(self._library.get(table).rules), LENGTHS[0])

    def start_against(
        self,
        table: str,
        styles: Sequence[Style],
        slot: str,
        on_result: OnResult,
        hands: int = LENGTHS[0],
    ) -> None:
        """Resume or start one that is kept apart. A kill can make `on_result` be called twice."""
        players = (Owner(portrait=PORTRAITS[0]), *(Owner(style=style) for style in styles))
        self._play(table, slot, players, hands, on_result)

    def _start_afresh(self, table: str, players: Sequence[Owner], length: int) -> None:
        self._play(table, table, players, length, afresh=True)

    def _unfinished(self, slot: str) -> Tournament | None:
        try:
            return records.unfinished(self._router.save, slot)
        except records.Unreadable:
            problem = tr("The saved tournament cannot be read, so only a new one can be played.")
            tell(self._window, tr("Tournament"), problem)
        except SaveError as error:
            self._router.failed.emit(error)
        return None

    def _play(
        self,
        table: str,
        slot: str,
        players: Sequence[Owner],
        length: int,
        on_result: OnResult | None = None,
        *,
        afresh: bool = False,
    ) -> None:
        router = self._router
        self._presenter.skip()
        tournament = (None if afresh else self._unfinished(slot)) or Tournament.open(
            self._library.get(table).rules, players, length, self.random.randrange(len(players))
        )
        try:
            controller = TournamentController(router.save, slot, table, tournament, self.random)
        except SaveError as error:
            router.failed.emit(error)
            return
        controller.practice = router.home.practice
        again = partial(self._play, table, slot, tournament.players, tournament.length, on_result)
        back = tr("Back to the cruise") if on_result else ""
        controller.finish_wanted.connect(lambda over: self._show_finish(over, again, back))
        router.go_home()
        self._ending, self._on_result = controller, on_result
        badge = tr("TOURNAMENT · chips are not money")
        if controller.practice:
            badge = tr("PRACTICE · nothing is saved")
        router.join(controller, Visit(badge, CoachMode.OFF, _ALLOWED, back=back))

    def _skip_to_the_end(self) -> None:
        if isinstance(controller := self._router.controller, TournamentController):
            self._router.attempt(controller.skip_to_the_end)

    def _on_rest(self) -> None:
        controller, seen = self._ending, self._presenter.shown.view.tournament
        if controller is self._router.controller and seen and seen.stage is Stage.FINISHED:
            assert controller
            self._ending = None
            self._router.attempt(partial(self._close, controller, seen))

    def _close(self, controller: TournamentController, seen: Standings) -> None:
        if self._on_result:
            self._on_result(min(person.place for person in seen.people))
        controller.close()

    def _show_finish(self, tournament: Tournament, again: Callable[[], None], back: str) -> None:
        from .finish import FinishDialog

        dialog = FinishDialog(self._window, tournament, back)
        dialog.again.connect(again)
        dialog.leave.connect(self._router.go_home)
        dialog.open()
