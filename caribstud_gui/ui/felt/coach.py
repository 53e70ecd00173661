"""The coach on the felt: its note, and the question that it asks before a mistake."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from ...model.plays import Decision
from ...words.catalogue import tr
from ...words.names import decision_word
from ..text.wording import CoachNote, fold_key
from .plan import Layout
from .scene import Scene
from .sprites.buttons import ActionButton, Legend
from .sprites.coach import CoachLook, CoachPanel


class NotePanel(CoachPanel):
    def __init__(self, felt: QWidget, detail: QAction) -> None:
        super().__init__(felt, "coachPanel", focusable=True)
        self._key = detail.shortcut().toString()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(detail.trigger)

    def show_note(self, note: CoachNote | None, scene: Scene, layout: Layout) -> None:
        look = note and CoachLook(note, scene.detail, self._key, scene.four_colour)
        self.say(look, note.text if note else "")
        self.hang_in(layout.detail if scene.detail else layout.coach, layout.unit)


class QuestionPanel(CoachPanel):
    """Going on is where the play's own button was, so a click for another play only stays."""

    def __init__(self, felt: QWidget) -> None:
        super().__init__(felt, "coachQuestion", focusable=True)
        self.stay = ActionButton(felt, "coachStayButton", QAction(felt))
        self.go = ActionButton(felt, "coachGoButton", QAction(felt))

    def show_question(self, scene: Scene, layout: Layout) -> None:
        if not scene.question:
            self.say(None)
            self.stay.label(None)
            self.go.label(None)
            return
        (play, warning), rules, bar = scene.question, scene.view.rules, layout.bar
        cost, _, why = warning.partition("\n\n")
        self.say(CoachLook(CoachNote(tr("Are you sure?"), (), cost, why), detail=True), warning)
        self.hang_in(layout.coach, layout.unit)
        going, box = Legend(tr("Buy anyway"), "D"), bar.buy
        if isinstance(play, Decision):
            key, box = ("B", bar.bet) if play is Decision.BET else (fold_key(rules), bar.fold)
            going = Legend(tr("{play} anyway").format(play=decision_word(rules, play)), key)
        self.go.label(going)
        self.go.place(box, layout.unit)
        self.stay.label(Legend(tr("Think again"), tr("Enter"), primary=True))
        others = bar.fold if play is Decision.BET else bar.bet
        if bar.buy and isinstance(play, Decision):
            others = others.united(bar.buy)
        self.stay.place(others, layout.unit)
