"""The statistics window: which hands to count, and a page for each question."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QStackedWidget, QWidget

from ...history.statistics import Statistics, statistics
from ...model.money import USD, Currency
from ...storage.save.history import currencies_played
from ...storage.save.save import Save, SaveError
from ...storage.save.tallies import Scope
from ...storage.tables.library import BUILT_IN
from ...words.catalogue import tr
from ..announce import announce
from ..widgets.dialog import Dialog
from ..widgets.fields import label_for
from ..widgets.flow import Row
from ..widgets.labels import note
from ..widgets.notice import Notice
from ..widgets.progress import CountProgress
from ..widgets.tabs import page_tabs
from .pages import StatisticsPage, accuracy_page, bankroll_page, deck_page, luck_page


class StatisticsDialog(Dialog):
    def __init__(
        self,
        parent: QWidget | None,
        save: Save,
        key: str,
        opened_after: int,
        currency: Currency = USD,
    ) -> None:
        """`key` and `currency` are the current table's."""
        super().__init__(parent, tr("Statistics"), 900, 640)
        self._save, self._shared = save, key in BUILT_IN
        bankroll = Scope(bankroll_of=key, currency=currency)
        self._scopes = Scope(after_id=opened_after), bankroll, Scope()
        self._currencies = [currency]
        with suppress(SaveError):  # The count will report it.
            self._currencies += [c for c in currencies_played(save.database) if c != currency]
        self.pages: list[StatisticsPage] = []

        self.scope = QComboBox()
        self.scope.addItems([tr("Since the game was opened"), tr("This bankroll"), tr("All time")])
        self.scope.setCurrentIndex(1)
        self.currency = QComboBox()
        self.currency.setAccessibleName(tr("Currency"))
        self.currency.addItems([each.code for each in self._currencies])
        self.as_table = QCheckBox(tr("Show as a &table"))
        self.covers = note("")
        self.tabs = page_tabs(tr("Statistics"))
        self.notice = Notice()
        self.progress = CountProgress(tr("Adding it up…"))
        self._stack = QStackedWidget()
        self._stack.setAccessibleName(tr("Figures"))
        for widget in (self.progress, self.notice, self.tabs):
            self._stack.addWidget(widget)
        top = Row()
        top.addWidget(label_for(self.scope, tr("Cou&nt")))
        top.addWidget(self.scope)
        top.addWidget(self.currency)
        top.addWidget(self.covers, 1)
        top.addWidget(self.as_table)
        self.body.addLayout(top)
        self.body.addWidget(self._stack, 1)

        self.scope.currentIndexChanged.connect(self._count)
        self.currency.currentIndexChanged.connect(self._count)
        self.tabs.currentChanged.connect(self._speak_page)
        self.as_table.toggled.connect(self._choose_form)
        self.setTabOrder(self.scope, self.currency)
        self.setTabOrder(self.currency, self.as_table)
        self.setTabOrder(self.as_table, self.tabs)
        self.scope.setFocus()
        self._count()

    @property
    def busy(self) -> bool:
        return self._stack.currentWidget() is self.progress

    def _count(self) -> None:
        scope = self._scopes[self.scope.currentIndex()]
        choosing = scope.bankroll_of is None and len(self._currencies) > 1
        if scope.bankroll_of is None:
            scope = replace(scope, currency=self._currencies[self.currency.currentIndex()])
        self.currency.setVisible(choosing)
        self.covers.setText(self._coverage(choosing).format(currency=scope.currency.code))
        self._stack.setCurrentWidget(self.progress)
        self.progress.start(partial(statistics, self._save, scope), self._show, self._fail)

    def _coverage(self, one_currency: bool) -> str:
        bankroll = tr("Hands on this table's own bankroll since it was started")
        if self._shared:
            bankroll = tr("Hands at the built-in tables since this bankroll was started")
        sitting = tr("Hands at every table since you opened the game")
        ever = tr("Every hand in the history, at every table and on every bankroll")
        if one_currency:
            sitting = tr("Hands at every table since you opened the game, in {currency} only")
            ever = tr(
                "Every hand in the history, at every table and on every bankroll,"
                " in {currency} only"
            )
        return (sitting, bankroll, ever)[self.scope.currentIndex()]

    def _say(self, title: str, text: str = "") -> None:
        self._stack.setCurrentWidget(self.notice)
        self.notice.say(title, text)

    def _show(self, figures: Statistics | None) -> None:
        if figures is None:
            text = tr(
                "Play a few hands, and this will chart your bankroll, separate luck from skill,"
                " score your decisions and check the deck. To count earlier hands, choose a"
                " longer span above."
            )
            self._say(tr("No hands to count yet"), text)
            return
        current = max(0, self.tabs.currentIndex())
        quiet = QSignalBlocker(self.tabs)  # Or every page would be spoken as it came and went.
        self.tabs.clear()
        for page in self.pages:
            page.deleteLater()
        one_bankroll = self._scopes[self.scope.currentIndex()].bankroll_of is not None
        others = (page(figures) for page in (luck_page, accuracy_page, deck_page))
        self.pages = [bankroll_page(figures, one_bankroll), *others]
        previous: QWidget = self.tabs
        for page in self.pages:
            index = self.tabs.addTab(page, page.tab_text)
            # A screen reader's focus is on the tab itself, and there Orca hears only the name.
            self.tabs.tabBar().setAccessibleTabName(index, f"{page.title}: {page.spoken}")
            for widget in (page.chart, page.table):
                if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
                    self.setTabOrder(previous, widget)
                    previous = widget
        self.tabs.setCurrentIndex(current)
        quiet.unblock()
        self._choose_form()
        self._stack.setCurrentWidget(self.tabs)
        announce(self, self.pages[current].spoken)

    def _speak_page(self, index: int) -> None:
        if not self.tabs.tabBar().hasFocus():
            announce(self, self.pages[index].spoken)

    def _choose_form(self) -> None:
        for page in self.pages:
            page.show_table(self.as_table.isChecked())

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, SaveError):
            raise error
        self._say(tr("The history cannot be read"), str(error))
