"""Looks after the save while the game is open: backups, and the sums of a long history."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ...storage.save.errors import SaveDamaged, SaveError
from ...storage.save.save import Save
from ...words.catalogue import tr
from ..background import Background
from .instance import share_warning


class Upkeep(Background):
    warned = Signal(str)

    def __init__(self, parent: QObject, save: Save, data_dir: Path) -> None:
        super().__init__(parent)
        self._save, self._data_dir = save, data_dir

    def start(self) -> None:
        if self._save.path:
            self.run(self._after_launch, self._warn, self._failed)

    def back_up(self) -> None:
        if self._save.path:
            self.run(self._back_up, bool, self._failed)

    def finish(self) -> None:
        """There is no window left to tell of a failure, which the next launch will meet again."""
        if self._save.path and not self.busy:
            with suppress(SaveError):
                self._save.database.keep_on_disk()  # The file may have been removed or replaced.
                self._back_up()

    def _back_up(self) -> None:
        from ...storage.save.backups import back_up_if_due  # The first window does without it.

        back_up_if_due(self._data_dir)

    def _after_launch(self) -> str:
        from ...history.statistics import count_ahead

        self._back_up()
        count_ahead(self._save)
        with suppress(OSError):  # The first release kept 5 MB of pictures here.
            (self._data_dir / "pictures.cache").unlink()
        return share_warning(self._data_dir)

    def _warn(self, warning: str) -> None:
        if warning:
            self.warned.emit(warning)

    def _failed(self, error: Exception) -> None:
        if isinstance(error, SaveDamaged) or not isinstance(error, SaveError):
            raise error
        self.warned.emit(tr("No backup was made. {reason}").format(reason=error))
