"""A field for every key of a table file. It holds what was typed, and judges none of it."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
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

from ...model.cards import from_codes
from ...model.rules import Decor, Rules
from ...model.side_bets import KINDS
from ...model.side_bets.side_bet import OddsBet
from ...storage.tables.currencies import CURRENCY_CODES, currency_of
from ...storage.tables.table_document import BEST_FIRST, document_of
from ...storage.tables.table_values import FEE
from ...words.amounts import tidy
from ...words.catalogue import ngettext, tr
from ...words.names import type_name, type_phrase
from ...words.numbers import currency_name, currency_sign
from ...words.side_bets import side_bet_words
from ..felt.room.scenery import vignette_pixmap
from ..style import theme
from ..style.art import CARD_ASPECT, card_pixmap
from ..style.fonts import Face, scaled
from ..style.lettering import elided
from ..style.lettering import text as write
from ..style.looks import DEFAULT_LOOK, look_named, look_title
from ..text.plain import plain_label
from ..widgets.buttons import set_style_flag
from ..widgets.fields import label_for, named
from ..widgets.flow import Columns
from ..widgets.labels import note
from ..widgets.tabs import page_column, page_tabs

_HAND = from_codes("As Ks Qs Js Ts")
_CARD_WIDTH, _CARD_STEP = 48, 54
_NAME_SIZE = 22


class FeltPreview(QLabel):
    """A table's room and cloth in small, with its name printed on it."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("feltPreview")
        self.setMinimumSize(280, 340)
        self._look, self._name = DEFAULT_LOOK, ""

    def show_table(self, felt: str, name: str) -> None:
        self._look, self._name = look_named(felt), name
        self.setAccessibleName(tr("Preview of {decor}").format(decor=look_title(self._look)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, width, height = self.devicePixelRatioF(), self.width(), self.height()
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 12, 12)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(outline)
            painter.drawPixmap(0, 0, vignette_pixmap(self._look, self.size(), ratio))
            name = elided(self._name, width - 40, _NAME_SIZE, Face.SERIF)
            ink = self._look.printing
            write(painter, name, width / 2, height * 0.6, _NAME_SIZE, Face.SERIF, ink, align=0.5)
            left = (width - _CARD_WIDTH) // 2 - 2 * _CARD_STEP
            top = height - round(_CARD_WIDTH * CARD_ASPECT) - 14
            for place, card in enumerate(_HAND):
                picture = card_pixmap(card, _CARD_WIDTH, ratio, False)
                painter.drawPixmap(left + place * _CARD_STEP, top, picture)
            painter.setClipping(False)
            painter.strokePath(outline, QPen(QColor(theme.BRASS), 2))


class TableForm(QWidget):
    """Its fields go by dotted key, as FieldError names them."""

    edited = Signal()

    def __init__(self, rules: Rules, examples: Sequence[Rules]) -> None:
        """A side bet that `rules` lacks is filled in from `examples`, ready to be offered."""
        super().__init__()
        self.fields: dict[str, QLineEdit] = {}
        self.choices: dict[str, QComboBox] = {}
        self.offers = {key: named(QCheckBox(tr("Offer this side bet")), key) for key in KINDS}
        self.after_fold = named(QCheckBox(tr("Pay after a fold too")), "paysAfterFold")
        self.preview = FeltPreview()
        self._money_labels: dict[QLabel, str] = {}
        self.tabs = page_tabs(tr("Parts of the table"))
        page_column(self, top=0).addWidget(self.tabs)
        odds = ("pays.{0}", tr("Odds to 1"), tr("The bet's pay for {hand}"))
        self._add_page(tr("Table and odds"), self._settings(), self._by_hand(odds))
        for key, kind in KINDS.items():
            parts = self._odds_bet(key) if issubclass(kind, OddsBet) else self._jackpot()
            self._add_page(side_bet_words(key).name, *parts)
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
        return _document_from(typed)

    def fields_of(self, key: str) -> list[QLineEdit]:
        """The field with this key, or all those of this section."""
        if field := self.fields.get(key.removesuffix(".percent")):
            return [field]
        section = (each for each in self.fields if each.startswith(f"{key}."))
        return [self.fields[each] for each in section if self._in_use(each)]

    def name_of(self, key: str) -> str:
        if key.endswith(".pays"):
            return side_bet_words(key.removesuffix(".pays")).name
        return self.fields_of(key)[0].accessibleName()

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

    def _fill(self, rules: Rules, examples: Sequence[Rules]) -> None:
        document: dict[str, Any] = {key: {"stake": kind.usual_stake} for key, kind in KINDS.items()}
        for example in map(document_of, reversed(examples)):
            document |= {key: example[key] for key in KINDS if key in example}
        document["felt"] = rules.felt.value
        for key, text in _typed_values(document | document_of(rules)).items():
            if field := self.fields.get(key):
                field.setText(text)
                field.setCursorPosition(0)
            elif choice := self.choices.get(key):
                choice.setCurrentIndex(choice.findData(text))
        for key, offer in self.offers.items():
            offer.setChecked(rules.side_bet(key) is not None)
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
            label.setText(text.format(sign=sign))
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
        codes = dict.fromkeys(("USD", "EUR", "GBP", *CURRENCY_CODES))
        currencies = {code: f"{code} · {currency_name(code)}" for code in codes}
        self._add_choice(form, "currency", tr("Currency"), currencies)
        self._add_amount(form, "min_ante", tr("Minimum ante"))
        self._add_amount(form, "max_ante", tr("Maximum ante"))
        self._add_amount(form, "max_payout", tr("Maximum payout"))
        self.fields["max_payout"].setPlaceholderText(tr("No maximum"))
        ways = {"pays_ante": tr("Pays the ante"), "compares_hands": tr("Compares hands")}
        self._add_choice(form, "unqualified_dealer", tr("Unqualified dealer"), ways)
        fees = {"none": tr("Not offered")}
        for n in range(FEE.least, FEE.most + 1):
            fees[str(n)] = ngettext("For {count} ante", "For {count} antes", n).format(count=n)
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
        for key, name in (("seats", tr("Seats")), ("fold_word", tr("Word for giving up"))):
            form.addRow(name, self._field(key, name))
        return form

    def _offer(self, key: str) -> QFormLayout:
        form = _form()
        form.addRow(self.offers[key])
        self.offers[key].setAccessibleDescription(side_bet_words(key).name)
        stake = tr("{side_bet} stake").format(side_bet=side_bet_words(key).name)
        self._add_amount(form, f"{key}.stake", stake)
        return form

    def _odds_bet(self, key: str) -> tuple[QLayout, QLayout]:
        form, words = self._offer(key), side_bet_words(key)
        form.addRow(note(words.about + " " + tr("Leave a hand empty if it wins nothing.")))
        name = tr("{side_bet} odds for {hand}").format(side_bet=words.name, hand="{hand}")
        return form, self._by_hand((key + ".pays.{0}", tr("Odds to 1"), name))

    def _jackpot(self) -> tuple[QLayout, QLayout]:
        form = self._offer("jackpot")
        self._add_amount(form, "jackpot.start", tr("Starting meter"))
        share = self._field("jackpot.contribution_percent", tr("Share to the meter"))
        form.addRow(tr("Share to the meter (%)"), share)
        form.addRow(self.after_fold)
        hint = tr(
            "A prize is an amount, or a share of the meter such as 10%. A share may have a floor"
            " and a ceiling. Leave a hand empty if it wins nothing."
        )
        form.addRow(note(hint))
        return form, self._by_hand(
            ("jackpot.pays.{0}", tr("{sign} or %"), tr("The jackpot for {hand}")),
            ("jackpot.pays.{0}.at_least", tr("At least ({sign})"), tr("The floor for {hand}")),
            ("jackpot.pays.{0}.at_most", tr("At most ({sign})"), tr("The ceiling for {hand}")),
        )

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
                field = self._field(key.format(hand.key), name.format(hand=type_phrase(hand)))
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
        label = label_for(self._field(key, name), "")
        self._money_labels[label] = name + " ({sign})"
        form.addRow(label, self.fields[key])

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


def _typed_values(section: Mapping[str, Any], prefix: str = "") -> dict[str, str]:
    """Each value by its dotted key. A prize's share goes in the prize's own field."""
    typed: dict[str, str] = {}
    for key, value in section.items():
        if isinstance(value, dict):
            typed |= _typed_values(value, f"{prefix}{key}.")
        elif key == "percent":
            typed[prefix.removesuffix(".")] = f"{value}%"
        else:
            typed[prefix + key] = str(value)  # With no separators, it is clear in any currency.
    return typed


def _document_from(typed: Mapping[str, str]) -> dict[str, Any]:
    """The inverse of `_typed_values`. A prize must come before its floor and ceiling."""
    document: dict[str, Any] = {}
    for key, text in typed.items():
        *sections, name = key.split(".")
        hand = sections.pop() if name in ("at_least", "at_most") else None
        section = document
        for each in sections:
            section = section.setdefault(each, {})
        if not text.strip() and (key == "max_payout" or ".pays." in key):
            continue
        if hand:
            if isinstance(section[hand], str):
                section[hand] = {"percent": section[hand]}
            section = section[hand]
        section[name] = text
    return document
