"""Every table in one list: play one, or make, change and share your own."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QColor, QDesktopServices
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QListWidgetItem, QPushButton, QWidget

from ...model.rules import Rules
from ...storage.save.save import Save
from ...storage.tables.library import SUFFIX, Library, TableEntry, file_stem
from ...storage.tables.table_file import TableFileError
from ...words.catalogue import tr
from ...words.names import table_name
from ...words.numbers import money_text
from ..announce import announce
from ..felt.room.scenery import vignette_pixmap
from ..style import theme
from ..style.looks import look_named
from ..text.plain import plain_tooltip
from ..text.table_summary import summary
from ..widgets.buttons import make_primary
from ..widgets.dialog import Dialog, ask, tell
from ..widgets.fields import named
from ..widgets.file_chooser import FileKind, choose_file_to_open, choose_file_to_save
from ..widgets.flow import Row
from ..widgets.pages import TextPage, paragraph
from ..widgets.rules_page import rules_pieces
from ..widgets.side_list import PICTURE_ROLE, side_list
from .editor import TableEditor, telling


class TablesDialog(Dialog):
    chosen = Signal(object)  # The TableEntry to play.
    changed = Signal()  # An own table was added, edited or deleted.

    def __init__(
        self, parent: QWidget | None, library: Library, current: TableEntry, save: Save
    ) -> None:
        super().__init__(parent, tr("Tables"), 1000, 640)
        self.setObjectName("tablesDialog")
        self._library, self._current, self._save = library, current, save
        self._kinds = [FileKind(tr("Table file"), SUFFIX)]
        self._rows: list[TableEntry | TableFileError] = []
        self._row: TableEntry | TableFileError | None = None  # The one selected.
        self.list = named(side_list(tr("Tables")), "tableList")
        self.page = TextPage()
        panes = QHBoxLayout()
        panes.setSpacing(10)
        panes.addWidget(self.list, 6)
        panes.addWidget(self.page, 5)
        self.body.addLayout(panes, 1)

        self._tools = Row()
        self.body.addLayout(self._tools)
        self.new_button = self._tool("newButton", tr("&New…"), self.new_table)
        self.copy_button = self._tool("copyButton", tr("C&opy…"), self._copy)
        self.edit_button = self._tool("editButton", tr("&Edit…"), self._edit)
        self.delete_button = self._tool("deleteButton", tr("&Delete…"), self._ask_to_delete)
        self._tools.addStretch()
        self.import_button = self._tool("importButton", tr("&Import…"), self._ask_to_import)
        self.export_button = self._tool("exportButton", tr("E&xport…"), self._ask_to_export)
        self.folder_button = self._tool("folderButton", tr("Open &folder"), self._open_folder)
        self.play_button = named(QPushButton(tr("&Play this table")), "playButton")
        self.buttons.addButton(self.play_button, QDialogButtonBox.ButtonRole.AcceptRole)
        make_primary(self.play_button).setDefault(True)
        self.buttons.accepted.connect(self._play)
        self.list.itemDoubleClicked.connect(self._play)
        self.list.currentRowChanged.connect(self._show_selected)
        self.list.viewport().installEventFilter(self)
        self._reload(current.key)
        self.list.setFocus()

    @property
    def selected(self) -> TableEntry | None:
        return self._row if isinstance(self._row, TableEntry) else None

    def new_table(self) -> None:
        """Open the editor on the usual casino odds, and the defaults of a table file."""
        name = self._library.unused_name(tr("My table"))
        self._open_editor(Rules(name, self._library.get("casino").rules.pays), None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A small screen shortens the list after the current table has been chosen in it.
        if event.type() == QEvent.Type.Resize and watched is self.list.viewport():
            QTimer.singleShot(0, self.list, lambda: self.list.scrollTo(self.list.currentIndex()))
        return super().eventFilter(watched, event)

    def changeEvent(self, event: QEvent) -> None:
        # The player may be back from mending a file in a text editor.
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._reload()
        super().changeEvent(event)

    def _tool(self, name: str, text: str, action: Callable[[], None]) -> QPushButton:
        button = named(QPushButton(text), name)
        button.setAutoDefault(False)
        button.clicked.connect(action)
        self._tools.addWidget(button)
        return button

    def _reload(self, select: str = "") -> None:
        entries, errors = self._library.listing()
        if not (self._current.built_in or self._current.own):
            entries.append(self._current)
        rows: list[TableEntry | TableFileError] = [*entries, *errors]
        if not select and list(map(str, rows)) == list(map(str, self._rows)):
            return
        select = select or (self.selected.key if self.selected else "")
        near = min(max(self.list.currentRow(), 0), len(rows) - 1)
        self.list.clear()
        self._rows = rows
        for row in rows:
            self.list.addItem(self._item(row))
        keys = [entry.key for entry in entries]
        self.list.setCurrentRow(keys.index(select) if select in keys else near)

    def _item(self, row: TableEntry | TableFileError) -> QListWidgetItem:
        item = QListWidgetItem()
        if isinstance(row, TableFileError):
            name = tr("{file} (cannot be used)").format(file=Path(row.source).name)
            item.setText(f"{name}\n{row.problem}")
            item.setData(Qt.ItemDataRole.ForegroundRole, QColor(theme.CORAL))
        else:
            name = tr("{table} (playing now)") if row.key == self._current.key else "{table}"
            item.setText(f"{name.format(table=table_name(row.rules))}\n{summary(row.rules)}")
            item.setData(PICTURE_ROLE, partial(vignette_pixmap, look_named(row.rules.felt)))
        item.setToolTip(plain_tooltip(item.text()))
        return item

    def _show_selected(self, place: int) -> None:
        row = self._row = self._rows[place] if place >= 0 else None
        entry = self.selected
        for button in (self.play_button, self.copy_button, self.export_button):
            button.setEnabled(entry is not None)
        for button in (self.edit_button, self.delete_button):
            button.setEnabled(entry is not None and entry.own)
        self.folder_button.setEnabled(self._library.folder.is_dir())
        if entry:
            remark = paragraph(self._remark(entry), muted=True)
            self.page.write(table_name(entry.rules), remark, *rules_pieces(entry.rules))
        elif isinstance(row, TableFileError):
            advice = tr("Choose “Open folder”, then mend the file in a text editor.")
            source, fix = paragraph(row.source, muted=True), paragraph(advice, muted=True)
            self.page.write(tr("This file cannot be used"), source, paragraph(row.problem), fix)

    def _remark(self, entry: TableEntry) -> str:
        if entry.built_in:
            return tr("The built-in tables share one bankroll. Copy one to change its rules.")
        if entry.own:
            remark = tr("Your own table, with its own bankroll. A new one is {amount}.")
            return remark.format(amount=money_text(entry.rules.currency, entry.rules.new_bankroll))
        return tr("This table was opened from a file. Copy it to keep it in this list.")

    def _play(self) -> None:
        if entry := self.selected:
            self.accept()
            self.chosen.emit(entry)

    def _copy(self) -> None:
        if entry := self.selected:
            name = self._library.unused_name(entry.rules.name)
            self._open_editor(replace(entry.rules, name=name), None)

    def _edit(self) -> None:
        if entry := self.selected:
            self._open_editor(entry.rules, entry.key)

    def _open_editor(self, rules: Rules, key: str | None) -> None:
        editor = TableEditor(self, self._library, rules, key, self._save)
        editor.saved.connect(self._stored)
        editor.open()

    def _stored(self, entry: TableEntry) -> None:
        self._reload(entry.key)
        announce(self, tr("{table} is saved.").format(table=table_name(entry.rules)))
        self.changed.emit()

    def _ask_to_delete(self) -> None:
        if entry := self.selected:
            question = tr(
                "Delete “{table}”? You will not be able to play with its bankroll again."
                " Your history and any hand in progress are kept."
            ).format(table=table_name(entry.rules))
            delete = partial(self._delete, entry)
            ask(self, tr("Delete table"), question, go=tr("Delete"), stay=tr("Keep"), then=delete)

    def _delete(self, entry: TableEntry) -> None:
        with telling(self, tr("The table was not deleted")):
            self._library.delete(entry.key)
            self._reload()
            self.changed.emit()

    def _ask_to_import(self) -> None:
        choose_file_to_open(self, tr("Import a table"), self._kinds, self._import)

    def _import(self, path: Path) -> None:
        with telling(self, tr("The table was not imported")):
            self._stored(self._library.import_file(path))

    def _ask_to_export(self) -> None:
        if entry := self.selected:
            name, export = file_stem(entry.rules.name), partial(self._export, entry)
            choose_file_to_save(self, tr("Export a table"), name, self._kinds, export)

    def _export(self, entry: TableEntry, path: Path, _: FileKind) -> None:
        with telling(self, tr("The table was not exported")):
            self._library.export(entry, path)
            announce(self, tr("{table} is exported.").format(table=table_name(entry.rules)))

    def _open_folder(self) -> None:
        folder = self._library.folder
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder.absolute())):
            tell(self, tr("Your tables"), tr("Your tables are in {folder}.").format(folder=folder))
