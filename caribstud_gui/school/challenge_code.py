"""A challenge's code, as people type it. Its canonical text decides the hands, so it is fixed."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date

TABLES = ("classic", "casino", "live", "salon", "oasis")
MAX_WORDS = 80

_DASHES = re.compile("[‐‑‒–—−]")
_QUOTES = "\"'“”„«»"
# Keyboards and chat programs turn one of these into the other, or add them unasked.
_LOOKALIKES = str.maketrans("‘’", "''", "\u00ad\u200b\u200e\u200f\u2060\ufeff\ufe0e\ufe0f")
_IN_A_RESULT = re.compile(r'.*?caribbean stud challenge ["“](.+)["”]: .+ given up,.*')
_EXAMPLE = "such as casino-friday"


class CodeError(ValueError):
    """A code that cannot be played. The message is for the player."""


@dataclass(frozen=True)
class ChallengeCode:
    table: str
    words: str

    def __str__(self) -> str:
        return f"{self.table}-{self.words}"


def parse_code(text: str) -> ChallengeCode:
    if len(text) > 10 * MAX_WORDS:
        raise _too_long()
    text = " ".join(_DASHES.sub("-", _caseless(text)).split()).strip(_QUOTES + " ")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise CodeError("the code holds a character that is not text: type it again")
    if not text:
        raise CodeError(f"the code is empty: type a table, a hyphen and any words, {_EXAMPLE}")
    table, _, words = (part.strip() for part in text.partition("-"))
    if table not in TABLES:
        if result := _IN_A_RESULT.fullmatch(text):  # A friend's line, pasted whole.
            return parse_code(result[1])
        if table.partition(" ")[0] in TABLES:
            raise CodeError(f"a hyphen must follow the table's name, {_EXAMPLE}")
        raise CodeError(
            f'"{table[:20]}" is not a built-in table: start the code with'
            f" {', '.join(TABLES[:-1])} or {TABLES[-1]}, and a hyphen"
        )
    if not words:
        raise CodeError(f"the code needs a hyphen and some words after the table, {_EXAMPLE}")
    if len(words) > MAX_WORDS:
        raise _too_long()
    return ChallengeCode(table, words)


def todays_code(table_key: str, today: date) -> ChallengeCode:
    """A player's own table is on no other computer, so it gets the casino's challenge."""
    return ChallengeCode(table_key if table_key in TABLES else "casino", today.isoformat())


def _caseless(text: str) -> str:
    # Going through capitals, and dropping the dot, makes one letter of Turkish i, ı, İ and I.
    text = unicodedata.normalize("NFKD", text.translate(_LOOKALIKES))
    return unicodedata.normalize("NFKC", text.casefold().upper().casefold().replace("i\u0307", "i"))


def _too_long() -> CodeError:
    return CodeError(f"the code is too long: at most {MAX_WORDS} characters may follow the table")
