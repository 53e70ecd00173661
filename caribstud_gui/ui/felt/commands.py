"""The moves of the game as QActions, each shared by its key, its button and its menu item."""

from collections.abc import Collection, Iterable
from enum import Enum

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from ...model.plays import Decision
from ...model.rules import Rules
from ...model.side_bets import KINDS
from ...model.table import Action
from ...words.catalogue import tr
from ...words.names import decision_word
from ...words.side_bets import side_bet_words
from ..text.plain import no_mnemonic
from ..text.wording import fold_key

Key = Qt.Key


class Command(Enum):
    """Each has the model's action that it needs, if any, and its keys. Menus show the first."""

    CHIP_1 = (Action.CHIP, (Key.Key_1,))
    CHIP_2 = (Action.CHIP, (Key.Key_2,))
    CHIP_3 = (Action.CHIP, (Key.Key_3,))
    CHIP_4 = (Action.CHIP, (Key.Key_4,))
    LAST_CHIP = (Action.CHIP, ())
    UNDO = (Action.UNDO, (Key.Key_Backspace,))
    CLEAR = (Action.CLEAR, (Key.Key_C,))
    DOUBLE = (Action.DOUBLE, (Key.Key_X,))
    HANDS = (Action.HOLD, (Key.Key_T,))
    DEAL = (Action.DEAL, (Key.Key_Enter, Key.Key_Return))
    CARD_1 = (Action.CHOOSE, (Key.Key_1,))
    CARD_2 = (Action.CHOOSE, (Key.Key_2,))
    CARD_3 = (Action.CHOOSE, (Key.Key_3,))
    CARD_4 = (Action.CHOOSE, (Key.Key_4,))
    CARD_5 = (Action.CHOOSE, (Key.Key_5,))
    ALL_CARDS = (Action.CHOOSE, (Key.Key_A,))
    BUY = (Action.BUY, (Key.Key_D,))
    BET = (Action.DECIDE, (Key.Key_B,))
    FOLD = (Action.DECIDE, (Key.Key_F, Key.Key_S))
    ODDS = (None, (Key.Key_H,))
    DETAIL = (None, (Key.Key_W,))
    REFILL = (None, (Key.Key_N,))
    REPEAT = (None, (Key.Key_R,))
    TO_THE_END = (None, (Key.Key_E,))
    LOBBY = (None, (Key.Key_L,))
    BACK = (None, (Key.Key_Escape,))

    def __init__(self, needs: Action | None, keys: tuple[Qt.Key, ...]) -> None:
        self.needs = needs
        self.keys = keys


AnyCommand = Command | str  # A side bet's command is its key.
CHIPS = (Command.CHIP_1, Command.CHIP_2, Command.CHIP_3, Command.CHIP_4)
CARDS = (Command.CARD_1, Command.CARD_2, Command.CARD_3, Command.CARD_4, Command.CARD_5)


def _keys() -> dict[AnyCommand, tuple[Qt.Key, ...]]:
    keys: dict[AnyCommand, tuple[Qt.Key, ...]] = {command: command.keys for command in Command}
    return keys | {bet: (Key(ord(side_bet_words(bet).hotkey)),) for bet in KINDS}


def commands_for(legal: Collection[Action | str]) -> set[AnyCommand]:
    """Those that the model's legal actions allow."""
    return {each for each in _keys() if (each if isinstance(each, str) else each.needs) in legal}


def command_for(event: QKeyEvent) -> AnyCommand | None:
    """A disabled action lets its key through, to skip an animation or be told why not."""
    harmless = Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.ShiftModifier
    if event.isAutoRepeat() or event.modifiers() & ~harmless:
        return None
    return next((command for command, keys in _keys().items() if event.key() in keys), None)


class Commands(QObject):
    invoked = Signal(object)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        titles: dict[AnyCommand, str] = {
            # After a tab comes the key, as its button names it. Qt's translations may differ.
            Command.UNDO: tr("&Undo") + "\t" + tr("Backspace"),
            Command.CLEAR: tr("&Clear wagers"),
            Command.DOUBLE: tr("D&ouble the ante"),
            **{bet: "&" + no_mnemonic(side_bet_words(bet).name) for bet in KINDS},
            Command.HANDS: tr("Number of &hands"),
            Command.ALL_CARDS: tr("Choose all fi&ve cards"),
            Command.DETAIL: tr("The coach's detail: &why"),
            Command.DEAL: tr("&Deal") + "\t" + tr("Enter"),
            Command.BET: tr("&Bet"),
            Command.BUY: tr("Bu&y a card"),
            Command.REPEAT: tr("Say the hand &again"),
            Command.LOBBY: tr("&Lobby"),
            Command.ODDS: tr("&Odds for this hand"),
        }
        self._actions: dict[AnyCommand, QAction] = {}
        for command, keys in _keys().items():
            action = self._actions[command] = QAction(titles.get(command, ""), self)
            action.setShortcuts([QKeySequence(key) for key in keys])
            action.setAutoRepeat(False)
            action.setMenuRole(QAction.MenuRole.NoRole)
            action.triggered.connect(lambda _=False, command=command: self.invoked.emit(command))
            window.addAction(action)

    def __getitem__(self, command: AnyCommand) -> QAction:
        return self._actions[command]

    def name_fold(self, rules: Rules) -> None:
        """The menu's word and key are those on the table's button."""
        action, text = self._actions[Command.FOLD], no_mnemonic(decision_word(rules, Decision.FOLD))
        if action.text() != text:
            action.setText(text)
            shown = QKeySequence(fold_key(rules))
            action.setShortcuts(sorted(action.shortcuts(), key=lambda keys: keys != shown))

    def name_back(self, words: str) -> None:
        self._actions[Command.BACK].setText(no_mnemonic(words) or tr("Back to &my table"))

    def enable_only(self, commands: Iterable[AnyCommand]) -> None:
        enabled = set(commands)
        for command, action in self._actions.items():
            action.setEnabled(command in enabled)
