"""Reading from a save that belongs to another copy of the game."""

from contextlib import closing
from pathlib import Path

from .database import SAVE_NAME, Database, connect, log_of
from .errors import SaveError, explained
from .save import Save


def stored_settings(data_dir: Path) -> dict[str, str]:
    """The settings, or none if they cannot be read. The save is neither created nor changed."""
    path = data_dir / SAVE_NAME
    try:
        with explained():
            options = "mode=ro" if log_of(path).exists() else "mode=ro&immutable=1"
            with closing(Database(path, connect(path, options))) as database:
                return Save(database).settings()
    except SaveError:
        return {}
