"""The cards and chips in front of the dealer and of each box."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from ...model.cards import HAND_SIZE
from ...model.plays import Decision
from ...model.ranking import arranged, strength
from ...model.rules import BET_IN_ANTES
from ...model.strategy import Style
from ...model.view import BoxView
from ...words.catalogue import pgettext, tr
from ...words.names import card_names, hand_name
from ...words.numbers import money_text, number_text
from ...words.players import nickname
from ..text.plain import plain_tooltip
from ..text.wording import labelled, read_out, stake_label
from .plan import HandPlan, SeatPlan
from .room.people import Feeling
from .scene import Scene
from .sprites.cards import BACK, CardLook, CardSprite
from .sprites.chips import Stack
from .sprites.labels import Ribbon
from .sprites.people import SeatLook, SeatPlate
from .sprites.sprite import AnySprite
from .words import caption_aside


class Place:
    def __init__(
        self, felt: QWidget, title: str, name: str = "", wagers: Sequence[str] = ()
    ) -> None:
        """`title` has a blank for each card's number."""
        self.stakes = {wager: Stack(felt) for wager in wagers}
        self.cards = [
            CardSprite(felt, title.format(card=number_text(n)), name and f"{name}{n}")
            for n in range(1, HAND_SIZE + 1)
        ]
        self.pocket = QPointF()  # Where its chips come from and go to, in pixels.

    def lay_cards(
        self,
        looks: Sequence[CardLook],
        boxes: Sequence[QRectF],
        unit: float,
        lift: float,
        angles: Sequence[float] = (0,) * HAND_SIZE,
    ) -> None:
        """With no looks, the place is empty."""
        for n, (sprite, box) in enumerate(zip(self.cards, boxes, strict=True)):
            sprite.show_look(looks[n] if looks else None)
            sprite.uncovered = round(boxes[1].left() - boxes[0].left())
            sprite.lay(box, unit, angle=angles[n], lift=lift)

    def lay_stakes(
        self, amounts: Mapping[str, int], chips: Mapping[str, QRectF], unit: float
    ) -> None:
        for wager, stack in self.stakes.items():
            stack.put(amounts.get(wager, 0))
            stack.stand_on(chips.get(wager), unit)


class HandAside(Place):
    """One of the player's hands, while another is the large one."""

    def __init__(self, felt: QWidget, name: str, wagers: Sequence[str]) -> None:
        super().__init__(felt, tr("Your other hand's card {card}"), wagers=wagers)
        self.caption = Ribbon(felt, name, focusable=True)

    def show(
        self, scene: Scene, number: int, hand: BoxView | None, plan: HandPlan, unit: float
    ) -> None:
        view = scene.view
        boxes, angles = zip(*plan.cards, strict=True)
        self.lay_cards(scene.cards_of(hand) if hand else [], boxes, unit, 0, angles)
        stakes = view.placed.stakes if number <= view.boxes else {}
        self.lay_stakes(stakes_of(hand) if hand and view.deciding else stakes, plan.stakes, unit)
        self.caption.place(plan.caption, unit)
        self.name(scene, number, hand)

    def name(self, scene: Scene, number: int, hand: BoxView | None) -> None:
        caption = caption_aside(scene, number, hand)
        said = [str(caption)]
        if hand and hand.cards:
            said.append(card_names(hand.cards))
        if hand and not hand.settlement:
            said += [stake_label(hand.rules, *stake) for stake in stakes_of(hand).items()]
        self.caption.say(caption, read_out(*said))
        self.caption.setToolTip(plain_tooltip(self.caption.text()))

    def clear(self) -> None:
        sprites: list[AnySprite] = [*self.cards, *self.stakes.values()]
        for sprite in sprites:
            sprite.show_look(None)
            sprite.place(None, 1)
        self.caption.say(None)


def stakes_of(box: BoxView) -> dict[str, int]:
    """What lies in front of a box. A fold gives up the ante at once."""
    if box.decision is Decision.FOLD:
        return {bet.key: bet.stake for bet in box.wagers.side_bets}
    return box.wagers.stakes | ({"bet": BET_IN_ANTES * box.wagers.ante} if box.decision else {})


class ComputerPlace(Place):
    def __init__(self, felt: QWidget, number: int) -> None:
        title = tr("Seat {seat} card {card}").format(seat=number_text(number), card="{card}")
        super().__init__(felt, title, wagers=("ante", "bet"))
        self.plate = SeatPlate(felt, f"seat{number}", focusable=True)
        # A tournament has plates of its own, and this passes a seat's news on to them.
        self.tell_tournament: Callable[[BoxView], None] | None = None
        self._in_tournament = False

    def show(self, scene: Scene, seat: BoxView | None, plan: SeatPlan | None, unit: float) -> None:
        """An empty seat has no view, and one that there is no room for has no plan."""
        self._in_tournament = scene.view.tournament is not None
        dealt_in = seat is not None and not seat.settlement and _playing(scene)
        looks = seat_cards(seat, scene) if seat else []
        for n, sprite in enumerate(self.cards):
            box, angle = plan.cards[n] if plan and plan.cards else (None, 0)
            sprite.show_look(looks[n] if looks else None)
            sprite.lay(box, unit, angle=angle)
        chips = dict(zip(self.stakes, plan.stakes if plan else (), strict=False))
        self.lay_stakes(stakes_of(seat) if seat and dealt_in else {}, chips, unit)
        self.plate.place(plan.plate if plan else None, unit)
        self.pocket = plan.plate.center() * unit if plan else QPointF()
        if seat and not self._in_tournament:
            self.react(seat, dealt_in)
        else:
            self.plate.say(None)
            self.plate.setToolTip("")

    def react(self, seat: BoxView, dealt_in: bool = True) -> None:
        net = seat.settlement.net if seat.settlement and seat.decision is Decision.BET else 0
        self.say(seat, *_news(seat, dealt_in), net)

    def say(self, seat: BoxView, news: str, gist: str = "", net: int = 0) -> None:
        if self._in_tournament and self.tell_tournament:
            self.tell_tournament(seat)
            return
        assert seat.owner.style
        name, habit = nickname(seat.owner.style), _habit(seat.owner.style)
        line = tr("Seat {seat}, {name}: {news}")
        said = [line.format(seat=number_text(seat.seat), name=name, news=news)]
        if seat.cards:
            said.append(labelled(hand_name(strength(seat.cards)), card_names(seat.cards)))
        feeling = Feeling.PLEASED if net > 0 else Feeling.DISAPPOINTED if net else Feeling.NEUTRAL
        look = SeatLook(seat.owner.style, name, news, gist or news, feeling, net)
        self.plate.say(look, f"{read_out(*said)} {habit}")
        self.plate.setToolTip(labelled(name, habit))


def _habit(style: Style) -> str:
    return {
        Style.BY_THE_BOOK: tr("Plays Ace-King by the three rules."),
        Style.DAREDEVIL: tr("Bets on every hand."),
        Style.CAREFUL: tr("Bets on a pair or better."),
        Style.HOPEFUL: tr("Bets on any Ace-King or better."),
        Style.TIMID: tr("Folds even a pair, if it is below the dealer's card."),
        Style.STEADY: tr("Bets on A-K-J-8-3 or better."),
    }[style]


def _news(seat: BoxView, dealt_in: bool) -> tuple[str, str]:
    """In full, and without the amount where there is one."""
    settlement = seat.settlement
    if not settlement and seat.decision:
        return decision_news(seat.decision), ""
    if not settlement and dealt_in:
        return stake_label(seat.rules, "ante", seat.wagers.ante), pgettext("seat", "Playing")
    if not settlement:
        return pgettext("seat", "Ready"), ""
    if settlement.decision is Decision.FOLD:
        return decision_news(settlement.decision), ""
    if not settlement.net:
        return tr("Push"), ""
    gist = pgettext("seat", "Won") if settlement.net > 0 else pgettext("seat", "Lost")
    return money_text(seat.rules.currency, settlement.net, signed=True), gist


def decision_news(decision: Decision) -> str:
    return pgettext("seat", "Bets") if decision is Decision.BET else pgettext("seat", "Folded")


def _playing(scene: Scene) -> bool:
    """In a tournament, others ante and decide outside the player's turn."""
    return scene.view.deciding or scene.view.tournament is not None


def seat_cards(seat: BoxView, scene: Scene) -> list[CardLook]:
    if seat.cards:
        return [CardLook(card, scene.four_colour) for card in arranged(seat.cards)]
    holding = seat.decision is Decision.BET if seat.decision else _playing(scene)
    return [BACK] * HAND_SIZE if holding and seat.dealer else []
