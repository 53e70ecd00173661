import pytest
from at_the_table import HeardSounds, Player
from PySide6.QtCore import QEvent
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from caribstud_gui import arguments
from caribstud_gui.storage.save.save import Save
from caribstud_gui.ui.shell.launch import open_window
from caribstud_gui.ui.style.application import grow_text


@pytest.fixture
def sit(qtbot, tmp_path, monkeypatch):
    """Opens the game with these flags, closing the copy before it."""
    opened = []
    QCursor.setPos(0, 0)  # Left where an earlier test had it, it could lift a card.

    def leave():
        while opened:
            window, save = opened.pop()
            qtbot.waitUntil(lambda window=window: not window.upkeep.busy)
            window.close()
            window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if save:
                save.close()

    def open_game(*flags, speed="instant", coach="off"):
        leave()
        sounds, announced = HeardSounds(), []
        monkeypatch.setattr("caribstud_gui.ui.shell.window.Sounds", lambda: sounds)
        monkeypatch.setattr(
            "caribstud_gui.ui.play.presenter.announce", lambda _, text: announced.append(text)
        )
        usual = [*(["--speed", speed] if speed else []), *(["--coach", coach] if coach else [])]
        options = arguments.parse(["--data-dir", str(tmp_path), *usual, *flags])
        save = None if options.practice else Save.open(tmp_path)
        window = open_window(options, save)
        opened.append((window, save))
        with qtbot.waitSignal(window.ready):
            window.show()
            window.activateWindow()
        assert QTest.qWaitForWindowActive(window)
        return Player(window, sounds, announced)

    yield open_game
    leave()
    grow_text(1)
