"""Exporting the history from the menu: choose a file, then watch it being written."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialogButtonBox, QFileDialog, QProgressBar, QWidget

from ...history.export import ExportCancelled, ExportError, export_history
from ...storage.tables.library import file_stem
from ...words.catalogue import ngettext, tr
from ...words.numbers import number_text
from ..announce import announce
from ..background import Background
from ..style import theme
from ..text.plain import plain_label
from ..widgets.dialog import Dialog
from ..widgets.file_chooser import FileKind, choose_file_to_save
from ..widgets.labels import heading, recolour


def export_with_dialog(parent: QWidget, data_dir: Path) -> QFileDialog:
    with_commas = FileKind(tr("Spreadsheet with semicolons and decimal commas"), ".csv")
    kinds = [FileKind(tr("Spreadsheet"), ".csv"), with_commas, FileKind(tr("JSON"), ".json")]

    def start(target: Path, kind: FileKind) -> None:
        ExportDialog(parent, data_dir, target, decimal_comma=kind == with_commas).open()

    name = "caribbean-stud-" + file_stem(tr("History"))
    return choose_file_to_save(parent, tr("Export history"), name, kinds, start)


class ExportDialog(Dialog):
    _progressed = Signal(int, int)
    _counting = Signal(str)

    def __init__(
        self, parent: QWidget | None, data_dir: Path, target: Path, *, decimal_comma: bool = False
    ) -> None:
        super().__init__(parent, tr("Export history"), 460, 150)
        self._target = target
        self._cancelled = False
        self.message = plain_label(tr("Getting ready…"), wrap=True)
        self.bar = QProgressBar()
        self.bar.setAccessibleName(tr("Export progress"))
        self.bar.setTextVisible(False)
        self._heading = heading(tr("Exporting"))
        for widget in (self._heading, self.message, self.bar):
            self.body.addWidget(widget)
        self.body.addStretch()
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel)
        self._progressed.connect(self._show_progress, Qt.ConnectionType.QueuedConnection)
        self._counting.connect(self.message.setText, Qt.ConnectionType.QueuedConnection)
        self._work = Background(self)
        export = partial(export_history, decimal_comma=decimal_comma, counting=self._counting.emit)
        self._work.run(lambda: export(data_dir, target, self._report), self._finish, self._fail)

    @property
    def busy(self) -> bool:
        return self._work.busy

    def reject(self) -> None:
        """Stay until the work has stopped and cleared up, so that quitting leaves no draft."""
        if self.busy:
            self._cancelled = True
            self.message.setText(tr("Cancelling…"))
        else:
            super().reject()

    def _report(self, done: int, total: int) -> None:
        if self._cancelled:
            raise ExportCancelled
        self._progressed.emit(done, total)

    def _show_progress(self, done: int, total: int) -> None:
        if done > max(0, self.bar.value()) and not self._cancelled:
            self.bar.setRange(0, max(1, total))
            self.bar.setValue(done)
            text = tr("Writing hand {done} of {total}…")
            self.message.setText(text.format(done=number_text(done), total=number_text(total)))

    def _finish(self, hands: int) -> None:
        self.bar.setValue(self.bar.maximum())
        self._heading.setText(tr("Exported"))
        text = ngettext(
            "{n} hand was exported to {path}", "{n} hands were exported to {path}", hands
        )
        self._conclude(text.format(n=number_text(hands), path=self._target))

    def _fail(self, error: Exception) -> None:
        if isinstance(error, ExportError):
            self.bar.hide()
            self._heading.setText(tr("Not exported"))
            recolour(self._heading, theme.CORAL)
            self._conclude(str(error))
            return
        self.reject()
        if not isinstance(error, ExportCancelled):
            raise error

    def _conclude(self, text: str) -> None:
        self.message.setText(text)
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)
        self.buttons.buttons()[0].setFocus()
        announce(self, text)
