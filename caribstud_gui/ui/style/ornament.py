"""The room's motifs and fittings: shells, brass frames, glass, key caps and pill buttons."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from . import theme
from .fonts import SMALLEST, Face
from .lettering import measure, text
from .paint import (
    Colour,
    Paint,
    box,
    brass,
    fill,
    halo,
    inset,
    oval,
    placed,
    polar,
    poly,
    radial,
    rounded,
    rule,
    shadow,
    stroke,
    tint,
    vertical,
)
from .theme import BRASS, CREAM, GOLD

_KEY_GAP = 12
_RAY = 7.5  # Degrees.


def shell(
    painter: QPainter,
    x: float,
    y: float,
    radius: float,
    paint: Paint = GOLD,
    blades: int = 7,
    spread: float = 170,
) -> None:
    """Round-ended blades that open upwards from (x, y)."""
    step = spread / blades
    half, shoulder = step * 0.4, radius * (1 - min(0.2, step / 150))
    for index in range(blades):
        middle = -spread / 2 + step * (index + 0.5)
        root = polar(x, y, radius * 0.16, middle)
        blade = poly([root, polar(x, y, shoulder, middle - half)], False)
        blade.cubicTo(
            *polar(x, y, radius * 1.03, middle - half * 0.8),
            *polar(x, y, radius * 1.03, middle + half * 0.8),
            *polar(x, y, shoulder, middle + half),
        )
        blade.closeSubpath()
        fill(painter, blade, paint)


def scallops(painter: QPainter, rect: QRectF, radius: float) -> None:
    """Faint rows of arches, which fade towards the bottom."""
    arches = QPainterPath()
    for row in range(round(rect.height() / radius) + 1):
        for step in range(-(row % 2), round(rect.width() / radius) + 1, 2):
            x, y = rect.left() + step * radius, rect.top() + (row - 1) * radius
            arch = QRectF(x, y, 2 * radius, 2 * radius)
            arches.arcMoveTo(arch, 0)
            arches.arcTo(arch, 0, 180)
    stroke(painter, arches, vertical(rect.top(), rect.bottom(), tint(GOLD, 0.13), tint(GOLD, 0)))


def spark(painter: QPainter, x: float, y: float, size: float) -> None:
    path = QPainterPath(QPointF(x, y - size))
    for turn in (90, 180, 270, 360):
        path.quadTo(*polar(x, y, size * 0.12, turn - 45), *polar(x, y, size, turn))
    fill(painter, path, "#fff6d6")


def lozenge(painter: QPainter, x: float, y: float, size: float, paint: Paint = GOLD) -> None:
    fill(painter, poly([polar(x, y, size, turn) for turn in (0, 90, 180, 270)]), paint)


def tick(painter: QPainter, x: float, y: float, radius: float) -> None:
    fill(painter, oval(x, y, radius), vertical(y - radius, y + radius, "#5fd6a0", "#1b8a5c"))
    stroke(painter, oval(x, y, radius), "#c9f7df")
    mark = [(x + a * radius, y + b * radius) for a, b in ((-0.45, 0), (-0.12, 0.36), (0.46, -0.32))]
    stroke(painter, poly(mark, False), "#06281b", radius / 4.4)


def flourish(
    painter: QPainter, x: float, y: float, inner: float, outer: float, paint: Colour = BRASS
) -> None:
    """A line and a lozenge on either side of a heading."""
    for side in (-1, 1):
        rule(painter, x + side * (inner + 9), y, x + side * outer, y, tint(paint, 0.7))
        lozenge(painter, x + side * inner, y, 3.5, paint)


def stepped(rect: QRectF, cut: float = 10) -> QPainterPath:
    """A rectangle with chamfered corners."""
    left, top, right, bottom = rect.left(), rect.top(), rect.right(), rect.bottom()
    upper = [(left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)]
    return poly(upper + [(x, top + bottom - y) for x, y in reversed(upper)])


def plaque(
    painter: QPainter,
    rect: QRectF,
    top: Colour = theme.LACQUER[0],
    bottom: Colour = theme.LACQUER[1],
    cut: float = 12,
    shaded: bool = True,
) -> QPainterPath:
    """Black lacquer in a double brass line."""
    outline = stepped(rect, cut)
    if shaded:
        shadow(painter, outline, 16, 6, 0.55)
    fill(painter, outline, vertical(rect.top(), rect.bottom(), top, bottom))
    stroke(painter, outline, brass(rect.top(), rect.bottom()), 2)
    stroke(painter, stepped(inset(rect, 5), cut - 3), tint(BRASS, 0.35))
    return outline


def sunburst(painter: QPainter, outline: QPainterPath, x: float, y: float) -> None:
    """Fills the outline with deep blue, and rays from this point."""
    band = outline.boundingRect()
    reach = band.width()
    light = radial(x, y, 0.55 * reach, 0.55 * reach, tint(theme.SKY, 0.15), tint(theme.SKY, 0))
    fill(painter, outline, radial(x, y, reach, reach, "#153e66", (0.55, "#0c2744"), "#081a30"))
    with placed(painter, clip=outline):
        for ray in range(0, round(360 / _RAY), 2):
            edges = [polar(x, y, reach, (ray + side) * _RAY) for side in (0.5, 1.5)]
            fill(painter, poly([(x, y), *edges]), light)
    edge = vertical(band.top(), band.bottom(), tint(GOLD, 0.8), tint(BRASS, 0.4))
    stroke(painter, outline, edge, 1.2)


def glass(painter: QPainter, rect: QRectF, radius: float = 12, shaded: bool = True) -> QPainterPath:
    """The quiet plate that controls and advice sit on."""
    outline, ends = rounded(rect, radius), (rect.top(), rect.bottom())
    if shaded:
        shadow(painter, outline, 10, 4, 0.4)
    fill(painter, outline, vertical(*ends, *theme.GLASS))
    stroke(painter, outline, vertical(*ends, tint(GOLD, 0.55), tint(BRASS, 0.22)))
    return outline


def focus_ring(painter: QPainter, outline: QPainterPath) -> None:
    """Edged in the night's colour, so that it shows on gold as well as on cloth."""
    stroke(painter, outline, theme.NIGHT, 4.5)
    stroke(painter, outline, theme.FOCUS, 2.5)


def key_width(key: str, size: float = SMALLEST) -> float:
    return max(2 * size, measure(key, size, Face.HEAVY) + size * 4 / 3)


def keycap(
    painter: QPainter, key: str, x: float, y: float, ink: Colour = CREAM, size: float = SMALLEST
) -> None:
    """Centred on (x, y)."""
    width = key_width(key, size)
    cap = box(x - width / 2, y - size, width, 2 * size, size / 2)
    fill(painter, cap, tint(ink, 0.1))
    stroke(painter, cap, tint(ink, 0.55))
    text(painter, key, x, y, size, Face.HEAVY, ink, 0.5)


def _key_size(size: float) -> float:
    return max(SMALLEST, size * 0.6)


def _label_width(words: str, key: str, size: float) -> float:
    cap = _KEY_GAP + key_width(key, _key_size(size)) if key else 0
    return measure(words, size, Face.HEAVY) + cap


def pill_width(words: str, key: str = "", size: float = 21) -> float:
    """The least width at which a pill looks at ease."""
    return _label_width(words, key, size) + 2.4 * size


def pill(
    painter: QPainter,
    rect: QRectF,
    words: str,
    key: str = "",
    *,
    primary: bool = False,
    size: float = 21,
    hovered: bool = False,
    pressed: bool = False,
    focused: bool = False,
    enabled: bool = True,
    glow: bool = True,
) -> None:
    """A button. With `glow`, its shadow and its light reach outside `rect`."""
    radius, golden = rect.height() / 2, primary and enabled
    face = rounded(rect, radius)
    if glow and enabled:
        shadow(painter, face, 10, 5, 0.6)
        if golden:
            halo(painter, face, theme.GLOW, min(14, radius * 0.6), 0.4)
    stops = theme.GOLD_PILL if golden else theme.DARK_PILL
    fill(painter, face, vertical(rect.top(), rect.bottom(), *stops) if enabled else theme.CHROME)
    if enabled and (pressed or hovered):
        fill(painter, face, tint("#000000", 0.16) if pressed else tint("#ffffff", 0.12))
    stroke(painter, face, theme.PALE if golden else tint(GOLD, 0.8 if enabled else 0.25), 1.4)
    lining = tint("#7a5214", 0.4) if golden else tint(GOLD, 0.18)
    stroke(painter, rounded(inset(rect, 4), radius - 4), lining)
    if focused:
        focus_ring(painter, face)
    ink = theme.INK if golden else CREAM if enabled else theme.DISABLED
    left, y = rect.center().x() - _label_width(words, key, size) / 2, rect.center().y() + pressed
    left += text(painter, words, left, y, size, Face.HEAVY, ink) + _KEY_GAP
    if key:
        keycap(painter, key, left + key_width(key, _key_size(size)) / 2, y, ink, _key_size(size))
