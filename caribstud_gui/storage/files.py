"""Where the player's files go, and writing one so that a failure leaves the old one whole."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

DRAFTS = ".caribstud-*.tmp"
_SAVED_GAME = re.compile(r".*\.sqlite3(-wal|-shm|-journal)?", re.IGNORECASE | re.DOTALL)


def default_data_dir() -> Path:
    import platformdirs  # Not needed when --data-dir is given.

    return Path(platformdirs.user_data_dir("caribstud", appauthor=False))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary sibling to write, and swap it in if the block succeeds."""
    target = Path(os.path.realpath(path))  # Write through a link, not over it.
    temporary = target.parent / DRAFTS.replace("*", os.urandom(6).hex())
    try:
        yield temporary
        with temporary.open("rb+") as written:
            os.fsync(written.fileno())
        with suppress(OSError):  # There may be no old file, or no permissions on this disk.
            temporary.chmod(target.stat().st_mode)
        temporary.replace(target)
        _sync_folder(target.parent)
    finally:
        with suppress(OSError):
            temporary.unlink()


def is_saved_game(path: Path) -> bool:
    """Whether writing there would replace a save, its log or a backup."""
    # By name: opening a save to look inside would drop the locks that SQLite holds on it.
    return bool(_SAVED_GAME.fullmatch(Path(os.path.realpath(path)).name))


def _sync_folder(folder: Path) -> None:
    """Make the new name outlast a power cut."""
    with suppress(OSError):  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
