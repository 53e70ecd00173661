"""The player's betting circles, and what each says."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...model.rules import BET_IN_ANTES, Rules
from ...model.table import Phase
from ...words.catalogue import tr
from ...words.numbers import money_in, money_text
from ..text import wording
from .commands import Command, Commands
from .layout.plan import Layout
from .scene import Scene
from .sprites.spots import Ring, Spot, SpotLook

_COMMANDS = {
    "jackpot": Command.JACKPOT,
    "bonus": Command.BONUS,
    "ante": Command.LAST_CHIP,
    "bet": Command.BET,
    "fee": Command.BUY,
}
WAGERS = tuple(_COMMANDS)


def wagers_at(rules: Rules) -> tuple[str, ...]:
    offered = {"jackpot": rules.jackpot, "bonus": rules.bonus, "fee": rules.sells_card}
    return tuple(wager for wager in WAGERS if offered.get(wager, True))


def stakes_of(scene: Scene) -> dict[str, int]:
    placed = scene.view.placed
    return {"jackpot": placed.jackpot, "bonus": placed.bonus, "ante": placed.ante}


class Spots:
    def __init__(self, felt: QWidget, commands: Commands) -> None:
        self.each = {
            wager: Spot(felt, f"{wager}Spot", commands[command])
            for wager, command in _COMMANDS.items()
        }
        self.ante = self.each["ante"]
        self.ante.repeats = True
        self.ante.right_clicked.connect(commands[Command.UNDO].trigger)
        for spot in self.each.values():
            spot.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    def lay(self, layout: Layout) -> None:
        for wager, spot in self.each.items():
            spot.place(layout.spots.get(wager), layout.unit)

    def show(self, scene: Scene, stakes: Mapping[str, int]) -> None:
        view = scene.view
        for wager, spot in self.each.items():
            stake = stakes.get(wager, 0)
            if wager == "fee" and view.hand and view.deciding:
                stake = view.hand.fee
            spot.show_look(_look(scene, wager, stake, spot.action.shortcut().toString()))
            spot.setAccessibleName(
                f"{wording.wager_name(wager)} {money_text(view.rules.currency, stake)}"
            )


def _look(scene: Scene, wager: str, stake: int, key: str) -> SpotLook:
    view, rules, name = scene.view, scene.view.rules, wording.wager_name(wager)
    money, asking = money_in(rules.currency), not scene.moving
    if side_bet := {"jackpot": rules.jackpot, "bonus": rules.bonus}.get(wager):
        if stake:
            return SpotLook(scene.room, name, money(stake), ring=Ring.LAMP)
        if view.deciding or not asking:
            return SpotLook(scene.room, name, tr("Off"))
        if wager in wording.side_bets_left_off(view):
            return SpotLook(scene.room, name, tr("Off"), ring=Ring.ALERT, key=key)
        return SpotLook(scene.room, name, money(side_bet.stake), tr("to play"), key=key)
    if stake:
        return SpotLook(scene.room, name, money(stake), tr("paid") if wager == "fee" else "")
    if wager == "ante":
        limits = tr("to {0}").format(money(rules.max_ante))
        return SpotLook(scene.room, name, money(rules.min_ante), limits, Ring.WAITING)
    antes = BET_IN_ANTES if wager == "bet" else rules.exchange_fee
    if not view.placed.ante:
        return SpotLook(scene.room, name, f"{antes}×", tr("the ante"))
    open_now = view.deciding if wager == "bet" else view.phase is Phase.DRAWING
    note, ring = tr("to play") if wager == "bet" else tr("to buy"), Ring.PLAIN
    if open_now and asking:
        ring = Ring.WAITING
    return SpotLook(scene.room, name, money(antes * view.placed.ante), note, ring)
