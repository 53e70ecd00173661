"""Which languages there are, and which words and formats a player gets."""

import os
import re
import sys
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations, NullTranslations
from typing import NamedTuple

from babel import Locale, UnknownLocaleError

from ..resources import ASSETS
from .amounts import excerpt
from .catalogue import N_, Language, tr
from .numbers import listed

FOLDER = ASSETS / "languages"
ENGLISH = Language.code
# Translators: not "English", but the name of your own language, as a menu of languages shows it.
_OWN_NAME = N_("English")


class SystemLocales(NamedTuple):
    languages: tuple[str, ...] = ()  # The most wanted first.
    numbers: str = ""
    dates: str = ""


def codes() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.mo"))]


@cache
def translations(code: str) -> NullTranslations:
    """A catalogue that is missing or damaged leaves the game in English."""
    from struct import error

    with suppress(OSError, ValueError, LookupError, error), (FOLDER / f"{code}.mo").open("rb") as f:
        return GNUTranslations(f)
    return NullTranslations()


def own_name(code: str) -> str:
    return translations(code).gettext(_OWN_NAME)


def code_for(name: str) -> str:
    """The catalogue for a locale such as de_CH; empty if there is none."""
    known = codes()
    return next((code for code in (name, name.partition("_")[0]) if code in known), "")


def parse_language(text: str) -> str:
    """Any real locale will do, since one with no catalogue still has its numbers and dates."""
    if not (name := _locale_named(text)):
        problem = tr('"{text}" is not the code of a language. Choose {choices}.')
        raise ValueError(problem.format(text=excerpt(text), choices=listed(codes(), "or")))
    return name


def language_for(wanted: str, system: SystemLocales) -> Language:
    """`wanted` is the flag or the setting. Without it, everything follows the system."""
    spoken = [name for name in map(_locale_named, system.languages) if name]
    code = next(filter(None, map(code_for, spoken)), ENGLISH)
    numbers, dates = _locale_named(system.numbers), _locale_named(system.dates)
    if wanted := _locale_named(wanted):
        code = code_for(wanted) or ENGLISH
        # A plain "de" in Switzerland keeps the Swiss formats.
        if not any(name.startswith(f"{wanted}_") for name in spoken[:1]):
            numbers, dates = "" if wanted == ENGLISH else wanted, ""
    usual = Language.locale if code == ENGLISH else code
    return Language(translations(code), numbers or usual, code, dates)


def system_locales() -> SystemLocales:
    """By gettext's variables or, on Windows, the user's settings. A Mac's desktop sets neither."""

    def named(category: str) -> str:
        return next(filter(None, map(os.environ.get, ("LC_ALL", category, "LANG"))), "")

    messages = named("LC_MESSAGES")
    if sys.platform == "win32" and not messages:
        from ctypes import create_unicode_buffer, windll
        from locale import windows_locale

        region = create_unicode_buffer(85)
        windll.kernel32.GetUserDefaultLocaleName(region, len(region))
        shown = windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
        return SystemLocales((shown,), region.value, region.value)
    # As in gettext, the C locale overrules the list of languages.
    listed_first = os.environ.get("LANGUAGE", "").split(":") if _locale_named(messages) else []
    languages = tuple(filter(None, (*listed_first, messages)))
    return SystemLocales(languages, named("LC_NUMERIC"), named("LC_TIME"))


@cache
def _locale_named(text: str) -> str:
    """Babel's name for "de-ch" or "de_CH.UTF-8", or for its language; empty for "C"."""
    name = re.split("[.@]", text.strip())[0].replace("-", "_")
    for each in (name, name.partition("_")[0]):
        if re.fullmatch(r"[a-z]{2,3}(_\w+)?", each, re.IGNORECASE | re.ASCII):
            with suppress(ValueError, UnknownLocaleError):
                return str(Locale.parse(each))
    return ""
