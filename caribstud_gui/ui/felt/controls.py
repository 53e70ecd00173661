"""What the player bets with: the circles on the cloth, and the chips and buttons below it."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QWidget

from ...model.money import USD
from ...model.plays import Decision, Exchange
from ...model.rules import BET_IN_ANTES, Rules
from ...model.side_bets import KINDS
from ...model.table import Action, Phase
from ...model.view import TableView
from ...words.catalogue import ngettext, pgettext, tr
from ...words.names import decision_word
from ...words.numbers import currency_sign, money_in, money_text, number_text
from ...words.side_bets import side_bet_words, wager_name
from ..text.plain import plain_tooltip
from ..text.wording import (
    binding,
    fee_on_offer,
    fold_key,
    hands_held,
    has_bankroll,
    side_bets_left_off,
    stake_label,
)
from .commands import CHIPS, AnyCommand, Command, Commands
from .plan import Layout
from .scene import Scene
from .signs import fees_sign
from .sprites.buttons import (
    ActionButton,
    ChipButton,
    ChipLook,
    Legend,
    Ring,
    Spot,
    SpotLook,
    ToolButton,
)
from .sprites.labels import Badge, Balance, Funds, Hint
from .sprites.sprite import AnySprite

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
            spot.setAccessibleName(stake_label(view.rules, wager, stake))
        self.each["fee"].setAccessibleDescription(_list_fees(self.each["fee"], view))


def _list_fees(widget: QWidget, view: TableView) -> str:
    """Side bets or a tournament's standings may have the place of the sign that lists them."""
    fees = fees_sign(view)
    widget.setToolTip(plain_tooltip(fees.text) if fees else "")
    return fees.text if fees else ""


def _look(scene: Scene, wager: str, stake: int) -> SpotLook:
    view, rules, asking = scene.view, scene.view.rules, not scene.moving
    money, look = money_in(rules.currency), partial(SpotLook, scene.room, wager_name(wager))
    if side_bet := rules.side_bet(wager):
        words, off = side_bet_words(wager), pgettext("a side bet", "Off")
        if stake:
            return look(money(stake), ring=Ring.LAMP)
        if view.deciding or not asking:
            return look(off)
        if words in side_bets_left_off(view):
            return look(off, ring=Ring.ALERT, key=words.hotkey)
        return look(money(side_bet.stake), tr("{amount} to play"), key=words.hotkey)
    if stake:
        return look(money(stake), tr("{amount} paid") if wager == "fee" else "")
    if wager == "ante":
        limits = tr("{least} to {most}").format(least="{amount}", most=money(rules.max_ante))
        return look(money(rules.min_ante), limits, Ring.WAITING)
    antes = BET_IN_ANTES if wager == "bet" else fee_on_offer(view)
    if not view.placed.ante:
        return look(f"{number_text(antes)}×", pgettext("a multiple, as 2×", "{amount} the ante"))
    open_now = view.deciding if wager == "bet" else view.phase is Phase.DRAWING
    in_full = tr("{amount} to play") if wager == "bet" else tr("{amount} to buy")
    ring = Ring.WAITING if open_now and asking else Ring.PLAIN
    return look(money(antes * view.placed.ante), in_full, ring)


def funds_of(view: TableView, balance: int) -> Funds | None:
    money, hand = money_in(view.rules.currency), view.hand
    if not has_bankroll(view):
        return None
    if view.placed.total:
        bets = sum(view.deciding and each.decision is Decision.BET for each in view.hands)
        in_play = view.boxes * view.placed.total + bets * BET_IN_ANTES * view.placed.ante
        return Funds(money(balance), tr("In play"), money(in_play))
    if hand and hand.settlement:
        net = sum(each.settlement.net for each in view.hands if each.settlement)
        name = tr("Last round") if len(view.hands) > 1 else tr("Last hand")
        return Funds(money(balance), name, money_text(hand.rules.currency, net, signed=True))
    return Funds(money(balance))


def _purchase(view: TableView, glows: bool) -> Legend:
    money, count = money_in(view.rules.currency), len(view.chosen)
    ante = view.placed.ante if view.deciding else 0
    words, price = tr("Buy a card"), money(fee_on_offer(view) * ante) if ante else ""
    if binding(view):
        words, price = tr("Buy and bet"), f"{price} + {money(BET_IN_ANTES * ante)}"
    elif count > 1:
        words = ngettext("Buy {count} card", "Buy {count} cards", count)
    return Legend(
        words.format(count=number_text(count)), "D", price, glows, tr("Buy") if price else ""
    )


class Controls:
    """Only those of the present phase show."""

    def __init__(self, felt: QWidget, commands: Commands) -> None:
        self.balance = Balance(felt, "balanceLabel", focusable=True)
        self._hint = Hint(felt, "skipHint")
        self.chips = [ChipButton(felt, commands[command]) for command in CHIPS]
        self._undo = ToolButton(felt, "undoButton", commands[Command.UNDO])
        self._clear = ToolButton(felt, "clearButton", commands[Command.CLEAR])
        self._double = ToolButton(felt, "doubleButton", commands[Command.DOUBLE])
        self._hands = ToolButton(felt, "handsButton", commands[Command.HANDS])
        self._refill = ActionButton(felt, "newBankrollButton", commands[Command.REFILL])
        self._lobby = ActionButton(felt, "lobbyButton", commands[Command.LOBBY])
        self.deal = ActionButton(felt, "dealButton", commands[Command.DEAL])
        self._fold = ActionButton(felt, "foldButton", commands[Command.FOLD])
        self._buy = ActionButton(felt, "buyButton", commands[Command.BUY])
        self._bet = ActionButton(felt, "betButton", commands[Command.BET])
        self._back = ActionButton(felt, "backButton", commands[Command.BACK])
        self._badge = Badge(felt, "modeLabel")
        for chip in self.chips:
            chip.show_only_with()
        for button in (self._refill, self._fold, self._bet):
            button.show_only_with()
        for button in (self._undo, self._clear, self._double, self._hands, self.deal):
            button.show_only_with(commands[Command.CHIP_1])
        self._buy.show_only_with(commands[Command.CARD_1])
        self._undo.label(Legend(tr("Undo"), tr("Backspace")))
        self._clear.label(Legend(tr("Clear"), "C"))
        self._double.label(Legend("×2", "X"), tr("Double the ante"))
        self._bar: list[AnySprite] = [
            *self.chips,
            self._undo,
            self._clear,
            self._double,
            self._hands,
        ]
        self._bar += [self._refill, self._lobby, self.deal, self._fold, self._buy, self._bet]
        self.tab_order: list[QWidget] = [*self._bar, self._back, self.balance]

    def lay(self, layout: Layout) -> None:
        bar, unit = layout.bar, layout.unit
        tools = (*bar.tools, None)[:4]
        boxes = (*bar.chips, *tools, bar.deal, bar.deal, bar.deal, bar.fold, bar.buy, bar.bet)
        for button, box in zip(self._bar, boxes, strict=True):
            button.place(box, unit)
        self.balance.place(bar.balance, unit)
        self._hint.place(bar.middle, unit)
        self._back.place(layout.back, unit)
        self._badge.place(layout.badge, unit)

    def show(self, scene: Scene) -> None:
        view, rules = scene.view, scene.view.rules
        money, ante = money_in(rules.currency), view.placed.ante if view.deciding else 0
        self.balance.show_funds(funds_of(view, view.balance))
        self._hint.say(tr("Any click or key skips ahead") if scene.moving else None)
        sign = "" if rules.currency == USD else currency_sign(rules.currency).strip()
        for chip, value in zip(self.chips, rules.chips, strict=True):
            look = ChipLook(value, chip.action.shortcut().toString(), sign)
            chip.show_chip(look, tr("{amount} chip").format(amount=money(value)))
        repeats = Action.DEAL in view.legal and not view.placed.total
        again = money(view.boxes * view.to_deal.total) if repeats else ""
        self.deal.label(Legend(tr("Deal"), tr("Enter"), again, primary=True))
        self._hands.label(Legend(hands_held(view), "T"))
        # Only the play that the coach is showing glows, so gold neither misleads nor tells.
        best, bet = scene.note and scene.note.best, money(BET_IN_ANTES * ante) if ante else ""
        folding, betting = (decision_word(rules, play) for play in (Decision.FOLD, Decision.BET))
        legends = {
            self._fold: Legend(folding, fold_key(rules), primary=best is Decision.FOLD),
            self._buy: _purchase(view, best == Exchange(view.chosen)),
            self._bet: Legend(betting, "B", bet, primary=best is Decision.BET),
        }
        for button, legend in legends.items():
            button.label(None if scene.question or scene.closed else legend)
        _list_fees(self._buy, view)
        self._refill.label(Legend(tr("New bankroll"), "N", primary=True))
        lobby = Legend(tr("Other tables"), "L", primary=True)
        self._lobby.label(lobby if scene.elsewhere else None)

    def show_mode(self, badge: str, way_back: str) -> None:
        self._badge.say(badge or None)
        self._back.label(Legend(way_back, tr("Esc")) if way_back else None)

    def source_of(self, amount: int) -> QPointF | None:
        """The button for a chip of this amount, in pixels."""
        homes = (chip.home for chip in self.chips if chip.value == amount)
        return next((QRectF(home).center() for home in homes if home), None)
