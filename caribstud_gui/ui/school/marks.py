"""How the player is doing: a row of pips for each step, and a medal for what is won."""

from collections.abc import Sequence
from enum import Enum

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...words.catalogue import tr
from ..style import theme
from ..style.fonts import scaled
from ..style.ornament import shell, spark
from ..style.paint import (
    brass,
    fill,
    gilt,
    inset,
    oval,
    placed,
    polar,
    poly,
    rounded,
    stroke,
    tint,
    vertical,
)
from ..widgets.buttons import PillButton, name_button
from ..widgets.panels import Tile

_STEP = 24  # The pips are drawn at this size, and scaled to fit.
_RIBBON = ("#5e0f1e", "#b8283f")
_WATERMARK = tint(theme.BRASS, 0.06)
_ON_A_TILE = 54
_LEAST, _MOST = 44, 190


def paint_medal(painter: QPainter, box: QRectF, opacity: float = 1) -> None:
    """It is drawn 100 high, and scaled to fit."""
    scale = min(box.width(), box.height()) / 100
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    with placed(painter, box.center().x(), box.center().y() - 10 * scale, 0, scale, opacity):
        for turn in (-22, 22):
            with placed(painter, turn=turn):
                tail = poly([(-11, 34), (11, 34), (11, 59), (0, 51), (-11, 59)])
                fill(painter, tail, vertical(34, 59, *_RIBBON))
                stroke(painter, tail, theme.BRASS, 1)
        teeth = [polar(0, 0, 35 if step % 2 else 39, step * 7.5) for step in range(48)]
        fill(painter, poly(teeth), brass(-39, 39))
        fill(painter, oval(0, 0, 30), vertical(-30, 30, *theme.LACQUER))
        stroke(painter, oval(0, 0, 27), theme.BRASS, 1)
        shell(painter, 0, 9, 22, gilt(-13, 9), spread=150)
        spark(painter, 0, 17, 5)


class Emblem(QWidget):
    """It takes only what room is spare: a faint shell, or the medal once that is won."""

    def __init__(self) -> None:
        super().__init__()
        self.won = False
        self.setObjectName("emblem")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def award(self, won: bool) -> None:
        self.won = won
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(0, 0, self.width(), min(self.height(), _MOST))
        box.moveCenter(QRectF(self.rect()).center())
        if box.height() < _LEAST:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.won:
                paint_medal(painter, box)
            else:
                radius = min(0.38 * box.width(), 0.9 * box.height())
                shell(painter, box.center().x(), box.center().y() + radius / 2, radius, _WATERMARK)


class MedalTile(Tile):
    """Its medal is faint until it is won. The tile says the same in words."""

    def __init__(self, title: str, name: str) -> None:
        super().__init__(title, name)
        self.won = False
        margins = self.column.contentsMargins()
        margins.setLeft(margins.left() + scaled(_ON_A_TILE) + 6)
        self.column.setContentsMargins(margins)

    def award(self, won: bool) -> None:
        self.won = won
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            side = scaled(_ON_A_TILE)
            box = QRectF(6, 8, side + 8, min(self.height() - 16, side + 16))
            paint_medal(painter, box, 1 if self.won else 0.14)


class Pip(Enum):
    DONE = theme.GOLD
    RIGHT = theme.MINT
    WRONG = theme.CORAL

    @classmethod
    def of(cls, right: bool) -> "Pip":
        return cls.RIGHT if right else cls.WRONG


_SIGNS = {
    Pip.RIGHT: [[(-4, 0), (-1, 4), (4, -4)]],
    Pip.WRONG: [[(-4, -4), (4, 4)], [(-4, 4), (4, -4)]],
}


class Pips(QWidget):
    """Only a picture: its owner says the same in words."""

    def __init__(self, step: int = _STEP) -> None:
        super().__init__()
        self._step = step
        self.marks: Sequence[Pip | None] = ()
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def show_marks(self, marks: Sequence[Pip | None], count: int) -> None:
        self.marks = (*marks, *[None] * (count - len(marks)))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        step = scaled(self._step)
        return QSize(min(step * len(self.marks), scaled(360)), step)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(scaled(self._step), self.width() / max(1, len(self.marks))) / _STEP
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(scale * _STEP / 2, self.height() / 2)
            painter.scale(scale, scale)
            for mark in self.marks:
                paint_pip(painter, mark)
                painter.translate(_STEP, 0)


def paint_pip(painter: QPainter, mark: Pip | None) -> None:
    """About the origin, 20 across."""
    if mark is None:
        stroke(painter, oval(0, 0, 7), theme.DISABLED, 2)
        return
    fill(painter, oval(0, 0, 8 if mark is Pip.DONE else 10), mark.value)
    for line in _SIGNS.get(mark, ()):
        stroke(painter, poly(line, close=False), theme.INK, 2)


class AnswerButton(PillButton):
    """Once it has been chosen, it keeps a ring and a tick or a cross."""

    def __init__(self, text: str, name: str, key: str = "") -> None:
        super().__init__()
        self.setObjectName(name)
        name_button(self, text, key)
        self.mark: Pip | None = None

    def show_mark(self, mark: Pip | None) -> None:
        self.mark = mark
        chosen = tr("Your answer: {answer}").format(answer=self.text().replace("&&", "&"))
        self.setAccessibleName(chosen if mark else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.mark:
            return
        box = inset(QRectF(self.rect()), 3)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ring = rounded(box, box.height() / 2)
            fill(painter, ring, tint(self.mark.value, 0.16))
            stroke(painter, ring, self.mark.value, 2.5)
            size = scaled(10)
            with placed(painter, size + 1, size + 1, 0, size / 10):
                paint_pip(painter, self.mark)
