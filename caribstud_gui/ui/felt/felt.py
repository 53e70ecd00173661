"""The table as a whole. `show_scene` sets every sprite from the scene and the size alone."""

from collections.abc import Hashable
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ...model.round import DEALER_SEAT
from ...model.rules import MAX_HANDS, MAX_SEATS
from ...model.seats import PLAYER_SEAT
from ...words.catalogue import tr
from ..style.pixmaps import PIXMAPS
from .backdrop import Backdrops, backdrop_key
from .coach import NotePanel, QuestionPanel
from .commands import CARDS, Command, Commands
from .controls import WAGERS, Controls, Spots, wagers_at
from .layout import layout_for
from .places import ComputerPlace, HandAside, Place, stakes_of
from .plan import FAN_ANGLES, Layout, Needs, around, spot_circle
from .room.room import tray_box
from .scene import Scene
from .signs import Signs, side_sign
from .sprites.buttons import ChipButton
from .sprites.cards import Deck
from .sprites.chips import heap_pixmap
from .sprites.lights import Air, Spotlight
from .sprites.people import DealerLook, DealerSprite, Speech
from .sprites.signs import SignLook
from .sprites.sprite import in_pixels
from .staging import Staging
from .words import Call, Words, call_for

if TYPE_CHECKING:
    from .tournament.table import TournamentTable

_STANDINGS_ROWS = 11  # Of a sign: the most room that the standings take.
_COMPUTER_SEATS = [number for number in range(1, MAX_SEATS + 1) if number != PLAYER_SEAT]


class Felt(QWidget):
    pressed = Signal()  # A click that nothing on the table took.
    rearranged = Signal()  # Everything has moved, so an animation cannot go on.
    squeezed = Signal(object)  # The Card that was dragged open.
    first_painted = Signal()
    plan: Layout  # Of the scene on show.

    def __init__(self, commands: Commands, backdrops: Backdrops | None = None) -> None:
        super().__init__()
        self.setObjectName("felt")
        self.setAccessibleName(tr("Caribbean Stud table"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.dropped_at: QPointF | None = None  # Set while a dragged chip is being added.
        self._scene: Scene | None = None
        self._guest: QWidget | None = None
        self._backdrops = backdrops or Backdrops()
        self._backdrop: Hashable = None
        self._painted = False
        self._commands = commands
        self._tournament: TournamentTable | None = None
        # From the back to the front.
        self.spotlight = Spotlight(self)
        self.croupier = DealerSprite(self)
        self.speech = Speech(self, "callLabel")
        self.deck = Deck(self)
        self.words = Words(self)
        self.spots = Spots(self, commands)
        self.seats = {number: ComputerPlace(self, number) for number in _COMPUTER_SEATS}
        self.dealer = Place(self, tr("Dealer's card {card}"), "dealerCard")
        self.aside = [HandAside(self, f"otherHand{n}", WAGERS) for n in range(1, MAX_HANDS)]
        self.player = Place(self, tr("Your card {card}"), "playerCard", WAGERS)
        self.places: dict[int, Place] = {}  # By seat, for the scene on show.
        self.controls = Controls(self, commands)
        self.signs = Signs(self)
        self.coach = NotePanel(self, commands[Command.DETAIL])
        self.question = QuestionPanel(self)
        self.air = Air(self)
        self.staging = Staging(self, self)
        for card in (*self.dealer.cards, *self.player.cards):
            assert card.glow
            card.glow.stackUnder(self.deck)
        for card, command in zip(self.player.cards, CARDS, strict=True):
            card.offer(commands[command])
            card.tapped.connect(self.pressed)
            card.squeezed.connect(lambda card=card: self.squeezed.emit(card.look.beneath))
        for chip in self.controls.chips:
            chip.dragged.connect(lambda at, chip=chip: self._drag(chip, at))
            chip.dropped.connect(lambda at, chip=chip: self._drop(chip, at))
        self._link_tab_order()

    @property
    def scene(self) -> Scene:
        assert self._scene is not None
        return self._scene

    @property
    def tournament(self) -> "TournamentTable":
        """Its sprites are made when first wanted."""
        if not self._tournament:
            from .tournament.table import TournamentTable

            parts = self.words, self.controls, self.signs.meter
            self._tournament = TournamentTable(self, self._commands, *parts)
            for place in self.seats.values():
                place.tell_tournament = self._tournament.tell
        return self._tournament

    def show_scene(self, scene: Scene) -> None:
        self._scene, side = scene, side_sign(scene)
        layout = self.plan = layout_for(self.width(), self.height(), self._needs(scene, side))
        view, head, unit = scene.view, layout.head, layout.unit
        if (backdrop := backdrop_key(scene.room, layout)) != self._backdrop:
            self._backdrop = backdrop
            self.update()
        self.air.clear()
        self.air.setGeometry(self.rect())
        self.show_call(call_for(scene))
        self.deck.show_look(scene.back)
        self.croupier.place(head.dealer, unit)
        self.speech.place(head.speech, unit)
        self.deck.place(layout.deck, unit)
        self.signs.show(scene, side, layout)
        for part in (self.words, self.spots, self.controls):
            part.lay(layout)
        self.words.show(scene)
        self.controls.show(scene)
        self.spots.show(scene, view.placed.stakes)
        self.dealer.lay_cards(scene.dealer_cards(), layout.dealer_cards, unit, 6)
        self.player.lay_cards(
            scene.player_cards(), layout.player_cards, unit, layout.lift, FAN_ANGLES
        )
        chips = {wager: _chip_on(spot) for wager, spot in layout.spots.items()}
        self.player.lay_stakes(view.placed.stakes, chips, unit)
        tray = tray_box(layout.shape, head.wall) if head.wall else head.dealer
        self.dealer.pocket = tray.center() * unit
        self.player.pocket = layout.bar.balance.center() * unit
        others = {seat.seat: seat for seat in view.others}
        for number, place in self.seats.items():
            place.show(scene, others.get(number), layout.seats.get(number), unit)
        self._show_hands_aside(scene, layout)
        self._show_tournament(scene, layout)
        for card in (card for each in (*self.places.values(), *self.aside) for card in each.cards):
            card.wear(scene.back)
        self.coach.show_note(None if self._guest or scene.question else scene.note, scene, layout)
        self.question.show_question(scene, layout)
        if self._guest:
            self._guest.setGeometry(in_pixels(layout.guest, unit))
        self.staging.show()

    def _show_hands_aside(self, scene: Scene, layout: Layout) -> None:
        large = scene.large.seat if scene.large else PLAYER_SEAT
        self.places = {DEALER_SEAT: self.dealer, **self.seats, large: self.player}
        for place, (number, hand), plan in zip(self.aside, scene.aside, layout.aside, strict=False):
            place.show(scene, number, hand, plan, layout.unit)
            place.pocket = self.player.pocket
            if hand:
                self.places[hand.seat] = place
        for place in self.aside[len(layout.aside) :]:
            place.clear()

    def _show_tournament(self, scene: Scene, layout: Layout) -> None:
        view = scene.view
        if not view.tournament:
            if self._tournament:
                self._tournament.clear()
            return
        self.signs.side.say(None)  # The standings hang in its place.
        self.tournament.show(scene, layout)
        if view.deciding and view.hand and view.hand.decision:  # The others are still to decide.
            self.spots.show(scene, stakes := stakes_of(view.hand))
            for wager, stack in self.player.stakes.items():
                stack.put(stakes.get(wager, 0))

    def show_call(self, call: Call) -> None:
        cameo = self.plan.head.wall is None
        self.croupier.show_look(DealerLook(self.scene.room, call.pose, cameo, self.scene.back))
        self.speech.say(call.words(self.scene.turns) or None)

    def show_mode(self, badge: str, way_back: str) -> None:
        self.controls.show_mode(badge, way_back)

    def set_guest(self, widget: QWidget | None) -> None:
        """Make room for a widget beside the cards. The other players and the coach give way."""
        if self._guest and self._guest is not widget:
            self._guest.hide()
            self._guest.setParent(None)
        self._guest = widget
        if widget and widget.parent() is not self:
            widget.setParent(self)
            widget.stackUnder(self.signs.pays)
            widget.show()
        self._rearrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rearrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._scene is None:
            return
        ratio = self.devicePixelRatioF()
        PIXMAPS.fit(self.size(), ratio)
        room = self._backdrops.pixmap(self.scene.room, self.plan, self.size(), ratio)
        with QPainter(self) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.drawPixmap(0, 0, room)
        if not self._painted:
            self._painted = True
            self.first_painted.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.signs.close()
        self.pressed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (event.key() == Qt.Key.Key_Escape and self.signs.close()):
            super().keyPressEvent(event)

    def _needs(self, scene: Scene, sign: SignLook | None) -> Needs:
        view, guest = scene.view, self._guest is not None
        gives_way = guest and not view.rules.side_bets
        rows = sign.lines if sign and not gives_way else 0
        if view.tournament:
            rows = min(_STANDINGS_ROWS, 1 + 2 * len(view.tournament.players))
        return Needs(
            spots=wagers_at(view.rules),
            seats=() if guest else tuple(seat.seat for seat in view.others),
            meter=view.rules.jackpot is not None,
            side_rows=rows,
            side_columns=len(view.rules.side_bets),
            coach=bool(scene.note or scene.question),
            deciding=view.deciding,
            guest=guest,
            hands=len(scene.aside) + 1,
            hands_button=view.rules.max_hands > 1,
        )

    def _rearrange(self) -> None:
        if self._scene:
            self.show_scene(self._scene)
            self.rearranged.emit()

    def _link_tab_order(self) -> None:
        words, signs = self.words, self.signs
        order: list[QWidget] = [self, self.question.stay, self.question.go, self.question]
        order += [*self.controls.tab_order, *self.spots.each.values()]
        order += [words.result, words.printing, *self.player.cards]
        order += [*(place.caption for place in self.aside), *self.dealer.cards, self.coach]
        order += [signs.button, signs.pays, signs.side, *(s.plate for s in self.seats.values())]
        for first, second in pairwise(order):
            QWidget.setTabOrder(first, second)

    def _drag(self, chip: ChipButton, at: QPointF) -> None:
        width = self.player.stakes["ante"].chip_width
        self.air.put(chip, heap_pixmap(chip.value, width, self.devicePixelRatioF()), at)

    def _drop(self, chip: ChipButton, at: QPointF) -> None:
        self.air.drop(chip)
        if self.spots.ante.geometry().contains(at.toPoint()):
            self.dropped_at = at
            chip.action.trigger()
            self.dropped_at = None


def _chip_on(spot: QRectF) -> QRectF:
    circle = spot_circle(spot)
    return around(circle.center(), 0.72 * circle.width(), 0.72 * circle.width())
