"""Buttons like the table's."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from ...words.catalogue import tr
from ..style.fonts import Face, grown, scaled
from ..style.lettering import elided
from ..style.ornament import pill, pill_width
from ..style.paint import inset
from ..text.plain import no_mnemonic

_TEXT = 15
_RING = 3  # Room for the focus ring.


def set_style_flag(widget: QWidget, name: str, on: bool) -> None:
    """Sets a property that the style sheet reads, which Qt does not notice by itself."""
    if bool(widget.property(name)) != on:
        widget.setProperty(name, on)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def make_primary(button: QPushButton) -> QPushButton:
    """Marks the button that leads on."""
    set_style_flag(button, "primary", True)
    return button


def natural_width(words: str, key: str) -> int:
    """Of a PillButton."""
    return round(pill_width(words, key, scaled(_TEXT))) + 2 * _RING + 1


class PillButton(QPushButton):
    """Shows its key on a cap. Whoever owns the button makes the shortcut."""

    def __init__(self) -> None:
        super().__init__()
        self.key = ""
        self.setAutoDefault(False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        return QSize(natural_width(self._words(), self.key), scaled(24) + grown(16) + 2 * _RING)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        size, face = scaled(_TEXT), inset(QRectF(self.rect()), _RING)
        room = face.width() - pill_width("", self.key, size) + size
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            pill(
                painter,
                face,
                elided(self._words(), room, size, Face.HEAVY),
                self.key,
                primary=bool(self.property("primary")) or self.isChecked(),
                size=size,
                hovered=self.underMouse(),
                pressed=self.isDown(),
                focused=self.hasFocus(),
                enabled=self.isEnabled(),
                glow=False,
            )

    def _words(self) -> str:
        return self.text().replace("&&", "&")


def big_button(text: str, name: str, key: str = "") -> PillButton:
    button = PillButton()
    button.setObjectName(name)
    name_button(button, text, key)
    return button


def name_button(button: PillButton, text: str, key: str = "") -> None:
    button.key = key
    button.setText(no_mnemonic(text))
    button.setAccessibleDescription(tr("Key {key}").format(key=key) if key else "")
    button.updateGeometry()
    button.update()
