"""Labels in the room's colours and typefaces. Their text is always plain."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QLabel

from ..style import theme
from ..style.fonts import BODY, SMALLEST, Face, text_font
from ..text.plain import plain_label


def styled_label(text: str, colour: str, scale: float = 1, *, bold: bool = False) -> QLabel:
    label = plain_label(text, wrap=True)
    label.setFont(text_font(Face.BOLD if bold else Face.SANS, max(SMALLEST, BODY * scale)))
    recolour(label, colour)
    return label


def serif_label(words: str, size: int, colour: str = theme.CREAM) -> QLabel:
    label = styled_label(words, colour)
    label.setFont(text_font(Face.SERIF, size))
    return label


def figure_label(figure: str, size: int, colour: str = theme.CREAM) -> QLabel:
    label = plain_label(figure)
    label.setFont(text_font(Face.HEAVY, size))
    recolour(label, colour)
    return label


def caption_label(words: str, colour: str = theme.GOLD) -> QLabel:
    label, font = styled_label(words, colour), text_font(Face.HEAVY, 12, 0.1)
    font.setCapitalization(font.Capitalization.AllUppercase)
    label.setFont(font)
    return label


def heading(text: str) -> QLabel:
    return serif_label(text, 19, theme.GOLD)


def note(text: str) -> QLabel:
    return styled_label(text, theme.MUTED, 13 / BODY)


def recolour(label: QLabel, colour: str) -> None:
    palette = label.palette()
    palette.setColor(QPalette.ColorRole.WindowText, QColor(colour))
    label.setPalette(palette)


def problem_label(name: str = "problemLabel") -> QLabel:
    """Hidden until `show_text` gives it something to say."""
    label = styled_label("", theme.CORAL)
    label.setObjectName(name)
    label.hide()
    return label


def show_text(label: QLabel, text: str) -> None:
    label.setText(text)
    label.setVisible(bool(text))
