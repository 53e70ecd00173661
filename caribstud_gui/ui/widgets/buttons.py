"""Buttons like the table's. style.py draws them."""

from PySide6.QtWidgets import QPushButton

from ..text.plain import no_mnemonic
from .fields import named


def gild(button: QPushButton) -> QPushButton:
    """Mark the button that leads on."""
    button.setProperty("gold", True)
    button.style().unpolish(button)
    button.style().polish(button)
    return button


def big_button(text: str, name: str, key: str = "") -> QPushButton:
    """`key` is only shown; whoever owns the button makes the shortcut."""
    button = named(QPushButton(autoDefault=False), name)
    button.setProperty("big", True)
    name_button(button, text, key)
    return button


def name_button(button: QPushButton, text: str, key: str = "") -> None:
    button.setText(no_mnemonic(f"{text}  ({key})" if key else text))
