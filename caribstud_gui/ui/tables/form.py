"""A field for every key of a table file. It holds what was typed, and judges none of it."""

from collections.abc import Iterable, Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QWidget,
)

from ...model.names import type_name
from ...model.rules import Rules, Unqualified
from ...storage.tables.table_document import BEST_FIRST, document_of
from ..text.plain import plain_label
from ..widgets.labels import heading, note


class TableForm(QWidget):
    edited = Signal()

    def __init__(self, rules: Rules, examples: Iterable[Rules]) -> None:
        """A side bet that `rules` lacks is filled in from `examples`, ready to be offered."""
        super().__init__()
        self.fields: dict[str, QLineEdit] = {}  # By dotted key, as FieldError names them.
        self.unqualified = QComboBox()
        self.unqualified.addItem(self.tr("Pays the ante"), Unqualified.PAYS_ANTE.value)
        self.unqualified.addItem(self.tr("Compares hands"), Unqualified.COMPARES_HANDS.value)
        self.offers = {
            "jackpot": QCheckBox(self.tr("Offer a jackpot")),
            "bonus": QCheckBox(self.tr("Offer a 5+1 bonus")),
        }
        columns = QHBoxLayout(self)
        columns.setContentsMargins(0, 0, 0, 0)
        columns.setSpacing(28)
        columns.addLayout(self._settings(), 4)
        columns.addLayout(self._pay_table(), 5)

        document: dict[str, Any] = {}
        for each in (*examples, rules):
            document |= document_of(each)
        for key, value in _flattened(document).items():
            if field := self.fields.get(key):
                field.setText(f"{value:,}" if isinstance(value, int) else str(value))
                field.setCursorPosition(0)
        self.unqualified.setCurrentIndex(self.unqualified.findData(rules.unqualified_dealer.value))
        self.offers["jackpot"].setChecked(rules.jackpot is not None)
        self.offers["bonus"].setChecked(rules.bonus is not None)
        self._enable_offers()
        self.unqualified.currentIndexChanged.connect(self.edited)
        for offer in self.offers.values():
            offer.toggled.connect(self._enable_offers)
        for field in self.fields.values():
            field.textChanged.connect(self.edited)

    def document(self) -> dict[str, Any]:
        """What a table file with these words in it would hold."""
        document: dict[str, Any] = {"unqualified_dealer": self.unqualified.currentData()}
        for key, field in self.fields.items():
            if not self._offered(key):
                continue
            *sections, name = key.split(".")
            section = document
            for each in sections:
                section = section.setdefault(each, {})
            # An empty side-bet prize means no prize. Any other empty field is a fault.
            if field.text().strip() or len(sections) < 2:
                section[name] = field.text()
        return document

    def mark_wrong(self, wrong: str) -> None:
        """Outline the field or section with this key, and no other."""
        for key, field in self.fields.items():
            marked = key == wrong or key.startswith(wrong + ".")
            if bool(field.property("wrong")) != marked:
                field.setProperty("wrong", marked)
                field.style().polish(field)

    def label_of(self, key: str) -> str:
        sections = {
            "jackpot.pays": self.tr("The jackpot"),
            "bonus.pays": self.tr("The 5+1 bonus"),
        }
        return sections.get(key) or self.fields[key].accessibleName()

    def _offered(self, key: str) -> bool:
        offer = self.offers.get(key.partition(".")[0])
        return offer is None or offer.isChecked()

    def _enable_offers(self) -> None:
        for key, field in self.fields.items():
            field.setEnabled(self._offered(key))
        self.edited.emit()

    def _field(self, key: str, name: str) -> QLineEdit:
        field = self.fields[key] = QLineEdit()
        field.setObjectName(key)
        field.setAccessibleName(name)
        return field

    def _settings(self) -> QFormLayout:
        form = QFormLayout()
        form.setVerticalSpacing(5)
        form.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

        def add(key: str, name: str, unit: str = "") -> None:
            form.addRow(f"{name} ({unit})" if unit else name, self._field(key, name))

        form.addRow(heading(self.tr("The table")))
        add("name", self.tr("Name"))
        add("seats", self.tr("Seats"))
        add("fold_word", self.tr("Word for giving up"))
        add("min_ante", self.tr("Minimum ante"), "$")
        add("max_ante", self.tr("Maximum ante"), "$")
        self.unqualified.setAccessibleName(self.tr("Unqualified dealer"))
        form.addRow(self.unqualified.accessibleName(), self.unqualified)
        form.addRow(self.offers["jackpot"])
        add("jackpot.stake", self.tr("Jackpot stake"), "$")
        add("jackpot.start", self.tr("Starting meter"), "$")
        add("jackpot.contribution_percent", self.tr("Share to the meter"), "%")
        form.addRow(self.offers["bonus"])
        add("bonus.stake", self.tr("Bonus stake"), "$")
        return form

    def _pay_table(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(6)
        grid.addWidget(heading(self.tr("Pay table")), 0, 0, 1, 4)
        for row, hand in enumerate(BEST_FIRST, start=2):
            grid.addWidget(plain_label(type_name(hand)), row, 0)
        columns = (
            ("pays", self.tr("Bet\n(odds to 1)"), self.tr("The bet's pay for {0}")),
            ("jackpot.pays", self.tr("Jackpot\n($ or %)"), self.tr("The jackpot for {0}")),
            ("bonus.pays", self.tr("5+1 bonus\n(odds to 1)"), self.tr("The 5+1 bonus for {0}")),
        )
        # Column by column, so that Tab runs down a pay table as it is printed.
        for column, (section, title, name) in enumerate(columns, start=1):
            head = note(title)
            head.setAlignment(Qt.AlignmentFlag.AlignRight)
            grid.addWidget(head, 1, column)
            for row, hand in enumerate(BEST_FIRST, start=2):
                field = self._field(f"{section}.{hand.key}", name.format(type_name(hand).lower()))
                field.setAlignment(Qt.AlignmentFlag.AlignRight)
                grid.addWidget(field, row, column)
        grid.setRowStretch(grid.rowCount(), 1)
        return grid


def _flattened(section: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat = {}
    for key, value in section.items():
        inner = isinstance(value, dict)
        flat.update(_flattened(value, f"{prefix}{key}.") if inner else {prefix + key: value})
    return flat
