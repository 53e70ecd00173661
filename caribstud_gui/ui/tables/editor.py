"""Changing any rule of an own table, with its house edge following every key."""

from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from ...model.money import DOLLAR, dollars
from ...model.names import type_name
from ...model.ranking import HandType
from ...model.rules import ANTES_TO_PLAY, Rules
from ...odds.side_bets import bonus_return, jackpot_return
from ...storage.tables.library import BUILT_IN, Library
from ...storage.tables.table_fields import rules_from
from ...storage.tables.table_file import TableFileError
from ...storage.tables.table_values import FieldError
from ..announce import announce
from ..background import Background
from ..style import theme
from ..widgets.buttons import gild
from ..widgets.dialog import Dialog, ask, tell
from ..widgets.labels import note, styled_label
from ..widgets.panels import Panel
from .form import TableForm


class TableEditor(Dialog):
    """Edits the own table `key`, or with no key makes a new one that starts from `rules`."""

    saved = Signal(object)  # The TableEntry.

    def __init__(
        self, parent: QWidget | None, library: Library, rules: Rules, key: str | None
    ) -> None:
        super().__init__(parent, self.tr("Edit table") if key else self.tr("New table"), 880, 580)
        self.setObjectName("tableEditor")
        self._library = library
        self._original = rules
        self._key = key
        self._rules: Rules | None = rules  # None while a field is wrong.
        self._priced: Rules | None = None
        self._background = Background(self)

        self.form = TableForm(rules, (library.get(each).rules for each in BUILT_IN))
        scroll = QScrollArea()  # Only a very large font needs it.
        scroll.setWidgetResizable(True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setFocusProxy(self.form.fields["name"])
        scroll.setWidget(self.form)
        self.body.addWidget(scroll, 1)
        self.body.addWidget(self._verdict_panel())
        buttons = QDialogButtonBox.StandardButton
        self.buttons.setStandardButtons(buttons.Save | buttons.Cancel)
        self.save_button = gild(self.buttons.button(buttons.Save))
        self.save_button.setObjectName("saveButton")
        self.buttons.accepted.connect(self._save)
        self.form.edited.connect(self._check)
        self._check()
        self.form.fields["name"].setFocus()
        self.form.fields["name"].selectAll()

    def reject(self) -> None:
        if self._rules == self._original or not self.isVisible():
            self._discard()
            return
        ask(
            self,
            self.tr("Unsaved changes"),
            self.tr("Discard your changes to this table?"),
            go=self.tr("Discard"),
            stay=self.tr("Keep editing"),
            then=self._discard,
        )

    def _discard(self) -> None:
        super().reject()

    def _verdict_panel(self) -> Panel:
        self.edge_label = styled_label("", theme.GOLD, 1.5, bold=True)
        self.edge_label.setObjectName("edgeLabel")
        self.edge_label.setWordWrap(False)
        self.edge_note = note("")
        self.side_bet_note = note("")
        self.problem_label = styled_label("", theme.CORAL)
        self.problem_label.setObjectName("problemLabel")
        edge = QVBoxLayout()
        edge.setSpacing(2)
        edge.addWidget(self.edge_label)
        edge.addWidget(self.edge_note)
        edge.addWidget(self.side_bet_note)
        panel, row = Panel(), QHBoxLayout()
        panel.column.addLayout(row)
        row.setSpacing(14)
        row.addLayout(edge, 4)
        row.addWidget(self.problem_label, 3)
        return panel

    def _check(self) -> None:
        self._price()
        try:
            self._rules = rules_from(self.form.document())
        except FieldError as error:
            self._rules = None
            problem = error.problem.replace("max_ante", self.tr("the maximum"))
            self._show_problem(error.key, f"{self.form.label_of(error.key)} {problem}.")
        else:
            self._show_problem("", self._caution(self._rules))
        self.side_bet_note.setText(self._side_bet_returns(self._rules) if self._rules else "")

    def _side_bet_returns(self, rules: Rules) -> str:
        sentences = []
        if jackpot := rules.jackpot:
            returned = float(jackpot_return(jackpot, jackpot.start).returned)
            sentences.append(self.tr("A fresh jackpot returns {0:,.2%}.").format(returned))
        if rules.bonus:
            returned = float(bonus_return(rules.bonus).returned)
            sentences.append(self.tr("The 5+1 bonus returns {0:,.2%}.").format(returned))
        return " ".join(sentences) or self.tr("There are no side bets.")

    def _show_problem(self, key: str, text: str) -> None:
        self.form.mark_wrong(key)
        self.save_button.setEnabled(not key)
        if text != self.problem_label.text():
            self.problem_label.setText(text)
            announce(self, text)

    def _caution(self, rules: Rules) -> str:
        """What is allowed, but more likely a slip of the finger."""
        for lower, higher in pairwise(HandType):
            if rules.pays[lower] > rules.pays[higher]:
                caution = self.tr("{0} pays more than {1}, a better hand. You can still save it.")
                return caution.format(type_name(lower), type_name(higher).lower())
        spare = rules.new_bankroll - ANTES_TO_PLAY * rules.min_ante
        if any(offer and offer.stake > spare for offer in (rules.jackpot, rules.bonus)):
            caution = self.tr(
                "A new bankroll of {0} cannot afford a side bet's stake. You can still save it."
            )
            return caution.format(dollars(rules.new_bankroll))
        return ""

    def _price(self) -> None:
        # The edge depends on these alone, so a fault elsewhere does not hide it.
        typed = self.form.document()
        try:
            rules = rules_from(
                {"name": "-"} | {k: typed[k] for k in ("pays", "unqualified_dealer")}
            )
        except FieldError:
            self._priced = None
            self._background.cancel()
            self._show_no_edge(self.tr("It needs odds for all ten hands."))
            return
        if rules != self._priced:
            if self._priced is None:
                self._show_no_edge(self.tr("Counting every possible deal…"))
            self._priced = rules
            self._background.run(lambda: _house_edge(rules), self._show_edge)

    def _show_no_edge(self, why: str) -> None:
        self.edge_label.setText(self.tr("House edge …"))
        self.edge_note.setText(why)

    def _show_edge(self, edge: float) -> None:
        if edge >= 0:
            figure = self.tr("House edge {0:.3%}")
            meaning = self.tr("Perfect play loses {0} per $100 of antes.")
        else:
            figure = self.tr("Player's edge {0:,.3%}")
            meaning = self.tr("Perfect play wins {0} per $100 of antes.")
        self.edge_label.setText(figure.format(abs(edge)))
        self.edge_note.setText(meaning.format(dollars(abs(edge) * 100 * DOLLAR, always_cents=True)))
        announce(self, self.edge_label.text())

    def _save(self) -> None:
        if not (rules := self._rules):
            return
        kept_name = self._key is not None and rules.name == self._original.name
        if not kept_name and self._library.unused_name(rules.name, self._key) != rules.name:
            self._show_problem("name", self.tr("Another table has this name: choose a new one."))
            self.form.fields["name"].setFocus()
            return
        try:
            entry = self._library.save(rules, self._key)
        except TableFileError as error:
            tell(self, self.tr("The table was not saved"), str(error))
        else:
            self.accept()
            self.saved.emit(entry)


def _house_edge(rules: Rules) -> float:
    from ...odds.edge import table_edge

    return float(table_edge(rules).house_edge)
