"""What a scene draws the eye to: a big win, or the cards that the coach connects."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QWidget

from .sprites.cards import Deck, Mark
from .sprites.lights import Air, Light, Trail
from .sprites.people import DealerSprite
from .sprites.sprite import AnySprite, Decoration, Sprite, in_pixels
from .sprites.winnings import PAYOUT_SIZES, Account, AccountLook, Payout, stacks_for
from .tiers import Gel
from .words import verdict_of

if TYPE_CHECKING:
    from .felt import Felt

DIMMED = 0.5
_STEP, _CLEARANCE = 10, 3  # In units.


class Staging:
    """Shown last, since it takes the room that the other sprites leave."""

    def __init__(self, felt: "Felt") -> None:
        self._felt = felt
        self.low_air = Air(felt)  # What flies here passes behind every word, card and face.
        self.trail = Trail(felt)
        self.payout, self.account = Payout(felt), Account(felt)
        for widget in (self.low_air, self.trail, self.payout, self.account):
            widget.stackUnder(felt.croupier)

    def show(self) -> None:
        felt, scene = self._felt, self._felt.scene
        self.low_air.clear()
        self.low_air.setGeometry(felt.rect())
        self._show_trail()
        felt.spotlight.place(QRectF(felt.rect()), 1)
        self.light(scene.win.gels[-1] if scene.in_lights else None)
        for sprite in (self.account, self.payout):
            sprite.show_look(None)
        if scene.in_lights:
            for seat in felt.seats.values():
                seat.plate.fade(DIMMED)
                for card in seat.cards:
                    card.fade(0)
            self.lay_winnings(felt.plan.printing)
        felt.words.result.itemise(not self.account.wanted())

    def light(self, gel: Gel | None) -> None:
        felt = self._felt
        x, y = (felt.plan.player_cards[2].center() * felt.plan.unit).toTuple()
        felt.spotlight.show_look(gel and Light(x / felt.width(), y / felt.height(), gel))

    def lay_winnings(self, title: QRectF) -> None:
        """The account to the left of `title` and the stacks to its right, where there is room."""
        felt, verdict = self._felt, verdict_of(self._felt.scene)
        assert verdict
        taken = self.taken() + in_pixels(title, felt.plan.unit)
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
        for each in felt.children():
            if not isinstance(each, QWidget) or isinstance(each, Air) or each.isHidden():
                continue
            box = each.geometry()
            if isinstance(each, Sprite):
                plain = isinstance(each, Decoration) and not isinstance(each, DealerSprite | Deck)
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
            y, last = title.center().y() - height / 2, self._felt.width() / plan.unit - width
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
            QPoint(lit[0].center().x(), lit[0].top())
            for place in felt.aside
            if (lit := _noted(place.cards))
        ]
        if not (starts and up.home and _noted([up])):
            self.trail.show_look(None)
            return
        end, box = QPoint(up.home.left(), up.home.center().y()), QRect(up.home)
        for start in starts:
            box |= QRect(start, start)
        box.adjust(-8, -8, 8, 8)
        dots = Trail.dots(map(QPointF, starts), QPointF(end), 9 * felt.plan.unit)
        taken = self.taken()
        free = (dot - box.topLeft() for dot in dots if not taken.contains(dot))
        self.trail.show_look((felt.plan.unit, tuple(dot.toTuple() for dot in free)))
        self.trail.place(QRectF(box), 1)


def _noted(cards: Iterable[AnySprite]) -> list[QRect]:
    return [card.home for card in cards if card.home and card.look and card.look.mark is Mark.NOTED]
