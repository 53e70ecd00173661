"""A change of language makes a new window, which takes up where the old one was."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QObject, Qt

from ...words.catalogue import tr
from ..play.router import Visit
from ..preferences import Preferences
from ..style.application import application
from .language import missing_font, use_language
from .window import MainWindow


class Rebuilder(QObject):
    def __init__(self, window: MainWindow, data_dir: Path) -> None:
        super().__init__()
        self._data_dir = data_dir
        self._watch(window)

    def answer_summons(self, wish: Mapping[str, str]) -> None:
        self.window.answer_summons(wish)

    def _watch(self, window: MainWindow) -> None:
        self.window, self._language = window, window.preferences.now.language
        # Queued, so that the control that made the change outlives its own signal.
        window.preferences.changed.connect(self._follow, Qt.ConnectionType.QueuedConnection)

    def _follow(self) -> None:
        old = self.window
        if old.preferences.now.language == self._language:
            return
        old.presenter.skip()
        old.preferences.change(geometry=bytes(old.saveGeometry().toBase64().data()).decode())
        use_language(old.preferences.now.language)
        application()
        home = old.router.home
        preferences = Preferences(old.preferences.now, home.save)
        new = MainWindow(home, preferences, old.features.library, self._data_dir)
        new.features.opened_after = old.features.opened_after
        self._watch(new)
        new.show()  # First, since closing the last window ends the game.
        _take_up(old, new)
        old.close()
        old.deleteLater()
        new.features.settings()
        if trouble := missing_font(self._language):
            from ..widgets.dialog import tell

            tell(new, tr("Language"), trouble)


def _take_up(old: MainWindow, new: MainWindow) -> None:
    """Whatever leads a visit has kept its progress in the save."""
    from ...model.standings import Stage
    from ...tournament_controller import TournamentController
    from ..cruise.chart import ChartScreen
    from ..lobby.lobby import Lobby

    away = old.router.controller
    if isinstance(away, TournamentController) and away.slot == away.entry.key:
        if (seen := away.state.view.tournament) and seen.stage is not Stage.FINISHED:
            new.features.tournaments.start(away.slot)
    elif old.features.school.resume:
        old.features.school.resume(new.features.school)
    elif old.router.guided and not old.router.replaying:
        new.features.cruise()  # Its chart offers to resume the try.
    elif not old.router.at_home:
        new.router.join(away, Visit(tr("PRACTICE · nothing is saved")))
    for screen, reopen in ((Lobby, new.features.lobby), (ChartScreen, new.features.cruise)):
        if any(each.isVisible() for each in old.findChildren(screen)):
            reopen()
