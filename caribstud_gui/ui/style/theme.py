"""The game's colours. It looks the same under a light and a dark system theme."""

import sys

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

_STYLE = "Fusion"  # It draws everything from the palette, which native styles do not.

# Backgrounds.
NIGHT = "#14171c"
CHROME = "#1e2228"
RAISED = "#2e3842"
PANEL = "#07333a"
FELT_LIGHT = "#0e686b"
FELT_DARK = "#063840"
LINE = "#56626e"
PANEL_EDGE = "#6d7d62"

# Text and marks. Each reads at 4.5:1 or better on NIGHT, CHROME, RAISED and PANEL.
CREAM = "#f7f2e4"
MUTED = "#b4bfc4"
GOLD = "#e9ca7f"
SKY = "#7cc8de"
CORAL = "#f59a90"
MINT = "#8fdcae"
DISABLED = "#9aa5ac"
FOCUS = "#9fe6ff"
HIGHLIGHT = "#ffcf4d"

# Text on GOLD or CREAM.
INK = "#1a1c22"
# Text printed straight on the cloth.
FELT_PRINT = "#f6e2ab"


def ink_for(net: int) -> str:
    return MINT if net > 0 else CORAL if net < 0 else CREAM


def application() -> QApplication:
    """The application in the game's colours, made if there is none yet."""
    if isinstance(app := QApplication.instance(), QApplication):
        app.setStyle(_STYLE)
    else:  # Named this way, the style spares start-up the 570 enum members of QStyle.
        app = QApplication([*sys.argv[:1], "-style", _STYLE])
    _colour(app)
    return app


def _colour(app: QApplication) -> None:
    role = QPalette.ColorRole
    palette = QPalette(QColor(RAISED), QColor(CHROME))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.BrightText), CREAM),
        ((role.Base, role.ToolTipBase), NIGHT),
        ((role.AlternateBase,), CHROME),
        ((role.Highlight, role.Accent), GOLD),
        ((role.HighlightedText,), INK),
        ((role.Link, role.LinkVisited), SKY),
        ((role.PlaceholderText,), MUTED),
        ((role.Mid, role.Light), LINE),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(DISABLED))
    app.setPalette(palette)
    # Fusion outlines a box in a shade of the window's colour, which is lost on a dark window.
    palette.setColor(role.Window, QColor(CREAM))
    app.setPalette(palette, "QCheckBox")  # type: ignore[arg-type]  # The stub wants bytes.
