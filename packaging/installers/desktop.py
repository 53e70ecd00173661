"""A virtual screen with a window manager, worked as a player would work it."""

import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from installers.project import BUILD, require_tools, run, say

_TOOLS = {"Xvfb": "xvfb", "import": "imagemagick", "openbox": "openbox", "xdotool": "xdotool"}
# Long enough for a deal or a showdown to play out at normal speed, on a busy machine.
_ANIMATION_SECONDS = 8


@dataclass(frozen=True)
class Desktop:
    env: dict[str, str]

    def focus(self, title: str) -> None:
        """Wait for a window whose title matches, and give it the keyboard."""
        search = ("search", "--sync", "--onlyvisible", "--name", title)
        run("xdotool", *search, "windowactivate", "--sync", env=self.env, timeout=120)
        time.sleep(2)

    def shows(self, title: str) -> bool:
        search = 'xdotool search --onlyvisible --name "$0" || true'
        return bool(run("sh", "-c", search, title, env=self.env))

    def press(self, key: str, then_wait: float = 1) -> None:
        run("xdotool", "key", key, env=self.env)
        time.sleep(then_wait)

    def screenshot(self, name: str) -> None:
        file = BUILD / "screenshots" / f"{name}.png"
        file.parent.mkdir(parents=True, exist_ok=True)
        run("import", "-window", "root", file, env=self.env)
        say(f"Screenshot: {file}")

    def play_two_hands(self, name: str) -> None:
        """Bet on antes of $5 and $26: no win on one cancels a loss on the other."""
        self.press("2")
        self.press("Return", _ANIMATION_SECONDS)
        self.screenshot(f"{name}-dealt")
        self.press("b", _ANIMATION_SECONDS)
        self.screenshot(f"{name}-showdown")
        self.press("3")
        self.press("1")
        self.press("Return", _ANIMATION_SECONDS)
        self.press("b", _ANIMATION_SECONDS)
        for key, panel in (("F1", "help"), ("l", "lobby"), ("ctrl+t", "tables")):
            self.press(key, 4)
            self.screenshot(f"{name}-{panel}")
            self.press("Escape")


@contextmanager
def started(*command: str | Path, env: dict[str, str]) -> Iterator[subprocess.Popen[str]]:
    """Keep a program running in the background until the block ends."""
    words = ["env", *(f"{name}={value}" for name, value in env.items()), *command]
    process = subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextmanager
def session() -> Iterator[Desktop]:
    require_tools(_TOOLS)
    screen = ("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1440x960x24")
    with started(*screen, env={}) as server:
        assert server.stdout is not None
        env = {"DISPLAY": f":{server.stdout.readline().strip()}"}
        with started("openbox", env=env):
            yield Desktop(env)
