"""The Windows installer's whole life, under Wine."""

import getpass
import shutil
import struct
import time
from pathlib import Path

from installers import bundle, desktop, wine
from installers.project import NAME, VERSION, expect, say

_USER = wine.PREFIX / "drive_c" / "users" / getpass.getuser()
_INSTALLED = _USER / "AppData/Local/Programs" / NAME
_GAME = _INSTALLED / "caribstud.exe"
_DATA = _USER / "AppData/Local/caribstud"
_SHORTCUT = _USER / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs" / f"{NAME}.lnk"
_UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\caribstud"
_GUI_SUBSYSTEM = 2
_ABORTED = 2


def check(installer: Path) -> None:
    for folder in (_INSTALLED, _DATA):
        shutil.rmtree(folder, ignore_errors=True)
    _SHORTCUT.unlink(missing_ok=True)
    expect(b'level="asInvoker"' in installer.read_bytes(), "The installer asks for privileges.")

    with wine.session() as windows:
        say("Installing")
        _install_by_hand(windows, installer)
        listed = windows.run("reg", "query", _UNINSTALL_KEY, "/v", "DisplayVersion")
        expect(VERSION in listed, f"The list of installed programs has: {listed}")
        expect(_subsystem(_GAME) == _GUI_SUBSYSTEM, "The game would open a console window.")
        version = f"ProductVersion\0{VERSION}".encode("utf-16-le")
        expect(version in _GAME.read_bytes(), "The game has no version information.")
        bundle.smoke_test(_GAME, windows.run)

        say("Playing, from the Start menu")
        _play_from_menu(windows, installer)
        windows.run(_GAME, "--export", _DATA / "hands.json", timeout=bundle.SMOKE_SECONDS)
        bankroll = bundle.bankroll_after_two_hands(_DATA / "hands.json")

        say("Upgrading")
        old_file = _INSTALLED / "lib" / "only-in-the-old-version"
        old_file.touch()
        windows.run(installer, "/S")
        expect(not old_file.exists(), "The upgrade left an old file behind.")
        report = windows.run(_GAME, *bundle.SMOKE_FLAGS, timeout=bundle.SMOKE_SECONDS)
        bundle.expect_bankroll_kept(bankroll, report)

        say("Removing")
        saved = (_DATA / "save.sqlite3").read_bytes()
        windows.run(_INSTALLED / "uninstall.exe", "/S")
        time.sleep(10)  # The uninstaller hands over to a copy of itself, and returns.
        expect(not _INSTALLED.exists() and not _SHORTCUT.exists(), "The game is still there.")
        windows.run("reg", "query", _UNINSTALL_KEY, status=1)
        expect((_DATA / "save.sqlite3").read_bytes() == saved, "Uninstalling changed the save.")


def _install_by_hand(windows: wine.Wine, installer: Path) -> None:
    screen = windows.screen
    with desktop.started("wine", installer, env=windows.env) as setup:
        screen.focus(f"{NAME} Setup")
        screen.screenshot("wine-installer")
        screen.press("Return")
        for _ in range(120):
            if _SHORTCUT.exists():
                break
            time.sleep(1)
        expect(_SHORTCUT.exists(), "The installer made no Start-menu entry.")
        time.sleep(5)
        screen.press("space")  # Untick "Play now".
        screen.screenshot("wine-installed")
        screen.press("Return")
        expect(setup.wait(timeout=30) == 0, "The installer failed.")


def _play_from_menu(windows: wine.Wine, installer: Path) -> None:
    # Started from its shortcut, the game has no standard output, as on Windows.
    launch = ("wine", "start", "/wait", "/unix", _SHORTCUT)
    with desktop.started(*launch, env=windows.env) as launcher:
        windows.screen.focus(NAME)
        windows.screen.play_two_hands("wine")
        windows.run(_GAME, timeout=60)  # A second copy hands over to the first, and ends.
        windows.run(installer, "/S", status=_ABORTED)  # An open game is not upgraded under itself.
        windows.screen.press("alt+F4", 5)
        launcher.wait(timeout=30)
    expect(not windows.screen.shows(NAME), "The game did not quit.")
    log = _DATA / "caribstud.log"
    if log.exists() and log.stat().st_size:
        say(f"The game logged:\n{log.read_text('utf-8')}")


def _subsystem(program: Path) -> int:
    data = program.read_bytes()
    (header,) = struct.unpack_from("<I", data, 0x3C)
    return int(struct.unpack_from("<H", data, header + 0x5C)[0])
