"""The menu bar, with the table's limits at its far end."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QLabel, QMainWindow, QMenu, QMenuBar, QWidget

from ...model.rules import Rules
from ...model.side_bets import KINDS
from ...storage.settings import CoachMode, Speed
from ...words.catalogue import ngettext, tr
from ...words.names import table_name
from ...words.numbers import money_in, number_text
from ..felt.commands import Command, Commands
from ..style.theme import GOLD
from ..text.plain import no_mnemonic
from ..text.table_summary import summary
from .features import Features

Role = QAction.MenuRole
_Job = Callable[[], object]
# On macOS, F11 is Show Desktop.
_FULL_SCREEN = "Ctrl+Meta+F" if sys.platform == "darwin" else "F11"
_MARGIN = 14


class Menus(QObject):
    def __init__(self, window: QMainWindow, commands: Commands, features: Features) -> None:
        super().__init__(window)
        self._window, self._commands, self._features = window, commands, features
        self._router, self._preferences = features.router, features.preferences
        self._ticks: list[tuple[QAction, str, object]] = []
        bar = window.menuBar()
        self._fill_game(bar.addMenu(tr("&Game")))
        self._fill_tables(bar.addMenu(tr("&Table")))
        self._fill_learn(bar.addMenu(tr("&Learn")))
        self._fill_odds(bar.addMenu(tr("&Odds")))
        self._fill_view(bar.addMenu(tr("&View")))
        helps = bar.addMenu(tr("&Help"))
        self._item(helps, tr("&How to play"), features.help, "F1")
        self._item(helps, tr("&About Caribbean Stud"), features.about, role=Role.AboutRole)
        self._item(window, "", lambda: bar.setActiveAction(bar.actions()[0]), "F10")
        self._preferences.changed.connect(self._tick)
        self._router.allowed_changed.connect(self._allow_aids)
        self._tick()

    def _fill_game(self, menu: QMenu) -> None:
        commands, features = self._commands, self._features
        moves = (Command.DEAL, Command.BET, Command.FOLD, Command.BUY, Command.ALL_CARDS)
        wagers: tuple[Command | str, ...] = (
            Command.UNDO,
            Command.CLEAR,
            Command.DOUBLE,
            *KINDS,
            Command.HANDS,
        )
        groups = {tr("This &hand"): (*moves, Command.REPEAT), tr("&Wagers"): wagers}
        for title, group in groups.items():
            menu.addMenu(title).addActions([commands[command] for command in group])
        menu.addSeparator()
        self._item(menu, tr("The cru&ise"), features.cruise)
        self._item(menu, tr("&Tournament…"), lambda: features.tournaments.set_up())
        self._item(menu, tr("&Recap of this sitting…"), features.recap)
        refill = self._item(menu, tr("&New bankroll…"), features.new_bankroll)
        menu.aboutToShow.connect(lambda: refill.setEnabled(self._own_choice))
        menu.addAction(commands[Command.BACK])
        menu.addSeparator()
        self._item(menu, tr("S&ettings…"), features.settings, "Ctrl+,", Role.PreferencesRole)
        leave = self._item(menu, tr("&Quit"), self._window.close, "Ctrl+Q", Role.QuitRole)
        self._under_panels(leave)

    @property
    def _own_choice(self) -> bool:
        return self._router.between_hands and not self._router.guided

    def _fill_tables(self, menu: QMenu) -> None:
        self._tables, self._table_group = menu, QActionGroup(menu)
        self._below_tables = menu.addSeparator()
        menu.addAction(self._commands[Command.LOBBY])
        self._item(menu, tr("&Your own tables…"), self._features.tables, "Ctrl+T")
        self._meter = self._item(menu, tr("Set the jackpot &meter…"), self._features.set_meter)
        menu.aboutToShow.connect(self._list_tables)

    def _list_tables(self) -> None:
        for action in self._table_group.actions():
            self._table_group.removeAction(action)
            self._tables.removeAction(action)
            action.deleteLater()
        router = self._router
        current = (router.home if router.guided else router.controller).next_entry
        self._meter.setEnabled(self._own_choice and current.rules.jackpot is not None)
        entries, errors = self._features.library.listing()
        if current.key not in (entry.key for entry in entries):
            entries.append(current)
        for entry in entries:
            action = self._table_action(f"{table_name(entry.rules)}  —  {summary(entry.rules)}")
            action.setCheckable(True)
            action.setChecked(entry.key == current.key)
            action.setEnabled(router.between_hands)
            action.triggered.connect(lambda _=False, entry=entry: self._features.sit_at(entry))
        if count := len(errors):
            text = ngettext(
                "{count} table file has a problem…", "{count} table files have a problem…", count
            )
            action = self._table_action(text.format(count=number_text(count)))
            action.triggered.connect(self._features.tables)

    def _table_action(self, text: str) -> QAction:
        action = QAction(no_mnemonic(text), self._table_group)
        # macOS would move a table named "About" or "Options" to the application menu.
        action.setMenuRole(Role.NoRole)
        self._tables.insertAction(self._below_tables, action)
        return action

    def _fill_learn(self, menu: QMenu) -> None:
        features = self._features
        menu.addActions([self._commands[Command.ODDS], self._commands[Command.DETAIL]])
        modes = {
            CoachMode.OFF: tr("&Off"),
            CoachMode.REVIEW: tr("&Review mistakes after the hand"),
            CoachMode.WARN: tr("&Warn before a mistake"),
            CoachMode.SHOW: tr("Always &show the odds"),
        }
        self._choice(menu.addMenu(tr("&Coach")), "coach", modes)
        menu.addSeparator()
        self._item(menu, tr("The co&urse…"), lambda: features.school.course())
        self._aids = [
            self._item(menu, tr("&Drills…"), lambda: features.school.drills(), "Ctrl+D"),
            self._item(menu, tr("The &40-hand test…"), lambda: features.school.test()),
            self._item(menu, tr("The s&print…"), lambda: features.school.sprint()),
            self._item(menu, tr("Casino &night…"), lambda: features.school.casino_night()),
        ]
        self._item(menu, tr("Cha&llenges…"), lambda: features.school.challenges())
        self._item(menu, tr("&My records…"), lambda: features.school.records())
        menu.addSeparator()
        self._item(menu, tr("&Your leaks…"), partial(features.statistics, leaks=True))
        self._item(menu, tr("&History…"), features.history, "Ctrl+Y")
        self._item(menu, tr("S&tatistics…"), features.statistics, "Ctrl+I")
        export = self._item(menu, tr("&Export the history…"), features.export)
        export.setEnabled(not self._router.home.practice)

    def _fill_odds(self, menu: QMenu) -> None:
        features = self._features
        self._aids += [
            self._item(menu, tr("Hand c&alculator…"), features.calculator, "Ctrl+K"),
            self._item(menu, tr("&Strategy…"), features.strategy),
            self._item(menu, tr("Strate&gy card…"), partial(features.strategy, at_card=True)),
        ]
        menu.addSeparator()
        self._item(menu, tr("What the table &returns…"), features.returns)
        self._item(menu, tr("Compare ta&bles…"), features.compare)
        self._item(menu, tr("Trip &planner…"), features.planner)

    def _allow_aids(self) -> None:
        """Where the odds are withheld, as in a challenge, so is all that gives them away."""
        for action in self._aids:
            action.setEnabled(self._router.allows(Command.ODDS))

    def _fill_view(self, menu: QMenu) -> None:
        speeds = {
            Speed.INSTANT: tr("&Instant"),
            Speed.FAST: tr("&Fast"),
            Speed.NORMAL: tr("&Normal"),
            Speed.SLOW: tr("&Slow"),
        }
        self._choice(menu.addMenu(tr("&Speed")), "speed", speeds)
        self._switch(menu, tr("&Reduce motion"), "reduce_motion")
        self._switch(menu, tr("Sort my &hand"), "sort_hand")
        self._switch(menu, tr("Four-&colour deck"), "four_colour")
        self._switch(menu, tr("&Mute"), "muted", "M")
        menu.addSeparator()
        full = self._item(menu, tr("&Full screen"), self._toggle_full_screen, _FULL_SCREEN)
        full.setCheckable(True)
        self._under_panels(full)
        menu.aboutToShow.connect(lambda: full.setChecked(self._window.isFullScreen()))

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _item(
        self, menu: QWidget, text: str, chosen: _Job, key: str = "", role: Role = Role.NoRole
    ) -> QAction:
        action = QAction(text, menu)
        action.setShortcut(QKeySequence(key))
        action.setAutoRepeat(False)
        action.setMenuRole(role)
        action.triggered.connect(lambda: chosen())
        menu.addAction(action)
        return action

    def _under_panels(self, action: QAction) -> None:
        """An open panel suspends every other key of the window."""
        action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        self._window.addAction(action)

    def _switch(self, menu: QMenu, text: str, setting: str, key: str = "") -> None:
        def flip() -> None:
            self._preferences.change(**{setting: not getattr(self._preferences.now, setting)})

        self._ticks.append((self._item(menu, text, flip, key), setting, True))

    def _choice(self, menu: QMenu, setting: str, names: Mapping[Any, str]) -> None:
        group = QActionGroup(menu)
        for value, name in names.items():
            action = self._item(menu, name, partial(self._preferences.change, **{setting: value}))
            self._ticks.append((group.addAction(action), setting, value))

    def _tick(self) -> None:
        for action, setting, value in self._ticks:
            action.setCheckable(True)
            action.setChecked(getattr(self._preferences.now, setting) == value)


class Limits(QLabel):
    """It lies over the bar's empty end, so that it never takes a menu's room."""

    def __init__(self, bar: QMenuBar) -> None:
        super().__init__(bar)
        self._bar = bar
        self.setObjectName("limitsLabel")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setStyleSheet(f"color: {GOLD};")
        bar.installEventFilter(self)

    def show_rules(self, rules: Rules) -> None:
        least, most = map(money_in(rules.currency), (rules.min_ante, rules.max_ante))
        self.setText(tr("Play money  ·  Limits {least} to {most}").format(least=least, most=most))
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        width = self.sizeHint().width()
        last_menu = self._bar.actionGeometry(self._bar.actions()[-1])
        left = self._bar.width() - width - _MARGIN
        self.setGeometry(left, last_menu.top(), width, last_menu.height())
        self.setVisible(left > last_menu.right() + _MARGIN)
