"""The school's buttons, their keys and layout, and its reports of trouble."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QLabel, QLayout, QPushButton, QWidget

from ...storage.save.save import SaveError
from ...words.catalogue import tr
from ..announce import announce
from ..widgets.buttons import make_primary
from ..widgets.fields import named
from ..widgets.labels import show_text

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def on_keys(owner: QWidget, keys: str | tuple[Qt.Key, ...], then: Callable[[], object]) -> None:
    """They are live only while `owner` is showing and enabled. A held key counts once."""
    shortcut = QShortcut(owner)
    shortcut.setKeys([QKeySequence(key) for key in keys])
    shortcut.setAutoRepeat(False)
    shortcut.activated.connect(then)


def pressed_by(button: QAbstractButton, keys: str | tuple[Qt.Key, ...]) -> None:
    on_keys(button, keys, button.click)


def push_button(text: str, name: str, *, primary: bool = False) -> QPushButton:
    button = named(QPushButton(text), name)
    button.setAutoDefault(False)
    return make_primary(button) if primary else button


def put(layout: QBoxLayout, *parts: QWidget | QLayout, grows: object = None) -> QBoxLayout:
    """The part that `grows` takes the spare room."""
    for part in parts:
        if isinstance(part, QLayout):
            layout.addLayout(part, int(part is grows))
        else:
            layout.addWidget(part, int(part is grows))
    return layout


def report(label: QLabel, problem: str) -> None:
    show_text(label, problem)
    announce(label, problem)


@contextmanager
def saving(label: QLabel) -> Iterator[None]:
    """Play goes on if the save cannot be written, and the next write makes it good."""
    problem = ""
    try:
        yield
    except SaveError as error:
        problem = tr("Your progress is not saved. {reason}").format(reason=error)
    if problem != label.text():
        report(label, problem)
