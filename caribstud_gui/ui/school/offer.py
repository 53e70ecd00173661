"""The card that offers the course to a new player. It takes no focus, and no key of the table's."""

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from ...words.catalogue import tr
from ..felt.sprites.sprite import in_pixels
from ..style import theme
from ..style.fonts import Face, scaled, text_font
from ..style.ornament import plaque
from ..widgets.buttons import make_primary
from ..widgets.fields import named
from ..widgets.labels import note, styled_label
from .room import Room


class CourseOffer(QWidget):
    accepted = Signal()

    def __init__(self, room: Room) -> None:
        super().__init__(room.felt)
        self._room = room
        self.setObjectName("courseOffer")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        title = styled_label(tr("New to the game?"), theme.GOLD)
        title.setFont(text_font(Face.SERIF, 18))
        about = note(tr("Short lessons teach it, with no money at stake."))
        for label in (title, about):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        start = make_primary(named(QPushButton(tr("Take the &course")), "takeCourseButton"))
        decline = named(QPushButton(tr("&No, thanks")), "declineCourseButton")
        row = QHBoxLayout()
        for button in (start, decline):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(self.close)
            row.addWidget(button)
        start.clicked.connect(self.accepted)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(18, 14, 18, 16)
        self._column.setSpacing(4)
        self._column.addWidget(title)
        self._column.addWidget(about)
        self._column.addLayout(row)
        self.stackUnder(room.felt.signs.pays)
        room.felt.rearranged.connect(self._place)
        room.presenter.busy_changed.connect(self.close)
        room.presenter.rested.connect(self._close_if_passed_over)
        self._place()

    def _close_if_passed_over(self) -> None:
        if not self._room.router.never_played:
            self.close()
        else:
            self._place()  # Another table may have another layout.

    def _place(self) -> None:
        """Over the places for the player's cards, which every layout leaves empty till the deal."""
        plan = self._room.felt.plan
        places = in_pixels(plan.player_cards[0].united(plan.player_cards[-1]), plan.unit)
        width = max(scaled(350), self._column.minimumSize().width())
        box = QRect(0, 0, width, self._column.heightForWidth(width))
        box.moveCenter(places.center())
        box.moveBottom(min(box.bottom(), places.bottom()))
        self.setGeometry(box)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            plaque(painter, QRectF(self.rect()).adjusted(2, 2, -2, -2), shaded=False)
