"""Changing any rule of an own table, with its house edge following every key."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QDialogButtonBox, QSizePolicy, QVBoxLayout, QWidget

from ...model.ranking import HandType
from ...model.rules import BET_IN_ANTES, Rules
from ...model.side_bets import KINDS
from ...storage.save.save import Save
from ...storage.tables.library import BUILT_IN, Library
from ...storage.tables.table_fields import rules_from
from ...storage.tables.table_file import TableFileError
from ...storage.tables.table_values import FieldError
from ...words.amounts import AmountError
from ...words.catalogue import tr
from ...words.names import type_phrase
from ...words.numbers import money_text
from ..announce import announce
from ..style import theme
from ..style.fonts import scaled
from ..text.wording import labelled
from ..widgets.buttons import make_primary
from ..widgets.dialog import WorkDialog, ask, tell
from ..widgets.flow import Row
from ..widgets.labels import problem_label, recolour, show_text
from ..widgets.scroller import Scroller, bring_into_view
from .form import METER, TableForm
from .placard import Placard
from .price_panel import PricePanel

# The edge depends on none of these, so a fault in one does not hide it.
_BESIDE_THE_EDGE = ("name", "seats", "fold_word", "felt", "max_hands", *KINDS)
_LAID_OUT_MS = 50


@contextmanager
def telling(parent: QWidget, title: str) -> Iterator[None]:
    """A fault in a table's file ends the block, and the player is told of it."""
    try:
        yield
    except TableFileError as error:
        tell(parent, title, str(error))


class TableEditor(WorkDialog):
    """Edits the own table `key`, or with no key makes a new one that starts from `rules`."""

    saved = Signal(object)  # The TableEntry.

    def __init__(
        self, parent: QWidget | None, library: Library, rules: Rules, key: str | None, save: Save
    ) -> None:
        super().__init__(parent, tr("Edit table") if key else tr("New table"), 1040, 660)
        self.setObjectName("tableEditor")
        self._library, self._original, self._key = library, rules, key
        self._rules: Rules | None = rules  # None while a field is wrong.
        self._save = save
        self._meter: int | None = None  # Today's, if one is typed.
        self._wrong_key = ""

        self.form = TableForm(rules, [library.get(each).rules for each in BUILT_IN])
        self.placard = Placard(rules)
        self.price = PricePanel(save)
        self.problem_label = problem_label()
        self.price.column.addWidget(self.problem_label)
        # The fields and the placard scroll by themselves, so the price and any fault stay in view.
        fields, beside = QVBoxLayout(), Scroller(self.placard)
        fields.addWidget(self.form, 1)
        fields.addWidget(self.price)
        self.body.addLayout(row := Row(), 1)
        row.addLayout(fields, 3)
        row.addWidget(beside, 2)
        for part, width in ((self.form, 380), (beside, 280)):
            part.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
            part.setMinimumSize(scaled(width), scaled(130))
        buttons = QDialogButtonBox.StandardButton
        self.buttons.setStandardButtons(buttons.Save | buttons.Cancel)
        self.save_button = make_primary(self.buttons.button(buttons.Save))
        self.save_button.setObjectName("saveButton")
        self.buttons.accepted.connect(self.on_enter)
        self.form.edited.connect(self._check)
        self._check()
        self.form.fields["name"].setFocus()
        self.form.fields["name"].selectAll()

    def reject(self) -> None:
        discard = super().reject
        if (self._rules == self._original and self._meter is None) or not self.isVisible():
            discard()
        else:
            title, question = tr("Unsaved changes"), tr("Discard your changes to this table?")
            ask(self, title, question, go=tr("Discard"), stay=tr("Keep editing"), then=discard)

    def _check(self) -> None:
        document = self.form.document()
        try:
            self._rules = rules_from(document)
            self._meter = self._typed_meter(self._rules)
        except FieldError as error:
            self._rules = None
            self._show_problem(error.key, labelled(self.form.name_of(error.key), error.problem))
        else:
            self._show_problem("", self._caution(self._rules))
            self._show_placard(self._rules)
        main_game = {key: value for key, value in document.items() if key not in _BESIDE_THE_EDGE}
        try:
            self.price.price_main_game(rules_from(main_game | {"name": "-"}))
        except FieldError:
            self.price.price_main_game(None)
        self.price.price_side_bets(self._rules, self.placard.meter)

    def _typed_meter(self, rules: Rules) -> int | None:
        try:
            meter = self.form.meter()
        except AmountError as error:
            raise FieldError(METER, error) from None
        if meter is None or not rules.jackpot:
            return None
        if meter < rules.jackpot.start:
            raise FieldError("jackpot.start", tr("It cannot be more than today's meter."))
        # The round would put its own meter back as it ended.
        if (waiting := self._save.resume()) and waiting[0] == self._key:
            raise FieldError(METER, tr("Finish the hand at this table first."))
        return meter

    def _show_placard(self, rules: Rules) -> None:
        start = rules.jackpot.start if rules.jackpot else 0
        kept = self._save.table(self._key, rules).meter if self._key else start
        self.form.fields[METER].setPlaceholderText(money_text(rules.currency, kept))
        self.placard.show_table(rules, kept if self._meter is None else self._meter)

    def _show_problem(self, key: str, text: str) -> None:
        """With no key, `text` is only a caution."""
        if text and not key and text != self.problem_label.text():
            announce(self, text)
        self._wrong_key = key
        self.form.mark_wrong(key, text)
        self.save_button.setEnabled(not key)
        show_text(self.problem_label, text)
        recolour(self.problem_label, theme.CORAL if key else theme.PALE)
        # A fault's words take room from the fields, and must not hide the one being typed in.
        if text and (focus := self.focusWidget()):
            QTimer.singleShot(_LAID_OUT_MS, focus, lambda: bring_into_view(focus, focus.rect()))

    def _go_to_fault(self) -> None:
        field = self.form.fields_of(self._wrong_key)[0]
        if field is self.focusWidget():
            announce(self, self.problem_label.text())
        else:
            self.form.go_to(field)  # Its description, which is read on arrival, is the fault.
        bring_into_view(field, field.rect())

    def _caution(self, rules: Rules) -> str:
        """What is allowed, but more likely a slip of the finger."""
        slip = ""
        spare = rules.new_bankroll - rules.antes_to_play * rules.min_ante
        hands = pairwise(hand for hand in HandType if hand not in rules.pays_max)
        if pair := next((two for two in hands if rules.pays[two[0]] > rules.pays[two[1]]), None):
            slip = tr("The odds for {hand} are higher than for {better}, a better hand.")
            slip = slip.format(hand=type_phrase(pair[0]), better=type_phrase(pair[1]))
        elif rules.max_payout and rules.max_payout < BET_IN_ANTES * rules.max_ante:
            slip = tr("The maximum payout is less than the highest bet.")
        elif any(bet.stake > spare for bet in rules.side_bets):
            slip = tr("A new bankroll of {amount} cannot afford a side bet's stake.")
            slip = slip.format(amount=money_text(rules.currency, rules.new_bankroll))
        if slip:
            return slip + " " + tr("You can still save it.")
        if self._key and rules.currency != self._original.currency:
            return tr("Each currency has its own bankroll and meter. Nothing is converted.")
        return ""

    def on_enter(self) -> None:
        rules = self._rules
        renamed = rules and not (self._key and rules.name == self._original.name)
        if rules and renamed and self._library.unused_name(rules.name, self._key) != rules.name:
            self._show_problem("name", tr("Another table has this name. Choose a new one."))
        if not rules or self._wrong_key:
            self._go_to_fault()
            return
        with telling(self, tr("The table was not saved")):
            entry = self._library.save(rules, self._key)
            if self._meter is not None:
                self._save.set_meter(entry.key, rules, self._meter)
            self.accept()
            self.saved.emit(entry)
