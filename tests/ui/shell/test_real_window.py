"""The game in a real X window, with a real pointer and keyboard."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from functools import partial

import pytest
from polling import until

from benchmarks.screen import private_screen

EQUIPPED = shutil.which("Xvfb") and shutil.which("xdotool")
REQUIRED = sys.platform == "linux" and os.environ.get("CI") == "true"
pytestmark = pytest.mark.skipif(not (EQUIPPED or REQUIRED), reason="needs Xvfb and xdotool")


@pytest.fixture
def screen():
    with private_screen("3840x2160") as screen:
        yield screen


@pytest.fixture
def xdotool(screen):
    def run(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=screen.environment, capture_output=True, text=True, check=True, timeout=40
        ).stdout

    return run


@pytest.fixture
def window(screen, xdotool, tmp_path):
    """The game's window. The game must then quit cleanly, with nothing on standard error."""
    flags = ["--data-dir", tmp_path, "--speed", "instant", "--coach", "off"]
    command = [sys.executable, "-m", "caribstud_gui", *flags]
    with screen.start(*command, stderr=subprocess.PIPE) as game:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "Caribbean Stud")
            window = window.split()[0]
            xdotool("windowmove", window, 0, 0, "windowfocus", "--sync", window)
            yield window
            xdotool("key", "ctrl+q")
            assert game.wait(20) == 0
        finally:
            game.kill()
        assert game.stderr.read() == ""


def saved_rows(folder, query):
    with closing(sqlite3.connect(folder / "save.sqlite3")) as save, suppress(sqlite3.Error):
        return save.execute(query).fetchall()


def test_a_hand_on_french_czech_and_russian_keyboards(window, xdotool, screen, tmp_path):
    top_row_2, b = 11, 56  # X's key codes, which go by place.
    for layout, keys in (("fr", [top_row_2]), ("cz", [top_row_2]), ("ru", ["Return", b])):
        xdotool("key", "shift")  # X gives xdotool's keyboard a layout only once it has been used.
        subprocess.run(["setxkbmap", layout], env=screen.environment, check=True)
        xdotool("sleep", 0.3, "key", *keys, "sleep", 0.3)
    played = until(lambda: saved_rows(tmp_path, "SELECT ante, decision FROM hands"))
    assert played == [(1000, "bet")]
    subprocess.run(["setxkbmap", "us"], env=screen.environment, check=True)


def test_a_hand_by_mouse_and_a_held_key(window, xdotool, tmp_path, sit):
    twin = sit("--seed", "1")  # It shows where the buttons are.
    twin.window.resize(1280, 800)
    chip = twin.point("chip5")
    twin.press("2", "Enter")
    bet = twin.point("betButton")

    def click(point, *options):
        xdotool("mousemove", point.x(), point.y(), "click", *options, 1)

    rows = partial(saved_rows, tmp_path)
    click(chip, "--repeat", 2, "--delay", 40)
    xdotool("keydown", "Return")
    assert until(lambda: rows("SELECT text FROM round_in_progress"))
    click(bet, "--repeat", 2, "--delay", 40)
    ((ante, decision, net, balance),) = until(
        lambda: rows("SELECT ante, decision, net, balance FROM hands")
    )
    time.sleep(1)  # Long enough for the held key to repeat.
    xdotool("keyup", "Return")
    assert (ante, decision, balance) == (1000, "bet", 100_000 + net)
    assert rows("SELECT count(*) FROM round_in_progress") == [(0,)]


def test_the_table_is_painted_after_every_leap_in_size(window, xdotool, screen):
    def shows_cloth(width, height):
        red, _, blue = screen.pixel(width * 4 // 5, height * 3 // 5)
        return blue > red + 30

    for size in ((3840, 2160), (900, 600), (2600, 1500)):
        xdotool("windowsize", window, *size)
        until(partial(shows_cloth, *size))
