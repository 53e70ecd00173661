"""Opens each feature, importing it only when it is first wanted."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialog, QMainWindow

from ...model.rules import Rules
from ...storage.save.errors import SaveError
from ...storage.tables.library import BUILT_IN, Library, TableEntry, new_bankroll
from ...storage.tables.table_file import TableFileError
from ...words.catalogue import tr
from ..felt.felt import Felt
from ..play.presenter import Presenter
from ..play.router import Router
from ..preferences import Preferences
from .status import StatusBar

if TYPE_CHECKING:
    from ..cruise.cruise import Cruise
    from ..lobby.lobby import Lobby
    from ..school.school import School
    from ..tournament.tournaments import Tournaments


class Features:
    def __init__(
        self,
        window: QMainWindow,
        felt: Felt,
        status: StatusBar,
        router: Router,
        presenter: Presenter,
        preferences: Preferences,
        library: Library,
        data_dir: Path,
    ) -> None:
        self._window, self._felt, self._status = window, felt, status
        self.router, self._presenter = router, presenter
        self.preferences, self.library, self._data_dir = preferences, library, data_dir
        self._save = router.home.save
        self.opened_after = self._save.last_hand_id()
        self._lobby: Lobby | None = None
        self._cruise: Cruise | None = None
        router.lobby_wanted.connect(self.lobby)
        router.table_wanted.connect(self._uncover)
        if preferences.now.card_back and not router.home.practice:
            self._check_card_back()

    @cached_property
    def school(self) -> "School":
        from ..school.school import School

        return School(
            self._window, self.router, self._presenter, self._felt, self.preferences, self.library
        )

    @cached_property
    def tournaments(self) -> "Tournaments":
        from ..tournament.tournaments import Tournaments

        return Tournaments(self._window, self.router, self._presenter, self.library)

    def lobby(self) -> None:
        from ..lobby.lobby import Lobby

        if not self._lobby:
            self._lobby = Lobby(self._window, self.library, self._save)
            self._connect(self._lobby)
        self._presenter.skip()
        if self._cruise:
            self._cruise.chart.close()
        self._lobby.open(self.router.home.next_entry, self._four_colour)

    def cruise(self) -> None:
        from ..cruise.cruise import Cruise

        if not self._cruise:
            self._cruise = Cruise(
                self._window,
                self.router,
                self._presenter,
                self.preferences,
                self.library,
                lambda *how: self.school.trial(*how),
                lambda *how: self.tournaments.start_against(*how),
            )
            hint = tr("Left and Right choose a stop, Up and Down a shell, and Enter plays for it.")
            self._cruise.chart.shown.connect(partial(self._hint, hint))
        from_lobby = bool(self._lobby and self._lobby.isVisible())
        if self._lobby:
            self._lobby.close()
        self._cruise.open(from_lobby=from_lobby)

    def sit_at(self, entry: TableEntry) -> None:
        self._uncover()
        self._choose(entry)

    def go_to(
        self,
        table_key: str | None,
        code: str | None,
        tournament: str | None = None,
        players: Sequence[str] = (),
    ) -> None:
        """For the flags of a second launch. Work that is not saved keeps the game where it is."""
        from ...school.challenge_code import parse_code
        from ...tournament.players import line_up
        from ..widgets.overlay import panels_of

        if not panels_of(self._window).close_all():
            return
        try:
            if table_key:
                self.router.go_home()
                self.sit_at(self.library.get(table_key))
        except TableFileError as error:
            self._presenter.say(str(error))
        if code:
            self.school.challenge(parse_code(code))
        if tournament:
            self.tournaments.start(tournament, line_up(self.library.get(tournament).rules, players))

    def help(self) -> None:
        from ..help.window import HelpDialog

        self._open(HelpDialog(self._window, self._rules, self._four_colour))

    def about(self) -> None:
        from ..help.about import AboutDialog

        self._open(AboutDialog(self._window))

    def settings(self) -> None:
        from ..settings.window import SettingsDialog

        dialog = SettingsDialog(self._window, self.preferences.now, self._card_backs())
        dialog.changed.connect(self.preferences.adopt)
        self._open(dialog)

    def new_bankroll(self) -> None:
        from ..settings.amounts import NewBankrollDialog

        controller = self.router.controller
        start, usual = controller.new_bankroll, new_bankroll(controller.entry.key, self._rules)
        self._open(NewBankrollDialog(self._window, self._rules, self._bankroll, start, usual))

    def set_meter(self) -> None:
        from ..settings.amounts import SetMeterDialog

        set_meter = self.router.controller.set_meter
        self._open(SetMeterDialog(self._window, self._rules, self._meter, set_meter))

    def tables(self, *, new: bool = False) -> None:
        from ..tables.window import TablesDialog

        current = self.router.home.next_entry
        dialog = TablesDialog(self._window, self.library, current, self._save)
        dialog.chosen.connect(self.sit_at)
        dialog.changed.connect(self._reload_table)
        self._open(dialog)
        if new:
            dialog.new_table()

    def calculator(self) -> None:
        from ..odds.calculator import CalculatorDialog

        dialog = CalculatorDialog(self._window, self._rules, self._four_colour)
        dialog.practise.connect(self.router.practise)
        self._open(dialog, gives_odds=True)

    def strategy(self, *, at_card: bool = False) -> None:
        from ..odds.strategy import StrategyDialog

        dialog = StrategyDialog(
            self._window, self._rules, self._four_colour, self._save, at_card=at_card
        )
        self._open(dialog, gives_odds=True)

    def returns(self) -> None:
        from ..odds.returns import ReturnsDialog

        self._open(ReturnsDialog(self._window, self._rules, self._meter, self._save))

    def compare(self) -> None:
        from ..odds.compare import CompareDialog

        self._open(CompareDialog(self._window, self.library, self._rules, self._save))

    def planner(self) -> None:
        from ..odds.planner import PlannerDialog

        self._open(
            PlannerDialog(self._window, self._rules, self._bankroll, self._save, self._meter)
        )

    def history(self) -> None:
        from ..history.window import HistoryDialog

        dialog = HistoryDialog(self._window, self._save, self._four_colour)
        dialog.replay.connect(self.router.replay)
        self._open(dialog)

    def statistics(self, *, leaks: bool = False) -> None:
        from ..statistics.window import StatisticsDialog

        key, currency = self.router.home.entry.key, self.router.home.entry.rules.currency
        dialog = StatisticsDialog(
            self._window,
            self._save,
            key,
            self.opened_after,
            currency,
            four_colour=self._four_colour,
            at_leaks=leaks,
        )
        dialog.drill.connect(lambda topic, entry: self.school.drill_topic(topic, entry))
        self._open(dialog)

    def recap(self) -> None:
        from ..statistics.recap import RecapDialog

        self._open(RecapDialog(self._window, self._save, self.opened_after, self._four_colour))

    def export(self) -> None:
        from ..history.export import export_with_dialog

        self._presenter.skip()
        self._save.database.keep_on_disk()
        export_with_dialog(self._window, self._data_dir)

    @property
    def _rules(self) -> Rules:
        return self.router.controller.entry.rules

    @property
    def _bankroll(self) -> int:
        view = self.router.controller.state.view
        return view.balance + view.boxes * view.placed.total

    @property
    def _meter(self) -> int:
        return self.router.controller.state.view.meter

    @property
    def _four_colour(self) -> bool:
        return self.preferences.now.four_colour

    def _open(self, dialog: QDialog, *, gives_odds: bool = False) -> None:
        # The hand is already saved, so a panel could show its result before the cards turn.
        self._presenter.skip()
        if gives_odds:
            self._note_odds_seen()
        dialog.open()

    def _note_odds_seen(self) -> None:
        from ...cruise.tries import note_aid

        self.router.note_odds_seen()
        try:
            note_aid(self._save)
        except SaveError as error:
            self.router.failed.emit(error)

    def _card_backs(self) -> Sequence[str]:
        """Those won. Where the shells cannot be seen, as in a practice window, the one in use."""
        from ...cruise.logbook import Logbook

        if not self.router.home.practice:
            with suppress(SaveError):  # The next move reports it.
                return Logbook.read(self._save).backs
        return [self.preferences.now.card_back]

    def _check_card_back(self) -> None:
        if self.preferences.now.card_back not in self._card_backs():
            self.preferences.change(card_back="")

    def _hint(self, hint: str, shown: bool) -> None:
        self._status.cover(hint if shown else "")

    def _choose(self, entry: TableEntry) -> None:
        if self._cruise:
            self._cruise.go_ashore()
        self.router.choose_table(entry)

    def _connect(self, lobby: "Lobby") -> None:
        hint = tr(
            "Edges are for perfect play, and exact unless marked ±. Esc returns to your table."
        )
        lobby.shown.connect(partial(self._hint, hint))
        lobby.chosen.connect(self._choose)
        lobby.cruise.connect(self.cruise)
        lobby.tournament.connect(lambda: self.tournaments.set_up())
        lobby.own_tables.connect(lambda: self.tables())
        lobby.new_table.connect(lambda: self.tables(new=True))
        lobby.course.connect(lambda: self.school.course())
        lobby.drills.connect(lambda: self.school.drills())
        lobby.todays_challenge.connect(lambda: self.school.todays_challenge())
        lobby.challenge.connect(lambda code: self.school.challenge(code))
        lobby.records.connect(lambda: self.school.records())

    def _uncover(self) -> None:
        if self._lobby:
            self._lobby.close()
        if self._cruise:
            self._cruise.chart.close()

    def _reload_table(self) -> None:
        """The table in play may have been edited or deleted, at home or in practice."""
        router = self.router
        for controller in {router.home} if router.guided else {router.home, router.controller}:
            try:
                entry = self.library.get(controller.next_entry.key)
            except TableFileError:
                entry = self.library.get(BUILT_IN[0])
            if entry != controller.next_entry:
                router.choose_table(entry, controller)
        router.home.reread_meter()
