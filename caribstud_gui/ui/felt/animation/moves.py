"""The few motions that every script is made of. With "Reduce motion", each is a fade."""

from collections.abc import Callable
from functools import partial
from math import cos, pi
from typing import Literal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPixmap

from ...sound.cues import Cue
from ...sound.sounds import Sounds
from ..felt import Felt
from ..plan import around
from ..sprites.cards import BACK, CardLook, CardSprite
from ..sprites.chips import Stack, heap_pixmap
from ..sprites.sprite import AnySprite
from ..words import Call
from .timeline import Script

Picture = Callable[[], QPixmap]
Flight = Literal["card", "chips in", "chips out"]
CARD_FLIGHT, FLIP, CHIP_FLIGHT, FADE, SLIDE = 200, 180, 230, 160, 260


def eased(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def centre_of(sprite: AnySprite) -> QPointF:
    return QRectF(sprite.home or sprite.geometry()).center()


class Moves:
    """Each adds to `script` at its present time, and takes none of it."""

    def __init__(self, felt: Felt, sounds: Sounds, gentle: bool) -> None:
        self.felt, self.sounds, self.gentle = felt, sounds, gentle
        self.script = Script()
        self.air = felt.air  # What pictures fly through.

    @property
    def deck(self) -> QPointF:
        return centre_of(self.felt.deck) if self.felt.deck.home else self.felt.dealer.pocket

    def sound(self, cue: Cue, after: float = 0) -> None:
        self.script.cue(partial(self.sounds.play, cue), after)

    def call(self, call: Call, *, voiced: bool = False, after: float = 0) -> None:
        self.script.cue(partial(self.felt.show_call, call), after)
        if voiced and call.line:
            turn = self.felt.scene.turns.of(call.line)
            self.script.cue(partial(self.sounds.say, call.line, turn), after)

    def appear(self, sprite: AnySprite, show: Callable[[], object], after: float = 0) -> None:
        self.script.cue(show, after)
        self.script.tween(FADE, sprite.fade, after)

    def deal(self, sprite: CardSprite) -> None:
        if sprite.home is None:
            return
        home, deck = QRectF(sprite.home), self.deck
        small = min(1, 54 * sprite.unit / home.width())

        def carry(progress: float) -> None:
            sprite.show_look(BACK)
            if self.gentle:
                sprite.fade(progress)
                return
            out = eased(progress)
            size = home.size() * (small + (1 - small) * out)
            centre = deck + (home.center() - deck) * out
            sprite.setGeometry(around(centre, *size.toTuple()).toRect())

        self.script.tween(CARD_FLIGHT, carry)

    def slide(self, sprite: CardSprite, start: QRectF) -> None:
        """From another card's place to its own."""
        home = QRectF(sprite.geometry())

        def carry(progress: float) -> None:
            left = 1 - eased(progress)
            size = home.size() + (start.size() - home.size()) * left
            centre = home.center() + (start.center() - home.center()) * left
            sprite.setGeometry(around(centre, *size.toTuple()).toRect())

        self.script.tween(SLIDE, sprite.fade if self.gentle else carry)

    def flip(
        self, sprite: CardSprite, look: CardLook, length: float = FLIP, after: float = 0
    ) -> None:
        if sprite.home is None:
            self.script.cue(partial(sprite.show_look, look), after + length / 2)
            return
        home = QRectF(sprite.home)

        def turn(progress: float) -> None:
            if progress >= 0.5:
                sprite.show_look(look)
            share = abs(cos(pi * progress))
            if self.gentle:
                sprite.fade(0.35 + 0.65 * share)
            else:
                width = max(2, home.width() * share)
                sprite.setGeometry(around(home.center(), width, home.height()).toRect())

        self.script.tween(length, turn, after)

    def mark(self, sprite: CardSprite, look: CardLook) -> None:
        """Light, dim or lift a card that is already face up."""
        if sprite.home is None:
            return
        home = sprite.home

        def rise(progress: float) -> None:
            sprite.show_look(look)
            lift = home.y() - sprite.resting_place(home).y()
            sprite.move(home.x(), home.y() - round(lift * (1 if self.gentle else eased(progress))))
            if sprite.glow:
                sprite.glow.fade(progress)

        self.script.tween(FADE, rise)

    def collect(self, sprite: CardSprite, after: float = 0) -> None:
        """The dealer takes the card, as it looks when its time comes."""
        if sprite.home is None:
            return
        taken: list[QPixmap] = []

        def take() -> None:
            taken.append(sprite.rendered())
            sprite.show_look(None)

        self.script.cue(take, after)
        self.fly(lambda: taken[0], centre_of(sprite), self.deck, "card", after)

    def fly(
        self, picture: Picture, start: QPointF, end: QPointF, flight: Flight, after: float = 0
    ) -> None:
        """A picture crosses the felt and is gone. A gentle one fades at the end that matters."""
        air, key, arriving = self.air, object(), flight == "chips in"
        length, shrink = (CARD_FLIGHT, 0.6) if flight == "card" else (CHIP_FLIGHT, 0)

        def move(progress: float) -> None:
            if progress == 1:
                air.drop(key)
            elif self.gentle:
                air.put(key, picture(), *((end, progress) if arriving else (start, 1 - progress)))
            else:
                opacity = 1 if arriving else min(1, 4 * (1 - progress))
                along = eased(progress)
                air.put(key, picture(), start + (end - start) * along, opacity, 1 - shrink * along)

        self.script.tween(length, move, after)

    def heap(self, stack: Stack, amount: int) -> Picture:
        """Chips the size of those in `stack`."""
        return partial(heap_pixmap, amount, stack.chip_width, self.felt.devicePixelRatioF())

    def stake(self, stack: Stack, was: int, now: int, start: QPointF, after: float = 0) -> None:
        if stack.home is not None:
            stack.put(was)
            self.fly(self.heap(stack, now - was), start, centre_of(stack), "chips in", after)
            self.script.cue(partial(stack.put, now), after + CHIP_FLIGHT)

    def take(
        self, stack: Stack, amount: int, end: QPointF, left: int = 0, after: float = 0
    ) -> None:
        if stack.home is not None:
            self.script.cue(partial(stack.put, left), after)
            self.fly(self.heap(stack, amount), centre_of(stack), end, "chips out", after)
