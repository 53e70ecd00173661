"""The drills' panel as the cruise sets it: one trial at one table, kept until it is finished."""

from PySide6.QtWidgets import QWidget

from ...school import trials
from ...school.rounds import Drill, DrillRound
from ...school.sprint import SprintRound
from ...school.trials import OnResult
from ...storage.save.save import Save
from ...storage.settings import Settings
from ...storage.tables.library import TableEntry
from ...words.catalogue import tr
from .answer_words import back_to_cruise
from .drills import DrillsDialog


class TrialDialog(DrillsDialog):
    def __init__(
        self,
        parent: QWidget,
        table: TableEntry,
        save: Save,
        settings: Settings,
        drill: Drill,
        done: OnResult,
        goal: int | None,
    ) -> None:
        self._resumable, self._done, self._goal = drill, done, goal
        super().__init__(parent, [table], save, settings, drill)
        self.setWindowTitle(tr("The cruise"))

    def _load_open(self, table: TableEntry) -> DrillRound | None:
        return trials.open_round(self._save, self._resumable, table)

    def _begin(self, fresh: DrillRound) -> None:
        if isinstance(fresh, SprintRound):
            fresh.goal = self._goal
        super()._begin(fresh)

    def _store_open(self, played: DrillRound) -> None:
        trials.store_round(self._save, self._table, played)
        if played.finished:
            self._done(trials.round_result(self._table.rules, played))

    def _turn_to(self, page: QWidget, focus: QWidget | None = None) -> None:
        super()._turn_to(page, focus)
        for way_out in (self._menu, self._chooser, self._back, self._restart):
            way_out.hide()

    def _onward(self) -> str:
        return back_to_cruise()

    def _start_again(self) -> None:
        self.accept()
