"""The statistics window: which hands to count, and a page for each question."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QVBoxLayout, QWidget

from ...history.leaks import Leaks, find_leaks
from ...history.statistics import Statistics, statistics
from ...model.money import USD, Currency
from ...storage.save.history import currencies_played
from ...storage.save.save import Save, SaveError
from ...storage.save.tallies import Scope
from ...storage.tables.library import BUILT_IN
from ...words.catalogue import tr
from ..announce import announce
from ..text.wording import labelled
from ..widgets.dialog import Dialog
from ..widgets.fields import label_for
from ..widgets.flow import Row
from ..widgets.labels import note
from ..widgets.notice import Notice
from ..widgets.progress import CountProgress
from ..widgets.tabs import page_column, page_tabs
from .leaks import LeaksPage
from .pages import StatisticsPage, bankroll_page, deck_page, luck_page

_BANKROLL, _LUCK, _LEAKS, _DECK = range(4)
_THIS_BANKROLL, _ALL_TIME = 1, 2


class StatisticsDialog(Dialog):
    drill = Signal(object, object)  # A Topic and a TableEntry. The dialog has closed.

    def __init__(
        self,
        parent: QWidget | None,
        save: Save,
        key: str,
        opened_after: int,
        currency: Currency = USD,
        *,
        four_colour: bool = False,
        at_leaks: bool = False,
    ) -> None:
        """`key` and `currency` are the current table's."""
        super().__init__(parent, tr("Statistics"), 1180, 780)
        self._save, self._shared, self._four_colour = save, key in BUILT_IN, four_colour
        bankroll = Scope(bankroll_of=key, currency=currency)
        self._scopes = Scope(after_id=opened_after), bankroll, Scope()
        self._currencies = [currency]
        with suppress(SaveError):  # The count will report it.
            self._currencies += [c for c in currencies_played(save.database) if c != currency]
        self.pages: dict[int, StatisticsPage | LeaksPage] = {}  # By tab, as far as counted.
        self.busy, self._at_leaks = False, at_leaks

        self.scope = QComboBox()
        self.scope.addItems([tr("Since the game was opened"), tr("This bankroll"), tr("All time")])
        self.scope.setCurrentIndex(_ALL_TIME if at_leaks else _THIS_BANKROLL)
        self.currency = QComboBox()
        self.currency.setAccessibleName(tr("Currency"))
        self.currency.addItems([each.code for each in self._currencies])
        self.as_table = QCheckBox(tr("Show as a &table"))
        self.covers = note("")
        self.tabs = page_tabs(tr("Statistics"))
        self.notice = Notice()
        self.progress = CountProgress(tr("Adding it up…"))
        titles = tr("&Bankroll"), tr("&Luck and skill"), tr("Your lea&ks"), tr("Is the deck &fair?")
        self._columns: list[QVBoxLayout] = []
        for title in titles:
            self._columns.append(page_column(holder := QWidget(), top=0))
            self.tabs.addTab(holder, title)
        self.tabs.setCurrentIndex(_LEAKS if at_leaks else _BANKROLL)
        self._shown: QWidget = self.notice
        for widget in (self.progress, self.notice):
            self._columns[0].addWidget(widget)
            widget.hide()
        top = Row()
        top.addWidget(label_for(self.scope, tr("Cou&nt")))
        top.addWidget(self.scope)
        top.addWidget(self.currency)
        top.addWidget(self.covers, 1)
        top.addWidget(self.as_table)
        self.body.addLayout(top)
        self.body.addWidget(self.tabs, 1)

        self.scope.currentIndexChanged.connect(self._start_afresh)
        self.currency.currentIndexChanged.connect(self._start_afresh)
        self.tabs.currentChanged.connect(self._turn)
        self.as_table.toggled.connect(self._choose_form)
        self.setTabOrder(self.scope, self.currency)
        self.setTabOrder(self.currency, self.as_table)
        self.setTabOrder(self.as_table, self.tabs)
        self.scope.setFocus()
        self._start_afresh()

    @property
    def _scope(self) -> Scope:
        scope = self._scopes[self.scope.currentIndex()]
        if scope.bankroll_of is not None:
            return scope
        return replace(scope, currency=self._currencies[self.currency.currentIndex()])

    def _start_afresh(self) -> None:
        choosing = self._scope.bankroll_of is None and len(self._currencies) > 1
        self.currency.setVisible(choosing)
        self.covers.setText(self._coverage(choosing).format(currency=self._scope.currency.code))
        self._put(self.progress)
        while self.pages:
            tab, page = self.pages.popitem()
            self._name_tab(tab, "")
            page.deleteLater()
        self._turn()

    def _turn(self) -> None:
        """The leaks are counted apart, so that they never wait for a table's edge."""
        tab, save, scope = self.tabs.currentIndex(), self._save, self._scope
        self.as_table.setVisible(tab != _LEAKS)
        self.progress.stop()
        self.busy = tab not in self.pages
        if not self.busy:
            self._put(self.pages[tab])
            if not self.tabs.tabBar().hasFocus():
                announce(self, self.pages[tab].spoken)
            return
        self._put(self.progress)
        if tab == _LEAKS:
            self.progress.start(lambda _: find_leaks(save, scope), self._show_leaks, self._fail)
        else:
            self.progress.start(partial(statistics, save, scope), self._show_figures, self._fail)

    def _put(self, widget: QWidget) -> None:
        """The rest is hidden, or the tallest page would make every tab scroll."""
        self._shown.hide()
        self._shown = widget
        self._columns[self.tabs.currentIndex()].addWidget(widget)
        widget.show()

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

    def _say(self, title: str, text: str) -> None:
        self.busy = False
        self._put(self.notice)
        self.notice.say(title, text)

    def _show_figures(self, figures: Statistics | None) -> None:
        if not figures:
            self._show({})
            return
        bankroll = bankroll_page(figures, one_bankroll=self._scope.bankroll_of is not None)
        self._show({_BANKROLL: bankroll, _LUCK: luck_page(figures), _DECK: deck_page(figures)})

    def _show_leaks(self, found: Leaks | None) -> None:
        if not found:
            self._show({})
            return
        page = LeaksPage(found, self._four_colour)
        page.drill.connect(self._drill)
        self._show({_LEAKS: page})
        if self._at_leaks and page.stops:
            page.stops[0].setFocus()
            self.scroller.verticalScrollBar().setValue(0)
        self._at_leaks = False

    def _show(self, pages: dict[int, StatisticsPage | LeaksPage]) -> None:
        if not pages:
            text = tr(
                "Play a few hands, and this will chart your bankroll, separate luck from skill,"
                " find your leaks and check the deck. To count earlier hands, choose a"
                " longer span above."
            )
            self._say(tr("No hands to count yet"), text)
            return
        self.busy = False
        self.pages |= pages
        for tab, page in pages.items():
            self._columns[tab].addWidget(page)
            page.hide()
            self._name_tab(tab, page.spoken)
            for before, after in pairwise([self.tabs, *page.stops]):
                self.setTabOrder(before, after)
        self._choose_form()
        self._put(page := pages[self.tabs.currentIndex()])
        announce(self, page.spoken)

    def _name_tab(self, tab: int, spoken: str) -> None:
        # A screen reader's focus is on the tab itself, and there Orca hears only the name.
        title = self.tabs.tabText(tab).replace("&", "")
        self.tabs.tabBar().setAccessibleTabName(tab, labelled(title, spoken) if spoken else title)

    def _choose_form(self) -> None:
        for page in self.pages.values():
            if isinstance(page, StatisticsPage):
                page.show_table(self.as_table.isChecked())

    def _drill(self, topic: object, entry: object) -> None:
        self.accept()
        self.drill.emit(topic, entry)

    def _fail(self, error: Exception) -> None:
        self.busy = False
        if not isinstance(error, SaveError):
            raise error
        self._say(tr("The history cannot be read"), str(error))
