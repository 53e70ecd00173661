"""The card back that each port gives: its picture either way up, on a cloth of its own."""

from back import border
from cards import paper
from light import both_sides, gilded, repeated, scene, shaded
from palette import GOLD, PALE_GOLD
from svg import blend, flat, frond, group, leaf, line, oval, place, quadratic, rounded, star

from cruise.pieces import scallop
from cruise.ports import PORTS

# The colour of each cloth, and one mark of the pattern that is woven into it.
_CLOTHS = {
    "aboard": ("#1c3c88", "q5.5-7 11 0t11 0v1.6q-5.5 7-11 0t-11 0z"),
    "aruba": ("#0c6c4c", "q11-17 22 0q-11-13.6-22 0z"),
    "curacao": ("#b4481c", "l11-9 11 9-11-6.6z"),
    "barbados": ("#a02c64", "q6-9 16-8q-6 9-16 8z"),
    "antigua": ("#0c7c9c", "m6 0l6-9v9zm7.4 0v-7l4 7z"),
    "san_juan": ("#4c2890", "m11 0l-4-4.5 4-4.5 4 4.5z"),
}


def _end(port: str) -> str:
    cloth, mark = _CLOTHS[port]
    rows = (
        "".join(f"M{x} {y}{mark}" for x in range(-99 + row % 2 * 11, 78, 22))
        for row, y in enumerate(range(-2, -144, -10))
    )
    spray = ((22, -7), (84, -6), (82, -88))
    corner = "".join(leaf((97, -147), turn, 34, 5.4) for turn in range(189, 262, 18))
    return repeated(
        *(flat(row, blend(cloth, "#ffffff", 0.17)) for row in rows),
        both_sides(
            flat(frond(spray, 12, 18, 3.4) + corner, GOLD),
            line(quadratic(spray), PALE_GOLD, 1.2),
            flat(star((80, -108), 6, 1.8, 4) + star((50, -137), 5, 1.5, 4), PALE_GOLD),
        ),
        place(
            0,
            -80,
            flat(star((0, 0), 66, 59, 40), GOLD),
            flat(oval(0, 0, 58), blend(cloth, "#000000", 0.5)),
            place(0, 0, PORTS[port](), scale=1.08),
            gilded(oval(0, 0, 54.4), 2.6),
        ),
    )


def port_back(port: str) -> str:
    cloth, _ = _CLOTHS[port]
    dark, end = blend(cloth, "#000000", 0.38), _end(port)
    jewel = group(
        both_sides(place(88, 0, scallop(), scale=0.4, turn=-90)),
        flat(star((0, 0), 15, 12, 12), GOLD),
        flat(oval(0, 0, 10), dark),
        flat(star((0, 0), 9, 2.6, 4), PALE_GOLD),
    )
    return scene(
        250,
        350,
        paper(),
        shaded(rounded(11, 11, 228, 328, 8), dark, cloth, dark),
        border(),
        place(125, 175, end, place(0, 0, end, turn=180), jewel),
    )
