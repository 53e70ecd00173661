"""Where the game keeps a player's files."""

from pathlib import Path


def default_data_dir() -> Path:
    import platformdirs  # Not needed when --data-dir is given.

    return Path(platformdirs.user_data_dir("caribstud", appauthor=False))
