"""The two typefaces, and the size of text that the system asks for."""

from enum import Enum
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication

from ...words.catalogue import language

SMALLEST = 12
BODY = 14  # Ordinary text, unless the system's is larger.
USUAL_WINDOW = QSize(1280, 800)  # In a larger one, text grows.
GROWTH = "textGrowth"  # The application's property that says by how much.

_MANROPE, _SOURCE_SERIF = "font_manrope", "font_source_serif_pro"
_CHINESE = "zh"  # Neither typeface has it.
_NO_ITALIC = {"ru", _CHINESE}  # The italic has no Cyrillic, and Chinese is never slanted.
# The systems' own, best first. Left to itself, Qt may take the Japanese forms of the characters.
_CHINESE_SANS = ("Noto Sans CJK SC", "Source Han Sans SC", "Microsoft YaHei", "PingFang SC")
_CHINESE_SERIF = ("Noto Serif CJK SC", "Source Han Serif SC", "Songti SC", *_CHINESE_SANS)


class Face(Enum):
    """Each has its package, its file and its weight."""

    SANS = (_MANROPE, "Manrope-Medium", 500)
    BOLD = (_MANROPE, "Manrope-Bold", 700)
    HEAVY = (_MANROPE, "Manrope-ExtraBold", 800)
    SERIF = (_SOURCE_SERIF, "SourceSerifPro-Semibold", 600)
    DISPLAY = (_SOURCE_SERIF, "SourceSerifPro-Bold", 700)
    ITALIC = (_SOURCE_SERIF, "SourceSerifPro-SemiboldIt", 600)

    def __init__(self, package: str, file: str, weight: int) -> None:
        self.package, self.file, self.weight = package, file, weight
        self.serif = package == _SOURCE_SERIF


@cache
def family(face: Face) -> str:
    """Loads the face. If it is missing or damaged, the system's font stands in."""
    if (package := find_spec(face.package)) and package.origin:
        file = Path(package.origin).parent / "files" / f"{face.file}.ttf"
        loaded = QFontDatabase.addApplicationFont(str(file))
        if families := QFontDatabase.applicationFontFamilies(loaded):
            return families[0]
    return QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family()


def can_write(code: str) -> bool:
    """Whether there is a font for this language."""
    return code != _CHINESE or bool(_chinese_family(serif=False))


def back_the_serif() -> None:
    """For rich text, whose headings name their family and so miss what `font` adds to it."""
    if language() == _CHINESE:
        QFont.insertSubstitution(family(Face.SERIF), _chinese_family(serif=True))


@cache
def _chinese_family(*, serif: bool) -> str:
    installed = QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese)
    best = [name for name in (_CHINESE_SERIF if serif else _CHINESE_SANS) if name in installed]
    return next(iter(best or installed), "")


def font(face: Face, pixels: float, tracking: float = 0) -> QFont:
    """At a fixed size, for what is laid out as a picture. `tracking` is a share of the size."""
    size = max(SMALLEST, round(pixels))
    if face is Face.ITALIC and language() in _NO_ITALIC:
        face = Face.SERIF
    result = QFont(family(face))
    result.setPixelSize(size)
    result.setWeight(QFont.Weight(face.weight))
    if language() == _CHINESE:
        result.setFamilies([family(face), _chinese_family(serif=face.serif)])
        if face is Face.SANS:  # A font with no medium weight would give its bold.
            result.setWeight(QFont.Weight.Normal)
    result.setItalic(face is Face.ITALIC)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    if tracking:
        result.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, tracking * size)
    if not face.serif:
        result.setWordSpacing(size / 20)  # Manrope's own space is too narrow at small sizes.
        # It would also turn a player's "(c)" into © and "->" into an arrow.
        result.setFeature(QFont.Tag("liga"), 0)
        result.setFeature(QFont.Tag("calt"), 0)
    return result


def text_scale() -> float:
    """1 at the usual text sizes, about 2 with the system's text at 200%, and times `growth`."""
    current = QGuiApplication.font()
    pixels = current.pixelSize()
    if pixels < 0:
        dots = QGuiApplication.primaryScreen().logicalDotsPerInchY()
        pixels = round(current.pointSizeF() * dots / 72)
    return max(1, pixels / BODY)


def growth() -> float:
    """How much of `text_scale` is owed to a large window."""
    app = QGuiApplication.instance()
    return float((app and app.property(GROWTH)) or 1)


def grown(pixels: float) -> int:
    """For margins and pictures, which follow the window but leave large text its room."""
    return round(pixels * growth())


def scaled(pixels: float) -> int:
    return round(pixels * text_scale())


def text_font(face: Face = Face.SANS, pixels: float = BODY, tracking: float = 0) -> QFont:
    """At a size that follows the system's, for what is read."""
    return font(face, scaled(pixels), tracking)
