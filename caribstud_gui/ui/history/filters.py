"""The row of filters above the history."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from PySide6.QtCore import QDate, Qt, Signal
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QCheckBox, QComboBox, QDateEdit, QWidget

from ...model.ranking import HandType
from ...model.rules import Rules
from ...storage.save.history import Filter
from ...words.catalogue import tr
from ...words.names import table_name, type_name
from ..widgets.flow import Row

_ACE_KING = -1
_CHOSEN_DATES = 0


class HistoryFilters(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        row = Row()
        self.setLayout(row)
        row.setContentsMargins(0, 0, 0, 0)
        self.table, self.hand, self.dates = QComboBox(), QComboBox(), QComboBox()
        self.first_day = QDateEdit(QDate.currentDate().addMonths(-1))
        self.last_day = QDateEdit(QDate.currentDate())
        self.mistakes = QCheckBox(tr("&Mistakes only"))

        self.table.addItem(tr("Every table"))
        self.table.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.table.setMinimumContentsLength(10)
        self.hand.addItem(tr("Every hand"))
        for hand in HandType:
            self.hand.addItem(type_name(hand), int(hand))
        self.hand.insertItem(2, tr("Ace-King high"), _ACE_KING)
        self.hand.setMaxVisibleItems(self.hand.count())
        self.dates.addItem(tr("Any date"))
        self.dates.addItem(tr("Today"), 1)
        self.dates.addItem(tr("Last 7 days"), 7)
        self.dates.addItem(tr("Last 30 days"), 30)
        self.dates.addItem(tr("Between dates"), _CHOSEN_DATES)
        boxes = {self.table: tr("Table"), self.hand: tr("Your hand"), self.dates: tr("Date")}
        for box, name in boxes.items():
            box.setAccessibleName(name)
            box.currentIndexChanged.connect(self._on_change)
            row.addWidget(box)
        for day, name in ((self.first_day, tr("From")), (self.last_day, tr("To"))):
            day.setAccessibleName(name)
            day.setToolTip(name)
            day.setCalendarPopup(True)
            for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):  # Qt's red is too dark.
                day.calendarWidget().setWeekdayTextFormat(weekend, QTextCharFormat())
            day.setDateRange(QDate(2000, 1, 1), QDate(2999, 12, 31))
            day.setDisplayFormat("yyyy-MM-dd")
            day.dateChanged.connect(self._on_change)
            day.hide()
            row.addWidget(day)
        self.mistakes.toggled.connect(self._on_change)
        row.addStretch()
        row.addWidget(self.mistakes)

    def offer_tables(self, tables: Mapping[str, Rules]) -> None:
        names = {key: table_name(rules) for key, rules in tables.items()}
        for key, name in sorted(names.items(), key=lambda item: item[1].casefold()):
            self.table.addItem(name, key)

    def wanted(self) -> Filter:
        since = before = None
        days, hand = self.dates.currentData(), self.hand.currentData()
        if days == _CHOSEN_DATES:
            since, last = sorted(_midnight(day.date()) for day in (self.first_day, self.last_day))
            before = last + timedelta(days=1)
        elif days:
            since = _midnight(QDate.currentDate().addDays(1 - days))
        return Filter(
            table_key=self.table.currentData(),
            since=since,
            before=before,
            hand_type=None if hand in (None, _ACE_KING) else HandType(hand),
            ace_king=hand == _ACE_KING,
            mistakes_only=self.mistakes.isChecked(),
        )

    def _on_change(self) -> None:
        for day in (self.first_day, self.last_day):
            day.setVisible(self.dates.currentData() == _CHOSEN_DATES)
        self.changed.emit()


def _midnight(day: QDate) -> datetime:
    return datetime(day.year(), day.month(), day.day())
