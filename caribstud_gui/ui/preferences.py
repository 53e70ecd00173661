"""The settings in force: the saved ones, under any that a flag set for this run alone."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from ..storage.save.save import Save, SaveError
from ..storage.settings import Settings


class Preferences(QObject):
    changed = Signal()
    failed = Signal(object)  # A SaveError. The change still holds for this run.

    def __init__(self, settings: Settings, save: Save) -> None:
        super().__init__()
        self.now = settings
        self._save = save

    def change(self, **changes: Any) -> None:
        self.adopt(replace(self.now, **changes))

    def adopt(self, settings: Settings) -> None:
        """Only what differs is stored, so a flag's value never is unless the player picks it."""
        if not (changes := settings.changes_from(self.now)):
            return
        self.now = settings
        self.changed.emit()
        try:
            self._save.store_settings(changes)
        except SaveError as error:
            self.failed.emit(error)
