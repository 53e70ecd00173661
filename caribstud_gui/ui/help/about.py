"""What the game is, and the terms on which it comes."""

from PySide6 import __version__ as pyside_version
from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from ... import __version__
from ...words.catalogue import tr
from ..style import theme
from ..style.art import art_pixmap
from ..style.fonts import growth
from ..text.plain import plain_label
from ..widgets.banner import Banner
from ..widgets.dialog import Dialog
from ..widgets.labels import caption_label, note
from ..widgets.painted import GiltFigure
from ..widgets.panels import Panel, side_by_side

_ICON_SIZE = QSize(84, 84)


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent, tr("About Caribbean Stud"), 820, 400)
        self.setObjectName("aboutDialog")
        icon = QLabel()
        icon.setAccessibleName(tr("The game's icon"))
        icon.setPixmap(art_pixmap("icon", _ICON_SIZE * growth(), self.devicePixelRatioF()))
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
            "The dealers' voices are synthetic. They were made with Piper and its LJSpeech and Cori"
            " voices, which were trained on public-domain recordings."
        )
        music = tr(
            "The music is the game's own, played by FluidSynth with the FluidR3 sound font,"
            " © Frank Wen and Toby Smithe, under the MIT licence."
        )
        fonts = tr(
            "The typefaces are Manrope, by the Manrope Project Authors, and Source Serif Pro, by"
            " Adobe, both under the SIL Open Font License 1.1. Number and date formats are from the"
            " Unicode Common Locale Data Repository, through Babel."
        )
        translations = tr(
            "The translations were made by a language model, and no native speaker has checked"
            " them."
        )
        version = caption_label(tr("Version {version}").format(version=__version__), theme.SKY)
        name, words, band = GiltFigure(tr("Caribbean Stud"), 36), QVBoxLayout(), Banner(sun=60)
        words.setSpacing(0)
        for label in (name, version, plain_label(promise, wrap=True)):
            words.addWidget(label)
        band.row.addWidget(icon)
        band.row.addLayout(words, 1)
        self.body.addWidget(band)
        self.body.addLayout(
            side_by_side(
                _credit(tr("Licence"), licence, qt_notice),
                _credit(tr("Credits"), voice, music, fonts, translations),
            ),
            1,
        )


def _credit(title: str, *texts: str) -> Panel:
    plate = Panel()
    plate.column.addWidget(caption_label(title))
    for label in map(note, texts):
        label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        plate.column.addWidget(label)
    plate.column.addStretch()
    return plate
