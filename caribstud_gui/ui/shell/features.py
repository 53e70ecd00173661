"""Opens each dialog, importing it only when it is first wanted."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QWidget

from ...model.rules import Rules
from ...storage.tables.library import BUILT_IN, Library
from ...storage.tables.table_file import TableFileError
from ..play.presenter import Presenter
from ..play.router import Router
from ..preferences import Preferences


class Features:
    def __init__(
        self,
        window: QWidget,
        play: Router,
        presenter: Presenter,
        preferences: Preferences,
        library: Library,
        data_dir: Path,
    ) -> None:
        self._window, self._play, self._presenter = window, play, presenter
        self._preferences, self._library, self._data_dir = preferences, library, data_dir
        self._opened_after = play.home.save.last_hand_id()

    def help(self) -> None:
        from ..help.window import HelpDialog

        HelpDialog(self._window, self._rules, self._four_colour).open()

    def about(self) -> None:
        from ..help.about import AboutDialog

        AboutDialog(self._window).open()

    def settings(self) -> None:
        from ..settings.window import SettingsDialog

        dialog = SettingsDialog(self._window, self._preferences.now)
        dialog.changed.connect(self._preferences.adopt)
        dialog.open()

    def tables(self) -> None:
        from ..tables.window import TablesDialog

        dialog = TablesDialog(self._window, self._library, self._play.controller.next_entry)
        dialog.chosen.connect(self._play.choose_table)
        dialog.changed.connect(self._reload_table)
        self._open(dialog)

    def calculator(self) -> None:
        from ..odds.calculator import CalculatorDialog

        dialog = CalculatorDialog(self._window, self._rules, self._four_colour)
        dialog.practise.connect(self._play.practise)
        self._open(dialog, gives_odds=True)

    def strategy(self) -> None:
        from ..odds.strategy import StrategyDialog

        self._open(StrategyDialog(self._window, self._rules, self._four_colour), gives_odds=True)

    def returns(self) -> None:
        from ..odds.returns import ReturnsDialog

        self._open(ReturnsDialog(self._window, self._rules, self._play.controller.state.view.meter))

    def planner(self) -> None:
        from ..odds.planner import PlannerDialog

        view = self._play.controller.state.view
        self._open(PlannerDialog(self._window, self._rules, view.balance + view.placed.total))

    def drills(self) -> None:
        from ..school.drills import DrillsDialog

        self._open(DrillsDialog(self._window, self._rules, self._play.home.save, self._four_colour))

    def history(self) -> None:
        from ..history.window import HistoryDialog

        dialog = HistoryDialog(self._window, self._play.home.save, self._four_colour)
        dialog.replay.connect(self._play.replay)
        self._open(dialog)

    def statistics(self) -> None:
        from ..statistics.window import StatisticsDialog

        home = self._play.home
        self._open(StatisticsDialog(self._window, home.save, home.entry.key, self._opened_after))

    def export(self) -> None:
        from ..history.export import export_with_dialog

        self._presenter.skip()
        export_with_dialog(self._window, self._data_dir)

    @property
    def _rules(self) -> Rules:
        return self._play.controller.entry.rules

    @property
    def _four_colour(self) -> bool:
        return self._preferences.now.four_colour

    def _open(self, dialog: QDialog, *, gives_odds: bool = False) -> None:
        # The hand is already saved, so a dialog could show its result before the cards turn.
        self._presenter.skip()
        if gives_odds:
            self._play.note_odds_seen()
        dialog.open()

    def _reload_table(self) -> None:
        """The table in play may have been edited or deleted, at home or in practice."""
        for controller in {self._play.home, self._play.controller}:
            try:
                entry = self._library.get(controller.next_entry.key)
            except TableFileError:
                entry = self._library.get(BUILT_IN[0])
            if entry != controller.next_entry:
                self._play.choose_table(entry, controller)
