"""What the counting panels share: the field that a count follows, and a bar for several steps."""

from typing import Any

from PySide6.QtWidgets import QVBoxLayout

from ...model.rules import Rules
from ...odds.progress import Progress, stage
from ..style.fonts import scaled
from ..text.wording import tr
from ..widgets.entry import AmountField, Entry
from ..widgets.fields import label_for
from ..widgets.flow import Row
from ..widgets.labels import note


def ante_entry(rules: Rules, ante: int | None = None) -> AmountField:
    least, most = rules.min_ante, rules.max_ante
    return AmountField("ante", rules.currency, least, most, ante or rules.example_ante, whole=True)


def ante_label(rules: Rules) -> str:
    money = rules.currency.format
    label = tr("&Ante ({least} to {most})")
    return label.format(least=money(rules.min_ante), most=money(rules.max_ante))


def lone_field(label: str, field: Entry[Any], about: str) -> QVBoxLayout:
    """One field in a line with its label and a note, and any fault beneath."""
    field.setFixedWidth(scaled(130))
    row = Row()
    row.addWidget(label_for(field, label))
    row.addWidget(field)
    row.addWidget(note(about), 1)
    column = QVBoxLayout()
    column.setSpacing(2)
    column.addLayout(row)
    column.addWidget(field.message)
    return column


def part_of(progress: Progress, number: int, parts: int) -> Progress:
    """The progress of one of several equal steps, counted from 0."""
    return stage(progress, number / parts, (number + 1) / parts)


def cap_sentence(rules: Rules) -> str:
    """Whether the ante changes the figures."""
    money, full_odds = rules.currency.format, rules.full_odds_ante
    if rules.max_payout is None:
        return tr("With no maximum payout, the edge and the best play are the same at every ante.")
    if full_odds is None or full_odds >= rules.max_ante:
        sentence = tr("The maximum payout of {most} cuts no win within the table's limits.")
    elif full_odds < rules.min_ante:
        sentence = tr("The maximum payout of {most} cuts some wins at every ante.")
    else:
        sentence = tr("The maximum payout of {most} cuts some wins above an ante of {ante}.")
    return sentence.format(most=money(rules.max_payout), ante=money(full_odds or 0))
