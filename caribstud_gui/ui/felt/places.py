"""The cards and chips in front of the dealer, the player and each computer player."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from ...model.cards import HAND_SIZE
from ...model.plays import Decision
from ...model.ranking import arranged
from ...model.view import BoxView
from ...words.catalogue import tr
from ..text import seat_wording
from .layout.plan import SeatPlan
from .room.portraits import Feeling
from .scene import Scene
from .sprites.cards import BACK, CardLook, CardSprite
from .sprites.chips import Stack
from .sprites.people import SeatLook, SeatPlate


class Place:
    def __init__(
        self, felt: QWidget, title: str, name: str = "", wagers: Sequence[str] = ()
    ) -> None:
        self.stakes = {wager: Stack(felt) for wager in wagers}
        self.cards = [
            CardSprite(felt, title.format(n), name and f"{name}{n}")
            for n in range(1, HAND_SIZE + 1)
        ]
        self.pocket = QPointF()  # Where its chips come from and go to, in pixels.

    def lay_cards(
        self, looks: Sequence[CardLook], boxes: Sequence[QRectF], unit: float, lift: float
    ) -> None:
        """With no looks, the place is empty."""
        for n, (sprite, box) in enumerate(zip(self.cards, boxes, strict=True)):
            sprite.show_look(looks[n] if looks else None)
            sprite.lay(box, unit, lift=lift)

    def lay_stakes(
        self, amounts: Mapping[str, int], chips: Mapping[str, QRectF], unit: float
    ) -> None:
        for wager, stack in self.stakes.items():
            stack.put(amounts.get(wager, 0))
            stack.stand_on(chips.get(wager), unit)


class ComputerPlace(Place):
    def __init__(self, felt: QWidget, number: int) -> None:
        title = tr("Seat {0} card {{0}}").format(number)
        super().__init__(felt, title, wagers=("ante", "bet"))
        self.plate = SeatPlate(felt, f"seat{number}", focusable=True)

    def show(self, scene: Scene, seat: BoxView | None, plan: SeatPlan | None, unit: float) -> None:
        """An empty seat has no view, and one that there is no room for has no plan."""
        dealt_in = seat is not None and scene.view.deciding
        looks = seat_cards(seat, scene) if seat else []
        for n, sprite in enumerate(self.cards):
            box, angle = plan.cards[n] if plan and plan.cards else (None, 0)
            sprite.show_look(looks[n] if looks else None)
            sprite.lay(box, unit, angle=angle)
        chips = dict(zip(self.stakes, plan.stakes if plan else (), strict=False))
        self.lay_stakes({"ante": seat.ante} if seat and dealt_in else {}, chips, unit)
        self.plate.place(plan.plate if plan else None, unit)
        self.pocket = plan.plate.center() * unit if plan else QPointF()
        if seat:
            self.react(scene, seat, dealt_in)
        else:
            self.plate.say(None)
            self.plate.setToolTip("")

    def react(self, scene: Scene, seat: BoxView, dealt_in: bool) -> None:
        money = (scene.view.hand or scene.view).rules.currency
        news, gist = seat_wording.seat_news(seat, dealt_in, money)
        played = seat.settlement and seat.settlement.decision is Decision.BET
        self.say(seat, news, gist, seat.settlement.net if seat.settlement and played else 0)

    def say(self, seat: BoxView, news: str, gist: str = "", net: int = 0) -> None:
        name, habit = seat_wording.style_words(seat.style)
        feeling = Feeling.PLEASED if net > 0 else Feeling.DISAPPOINTED if net else Feeling.NEUTRAL
        look = SeatLook(seat.style, name, news, gist or news, feeling, net)
        self.plate.say(look, seat_wording.seat_description(seat, news))
        self.plate.setToolTip(f"{name}: {habit}")


def seat_cards(seat: BoxView, scene: Scene) -> list[CardLook]:
    if seat.cards:
        return [CardLook(card, scene.four_colour) for card in arranged(seat.cards)]
    stayed = seat.settlement and seat.settlement.decision is Decision.BET
    return [BACK] * HAND_SIZE if scene.view.deciding or stayed else []
