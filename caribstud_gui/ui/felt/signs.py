"""The pay tables and the meter: what they say, and where they hang."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from ...model.ranking import HandType, strength
from ...model.rules import Rules
from ...model.side_bets.jackpot import Prize
from ...model.side_bets.side_bet import SideBet
from ...model.view import TableView
from ...words.catalogue import ngettext, tr
from ...words.names import odds_words, pay_row_name, prize_text, type_name
from ...words.numbers import money_in, money_text, number_text
from ...words.side_bets import side_bet_words
from ..text.plain import plain_tooltip
from .plan import Layout
from .scene import Scene
from .sprites.buttons import ActionButton, Legend
from .sprites.signs import Meter, Sign, SignLook, SignRow


def bet_pays(scene: Scene) -> SignLook:
    """The row of the hand being decided is lit and, afterwards, those that were paid."""
    rules, hand = scene.view.rules, scene.view.hand
    paid = (each for each in scene.view.hands if each.settlement and each.settlement.bet > 0)
    lit = {strength(each.cards).type for each in paid if not scene.bare}
    if hand and not (hand.settlement or scene.nameless):
        held = strength(hand.cards)
        # Below Ace-King, the row named for Ace-King is not the player's.
        lit = {held.type} if held.qualifies or rules.compares_unqualified else set()
    rows = []
    for row in reversed(HandType):
        odds = tr("Maximum") if row in rules.pays_max else odds_words(rules.pays[row])
        rows.append(SignRow(pay_row_name(rules, row), (odds,), row in lit))
    return SignLook(tr("Bet pays"), tuple(rows))


def _side_hands(scene: Scene) -> set[tuple[str, HandType]]:
    """By side bet: what the hand being decided makes or, afterwards, what was paid."""
    hand = scene.view.hand
    if not hand or scene.nameless:
        return set()
    if not hand.settlement:
        placed = hand.wagers.side_bets
        return {(bet.key, strength(bet.five(hand.dealt, hand.up)).type) for bet in placed}
    settled = (each.settlement for each in scene.view.hands if each.settlement)
    return {(won.bet.key, won.hand) for each in settled for won in each.side_bets if won.prize}


def side_sign(scene: Scene) -> SignLook | None:
    """A column for each side bet or, with none, how to buy cards."""
    rules, held = scene.view.rules, _side_hands(scene)
    columns = {bet.key: _column(bet, rules) for bet in rules.side_bets}
    meter_alone = rules.jackpot if len(columns) == 1 else None
    rows = tuple(
        SignRow(
            type_name(row),
            tuple(pays[row] or "–" for pays in columns.values()),
            any((key, row) in held and pays[row] for key, pays in columns.items()),
            prize_text(meter_alone.pays[row], rules.currency) if meter_alone else "",
        )
        for row in reversed(HandType)
        if any(pays[row] for pays in columns.values())
    )
    if len(rows) < len(HandType):
        rows += _footnote(rules)
    if rows:
        names = (w.brief if len(columns) > 1 else w.name for w in map(side_bet_words, columns))
        return SignLook(" / ".join(names), rows, titled=not meter_alone)
    return fees_sign(scene.view) or (_how_to_buy(rules) if rules.sells_card else None)


def _column(bet: SideBet, rules: Rules) -> list[str]:
    """What each HandType pays."""
    if rules.jackpot and bet is rules.jackpot:
        return [_gist(prize, rules) for prize in rules.jackpot.pays]
    prizes, brief = (bet.prize(hand, 0) for hand in HandType), len(rules.side_bets) > 1
    return [odds_words(prize // bet.stake - 1, brief=brief) if prize else "" for prize in prizes]


def _gist(prize: Prize, rules: Rules) -> str:
    """A share of the meter with its floor, as "10%, $2,500+", or with a star for the rest."""
    share = prize_text(Prize(prize.cents, prize.percent), rules.currency)
    if prize.at_least and prize.at_most is None and len(rules.side_bets) == 1:
        return f"{share}, {money_text(rules.currency, prize.at_least)}+"
    return share + "*" * bool(prize.at_least or prize.at_most is not None)


def _footnote(rules: Rules) -> tuple[SignRow, ...]:
    prizes, money = rules.jackpot.pays if rules.jackpot else (), money_in(rules.currency)
    starred = {(p.at_least, p.at_most) for p in prizes if _gist(p, rules).endswith("*")}
    if len(starred) > 1:
        return (SignRow(tr("* Within limits, listed under F1")),)
    floor, both = tr("* At least {least}"), tr("* {least} to {most}")
    return tuple(
        SignRow((floor if most is None else both).format(least=money(least), most=money(most or 0)))
        for least, most in starred
    )


def fees_sign(view: TableView) -> SignLook | None:
    """Where several cards are sold."""
    rules, chosen, rows = view.rules, len(view.chosen), []
    if len(rules.exchange_fees) < 2:
        return None
    for count, fee in enumerate(rules.exchange_fees, 1):
        cards = ngettext("{count} card", "{count} cards", count)
        if rules.commits(count):
            cards = ngettext("{count} card, then bet", "{count} cards, then bet", count)
        antes = ngettext("{count} ante", "{count} antes", fee).format(count=number_text(fee))
        rows.append(SignRow(cards.format(count=number_text(count)), (antes,), count == chosen))
    return SignLook(tr("New cards"), tuple(rows))


def _how_to_buy(rules: Rules) -> SignLook:
    fee = rules.fee(1)
    pay = ngettext("Pay {count} ante for a new one", "Pay {count} antes for a new one", fee)
    pay = pay.format(count=number_text(fee))
    steps = (tr("Choose one card to give up"), pay, tr("Then bet or fold as usual"))
    return SignLook(tr("Buy a card"), tuple(map(SignRow, steps)), numbered=True)


def meter_text(view: TableView) -> str:
    return money_text(view.rules.currency, view.meter, always_cents=True)


class Signs:
    """In a window with no wall, a button opens the pay tables over the cards."""

    def __init__(self, felt: QWidget) -> None:
        self.meter = Meter(felt)
        self._open = QAction(felt)
        self._open.setCheckable(True)
        self._open.toggled.connect(self._hang)
        self.button = ActionButton(felt, "payTableButton", self._open)
        self.button.label(Legend(tr("Pay table"), ""))
        self.pays = Sign(felt, "payTable", focusable=True)
        self.side = Sign(felt, "sideBetTable", focusable=True)
        self._layout: Layout | None = None

    def show(self, scene: Scene, side: SignLook | None, layout: Layout) -> None:
        view, pays = scene.view, bet_pays(scene)
        meter = meter_text(view) if view.rules.jackpot else None
        self.pays.say(pays, pays.text)
        self.side.say(side, f"{meter or ''}\n{side.text}".strip() if side else "")
        self.side.setToolTip(plain_tooltip(side.text) if side and meter else "")
        self.meter.show_amount(meter)
        self.meter.place(layout.head.meter, layout.unit)
        self.button.place(layout.pays_button, layout.unit)
        self._layout = layout
        self.close()
        self._hang()

    def light_rows(self, scene: Scene) -> None:
        self.pays.show_look(bet_pays(scene))
        self.side.show_look(self.side.look and side_sign(scene))

    def close(self) -> bool:
        """Whether they were open."""
        was_open = self._open.isChecked()
        self._open.setChecked(False)
        return was_open

    def _hang(self) -> None:
        assert self._layout
        head, unit = self._layout.head, self._layout.unit
        on_show = head.wall is not None or self._open.isChecked()
        self.pays.place(head.pays if on_show else None, unit)
        self.side.place(head.side_sign if on_show else None, unit)
