"""Large buttons, like the table's."""

from PySide6.QtWidgets import QPushButton

from .. import theme
from ..plain import no_mnemonic
from .frame import named


def big_button(text: str, name: str, key: str = "", *, gold: bool = False) -> QPushButton:
    """`key` is only shown; whoever owns the button makes the shortcut."""
    button = named(QPushButton(autoDefault=False), name)
    name_button(button, text, key)
    paper, ink = (theme.GOLD, theme.INK) if gold else (theme.RAISED, theme.CREAM)
    button.setStyleSheet(
        f"QPushButton {{ background: {paper}; color: {ink}; font-weight: bold; outline: none;"
        f" border: 2px solid {theme.GOLD if gold else theme.LINE}; border-radius: 9px;"
        " padding: 9px 18px; }"
        f"QPushButton:hover {{ background: {theme.FELT_PRINT if gold else theme.LINE}; }}"
        f"QPushButton:focus {{ border-color: {theme.CREAM if gold else theme.FOCUS}; }}"
        f"QPushButton:disabled {{ background: {theme.CHROME}; color: palette(button-text);"
        f" border-color: {theme.RAISED}; font-weight: normal; }}"
    )
    return button


def name_button(button: QPushButton, text: str, key: str = "") -> None:
    button.setText(no_mnemonic(f"{text}  ({key})" if key else text))
