"""The field that a panel's figures follow."""

from typing import Any

from PySide6.QtWidgets import QVBoxLayout

from ...model.rules import Rules
from ...words.catalogue import tr
from ...words.numbers import money_in
from ..style.fonts import scaled
from ..widgets.entry import AmountField, Entry
from ..widgets.fields import label_for
from ..widgets.flow import Row
from ..widgets.labels import note


def ante_entry(rules: Rules, ante: int | None = None) -> AmountField:
    least, most = rules.min_ante, rules.max_ante
    return AmountField("ante", rules.currency, least, most, ante or rules.example_ante, whole=True)


def ante_label(rules: Rules) -> str:
    money = money_in(rules.currency)
    label = tr("&Ante ({least} to {most})")
    return label.format(least=money(rules.min_ante), most=money(rules.max_ante))


def lone_field(label: str, field: Entry[Any], about: str, width: int = 130) -> QVBoxLayout:
    """One field in a line with its label and a note, and any fault beneath."""
    field.setFixedWidth(scaled(width))
    row = Row()
    row.addWidget(label_for(field, label))
    row.addWidget(field)
    row.addWidget(note(about), 1)
    column = QVBoxLayout()
    column.setSpacing(2)
    column.addLayout(row)
    column.addWidget(field.message)
    return column
