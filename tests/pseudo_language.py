"""A language that has every extracted message, in letters that no untranslated text can have."""

import re
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from importlib import import_module
from string import ascii_letters

from caribstud_gui.storage.tables.currencies import CURRENCY_CODES
from caribstud_gui.words.catalogue import Language, speak

_GREEK = "αβψδεφγηιξκλμνοπϙρστθωςχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠϘΡΣΤΘΩϚΧΥΖ"
_LETTERS = str.maketrans(ascii_letters, _GREEK)
_KEPT = re.compile(r"(\{[^{}]*\}|<[^<>]*>|&\w+;|%\(\w+\)s|%s)")
# What is the same in every language: typed cards, keys, codes, flags and the game's own name.
_UNIVERSAL = "|".join(
    (
        r"\b(?:[2-9TJQKA][cdhs]|[AKQJT]{2,5}|Ctrl|Shift|Alt|Esc|Enter|Backspace|CF[AP])\b",
        r"\b(?:casino|oasis)-[\w -]+|--[a-z-]+|(?i:Caribbean Stud)",
        *CURRENCY_CODES,
    )
)


@cache
def template():
    return import_module("assets.src.messages").template()


@cache
def extracted():
    return {(message.context, message.id) for message in template() if message.id}


def disguised(message):
    parts = _KEPT.split(message)
    return "".join(part if n % 2 else part.translate(_LETTERS) for n, part in enumerate(parts))


class Pseudo(NullTranslations):
    """A message that extraction missed stays in English, as it would in any real language."""

    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        return disguised(message) if (context, message) in extracted() else message

    def ngettext(self, singular, plural, count):
        message = singular if count == 1 else plural
        return disguised(message) if (None, (singular, plural)) in extracted() else message


@contextmanager
def pseudo_language():
    speak(Language(Pseudo(), "el_GR", "el"))
    try:
        yield
    finally:
        speak(Language())


def english_in(text):
    """The words of `text` that did not come through the catalogue."""
    plain = re.sub(r"<style.*?</style>|<[^<>]*>|&\w+;", " ", text, flags=re.DOTALL)
    return re.findall("[A-Za-z]{2,}", re.sub(_UNIVERSAL, " ", plain))
