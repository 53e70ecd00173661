"""What the game is, and the terms on which it comes."""

from PySide6 import __version__ as pyside_version
from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from ... import __version__
from ...words.catalogue import tr
from ..style.art import art_pixmap
from ..text.plain import plain_label
from ..widgets.dialog import Dialog
from ..widgets.labels import heading, note

_ICON_SIZE = QSize(112, 112)


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent, tr("About Caribbean Stud"), 660, 360)
        self.setObjectName("aboutDialog")
        icon = QLabel()
        icon.setAccessibleName(tr("The game's icon"))
        icon.setPixmap(art_pixmap("icon", _ICON_SIZE, self.devicePixelRatioF()))
        promise = tr(
            "Play and learn the casino game, with the exact odds of every decision. It uses play"
            " money only: nothing can be bought or won, and it never goes online."
        )
        licence = tr(
            "This is free software under the MIT licence, artwork and sound included."
            " It comes with no warranty."
        )
        qt_notice = tr(
            "It uses Qt {qt} and Qt for Python {pyside}, © The Qt Company Ltd and other"
            " contributors, under the GNU Lesser General Public License (LGPL), version 3. You may"
            " replace them with your own builds. Their source is at download.qt.io, and the licence"
            " is at gnu.org/licenses/lgpl-3.0."
        ).format(qt=qVersion(), pyside=pyside_version)
        voice = tr(
            "The dealer's voice is synthetic. It was made with Piper and its LJSpeech voice, which"
            " was trained on the public-domain LJ Speech Dataset."
        )
        fonts = tr(
            "The typefaces are Manrope, by the Manrope Project Authors, and Source Serif Pro, by"
            " Adobe, both under the SIL Open Font License 1.1. Number and date formats are from the"
            " Unicode Common Locale Data Repository, through Babel."
        )
        words = QVBoxLayout()
        words.setSpacing(10)
        words.addWidget(heading(tr("Caribbean Stud")))
        version = note(tr("Version {version}").format(version=__version__))
        terms = map(note, (licence, voice, fonts, qt_notice))
        for label in (version, plain_label(promise, wrap=True), *terms):
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            words.addWidget(label)
        words.addStretch()
        row = QHBoxLayout()
        row.setSpacing(20)
        row.addWidget(icon, 0, Qt.AlignmentFlag.AlignTop)
        row.addLayout(words, 1)
        self.body.addLayout(row)
