"""The balance, chips and buttons below the rail."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from ...model.money import dollars
from ...model.rules import BET_IN_ANTES
from ...model.table import Action
from ...model.view import TableView
from ..text.wording import fold_key, tr
from . import layout
from .buttons import ActionButton, ChipButton, Legend
from .commands import CHIPS, Command, Commands
from .labels import Badge, Balance
from .stage import Stage


class Controls:
    """Deal, Fold and Bet each keep their own place, so a second click never lands on another."""

    def __init__(self, stage: Stage, commands: Commands) -> None:
        def button(name: str, command: Command, box: QRectF, *, once: bool = True) -> ActionButton:
            made = ActionButton(stage, name, commands[command], once=once)
            made.place(box)
            return made

        self.balance = Balance(stage, "balanceLabel", layout.BALANCE, focusable=True)
        self.chips = [ChipButton(stage, commands[command]) for command in CHIPS]
        for chip, box in zip(self.chips, layout.CHIP_BUTTONS, strict=True):
            chip.place(box)
        self._undo = button("undoButton", Command.UNDO, layout.UNDO, once=False)
        self._clear = button("clearButton", Command.CLEAR, layout.CLEAR)
        self._double = button("doubleButton", Command.DOUBLE, layout.DOUBLE, once=False)
        self._refill = button("newBankrollButton", Command.REFILL, layout.NEW_BANKROLL)
        self._deal = button("dealButton", Command.DEAL, layout.DEAL)
        self._fold = button("foldButton", Command.FOLD, layout.FOLD)
        self._bet = button("betButton", Command.BET, layout.BET)
        self._back = button("backButton", Command.BACK, layout.BACK_BUTTON)
        self._badge = Badge(stage, "modeLabel", layout.MODE_BADGE)
        self._undo.label(Legend(tr("Undo"), tr("Backspace")))
        self._clear.label(Legend(tr("Clear"), "C"))
        self._double.label(Legend("×2", "X"), tr("Double the ante"))
        self._back.label(Legend(tr("Back to my table"), tr("Esc"), primary=True))

    @property
    def tab_order(self) -> list[QWidget]:
        wagering = (*self.chips, self._undo, self._clear, self._double, self._refill)
        return [*wagering, self._deal, self._fold, self._bet, self._back, self.balance]

    def show(self, view: TableView) -> None:
        rules = view.rules
        self.show_balance(view.balance)
        for chip, value in zip(self.chips, rules.chips, strict=True):
            chip.show_chip(value, tr("{0} chip").format(dollars(value)))
        repeats = Action.DEAL in view.legal and not view.placed.total
        deal = tr("Deal {0}").format(dollars(view.to_deal.total)) if repeats else tr("Deal")
        self._deal.label(Legend(deal, tr("Enter"), primary=True))
        self._fold.label(Legend(rules.fold_word, fold_key(rules)))
        stake = dollars(BET_IN_ANTES * view.placed.ante)
        bet = tr("Bet {0}").format(stake) if view.deciding else tr("Bet")
        self._bet.label(Legend(bet, "B", primary=True))
        refill = tr("New {0} bankroll").format(dollars(rules.new_bankroll))
        self._refill.label(Legend(refill, "N", primary=True))
        self._refill.present(view.out_of_money)
        for button in (self._undo, self._clear, self._double):
            button.present(not view.out_of_money)

    def show_balance(self, cents: int) -> None:
        self.balance.say(dollars(cents))
        self.balance.setAccessibleName(tr("Balance {0}").format(dollars(cents)))

    def show_mode(self, badge: str, can_go_back: bool) -> None:
        self._badge.say(badge)
        self._back.present(can_go_back)

    def source_of(self, cents: int) -> QPointF:
        """Where chips of this amount set out from."""
        chips = (chip.box.center() for chip in self.chips if chip.value == cents)
        return next(chips, layout.PLAYER_CHIPS)
