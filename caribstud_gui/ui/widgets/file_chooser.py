"""Asking the player for a file to open or to write."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QSplitter, QWidget

from ...storage.files import is_saved_game
from ...words.catalogue import tr
from .dialog import ask, tell


@dataclass(frozen=True)
class FileKind:
    label: str
    suffix: str  # With its dot.

    @property
    def name_filter(self) -> str:
        return f"{self.label} (*{self.suffix})"


def choose_file_to_open(
    parent: QWidget, title: str, kinds: Sequence[FileKind], then: Callable[[Path], object]
) -> QFileDialog:
    chooser = _chooser(parent, title, [*kinds, FileKind(tr("All files"), "")])
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    chooser.accepted.connect(lambda: then(_chosen(chooser)))
    chooser.open()
    return chooser


def choose_file_to_save(
    parent: QWidget,
    title: str,
    name: str,
    kinds: Sequence[FileKind],
    then: Callable[[Path, FileKind], object],
) -> QFileDialog:
    """`name` has no suffix. `then` is called only if the file may be written."""
    chooser = _chooser(parent, title, kinds)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # A desktop's own chooser would ask about the name as typed, before it has its suffix.
    chooser.setOption(QFileDialog.Option.DontConfirmOverwrite)
    chooser.selectFile(name)

    def accept() -> None:
        typed = _chosen(chooser)
        target, kind = _with_suffix(typed, kinds, chooser.selectedNameFilter())
        if is_saved_game(typed) or is_saved_game(target):
            text = tr("{file} is a saved game, and cannot be replaced. Choose another name.")
            tell(parent, title, text.format(file=typed.name))
        elif os.path.lexists(target):
            text = tr("{file} already exists. Replace it?").format(file=target.name)
            write = partial(then, target, kind)
            ask(parent, title, text, go=tr("Replace"), stay=tr("Cancel"), then=write)
        else:
            then(target, kind)

    chooser.accepted.connect(accept)
    chooser.open()
    return chooser


def _with_suffix(typed: Path, kinds: Sequence[FileKind], selected: str) -> tuple[Path, FileKind]:
    """A suffix that was typed decides the kind, and otherwise the kind gives the suffix."""
    likeliest = sorted(kinds, key=lambda kind: kind.name_filter != selected)
    for kind in likeliest:
        if typed.suffix.lower() == kind.suffix:
            return typed, kind
    return typed.with_name(typed.name + likeliest[0].suffix), likeliest[0]


def _chooser(parent: QWidget, title: str, kinds: Sequence[FileKind]) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = documents if QDir(documents).exists() else QDir.homePath()
    chooser = QFileDialog(parent.window(), title, folder)
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    chooser.setNameFilters([kind.name_filter for kind in kinds])
    if panes := chooser.findChild(QSplitter):  # Qt's own chooser, which cuts names and dates short.
        chooser.setViewMode(QFileDialog.ViewMode.List)
        panes.setSizes([170, 430])
    return chooser


def _chosen(chooser: QFileDialog) -> Path:
    # Qt reads file names as UTF-8, whereas Python follows the locale.
    return Path(os.fsdecode(chooser.selectedFiles()[0].encode()))
