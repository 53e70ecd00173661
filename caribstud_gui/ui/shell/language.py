"""Puts the game's words, Qt's own and the typefaces into one language."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator

from ...words.catalogue import speak, tr
from ...words.languages import ENGLISH, SystemLocales, language_for, system_locales
from ..style import fonts, lettering
from ..style.pixmaps import PIXMAPS


def use_language(wanted: str) -> None:
    """For the windows made from now on."""
    chosen = language_for(ENGLISH if missing_font(wanted) else wanted, _system())
    speak(chosen)
    _translate_qt(chosen.code, chosen.locale)
    fonts.back_the_serif()
    lettering.forget_faces()
    PIXMAPS.clear()


def missing_font(wanted: str) -> str:
    """What to tell a player whose language cannot be shown; otherwise empty."""
    if fonts.can_write(language_for(wanted, _system()).code):
        return ""
    return tr("The game stays in English, as this computer has no Chinese font. Install Noto CJK.")


def _system() -> SystemLocales:
    if (told := system_locales()).languages:
        return told
    system = QLocale.system()
    return SystemLocales(tuple(system.uiLanguages()), system.name(), system.name())


def _translate_qt(code: str, locale: str) -> None:
    formats = QLocale(locale)
    # The game's digits are always 0 to 9, and its languages all read from the left.
    plain = formats.zeroDigit() == "0" and formats.textDirection() != Qt.LayoutDirection.RightToLeft
    QLocale.setDefault(formats if plain else QLocale(code))
    QCoreApplication.removeTranslator(_translator())
    if code != ENGLISH:
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if _translator().load(QLocale(code), "qtbase", "_", folder):
            QCoreApplication.installTranslator(_translator())


@cache
def _translator() -> QTranslator:
    return QTranslator()
