"""Labels in the game's colours. Their text is always plain."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QLabel

from ..style import theme
from ..text.plain import plain_label


def styled_label(text: str, colour: str, scale: float = 1, *, bold: bool = False) -> QLabel:
    label = plain_label(text, wrap=True)
    font = label.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    label.setFont(font)
    recolour(label, colour)
    return label


def heading(text: str) -> QLabel:
    return styled_label(text, theme.GOLD, 1.25, bold=True)


def note(text: str) -> QLabel:
    return styled_label(text, theme.MUTED)


def recolour(label: QLabel, colour: str) -> None:
    palette = label.palette()
    palette.setColor(QPalette.ColorRole.WindowText, QColor(colour))
    label.setPalette(palette)
