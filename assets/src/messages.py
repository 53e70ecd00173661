"""Every message that the game can show or say, found in its source and its lessons."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file

ROOT = Path(__file__).resolve().parents[2]
_KEYWORDS = {"tr": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


def template() -> Catalog:
    catalog = Catalog(project="Caribbean Stud", charset="utf-8")
    for path in sorted((ROOT / "caribstud_gui").rglob("*.py")):
        found = extract_from_file("python", path, _KEYWORDS, ["Translators:"])
        for _, message, comments, context in found:
            catalog.add(message, locations=[_place(path)], auto_comments=comments, context=context)
    for path in sorted((ROOT / "assets" / "lessons").glob("*.toml")):
        for text in _lesson_texts(path):
            catalog.add(text, locations=[_place(path)])
    return catalog


def _place(path: Path) -> tuple[str, int]:
    """With no line, so that moving code does not change a translation's file."""
    return path.relative_to(ROOT).as_posix(), 0


def _lesson_texts(path: Path) -> Iterator[str]:
    lesson = tomllib.loads(path.read_text(encoding="utf-8"))
    for part in (lesson, *lesson["step"]):
        yield from (part[key] for key in ("title", "point", "say", "then") if part.get(key))
        if isinstance(part.get("ask"), list):
            yield from part["ask"]
