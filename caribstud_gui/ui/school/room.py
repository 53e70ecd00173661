"""The parts of the main window that the school works with."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from ...storage.save.save import Save
from ...storage.tables.library import Library
from ..felt.felt import Felt
from ..play.presenter import Presenter
from ..play.router import Router
from ..preferences import Preferences


@dataclass(frozen=True)
class Room:
    window: QWidget
    router: Router
    presenter: Presenter
    felt: Felt
    preferences: Preferences
    library: Library

    @property
    def save(self) -> Save:
        return self.router.save

    @property
    def four_colour(self) -> bool:
        return self.preferences.now.four_colour
