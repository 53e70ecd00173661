from PySide6.QtWidgets import QLabel

from caribstud_gui import __version__
from caribstud_gui.ui.help.about import AboutDialog


def test_about_gives_the_version_and_the_terms(qtbot):
    dialog = AboutDialog(None)
    text = " ".join(label.text() for label in dialog.findChildren(QLabel))
    for expected in (
        __version__,
        "MIT",
        "LGPL",
        "play money only",
        "synthetic",
        "Piper",
        "Cori",
        "FluidR3",
        "Manrope",
    ):
        assert expected in text
    dialog.close()
