import io
import os
import shutil
import subprocess
import sys

import pytest

from caribstud_gui import preflight

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux is checked")

CURSOR = "libxcb-cursor.so.0"


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("XDG_SESSION_TYPE", raising=False)


@pytest.fixture
def missing(monkeypatch):
    """An Ubuntu desktop that lacks the libraries in this set."""
    libraries = {CURSOR}

    def load(library):
        fails = library in libraries or (libraries and str(library).endswith("libqxcb.so"))
        return "cannot open shared object file" if fails else None

    monkeypatch.setenv("DISPLAY", "desktop")
    monkeypatch.setattr(preflight, "_load", load)
    monkeypatch.setattr(preflight, "_display_answers", lambda platform: True)
    monkeypatch.setattr(preflight, "_distributions", lambda: ["ubuntu", "debian"])
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    return libraries


@pytest.fixture
def commands(monkeypatch):
    """The commands that were run; each claims to succeed, and does nothing."""
    ran = []
    monkeypatch.setattr(subprocess, "call", lambda command, shell: ran.append(command) or 0)
    return ran


def refusal(capsys):
    with pytest.raises(SystemExit) as stop:
        preflight.check()
    assert stop.value.code == 1
    return capsys.readouterr().err


def test_offscreen_needs_no_display(monkeypatch, capsys):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    preflight.check()
    assert capsys.readouterr() == ("", "")


def test_no_display_gets_one_line(capsys):
    (line,) = refusal(capsys).splitlines()
    assert "no display" in line


@pytest.mark.parametrize(("name", "platform"), [("DISPLAY", "xcb"), ("WAYLAND_DISPLAY", "wayland")])
def test_a_display_that_is_not_there_is_named(monkeypatch, capsys, tmp_path, name, platform):
    if preflight._load_qt(preflight._qt_folder(), platform):
        pytest.skip(f"Qt's {platform} libraries are not installed")
    monkeypatch.setenv(name, str(tmp_path / "nothing"))
    (line,) = refusal(capsys).splitlines()
    assert f"cannot open the display {name}=" in line


def test_an_unknown_platform_is_named(monkeypatch, capsys):
    monkeypatch.setenv("QT_QPA_PLATFORM", "amiga")
    assert "'amiga'" in refusal(capsys)


def test_a_later_platform_stands_in_for_one_that_fails(monkeypatch, capsys, missing):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb;offscreen:option")
    preflight.check()
    assert capsys.readouterr().err == ""


def test_without_a_terminal_the_command_is_shown_and_not_run(
    monkeypatch, capsys, missing, commands
):
    monkeypatch.setattr(sys, "stdin", io.StringIO("y\n"))
    assert "sudo apt-get install -y libxcb-cursor0\n" in refusal(capsys)
    assert commands == []


@pytest.mark.parametrize("answer", ["n\n", "\n", ""])
def test_only_yes_runs_the_command(monkeypatch, capsys, missing, commands, answer):
    monkeypatch.setattr(sys, "stdin", Terminal(answer))
    assert "Run it now?" in refusal(capsys)
    assert commands == []


def test_the_game_goes_on_once_the_command_has_run(monkeypatch, missing):
    monkeypatch.setattr(sys, "stdin", Terminal("Y\n"))
    monkeypatch.setattr(subprocess, "call", lambda command, shell: missing.clear() or 0)
    preflight.check()
    assert not missing


def test_a_command_that_does_not_help_is_offered_once(monkeypatch, capsys, missing, commands):
    monkeypatch.setattr(sys, "stdin", Terminal("y\ny\n"))
    assert "Try again" in refusal(capsys)
    assert len(commands) == 1


def test_an_unknown_distribution_is_told_the_libraries(monkeypatch, capsys, missing):
    monkeypatch.setattr(preflight, "_distributions", lambda: ["nixos"])
    message = refusal(capsys)
    assert CURSOR in message
    assert "apt" not in message


@pytest.mark.parametrize(
    ("distributions", "ending"),
    [
        (["linuxmint", "ubuntu"], "apt-get install -y libxcb-cursor0"),
        (["rocky", "rhel", "fedora"], "dnf install -y 'libxcb-cursor.so.0()(64bit)'"),
        (["opensuse-leap", "suse"], "zypper install -y 'libxcb-cursor.so.0()(64bit)'"),
        (["manjaro", "arch"], "pacman -S --needed xcb-util-cursor"),
    ],
)
def test_each_family_gets_its_own_command(distributions, ending):
    assert preflight.install_command([CURSOR], distributions).endswith(ending)


@pytest.mark.skipif(not shutil.which("readelf"), reason="needs binutils")
def test_every_library_that_qt_links_to_has_a_package():
    from installers.linux import dependencies

    qt = preflight._qt_folder()
    modules = ("Core", "DBus", "Gui", "Network", "Svg", "WaylandClient", "Widgets", "XcbQpa")
    files = [qt / "lib" / f"libQt6{module}.so.6" for module in modules]
    headers = subprocess.check_output(["readelf", "--dynamic", "--version-info", *files], text=True)
    needed = dependencies(headers, (file.name for file in (qt / "lib").iterdir()))
    # Python itself needs the rest, so they are never missing.
    known = {debian for debian, _ in preflight.PACKAGES.values()}
    assert set(needed[1:]) - known == {"libgcc-s1", "libstdc++6", "zlib1g"}
