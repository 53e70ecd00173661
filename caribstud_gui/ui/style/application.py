"""Makes Qt's application, in the room's colours and typefaces."""

import sys

from PySide6.QtCore import QDir, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QToolTip

from ...resources import ASSETS
from . import theme
from .fonts import BODY, GROWTH, Face, family, font, growth, text_font, text_scale
from .sheet import PICTURES, style_sheet


def application() -> QApplication:
    """The application, made if there is none yet. Its text keeps the size that it had."""
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    if not isinstance(app := QApplication.instance(), QApplication):
        # Fusion draws everything from the palette, which native styles do not.
        app = QApplication([*sys.argv[:1], "-style", "Fusion"])
    app.setPalette(_palette())
    family(Face.BOLD)  # Loaded now, for the widgets that ask for bold by weight.
    QDir.setSearchPaths(PICTURES, [str(ASSETS / PICTURES)])
    _restyle(app)
    return app


def grow_text(times: float) -> None:
    """Makes the application's text this many times the system's size."""
    if times != growth() and isinstance(app := QApplication.instance(), QApplication):
        system = round(BODY * text_scale() / growth())
        app.setProperty(GROWTH, times)
        app.setFont(font(Face.SANS, system * times))
        _restyle(app)


def _restyle(app: QApplication) -> None:
    body = text_font()
    app.setStyleSheet(style_sheet())
    # Last, because a new style brings back the system's own fonts for menus and lists.
    app.setFont(body)
    QToolTip.setFont(body)


def _palette() -> QPalette:
    role = QPalette.ColorRole
    texts = (role.WindowText, role.Text, role.ButtonText)
    palette = QPalette(QColor(theme.RAISED), QColor(theme.CHROME))
    for roles, colour in (
        ((*texts, role.ToolTipText, role.BrightText), theme.CREAM),
        ((role.Base, role.ToolTipBase), theme.NIGHT),
        ((role.AlternateBase,), theme.CHROME),
        ((role.Highlight, role.Accent), theme.GOLD),
        ((role.HighlightedText,), theme.INK),
        ((role.Link, role.LinkVisited), theme.SKY),
        ((role.PlaceholderText,), theme.DISABLED),
        ((role.Mid, role.Light), theme.LINE),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.DISABLED))
    return palette
