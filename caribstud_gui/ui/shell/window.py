"""The main window: puts the felt, the menus and the status bar together."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QCoreApplication, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from ...controller import Controller
from ...storage.save.errors import SaveDamaged, SaveError
from ...storage.tables.library import Library
from ...words.catalogue import tr
from ..felt.backdrop import Backdrops
from ..felt.commands import Commands, command_for
from ..felt.felt import Felt
from ..play.presenter import Presenter
from ..play.router import Router
from ..preferences import Preferences
from ..sound.sounds import Sounds
from ..style.art import art_pixmap
from ..style.fonts import USUAL_WINDOW
from .features import Features
from .growth import Growth
from .menus import Limits, Menus
from .status import StatusBar
from .upkeep import Upkeep

if TYPE_CHECKING:
    from ..felt.life import Life

SMALLEST = QSize(850, 430)  # What a 1280 × 720 screen leaves at 150%.
_TITLE_BAR = QSize(0, 40)
_UNTOLD = QSize(80, 80)  # Wayland does not say how much of the screen its panels take.
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


class MainWindow(QMainWindow):
    ready = Signal()  # The table has been painted, so slower set-up may begin.

    def __init__(
        self, controller: Controller, preferences: Preferences, library: Library, data_dir: Path
    ) -> None:
        super().__init__()
        self.damage: SaveDamaged | None = None
        self.life: Life | None = None
        self.preferences = preferences
        self.growth = Growth(self, self._fit_the_screen())
        self.upkeep = Upkeep(self, controller.save, data_dir)
        self._sounds = Sounds()
        commands, status = Commands(self), StatusBar()
        self.felt = Felt(commands, Backdrops(data_dir / "cache", keep=not controller.practice))
        self.setCentralWidget(self.felt)
        self.setStatusBar(status)
        self.presenter = Presenter(self.felt, status, self._sounds, preferences)
        self.router = Router(self, controller, self.felt, commands, self.presenter, preferences)
        self.features = Features(
            self, self.felt, status, self.router, self.presenter, preferences, library, data_dir
        )
        Menus(self, commands, self.features)
        limits = Limits(self.menuBar())
        limits.show_rules(controller.entry.rules)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.felt.setFocus()
        self.felt.first_painted.connect(self._finish_starting, Qt.ConnectionType.QueuedConnection)
        self.router.failed.connect(self.report)
        self.upkeep.warned.connect(self.presenter.say)
        controller.backup_due.connect(self.upkeep.back_up)
        status.table_shown.connect(limits.show_rules)
        preferences.failed.connect(lambda error: self.presenter.say(str(error)))
        preferences.changed.connect(self._set_volumes)

    def report(self, error: SaveError) -> None:
        if isinstance(error, SaveDamaged):
            self.damage = error
            QCoreApplication.exit(1)
            return
        from ..widgets.dialog import tell

        tell(self, tr("The game cannot be saved"), str(error))

    def answer_summons(self, wish: Mapping[str, str]) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        if QApplication.platformName() != "offscreen":  # Which has no stacking order, and warns.
            self.raise_()
        self.activateWindow()
        QApplication.alert(self)
        if wish:
            table, code, tournament = map(wish.get, ("table", "challenge", "tournament"))
            self.features.go_to(table, code, tournament, wish.get("players", "").splitlines())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if command := command_for(event):
            self.router.invoke(command)
        elif not (event.isAutoRepeat() or event.key() in _MODIFIERS):
            self.router.skip()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.growth.follow()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible() and not self.damage:
            self.preferences.change(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        self._sounds.close()
        super().closeEvent(event)

    def _fit_the_screen(self) -> QSize:
        """Returns the size that the window will have once it is shown."""
        stored = QByteArray.fromBase64(self.preferences.now.geometry.encode())
        restored = self.restoreGeometry(stored)
        room = self.screen().availableSize() - _TITLE_BAR
        if not restored:
            wayland = QApplication.platformName().startswith("wayland")
            self.resize(USUAL_WINDOW.boundedTo(room - _UNTOLD if wayland else room))
        self.setMinimumSize(SMALLEST.boundedTo(room))
        if self.isFullScreen():
            return self.screen().size()
        if self.isMaximized():
            return room
        self.resize(self.size().boundedTo(room))
        return self.size()

    def _finish_starting(self) -> None:
        from ..felt.life import Life

        QApplication.setWindowIcon(art_pixmap("icon", QSize(128, 128), 1))
        self._set_volumes()
        if isinstance(app := QApplication.instance(), QApplication):
            app.applicationStateChanged.connect(self._attend)
        self._attend()
        self._sounds.start()
        self.upkeep.start()
        self.life = Life(self.felt, self.preferences)
        self.ready.emit()

    def _set_volumes(self) -> None:
        now = self.preferences.now
        volumes = now.volume, now.sting_volume, now.voice_volume, now.music_volume
        self._sounds.set_volumes(*(0 if now.muted else volume for volume in volumes))

    def _attend(self) -> None:
        """By the application's state, so that the game's own dialogs keep the music."""
        state = QApplication.applicationState()
        self._sounds.set_in_front(state == Qt.ApplicationState.ApplicationActive)
