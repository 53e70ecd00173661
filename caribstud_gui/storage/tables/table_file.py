"""Table files: TOML, as editors on any system save it."""

import json
import re
import tomllib
from collections.abc import MutableMapping
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Any

from ...model.rules import Rules
from ...words.amounts import excerpt, in_any_locale
from ...words.catalogue import N_, tr
from ..files import is_saved_game, replacing
from .table_document import document_of
from .table_fields import rules_from
from .table_values import NO_BREAK_SPACES, FieldError, as_key

Section = MutableMapping[str, Any]

MAX_BYTES = 64 * 1024
FOREIGN_NAME = N_("This system's file names cannot hold these letters. Use another name.")
# The parser's time grows with the square of a key's depth, so depth is bounded before it runs.
_MAX_NESTING_MARKS = 200
_MAX_DIGITS = 100

# Strings and comments. Each may be left open, so that one pass is always enough.
_QUOTED = re.compile(
    r'"""(?:\\[\s\S]|[^\\])*?(?:"{3,5}|\\?\Z)|\'\'\'[\s\S]*?(?:\'{3,5}|\Z)'
    r'|"(?:\\.|[^"\\\n])*"?|\'[^\'\n]*\'?|#.*'
)
# Those, then what a word processor or a web page leaves between them.
_PASTED = _QUOTED.pattern + r'|[“”„](?P<curly>[^“”„"\n]*)[“”"]|(?P<gap>[^\S\n]|[\ufeff\u200b])'
_HEADING = r"(?m)^((?:[ \t]*#.*\n)*)([ \t]*\[.*?\])"  # With the comments just above it.


class TableFileError(ValueError):
    """One line for the player: the file, the key or line, and the fix."""

    def __init__(self, source: object, problem: str = "") -> None:
        self.source = re.sub("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]", "\ufffd", str(source))
        self.problem = problem
        super().__init__(f"{self.source}: {problem}" if problem else self.source)


def read_table_file(path: Path) -> Rules:
    return parse_table(_text_of(path), str(path))


def write_table_file(rules: Rules, path: Path, like: Path | None = None) -> None:
    """The comments and layout are those of the file `like`, or else of the one being replaced."""
    try:
        if is_saved_game(path):
            raise TableFileError(path, tr("This is a saved game. Use another name."))
        text = table_text(rules)
        with suppress(TableFileError):  # There may be no table there yet.
            text = table_text(rules, _text_of(like or path))
        parse_table(text, str(path))  # Never replace a good file with one that cannot be read.
        with replacing(path) as temporary:
            temporary.write_bytes(text.encode())
    except OSError as error:
        problem = tr("The file cannot be written ({reason}). Check the folder and its free space.")
        raise TableFileError(path, problem.format(reason=error.strerror)) from None
    except UnicodeEncodeError:
        raise TableFileError(path, tr(FOREIGN_NAME)) from None


def parse_table(text: str, source: str) -> Rules:
    """`source` names the text in messages."""
    _refuse_the_long(len(text), source)
    text = _plain_toml(text)
    _refuse_the_absurd(text, source)
    try:
        # Decimals stay as typed: 1.000 may mean a thousand, and must not be read as 1.
        with in_any_locale():
            return rules_from(tomllib.loads(text, parse_float=str))
    except tomllib.TOMLDecodeError as error:
        raise TableFileError(source, _syntax_problem(str(error), text)) from None
    except FieldError as error:
        raise TableFileError(source, str(error)) from None


def table_text(rules: Rules, old_text: str = "") -> str:
    """Text that `parse_table` reads back. Of `old_text`, only what differs is changed."""
    import tomlkit  # Slow to load.

    plain, new = _plain_toml(old_text), document_of(rules)
    old = document_of(parse_table(plain, "")) if plain else None
    # tomlkit counts the comments above a heading with the section before, so they are set aside.
    above = {heading: comments for comments, heading in re.findall(_HEADING, plain)}
    document = tomlkit.parse(re.sub(_HEADING, r"\2", plain))
    if old:
        _change(document, old, new)
        with suppress(TableFileError):
            new = {} if parse_table(document.as_string(), "") == rules else new
    if new:
        # What was left may have meant something else: "£5" in a new currency, or a default felt.
        _change(document, None, new)
    text = re.sub(_HEADING, lambda m: m[1] + above.get(m[2], "") + m[2], document.as_string())
    # A key or section that has gone takes its comments with it, so they are put at the end.
    kept = _QUOTED.findall(text)
    lost = [each for each in _QUOTED.findall(plain) if each.startswith("#") and each not in kept]
    text = "\n".join([text.rstrip("\n"), "", *lost, ""]) if lost else text
    return text.replace("\n", "\r\n") if "\r\n" in old_text else text


def _change(section: Section, old: Section | None, new: Section, depth: int = 0) -> None:
    """Make a section that means `old` mean `new`. With no `old`, every value is written."""
    import tomlkit

    typed = {as_key(key): key for key in section}
    for key in (typed.keys() & (typed if old is None else old).keys()) - new.keys():
        del section[typed[key]]
    for key, value in new.items():
        was, name = old and old.get(key), typed.get(key, key)
        if was == value:
            continue
        if not isinstance(value, dict):
            section[name] = tomlkit.value(str(value)) if isinstance(value, Decimal) else value
        elif isinstance(section.get(name), MutableMapping):
            _change(section[name], was if isinstance(was, dict) else None, value, depth + 1)
        else:
            # A prize's terms go on its own line, and anything else under a heading.
            inner = tomlkit.inline_table() if depth > 1 else tomlkit.table()
            _change(inner, None, value, depth + 1)
            section[name] = inner


def _text_of(path: Path) -> str:
    try:
        if path.exists() and not path.is_file():  # Reading a pipe could wait for ever.
            raise TableFileError(path, tr("This is a folder or a device. Choose a .toml file."))
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        _refuse_the_long(len(data), path)
        return data.decode(json.detect_encoding(data))  # Any Unicode form, marked or not.
    except FileNotFoundError:
        problem = tr("There is no such file. Check its name and folder.")
    except OSError as error:
        problem = tr("The file cannot be read ({reason}). Check its name and permissions.")
        problem = problem.format(reason=error.strerror)
    except UnicodeEncodeError:
        problem = tr(FOREIGN_NAME)
    except UnicodeDecodeError as error:
        problem = tr("Line {line} is not Unicode text. Save the file as UTF-8.")
        problem = problem.format(line=len((data[: error.start] + b".").splitlines()))
    raise TableFileError(path, problem)


def _plain_toml(text: str) -> str:
    if text.isascii() and text.replace("\n", "").isprintable():  # The patterns are slow to compile.
        return text
    text = re.sub("\r{1,2}\n|[\r\x85\u2028\u2029]", "\n", text).translate(NO_BREAK_SPACES)
    return re.sub(_PASTED, _as_toml, text)


def _as_toml(match: re.Match[str]) -> str:
    if match["curly"] is not None:
        return f'"{match["curly"]}"'
    return " " if match["gap"] else match[0]


def _refuse_the_long(length: int, source: object) -> None:
    if length > MAX_BYTES:
        problem = tr("The file is over {size} KB, far more than a table needs. Check your choice.")
        raise TableFileError(source, problem.format(size=MAX_BYTES // 1024))


def _refuse_the_absurd(text: str, source: str) -> None:
    bare = _QUOTED.sub(lambda quoted: "\n" * quoted[0].count("\n"), text)
    marks = 0
    for number, line in enumerate(bare.split("\n"), start=1):
        marks += sum(map(line.count, "[{."))
        if marks > _MAX_NESTING_MARKS:
            problem = tr("Line {line} is nested too deeply. Go no deeper than [jackpot.pays].")
            raise TableFileError(source, problem.format(line=number))
        if any(len(digits) > _MAX_DIGITS for digits in re.findall("[0-9_]+", line)):
            problem = tr("Line {line} has a number far over the limit. Shorten it.")
            raise TableFileError(source, problem.format(line=number))


def _syntax_problem(complaint: str, text: str) -> str:
    lines = text.rstrip().split("\n")
    place = re.search(r"\(at line (\d+), column \d+\)$", complaint)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1].strip()
    key, equals, value = (part.strip() for part in line.partition("="))
    if complaint.startswith(("Cannot", "Duplicate")):
        fix = tr("It repeats an earlier key or section, so keep only one.")
    elif line.startswith("["):
        fix = tr("Write a section's name in square brackets on a line of its own, as in [pays].")
    elif not (key and equals):
        fix = tr("Write key = value, or start the line with # to make it a comment.")
    elif " " in key:
        fix = tr("Join the words of a key with _, as in royal_flush.")
    elif not value:
        fix = tr("Add a value after the = sign.")
    elif value.startswith("{"):
        fix = tr('Keep the braces on one line, with commas between entries and quotes round "10%".')
    elif value.lower() in ("true", "false", "yes", "no"):
        fix = tr("Write true or false, in small letters.")
    elif "\\" in value:
        fix = tr("Write each backslash twice.")
    else:
        fix = tr('Put text, or a value like "100:1" or "$1,000", in one pair of straight quotes.')
    fault = tr("Line {line} ({text}) cannot be read.").format(line=number, text=excerpt(line, 40))
    return f"{fault} {fix}"
