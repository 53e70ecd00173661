"""The few SVG elements that the artwork needs, all of which QtSvg draws."""

import math
import zlib
from collections.abc import Sequence

Point = tuple[float, float]
Value = str | float


def number(value: float) -> str:
    # Adding zero turns -0.0 into 0.0, so that every platform writes the same file.
    return f"{round(value, 3) + 0.0:g}"


def element(tag: str, *children: str, **attributes: Value) -> str:
    """Underscores in an attribute's name stand for hyphens."""
    text = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
    )
    body = "\n".join(child for child in children if child)
    return f"<{tag}{text}>\n{body}\n</{tag}>" if body else f"<{tag}{text}/>"


def document(width: int, height: int, *children: str) -> str:
    root = element(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        **{"xmlns:xlink": "http://www.w3.org/1999/xlink"},
        viewBox=f"0 0 {width} {height}",
        stroke_linejoin="round",
        stroke_linecap="round",
    )
    return root + "\n"


def group(*children: str, **attributes: Value) -> str:
    return element("g", *children, **attributes)


def shape(path: str, fill: str, **attributes: Value) -> str:
    """A filled path with the outline, if any, of the group around it."""
    return element("path", d=path, fill=fill, **attributes)


def flat(path: str, fill: str, **attributes: Value) -> str:
    """A filled path that never has an outline."""
    return shape(path, fill, stroke="none", **attributes)


def line(path: str, colour: str, width: float, **attributes: Value) -> str:
    return shape(path, "none", stroke=colour, stroke_width=width, **attributes)


def place(x: float, y: float, *children: str, scale: float = 1, turn: float = 0) -> str:
    transform = f"translate({number(x)} {number(y)})"
    if turn:
        transform += f" rotate({number(turn)})"
    if scale != 1:
        transform += f" scale({number(scale)})"
    return group(*children, transform=transform)


def mirror(*children: str) -> str:
    return group(*children, transform="scale(-1 1)")


def _twice(children: Sequence[str], transform: str) -> str:
    """The copy is a reference, which halves the file and the time taken to parse it."""
    name = f"g{zlib.crc32(''.join(children).encode()):x}"
    copy = element("use", **{"xlink:href": f"#{name}"}, transform=transform)
    return f"{group(*children, id=name)}\n{copy}"


def symmetric(*children: str) -> str:
    """The drawing and its reflection in x = 0."""
    return _twice(children, "scale(-1 1)")


def double_ended(*children: str) -> str:
    """The drawing, and the same turned about the middle of a card."""
    return _twice(children, "rotate(180 125 175)")


def gradient(name: str, *colours: str, radial: bool = False, **attributes: Value) -> str:
    stops = (
        element("stop", offset=index / (len(colours) - 1), stop_color=colour)
        for index, colour in enumerate(colours)
    )
    tag = "radialGradient" if radial else "linearGradient"
    return element("defs", element(tag, *stops, id=name, **attributes))


def blend(colour: str, other: str, share: float) -> str:
    """`colour` moved `share` of the way to `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


# The rest return path data. Many marks joined into one path draw far faster than many elements.


def xy(*points: Point) -> str:
    return " ".join(f"{number(round(x, 1))} {number(round(y, 1))}" for x, y in points)


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """Degrees run clockwise from the top."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def polygon(points: Sequence[Point]) -> str:
    return f"M{xy(*points)}Z"


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    arc = f"a{number(across)} {number(down or across)} 0 1 0"
    return f"M{xy((x - across, y))}{arc} {number(2 * across)} 0{arc} {number(-2 * across)} 0Z"


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    across, down, r = number(width - 2 * radius), number(height - 2 * radius), number(radius)
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{number(x + radius)} {number(y)}h{across}{arc} {r} {r}v{down}{arc} -{r} {r}"
        f"h-{across}{arc} -{r} -{r}v-{down}{arc} {r} -{r}Z"
    )


def star(centre: Point, outer: float, inner: float, points: int, turn: float = 0) -> str:
    return polygon(
        [
            polar(inner if step % 2 else outer, turn + step * 180 / points, centre)
            for step in range(2 * points)
        ]
    )


def leaf(base: Point, degrees: float, length: float, width: float) -> str:
    middle = polar(length / 2, degrees, base)
    left, right = polar(width, degrees - 90, middle), polar(width, degrees + 90, middle)
    return f"M{xy(base)}Q{xy(left, polar(length, degrees, base))}Q{xy(right, base)}Z"


def along(curve: Sequence[Point], count: int) -> list[tuple[Point, float]]:
    """Points on a quadratic curve, ends included, each with the curve's heading there."""
    (ax, ay), (bx, by), (cx, cy) = curve
    result = []
    for step in range(count):
        t = step / (count - 1)
        px, py = ax + (bx - ax) * t, ay + (by - ay) * t
        dx, dy = bx + (cx - bx) * t - px, by + (cy - by) * t - py
        result.append(((px + dx * t, py + dy * t), math.degrees(math.atan2(dx, -dy))))
    return result


def quadratic(curve: Sequence[Point]) -> str:
    return f"M{xy(curve[0])}Q{xy(*curve[1:])}"


def frond(curve: Sequence[Point], count: int, length: float, width: float) -> str:
    """The leaflets of a palm frond, which shorten towards its tip."""
    return "".join(
        leaf(point, heading + side * (55 - 35 * step / count), size * length, size * width)
        for step, (point, heading) in enumerate(along(curve, count))
        for size in [1 - 0.55 * (step / count) ** 2]
        for side in (-1, 1)
    )
