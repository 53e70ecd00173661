"""The cards and chips in front of one player, or the dealer."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF

from ...model.cards import HAND_SIZE
from ...model.ranking import arranged
from ...model.view import SeatView
from ..text import wording
from . import layout
from .cards import BACK, CardSprite, Face
from .chips import Stack
from .labels import Plate
from .stage import Stage


class Place:
    def __init__(self, stage: Stage, name: str = "", title: str = "") -> None:
        self.stage = stage
        self.cards = [
            CardSprite(stage, name and f"{name}{n}", title.format(n))
            for n in range(1, HAND_SIZE + 1)
        ]
        self.stakes: dict[str, Stack] = {}
        self.moving: dict[str, Stack] = {}  # For chips on their way to or from each stake.
        self.pocket = QPointF()  # Where this player keeps their chips.

    def arrange(
        self, cards: Sequence[layout.CardPlace], spots: Mapping[str, QPointF], chip: float
    ) -> None:
        for sprite, home in zip(self.cards, cards, strict=True):
            sprite.settle_at(home)
        for stacks in (self.stakes, self.moving):
            for wager, centre in spots.items():
                if wager not in stacks:
                    stacks[wager] = Stack(self.stage, chip)
                stacks[wager].home = centre

    def show_cards(self, faces: Sequence[Face]) -> None:
        """With no faces, the place is empty."""
        for n, sprite in enumerate(self.cards):
            sprite.settle_at(sprite.home)
            sprite.show_face(faces[n] if faces else BACK)
            sprite.present(bool(faces))

    def show_stakes(self, amounts: Mapping[str, int]) -> None:
        for wager, stack in self.stakes.items():
            stack.put(amounts.get(wager, 0))
            self.moving[wager].put(0)


class ComputerPlace(Place):
    def __init__(self, stage: Stage, number: int) -> None:
        super().__init__(stage, title=wording.tr("Seat {0} card {{0}}").format(number))
        where = layout.seat(number)
        self.arrange(where.cards, {"ante": where.ante, "bet": where.bet}, chip=32)
        self.pocket = where.plate.center()
        self.plate = Plate(stage, f"seat{number}", where.plate, focusable=True)

    def say(self, seat: SeatView, news: str, net: int = 0) -> None:
        name, habit = wording.style_words(seat.style)
        self.plate.say(wording.seat_description(seat, news), (name, news, net))
        self.plate.setToolTip(habit)

    def show_news(self, seat: SeatView, dealt_in: bool) -> None:
        net = seat.settlement.net if seat.settlement else 0
        self.say(seat, wording.seat_news(seat, dealt_in), net)

    def leave(self) -> None:
        self.plate.say("")
        self.show_cards(())
        self.show_stakes({})


def seat_faces(seat: SeatView, four_colour: bool) -> list[Face]:
    return [Face(card, four_colour) for card in arranged(seat.cards)] if seat.cards else []
