"""Bringing widgets that were made at one size of text to another."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QLabel, QLayout, QWidget

from ..style.fonts import growth

_FOLLOWS = "followsGrowth"
_UNLIMITED = 2**24 - 1  # Qt's greatest width and height.


def follow_growth(root: QWidget) -> None:
    """Has what is in it rescaled when the window's text grows or shrinks."""
    root.setProperty(_FOLLOWS, True)


@contextmanager
def regrowing(window: QWidget) -> Iterator[None]:
    """Change the growth within it."""
    roots = [each for each in window.findChildren(QWidget) if each.property(_FOLLOWS)]
    sizes = [{w: w.font().pixelSize() for w in root.findChildren(QWidget)} for root in roots]
    before, focus = growth(), window.focusWidget()
    yield
    for root, font_sizes in zip(roots, sizes, strict=True):
        _regrow(root, font_sizes, growth() / before)
    if focus:  # A box of buttons lets go of it when it is restyled.
        focus.setFocus()


def _regrow(root: QWidget, font_sizes: dict[QWidget, int], ratio: float) -> None:
    """Scales the fonts, limits and margins that were set by hand, parents first."""
    for widget, before in font_sizes.items():
        if (font := widget.font()).pixelSize() == before > 0:  # It has not followed its parent.
            font.setPixelSize(*_times(ratio, widget, "Font", before))
            widget.setFont(font)
        least, most = widget.minimumSize(), widget.maximumSize()
        sizes = least.width(), least.height(), most.width(), most.height()
        limits = _times(ratio, widget, "Limits", *sizes)
        widget.setMinimumSize(*limits[:2])
        widget.setMaximumSize(*limits[2:])
    with_margins: list[QLayout | QLabel] = [*root.findChildren(QLayout), *root.findChildren(QLabel)]
    for boxed in with_margins:
        edge = boxed.contentsMargins()
        sides = edge.left(), edge.top(), edge.right(), edge.bottom()
        boxed.setContentsMargins(*_times(ratio, boxed, "Margins", *sides))
    for layout in root.findChildren(QBoxLayout):
        if layout.spacing() > 0:
            layout.setSpacing(*_times(ratio, layout, "Spacing", layout.spacing()))
    for widget in (root, *root.findChildren(QWidget)):  # Some choose their type by their size.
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
