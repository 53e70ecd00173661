"""The hand calculator: any five cards against any face-up card."""

from itertools import pairwise
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QDialogButtonBox,
    QGridLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from ...coach.advice import advise
from ...model.cards import HAND_SIZE, Card, Cards
from ...model.ranking import strength
from ...model.rules import Rules
from ...odds.decision import MAX_SEEN
from ...words.catalogue import tr
from ...words.names import hand_name, table_name
from ..announce import announce
from ..style.looks import look_named
from ..widgets.buttons import make_primary
from ..widgets.cards import CardRow, FeltPatch, felt_caption
from ..widgets.dialog import WorkDialog
from ..widgets.entry import CardsField, Entry
from ..widgets.fields import field_row, named
from ..widgets.flow import Columns, Row
from ..widgets.labels import note
from .advice_panel import AdvicePanel
from .counting import ante_entry
from .deck_picker import DeckPicker


def _cards_field(name: str, most: int, example: str) -> CardsField:
    field = CardsField(name, 0, most)
    field.setPlaceholderText(example)
    return field


class CalculatorDialog(WorkDialog):
    practise = Signal(object, object)  # The player's cards, and the face-up card.

    def __init__(self, parent: QWidget | None, rules: Rules, four_colour: bool) -> None:
        title = tr("Hand calculator – {table}").format(table=table_name(rules))
        super().__init__(parent, title, 940, 580)
        self._rules = rules
        self._hand = _cards_field("handField", HAND_SIZE, tr("Such as As Kd Jh 8c 3s"))
        self._up = _cards_field("upField", 1, tr("Such as 8d"))
        self._given_up = _cards_field("givenUpField", len(rules.exchange_fees), tr("None"))
        self._seen = _cards_field("seenField", MAX_SEEN, tr("None, or such as 9c 9h 9s"))
        bought = [self._given_up] if rules.sells_card else []
        # Each field refuses the cards of those before it.
        self._fields = (self._hand, self._up, *bought, self._seen)
        self._cards: dict[CardsField, Cards] = dict.fromkeys((self._given_up, *self._fields), ())
        self._ante = ante_entry(rules)
        self._pick_seen = named(QCheckBox(tr("Pick s&een cards")), "pickSeen")
        self._deck = DeckPicker(four_colour)
        self._deck.picked.connect(self._toggle)
        self._panel = AdvicePanel()
        columns = Columns(self._make_inputs(four_colour), self._panel, spacing=14)
        columns.row.setStretch(0, 2)
        self.body.addWidget(columns)
        self._add_buttons()
        entries: list[Entry[Any]] = [*self._fields[:2], self._ante, *self._fields[2:]]
        stops: list[QWidget] = [*entries, self._pick_seen, *self._deck.buttons, self._panel]
        # Qt orders only widgets that take the focus, which every card does on a click.
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)
        for field in entries:
            field.changed.connect(self._refresh)
        self._refresh()
        self._hand.setFocus()

    def on_enter(self) -> None:
        focus = self.focusWidget()
        if isinstance(focus, Entry) and not focus.check():
            return
        if focus is self._hand and len(self._cards[self._hand]) == HAND_SIZE:
            self._up.setFocus()
            self._up.selectAll()

    def _make_inputs(self, four_colour: bool) -> QVBoxLayout:
        column = QVBoxLayout()
        column.setSpacing(8)
        column.addWidget(self._make_felt(four_colour), 1)
        hand, up = (tr("&Your five cards"), self._hand, 3), (tr("&Dealer's card"), self._up, 1)
        column.addLayout(field_row(hand, up, (tr("&Ante"), self._ante, 1)))
        bought = [(tr("Card &given up"), self._given_up, 1)] if self._rules.sells_card else []
        seen = tr("Other cards &seen (for study only)")
        column.addLayout(field_row(*bought, (seen, self._seen, 4)))
        hint = tr("Type the cards or pick them below. Pick one again to put it back.")
        row = Row()
        row.addWidget(named(note(hint), "hintLabel"), 1)
        row.addWidget(self._pick_seen)
        column.addLayout(row)
        column.addWidget(self._deck, 1)
        return column

    def _make_felt(self, four_colour: bool) -> FeltPatch:
        felt = FeltPatch(look_named(self._rules.felt))
        self._hand_row = CardRow(tr("Your hand"), HAND_SIZE, four_colour, 70)
        self._up_row = CardRow(tr("Dealer's card"), 1, four_colour, 70)
        self._hand_name = felt_caption()
        grid = QGridLayout(felt)
        grid.setContentsMargins(12, 12, 12, 8)
        grid.setHorizontalSpacing(22)
        hand = (self._hand_row, self._hand_name, 51)
        dealer = (self._up_row, felt_caption(tr("Dealer")), 10)
        for column, (row, caption, stretch) in enumerate((hand, dealer)):
            row.clicked.connect(self._toggle)
            grid.addWidget(row, 0, column)
            grid.addWidget(caption, 1, column)
            grid.setColumnStretch(column, stretch)
        return felt

    def _add_buttons(self) -> None:
        clear = named(QPushButton(tr("C&lear")), "clearButton")
        clear.clicked.connect(self._clear)
        self.buttons.addButton(clear, QDialogButtonBox.ButtonRole.ResetRole)
        self._play = make_primary(named(QPushButton(tr("&Play this hand")), "practiseButton"))
        self._play.setToolTip(tr("Deals it at a practice table, where nothing is saved."))
        self._play.clicked.connect(self._practise)
        self.buttons.addButton(self._play, QDialogButtonBox.ButtonRole.ActionRole)
        for button in (clear, self._play):
            button.setAutoDefault(False)

    def _toggle(self, card: Card) -> None:
        held = self._cards
        if field := next((field for field in self._fields if card in held[field]), None):
            field.set_value(tuple(each for each in held[field] if each != card))
        elif self._pick_seen.isChecked():
            self._seen.set_value((*held[self._seen][: MAX_SEEN - 1], card))
        elif len(held[self._hand]) < HAND_SIZE:
            self._hand.set_value((*held[self._hand], card))
        else:
            self._up.set_value((card,))

    def _clear(self) -> None:
        for field in self._fields:
            field.clear()
        self._hand.setFocus()

    def _read_cards(self) -> Cards:
        """Through a slip in the typing, the cards that were good stay on the felt."""
        taken: Cards = ()
        for field in self._fields:
            with QSignalBlocker(field):
                field.set_besides(taken)
            typed = self._cards[field] if (value := field.value()) is None else value
            self._cards[field] = tuple(card for card in typed if card not in taken)
            taken += self._cards[field]
        return taken

    def _refresh(self) -> None:
        self._deck.show_in_use(self._read_cards())
        player, up = self._cards[self._hand], self._cards[self._up]
        whole = len(player) == HAND_SIZE
        self._hand_row.show_cards(player)
        self._up_row.show_cards(up)
        self._hand_name.setText(hand_name(strength(player)) if whole else tr("Your hand"))
        wrong = [field for field in self._fields if field.problem]
        self._play.setEnabled(whole and bool(up) and not wrong)
        if not all(field.unfinished() for field in wrong):
            self._panel.show_message(tr("Check the cards"), tr("Correct them to see the odds."))
        elif not whole:
            how = tr("Choose your five cards and the dealer's card to see the exact odds.")
            self._panel.show_message(tr("Pick a hand"), how)
        elif not up:
            self._panel.show_message(tr("One more card"), tr("Which card does the dealer show?"))
        elif wrong:
            self._panel.show_message(tr("Finish the card"), tr("It needs a suit."))
        elif (ante := self._ante.value()) is None:
            self._panel.show_message(tr("Check the ante"), self._ante.problem)
        else:
            given_up, seen = self._cards[self._given_up], self._cards[self._seen]
            advice = advise(self._rules, player, up[0], ante, given_up=given_up, seen=seen)
            self._panel.show_advice(advice)
            announce(self, self._panel.gist)

    def _practise(self) -> None:
        player, (up,) = self._cards[self._hand], self._cards[self._up]
        self.accept()
        self.practise.emit(player, up)
