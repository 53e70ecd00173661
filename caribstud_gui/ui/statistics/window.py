"""The statistics window: which hands to count, and a page for each question."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QStackedWidget,
    QWidget,
)

from ...learn.statistics import Statistics, statistics
from ...storage.save.save import Save, SaveError
from ...storage.save.tallies import Scope
from ...storage.tables.library import BUILT_IN
from ..announce import announce
from ..background import Background
from ..widgets.dialog import Dialog
from ..widgets.fields import label_for
from ..widgets.labels import note
from ..widgets.notice import Notice
from ..widgets.tabs import page_tabs
from .accuracy_page import AccuracyPage
from .bankroll_page import BankrollPage
from .deck_page import DeckPage
from .luck_page import LuckPage
from .page import StatisticsPage


class _Superseded(Exception):
    pass


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget | None, save: Save, key: str, opened_after: int) -> None:
        super().__init__(parent, self.tr("Statistics"), 900, 640)
        self._save, self._shared = save, key in BUILT_IN
        self._scopes = (Scope(after_id=opened_after), Scope(bankroll_of=key), Scope())
        self._wanted: list[Scope] = []  # Read by the worker, which gives up once it is not wanted.
        self._work = Background(self)
        self.pages: list[StatisticsPage] = []

        self.scope = QComboBox()
        self.scope.addItems(
            [self.tr("Since the game was opened"), self.tr("This bankroll"), self.tr("All time")]
        )
        self.scope.setCurrentIndex(1)
        self.as_table = QCheckBox(self.tr("Show as a &table"))
        self.covers = note("")
        self.tabs = page_tabs(self.tr("Statistics"))
        self.notice = Notice()
        self._stack = QStackedWidget()
        self._stack.addWidget(self.notice)
        self._stack.addWidget(self.tabs)
        top = QHBoxLayout()
        top.setSpacing(10)
        top.addWidget(label_for(self.scope, self.tr("Cou&nt")))
        top.addWidget(self.scope)
        top.addWidget(self.covers, 1)
        top.addWidget(self.as_table)
        self.body.addLayout(top)
        self.body.addWidget(self._stack, 1)

        self.scope.currentIndexChanged.connect(self._count)
        self.as_table.toggled.connect(self._choose_form)
        self.setTabOrder(self.scope, self.as_table)
        self.setTabOrder(self.as_table, self.tabs)
        self.scope.setFocus()
        self._count()

    @property
    def busy(self) -> bool:
        return self._work.busy

    def done(self, result: int) -> None:
        self._wanted.clear()
        self._work.cancel()
        super().done(result)

    def _count(self) -> None:
        save, wanted, scope = self._save, self._wanted, self._scopes[self.scope.currentIndex()]
        wanted[:] = [scope]

        def check(share: float) -> None:
            if scope not in wanted:
                raise _Superseded

        self.covers.setText(self._coverage())
        self._say(self.tr("Adding it up…"))
        self._work.run(lambda: statistics(save, scope, check), self._show, self._fail)

    def _coverage(self) -> str:
        bankroll = self.tr("Hands on this table's own bankroll since it was started")
        if self._shared:
            bankroll = self.tr("Hands at the built-in tables since this bankroll was started")
        return (
            self.tr("Hands at every table since you opened the game"),
            bankroll,
            self.tr("Every hand in the history, at every table and on every bankroll"),
        )[self.scope.currentIndex()]

    def _say(self, title: str, text: str = "") -> None:
        self._stack.setCurrentWidget(self.notice)
        self.notice.say(title, text)

    def _show(self, figures: Statistics | None) -> None:
        if figures is None:
            self._say(
                self.tr("No hands to count yet"),
                self.tr(
                    "Play a few hands, and this will chart your bankroll, separate luck from skill,"
                    " score your decisions and check the deck. To count earlier hands, choose a"
                    " longer span above."
                ),
            )
            return
        current = max(0, self.tabs.currentIndex())
        self.tabs.clear()
        for page in self.pages:
            page.deleteLater()
        one_bankroll = self._scopes[self.scope.currentIndex()].bankroll_of is not None
        self.pages = [
            BankrollPage(figures, one_bankroll),
            LuckPage(figures),
            AccuracyPage(figures),
            DeckPage(figures),
        ]
        previous: QWidget = self.tabs
        for page in self.pages:
            self.tabs.addTab(page, page.title)
            for widget in (page.chart, page.table):
                if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
                    self.setTabOrder(previous, widget)
                    previous = widget
        self.tabs.setCurrentIndex(current)
        self._choose_form()
        self._stack.setCurrentWidget(self.tabs)
        announce(self, self.pages[current].verdict.text())

    def _choose_form(self) -> None:
        for page in self.pages:
            page.show_table(self.as_table.isChecked())

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, SaveError):
            raise error
        self._say(self.tr("The history cannot be read"), str(error))
