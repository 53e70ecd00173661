"""The pay tables and the meter: what they say, and where they hang."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from ...model.ranking import HandType, strength
from ...model.rules import Rules
from ...model.side_bets.jackpot import Prize
from ...model.view import TableView
from ...words.catalogue import tr
from ...words.names import odds_words, pay_row_name, prize_text, type_name
from ...words.numbers import money_in, money_text
from ..text.plain import plain_tooltip
from .layout.plan import Layout
from .scene import Scene
from .sprites.buttons import ActionButton, Legend
from .sprites.signs import Meter, Row, Sign, SignLook
from .tiers import bonus_hand, jackpot_hand


def bet_pays(scene: Scene) -> SignLook:
    rules, hand = scene.view.rules, scene.view.hand
    held = strength(hand.player) if hand and not scene.unnamed else None
    # Below Ace-King, the row named for Ace-King is not the player's.
    lit = held.type if held and (held.qualifies or rules.compares_unqualified) else None
    rows = (
        Row(pay_row_name(rules, row), (_odds(rules, row),), row is lit)
        for row in reversed(HandType)
    )
    return SignLook(tr("BET PAYS"), tuple(rows))


def _odds(rules: Rules, hand: HandType) -> str:
    return tr("Maximum") if hand in rules.pays_max else odds_words(rules.pays[hand])


def side_sign(view: TableView) -> SignLook | None:
    """A column for each side bet or, with none, how to buy a card."""
    rules, hand = view.rules, view.hand
    columns: list[tuple[str, list[str], HandType | None]] = []
    in_full = [""] * len(HandType)
    if jackpot := rules.jackpot:
        five = jackpot_hand(hand) if hand and hand.wagers.jackpot else None
        columns.append((tr("JACKPOT"), [_gist(prize, rules) for prize in jackpot.pays], five))
        if not rules.bonus:
            in_full = [prize_text(prize, rules.currency) for prize in jackpot.pays]
    if rules.bonus:
        odds = [odds_words(pays, brief=bool(jackpot)) if pays else "" for pays in rules.bonus.pays]
        six = bonus_hand(hand) if hand and hand.wagers.bonus else None
        columns.append((tr("5+1") if jackpot else tr("5+1 BONUS"), odds, six))
    rows = tuple(
        Row(
            type_name(row),
            tuple(pays[row] or "–" for _, pays, _ in columns),
            any(row is held and pays[row] for _, pays, held in columns),
            in_full[row],
        )
        for row in reversed(HandType)
        if any(pays[row] for _, pays, _ in columns)
    )
    if len(rows) < len(HandType):
        rows += _footnote(rules)
    if rows:
        title = " / ".join(title for title, _, _ in columns)
        return SignLook(title, rows, titled=rules.bonus is not None)
    return _how_to_buy(rules) if rules.sells_card else None


def _gist(prize: Prize, rules: Rules) -> str:
    """A share of the meter with its floor, as "10%, $2,500+", or with a star for the rest."""
    share = prize_text(Prize(prize.cents, prize.percent), rules.currency)
    if prize.at_least and prize.at_most is None and not rules.bonus:
        return f"{share}, {money_text(rules.currency, prize.at_least)}+"
    return share + "*" * bool(prize.at_least or prize.at_most is not None)


def _footnote(rules: Rules) -> tuple[Row, ...]:
    prizes, money = rules.jackpot.pays if rules.jackpot else (), money_in(rules.currency)
    starred = {(p.at_least, p.at_most) for p in prizes if _gist(p, rules).endswith("*")}
    if len(starred) > 1:
        return (Row(tr("* Within limits, listed under F1")),)
    return tuple(
        Row(tr("* At least {0}").format(money(least)))
        if most is None
        else Row(tr("* {0} to {1}").format(money(least), money(most)))
        for least, most in starred
    )


def _how_to_buy(rules: Rules) -> SignLook:
    fee = tr("Pay one ante for a new one")
    if rules.exchange_fee > 1:
        fee = tr("Pay {0} antes for a new one").format(rules.exchange_fee)
    steps = (tr("Choose one card to give up"), fee, tr("Then bet or fold as usual"))
    return SignLook(tr("BUY A CARD"), tuple(map(Row, steps)), numbered=True)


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
        self.pays, self.side = Sign(felt, "payTable"), Sign(felt, "sideBetTable")
        self._layout: Layout | None = None

    def show(self, scene: Scene, layout: Layout) -> None:
        view = scene.view
        pays, side = bet_pays(scene), side_sign(view)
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
