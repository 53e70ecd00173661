"""Cloth, hair and trimmings. Whatever is drawn with `shape` takes the figure's ink outline."""

from collections.abc import Callable, Sequence

from palette import GOLD, INK, PAPER
from svg import Point, along, blend, flat, group, line, oval, quadratic, shape, star, xy

# Path data for one mark at a point.
Motif = Callable[[Point], str]


def spot(at: Point) -> str:
    return star(at, 1.7, 1.7, 2)


def lozenge(at: Point) -> str:
    return star(at, 4.2, 2.8, 2)


def sparkle(at: Point) -> str:
    return star(at, 4.6, 1.6, 4)


def sprig(at: Point) -> str:
    return f"M{xy(at)}m0 4l-4.5-5.5 3.4 1.3 1.1-5 1.1 5 3.4-1.3z"


def trefoil(at: Point) -> str:
    return f"M{xy(at)}m0 1c-7 4-6-7-1-3c-4-5 6-5 2 0c5-4 6 7-1 3l1.4 3.4h-2.8z"


def wave(at: Point) -> str:
    return f"M{xy(at)}m-4.5-2q4.5 10 9 0q-4.5 5-9 0z"


def ermine(at: Point) -> str:
    return f"M{xy(at)}m0-3.4l1.9 6.2-1.9-1-1.9 1z"


def _points(numbers: str) -> list[Point]:
    values = [float(each) for each in numbers.split()]
    return list(zip(values[::2], values[1::2], strict=True))


class Panel:
    """The cloth or hair between two edges, with a grain that follows them.

    An edge is the points of a chain of cubic curves, and both have as many. QtSvg cannot clip,
    so patterns are laid along the grain, which keeps them inside.
    """

    def __init__(self, first: str, second: str) -> None:
        self._pairs = list(zip(_points(first), _points(second), strict=True))

    def _grain(self, share: float) -> list[Point]:
        return [(a + (c - a) * share, b + (d - b) * share) for (a, b), (c, d) in self._pairs]

    def _strip(self, start: float, end: float) -> str:
        down, up = self._grain(start), self._grain(end)[::-1]
        return f"M{xy(down[0])}C{xy(*down[1:])}L{xy(up[0])}C{xy(*up[1:])}Z"

    def _at(self, across: float, down: float) -> Point:
        grain = self._grain(across)
        curve, t = divmod(down * (len(grain) // 3), 1)
        weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
        terms = list(zip(weights, grain[3 * int(curve) :], strict=False))
        return sum(w * x for w, (x, _) in terms), sum(w * y for w, (_, y) in terms)

    def threads(self, shares: Sequence[float]) -> str:
        return "".join(f"M{xy(g[0])}C{xy(*g[1:])}" for g in map(self._grain, shares))

    def _edged(self, colour: str, pattern: str) -> str:
        """The ends have no outline, so a robe runs on into its other half."""
        return group(flat(self._strip(0, 1), colour), pattern, shape(self.threads((0, 1)), "none"))

    def striped(self, colour: str, stripe: str, count: int, share: float = 0.4) -> str:
        middles = [(index + 0.5) / count for index in range(count)]
        half = share / count / 2
        stripes = "".join(self._strip(middle - half, middle + half) for middle in middles)
        return self._edged(colour, flat(stripes, stripe))

    def brocade(self, colour: str, thread: str, motif: Motif, columns: int, rows: int) -> str:
        marks = "".join(
            motif(self._at((column + 0.5) / columns, (row + 0.25 + column % 2 / 2) / rows))
            for column in range(columns)
            for row in range(rows)
        )
        return self._edged(colour, flat(marks, thread))

    def hair(self, colour: str, strands: int = 4) -> str:
        return self.striped(colour, sheen(colour), strands, 0.26)


def sheen(hair: str) -> str:
    """Strands show lighter on dark hair, and darker on fair."""
    fair = sum(bytes.fromhex(hair[1:])) > 400
    return blend(hair, "#3c4660", 0.42) if fair else blend(hair, "#e0bc98", 0.33)


def cord(path: str, colour: str, width: float) -> str:
    return line(path, INK, width + 2) + line(path, colour, width)


def braid(curve: Sequence[Point], width: float, colours: Sequence[str], marks: str = "") -> str:
    """A square-ended band. `colours` are its edging, its ground and its marks."""
    edging, ground, thread = colours
    path = quadratic(curve)
    bands = cord(path, edging, width) + line(path, ground, width - 4)
    return group(bands, flat(marks, thread) if marks else "", stroke_linecap="butt")


def row(curve: Sequence[Point], count: int, motif: Motif) -> str:
    """Marks along a curve, clear of its ends."""
    return "".join(motif(point) for point, _ in along(curve, 2 * count + 1)[1::2])


def pearls(points: Sequence[Point], radius: float, colour: str = PAPER) -> str:
    """A filled rim costs a fraction of a stroked one."""
    rims = "".join(oval(x, y, radius + 0.7) for x, y in points)
    return flat(rims, INK) + flat("".join(oval(x, y, radius) for x, y in points), colour)


def string(curve: Sequence[Point], count: int, radius: float, colour: str = PAPER) -> str:
    return pearls([point for point, _ in along(curve, count)], radius, colour)


def gem(x: float, y: float, size: float, colour: str) -> str:
    return group(
        shape(star((x, y), size + 2.6, size + 1.2, 2), GOLD, stroke_width=0.8),
        flat(star((x, y), size, size * 0.8, 2), colour),
        flat(f"M{xy((x, y), (x - size * 0.8, y), (x, y - size))}Z", PAPER, fill_opacity=0.55),
    )


def curls(points: Sequence[Point], radius: float, colour: str) -> str:
    crescent = ((-0.1, -1.1), (1.3, -1.1), (1.1, 0), (-0.1, -0.7), (-1, -0.7), (-1.1, 0))
    coil = xy(*((x * radius, y * radius) for x, y in crescent))
    coils = "".join(f"M{xy((x - radius * 0.55, y + radius * 0.25))}c{coil}z" for x, y in points)
    return pearls(points, radius, colour) + flat(coils, sheen(colour))
