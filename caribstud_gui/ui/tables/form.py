"""The keys of a table file as fields. It holds what was typed, and judges none of it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QGridLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QWidget,
)

from ...model.money import UNIT, Currency
from ...model.plays import Decision
from ...model.rules import Decor, Rules
from ...model.side_bets import KINDS
from ...model.side_bets.side_bet import OddsBet
from ...storage.tables.currencies import CURRENCY_CODES, currency_of
from ...storage.tables.table_document import BEST_FIRST, document_of
from ...words.amounts import AmountError, parse_amount, tidy
from ...words.catalogue import tr
from ...words.names import decision_word, type_name, type_phrase
from ...words.numbers import currency_name, currency_sign, marks
from ...words.side_bets import side_bet_words
from ..style.fonts import scaled
from ..style.looks import look_named, look_title
from ..text.plain import plain_label
from ..widgets.buttons import set_style_flag
from ..widgets.fields import label_for, named
from ..widgets.labels import note
from ..widgets.scroller import Scroller
from ..widgets.tabs import page_column, page_tabs

METER = "meter"  # The one field that is no key of a file: the save holds it.
_START, _FEE = "jackpot.start", "exchange_fee"
_COMMITS, _AFTER_FOLD = "must_bet_after_most", "jackpot.pays_after_fold"
_OPTIONAL = ("max_payout", _FEE)


class TableForm(QWidget):
    """Its fields go by dotted key, as FieldError names them."""

    edited = Signal()

    def __init__(self, rules: Rules, examples: Sequence[Rules]) -> None:
        """A side bet that `rules` lacks is filled in from `examples`, ready to be offered."""
        super().__init__()
        self.fields: dict[str, QLineEdit] = {}
        self.choices: dict[str, QComboBox] = {}
        self.offers = {key: named(QCheckBox(tr("Offer this side bet")), key) for key in KINDS}
        self.ticks: dict[str, QCheckBox] = {}
        self.more = named(QCheckBox(tr("Show the terms that placards leave out")), "moreTerms")
        self._tucked: list[QWidget] = []  # Shown only with `more`.
        self._money_labels: dict[QLabel, str] = {}
        self._about: dict[QWidget, str] = {}
        self.tabs = page_tabs(tr("Parts of the table"))
        page_column(self, top=0).addWidget(self.tabs)
        self._add_page(tr("Placard"), self._placard())
        for key, kind in KINDS.items():
            page = self._odds_bet(key) if issubclass(kind, OddsBet) else self._jackpot()
            self._add_page(side_bet_words(key).name, page)
        self._add_page(tr("House rules"), self._house_rules())
        self._add_page(tr("Look"), self._look())
        self._fill(rules, examples)
        self._given_start = self._start = self.fields[_START].text()
        for field in self.fields.values():
            field.textChanged.connect(self._follow)
        for choice in self.choices.values():
            choice.currentIndexChanged.connect(self._follow)
        for tick in (*self.offers.values(), *self.ticks.values()):
            tick.toggled.connect(self._follow)
        self.more.toggled.connect(self._tuck)
        self._tuck()
        self._follow()

    @property
    def currency(self) -> Currency:
        return currency_of(self.choices["currency"].currentData())

    def document(self) -> dict[str, Any]:
        """What a table file with these words in it would hold."""
        typed = {key: field.text() for key, field in self.fields.items() if key != METER}
        typed |= {key: choice.currentData() for key, choice in self.choices.items()}
        typed |= {key: str(tick.isChecked()) for key, tick in self.ticks.items()}
        typed |= self._unshown
        typed["fold_word"] = self._in_file.get(typed["fold_word"], typed["fold_word"])
        return _document_from({key: text for key, text in typed.items() if self._in_use(key)})

    def meter(self) -> int | None:
        """Today's, if one is typed. Raises AmountError."""
        text, currency = self.fields[METER].text(), self.currency
        if text.strip() and self._in_use(METER):
            return parse_amount(text, currency, most=currency.most)
        return None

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
            field.setAccessibleDescription(
                problem if field in wrong else self._about.get(field, "")
            )
        if any(field in self._tucked or field.parentWidget() in self._tucked for field in wrong):
            self.more.setChecked(True)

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
        document["max_hands"] = rules.max_hands
        self._unshown: dict[str, str] = {}  # Keys with no field are handed back as they came.
        # Left as it is shown, the word stays the file's own, which every language can translate.
        shown = decision_word(rules, Decision.FOLD).strip("\u2068\u2069")
        self._in_file = {shown: rules.fold_word}
        document |= document_of(rules) | {"fold_word": shown}
        for key, text in _typed_values(document).items():
            if field := self.fields.get(key):
                field.setText(text)
                field.setCursorPosition(0)
            elif choice := self.choices.get(key):
                choice.setCurrentIndex(choice.findData(text))
            elif tick := self.ticks.get(key):
                tick.setChecked(text == str(True))
            else:
                self._unshown[key] = text
        for key, offer in self.offers.items():
            offer.setChecked(rules.side_bet(key) is not None)

    def _in_use(self, key: str) -> bool:
        if key == _COMMITS:
            return tidy(self.fields[_FEE].text()) not in ("", "none")
        offer = self.offers.get("jackpot" if key == METER else key.partition(".")[0])
        prize = self.fields.get(key.rpartition(".")[0])  # Only a share has a floor and a ceiling.
        return (not offer or offer.isChecked()) and (not prize or "%" in tidy(prize.text()))

    def _follow(self) -> None:
        for key, field in (*self.fields.items(), *self.ticks.items()):
            field.setEnabled(self._in_use(key))
        for label, text in self._money_labels.items():
            label.setText(text.format(sign=currency_sign(self.currency)))
        self._keep_start_under_meter()
        self.edited.emit()

    def _keep_start_under_meter(self) -> None:
        """A visitor cannot see where a meter starts, so until they type that, it gives way.

        It goes to a round figure below: at today's meter, no prize could ever lower it.
        """
        field = self.fields[_START]
        if field.text() != self._start:
            return
        self._start = self._given_start
        with suppress(AmountError):
            meter = self.meter()
            if meter is not None and meter < parse_amount(self._start, self.currency):
                units = (meter - 1) // UNIT
                self._start = str(10 ** (len(str(units)) - 1) if units > 0 else 0)
        if field.text() != self._start:
            with QSignalBlocker(field):
                field.setText(self._start)

    def _tuck(self) -> None:
        for widget in self._tucked:
            widget.setVisible(self.more.isChecked())

    def _add_page(self, title: str, form: QFormLayout) -> None:
        page = QWidget()
        column = page_column(page)
        column.setContentsMargins(0, 10, 6, 0)
        column.addLayout(form)
        column.addStretch()
        self.tabs.addTab(Scroller(page), title)

    def _placard(self) -> QFormLayout:
        form = _form()
        form.addRow(tr("Name"), self._field("name", tr("Name")))
        codes = dict.fromkeys(("USD", "EUR", "GBP", *CURRENCY_CODES))
        currencies = {code: f"{code} · {currency_name(code)}" for code in codes}
        self._add_choice(form, "currency", tr("Currency"), currencies)
        self._add_amount(form, "min_ante", tr("Minimum ante"))
        self._add_amount(form, "max_ante", tr("Maximum ante"))
        self._explain(form, "max_ante", tr("The limits are for the ante. The bet is twice that."))
        self._add_amount(form, "max_payout", tr("Maximum payout"))
        self.fields["max_payout"].setPlaceholderText(tr("No maximum"))
        most = tr("The most that the bet can win. Type “max” for a hand that always wins it.")
        self._explain(form, "max_payout", most)
        form.addRow(self._by_hand(("pays.{0}", tr("Odds to 1"), tr("The bet's pay for {hand}"))))
        return form

    def _house_rules(self) -> QFormLayout:
        form = _form()
        ways = {"pays_ante": tr("Pays the ante"), "compares_hands": tr("Compares hands")}
        self._add_choice(form, "unqualified_dealer", tr("Unqualified dealer"), ways)
        usual = tr("With less than Ace-King, the dealer in most casinos pays every ante.")
        self._explain(form, "unqualified_dealer", usual)
        self._add_text(form, "max_hands", tr("Hands at once"))
        self._explain(form, "max_hands", tr("How many one player may hold, from one to three."))
        self._add_text(form, _FEE, tr("Fees for new cards"))
        self.fields[_FEE].setPlaceholderText(tr("Not offered"))
        fees = tr("In antes, for one card, two cards and so on, such as 1 or 1, 2, 3, 2, 1.")
        self._explain(form, _FEE, fees)
        self._add_tick(form, _COMMITS, tr("Must bet after the most cards"))
        self._explain(
            form, _COMMITS, tr("Whoever replaces the most allowed can no longer give up.")
        )
        return form

    def _look(self) -> QFormLayout:
        form = _form()
        looks = {felt.value: look_title(look_named(felt)) for felt in Decor}
        self._add_choice(form, "felt", tr("Decor"), looks)
        self._add_text(form, "seats", tr("Seats"))
        self._explain(
            form, "seats", tr("Computer players fill the others. The odds stay the same.")
        )
        self._add_text(form, "fold_word", tr("Word for giving up"))
        self._explain(form, "fold_word", tr("What the button says, such as Fold or Surrender."))
        return form

    def _offer(self, key: str) -> QFormLayout:
        form, words = _form(), side_bet_words(key)
        form.addRow(self.offers[key])
        self.offers[key].setAccessibleDescription(words.name)
        self._add_amount(form, f"{key}.stake", tr("{side_bet} stake").format(side_bet=words.name))
        self._explain(form, f"{key}.stake", words.about)
        return form

    def _odds_bet(self, key: str) -> QFormLayout:
        form, words = self._offer(key), side_bet_words(key)
        name = tr("{side_bet} odds for {hand}").format(side_bet=words.name, hand="{hand}")
        form.addRow(self._by_hand((key + ".pays.{0}", tr("Odds to 1"), name)))
        form.addRow(note(tr("Leave a hand empty if it wins nothing.")))
        return form

    def _jackpot(self) -> QFormLayout:
        form = self._offer("jackpot")
        self._add_amount(form, METER, tr("Today's meter"))
        self._explain(form, METER, tr("As on the casino's display. It moves as you play."))
        prizes = self._by_hand(
            ("jackpot.pays.{0}", tr("{sign} or %"), tr("The jackpot for {hand}")),
            ("jackpot.pays.{0}.at_least", tr("At least ({sign})"), tr("The floor for {hand}")),
            ("jackpot.pays.{0}.at_most", tr("At most ({sign})"), tr("The ceiling for {hand}")),
        )
        form.addRow(prizes)
        hint = tr("A prize is an amount, or a share of the meter such as 10%.")
        form.addRow(note(hint + " " + tr("Leave a hand empty if it wins nothing.")))
        form.addRow(self.more)
        form.addRow(tucked := QWidget())
        self._tucked.append(tucked)
        tucked.setLayout(terms := _form())
        terms.setContentsMargins(0, 0, 0, 0)
        self._add_amount(terms, _START, tr("Starting meter"))
        self._explain(terms, _START, tr("The meter goes back to this when it is won."))
        share = "jackpot.contribution_percent"
        terms.addRow(tr("Share to the meter (%)"), self._field(share, tr("Share to the meter")))
        self._explain(terms, share, tr("The part of each stake by which the meter grows."))
        self._add_tick(terms, _AFTER_FOLD, tr("Pay after a fold too"))
        self._explain(terms, _AFTER_FOLD, tr("Usually, giving up the hand gives up its prize."))
        return form

    def _by_hand(self, *columns: tuple[str, str, str]) -> QLayout:
        """Each column has its fields' key, its title and their name. Later ones are tucked away."""
        grid = QGridLayout()
        grid.setVerticalSpacing(4)
        grid.setHorizontalSpacing(12)
        halves = 2 if len(columns) == 1 else 1  # One field to a hand leaves room for two hands.
        rows, width = len(BEST_FIRST) // halves, len(columns) + 1
        for left in range(0, halves * width, width):
            grid.setColumnStretch(left, 1)
            for column, (_, title, _) in enumerate(columns, start=1):
                head = note("")
                head.setWordWrap(False)
                self._money_labels[head] = title
                grid.addWidget(head, 0, left + column, Qt.AlignmentFlag.AlignRight)
                self._tucked += [head] * (column > 1)
        for place, hand in enumerate(BEST_FIRST):
            row, left = place % rows + 1, place // rows * width
            grid.addWidget(label := plain_label(type_name(hand), wrap=True), row, left)
            for column, (key, _, name) in enumerate(columns, start=1):
                field = self._field(key.format(hand.key), name.format(hand=type_phrase(hand)))
                field.setAlignment(Qt.AlignmentFlag.AlignRight)
                field.setFixedWidth(scaled(88))
                self._tucked += [field] * (column > 1)
                grid.addWidget(field, row, left + column)
                label.setBuddy(label.buddy() or field)
        return grid

    def _field(self, key: str, name: str) -> QLineEdit:
        field = self.fields[key] = named(QLineEdit(), key)
        field.setAccessibleName(name)
        return field

    def _explain(self, form: QFormLayout, key: str, about: str) -> None:
        field = self.fields.get(key) or self.choices.get(key) or self.ticks[key]
        self._about[field] = about
        field.setAccessibleDescription(about)
        form.addRow(line := note(about))
        line.setContentsMargins(0, 0, 0, 6)

    def _add_text(self, form: QFormLayout, key: str, name: str) -> None:
        form.addRow(name, self._field(key, name))

    def _add_tick(self, form: QFormLayout, key: str, name: str) -> None:
        self.ticks[key] = named(QCheckBox(name), key)
        form.addRow(self.ticks[key])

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
    form.setVerticalSpacing(5)
    form.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return form


def _typed_values(section: Mapping[str, Any], prefix: str = "") -> dict[str, str]:
    """Each value by its dotted key. A prize's share goes in the prize's own field."""
    typed: dict[str, str] = {}
    for key, value in section.items():
        if isinstance(value, dict):
            typed |= _typed_values(value, f"{prefix}{key}.")
        elif isinstance(value, list):
            typed[prefix + key] = ", ".join(map(str, value))
        elif key == "percent":
            typed[prefix.removesuffix(".")] = f"{value}%".replace(".", marks()[0])
        elif key in ("name", "fold_word"):
            typed[key] = value
        else:  # With nothing between its thousands, a number is clear in any currency.
            typed[prefix + key] = str(value).replace(".", marks()[0])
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
        if not text.strip() and (key in _OPTIONAL or ".pays." in key):
            continue
        if hand:
            if isinstance(section[hand], str):
                section[hand] = {"percent": section[hand]}
            section = section[hand]
        section[name] = text
    return document
