"""Rows that wrap when a window is narrow or its text is large."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QLayout, QLayoutItem, QWidget

from ..style.fonts import scaled

_Line = list[tuple[QLayoutItem, int]]  # Each item, and its width.


class Row(QHBoxLayout):
    """A row, until its items no longer fit. Text that wraps is given at least `narrowest`."""

    def __init__(self, spacing: int = 10, narrowest: int = 130) -> None:
        super().__init__()
        self._narrowest, self._line_gap = narrowest, min(spacing, 12)
        self.setSpacing(spacing)

    def minimumSize(self) -> QSize:
        widest = max((item.minimumSize().width() for item in self._items()), default=0)
        return QSize(widest, super().minimumSize().height())

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        lines = self._lines(width)
        if len(lines) <= 1:
            wraps = super().hasHeightForWidth()
            return super().heightForWidth(width) if wraps else super().sizeHint().height()
        return sum(map(_height, lines)) + self._line_gap * (len(lines) - 1)

    def minimumHeightForWidth(self, width: int) -> int:
        return self.heightForWidth(width)

    def setGeometry(self, rect: QRect) -> None:
        lines = self._lines(rect.width())
        if len(lines) <= 1:
            super().setGeometry(rect)
            return
        QLayout.setGeometry(self, rect)
        spare = max(0, rect.height() - self.heightForWidth(rect.width()))
        top = rect.top()
        for line in lines:
            left, height = rect.left(), _height(line)
            height += spare // sum(map(_grows, lines)) if _grows(line) else 0
            for item, width in line:
                item.setGeometry(QRect(left, top, width, height))
                left += width + self.spacing()
            top += height + self._line_gap

    def _items(self) -> list[QLayoutItem]:
        items = (self.itemAt(index) for index in range(self.count()))
        return [item for item in items if item and not item.isEmpty()]

    def _lines(self, width: int) -> list[_Line]:
        lines: list[_Line] = []
        spares: list[int] = []
        for item in self._items():
            comfortable = min(scaled(self._narrowest), item.sizeHint().width())
            need = min(width, max(item.minimumSize().width(), comfortable))
            if lines and spares[-1] >= need + self.spacing():
                lines[-1].append((item, need))
                spares[-1] -= need + self.spacing()
            else:
                lines.append([(item, need)])
                spares.append(width - need)
        return [
            [(item, need + spare // len(line)) for item, need in line]
            for line, spare in zip(lines, spares, strict=True)
        ]


def _grows(line: _Line) -> bool:
    return any(item.expandingDirections() & Qt.Orientation.Vertical for item, _ in line)


def _height(line: _Line) -> int:
    return max(
        item.heightForWidth(width) if item.hasHeightForWidth() else item.sizeHint().height()
        for item, width in line
    )


class Columns(QWidget):
    """Its parts side by side when there is room, and otherwise one under another."""

    def __init__(self, *parts: QWidget | QLayout, spacing: int = 24) -> None:
        super().__init__()
        self.row = Row(spacing, narrowest=280)
        self.row.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self.row)
        for part in parts:
            if isinstance(part, QLayout):
                self.row.addLayout(part, 1)
            else:
                self.row.addWidget(part, 1)
