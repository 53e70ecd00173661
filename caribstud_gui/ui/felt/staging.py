"""What a scene draws the eye to: a big win, or the cards that the coach connects."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import QPolygon, QRegion
from PySide6.QtWidgets import QWidget

from ..style.paint import inset
from .places import ComputerPlace, HandAside, Place
from .plan import Layout
from .scene import Scene
from .sprites.cards import Deck, Mark
from .sprites.lights import Air, Light, Spotlight, Trail
from .sprites.people import DealerSprite
from .sprites.sprite import AnySprite, Decoration, Sprite, in_pixels
from .sprites.winnings import PAYOUT_SIZES, Account, AccountLook, PaidStacks, stacks_for
from .tiers import Gel
from .words import Words, verdict_of

DIMMED = 0.6
_STEP, _CLEARANCE = 10, 3  # In units.
_SOLID = DealerSprite, Deck, Account


class _Felt(Protocol):
    plan: Layout
    spotlight: Spotlight
    croupier: DealerSprite
    words: Words
    dealer: Place
    aside: list[HandAside]
    seats: dict[int, ComputerPlace]

    @property
    def scene(self) -> Scene: ...


class Staging:
    """Shown last, since it takes the room that the other sprites leave."""

    def __init__(self, parent: QWidget, felt: _Felt) -> None:
        self._parent, self._felt = parent, felt
        self.low_air = Air(parent)  # What flies here passes behind every word, card and face.
        self.trail = Trail(parent)
        self.payout, self.account = PaidStacks(parent), Account(parent)
        for widget in (self.low_air, self.trail, self.payout, self.account):
            widget.stackUnder(felt.croupier)

    def show(self) -> None:
        felt, scene = self._felt, self._felt.scene
        self.low_air.clear()
        self.low_air.setGeometry(self._parent.rect())
        self._show_trail()
        felt.spotlight.place(QRectF(self._parent.rect()), 1)
        self.light(scene.win.gels[-1] if scene.in_lights else None)
        for sprite in (self.account, self.payout):
            sprite.show_look(None)
        if scene.in_lights:
            for seat in felt.seats.values():
                seat.plate.fade(DIMMED)
                for card in seat.cards:
                    card.fade(0)
            self.lay_winnings()
        felt.words.result.itemise(not self.account.wanted())

    def light(self, gel: Gel | None) -> None:
        felt = self._felt
        x, y = (felt.plan.player_cards[2].center() * felt.plan.unit).toTuple()
        felt.spotlight.show_look(
            gel and Light(x / self._parent.width(), y / self._parent.height(), gel)
        )

    @property
    def stage(self) -> QRectF:
        """Between the dealer's cards and the player's, and clear of the other hands."""
        plan = self._felt.plan
        stage = QRectF(plan.printing)
        lift = plan.lift * (0.8 if plan.head.wall else 0.5)
        stage.setBottom(min(plan.player_cards[2].top() - lift, stage.top() + 170))
        for card in (box for hand in plan.aside for box, _ in hand.cards):
            if plan.head.wall and inset(card, -8).intersects(stage):
                overlap = (stage.width() + card.width()) / 2 + 8
                overlap -= abs(card.center().x() - stage.center().x())
                stage.adjust(overlap, 0, -overlap, 0)
        return stage

    def lay_winnings(self) -> None:
        """The account to the left of the stage and the stacks to its right, where there is room."""
        felt, verdict, title = self._felt, verdict_of(self._felt.scene), self.stage
        assert verdict
        self.account.show_look(None)
        taken = self.taken() + in_pixels(title.united(felt.plan.printing), felt.plan.unit)
        account = AccountLook(verdict.result.lines, verdict.amount)
        self.account.show_look(account)
        self.payout.show_look(stacks_for(verdict.result.net))
        for sprite, sizes, side in (
            (self.account, account.sizes, -1),
            (self.payout, PAYOUT_SIZES, 1),
        ):
            sprite.place(self._room_for(sizes, title, side, taken), felt.plan.unit)
            taken += sprite.home or QRect()

    def taken(self) -> QRegion:
        """Wherever there are words, cards or faces."""
        felt, region = self._felt, QRegion()
        margin = round(_CLEARANCE * felt.plan.unit)
        for each in self._parent.children():
            if not isinstance(each, QWidget) or isinstance(each, Air) or each.isHidden():
                continue
            box = each.geometry()
            if isinstance(each, Sprite):
                plain = isinstance(each, Decoration) and not isinstance(each, _SOLID)
                if plain or not (each.opacity and each.home):
                    continue
                box = each.home
            region += box.adjusted(-margin, -margin, margin, margin)
        return region

    def _room_for(
        self, sizes: Sequence[QSizeF], title: QRectF, side: int, taken: QRegion
    ) -> QRectF | None:
        plan = self._felt.plan
        top, bottom = round(plan.dealer_cards[0].top()), plan.ribbon.top()
        for size in sizes:
            width, height = size.toTuple()
            x = title.right() + 6 if side > 0 else title.left() - 6 - width
            y, last = title.center().y() - height / 2, self._parent.width() / plan.unit - width
            places = [
                (across, down)
                for across in range(4, int(last), _STEP)
                if side * (across + width / 2 - title.center().x()) > 0
                for down in range(top, int(bottom - height), _STEP)
            ]
            for corner in sorted(places, key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2):
                box = QRectF(*corner, width, height)
                if not taken.intersects(in_pixels(box, plan.unit)):
                    return box
        return None

    def _show_trail(self) -> None:
        """From the cards of the other hands that the coach has lit, to the dealer's."""
        felt, up = self._felt, self._felt.dealer.cards[0]
        starts = [
            QPointF(lit[-1].center().x(), lit[-1].top())
            for place in felt.aside
            if (lit := _noted(place.cards))
        ]
        if not (starts and up.home and _noted([up])):
            self.trail.show_look(None)
            return
        end, unit = QPointF(up.home.left(), up.home.center().y()), felt.plan.unit
        dots = [dot for start in starts for dot in Trail.dots(start, end, 9 * unit, self.taken())]
        box = QPolygon(dots).boundingRect().adjusted(-8, -8, 8, 8)
        within = tuple((dot - box.topLeft()).toTuple() for dot in dots)
        self.trail.show_look((unit, within) if dots else None)
        self.trail.place(QRectF(box), 1)


def _noted(cards: Iterable[AnySprite]) -> list[QRect]:
    return [card.home for card in cards if card.home and card.look and card.look.mark is Mark.NOTED]
