"""Keeping a player's text plain where Qt would read it as markup."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget


def plain_label(text: str = "", parent: QWidget | None = None, *, wrap: bool = False) -> QLabel:
    label = QLabel(parent)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    label.setText(text)
    return label


def no_mnemonic(text: str) -> str:
    """For menus, buttons and tabs, where & would underline the next letter."""
    return text.replace("&", "&&")


def plain_tooltip(text: str) -> str:
    """Tooltips guess their format, so make it rich text for certain and escape it."""
    return "<qt>" + text.replace("&", "&amp;").replace("<", "&lt;").replace("\n", "<br>") + "</qt>"
