"""Freeze the game with PyInstaller, and play a hand in the result."""

import json
import re
import tempfile
from collections.abc import Callable
from pathlib import Path

from installers.project import BUILD, PACKAGING, ROOT, BuildError, empty_folder, expect, run, say
from run import prepare

# Starts a program of the target system: `run` itself, or `run` through Wine or a chroot.
Runner = Callable[..., str]

SMOKE_FLAGS = ("--smoke-test", "--speed", "instant", "--coach", "off")
SMOKE_SECONDS = 120
FIVE_CARD_HANDS = 2_598_960


def native_python() -> str:
    """A Python with the game's dependencies and PyInstaller, and nothing else to be swept in."""
    return prepare(BUILD / "venv", "bundle")


def freeze(system: str, python: str | Path, runner: Runner = run) -> Path:
    """Return the work folder, which then holds the bundle and icons/."""
    say("Freezing the game")
    work = empty_folder(BUILD / system)
    runner(python, PACKAGING / "draw_icons.py", work / "icons")
    folders = ("--distpath", work, "--workpath", work / "pyinstaller")
    runner(python, "-m", "PyInstaller", "--noconfirm", *folders, PACKAGING / "caribstud.spec")
    return work


def smoke_test(game: Path, runner: Runner = run) -> None:
    """Play a hand in a built game, and ask the calculator beside it for the house edge."""
    say(f"Playing a hand in {game}")
    # A folder name as awkward as a player's can be.
    with tempfile.TemporaryDirectory(prefix="caribstud Zoë ♠ #1 ") as folder:
        try:
            report = runner(game, *SMOKE_FLAGS, "--data-dir", folder, timeout=SMOKE_SECONDS)
        except BuildError as error:
            log = Path(folder, "caribstud.log")
            logged = log.read_text("utf-8", "replace") if log.exists() else ""
            raise BuildError(f"{logged}{error}") from None
        expect(opening_balance(report) == 1000, f"A new player did not have $1,000: {report}")
        expect(Path(folder, "save.sqlite3").exists(), "The hand was not saved.")

    calculator = game.with_stem("caribstud-odds")
    edge = json.loads(runner(calculator, "edge", "--json", timeout=SMOKE_SECONDS))
    expect(
        edge["deals"] % FIVE_CARD_HANDS == 0 and 0.01 < edge["house_edge"] < 0.06,
        f"The calculator's answer is wrong: {edge}",
    )
    # Text with suits in it, written to a pipe, fails where the encoding is wrong.
    runner(calculator, "hand", "A♠ Kd Jh 8c 3s", "8d", timeout=SMOKE_SECONDS)
    _price_a_table_in_pounds(calculator, runner)
    # An estimate needs NumPy's random numbers, and German its catalogue and Babel's data.
    flags = ("--table", "casino", "--hands", "2", "--language", "de")
    estimate = runner(calculator, "edge", *flags, timeout=SMOKE_SECONDS)
    expect("Hausvorteil" in estimate and "5,22" in estimate, f"That is not German: {estimate}")


def _price_a_table_in_pounds(calculator: Path, runner: Runner) -> None:
    """The bundle holds only a little of Babel's data."""
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder, "pounds.toml")
        salon = (ROOT / "assets" / "tables" / "salon.toml").read_text("utf-8")
        table.write_text(f'currency = "GBP"\n{salon}', "utf-8")
        priced = runner(calculator, "edge", "--table", table, timeout=SMOKE_SECONDS)
    expect("£" in priced, f"A table in pounds was priced without them: {priced}")


def bankroll_after_two_hands(export: Path) -> float:
    hands = json.loads(export.read_text("utf-8"))
    expect(len(hands) == 2, f"Two hands were played, and the history has {len(hands)}.")
    return 1000 + sum(float(hand["net"]) for hand in hands)


def expect_bankroll_kept(bankroll: float, report: str) -> None:
    found = opening_balance(report)
    expect(found == bankroll, f"The bankroll was ${bankroll:g}, and is now ${found:g}.")
    say(f"The bankroll is still ${found:g}")


def opening_balance(report: str) -> float:
    """The dollars with which a smoke test began, from the line that it prints."""
    found = re.search(r"Played a hand: balance \$([\d,.]+) to", report)
    if found is None:
        raise BuildError(f"The game did not report a hand. It printed: {report!r}")
    return float(found[1].replace(",", ""))
