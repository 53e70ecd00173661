"""The dealer's chip tray, and the pattern woven into each table's cloth and carpet."""

from chips import CHIPS
from light import BRASS, box, gilded, scene, shaded
from svg import document, flat, leaf, line, oval, polar, rounded, star, xy


def tray() -> str:
    """The chips stand on edge in their grooves."""
    grooves = []
    for index, value in enumerate((1, 5, 5, 25, 25, 100, 100, 500, 1000)):
        chip, left = CHIPS[value], 9 + 35 * index
        tops = [35.6 - 3.7 * layer for layer in range(9 - index * 5 % 3)]
        inserts = "".join(
            box(left + 1.5 + (layer * 7 + index * 3) % 11 + gap, top, 4, 3.1)
            for layer, top in enumerate(tops)
            for gap in (0, 14)
        )
        grooves += [
            flat(box(left, 5, 32, 34), "#2c3038"),
            flat("".join(box(left, top, 32, 3.1) for top in tops), chip.clay),
            flat(inserts, chip.insert),
            shaded(
                box(left - 0.3, 5, 32.6, 34),
                *("#000000c0", "#00000020", "#ffffff28", "#00000018", "#00000060", "#000000d0"),
                way="across",
            ),
        ]
    return scene(
        330,
        48,
        flat(rounded(0, 3, 330, 45, 9), "#000000", fill_opacity=0.18),
        flat(rounded(1, 2, 328, 44, 8), "#000000", fill_opacity=0.3),
        flat(rounded(3, 1.5, 324, 41, 6), "#08090c"),
        *grooves,
        gilded(rounded(3, 1.5, 324, 41, 6), 2.8, BRASS),
    )


def _waves() -> str:
    return "".join(
        f"M{x - radius} {y}a{radius} {radius} 0 0 1 {2 * radius} 0"
        for x, y in ((0, 28), (60, 28), (30, 58))
        for radius in (8, 16, 24)
    )


def _scallops() -> str:
    return "".join(
        f"M{x - 30} {y}a30 30 0 0 1 60 0"
        + "".join(
            f"M{x} {y + 21}Q{xy((x, y - 2), polar(24, turn, (x, y)))}"
            for turn in (-48, -22, 0, 22, 48)
        )
        for x, y in ((0, 0), (60, 0), (30, 30), (0, 60), (60, 60))
    )


def _diamonds() -> str:
    nested = "".join(f"M30 {30 - r}l{r} {r}-{r} {r}-{r}-{r}Z" for r in (30, 22, 5))
    return nested + "".join(star((x, y), 11, 3, 4) for x in (0, 60) for y in (0, 60))


def _quatrefoils() -> str:
    lobes = "M15 15a15 15 0 0 1 30 0a15 15 0 0 1 0 30a15 15 0 0 1-30 0a15 15 0 0 1 0-30Z"
    petals = "".join(leaf((30, 30), turn, 13, 5) for turn in range(0, 360, 90))
    return lobes + petals + "".join(oval(x, y, 3) for x in (0, 60) for y in (0, 60))


def _blossoms() -> str:
    return "".join(
        leaf(polar(2, turn, centre), turn + 18, 11, 7)
        for centre in ((15, 15), (45, 45))
        for turn in range(0, 360, 72)
    ) + "".join(oval(x, y, 1.4) for x, y in ((45, 15), (15, 45)))


def _anchors() -> str:
    return "".join(
        f"M{x} {y - 6}v16m-4-13h8M{x - 8} {y + 3}q1 6 8 7q7-1 8-7" + oval(x, y - 8, 2)
        for x, y in ((15, 15), (45, 45))
    ) + "".join(f"M{x - 8} {y}q4-4 8 0t8 0" for x, y in ((45, 15), (15, 45)))


_MOTIFS = {
    "navy": _waves,
    "emerald": _scallops,
    "wine": _diamonds,
    "violet": _quatrefoils,
    "lagoon": _blossoms,
    "slate": _anchors,
}


def motif(look: str) -> str:
    """A tile, which the game colours."""
    return document(60, 60, line(_MOTIFS[look](), "#000000", 1.1))
