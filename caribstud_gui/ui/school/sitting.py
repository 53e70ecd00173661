"""What lessons, challenges and rehearsals share: the room, a seat on its felt, and a guide."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from ...model.rules import Rules
from ...school.rounds import Answer, valued
from ...storage.save.save import Save
from ...storage.tables.library import Library
from ...words.catalogue import tr
from ..background import Background
from ..felt.commands import CARDS, Command
from ..felt.felt import Felt
from ..play.presenter import Presenter
from ..play.router import Router
from ..preferences import Preferences
from ..style import theme
from ..style.fonts import Face, growth, scaled, text_font, text_scale
from ..style.ornament import plaque, stepped, sunburst
from ..style.paint import inset
from ..widgets.fields import named
from ..widgets.labels import problem_label, styled_label
from ..widgets.regrow import follow_growth
from ..widgets.scroller import Scroller
from .controls import put
from .marks import Emblem, Pip, Pips
from .tiles import section

DECIDING = frozenset({Command.BET, Command.FOLD, Command.BUY, Command.ALL_CARDS, *CARDS})
_SMALLEST_AREA, _MOST_GROWTH = 250 * 300, 1.7
_T = TypeVar("_T")
_TALLEST = 1.4  # In widths. The rest of a tall column is left to the room.


@dataclass(eq=False)
class Room:
    """The parts of the main window that the school works with."""

    window: QWidget
    router: Router
    presenter: Presenter
    felt: Felt
    preferences: Preferences
    library: Library

    def __post_init__(self) -> None:
        self._work = Background(self.window)
        self.router.left.connect(self.stop_preparing)

    def prepare(self, job: Callable[[], _T], then: Callable[[_T], object]) -> None:
        """Off the GUI thread. It is dropped if the player leaves, or asks for something else."""

        def done(result: _T) -> None:
            self.stop_preparing()
            then(result)

        self.window.setCursor(Qt.CursorShape.BusyCursor)
        self._work.run(job, done)

    def stop_preparing(self) -> None:
        self._work.cancel()
        self.window.unsetCursor()

    def go_over(
        self,
        rules: Rules,
        answers: Callable[[], list[Answer]],
        show: Callable[[list[Answer]], object],
    ) -> None:
        """Twenty hands take seconds to value again where several cards are sold."""
        if len(rules.exchange_fees) > 1:
            self.presenter.say(tr("Working out the figures…"))
            self.prepare(lambda: valued(answers()), show)
        else:
            show(answers())

    @property
    def save(self) -> Save:
        return self.router.save

    @property
    def four_colour(self) -> bool:
        return self.preferences.now.four_colour

    def rules_at(self, table: str) -> Rules:
        return self.library.get(table).rules


class Guide(QWidget):
    """Fill `body`, which scrolls, and `buttons`, which stay in view."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName("guide")
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._caption = named(section(""), "guideCaption")
        self._caption.setWordWrap(False)
        self._title = named(styled_label("", theme.CREAM), "guideTitle")
        self._texts = {self._title: (Face.SERIF, 18)}
        self._marks = Pips(12)
        self.problem = problem_label()
        page = QWidget()
        self.body, self.emblem, whole = QVBoxLayout(), Emblem(), QVBoxLayout(page)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        put(whole, self.body, self.emblem, grows=self.emblem)
        self.body.setSpacing(8)
        self.body.addWidget(self.problem)
        self._scroller = Scroller(page)
        self.buttons = QHBoxLayout()
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 15, 18, 14)
        column.setSpacing(4)
        top = put(QHBoxLayout(), self._caption, self._marks, grows=self._caption)
        self.beside_title = put(QHBoxLayout(), self._title, grows=self._title)
        put(column, top, self.beside_title).addSpacing(12)
        put(column, self._scroller, self.buttons, grows=self._scroller)

    def add_text(
        self, name: str, colour: str = theme.CREAM, face: Face = Face.SANS, size: int = 14
    ) -> QLabel:
        label = named(styled_label("", colour), name)
        self._texts[label] = face, size
        self._size_words()
        self.body.addWidget(label)
        return label

    def show_heading(self, caption: str, title: str, marks: Sequence[Pip], count: int) -> None:
        self._caption.setText(caption)
        self._title.setText(title)
        self._marks.show_marks(marks, count)
        self.emblem.award(False)
        self._scroller.verticalScrollBar().setValue(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setContentsMargins(0, 0, 0, max(0, self.height() - scaled(_TALLEST * self.width())))
        self._size_words()

    def _size_words(self) -> None:
        """They grow with the room, since they are read from as far away as the cards."""
        area = self.width() * self.height() / growth() ** 2
        roomy = growth() * min(_MOST_GROWTH, (area / _SMALLEST_AREA) ** 0.2)
        larger = max(1, roomy / text_scale())
        for label, (face, size) in self._texts.items():
            label.setFont(text_font(face, size * larger))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._scroller.turn_page(event):
            super().keyPressEvent(event)

    def press(self, usual: QPushButton) -> None:
        """Enter presses the button that has the focus, or else the usual one."""
        focus = QApplication.focusWidget()
        (focus if isinstance(focus, QPushButton) and self.isAncestorOf(focus) else usual).click()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = inset(QRectF(self.contentsRect()), 3)
            plaque(painter, box, shaded=False)
            head = inset(box, 6)
            head.setBottom(self._scroller.y() - 8)
            sunburst(painter, stepped(head, 7), head.right() - head.height() / 2, head.bottom())


class Sitting(QObject):
    """It lasts until the player leaves the seat, and then deletes itself and its guide."""

    def __init__(self, room: Room, guide: Guide) -> None:
        super().__init__(room.window)
        self._room, self._guide = room, guide
        room.presenter.skip()
        room.router.go_home()
        follow_growth(guide)
        room.felt.set_guest(guide)
        room.router.left.connect(self._end)
        room.presenter.rested.connect(self._on_rest)

    def _hint(self, words: str | None) -> None:
        """For the status bar, in place of the table's own prompt."""
        self._room.presenter.hint = words
        self._room.presenter.refresh()

    def _on_rest(self) -> None:
        """The felt has caught up with the table."""
        raise NotImplementedError

    def _end(self) -> None:
        self._room.router.left.disconnect(self._end)
        presenter = self._room.presenter
        presenter.rested.disconnect(self._on_rest)
        presenter.hint, presenter.hand_unnamed = None, False
        self._room.felt.setFocus()
        self._room.felt.set_guest(None)
        # The table was shown while the hint still stood in for its own words.
        self._room.router.show_again()
        self._guide.deleteLater()
        self.deleteLater()
