"""The answers to a lesson's question, where the table's own buttons would be."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from ...school.quizzes import OPTIONS
from ..felt.felt import Felt
from ..felt.sprites.sprite import in_pixels
from ..widgets.buttons import big_button, name_button
from .keys import ENTER, on_keys, pressed_by


class AnswerBar(QWidget):
    answered = Signal(int)
    passed_over = Signal()  # Enter was pressed, with no answer in focus.

    def __init__(self, felt: Felt) -> None:
        super().__init__(felt)
        self._felt = felt
        self._options = [big_button("", f"option{place + 1}") for place in range(OPTIONS)]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        for place, option in enumerate(self._options):
            option.clicked.connect(lambda _=False, place=place: self.answered.emit(place))
            pressed_by(option, str(place + 1))
            row.addWidget(option)
        on_keys(self, ENTER, self._press_focused)
        felt.rearranged.connect(self._place)
        self.hide()

    def offer(self, options: Sequence[str]) -> None:
        for place, button in enumerate(self._options):
            button.setVisible(place < len(options))
            if place < len(options):
                name_button(button, options[place], str(place + 1))
        self._place()
        self.show()

    def _press_focused(self) -> None:
        if focused := next((option for option in self._options if option.hasFocus()), None):
            focused.click()
        else:
            self.passed_over.emit()

    def _place(self) -> None:
        """Under the cards if there is room, and over the balance only if it must be."""
        plan, bar = self._felt.plan, self._felt.plan.bar
        row = in_pixels(QRectF(bar.balance).united(bar.deal), plan.unit)
        width = min(row.width(), self.sizeHint().width())
        centred = round(plan.player_cards[2].center().x() * plan.unit - width / 2)
        left = min(max(centred, round(bar.balance.right() * plan.unit)), row.right() - width)
        self.setGeometry(left, row.top(), width, row.height())
