"""The one gettext catalogue, and the locale that numbers and dates follow.

Translate when the words are wanted, never at import: mark a constant with `N_`, and pass it to
`tr` later. A message is a whole sentence or label, with named blanks for `str.format`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from gettext import NullTranslations


@dataclass(frozen=True)
class Language:
    translations: NullTranslations = field(default_factory=NullTranslations)
    locale: str = "en_US"  # Of numbers and money.
    code: str = "en"  # Of the words.
    dates: str = ""  # Their locale, where it differs.


_language = Language()


def speak(language: Language) -> None:
    global _language
    _language = language


@contextmanager
def in_english() -> Iterator[None]:
    """For the calculator's JSON. It holds for every thread, so it is not for the window."""
    spoken = _language
    speak(Language())
    try:
        yield
    finally:
        speak(spoken)


def language() -> str:
    return _language.code


def locale() -> str:
    return _language.locale


def date_locale() -> str:
    return _language.dates or _language.locale


def tr(message: str) -> str:
    return _language.translations.gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _language.translations.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For words that are alike in English only, such as the verb and the noun "Bet"."""
    return _language.translations.pgettext(context, message)


def N_(message: str) -> str:
    return message
