"""A challenge's code, as people type it. Its canonical text decides the hands, so it is fixed."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from ..words.catalogue import tr
from ..words.numbers import listed, number_text

TABLES = ("classic", "casino", "live", "salon", "oasis", "marina")
MAX_WORDS = 80
TRIAL_WORDS = "cruise #"  # How the codes that the cruise makes up begin.

_DASHES = re.compile("[‐‑‒–—―−]")
# Keyboards and chat programs turn a plain quote into one of these, and add invisible marks unasked.
_LOOKALIKES = str.maketrans(dict.fromkeys("‘’‚‛‹›", "'") | dict.fromkeys("“”„‟«»", '"'))
_JOINERS = re.compile("[\u034f\ufe00-\ufe0f]")
_IN_A_RESULT = re.compile(rf'[^"]+"((?:{"|".join(TABLES)})-.+)"[^"]+')  # In any language.
_EXAMPLE = "casino-friday"


class CodeError(ValueError):
    """A code that cannot be played. The message is for the player."""


@dataclass(frozen=True)
class ChallengeCode:
    table: str
    words: str

    def __str__(self) -> str:
        return f"{self.table}-{self.words}"

    @property
    def day(self) -> date | None:
        """If it is some day's challenge."""
        with suppress(ValueError):
            day = date.fromisoformat(self.words)
            return day if day.isoformat() == self.words else None
        return None


def parse_code(text: str) -> ChallengeCode:
    if len(text) > 10 * MAX_WORDS:
        raise _too_long()
    text = " ".join(_DASHES.sub("-", _plain(text)).split()).strip("\"' ")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise CodeError(tr("The code holds a character that is not text. Type it again."))
    if not text:
        problem = tr("The code is empty. Type a table, a hyphen and any words, such as {example}.")
        raise CodeError(problem.format(example=_EXAMPLE))
    table, _, words = (part.strip() for part in text.partition("-"))
    if table not in TABLES and (result := _IN_A_RESULT.fullmatch(text)):
        return parse_code(result[1])  # A friend's line, pasted whole.
    if table.partition(" ")[0] not in TABLES:
        problem = tr(
            '"{name}" is not a built-in table. Start the code with {tables}, and a hyphen.'
        )
        raise CodeError(problem.format(name=table[:20], tables=listed(TABLES, "or")))
    if table not in TABLES or not words:
        problem = tr("The code needs a hyphen and some words after the table, as in {example}.")
        raise CodeError(problem.format(example=_EXAMPLE))
    if len(words) > MAX_WORDS:
        raise _too_long()
    return ChallengeCode(table, words)


def todays_code(table_key: str, today: date) -> ChallengeCode:
    """A player's own table is on no other computer, so it gets the casino's challenge."""
    return ChallengeCode(table_key if table_key in TABLES else "casino", today.isoformat())


def _plain(text: str) -> str:
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    text = unicodedata.normalize("NFKD", _JOINERS.sub("", visible).translate(_LOOKALIKES))
    # Going through capitals, and dropping the dot, makes one letter of Turkish i, ı, İ and I.
    return unicodedata.normalize("NFKC", text.casefold().upper().casefold().replace("i\u0307", "i"))


def _too_long() -> CodeError:
    problem = tr("The code is too long. Characters after the table's name: at most {most}.")
    return CodeError(problem.format(most=number_text(MAX_WORDS)))
