"""The pay tables and the coach, and how they share the sides of the felt."""

from PySide6.QtCore import QRectF

from ...model.ranking import best_five, strength
from ...model.view import TableView
from ..play.coaching import CoachNote
from ..text.plain import plain_tooltip
from . import layout
from .coach_panel import LEAST_REVIEW_HEIGHT, CoachPanel, coach_height
from .pay_tables import COLLAPSED_HEIGHT, PayPanel, bet_pays, side_bet_pays
from .stage import Stage

_GAP = 6


class Panels:
    def __init__(self, stage: Stage) -> None:
        self.pays = PayPanel(stage, "payTable", layout.PAY_TABLE, focusable=True)
        self.side_bets = PayPanel(stage, "sideBetTable", layout.SIDE_COLUMN, focusable=True)
        self.coach = CoachPanel(stage, "coachPanel", layout.SIDE_COLUMN, focusable=True)

    def show(self, view: TableView, note: CoachNote | None) -> None:
        hand = view.hand
        held = strength(hand.player) if hand else None
        pays = bet_pays(view.rules, held)
        self.pays.say(pays.text, pays)

        five = held.type if hand and held and hand.wagers.jackpot else None
        six = best_five((*hand.player, hand.up)).type if hand and hand.wagers.bonus else None
        side = side_bet_pays(view.rules, view.meter, five, six)
        room = QRectF(layout.SIDE_COLUMN if view.others else layout.SIDE_COLUMN_ALONE)
        self.side_bets.say(side.text if side else "", side)
        if side:
            wanted = 0.0
            if note:
                wanted = _GAP + (coach_height(note) if note.chances else LEAST_REVIEW_HEIGHT)
            collapsed = side.height + wanted > room.height()
            height = COLLAPSED_HEIGHT if collapsed else side.height
            self.side_bets.place(QRectF(room.left(), room.top(), room.width(), height))
            self.side_bets.setToolTip(plain_tooltip(side.text) if collapsed else "")
            room.setTop(room.top() + height + _GAP)
        if note:
            room.setHeight(min(room.height(), coach_height(note)))
            self.coach.place(room)
        self.coach.say(note.text if note else "", note)
