"""The menu bar."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from ...storage.settings import CoachMode, Speed
from ...storage.tables.library import Library
from ..play.router import Router
from ..preferences import Preferences
from ..style.theme import CHROME, CREAM, DISABLED, GOLD, INK, LINE, MUTED
from ..table.commands import Command, Commands
from ..text.plain import isolated, no_mnemonic
from ..text.table_summary import summary
from ..text.wording import tr
from .features import Features

Role = QAction.MenuRole

# From a dark palette alone, Fusion's edges, separators and empty tick boxes cannot be seen.
_STYLE_SHEET = f"""
QMenu {{ background: {CHROME}; color: {CREAM}; border: 1px solid {LINE}; padding: 4px; }}
QMenu::item {{ padding: 5px 22px 5px 26px; border-radius: 5px; }}
QMenu::item:selected {{ background: {GOLD}; color: {INK}; }}
QMenu::item:disabled {{ background: none; color: {DISABLED}; }}
QMenu::separator {{ height: 1px; background: {LINE}; margin: 4px 6px; }}
QMenu::indicator {{
    width: 10px; height: 10px; left: 8px; border: 1px solid {MUTED}; border-radius: 3px;
}}
QMenu::indicator:exclusive {{ border-radius: 6px; }}
QMenu::indicator:checked {{ background: {GOLD}; border-color: {GOLD}; }}
QMenu::indicator:selected {{ border-color: {INK}; }}
QMenu::indicator:checked:selected {{ background: {INK}; border-color: {INK}; }}
"""


class Menus:
    def __init__(
        self,
        window: QMainWindow,
        commands: Commands,
        play: Router,
        features: Features,
        preferences: Preferences,
        library: Library,
    ) -> None:
        self._window, self._commands, self._play, self._features = window, commands, play, features
        self._preferences, self._library = preferences, library
        self._ticks: list[tuple[QAction, str, object]] = []
        titles = (tr("&Game"), tr("&Table"), tr("&Learn"), tr("&View"), tr("&Help"))
        self._game, self._tables, self._learn, self._view, self._help = (
            window.menuBar().addMenu(title) for title in titles
        )
        self._table_group = QActionGroup(self._tables)
        self._below_tables = self._tables.addSeparator()

    def fill(self) -> None:
        """The first paint needs only the titles."""
        for menu in (self._game, self._tables, self._learn, self._view, self._help):
            menu.setStyleSheet(_STYLE_SHEET)
        self._fill_game(self._game)
        self._item(self._tables, tr("&Your own tables…"), self._features.tables, "Ctrl+T")
        self._tables.aboutToShow.connect(self._list_tables)
        self._list_tables()
        self._fill_learn(self._learn)
        self._fill_view(self._view)
        self._item(self._help, tr("&How to play"), self._features.help, "F1")
        self._item(
            self._help, tr("&About Caribbean Stud"), self._features.about, role=Role.AboutRole
        )
        self._preferences.changed.connect(self._tick)
        self._tick()

    def _fill_game(self, menu: QMenu) -> None:
        commands, play = self._commands, self._play
        for group in (
            (Command.DEAL, Command.BET, Command.FOLD),
            (Command.UNDO, Command.CLEAR, Command.DOUBLE, Command.JACKPOT, Command.BONUS),
        ):
            menu.addActions([commands[command] for command in group])
            menu.addSeparator()
        refill = self._item(menu, tr("&New bankroll…"), play.offer_new_bankroll)
        menu.aboutToShow.connect(lambda: refill.setEnabled(play.between_hands))
        menu.addAction(commands[Command.BACK])
        menu.addSeparator()
        self._item(menu, tr("S&ettings…"), self._features.settings, "Ctrl+,", Role.PreferencesRole)
        self._item(menu, tr("&Quit"), self._window.close, "Ctrl+Q", Role.QuitRole)

    def _list_tables(self) -> None:
        for action in self._table_group.actions():
            self._table_group.removeAction(action)
            self._tables.removeAction(action)
            action.deleteLater()
        current = self._play.controller.next_entry
        entries, errors = self._library.listing()
        if current.key not in (entry.key for entry in entries):
            entries.append(current)
        for entry in entries:
            action = self._table_action(f"{isolated(entry.rules.name)}  —  {summary(entry.rules)}")
            action.setCheckable(True)
            action.setChecked(entry.key == current.key)
            action.setEnabled(self._play.between_hands)
            action.triggered.connect(lambda _=False, entry=entry: self._play.choose_table(entry))
        if errors:
            action = self._table_action(tr("Table files with a problem: {0}…").format(len(errors)))
            action.triggered.connect(self._features.tables)

    def _table_action(self, text: str) -> QAction:
        action = QAction(no_mnemonic(text), self._table_group)
        # macOS would move a table named "About" or "Options" to the application menu.
        action.setMenuRole(Role.NoRole)
        self._tables.insertAction(self._below_tables, action)
        return action

    def _fill_learn(self, menu: QMenu) -> None:
        features = self._features
        menu.addAction(self._commands[Command.ODDS])
        modes = {
            CoachMode.OFF: tr("&Off"),
            CoachMode.REVIEW: tr("&Review mistakes after the hand"),
            CoachMode.WARN: tr("&Warn before a mistake"),
            CoachMode.SHOW: tr("Always &show the odds"),
        }
        self._choice(menu.addMenu(tr("&Coach")), "coach", modes)
        menu.addSeparator()
        self._item(menu, tr("Hand c&alculator…"), features.calculator, "Ctrl+K")
        self._item(menu, tr("&Strategy…"), features.strategy)
        self._item(menu, tr("What the table &returns…"), features.returns)
        self._item(menu, tr("Trip &planner…"), features.planner)
        menu.addSeparator()
        self._item(menu, tr("&Drills…"), features.drills, "Ctrl+D")
        self._item(menu, tr("&History…"), features.history, "Ctrl+Y")
        self._item(menu, tr("S&tatistics…"), features.statistics, "Ctrl+I")
        export = self._item(menu, tr("&Export the history…"), features.export)
        export.setEnabled(not self._play.home.practice)

    def _fill_view(self, menu: QMenu) -> None:
        speeds = {
            Speed.INSTANT: tr("&Instant"),
            Speed.FAST: tr("&Fast"),
            Speed.NORMAL: tr("&Normal"),
            Speed.SLOW: tr("&Slow"),
        }
        self._choice(menu.addMenu(tr("&Speed")), "speed", speeds)
        self._switch(menu, tr("Sort my &hand"), "sort_hand")
        self._switch(menu, tr("Four-&colour deck"), "four_colour")
        self._switch(menu, tr("&Mute"), "muted", "M")
        menu.addSeparator()
        full = self._item(menu, tr("&Full screen"), self._toggle_full_screen, "F11")
        full.setCheckable(True)
        menu.aboutToShow.connect(lambda: full.setChecked(self._window.isFullScreen()))

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _item(
        self,
        menu: QMenu,
        text: str,
        chosen: Callable[[], object],
        key: str = "",
        role: QAction.MenuRole = Role.NoRole,
    ) -> QAction:
        action = QAction(text, menu)
        action.setShortcut(QKeySequence(key))
        action.setAutoRepeat(False)
        action.setMenuRole(role)
        action.triggered.connect(lambda: chosen())
        menu.addAction(action)
        return action

    def _switch(self, menu: QMenu, text: str, setting: str, key: str = "") -> None:
        def flip() -> None:
            self._preferences.change(**{setting: not getattr(self._preferences.now, setting)})

        self._tickable(self._item(menu, text, flip, key), setting, True)

    def _choice(
        self, menu: QMenu, setting: str, names: Mapping[Speed, str] | Mapping[CoachMode, str]
    ) -> None:
        group = QActionGroup(menu)
        for value, name in names.items():
            action = self._item(menu, name, partial(self._preferences.change, **{setting: value}))
            self._tickable(group.addAction(action), setting, value)

    def _tickable(self, action: QAction, setting: str, value: object) -> None:
        action.setCheckable(True)
        self._ticks.append((action, setting, value))

    def _tick(self) -> None:
        for action, setting, value in self._ticks:
            action.setChecked(getattr(self._preferences.now, setting) == value)
