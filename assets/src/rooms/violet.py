"""The private salon: silk walls, chandeliers, French windows and a peacock's tail."""

from light import BRASS, both_sides, box, bulb, gilded, glow, repeated, shaded
from svg import flat, group, line, oval, place, polygon, star, xy

from rooms import outdoors
from rooms.canvas import HEIGHT, Shimmer, either_side, in_batches, room, strip
from rooms.fittings import along_the_wall, blade, curtain, fanned, moulding, pierced_wall, swag
from rooms.plants import palm

_WINDOWS = (440, 820)
_HALF, _HORIZON = 92, 188
_SILK = "#1c0c38", "#a884dc"
_NIGHT = "#0c0620"
_CANDLES = ((-46, 92), (-28, 99), (-9, 102), (9, 102), (28, 99), (46, 92), (-24, 66), (24, 66))
_CHANDELIERS = ((258, 1), (630, 0.9))  # Where each hangs, and its size.

SHIMMER = Shimmer(
    bulbs=either_side(
        [(at + size * x, size * (y - 6), 2.5) for at, size in _CHANDELIERS for x, y in _CANDLES]
    ),
    water=[(side * x - 44, _HORIZON + 4, 88, 28) for x in _WINDOWS for side in (-1, 1)],
)


def _garden() -> str:
    crescent = flat("M4-15A15.5 15.5 0 1 0 14 7A13 13 0 0 1 4-15Z", "#fff6d8")
    return group(
        outdoors.sky(_HORIZON, "#0b0826", "#221658", "#54388e", "#c888b8"),
        outdoors.stars(12, 620, 160),
        glow(-420, 92, 90, 80, "#d8c0ff", 0.5),
        place(-420, 92, crescent),
        outdoors.cloud(450, 120, 150, "#4a3488", "#a874b4", 0.7),
        outdoors.island(-450, _HORIZON, 250, 42, "#241650", "#503478"),
        outdoors.island(820, _HORIZON, -260, 40, "#241650", "#503478"),
        outdoors.sea(_HORIZON, HEIGHT, "#ecd4ff", "#7850a0", "#2c1c5c", "#100a2c"),
        outdoors.village(-446, _HORIZON, 130, 20),
        outdoors.liner(436, 200, 104, _NIGHT),
        both_sides(palm(790, 262, 140, 14, _NIGHT)),
    )


def _window() -> str:
    bars = "".join(f"M{x} 20V{HEIGHT}" for x in (-46, 46))
    bars += "".join(f"M{-_HALF} {y}H{_HALF}" for y in (72, 142, 222))
    drape = place(-_HALF - 20, 0, curtain(70, 176, *_SILK))
    return repeated(
        line(bars, "#d8bc80", 1.3),
        shaded(box(-2.4, 20, 4.8, HEIGHT), "#8a662a", "#f6e2a8", "#8a662a", way="across"),
        both_sides(drape),
        both_sides(place(57, 18, swag(114, 28, *_SILK))),
        place(0, 22, _rosette()),
    )


def _rosette() -> str:
    return shaded(star((0, 0), 10, 6.6, 10), *BRASS) + flat(oval(0, 0, 3), "#6a4816")


def _damask(half: int) -> str:
    """The pattern on one stretch of silk."""
    sparks = "".join(
        star((x, y), 7, 2.4, 4)
        for row, y in enumerate(range(54, HEIGHT, 22))
        for x in range(-half + 18 * (row % 2), half + 1, 36)
    )
    return flat(sparks, "#c8a8f6", fill_opacity=0.16)


def _panel(half: int) -> str:
    def frame(inset: int) -> str:
        right, top = half - inset, 30 + inset
        return f"M{-right} 270V{top + 12}q12 0 12-12H{right - 12}q0 12 12 12V270"

    return group(
        _damask((half - 16) // 18 * 18),
        gilded(frame(0), 2.6),
        line(frame(6), BRASS[2], 0.8),
    )


def _chandelier() -> str:
    arms = "".join(f"M0 {y + 8}Q{xy((0.8 * x, y + 26), (x, y + 8))}" for x, y in _CANDLES)
    strands = "".join(
        f"M{0.12 * x:g} 40Q{xy((0.25 * x, 88), (x, 104))}M{x} 108Q{xy((0.8 * x, 140), (0, 146))}"
        for x in (-46, -30, -14, 14, 30, 46)
    )
    drops = "".join(
        polygon([(x, y), (x + 2.4, y + 7), (x, y + 11), (x - 2.4, y + 7)])
        for x, y in [(x, y + 14) for x, y in _CANDLES] + [(0, 147)]
    )
    return repeated(
        glow(0, 96, 140, 140, "#ffb870", 0.55),
        line("M0 0V40", BRASS[1], 1.8, stroke_dasharray="3 2.4"),
        line(strands, "#fff4f0", 1.7, stroke_dasharray=".1 3.2", stroke_opacity=0.9),
        shaded(
            "M-9 36H9L3 44 2 66Q8 76 2 86L3 104Q12 114 0 126Q-12 114-3 104L-2 86Q-8 76-2 66L-3 44Z",
            *BRASS,
        ),
        line(arms, BRASS[1], 1.7),
        flat("".join(oval(x, y + 8, 4.6, 1.5) for x, y in _CANDLES), BRASS[0]),
        flat("".join(box(x - 1.3, y - 3, 2.6, 11) for x, y in _CANDLES), "#fff6e0"),
        flat(drops, "#f4ecff"),
        *(bulb(x, y - 6, 2.5, "#ffd080") for x, y in _CANDLES),
        flat(star((-33, 128), 6, 0.9, 4) + star((18, 138), 4.6, 0.8, 4), "#ffffff"),
    )


def _peacock() -> str:
    def plume(length: float, degrees: float, *colours: str) -> str:
        eye = place(
            0,
            -0.885 * length,
            flat("M0-14C12-8 12 8 0 15C-12 8-12-8 0-14Z", "#f0cc70"),
            flat(oval(0, 1, 6.6, 8), "#1aa6a0"),
            flat(oval(0, 2, 4.4, 5), "#2444b0"),
            flat(oval(0, 3, 2.3, 2.6), "#120a3c"),
            scale=length / 200,
        )
        vane = shaded(blade(length, degrees), *colours, stroke="#e6c880", stroke_width=0.9)
        return vane + line(f"M0 0V{-0.82 * length:g}", "#f6e2a8", 0.8) + eye

    heart = shaded(
        blade(136, 10), "#ecc884", "#fff2d4", "#fffaf0", stroke="#b88c40", stroke_width=0.8
    )
    return group(
        glow(0, -90, 300, 240, "#c890ff", 0.5),
        fanned(plume(212, 11.5, "#0e6470", "#123c6c", "#2a1c68", "#2a1c68"), 17, 184),
        fanned(plume(174, 11.5, "#8a5cd0", "#5a38a4", "#c8a0e8", "#ffffff"), 16, 172),
        fanned(heart, 19, 180),
    )


def draw() -> str:
    openings = "".join(
        box(side * x - _HALF, 20, 2 * _HALF, HEIGHT - 20) for x in _WINDOWS for side in (-1, 1)
    )
    dentils = "".join(box(x, 8, 5, 6) for x in along_the_wall(10))
    return room(
        _garden(),
        pierced_wall(openings, "#170c30", "#301a5c", "#22124a"),
        _panel(316),
        both_sides(place(630, 0, _panel(68)), place(1000, 0, _panel(58))),
        both_sides(*(place(x, 0, _window()) for x in _WINDOWS)),
        flat(strip(0, 18), "#1a0e2c"),
        in_batches(dentils, lambda path: flat(path, BRASS[2])),
        moulding(4, 3),
        moulding(15, 4),
        place(0, 246, _peacock(), scale=1.03),
        both_sides(*(place(x, 0, _chandelier(), scale=size) for x, size in _CHANDELIERS)),
    )
