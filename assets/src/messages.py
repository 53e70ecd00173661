"""The translations: python assets/src/messages.py update|check [CODE...]

`update` brings assets/languages/CODE.po into line with the source, starting it if it is new, and
compiles it. `check` lists what is missing, stale or unlike its English.
"""

import argparse
import re
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from gettext import c2py
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "assets" / "languages"
Key = tuple[str | None, tuple[str, ...]]  # A context, and the English in each of its forms.

_KEYWORDS = {"tr": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_LAUNCHER = ROOT / "packaging" / "installers" / "launcher.py"
_UNDATED = datetime(2000, 1, 1, tzinfo=UTC)  # So that a file changes only when its words do.
_MARKUP = re.compile(r"</?[a-z][^<>]*>|&#?\w+;|\*\*")
_FLAG = re.compile(r"--[a-z]+(?:-[a-z]+)*")
_ENGLISH_LETTERS = {"typed ranks": "23456789tjqka", "typed suits": "cdhs"}


def template() -> Catalog:
    catalog = Catalog(project="Caribbean Stud", charset="utf-8")
    for path in (*sorted((ROOT / "caribstud_gui").rglob("*.py")), _LAUNCHER):
        found = extract_from_file(
            "python", path, _KEYWORDS, ["Translators:"], strip_comment_tags=True
        )
        for _, message, comments, context in found:
            catalog.add(message, locations=[_place(path)], auto_comments=comments, context=context)
    for path in sorted((ROOT / "assets" / "lessons").glob("*.toml")):
        for text in _lesson_texts(path):
            catalog.add(text, locations=[_place(path)])
    return catalog


def read(path: Path) -> Catalog:
    if not path.exists():
        return Catalog(locale=path.stem)
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def by_key(catalog: Catalog) -> dict[Key, Message]:
    return {(each.context, forms(each.id)): each for each in catalog if each.id}


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def updated(old: Catalog, source: Catalog) -> Catalog:
    """The source's messages in its order, with the translations that they still have."""
    new, known = _empty(old), by_key(old)
    for key, message in by_key(source).items():
        kept = known.get(key)
        added = new.add(
            message.id,
            kept.string if kept else None,
            message.locations,
            auto_comments=message.auto_comments,
            user_comments=kept.user_comments if kept else (),
            context=message.context,
        )
        added.flags = (
            {"fuzzy"} if kept and kept.fuzzy else set()
        )  # Babel takes "5% of" for a blank.
    return new


def write(catalog: Catalog, path: Path) -> None:
    """The .po file, and the .mo that the game reads."""
    text = BytesIO()
    write_po(text, catalog, width=100, ignore_obsolete=True, include_lineno=False)
    path.write_bytes(text.getvalue().rstrip() + b"\n")
    path.with_suffix(".mo").write_bytes(_compiled(catalog))


def faults(path: Path, source: Catalog) -> Iterator[str]:
    catalog = read(path)
    wanted, given = by_key(source), by_key(catalog)
    for key in (*wanted, *(key for key in given if key not in wanted)):
        if key not in given:
            found = ["missing"]
        else:
            found = list(mismatches(given[key], catalog)) if key in wanted else ["stale"]
        yield from (f"{path.name}: {fault}: {key[1][0][:70]!r}" for fault in found)
    if catalog.obsolete:
        yield f"{path.name}: it has obsolete entries"
    compiled = path.with_suffix(".mo")
    if not compiled.exists() or _held(compiled.read_bytes()) != _held(_compiled(catalog)):
        yield f"{compiled.name}: not compiled from {path.name} as it now is"


def mismatches(message: Message, catalog: Catalog) -> Iterator[str]:
    english, texts = forms(message.id), forms(message.string)
    if not all(texts):
        yield "missing"
        return
    if message.fuzzy:
        yield "fuzzy"
    if len(texts) != (catalog.num_plurals if message.pluralizable else 1):
        yield "wrong number of plural forms"
    form_for = c2py(catalog.plural_expr)
    for form, text in enumerate(texts):
        # Only a form that is for one alone may leave out the number. Russian's is also for 21.
        lone = message.pluralizable and all(form_for(n) != form for n in (0, *range(2, 200)))
        needed = _blanks(english[-1]) & _blanks(english[0] if lone else english[-1])
        if not needed <= _blanks(text) <= _blanks(" ".join(english)):
            yield "blanks differ"
        if Counter(_MARKUP.findall(text)) != Counter(_MARKUP.findall(english[-1])):
            yield "markup differs"
        if _mnemonics(text) != _mnemonics(english[-1]):
            yield "mnemonics differ"
        if set(_FLAG.findall(text)) != set(_FLAG.findall(english[-1])):
            yield "flags differ"
        if (letters := _ENGLISH_LETTERS.get(message.context or "")) and _misreads(text, letters):
            yield f"needs {len(letters)} groups, with no word in two and none against {letters}"


def _blanks(text: str) -> set[str]:
    try:
        fields = [field[1:] for field in Formatter().parse(text) if field[1] is not None]
    except ValueError:
        return {"a stray brace"}
    return {f"{name}{spec}{conversion or ''}" for name, spec, conversion in fields}


def _mnemonics(text: str) -> int:
    return len(re.findall(r"&\S", _MARKUP.sub("", text).replace("&&", "")))


def _misreads(text: str, letters: str) -> bool:
    groups = re.split("[,，]", text.lower())
    paired = zip(groups, letters, strict=False)
    words = [word for group, letter in paired for word in {letter, *group.split()}]
    return len(groups) != len(letters) or len(words) != len(set(words))


def _empty(like: Catalog) -> Catalog:
    empty = Catalog(
        locale=like.locale,
        header_comment="# Caribbean Stud. The translation is model-made.",
        project="Caribbean Stud",
        version="",
        msgid_bugs_address="authors@caribstud.invalid",
        creation_date=_UNDATED,
        revision_date=_UNDATED,
        last_translator="The Caribbean Stud authors",
        language_team="The Caribbean Stud authors",
        charset="utf-8",
        fuzzy=False,
    )
    empty.mime_headers = [("Plural-Forms", like.plural_forms)]  # Babel's vary with its version.
    return empty


def _compiled(catalog: Catalog) -> bytes:
    """A faulty translation is left out, since English is better than a crash."""
    sound, data = _empty(catalog), BytesIO()
    for message in by_key(catalog).values():
        if not any(mismatches(message, catalog)):
            sound.add(message.id, message.string, context=message.context)
    write_mo(data, sound)
    return data.getvalue()


def _held(compiled: bytes) -> dict[Key, tuple[str, ...]]:
    """Without the header, which names Babel's version."""
    return {key: forms(each.string) for key, each in by_key(read_mo(BytesIO(compiled))).items()}


def _place(path: Path) -> tuple[str, int]:
    """With no line, so that moving code does not change a translation's file."""
    return path.relative_to(ROOT).as_posix(), 0


def _lesson_texts(path: Path) -> Iterator[str]:
    lesson = tomllib.loads(path.read_text(encoding="utf-8"))
    for part in (lesson, *lesson["step"]):
        yield from (part[key] for key in ("title", "point", "say", "then") if part.get(key))
        if isinstance(part.get("ask"), list):
            yield from part["ask"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("update", "check"))
    parser.add_argument("codes", nargs="*", metavar="CODE", help="by default, every language")
    options, source = parser.parse_args(), template()
    paths = [FOLDER / f"{code}.po" for code in options.codes] or sorted(FOLDER.glob("*.po"))
    if options.action == "update":
        for path in paths:
            write(updated(read(path), source), path)
        return 0
    found = [fault for path in paths for fault in faults(path, source)]
    print("\n".join(found) or "The translations are complete.")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
