"""The strip that every room is drawn on. x runs from the dealer, and y down from the ceiling."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from light import both_sides, box, scene, shaded
from svg import place

REACH, HEIGHT = 1000, 260
_BATCH_WIDTH = 100
WHOLE = box(-REACH, 0, 2 * REACH, HEIGHT)

Bulb = tuple[float, float, float]  # Its middle and its radius.


class Shimmer(NamedTuple):
    """Where the game may play light over a room: its lamps, and boxes of open water."""

    bulbs: Sequence[Bulb]
    water: Sequence[tuple[float, float, float, float]]

    def on_the_page(self) -> dict[str, list[list[float]]]:
        """With x from the left edge, as the finished drawing has it."""
        return {
            kind: [[round(value, 1) for value in (x + REACH, *rest)] for x, *rest in places]
            for kind, places in self._asdict().items()
        }


def either_side(bulbs: Sequence[Bulb]) -> list[Bulb]:
    return [(side * x, y, radius) for x, y, radius in bulbs for side in (-1, 1)]


def strip(top: float, height: float) -> str:
    return box(-REACH, top, 2 * REACH, height)


def in_batches(marks: str, draw: Callable[[str], str]) -> str:
    """Qt fills a path in a time that grows with the square of its edges on any one row."""
    batches: dict[float, str] = {}
    for mark in marks.split("M")[1:]:
        batch = float(mark.split()[0]) // _BATCH_WIDTH
        batches[batch] = f"{batches.get(batch, '')}M{mark}"
    return "\n".join(map(draw, batches.values()))


def room(*children: str, gloom: float = 1) -> str:
    """Darker at its edges, which keeps the eye on the cloth and lets the signs stand out."""
    wings = "#02060c00", "#02060c58", "#02060c78", "#02060c78"
    shades = (
        both_sides(
            shaded(box(420, 0, REACH - 420, HEIGHT), *wings, way="across", fill_opacity=gloom)
        ),
        shaded(strip(0, 36), "#02060c80", "#02060c00", fill_opacity=gloom),
        shaded(strip(HEIGHT - 34, 34), "#02060c00", "#02060c80", fill_opacity=gloom),
    )
    return scene(2 * REACH, HEIGHT, place(REACH, 0, *children, *shades))
