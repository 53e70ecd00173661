"""The panel that lists the lessons."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...school.lessons import Bookmark, Lesson, course, next_lesson
from ...words.catalogue import tr
from ..style import theme
from ..widgets.dialog import WorkDialog
from ..widgets.labels import note
from .answer_words import out_of
from .tiles import SchoolTile, TileGrid


class CourseDialog(WorkDialog):
    chosen = Signal(object)  # A Lesson.

    def __init__(self, parent: QWidget, bookmarks: dict[str, Bookmark], four_colour: bool) -> None:
        super().__init__(parent, tr("The course"), 960, 560)
        coming, tiles = next_lesson(bookmarks), []
        for lesson in course():
            tile = SchoolTile(
                f"lesson{lesson.number}", lesson.title, lesson.point, str(lesson.number)
            )
            hand = next(step.deal.hands[0] for step in lesson.steps if step.deal)
            tile.decorate(hand[:3], four_colour)
            bookmark = bookmarks[lesson.key]
            if bookmark.passed:
                tile.show_record(tr("Passed"), theme.MINT)
            elif lesson is coming:
                words = tr("Carry on here") if bookmark.place else tr("Start here")
                tile.show_record(words, theme.GOLD, leading=True)
            elif bookmark.place:
                tile.show_record(tr("Begun"))
            tile.clicked.connect(partial(self._choose, lesson))
            tiles.append(tile)
        about = tr("Each lesson takes two or three minutes at the table. Passed: {count}.")
        passed = sum(bookmark.passed for bookmark in bookmarks.values())
        self.body.addWidget(note(about.format(count=out_of(passed, len(tiles)))))
        self.body.addWidget(TileGrid(tiles), 1)
        tiles[coming.number - 1 if coming else 0].setFocus()

    def _choose(self, lesson: Lesson) -> None:
        self.accept()
        self.chosen.emit(lesson)
