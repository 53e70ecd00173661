"""The sizes that the lobby and the chart are drawn in, and text that wraps at those sizes."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QTextLayout, QTextOption

from ..style.fonts import SMALLEST, Face, font, growth, text_scale

_DRAWN_FOR = QSize(1280, 745)
_LEAST_ZOOM = 0.78
_LINE = 1.36  # From one line of text to the next, in text sizes.


@dataclass(frozen=True)
class Metrics:
    """Calling it turns a length at the default window's size into pixels."""

    unit: float = 1
    least_text: float = SMALLEST

    @classmethod
    def for_room(cls, room: QSize) -> "Metrics":
        down, across = sorted((room.width(), room.height()))
        zoom = max(_LEAST_ZOOM, min(across / _DRAWN_FOR.width(), down / _DRAWN_FOR.height()))
        text = text_scale() / growth()  # The zoom already follows the window.
        return cls(max(zoom, min(1, zoom) * text), SMALLEST * text)

    def __call__(self, length: float) -> float:
        return length * self.unit

    def text(self, size: float) -> float:
        return max(self.least_text, size * self.unit)


@dataclass(frozen=True)
class Paragraph:
    words: str
    size: float
    face: Face
    colour: str
    centred: bool = False

    def height(self, width: float) -> float:
        return self._laid_out(width).lineCount() * self.size * _LINE

    def _laid_out(self, width: float) -> QTextLayout:
        layout = QTextLayout(self.words.replace("\n", "\u2028"), font(self.face, self.size))
        align = Qt.AlignmentFlag
        option = QTextOption(align.AlignHCenter if self.centred else align.AlignLeft)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        pitch = self.size * _LINE
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, line.lineNumber() * pitch + (pitch - line.height()) / 2))
        layout.endLayout()
        return layout

    def draw(self, painter: QPainter, left: float, top: float, width: float) -> None:
        painter.setPen(QColor(self.colour))
        self._laid_out(width).draw(painter, QPointF(left, top))


def stack_height(paragraphs: Sequence[Paragraph], width: float, gap: float) -> float:
    return sum(each.height(width) + gap for each in paragraphs) - gap


def draw_stack(painter: QPainter, paragraphs: Sequence[Paragraph], box: QRectF, gap: float) -> None:
    top = box.top()
    for each in paragraphs:
        each.draw(painter, box.left(), top, box.width())
        top += each.height(box.width()) + gap
