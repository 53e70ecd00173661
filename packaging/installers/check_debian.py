"""The packages' whole life on a clean Debian system with no Python. Needs root."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from installers import bundle, desktop
from installers.project import CACHE, VERSION, expect, require_tools, run, say

_SUITE = "bookworm"
_BASE = CACHE / _SUITE
_DOWNLOADS = CACHE / "debs"
_HOME = Path("/home/player")
_SAVE = _HOME / ".local/share/caribstud/save.sqlite3"
_OLD_FILE = Path("/usr/lib/caribstud/lib/only-in-the-old-version")


@dataclass(frozen=True)
class System:
    root: Path
    display: str

    def file(self, path: Path | str) -> Path:
        return self.root / Path(path).relative_to("/")

    def command(self, user: str, *command: str | Path) -> list[str | Path]:
        # The mounts are in a namespace of their own, and end with the command.
        enter = (
            'mount -t proc proc "$0/proc" && mount --bind "$1" "$0/var/cache/apt/archives"'
            ' && shift && exec chroot "$0" "$@"'
        )
        variables = ("PATH=/usr/sbin:/usr/bin", "LANG=C.UTF-8", "DEBIAN_FRONTEND=noninteractive")
        inside = ("env", "-i", *variables, f"DISPLAY={self.display}", "runuser", "-u", user, "--")
        return ["unshare", "--mount", "sh", "-c", enter, self.root, _DOWNLOADS, *inside, *command]

    def as_root(self, *command: str | Path) -> str:
        return run(*self.command("root", *command))

    def as_player(self, *command: str | Path, status: int = 0) -> str:
        limit = str(bundle.SMOKE_SECONDS)
        return run(*self.command("player", "timeout", limit, *command), status=status)

    def install(self, package: str) -> None:
        self.as_root("apt-get", "install", "--yes", "--no-install-recommends", package)


def check(deb: Path, tarball: Path) -> None:
    require_tools({"debootstrap": "debootstrap", "unshare": "util-linux"})
    with desktop.session() as screen, _clean_system(screen) as system:
        shutil.copy(deb, system.file("/tmp/new.deb"))
        _make_older(deb, system.file("/tmp/old.deb"))
        shutil.unpack_archive(tarball, system.file("/opt"))
        portable = f"/opt/caribstud-{VERSION}/caribstud"

        say("Starting the portable game without its system libraries")
        advice = system.as_player("sh", "-c", f"{portable} 2>&1", status=1)
        expect("apt-get install" in advice and "Traceback" not in advice, advice)

        say("Installing")
        system.install("/tmp/old.deb")
        expect(not list(system.file("/usr/bin").glob("python*")), "Python was installed.")
        # Before any helper is installed, so that only the package's dependencies are in play.
        for game in ("caribstud", portable):
            system.as_player(game, *bundle.SMOKE_FLAGS, "--data-dir", _HOME / "smoke")
        system.as_player("caribstud-odds", "edge")

        say("Playing, from the menu entry")
        system.install("libglib2.0-bin")
        _play_from_menu(system, screen)
        system.as_player("caribstud", "--export", _HOME / "hands.json")
        bankroll = bundle.bankroll_after_two_hands(system.file(_HOME / "hands.json"))

        say("Upgrading")
        system.install("/tmp/new.deb")
        expect(not system.file(_OLD_FILE).exists(), "The upgrade left an old file behind.")
        bundle.expect_bankroll_kept(bankroll, system.as_player("caribstud", *bundle.SMOKE_FLAGS))

        say("Removing")
        saved = system.file(_SAVE).read_bytes()
        system.as_root("apt-get", "purge", "--yes", "caribstud")
        left = list(system.file("/usr").rglob("*caribstud*"))
        expect(not left, f"Removing the package left {left}")
        expect(system.file(_SAVE).read_bytes() == saved, "Removing the package changed the save.")


def _play_from_menu(system: System, screen: desktop.Desktop) -> None:
    launch = system.command("player", "gio", "launch", "/usr/share/applications/caribstud.desktop")
    with desktop.started(*launch, env={}) as launcher:
        screen.focus("Caribbean Stud")
        screen.play_two_hands("debian")
        screen.press("alt+F4")
        # The launcher has long gone, but the game holds its output open until it quits.
        _, complaints = launcher.communicate(timeout=30)
    if complaints:
        say(f"The game printed:\n{complaints}")


def _make_older(deb: Path, older: Path) -> None:
    """The same game as an earlier release, with a file that the real one does not have."""
    with tempfile.TemporaryDirectory() as folder:
        run("dpkg-deb", "--raw-extract", deb, folder)
        control = Path(folder, "DEBIAN", "control")
        control.write_text(control.read_text().replace(f"Version: {VERSION}", "Version: 0.1"))
        Path(folder, _OLD_FILE.relative_to("/")).touch()
        run("dpkg-deb", "-Znone", "--build", folder, older)


@contextmanager
def _clean_system(screen: desktop.Desktop) -> Iterator[System]:
    (_DOWNLOADS / "partial").mkdir(parents=True, exist_ok=True)
    if not _BASE.exists():
        say(f"Fetching a minimal Debian {_SUITE}")
        partial = CACHE / "partial"
        shutil.rmtree(partial, ignore_errors=True)
        run("debootstrap", "--variant=minbase", f"--cache-dir={_DOWNLOADS}", _SUITE, partial)
        partial.rename(_BASE)
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        system = System(Path(folder, "root"), screen.env["DISPLAY"])
        run("cp", "--archive", _BASE, system.root)
        # It finds its mirror the way this machine does.
        for name in ("/etc/hosts", "/etc/resolv.conf"):
            shutil.copyfile(name, system.file(name))
        system.as_root("useradd", "--create-home", "player")
        system.as_root("apt-get", "update")
        yield system
