"""One hand in a real X window, by a real pointer and keyboard."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress

import pytest

from caribstud_gui.ui.table import layout

EQUIPPED = shutil.which("Xvfb") and shutil.which("xdotool")
REQUIRED = sys.platform == "linux" and os.environ.get("CI") == "true"


@pytest.fixture
def display():
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as server:
        yield {
            **os.environ,
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "QT_QPA_PLATFORM": "xcb",
        }
        server.terminate()


@pytest.mark.skipif(not (EQUIPPED or REQUIRED), reason="needs Xvfb and xdotool")
def test_a_hand_by_mouse_and_a_held_key(display, tmp_path):
    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=display, capture_output=True, text=True, check=True, timeout=40
        ).stdout

    def click(box, *options):
        xdotool(
            "mousemove", int(box.center().x()), int(box.center().y()) + 25, "click", *options, 1
        )

    def rows(query):
        deadline = time.monotonic() + 20
        while time.monotonic() < deadline:
            with (
                closing(sqlite3.connect(tmp_path / "save.sqlite3")) as save,
                suppress(sqlite3.Error),
            ):
                if found := save.execute(query).fetchall():
                    return found
            time.sleep(0.05)
        return []

    flags = ["--data-dir", tmp_path, "--speed", "instant", "--coach", "off"]
    command = [sys.executable, "-m", "caribstud_gui", *flags]
    with subprocess.Popen(command, env=display, stderr=subprocess.PIPE, text=True) as game:
        try:
            window = xdotool(
                "search", "--sync", "--onlyvisible", "--name", "Caribbean Stud"
            ).split()[0]
            xdotool("windowfocus", "--sync", window)
            click(layout.CHIP_BUTTONS[1], "--repeat", 2, "--delay", 40)
            xdotool("keydown", "Return")
            assert rows("SELECT ante FROM hand_in_progress") == [(1000,)]
            click(layout.BET, "--repeat", 2, "--delay", 40)
            ((decision, net, balance),) = rows("SELECT decision, net, balance FROM hands")
            time.sleep(1)  # Long enough for the held key to repeat.
            xdotool("keyup", "Return", "key", "ctrl+q")
            assert game.wait(20) == 0
        finally:
            game.kill()
        assert game.stderr.read() == ""
    assert (decision, balance) == ("bet", 100_000 + net)
    assert rows("SELECT count(*) FROM hand_in_progress") == [(0,)]
