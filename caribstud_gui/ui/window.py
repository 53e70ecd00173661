"""The main window: puts the felt, the menus and the status bar together."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QCoreApplication, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QImage, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from ..controller import Controller
from ..storage.library import Library
from ..storage.save import SaveDamaged, SaveError
from .art import art_pixmap
from .background import Background
from .commands import Commands, command_for
from .menus import Menus
from .pixel_memory import WindowMemory
from .play import Play
from .preferences import Preferences
from .presenter import Presenter
from .sound.sounds import Sounds
from .status import StatusBar
from .table.album import ALBUM_NAME, read_album, write_album
from .table.felt import Felt
from .visits import Visits
from .wording import tr

SMALLEST = QSize(900, 560)  # With its title bar, it fits a 900 × 600 screen.
USUAL = QSize(1280, 800)
_TITLE_BAR = QSize(0, 40)


class MainWindow(QMainWindow):
    ready = Signal()  # The table has been painted, so slower set-up may begin.

    def __init__(
        self, controller: Controller, preferences: Preferences, library: Library, data_dir: Path
    ) -> None:
        super().__init__()
        self.damage: SaveDamaged | None = None
        self.preferences = preferences
        self._data_dir, self._album_file = data_dir, data_dir / ALBUM_NAME
        self._sounds = Sounds()
        self._background = Background(self)
        self._memory = WindowMemory(self) if QApplication.platformName() == "xcb" else None
        commands, status = Commands(self), StatusBar()
        self.felt = Felt(commands)
        self.felt.borrowed = read_album(self._album_file)
        self.setCentralWidget(self.felt)
        self.setStatusBar(status)
        self.presenter = Presenter(self.felt, status, self._sounds, preferences)
        self.play = Play(self, controller, self.felt, commands, self.presenter, preferences)
        self.visits = Visits(self, self.play, self.presenter, preferences, library, data_dir)
        self._menus = Menus(self, commands, self.play, self.visits, preferences, library)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMinimumSize(SMALLEST)
        if not self.restoreGeometry(QByteArray.fromBase64(preferences.now.geometry.encode())):
            self.resize(USUAL.boundedTo(self.screen().availableSize() - _TITLE_BAR))
        self.felt.setFocus()
        self.felt.first_painted.connect(self._finish_starting, Qt.ConnectionType.QueuedConnection)
        self.play.failed.connect(self.report)
        preferences.failed.connect(lambda error: self.presenter.say(str(error)))
        preferences.changed.connect(self._set_volume)

    def report(self, error: SaveError) -> None:
        if isinstance(error, SaveDamaged):
            self.damage = error
            QCoreApplication.exit(1)
            return
        from .dialogs.base import tell

        tell(self, tr("The game cannot be saved"), str(error))

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        if QApplication.platformName() != "offscreen":  # Which has no stacking order, and warns.
            self.raise_()
        self.activateWindow()
        QApplication.alert(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if command := command_for(event):
            self.play.invoke(command)
        elif event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self.presenter.skip()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._memory:
            self._memory.follow_resize()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible() and not self.damage:
            self.preferences.change(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
            if not self.play.home.practice:
                write_album(self._album_file, self.felt.album())
        self._sounds.close()
        super().closeEvent(event)

    def _finish_starting(self) -> None:
        QApplication.setWindowIcon(art_pixmap("icon", QSize(128, 128), 1))
        self._menus.fill()
        self.presenter.announce_again()
        self._set_volume()
        self._sounds.start()
        if self.play.home.save.path:
            # A first run keeps its pictures now, in case it never closes cleanly.
            album = {} if self.felt.borrowed else self.felt.album()
            job = partial(self._keep_house, album)
            self._background.run(job, lambda _: None, self._backup_failed)
        self.ready.emit()

    def _set_volume(self) -> None:
        settings = self.preferences.now
        self._sounds.set_volume(0 if settings.muted else settings.volume)

    def _keep_house(self, album: dict[str, QImage]) -> None:
        write_album(self._album_file, album)  # Ahead of the imports, which take a while.

        from ..learn.statistics import count_ahead
        from ..storage.backups import back_up_if_due

        back_up_if_due(self._data_dir)
        count_ahead(self.play.home.save)

    def _backup_failed(self, error: Exception) -> None:
        if isinstance(error, SaveDamaged) or not isinstance(error, SaveError):
            raise error
        self.presenter.say(tr("No backup was made. {0}").format(error))
