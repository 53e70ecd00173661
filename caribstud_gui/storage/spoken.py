"""Finds a program's language before its flags are read, since their help and errors need it."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from ..words.catalogue import speak
from ..words.languages import language_for, system_locales
from .files import default_data_dir
from .save.peek import stored_settings
from .settings import Settings


def speak_as_asked(argv: Sequence[str] | None) -> None:
    """By --language, or else the setting, or else the system."""
    words = sys.argv[1:] if argv is None else argv
    parts = (word.split("=", 1) if word.startswith("--") else [word] for word in words)
    after = dict(pairwise(part for each in parts for part in each))
    wanted = after.get("--language") or stored_language(after.get("--data-dir"))
    speak(language_for(wanted, system_locales()))


def stored_language(data_dir: str | Path | None) -> str:
    with suppress(OSError, RuntimeError, ValueError):  # The parser will say what is wrong with it.
        folder = Path(data_dir).expanduser().absolute() if data_dir else default_data_dir()
        return Settings.from_stored(stored_settings(folder)).language
    return ""
