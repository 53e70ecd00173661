"""The main window: puts the felt, the menus and the status bar together."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QCoreApplication, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from ...controller import Controller
from ...storage.save.save import SaveDamaged, SaveError
from ...storage.tables.library import Library
from ..background import Background
from ..play.presenter import Presenter
from ..play.router import Router
from ..preferences import Preferences
from ..sound.sounds import Sounds
from ..style.art import art_pixmap
from ..table.commands import Commands, command_for
from ..table.felt import Felt
from ..text.wording import tr
from .features import Features
from .menus import Menus
from .status import StatusBar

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
        self._data_dir = data_dir
        self._sounds = Sounds()
        self._background = Background(self)
        commands, status = Commands(self), StatusBar()
        self.felt = Felt(commands)
        self.setCentralWidget(self.felt)
        self.setStatusBar(status)
        self.presenter = Presenter(self.felt, status, self._sounds, preferences)
        self.play = Router(self, controller, self.felt, commands, self.presenter, preferences)
        self.features = Features(self, self.play, self.presenter, preferences, library, data_dir)
        self._menus = Menus(self, commands, self.play, self.features, preferences, library)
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
        from ..widgets.dialog import tell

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

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible() and not self.damage:
            self.preferences.change(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        self._sounds.close()
        super().closeEvent(event)

    def _finish_starting(self) -> None:
        QApplication.setWindowIcon(art_pixmap("icon", QSize(128, 128), 1))
        self._menus.fill()
        self.presenter.announce_again()
        self._set_volume()
        self._sounds.start()
        if self.play.home.save.path:
            self._background.run(self._back_up_and_count, lambda _: None, self._backup_failed)
        self.ready.emit()

    def _set_volume(self) -> None:
        settings = self.preferences.now
        self._sounds.set_volume(0 if settings.muted else settings.volume)

    def _back_up_and_count(self) -> None:
        from ...learn.statistics import count_ahead
        from ...storage.save.backups import back_up_if_due

        back_up_if_due(self._data_dir)
        count_ahead(self.play.home.save)

    def _backup_failed(self, error: Exception) -> None:
        if isinstance(error, SaveDamaged) or not isinstance(error, SaveError):
            raise error
        self.presenter.say(tr("No backup was made. {0}").format(error))
