"""Naming and labelling the things that a player fills in."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from ..text.plain import plain_label
from .entry import Entry

W = TypeVar("W", bound=QWidget)


def named(widget: W, name: str) -> W:
    widget.setObjectName(name)
    return widget


def label_for(field: QWidget, text: str) -> QLabel:
    """It gives the field its Alt key, and its name for a screen reader."""
    label = plain_label(text)
    label.setBuddy(field)
    return label


def field_row(*fields: tuple[str, QWidget, int]) -> QGridLayout:
    """Each is a label, the field that goes under it, and their share of the width."""
    grid = QGridLayout()
    grid.setVerticalSpacing(2)
    grid.setHorizontalSpacing(10)
    for column, (text, field, stretch) in enumerate(fields):
        label = label_for(field, text)
        label.setWordWrap(True)
        label.setAlignment(Qt.AlignmentFlag.AlignBottom)
        grid.addWidget(label, 0, column)
        if isinstance(field, Entry):
            grid.addWidget(field.message, 2 + column, 0, 1, len(fields))
        grid.addWidget(field, 1, column)
        grid.setColumnStretch(column, stretch)
    return grid
