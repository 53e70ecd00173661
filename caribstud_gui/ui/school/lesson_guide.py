"""What a lesson puts on the felt: the guide's pages, and the answers to its questions."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from ...model.ranking import arranged
from ...school.lesson_run import LessonRun
from ...school.lessons import Task, course
from ...school.quizzes import OPTIONS
from ...words.catalogue import tr
from ...words.names import card_names
from ..announce import announce
from ..felt.sprites.sprite import in_pixels
from ..style import theme
from ..style.fonts import Face, scaled
from ..text.wording import labelled, read_out
from ..widgets.buttons import big_button, name_button
from ..widgets.labels import note, recolour, show_text
from .answer_words import out_of, spoken_options
from .controls import ENTER, on_keys, pressed_by, push_button, put
from .marks import Pip
from .question_view import LitCards
from .sitting import Guide, Room

_ROOM_FOR_THE_TITLE = 340


class LessonGuide(Guide):
    def __init__(self, four_colour: bool) -> None:
        super().__init__(tr("Lesson"))
        self._verdict = self.add_text("verdictLabel", face=Face.BOLD, size=15)
        self._text = self.add_text("lessonText")
        self._dealer_note = note(tr("The dealer will turn over:"))
        self._dealer = LitCards(tr("The dealer's hand"), four_colour, 38)
        put(self.body, self._dealer_note, self._dealer)
        self.back = push_button("", "lessonBackButton")
        self.next = push_button("", "nextButton", primary=True)
        put(self.buttons, self.back).addStretch()
        self.buttons.addWidget(self.next)
        on_keys(self.next, ENTER, lambda: self.press(self.next))
        self.spoken = ""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._dealer.setFixedHeight(min(self.width(), self.height()) // 4)
        self._title.setVisible(self.height() > scaled(_ROOM_FOR_THE_TITLE))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self.speak()
        super().keyPressEvent(event)

    def speak(self) -> None:
        announce(self, self.spoken)

    def show_place(self, run: LessonRun) -> str:
        """Returns the caption."""
        caption = tr("Lesson {count}").format(count=out_of(run.lesson.number, len(course())))
        if run.place in run.checks:
            number = run.checks.index(run.place) + 1
            caption = tr("Check {count}").format(count=out_of(number, len(run.checks)))
        done = min(run.place + 1, len(run.pages))
        self.show_heading(caption, run.lesson.title, [Pip.DONE] * done, len(run.pages))
        return caption

    def show_page(self, run: LessonRun) -> None:
        page, lesson, caption = run.page, run.lesson, self.show_place(run)
        say = f"{page.say} {page.quiz.note}".strip() if page.quiz else page.say
        self.say(say)
        if page.step.check:
            self.spoken = f"{read_out(caption)} {say}"
        elif not run.place:
            self.spoken = f"{read_out(labelled(caption, lesson.title))} {say}"
            if page.step.task is Task.READ:
                self.spoken += " " + tr("Press Enter to go on, or Space to hear this again.")
        if quiz := page.quiz:
            if quiz.dealer:
                self._dealer.show_cards(arranged(quiz.dealer))
                self._dealer.show()
                self._dealer_note.show()
                cards = read_out(card_names(arranged(quiz.dealer)))
                self.spoken += f" {self._dealer_note.text()} {cards}"
            self.spoken += f" {spoken_options(quiz)}"
        self.offer("", tr("&Back") if run.can_go_back and not quiz else "")

    def say(self, text: str, verdict: str = "", colour: str = theme.MINT) -> None:
        self.setFocus()
        show_text(self._verdict, verdict)
        recolour(self._verdict, colour)
        self._text.setText(text)
        self._dealer_note.hide()
        self._dealer.hide()
        self.spoken = f"{read_out(verdict)} {text}" if verdict else text

    def offer(self, onward: str, back: str | None = None) -> None:
        self.next.setText(onward)
        self.next.setVisible(bool(onward))
        if back is not None:
            self.back.setText(back)
            self.back.setVisible(bool(back))


class AnswerBar(QWidget):
    def __init__(self, room: Room, answer: Callable[[int], None]) -> None:
        super().__init__(room.felt)
        self._felt, self._presenter = room.felt, room.presenter
        self._options = [big_button("", f"option{place + 1}") for place in range(OPTIONS)]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        for place, option in enumerate(self._options):
            option.clicked.connect(partial(answer, place))
            pressed_by(option, str(place + 1))
            row.addWidget(option)
        on_keys(self, ENTER, self._press_focused)
        room.felt.rearranged.connect(self._place)
        self.hide()

    def offer(self, options: Sequence[str]) -> None:
        for place, button in enumerate(self._options):
            button.setVisible(place < len(options))
            if place < len(options):
                name_button(button, options[place], str(place + 1))
        self._place()
        self.show()

    def _press_focused(self) -> None:
        if focused := next((option for option in self._options if option.hasFocus()), None):
            focused.click()
        else:
            self._presenter.say(self._presenter.hint or "")

    def _place(self) -> None:
        """Under the cards if there is room, and over the balance only if it must be."""
        plan, bar = self._felt.plan, self._felt.plan.bar
        row = in_pixels(QRectF(bar.balance).united(bar.deal), plan.unit)
        width = min(row.width(), self.sizeHint().width())
        centred = round(plan.player_cards[2].center().x() * plan.unit - width / 2)
        left = min(max(centred, round(bar.balance.right() * plan.unit)), row.right() - width)
        self.setGeometry(left, row.top(), width, row.height())
