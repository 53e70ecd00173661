"""The player's betting circles, and what each says."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...model.rules import BET_IN_ANTES, Rules
from ...model.side_bets import KINDS
from ...model.table import Phase
from ...words.catalogue import pgettext, tr
from ...words.numbers import money_in, number_text
from ...words.side_bets import side_bet_words, wager_name
from ..text import wording
from .commands import AnyCommand, Command, Commands
from .layout.plan import Layout
from .scene import Scene
from .sprites.spots import Ring, Spot, SpotLook

_COMMANDS: dict[str, AnyCommand] = {
    **{key: key for key in KINDS},
    "ante": Command.LAST_CHIP,
    "bet": Command.BET,
    "fee": Command.BUY,
}
WAGERS = tuple(_COMMANDS)


def wagers_at(rules: Rules) -> tuple[str, ...]:
    return (*(bet.key for bet in rules.side_bets), "ante", "bet", *["fee"] * rules.sells_card)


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
            spot.show_look(_look(scene, wager, stake) if wager in wagers_at(view.rules) else None)
            spot.setAccessibleName(wording.stake_label(view.rules, wager, stake))


def _look(scene: Scene, wager: str, stake: int) -> SpotLook:
    view, rules, asking = scene.view, scene.view.rules, not scene.moving
    money, look = money_in(rules.currency), partial(SpotLook, scene.room, wager_name(wager))
    if side_bet := rules.side_bet(wager):
        words, off = side_bet_words(wager), pgettext("a side bet", "Off")
        if stake:
            return look(money(stake), ring=Ring.LAMP)
        if view.deciding or not asking:
            return look(off)
        if words in wording.side_bets_left_off(view):
            return look(off, ring=Ring.ALERT, key=words.hotkey)
        return look(money(side_bet.stake), tr("{amount} to play"), key=words.hotkey)
    if stake:
        return look(money(stake), tr("{amount} paid") if wager == "fee" else "")
    if wager == "ante":
        limits = tr("{least} to {most}").format(least="{amount}", most=money(rules.max_ante))
        return look(money(rules.min_ante), limits, Ring.WAITING)
    antes = BET_IN_ANTES if wager == "bet" else wording.fee_on_offer(view)
    if not view.placed.ante:
        return look(f"{number_text(antes)}×", pgettext("a multiple, as 2×", "{amount} the ante"))
    open_now = view.deciding if wager == "bet" else view.phase is Phase.DRAWING
    in_full = tr("{amount} to play") if wager == "bet" else tr("{amount} to buy")
    ring = Ring.WAITING if open_now and asking else Ring.PLAIN
    return look(money(antes * view.placed.ante), in_full, ring)
