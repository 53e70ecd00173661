"""Single values of a table, as people type them, and their limits."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

from ...model.money import DOLLAR
from ...model.rules import MAX_SEATS, Prize, Unqualified

MAX_NAME = 60
MAX_FOLD_WORD = 16
NO_BREAK_SPACES = str.maketrans("\u00a0\u2007\u202f", "   ")

_NUMBER = re.compile(r"([0-9]{1,3}(?:[, '’][0-9]{3})+|[0-9]+(?:_[0-9]+)*)(?:\.([0-9]+))?")
_LONGEST_NUMBER = 40


class FieldError(ValueError):
    """What is wrong with one key, and the fix. `problem` reads on from the key's name."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(f"{key} {problem}")
        self.key = key
        self.problem = problem


class Unit(Enum):
    COUNT = auto()
    DOLLARS = auto()
    ODDS = auto()
    PERCENT = auto()


# What may stand beside the number, and how to ask for one.
_UNITS = {
    Unit.COUNT: ("", "a whole number from {0} to {1}"),
    Unit.DOLLARS: (r"^(us)?\$ ?| ?\$$", "whole dollars from ${0:,} to ${1:,}"),
    Unit.ODDS: (r" ?(:|to|-to-|/) ?1$", "whole odds to 1, from {0} to {1:,}"),
    Unit.PERCENT: (r" ?%$", "a whole percentage from {0}% to {1}%"),
}


@dataclass(frozen=True)
class Quantity:
    unit: Unit
    least: int
    most: int

    def read(self, key: str, value: object) -> int:
        dressing, wanted = _UNITS[self.unit]

        def refusal(fault: str) -> FieldError:
            fix = wanted.format(self.least, self.most)
            return FieldError(key, f"is {shown(value)}{fault}: write {fix}")

        if isinstance(value, str):
            typed = _tidy(value)
            if len(typed) > _LONGEST_NUMBER:
                raise refusal(", which is too long")
            if typed.lstrip("$ ").startswith(("-", "−", "–")):
                raise refusal(", which is negative")
            if not (match := _NUMBER.fullmatch(re.sub(dressing, "", typed))):
                raise refusal("")
            decimals = match[2] or ""
            if len(decimals) == 3:
                raise refusal(", where the point could mark thousands or a fraction")
            if decimals.strip("0"):
                raise refusal(", which is a fraction")
            number = int(re.sub(r"\D", "", match[1]))
        elif type(value) is int:
            number = value
        else:
            raise refusal("")
        if number < self.least:
            raise refusal(", which is negative" if number < 0 else ", which is too small")
        if number > self.most:
            raise refusal(", which is over the limit")
        return number


SEATS = Quantity(Unit.COUNT, 1, MAX_SEATS)
STAKE = Quantity(Unit.DOLLARS, 1, 100_000)
JACKPOT_AMOUNT = Quantity(Unit.DOLLARS, 0, 10_000_000)
ODDS = Quantity(Unit.ODDS, 0, 10_000)
PERCENT = Quantity(Unit.PERCENT, 0, 100)


def read_prize(key: str, value: object) -> Prize:
    if isinstance(value, str) and "%" in _tidy(value):
        return Prize(percent=PERCENT.read(key, value))
    return Prize(cents=DOLLAR * JACKPOT_AMOUNT.read(key, value))


def read_words(key: str, value: object, longest: int) -> str:
    """Text stays as typed, in any script, but for spaces at its ends and no-break ones."""
    if not isinstance(value, str):
        raise FieldError(key, f"is {shown(value)}: write it as text, in quotes")
    words = value.translate(NO_BREAK_SPACES).strip()
    if len(words) > longest:
        raise FieldError(key, f"has {len(words):,} characters: shorten it to {longest}")
    kinds = set(map(unicodedata.category, words))
    if kinds & {"Cc", "Cs", "Zl", "Zp"}:
        raise FieldError(key, "has a line break, tab or other control character: take it out")
    if kinds <= {"Cf", "Zs"}:
        raise FieldError(key, f"is empty: write up to {longest} characters")
    return words


def read_unqualified(key: str, value: object) -> Unqualified:
    for rule in Unqualified:
        if isinstance(value, str) and as_key(value) == rule.value:
            return rule
    choices = " or ".join(f'"{rule.value}"' for rule in Unqualified)
    raise FieldError(key, f"is {shown(value)}: write {choices}")


def as_key(typed: str) -> str:
    """Return royal_flush for "Royal Flush" or ROYAL-FLUSH."""
    return re.sub("[ -]", "_", _tidy(typed))


def shown(value: object) -> str:
    """A value as a message quotes it: short, and on one line."""
    match value:
        case bool():
            return str(value).lower()
        case int():
            return str(value) if abs(value) < 10**_LONGEST_NUMBER else "a huge number"
        case str():
            return f'"{one_line(value, 30)}"' if value.strip() else "empty"
        case dict():
            return "a section"
        case list():
            return "a list"
    return "a date or time"


def one_line(text: str, longest: int = 1000) -> str:
    clipped = text if len(text) <= longest else text[:longest] + "…"
    return re.sub("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]", "\ufffd", clipped)


def _tidy(typed: str) -> str:
    # Full-width digits and signs become plain ones, but 10² must not become 102.
    narrow = re.sub("[\uff01-\uff5e]", lambda wide: unicodedata.normalize("NFKC", wide[0]), typed)
    return " ".join(narrow.casefold().split())
