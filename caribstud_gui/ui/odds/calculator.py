"""The hand calculator: any five cards against any face-up card."""

from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from ...learn.coach import advise
from ...model.cards import HAND_SIZE, Card, Cards, codes
from ...model.money import DOLLAR, dollars
from ...model.names import hand_name
from ...model.ranking import strength
from ...model.rules import Rules
from ..announce import announce
from ..style import theme
from ..text.wording import decision_word
from ..widgets.advice_panel import AdvicePanel
from ..widgets.buttons import gild
from ..widgets.cards import CardRow, FeltPatch, felt_caption
from ..widgets.dialog import WorkDialog
from ..widgets.fields import ante_field, field_row, named
from ..widgets.labels import note, recolour
from .deck_picker import DeckPicker
from .typed_cards import read_typed, read_unfinished


class CalculatorDialog(WorkDialog):
    practise = Signal(object, object)  # The player's cards, and the face-up card.

    def __init__(self, parent: QWidget | None, rules: Rules, four_colour: bool) -> None:
        title = self.tr("Hand calculator – {table}").format(table=rules.name)
        super().__init__(parent, title, 880, 540)
        self._rules = rules
        self._player: Cards = ()
        self._up: Cards = ()
        self._panel = AdvicePanel(rules)
        self._deck = DeckPicker(four_colour)
        self._deck.picked.connect(self._toggle)
        self._hint = note("")
        self._hint.setObjectName("hintLabel")
        self._hint.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._hint.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        left = QVBoxLayout()
        left.setSpacing(8)
        left.addWidget(self._make_felt(four_colour), 1)
        left.addLayout(self._make_fields())
        left.addWidget(self._hint)
        left.addWidget(self._deck, 1)
        columns = QHBoxLayout()
        columns.setSpacing(14)
        columns.addLayout(left, 1)
        columns.addWidget(self._panel)
        self.body.addLayout(columns)
        clear = named(QPushButton(self.tr("C&lear"), autoDefault=False), "clearButton")
        clear.clicked.connect(self._clear)
        self.buttons.addButton(clear, QDialogButtonBox.ButtonRole.ResetRole)
        self._play = gild(named(QPushButton(self.tr("&Play this hand")), "practiseButton"))
        self._play.setToolTip(self.tr("Deals it at a practice table, where nothing is saved."))
        self._play.clicked.connect(self._practise)
        self.buttons.addButton(self._play, QDialogButtonBox.ButtonRole.ActionRole)
        self._play.setAutoDefault(False)
        self._set_tab_order(clear)
        self._refresh()
        self._hand_field.setFocus()

    def _make_felt(self, four_colour: bool) -> FeltPatch:
        felt = FeltPatch()
        self._hand_row = CardRow(self.tr("Your hand"), HAND_SIZE, four_colour, 76)
        self._up_row = CardRow(self.tr("Dealer's card"), 1, four_colour, 76)
        self._hand_name = felt_caption()
        grid = QGridLayout(felt)
        grid.setContentsMargins(12, 12, 12, 8)
        grid.setHorizontalSpacing(22)
        for column, (row, caption, stretch) in enumerate(
            (
                (self._hand_row, self._hand_name, 51),
                (self._up_row, felt_caption(self.tr("Dealer")), 10),
            )
        ):
            row.clicked.connect(self._toggle)
            grid.addWidget(row, 0, column)
            grid.addWidget(caption, 1, column)
            grid.setColumnStretch(column, stretch)
        return felt

    def _make_fields(self) -> QGridLayout:
        self._hand_field = named(
            QLineEdit(placeholderText=self.tr("Such as As Kd Jh 8c 3s")), "handField"
        )
        self._up_field = named(QLineEdit(placeholderText=self.tr("Such as 8d")), "upField")
        for field in (self._hand_field, self._up_field):
            field.setMaxLength(80)
            field.textChanged.connect(lambda: self._refresh())
            field.editingFinished.connect(self._check_finished)
        self._ante = ante_field(self._rules, self._rules.example_ante)
        self._ante.valueChanged.connect(lambda: self._refresh())
        return field_row(
            (self.tr("&Your five cards"), self._hand_field, 3),
            (self.tr("&Dealer's card"), self._up_field, 1),
            (self.tr("&Ante"), self._ante, 1),
        )

    def _set_tab_order(self, clear: QPushButton) -> None:
        stops = (self._hand_field, self._up_field, self._ante, *self._deck.buttons, self._panel)
        close = self.buttons.button(QDialogButtonBox.StandardButton.Close)
        # Qt orders only widgets that take the focus, which every card does on a click.
        for first, second in pairwise((*stops, clear, self._play, close)):
            self.setTabOrder(first, second)

    def on_enter(self) -> None:
        if self._hand_field.hasFocus() and len(self._player) == HAND_SIZE:
            self._up_field.setFocus()
            self._up_field.selectAll()

    def _toggle(self, card: Card) -> None:
        if card in self._player:
            self._hand_field.setText(codes(c for c in self._player if c != card))
        elif card in self._up:
            self._up_field.clear()
        elif len(self._player) < HAND_SIZE:
            self._hand_field.setText(codes((*self._player, card)))
        else:
            self._up_field.setText(str(card))
        self._deck.show_in_use(self._player + self._up)

    def _clear(self) -> None:
        self._hand_field.clear()
        self._up_field.clear()
        self._hand_field.setFocus()

    def _check_finished(self) -> None:
        """Once the player has left a field, half a card is a fault."""
        if (
            read_typed(self._hand_field.text(), HAND_SIZE)[1]
            or read_typed(self._up_field.text(), 1)[1]
        ):
            self._refresh(finished=True)

    def _refresh(self, *, finished: bool = False) -> None:
        read = read_typed if finished else read_unfinished
        player, hand_fault = read(self._hand_field.text(), HAND_SIZE)
        up, up_fault = read(self._up_field.text(), 1, player)
        # Through a slip in the typing, the cards that were good stay on the felt.
        self._player = self._player if hand_fault else player
        self._up = up if not set(up) & set(self._player) else ()
        whole = len(self._player) == HAND_SIZE
        self._hand_row.show_cards(self._player)
        self._up_row.show_cards(self._up)
        self._hand_name.setText(
            hand_name(strength(self._player)) if whole else self.tr("Your hand")
        )
        self._deck.show_in_use(self._player + self._up)
        fault = ""
        if hand_fault:
            fault = self.tr("Your cards: {fault}.").format(fault=hand_fault)
        elif up_fault:
            fault = self.tr("Dealer's card: {fault}.").format(fault=up_fault)
        if fault != self._hint.text():
            announce(self, fault)
        self._hint.setText(
            fault or self.tr("Type the cards or pick them below. Pick one again to put it back.")
        )
        recolour(self._hint, theme.CORAL if fault else theme.MUTED)
        ready = whole and bool(self._up) and not fault
        self._play.setEnabled(ready)
        if ready:
            self._show_odds()
        elif fault:
            self._panel.show_message(
                self.tr("Check the cards"), self.tr("Correct them to see the odds.")
            )
        elif whole:
            self._panel.show_message(
                self.tr("One more card"), self.tr("Which card does the dealer show?")
            )
        else:
            self._panel.show_message(
                self.tr("Pick a hand"),
                self.tr("Choose your five cards and the dealer's card to see the exact odds."),
            )

    def _show_odds(self) -> None:
        ante = self._ante.value() * DOLLAR
        advice = advise(self._rules, self._player, self._up[0], ante)
        gap = abs(advice.bet_value - advice.fold_value)
        if gap >= 0.5:
            summary = self.tr("Better by {gap} on average, with a {ante} ante.")
        else:
            summary = self.tr("The two plays are within a cent, with a {ante} ante.")
        self._panel.show_advice(
            advice,
            decision_word(self._rules, advice.best),
            theme.CREAM,
            summary.format(gap=dollars(gap, always_cents=True), ante=dollars(ante)),
        )
        announce(self, self._panel.accessibleName())

    def _practise(self) -> None:
        player, up = self._player, self._up[0]
        self.accept()
        self.practise.emit(player, up)
