"""A field for every key of a table file. It holds what was typed, and judges none of it."""

from collections.abc import Iterable, Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QGridLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from ...model.rules import Decor, Rules, Unqualified
from ...storage.tables.currencies import currency_codes, currency_name, currency_of
from ...storage.tables.table_document import BEST_FIRST, document_of
from ...storage.tables.table_values import FEE
from ...words.amounts import tidy
from ...words.catalogue import tr
from ...words.names import type_name
from ...words.numbers import currency_sign
from ..style.fonts import scaled
from ..style.looks import look_named, look_title
from ..text.plain import plain_label
from ..widgets.buttons import set_style_flag
from ..widgets.fields import named
from ..widgets.flow import Columns
from ..widgets.labels import note
from ..widgets.tabs import page_column, page_tabs
from .felt_preview import FeltPreview
from .typed_table import document_from, typed_values


class TableForm(QWidget):
    """Its fields go by dotted key, as FieldError names them."""

    edited = Signal()

    def __init__(self, rules: Rules, examples: Iterable[Rules]) -> None:
        """A side bet that `rules` lacks is filled in from `examples`, ready to be offered."""
        super().__init__()
        self.fields: dict[str, QLineEdit] = {}
        self.choices: dict[str, QComboBox] = {}
        self.offers = {
            "jackpot": named(QCheckBox(tr("Offer a jackpot")), "jackpot"),
            "bonus": named(QCheckBox(tr("Offer a 5+1 bonus")), "bonus"),
        }
        self.after_fold = named(QCheckBox(tr("Pay after a fold too")), "paysAfterFold")
        self.preview = FeltPreview()
        self._money_labels: dict[QLabel, str] = {}
        self.tabs = page_tabs(tr("Parts of the table"))
        page_column(self, top=0).addWidget(self.tabs)
        self._add_page(tr("Table and odds"), self._settings(), self._odds())
        self._add_page(tr("Jackpot"), self._jackpot_terms(), self._jackpot_prizes())
        self._add_page(tr("5+1 bonus"), self._bonus_terms(), self._bonus_odds())
        self._add_page(tr("Look and seats"), self._look(), self.preview)
        self._fill(rules, examples)
        for field in self.fields.values():
            field.textChanged.connect(self._follow)
        for choice in self.choices.values():
            choice.currentIndexChanged.connect(self._follow)
        for tick in (*self.offers.values(), self.after_fold):
            tick.toggled.connect(self._follow)
        self._follow()

    def document(self) -> dict[str, Any]:
        """What a table file with these words in it would hold."""
        typed = {key: field.text() for key, field in self.fields.items() if self._in_use(key)}
        typed |= {key: choice.currentData() for key, choice in self.choices.items()}
        if self.offers["jackpot"].isChecked():
            typed["jackpot.pays_after_fold"] = str(self.after_fold.isChecked())
        return document_from(typed)

    def fields_of(self, key: str) -> list[QLineEdit]:
        """The field with this key, or all those of this section."""
        if field := self.fields.get(key.removesuffix(".percent")):
            return [field]
        section = (each for each in self.fields if each.startswith(f"{key}."))
        return [self.fields[each] for each in section if self._in_use(each)]

    def name_of(self, key: str) -> str:
        sections = {"jackpot.pays": tr("The jackpot"), "bonus.pays": tr("The 5+1 bonus")}
        return sections.get(key) or self.fields_of(key)[0].accessibleName()

    def mark_wrong(self, key: str, problem: str) -> None:
        wrong = self.fields_of(key)
        for field in self.fields.values():
            set_style_flag(field, "wrong", field in wrong)
            field.setAccessibleDescription(problem if field in wrong else "")

    def go_to(self, field: QLineEdit) -> None:
        for index in range(self.tabs.count()):
            if (page := self.tabs.widget(index)) and page.isAncestorOf(field):
                self.tabs.setCurrentIndex(index)
        field.setFocus()

    def _fill(self, rules: Rules, examples: Iterable[Rules]) -> None:
        document: dict[str, Any] = {"felt": rules.felt.value}
        for example in map(document_of, examples):
            document = {key: example[key] for key in self.offers if key in example} | document
        for key, text in typed_values(document | document_of(rules)).items():
            if field := self.fields.get(key):
                field.setText(text)
                field.setCursorPosition(0)
            elif choice := self.choices.get(key):
                choice.setCurrentIndex(choice.findData(text))
        self.offers["jackpot"].setChecked(rules.jackpot is not None)
        self.offers["bonus"].setChecked(rules.bonus is not None)
        self.after_fold.setChecked(bool(rules.jackpot and rules.jackpot.pays_after_fold))

    def _in_use(self, key: str) -> bool:
        offer = self.offers.get(key.partition(".")[0])
        prize = self.fields.get(key.rpartition(".")[0])  # Only a share has a floor and a ceiling.
        return (not offer or offer.isChecked()) and (not prize or "%" in tidy(prize.text()))

    def _follow(self) -> None:
        for key, field in self.fields.items():
            field.setEnabled(self._in_use(key))
        self.after_fold.setEnabled(self.offers["jackpot"].isChecked())
        sign = currency_sign(currency_of(self.choices["currency"].currentData()))
        for label, text in self._money_labels.items():
            label.setText(text.format(sign))
        self.preview.show_table(self.choices["felt"].currentData(), self.fields["name"].text())
        self.edited.emit()

    def _add_page(self, title: str, *parts: QLayout | QWidget) -> None:
        page = QWidget()
        column = page_column(page)
        column.addWidget(Columns(*parts))
        column.addStretch()
        self.tabs.addTab(page, title)

    def _settings(self) -> QFormLayout:
        form = _form()
        form.addRow(tr("Name"), self._field("name", tr("Name")))
        codes = dict.fromkeys(("USD", "EUR", "GBP", *currency_codes()))
        currencies = {code: f"{code} · {currency_name(code)}" for code in codes}
        self._add_choice(form, "currency", tr("Currency"), currencies)
        self._add_amount(form, "min_ante", tr("Minimum ante"))
        self._add_amount(form, "max_ante", tr("Maximum ante"))
        self._add_amount(form, "max_payout", tr("Maximum payout"))
        self.fields["max_payout"].setPlaceholderText(tr("No maximum"))
        rules = {
            Unqualified.PAYS_ANTE.value: tr("Pays the ante"),
            Unqualified.COMPARES_HANDS.value: tr("Compares hands"),
        }
        self._add_choice(form, "unqualified_dealer", tr("Unqualified dealer"), rules)
        fees = {"none": tr("Not offered"), "1": tr("For 1 ante")}
        fees |= {str(n): tr("For {0} antes").format(n) for n in range(2, FEE.most + 1)}
        self._add_choice(form, "exchange_fee", tr("Buying a card"), fees)
        hint = tr(
            "The maximum payout is the most that the bet can win in one hand. Type “max” as the"
            " odds of a hand that always wins it."
        )
        form.addRow(note(hint))
        return form

    def _look(self) -> QFormLayout:
        form = _form()
        looks = {felt.value: look_title(look_named(felt)) for felt in Decor}
        self._add_choice(form, "felt", tr("Decor"), looks)
        for key, name in (
            ("seats", tr("Seats")),
            ("fold_word", tr("Word for giving up")),
        ):
            form.addRow(name, self._field(key, name))
        return form

    def _jackpot_terms(self) -> QFormLayout:
        form = _form()
        form.addRow(self.offers["jackpot"])
        self._add_amount(form, "jackpot.stake", tr("Jackpot stake"))
        self._add_amount(form, "jackpot.start", tr("Starting meter"))
        share = self._field("jackpot.contribution_percent", tr("Share to the meter"))
        form.addRow(tr("Share to the meter (%)"), share)
        form.addRow(self.after_fold)
        hint = tr(
            "A prize is an amount, or a share of the meter such as 10%. A share may have a floor"
            " and a ceiling. Leave a hand empty if it wins nothing."
        )
        form.addRow(note(hint))
        return form

    def _bonus_terms(self) -> QFormLayout:
        form = _form()
        form.addRow(self.offers["bonus"])
        self._add_amount(form, "bonus.stake", tr("Bonus stake"))
        form.addRow(note(tr("Leave a hand empty if it wins nothing.")))
        return form

    def _odds(self) -> QLayout:
        return self._by_hand(("pays.{0}", tr("Odds to 1"), tr("The bet's pay for {0}")))

    def _jackpot_prizes(self) -> QLayout:
        return self._by_hand(
            ("jackpot.pays.{0}", tr("{0} or %"), tr("The jackpot for {0}")),
            ("jackpot.pays.{0}.at_least", tr("At least ({0})"), tr("The floor for {0}")),
            ("jackpot.pays.{0}.at_most", tr("At most ({0})"), tr("The ceiling for {0}")),
        )

    def _bonus_odds(self) -> QLayout:
        name = tr("The 5+1 bonus for {0}")
        return self._by_hand(("bonus.pays.{0}", tr("Odds to 1"), name))

    def _by_hand(self, *columns: tuple[str, str, str]) -> QLayout:
        """Each column has its fields' key, its title and their name. Tab runs along the rows."""
        grid = QGridLayout()
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(0, 1)
        for column, (_, title, _) in enumerate(columns, start=1):
            head = note("")
            head.setWordWrap(False)
            self._money_labels[head] = title
            grid.addWidget(head, 0, column, Qt.AlignmentFlag.AlignRight)
            grid.setColumnStretch(column, 1)
        for row, hand in enumerate(BEST_FIRST, start=1):
            grid.addWidget(label := plain_label(type_name(hand)), row, 0)
            for column, (key, _, name) in enumerate(columns, start=1):
                field = self._field(key.format(hand.key), name.format(type_name(hand).lower()))
                field.setAlignment(Qt.AlignmentFlag.AlignRight)
                field.setMinimumWidth(scaled(84))
                grid.addWidget(field, row, column)
                label.setBuddy(label.buddy() or field)
        top = QVBoxLayout()
        top.addLayout(grid)
        top.addStretch()
        return top

    def _field(self, key: str, name: str) -> QLineEdit:
        field = self.fields[key] = named(QLineEdit(), key)
        field.setAccessibleName(name)
        return field

    def _add_amount(self, form: QFormLayout, key: str, name: str) -> None:
        label = plain_label()
        self._money_labels[label] = name + " ({0})"
        form.addRow(label, self._field(key, name))
        label.setBuddy(self.fields[key])

    def _add_choice(self, form: QFormLayout, key: str, name: str, items: Mapping[str, str]) -> None:
        choice = self.choices[key] = named(QComboBox(), key)
        choice.setAccessibleName(name)
        choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        choice.setMinimumContentsLength(12)
        for value, text in items.items():
            choice.addItem(text, value)
        form.addRow(name, choice)


def _form() -> QFormLayout:
    form = QFormLayout()
    form.setVerticalSpacing(8)
    form.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return form
