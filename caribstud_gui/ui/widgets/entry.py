"""Fields for amounts, counts and cards. They take every key, and say why a text will not do."""

from typing import Generic, TypeVar

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLineEdit

from ...model.cards import DECK, Cards, codes
from ...model.money import Currency
from ...words.amounts import AmountError, parse_amount, parse_count
from ...words.numbers import money_text, number_text
from ...words.typed_cards import CardError, parse_cards
from ..announce import announce
from .buttons import set_style_flag
from .labels import problem_label

T = TypeVar("T")


class Entry(QLineEdit, Generic[T]):
    """Put `message` in the layout too, or use `field_row`. What was typed is never rewritten."""

    changed = Signal()

    def __init__(self, name: str, least: int, most: int | None, value: T | None = None) -> None:
        super().__init__()
        self.setObjectName(name)
        self.least, self.most = least, most
        self.problem = ""
        self._value: T | None = None
        self.message = problem_label(f"{name}Problem")
        if value is not None:
            self.set_value(value)
        self._read()
        self.textChanged.connect(self._read)
        self.editingFinished.connect(self._finish)

    def parse(self, text: str) -> T:
        raise NotImplementedError

    def set_value(self, value: T) -> None:
        raise NotImplementedError

    def unfinished(self) -> bool:
        """Whether the text is only incomplete, which is no fault while it is being typed."""
        return not self.text().strip()

    def value(self) -> T | None:
        """None while there is a `problem`."""
        return self._value

    def check(self) -> bool:
        """Whether there is a value. If not, shows and says why."""
        if self.problem:
            self.refuse(self.problem)
        return not self.problem

    def refuse(self, reason: str) -> None:
        """Shows and says a reason, which may be the owner's, until the text changes."""
        self._show(reason)
        announce(self, self.message.text())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        # Not while it has the focus, when a screen reader would say every change.
        self.setAccessibleDescription(self.problem)

    def minimumSizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance("$100,000") + 24
        return QSize(width, super().minimumSizeHint().height())

    def _read(self) -> None:
        try:
            self._value, self.problem = self.parse(self.text()), ""
        except (AmountError, CardError) as error:
            self._value, self.problem = None, str(error)
        self._show("" if self.unfinished() else self.problem)
        self.changed.emit()

    def _finish(self) -> None:
        if self.problem:
            self._show(self.problem)

    def _show(self, problem: str) -> None:
        self.message.setText(problem)
        # A label with no parent yet would open as a window.
        self.message.setVisible(bool(problem and self.message.parentWidget()))
        set_style_flag(self, "wrong", bool(problem))


class AmountField(Entry[int]):
    """In hundredths. With `whole`, only whole units of the currency will do."""

    def __init__(
        self,
        name: str,
        currency: Currency,
        least: int,
        most: int | None,
        value: int | None = None,
        *,
        whole: bool = False,
    ) -> None:
        self.currency, self._whole = currency, whole
        super().__init__(name, least, most, value)

    def parse(self, text: str) -> int:
        least, most = self.least, self.most
        return parse_amount(text, self.currency, least=least, most=most, whole=self._whole)

    def set_value(self, value: int) -> None:
        self.setText(money_text(self.currency, value))


class CountField(Entry[int]):
    def parse(self, text: str) -> int:
        return parse_count(text, least=self.least, most=self.most)

    def set_value(self, value: int) -> None:
        self.setText(number_text(value))


class CardsField(Entry[Cards]):
    """From `least` to `most` cards, none of them among those given to `set_besides`."""

    _besides: Cards = ()

    def set_besides(self, cards: Cards) -> None:
        if cards != self._besides:
            self._besides = cards
            self._read()

    def parse(self, text: str) -> Cards:
        return self._parse(text, self.least)

    def set_value(self, value: Cards) -> None:
        self.setText(codes(value))

    def unfinished(self) -> bool:
        text = self.text().rstrip()
        # The last card may have only its rank so far.
        before_rank = text.removesuffix("10") if text.endswith("10") else text[:-1]
        has_rank = text[-1:].upper() in "0123456789TJQKA"
        return self._could_go_on(text) or (has_rank and self._could_go_on(before_rank))

    def _could_go_on(self, text: str) -> bool:
        try:
            return len(self._parse(text, 0)) != self.most
        except CardError:
            return False

    def _parse(self, text: str, least: int) -> Cards:
        return parse_cards(text, range(least, (self.most or len(DECK)) + 1), besides=self._besides)
