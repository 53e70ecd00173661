"""The larger wins. Lights only ever swell and fade: nothing here flashes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import cos, pi, sin
from random import Random

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from ....model.money import UNIT
from ....model.view import TableView
from ....words.names import type_name
from ....words.numbers import money_text
from ...sound.cues import Cue
from ...style import theme
from ...style.ornament import spark
from ...style.paint import pool
from ...style.pixmaps import PIXMAPS
from ..plan import around
from ..room.people import Feeling
from ..scene import Scene
from ..signs import meter_text
from ..sprites.chips import chip_pixmap
from ..sprites.lights import firework
from ..sprites.marquee import WinTitle
from ..sprites.signs import bulb_pixmap
from ..sprites.sprite import AnySprite, in_pixels
from ..staging import DIMMED
from ..tiers import Gel
from ..words import call_for, verdict_of
from .moves import FADE, Moves, eased

_ALONE = {Gel.GOLD: 2400, Gel.ROYAL: 4000, Gel.JACKPOT: 4000}
_EACH_OF_TWO = 3000
_DIMMING, _SPARK_LIFE, _CHIP_FLIGHT, _BURST = 200, 800, 420, 1100
_FIREWORKS = theme.HIGHLIGHT, "#ff8fd0", theme.FOCUS
_COUNTING = 0.55  # The share of a scene that the count takes.


def stop_the_room(moves: Moves, start: TableView, scene: Scene) -> None:
    """The lights go down, and the win is counted out. This takes the script's time.

    Each scene is written when its turn comes, since the table is laid afresh for it.
    """
    gels = scene.win.gels
    length = _ALONE[gels[0]] if len(gels) == 1 else _EACH_OF_TWO
    view = replace(scene.view, balance=start.balance, tournament=start.tournament)
    staged = replace(scene, view=view, note=None, moving=True)

    def write(gel: Gel) -> Callable[[float], None]:
        own = Moves(moves.felt, moves.sounds, moves.gentle)
        _Celebration(own, staged, start, gel, length).write()
        return own.script.player(length)

    for gel in gels:
        moves.script.later(length, partial(write, gel))
        moves.script.wait(length)


class _Celebration:
    def __init__(
        self, moves: Moves, scene: Scene, start: TableView, gel: Gel, length: float
    ) -> None:
        self._moves, self._felt, self._script = moves, moves.felt, moves.script
        self._scene, self._start, self._gel, self._length = scene, start, gel, length
        self._first, self._last = (gel is scene.win.gels[end] for end in (0, -1))
        self._counting = _COUNTING * length

    def write(self) -> None:
        felt, gel = self._felt, self._gel
        stage = self._clear_the_stage()
        self._show_title(stage)
        sparkle(self._moves, stage, 40, self._length, 300)
        if gel is Gel.ROYAL and not self._moves.gentle:
            self._parade()
            self._fireworks(stage)
        if self._last:
            self._count_out()
        else:  # The meter has yet to pay.
            felt.signs.meter.show_amount(meter_text(self._start))
        if self._last and self._scene.view.meter != self._start.meter and not self._moves.gentle:
            roll = partial(felt.signs.meter.roll, meter_text(self._start))
            roll(0)
            self._script.tween(self._counting, roll, _DIMMING)

    def _clear_the_stage(self) -> QRect:
        """Between the dealer's cards and the hand that won."""
        felt, moves, scene = self._felt, self._moves, self._scene
        was = {seat: [QRectF(c.geometry()) for c in p.cards] for seat, p in felt.places.items()}
        places = felt.places
        felt.show_scene(scene)
        felt.show_call(call_for(replace(scene, moving=False)))
        felt.staging.light(self._gel)
        self._script.tween(_DIMMING * self._first, felt.spotlight.fade)
        for hand in scene.view.hands:
            if (place := felt.places[hand.seat]) is not places[hand.seat]:
                for sprite, start in zip(place.cards, was[hand.seat], strict=True):
                    moves.slide(sprite, start)
        plan = felt.plan
        cleared: list[AnySprite] = [felt.words.result, *felt.spots.each.values()]
        if not plan.head.wall:
            cleared += [felt.signs.button, *(seat.plate for seat in felt.seats.values())]
        for each in cleared:
            each.fade(0)
        self._cheer()
        felt.staging.lay_winnings()
        felt.staging.payout.count(0)
        if not self._last:
            felt.staging.account.show_look(None)
        return in_pixels(felt.staging.stage, plan.unit)

    def _cheer(self) -> None:
        """The others are glad for the player, and then their light goes down."""

        def dim(plate: AnySprite, progress: float) -> None:
            plate.fade(1 - (1 - DIMMED) * progress)

        for plate in (seat.plate for seat in self._felt.seats.values()):
            if plate.look and plate.opacity:
                plate.show_look(plate.look._replace(feeling=Feeling.PLEASED))
                if self._first:
                    self._script.tween(700, partial(dim, plate))

    def _show_title(self, stage: QRect) -> None:
        felt, scene, gentle = self._felt, self._scene, self._moves.gentle
        verdict = verdict_of(scene)
        assert verdict
        title = type_name(scene.win.hand) if self._gel is Gel.ROYAL else verdict.title
        money = partial(money_text, scene.view.rules.currency, signed=True)
        total = verdict.amount if self._last else ""
        marquee = WinTitle(stage.size(), felt.devicePixelRatioF(), self._gel, title.upper(), total)
        centre, net, air = QRectF(stage).center(), verdict.result.net, felt.air
        on_show = self._length - _DIMMING * self._first

        def show(progress: float) -> None:
            time = progress * on_show
            opacity = min(1, time / 200, (on_show - time) / FADE)
            scale = 1 if gentle else 0.7 + 0.3 * eased(min(1, time / 220))
            air.put("title", marquee.ground(), centre, opacity, scale)
            if total:
                # It moves on with the stacks, every few frames, so that it can be read.
                left = 0 if gentle else max(0, 1 - time // 50 * 50 / self._counting)
                figure = marquee.figure(money(net - round(net * left) // UNIT * UNIT))
                air.put("figure", figure, centre + marquee.figure_at * scale, opacity, scale)
            if not gentle and scale == 1:
                bulb = bulb_pixmap(marquee.bulb_width, felt.devicePixelRatioF())
                for n, at in enumerate(marquee.bulbs):
                    swell = round(0.5 + 0.5 * cos(time / 170 - n * pi / 3), 1)
                    air.put(("bulb", n), bulb, at + stage.topLeft(), opacity * swell)

        self._script.tween(on_show, show, self._length - on_show)

    def _count_out(self) -> None:
        """Stack by stack, from the tray or, for a jackpot, from the meter."""
        felt, moves, script = self._felt, self._moves, self._script
        payout, air, meter = felt.staging.payout, felt.staging.low_air, felt.signs.meter.home
        felt.staging.account.fade(0)
        script.tween(2 * FADE, felt.staging.account.fade, _DIMMING)
        if not (payout.look and payout.home):
            return
        if moves.gentle:
            moves.appear(payout, partial(payout.count, None), _DIMMING)
            return
        source = QRectF(meter).center() if meter and self._gel is Gel.JACKPOT else None
        source, (feet, width) = source or felt.dealer.pocket, payout.feet()

        def fly(key: int, value: int, end: QPointF, progress: float) -> None:
            at = QPointF(
                source.x() + (end.x() - source.x()) * eased(progress),
                source.y() + (end.y() - source.y()) * progress**2,
            )
            air.put(key, chip_pixmap(value, width, felt.devicePixelRatioF()), at)
            if progress == 1:
                air.drop(key)
                payout.count(key + 1)

        chips = [
            (value, foot + payout.home.topLeft() - QPointF(0, 0.1 * width * height))
            for stack, foot in zip(payout.look, feet, strict=True)
            for height, value in enumerate(stack)
        ]
        pitch, counted = (self._counting - _CHIP_FLIGHT + _DIMMING) / len(chips), 0
        for n, chip in enumerate(chips):
            script.tween(_CHIP_FLIGHT, partial(fly, n, *chip), n * pitch)
        for stack in payout.look:
            moves.sound(Cue.CHIPS, counted * pitch + _CHIP_FLIGHT)
            counted += len(stack)

    def _parade(self) -> None:
        """A wave runs along the five cards, twice."""

        def bow(sprite: AnySprite, progress: float) -> None:
            assert sprite.home
            resting = sprite.resting_place(sprite.home)
            rise = 0.5 * self._felt.plan.lift * sprite.unit * sin(pi * progress)
            sprite.move(resting.x(), resting.y() - round(rise))

        for after in (400, 1700):
            for n, card in enumerate(self._felt.player.cards):
                self._script.tween(420, partial(bow, card), after + 130 * n)

    def _fireworks(self, stage: QRect) -> None:
        """High in the room, to either side of the dealer."""
        felt, chance = self._felt, Random(2)
        air, unit, taken = felt.staging.low_air, felt.plan.unit, felt.staging.taken() + stage
        width, floor = round(190 * unit), felt.plan.player_cards[0].top() * unit

        def burst(key: object, centre: QPointF, colour: str, progress: float) -> None:
            picture = firework(colour, width, felt.devicePixelRatioF())
            opacity, scale = min(1, 2 * (1 - progress)), min(1, 0.1 + eased(progress))
            air.put(key, picture, centre + QPointF(0, 14 * unit * progress**2), opacity, scale)
            if progress == 1:
                air.drop(key)

        for n, after in enumerate(range(250, int(self._length) - _BURST, 280)):
            for _ in range(30):
                across = 0.5 + (-1) ** n * chance.uniform(0.1, 0.45)
                at = QPointF(across * felt.width(), chance.uniform(0.12, 1) * floor)
                if not taken.intersects(around(at, 0.5 * width, 0.5 * width).toRect()):
                    colour = _FIREWORKS[n % len(_FIREWORKS)]
                    self._script.tween(_BURST, partial(burst, object(), at, colour), after)
                    break


def _spark(size: int, ratio: float) -> QPixmap:
    def draw(painter: QPainter) -> None:
        pool(painter, size / 2, size / 2, size / 2, size / 2, theme.GLOW, 0.55, False)
        spark(painter, size / 2, size / 2, size / 2.2)

    return PIXMAPS.get("spark", QSize(size, size), ratio, draw)


def sparkle(moves: Moves, beside: QRect, count: int, length: float, reach: float) -> None:
    """Sparks on the open cloth within `reach` units of a box, each swelling and fading once."""
    if moves.gentle:
        return
    felt, chance, air = moves.felt, Random(count), moves.felt.staging.low_air
    unit, taken = felt.plan.unit, felt.staging.taken() + beside

    def twinkle(key: object, at: QPointF, size: int, progress: float) -> None:
        picture = _spark(size, felt.devicePixelRatioF())
        air.put(key, picture, at - QPointF(0, size * progress), sin(pi * progress))
        if progress == 1:
            air.drop(key)

    for n in range(count):
        size = round(chance.choice((16, 24, 32)) * unit)
        for _ in range(6):
            across = (-1) ** n * (beside.width() / 2 + chance.random() * reach * unit)
            down = chance.uniform(-1, 1) * (beside.height() + reach * unit) / 2
            at = QRectF(beside).center() + QPointF(across, down)
            if not taken.intersects(around(at - QPointF(0, size / 2), size, 2 * size).toRect()):
                step = partial(twinkle, object(), at, size)
                moves.script.tween(_SPARK_LIFE, step, (length - _SPARK_LIFE) * n / count)
                break
