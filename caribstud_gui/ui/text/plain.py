"""Keeping a player's text plain where Qt would read it as markup."""

from unicodedata import bidirectional

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget


def plain_label(text: str = "", parent: QWidget | None = None, *, wrap: bool = False) -> QLabel:
    label = QLabel(parent)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    label.setText(text)
    return label


def isolated(text: str) -> str:
    """Keeps right-to-left text from reordering the numbers and words that are put beside it."""
    if any(bidirectional(letter) in ("R", "AL") for letter in text):
        return f"\u2068{text}\u2069"
    return text


def sentence(clause: str) -> str:
    """The model's reasons are clauses, which the command line puts after a colon."""
    return f"{clause[:1].upper()}{clause[1:].rstrip('.')}."


def no_mnemonic(text: str) -> str:
    """For menus, buttons and tabs, where & would underline the next letter."""
    return text.replace("&", "&&")


def plain_tooltip(text: str) -> str:
    """Tooltips guess their format, so make it rich text for certain and escape it."""
    return "<qt>" + text.replace("&", "&amp;").replace("<", "&lt;").replace("\n", "<br>") + "</qt>"
