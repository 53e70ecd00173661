"""Bringing widgets that were made at one size of text to another."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QLayout, QWidget

_UNLIMITED = 2**24 - 1  # Qt's greatest width and height.


def font_sizes_in(root: QWidget) -> dict[QWidget, int]:
    """Take these before the application's font changes. Parents come first."""
    return {widget: widget.font().pixelSize() for widget in root.findChildren(QWidget)}


def regrow(root: QWidget, font_sizes: dict[QWidget, int], ratio: float) -> None:
    """Scales the fonts, limits and margins that were set by hand. What was typed stays."""
    for widget, before in font_sizes.items():
        if (font := widget.font()).pixelSize() == before > 0:  # It has not followed its parent.
            font.setPixelSize(*_times(ratio, widget, "Font", before))
            widget.setFont(font)
        least, most = widget.minimumSize(), widget.maximumSize()
        limits = least.width(), least.height(), most.width(), most.height()
        limits = _times(ratio, widget, "Limits", *limits)
        widget.setMinimumSize(*limits[:2])
        widget.setMaximumSize(*limits[2:])
    for layout in root.findChildren(QLayout):
        edge = layout.contentsMargins()
        sides = edge.left(), edge.top(), edge.right(), edge.bottom()
        layout.setContentsMargins(*_times(ratio, layout, "Margins", *sides))
        if isinstance(layout, QBoxLayout) and layout.spacing() > 0:
            layout.setSpacing(*_times(ratio, layout, "Spacing", layout.spacing()))
    for widget in root.findChildren(QWidget):  # Some choose their type and columns by their size.
        QApplication.sendEvent(widget, QResizeEvent(widget.size(), widget.size()))


def _times(ratio: float, owner: QObject, name: str, *sizes: int) -> tuple[int, ...]:
    """The owner keeps the fractions, or its sizes would creep with every change."""
    kept = owner.property(f"exact{name}") or sizes
    exact = [
        size if size == _UNLIMITED else ratio * (old if round(old) == size else size)
        for size, old in zip(sizes, kept, strict=True)
    ]
    owner.setProperty(f"exact{name}", exact)
    return tuple(map(round, exact))
