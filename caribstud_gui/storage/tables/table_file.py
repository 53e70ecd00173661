"""Table files: TOML, as editors on any system save it."""

import json
import re
import tomllib
from functools import lru_cache
from pathlib import Path

from ...model.rules import Rules
from .table_document import document_of
from .table_fields import rules_from
from .table_values import NO_BREAK_SPACES, FieldError, one_line

MAX_BYTES = 64 * 1024
_TOO_BIG = f"is over {MAX_BYTES // 1024} KB, far more than a table needs: check the file you chose"
FOREIGN_NAME = "has letters that this system's file names cannot hold: use another name"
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


class TableFileError(ValueError):
    """One line for the player: the file, the key or line, and the fix."""

    def __init__(self, source: object, problem: str = "") -> None:
        self.source = one_line(str(source))
        self.problem = problem
        super().__init__(f"{self.source}: {problem}" if problem else self.source)


def read_table_file(path: Path) -> Rules:
    try:
        if path.exists() and not path.is_file():  # Reading a pipe could wait for ever.
            raise TableFileError(path, "is a folder or a device: choose a .toml file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise TableFileError(path, "there is no such file: check its name and folder") from None
    except OSError as error:
        problem = f"cannot be read ({error.strerror}): check its name and permissions"
        raise TableFileError(path, problem) from None
    except UnicodeEncodeError:
        raise TableFileError(path, FOREIGN_NAME) from None
    if len(data) > MAX_BYTES:
        raise TableFileError(path, _TOO_BIG)
    try:
        text = data.decode(json.detect_encoding(data))  # Any Unicode form, marked or not.
    except UnicodeDecodeError as error:
        line = len((data[: error.start] + b".").splitlines())
        problem = f"line {line} is not Unicode text: save the file as UTF-8"
        raise TableFileError(path, problem) from None
    return parse_table(text, str(path))


def parse_table(text: str, source: str) -> Rules:
    """`source` names the text in messages."""
    if len(text) > MAX_BYTES:
        raise TableFileError(source, _TOO_BIG)
    if not (text.isascii() and text.replace("\n", "").isprintable()):  # Slow to compile.
        text = re.sub("\r{1,2}\n|[\r\x85\u2028\u2029]", "\n", text).translate(NO_BREAK_SPACES)
        text = re.sub(_PASTED, _as_toml, text)
    _refuse_the_absurd(text, source)
    try:
        # Decimals stay as typed: 1.000 may mean a thousand, and must not be read as 1.
        return rules_from(tomllib.loads(text, parse_float=str))
    except tomllib.TOMLDecodeError as error:
        raise TableFileError(source, _syntax_problem(str(error), text)) from None
    except FieldError as error:
        raise TableFileError(source, str(error)) from None


@lru_cache(maxsize=4)  # Every deal and result is saved with its table's.
def table_text(rules: Rules) -> str:
    """Equal rules give equal text, which `parse_table` reads back."""
    import tomli_w

    return tomli_w.dumps(document_of(rules))


def _as_toml(match: re.Match[str]) -> str:
    if match["curly"] is not None:
        return f'"{match["curly"]}"'
    return " " if match["gap"] else match[0]


def _refuse_the_absurd(text: str, source: str) -> None:
    bare = _QUOTED.sub(lambda quoted: "\n" * quoted[0].count("\n"), text)
    marks = 0
    for number, line in enumerate(bare.split("\n"), start=1):
        marks += sum(map(line.count, "[{."))
        if marks > _MAX_NESTING_MARKS:
            problem = "is nested too deeply: a table goes no deeper than [jackpot.pays]"
        elif any(len(digits) > _MAX_DIGITS for digits in re.findall("[0-9_]+", line)):
            problem = "has a number far over the limit: shorten it"
        else:
            continue
        raise TableFileError(source, f"line {number} {problem}")


def _syntax_problem(complaint: str, text: str) -> str:
    lines = text.rstrip().split("\n")
    place = re.search(r"\(at line (\d+), column \d+\)$", complaint)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1].strip()
    key, equals, value = (part.strip() for part in line.partition("="))
    if complaint.startswith(("Cannot", "Duplicate")):
        fix = "it repeats an earlier key or section, so keep only one"
    elif line.startswith("["):
        fix = "write a section's name in square brackets on a line of its own, as in [pays]"
    elif not (key and equals):
        fix = "write key = value, or start the line with # to make it a comment"
    elif " " in key:
        fix = "join the words of a key with _, as in royal_flush"
    elif not value:
        fix = "add a value after the ="
    elif value.startswith("{"):
        fix = 'keep { } on one line, with commas between entries and quotes round "10%" or "1,000"'
    elif value.lower() in ("true", "false", "yes", "no"):
        fix = "write true or false, in small letters"
    elif "\\" in value:
        fix = "write each backslash twice"
    else:
        fix = 'put text, or a value such as "100:1" or "$1,000", in one pair of straight quotes'
    return f"line {number} ({one_line(line, 40)}) cannot be read: {fix}"
