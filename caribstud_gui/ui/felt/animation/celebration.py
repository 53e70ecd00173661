"""The larger wins. Lights only ever swell and fade: nothing here flashes."""

from functools import partial
from math import pi, sin
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from ....model.money import UNIT
from ....words.numbers import money_in
from ...style import theme
from ...style.art import art_pixmap
from ...style.fonts import Face
from ...style.lettering import headline
from ...style.ornament import flourish, spark
from ...style.paint import pool
from ...style.pixmaps import PIXMAPS
from ..felt import Felt
from ..scene import Scene
from ..sprites.fitting import fitted
from ..sprites.sprite import AnySprite, in_pixels
from ..tiers import Tier
from ..words import verdict_of
from .moves import FADE, Moves, eased

_LENGTHS = {Tier.BIG: 2400, Tier.GRAND: 4000}
_DIMMING, _SPARK_LIFE, _CHIP_FALL = 200, 800, 1300


def stop_the_room(moves: Moves, scene: Scene) -> None:
    """The lights go down, and the win is written across the table. This takes the script's time."""
    felt, script, length = moves.felt, moves.script, _LENGTHS[scene.win.tier]
    layout, verdict = felt.plan, verdict_of(scene)
    assert verdict
    script.cue(partial(felt.spotlight.show_look, felt.rays_from))
    script.tween(_DIMMING, felt.spotlight.fade)
    stage = QRectF(layout.printing)
    stage.setBottom(layout.player_cards[0].top() - layout.lift / 2)
    box = in_pixels(stage, layout.unit)
    under: list[AnySprite] = [felt.words.printing, *felt.spots.each.values()]
    under += felt.player.stakes.values()
    for sprite in (each for each in under if each.home and each.home.intersects(box)):
        script.cue(partial(sprite.fade, 0))
        if sprite is not felt.words.printing:
            script.tween(FADE, sprite.fade, length)

    money = partial(money_in(scene.view.rules.currency), signed=True)
    banner = partial(_banner, felt, QRectF(box), verdict.title.upper(), money(verdict.result.net))
    on_show = length - _DIMMING

    def show(progress: float) -> None:
        time, net = progress * on_show, verdict.result.net
        counting = 0 if moves.gentle else 1 - eased(min(1, time / (0.4 * length)))
        opacity = min(1, time / 200, (on_show - time) / FADE)
        scale = 1 if moves.gentle else 0.7 + 0.3 * eased(min(1, time / 220))
        amount = net - round(net * counting) // UNIT * UNIT
        banner(money(amount), opacity, scale)

    script.tween(on_show, show, _DIMMING)
    sparkle(moves, felt.words.result, 30 if scene.win.tier is Tier.BIG else 60, length)
    if scene.win.tier is Tier.GRAND:
        _shower(moves, scene, length)
    script.wait(length)


def _banner(
    felt: Felt, box: QRectF, title: str, total: str, figure: str, opacity: float, scale: float
) -> None:
    """The figure is a picture apart, since it is drawn anew as it counts up."""
    x, y, one_line = box.width() / 2, box.height() / 2, box.height() < box.width() / 6
    pitch = box.height() * (0.9 if one_line else 0.45)

    def write(words: str, face: Face, y: float, painter: QPainter) -> None:
        words, size, tracking = fitted(words, box.width() - 12, 0.8 * pitch, face, 0.04)
        headline(painter, words, x, y, size, face, tracking=tracking)

    def draw_ground(painter: QPainter) -> None:
        pool(painter, x, y, x, y, theme.NIGHT, 0.85, False)
        if not one_line:
            write(title, Face.DISPLAY, y - pitch / 2, painter)
            if len(total) < 9:
                flourish(painter, x, y + pitch / 2, 0.62 * x, 0.96 * x, theme.GOLD)

    size, ratio = box.size().toSize(), felt.devicePixelRatioF()
    ground = PIXMAPS.get((title, total), size, ratio, draw_ground, "banner")
    felt.air.put("banner", ground, box.center(), opacity, scale)
    words, face = (f"{title}  {figure}", Face.DISPLAY) if one_line else (figure, Face.HEAVY)
    size.setHeight(round(1.1 * pitch))
    draw = partial(write, words, face, size.height() / 2)
    picture = PIXMAPS.get(words, size, ratio, draw, "banner's figure")
    centre = box.center() + QPointF(0, 0 if one_line else pitch / 2 * scale)
    felt.air.put("banner's figure", picture, centre, opacity, scale)


def _draw_spark(size: int, painter: QPainter) -> None:
    pool(painter, size / 2, size / 2, size / 2, size / 2, theme.GLOW, 0.55, False)
    spark(painter, size / 2, size / 2, size / 2.2)


def sparkle(moves: Moves, around: AnySprite, count: int, length: float) -> None:
    """Sparks on either side of a sprite, each swelling and fading once."""
    if moves.gentle or around.home is None:
        return
    felt, home, chance = moves.felt, QRectF(around.home), Random(count)
    spread = count / 40

    def twinkle(key: object, at: QPointF, size: int, progress: float) -> None:
        draw = partial(_draw_spark, size)
        picture = PIXMAPS.get("spark", QSize(size, size), felt.devicePixelRatioF(), draw)
        felt.air.put(key, picture, at - QPointF(0, size * progress), sin(pi * progress))
        if progress == 1:
            felt.air.drop(key)

    for n in range(count):
        across = (-1) ** n * home.width() * (0.46 + chance.random() * 0.4 * spread)
        down = chance.uniform(-1, 1) * (0.5 * home.height() + 110 * spread * around.unit)
        size = round(chance.choice((16, 24, 32)) * around.unit)
        step = partial(twinkle, object(), home.center() + QPointF(across, down), size)
        moves.script.tween(_SPARK_LIFE, step, (length - _SPARK_LIFE) * n / count)


def _shower(moves: Moves, scene: Scene, length: float) -> None:
    """Chips fall down both sides of the room, clear of the cards."""
    if moves.gentle:
        return
    felt, chance, count = moves.felt, Random(1), 36
    size = round(40 * felt.plan.unit)

    def fall(key: object, value: int, x: float, progress: float) -> None:
        picture = art_pixmap(f"chips/{value // UNIT}", QSize(size, size), felt.devicePixelRatioF())
        drop = 0.3 * progress + 0.7 * progress**2
        felt.air.put(key, picture, QPointF(x, (felt.height() + 2 * size) * drop - size))
        if progress == 1:
            felt.air.drop(key)

    for n in range(count):
        x = felt.width() * (0.5 + (-1) ** n * chance.uniform(0.25, 0.47))
        step = partial(fall, object(), chance.choice(scene.view.rules.chips), x)
        moves.script.tween(_CHIP_FALL, step, (length - _CHIP_FALL) * n / count)
