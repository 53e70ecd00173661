"""Text that fits its box in any system font."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QPainter, QPen

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SMALLEST = 9


def font_of(size: int, *, bold: bool = False, spacing: float = 0) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    # Hinting for one size spaces letters badly at every other scale.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    if spacing:
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    return font


def width_of(text: str, size: int, *, bold: bool = False) -> float:
    return QFontMetricsF(font_of(size, bold=bold)).horizontalAdvance(text)


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: int,
    colour: str,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    bold: bool = False,
    wrap: bool = False,
    spacing: float = 0,
) -> None:
    """Write at `size`, or as much smaller as it takes to fit."""
    flags = align.value | Qt.TextFlag.TextDontClip.value
    if wrap:
        flags |= Qt.TextFlag.TextWordWrap.value
    for tried in range(size, min(size, _SMALLEST) - 1, -1):
        font = font_of(tried, bold=bold, spacing=spacing)
        metrics = QFontMetricsF(font)
        needed = metrics.boundingRect(box, flags, text)
        if needed.width() <= box.width() and (not wrap or needed.height() <= box.height()):
            break
    else:
        if not wrap:
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, flags, text)


def plaque(
    painter: QPainter, box: QRectF, radius: float, fill: str, edge: str = "", weight: float = 1.2
) -> None:
    """A rounded box. An empty colour leaves out the fill or the edge."""
    painter.setPen(QPen(QColor(edge), weight) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QBrush(QColor(fill)) if fill else QBrush())
    painter.drawRoundedRect(box, radius, radius)
