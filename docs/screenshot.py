"""Remakes the README's picture and animation from the real window: python docs/screenshot.py

The animation is put together by libwebp's `img2webp` (Debian's `webp` package).
"""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

sys.path.insert(0, str(Path(__file__).parent.parent))

from caribstud_gui.controller import Controller
from caribstud_gui.storage.save.save import Save
from caribstud_gui.storage.settings import CoachMode, Settings, Speed
from caribstud_gui.storage.tables.library import Library
from caribstud_gui.ui.felt.animation.timeline import Timeline
from caribstud_gui.ui.preferences import Preferences
from caribstud_gui.ui.shell.window import MainWindow
from caribstud_gui.ui.style.application import application

DOCS = Path(__file__).parent
ACE_KING_SEED, FOUR_ACES_SEED = 524, 51193
FRAME = 50  # Milliseconds.
# Each key of the hand, and how long the table then rests.
HAND = ((Qt.Key.Key_3, 200), (Qt.Key.Key_J, 400), (Qt.Key.Key_Return, 1300), (Qt.Key.Key_B, 3000))


@contextmanager
def casino(seed: int, settings: Settings) -> Iterator[MainWindow]:
    with TemporaryDirectory() as name, closing(Save.open(folder := Path(name))) as save:
        library = Library(folder)
        controller = Controller(save, library.get("casino"), Random(seed))
        window = MainWindow(controller, Preferences(settings, save), library, folder)
        window.resize(1280, 800)
        window.show()
        window.activateWindow()
        QTest.qWaitForWindowActive(window)
        yield window
        window.close()


def take_picture() -> None:
    settings = Settings(speed=Speed.INSTANT, coach=CoachMode.SHOW, muted=True)
    with casino(ACE_KING_SEED, settings) as window:
        for key, _ in HAND[:-1]:
            QTest.keyClick(window, key)
        QTest.qWait(300)
        window.grab().save(str(DOCS / "screenshot.png"))


def record_hand() -> None:
    with casino(FOUR_ACES_SEED, Settings(muted=True)) as window, TemporaryDirectory() as folder:
        frames: list[str] = []

        def keep_frame(delay: int) -> None:
            file = str(Path(folder) / f"{len(frames)}.ppm")
            window.grab().scaledToWidth(960, Qt.TransformationMode.SmoothTransformation).save(file)
            frames.extend(("-d", str(delay), file))

        # The game's time moves a frame at a time, however long each takes to keep.
        timeline, now = window.findChild(Timeline), 0.0
        assert timeline
        timeline.clock = lambda: now
        keep_frame(600)
        for key, rest in HAND:
            QTest.keyClick(window, key)
            while timeline.running:
                keep_frame(FRAME)
                now += FRAME / 1000
                timeline.advance()
            keep_frame(rest)
        options = ("-min_size", "-lossy", "-q", "80")
        subprocess.run(["img2webp", *options, *frames, "-o", DOCS / "hand.webp"], check=True)


if __name__ == "__main__":
    application()
    take_picture()
    record_hand()
