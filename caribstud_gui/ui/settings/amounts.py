"""Two small panels that ask for one amount: a new bankroll, and the figure on a jackpot's meter."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialogButtonBox, QPushButton, QWidget

from ...model.rules import Rules
from ...words.catalogue import tr
from ...words.names import table_name
from ...words.numbers import money_text
from ..text.plain import plain_label
from ..widgets.buttons import make_primary
from ..widgets.dialog import WorkDialog
from ..widgets.entry import AmountField
from ..widgets.fields import field_row, named

Apply = Callable[[int], object]  # Takes hundredths. A ValueError's text is shown to the player.
_SIZE = 460, 190


class _AmountDialog(WorkDialog):
    def _ask(self, explanation: str, label: str, field: AmountField, go: str, apply: Apply) -> None:
        self._field, self._apply = field, apply
        self.setAccessibleDescription(explanation)
        self.body.addWidget(plain_label(explanation, wrap=True))
        self.body.addLayout(field_row((label, self._field, 1)))
        self.body.addStretch()
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel)
        button = make_primary(named(QPushButton(go), "goButton"))
        self.buttons.addButton(button, QDialogButtonBox.ButtonRole.AcceptRole)
        self.buttons.accepted.connect(self.on_enter)
        self._field.selectAll()
        self._field.setFocus()

    def on_enter(self) -> None:
        self._field.setFocus()
        if self._field.check() and (amount := self._field.value()) is not None:
            try:
                self._apply(amount)
            except ValueError as error:
                self._field.refuse(str(error))
            else:
                self.accept()


class NewBankrollDialog(_AmountDialog):
    def __init__(
        self, parent: QWidget | None, rules: Rules, balance: int, apply: Apply, usual: int = 0
    ) -> None:
        super().__init__(parent, tr("New bankroll"), *_SIZE)
        explanation = tr(
            "The new bankroll takes the place of your {balance}. Your hands are kept, "
            "and the history notes the change."
        ).format(balance=money_text(rules.currency, balance))
        least = rules.antes_to_play * rules.min_ante
        usual = usual or rules.new_bankroll
        field = AmountField("newBankroll", rules.currency, least, rules.currency.most, usual)
        label = tr("&Start with (at least {least})").format(least=money_text(rules.currency, least))
        self._ask(explanation, label, field, tr("Start the new bankroll"), apply)


class SetMeterDialog(_AmountDialog):
    def __init__(self, parent: QWidget | None, rules: Rules, meter: int, apply: Apply) -> None:
        super().__init__(parent, tr("Set the jackpot meter"), *_SIZE)
        explanation = tr(
            "Copy the figure from a casino's display, and the jackpot at {table} plays for that. "
            "The history notes the change."
        ).format(table=table_name(rules))
        least = rules.jackpot.start if rules.jackpot else 0
        field = AmountField("meter", rules.currency, least, rules.currency.most, meter)
        label = tr("&Meter (at least {least})").format(least=money_text(rules.currency, least))
        self._ask(explanation, label, field, tr("Set the meter"), apply)
