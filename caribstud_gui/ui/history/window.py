"""Every hand played, newest first, a page at a time."""

from functools import partial

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtWidgets import QDialogButtonBox, QPushButton, QStackedWidget, QTableView, QWidget

from ...storage.save import history
from ...storage.save.history import EVERY_HAND, NEWEST, Record
from ...storage.save.save import Save, SaveError
from ...words.catalogue import tr
from ...words.numbers import number_text
from ..announce import announce
from ..background import Background
from ..text.plain import plain_label
from ..widgets.buttons import make_primary
from ..widgets.dialog import Dialog, ask, tell
from ..widgets.fields import named
from ..widgets.flow import Row
from ..widgets.labels import note
from ..widgets.notice import Notice
from ..widgets.scroller import scroll_by_touch
from .cells import HistoryCells
from .filters import HistoryFilters
from .rows import PAGE, Column, HistoryPage, HistoryRows, read_page, summary_of


class HistoryDialog(Dialog):
    replay = Signal(object)  # A Round. The dialog has closed.

    def __init__(self, parent: QWidget | None, save: Save, four_colour: bool) -> None:
        super().__init__(parent, tr("History"), 1180, 780)
        self._database = save.database
        self._reading, self._erasing = Background(self), Background(self)
        self.filters = HistoryFilters()
        self.filters.changed.connect(self._show_newest)
        self.rows = HistoryRows(self)
        self.view = self._make_view(four_colour)
        self.notice = Notice(tr("Reading your hands…"))
        self._stack = QStackedWidget()
        self._stack.setAccessibleName(tr("Hands"))
        self._stack.addWidget(self.notice)
        self._stack.addWidget(self.view)
        self.summary, self.position = note(""), plain_label()
        self.body.addWidget(self.filters)
        self.body.addWidget(self._stack, 1)
        self._make_buttons()
        try:
            self.filters.offer_tables(history.tables_played(self._database))
            self._show_newest()
        except SaveError as error:
            self._fail(error)

    @property
    def busy(self) -> bool:
        return self._reading.busy or self._erasing.busy

    def reject(self) -> None:
        # The table could not save a hand while the history is being erased.
        if not self._erasing.busy:
            super().reject()

    def _make_view(self, four_colour: bool) -> QTableView:
        view = named(QTableView(), "hands")
        view.setAccessibleName(tr("Hands, newest first"))
        view.setModel(self.rows)
        self._cells = HistoryCells(view, self.rows, four_colour)
        view.setItemDelegate(self._cells)
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        scroll_by_touch(view)
        view.setTabKeyNavigation(False)
        view.setShowGrid(False)
        view.verticalHeader().hide()
        header = view.horizontalHeader()
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionResizeMode(header.ResizeMode.Fixed)
        header.setStretchLastSection(True)
        view.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        view.setMinimumHeight(3 * self._cells.row_height)
        view.doubleClicked.connect(self._replay)
        view.selectionModel().currentRowChanged.connect(self._describe)
        view.selectionModel().currentRowChanged.connect(self._reveal)
        return view

    def _make_buttons(self) -> None:
        self.newest, self.newer = QPushButton(tr("Ne&west")), QPushButton(tr("&Newer"))
        self.older, self.oldest = QPushButton(tr("&Older")), QPushButton(tr("O&ldest"))
        self.erase_button = QPushButton(tr("&Erase history…"))
        self.replay_button = make_primary(QPushButton(tr("&Replay on the table")))
        pager = Row()
        pager.addWidget(self.summary, 1)
        pager.addWidget(self.position)
        for button in (self.newest, self.newer, self.older, self.oldest):
            pager.addWidget(button)
            button.hide()
        self.body.addLayout(pager)
        self.buttons.addButton(self.erase_button, QDialogButtonBox.ButtonRole.ResetRole)
        self.buttons.addButton(self.replay_button, QDialogButtonBox.ButtonRole.ActionRole)
        self.replay_button.setDefault(True)
        for button in (self.newer, self.older, self.oldest):
            button.clicked.connect(self._turn_page)
        self.newest.clicked.connect(self._show_newest)
        self.erase_button.clicked.connect(self._ask_to_erase)
        self.replay_button.clicked.connect(self._replay)
        self.erase_button.setEnabled(False)
        self.replay_button.setEnabled(False)

    def _show_newest(self) -> None:
        self._read(0, None, before=NEWEST)

    def _turn_page(self) -> None:
        page, button = self.rows.page, self.sender()
        if self._reading.busy:  # The page on show may belong to an earlier filter.
            return
        if button is self.newer:
            self._read(max(0, page.newer - PAGE), page.total, after=page.records[0].id)
        elif button is self.older:
            self._read(page.newer + len(page.records), page.total, before=page.records[-1].id)
        else:
            self._read((page.total - 1) // PAGE * PAGE, page.total)

    def _read(self, newer: int, total: int | None, *, after: int = 0, before: int = 0) -> None:
        job = partial(read_page, self._database, self.filters.wanted(), newer, total, after, before)
        self._reading.run(job, self._show, self._fail)

    def _show(self, page: HistoryPage) -> None:
        first_time = not self.erase_button.isEnabled()
        self.rows.show(page)
        self.view.clearSpans()
        for row, entry in enumerate(page.entries):
            if not isinstance(entry, Record):
                self.view.setSpan(row, Column.PLAYER, 1, len(Column) - Column.PLAYER)
        self._cells.fit_columns()
        self._stack.setCurrentWidget(self.view if page.entries else self.notice)
        last = page.newer + len(page.records)
        paging = {self.newest: page.newer > 0, self.newer: page.newer > 0}
        paging |= {self.older: last < page.total, self.oldest: last < page.total}
        # Qt would pass a disabled button's focus on, perhaps to Erase history.
        stranded = any(self.focusWidget() is button and not on for button, on in paging.items())
        if page.entries and (first_time or stranded):
            self.view.setFocus()
        for button, enabled in paging.items():
            button.setEnabled(enabled)
            button.setVisible(page.total > len(page.records))
        self.replay_button.setEnabled(False)
        filtered = self.filters.wanted() != EVERY_HAND
        self.erase_button.setEnabled(bool(page.entries) or filtered)
        self.summary.clear()
        self.position.clear()
        if page.entries:
            first, final, total = map(number_text, (page.newer + 1, last, page.total))
            text = tr("Showing {first} to {last} of {total}") if page.records else tr("No hands")
            text = text.format(first=first, last=final, total=total)
            self.position.setText(text)
            self.view.selectRow(0)
            self._describe(self.view.currentIndex())
            self.view.scrollToTop()
            announce(self, text)
        elif filtered:
            self.notice.say(tr("No hands match"), tr("Widen the filters to see more."))
        else:
            text = tr(
                "Every hand that you finish is listed here with the better play, ready to"
                " replay. Hands at a practice table are not kept."
            )
            self.notice.say(tr("No hands yet"), text)

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, SaveError):
            raise error
        self._show(HistoryPage())
        self.erase_button.setEnabled(True)
        self.notice.say(tr("The history cannot be read"), str(error))

    def _describe(self, index: QModelIndex) -> None:
        if index.isValid():
            entry = self.rows.page.entries[index.row()]
            self.summary.setText(summary_of(entry))
            self.replay_button.setEnabled(isinstance(entry, Record))

    def _reveal(self, index: QModelIndex, previous: QModelIndex) -> None:
        """With large text in a small window, the list itself is partly scrolled out of sight."""
        if previous.isValid() and (body := self.scroller.widget()):
            self.view.scrollTo(index)
            row = self.view.visualRect(index)
            middle = self.view.viewport().mapTo(body, row.center())
            self.scroller.ensureVisible(0, middle.y(), 0, row.height() // 2)

    def _replay(self) -> None:
        index = self.view.currentIndex()
        if index.isValid() and isinstance(record := self.rows.page.entries[index.row()], Record):
            self.accept()
            self.replay.emit(record.round)

    def _ask_to_erase(self) -> None:
        question = tr(
            "Erase every hand, at every table, whatever the filters show? Your statistics and"
            " the drills on your mistakes go with them, and this cannot be undone.\n\n"
            "Your balance, settings and tables stay as they are."
        )
        title = tr("Erase history")
        ask(self, title, question, go=title, stay=tr("Keep it"), then=self._erase)

    def _erase(self) -> None:
        def erase() -> None:
            with self._database.separately() as own:
                history.erase_history(own)

        self._reading.cancel()
        self.setEnabled(False)
        self._stack.setCurrentWidget(self.notice)
        self.notice.say(tr("Erasing…"))
        self._erasing.run(erase, self._after_erasing, self._after_erasing)

    def _after_erasing(self, error: Exception | None) -> None:
        self.setEnabled(True)
        self.close_button.setFocus()
        self._show_newest()
        if isinstance(error, SaveError):
            tell(self, tr("Erase history"), str(error))
        elif error:
            raise error
