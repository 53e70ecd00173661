"""The ways into the course: the list of lessons, and the card that offers it to a new player."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from ...school.lessons import Bookmark, Lesson, course, next_lesson
from ...school.rounds import Drill
from ...words.catalogue import tr
from ...words.numbers import number_text
from ..felt.sprites.sprite import in_pixels
from ..style import theme
from ..style.fonts import Face, scaled, text_font
from ..style.ornament import plaque
from ..widgets.dialog import WorkDialog
from ..widgets.labels import note, styled_label
from .answer_words import out_of
from .banner import MedalBanner
from .controls import pressed_by, push_button, put
from .drill_menu import drill_tile
from .marks import Pip, Pips
from .sitting import Room
from .tiles import SchoolTile, TileGrid


class CourseDialog(WorkDialog):
    def __init__(
        self, room: Room, marks: dict[str, Bookmark], begin: Callable[[Lesson | None], None]
    ) -> None:
        """The test comes last, and is begun with None."""
        super().__init__(room.window, tr("The course"), 1120, 600)
        coming, tiles = next_lesson(marks), []
        for lesson in course():
            name, number = f"lesson{lesson.number}", number_text(lesson.number)
            tile = SchoolTile(name, lesson.title, lesson.point, number=number)
            if lesson.number <= 10:
                pressed_by(tile, str(lesson.number % 10))
            hand = next(step.deal.hands[0] for step in lesson.steps if step.deal)
            tile.decorate(hand[:3], room.four_colour)
            bookmark = marks[lesson.key]
            if bookmark.passed:
                tile.show_passed()
            elif lesson is coming:
                words = tr("Carry on here") if bookmark.place else tr("Start here")
                tile.show_record(words, theme.GOLD, leading=True)
            else:
                tile.show_record(
                    tr("Begun") if bookmark.place else tr("Not tried yet."), theme.MUTED
                )
            tile.clicked.connect(self.accept)
            tile.clicked.connect(partial(begin, lesson))
            tiles.append(tile)
        passed = [bookmark.passed for bookmark in marks.values()]
        figure = tr("Lessons passed: {count}").format(count=out_of(sum(passed), len(passed)))
        about = tr("Each lesson takes two or three minutes at the table.")
        banner, pips = MedalBanner(won=all(passed)), Pips()
        banner.headline("courseRecord", figure, about)
        pips.show_marks([Pip.RIGHT if each else None for each in passed], len(passed))
        banner.row.addWidget(pips)
        test = drill_tile(Drill.TEST, room.four_colour)
        test.clicked.connect(self.accept)
        test.clicked.connect(partial(begin, None))
        tiles.append(test)
        self.body.addWidget(banner)
        self.body.addWidget(TileGrid(tiles, 4), 1)
        tiles[coming.number - 1 if coming else -1].setFocus()


class CourseOffer(QWidget):
    """It takes no focus, and no key of the table's."""

    def __init__(self, room: Room, take: Callable[[], None]) -> None:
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
        start = push_button(tr("Take the &course"), "takeCourseButton", primary=True)
        decline = push_button(tr("&No, thanks"), "declineCourseButton")
        for button in (start, decline):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(self.close)
        start.clicked.connect(take)
        self._column = put(QVBoxLayout(self), title, about, put(QHBoxLayout(), start, decline))
        self._column.setContentsMargins(18, 14, 18, 16)
        self._column.setSpacing(4)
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
