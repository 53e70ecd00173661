"""The bar that shows how a bet can end, on the felt and in the learning windows alike."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from ...coach.advice import Chance
from ..style import theme

TONES = {
    "unqualified": theme.SKY,
    "unqualified_loss": "#b9a0e8",
    "win": theme.GOLD,
    "tie": theme.CREAM,
    "lose": "#e5706a",
}


def draw_chance_bar(painter: QPainter, box: QRectF, chances: Iterable[Chance]) -> None:
    left = box.left()
    for chance in chances:
        width = box.width() * chance.share
        # A hairline gap keeps neighbours apart without relying on colour.
        part = QRectF(left, box.top(), width - min(1.0, width / 2), box.height())
        painter.fillRect(part, QColor(TONES[chance.tone]))
        left += width
