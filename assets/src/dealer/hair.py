"""How she wears her hair at each table: what lies behind her neck, and what frames her face."""

from light import BRASS, both_sides, shaded
from svg import along, flat, group, leaf, line, oval, place, polar, shape, star

from dealer.face import DEEP, HAIR

GOLD, PEARL = "#eec25a", "#fdf6ea"
_SHEEN, _GLINT = "#5e4856", "#b9988f"

Hair = tuple[str, str]


def _finger_waves() -> str:
    sweep = (
        "M7-23C3-16-4-17-9-13.6C-14-10.4-13.6-7.6-17.4-4.6C-20-2.4-18.6 3-20 7"
        "C-27 4-24-3-26.4-9C-28-16-23-19-22-25C-18-36-2-38 8-33Z"
    )
    short = "M7-23C10-17 15-17 16.6-11C17.6-7 20-3 19.8 6C26 2 24.6-4 26-10C27-22 20-33 8-33Z"
    waves = (
        "M5.6-26C0-19.6-6-21.6-11-17.4C-16-13-16-10-20-7M5-29C-2-23.6-8-26-13.6-21.4"
        "C-18-17.6-19-14-23-11M3-32C-4-29-11-31-17-25.6M9.6-26C13-20 18-20 19.6-13"
        "M11-30C17-26 22-22 22.8-14"
    )
    return group(
        flat("M7-23C4-13-4-15-8-11.6C-13-8.4-13-6-17-3L-19-16Z", DEEP, fill_opacity=0.3),
        flat(sweep + short, HAIR),
        line("M7-23L8-32.6", HAIR, 1),
        line(waves, _SHEEN, 0.75),
        line("M-3-21.6Q-7-20.6-10-18.2M-5-25.2Q-9-24.6-12.6-22.2", _GLINT, 0.8),
    )


def _swept_back() -> str:
    return both_sides(
        flat("M0-21C6-14 16-13 19.6 0L19-16Z", DEEP, fill_opacity=0.3),
        flat("M-.3-21.6C6-16 17-15.6 19.8 2C26-4 25.6-18 20-26C15-32.6 6-34.6-.3-33.4Z", HAIR),
        line(
            "M2-24.4C9-19.4 18-18 21.4-6M2.4-28C11-24 19.6-22 22.6-13M4-31.4Q14-29 19.4-23",
            _SHEEN,
            0.7,
        ),
        line("M7-21.4Q11-19.8 14-17.6M9-25.4Q13-24 16-21.8", _GLINT, 0.7),
    )


def _flower(petal: str, colours: tuple[str, str], heart: str) -> str:
    petals = (
        place(0, 0, shaded(petal, *colours, stroke_width=0.45), turn=turn)
        for turn in range(0, 360, 72)
    )
    return group(*petals, flat(star((0, 0), 5.6, 2, 5), heart))


def frangipani(colour: str) -> str:
    return _flower("M0 0C-6.6-3-6-10.6 0-11.4C5.6-11 5.6-5 0 0Z", (colour, "#ffe9a0"), "#f6b030")


def hibiscus() -> str:
    petal = "M0 0C-7-3-7.4-10-3-10.8Q0-12.4 3-10.8C7.4-10 7-3 0 0Z"
    return group(
        shape(leaf((0, 0), 20, 19, 7) + leaf((0, 0), 140, 18, 7), "#1f8a62", stroke_width=0.5),
        _flower(petal, ("#ff9478", "#d83c3c"), "#8e1228"),
        line("M0 0Q3-1 6-4.6", GOLD, 0.9),
        flat(oval(6.4, -5, 1.2) + oval(0, 0, 1.2), "#ffe9a6"),
    )


def _hoops(radius: float) -> str:
    ring = oval(21, 10 + radius, 0.7 * radius, radius)
    return both_sides(line(ring, HAIR, 2), line(ring, GOLD, 1.1))


def emerald() -> Hair:
    bob = (
        "M-24-14C-33-4-27 4-29.6 12C-31 21-24 27-16 28.6Q0 32 16 28.6"
        "C24 27 31 21 29.6 12C27 4 33-4 24-14Z"
    )
    drops = "".join(leaf((21, 13), turn, 9, 2.4) for turn in (156, 180, 204))
    return (
        flat(bob, HAIR) + both_sides(line("M26.6 2Q25 8 26.8 14Q26.6 22 18 25.6", _SHEEN, 0.7)),
        group(
            both_sides(shape(drops + oval(21, 11.4, 1.6), GOLD, stroke_width=0.4)),
            _finger_waves(),
            place(22, -18, hibiscus(), scale=0.95),
        ),
    )


def navy() -> Hair:
    """A chignon, under a purser's cap."""
    anchor = "M0-5V3.4M-2.2-3H2.2M-3.8 .6Q-3 3.6 0 3.8Q3 3.6 3.8 .6" + oval(0, -5.8, 0.9)
    cap = group(
        shaded("M-19-3L-25-13C-20-23 20-23 25-13L19-3Z", "#ffffff", "#f4eedc", "#c4bca8"),
        shape("M-20-6Q0-11 20-6L20.6 2Q0-3-20.6 2Z", "#14265a"),
        shaded("M-20.6 1.4Q0-3.6 20.6 1.4Q14 7.6 0 7.6T-20.6 1.4Z", "#3a4468", "#0a0c18"),
        line("M-19.4-.4Q0-5 19.4-.4", GOLD, 1.3),
        shape(oval(0, -11, 5.4, 6), "#14265a", stroke=GOLD, stroke_width=0.7),
        place(0, -10.2, line(anchor, GOLD, 1), scale=0.78),
    )
    return (
        flat(oval(17, 17, 13, 12) + oval(0, 2, 23, 20), HAIR)
        + line("M23 10Q29 17 22 25M20 16Q24 20 17 25", _SHEEN, 0.7),
        group(
            both_sides(shape(oval(20.8, 10.6, 2), PEARL, stroke_width=0.4)),
            _finger_waves(),
            place(1.2, -23, cap, turn=4, scale=1.12),
        ),
    )


def wine() -> Hair:
    """A sharp bob, with a plume in a jewelled band."""
    front = (
        "M0-35C-18-35-27-22-27-4C-27 8-28 16-20 22Q-15 22-12.6 17C-19 15-19.6 0-17.6-11.4"
        "Q0-14 17.6-11.4C19.6 0 19 15 12.6 17Q15 22 20 22C28 16 27 8 27-4C27-22 18-35 0-35Z"
    )
    barbs = "".join(
        leaf(point, heading + side * 38, 13 - 0.5 * index, 2.6)
        for index, (point, heading) in enumerate(along([(20, -21), (25, -44), (42, -39)], 13))
        for side in (-1, 1)
    )
    return (
        flat("M-24-8V18Q0 30 24 18V-8Z", HAIR),
        group(
            flat("M-18-12H18V-9.6Q0-12-18-9.6Z", DEEP, fill_opacity=0.35),
            flat(front, HAIR),
            both_sides(
                line("M23-10Q24.6 6 21.4 17M5-32Q16-30 21-22M6-18V-14M12-17.4V-13.4", _SHEEN, 0.7)
            ),
            line("M-15-27Q-10-31-4-31.6", _GLINT, 1),
            shaded(barbs, "#ffffff", "#f6dcc8", stroke="#b8907c", stroke_width=0.25),
            shaded("M-25.4-17.4Q0-27 25.4-17.4L26.2-13Q0-22.4-26.2-13Z", *BRASS, stroke_width=0.4),
            line("M-24-15.8Q0-24.6 24-15.8", PEARL, 1.5, stroke_dasharray=".1 3"),
            shape(star((19, -18), 7, 4.6, 8), GOLD, stroke_width=0.4),
            shape(oval(19, -18, 3.2), "#d8203c", stroke_width=0.4),
            flat(oval(18, -19, 0.9), "#ffffff"),
        ),
    )


def violet() -> Hair:
    """Dressed high, behind a tiara."""
    turns = range(-60, 61, 15)
    rays = "".join(leaf(polar(22, t, (0, -6)), 0.7 * t, 14 - abs(t) / 8, 3.6) for t in turns)
    tips = "".join(
        oval(*polar(14 - abs(t) / 8, 0.7 * t, polar(22, t, (0, -6))), 1.2) for t in turns
    )
    drop = group(
        line("M21 10V17", GOLD, 0.7),
        shape(oval(21, 10.6, 1.5), PEARL, stroke_width=0.35),
        shape(
            "M21 15C25.4 21 23 23.6 21 23.6S16.6 21 21 15Z",
            "#2cc0b4",
            stroke=GOLD,
            stroke_width=0.6,
        ),
    )
    return (
        flat(oval(0, -35, 16, 13), HAIR) + line("M-11-41Q0-49 11-41M-6-42Q1-45 7-41", _SHEEN, 0.7),
        group(
            both_sides(drop),
            _swept_back(),
            shape(rays, GOLD, stroke_width=0.35),
            line("M-19.6-17.4Q-12-27.6 0-28T19.6-17.4", GOLD, 1.8),
            flat(tips, PEARL),
            shape(oval(0, -30, 2.4, 3.2), "#9a5ce0", stroke=PEARL, stroke_width=0.6),
        ),
    )


def lagoon() -> Hair:
    """Loose curls, with frangipani."""
    centres = [polar(27 + 2 * (turn % 48 == 0), turn, (0, -3)) for turn in range(-144, 145, 24)]
    centres += [(side * x, y) for side in (-1, 1) for x, y in ((27, 21), (18, 31))]
    curls = "".join(oval(x, y, 9.4) for x, y in centres)
    coils = "".join(f"M{x - 5:.1f} {y + 1:.1f}a5 5 0 1 1 6.4 4" for x, y in centres)
    leaves = "".join(leaf((-22, -20), turn, 19, 6) for turn in (-20, -95, -160))
    return (
        flat(curls + oval(0, 0, 28), HAIR) + line(coils, _SHEEN, 0.7),
        group(
            _hoops(5.4),
            _swept_back(),
            shape(leaves, "#2a9a62", stroke_width=0.5),
            place(-12, -30, frangipani("#ff9aa8"), scale=0.66, turn=20),
            place(-27, -8, frangipani("#ff9a6a"), scale=0.6),
            place(-22, -21, frangipani("#ffffff"), scale=0.9),
        ),
    )


def slate() -> Hair:
    """A plait over one shoulder, and sunglasses pushed up."""
    dark, bright = "#64220c", "#e88440"
    plait = [
        shape(leaf(point, heading + side * 24, 13 - 0.4 * index, 8 - 0.3 * index), HAIR)
        + line(leaf(point, heading + side * 24, 9 - 0.4 * index, 1.4), bright, 0.5)
        for index, (point, heading) in enumerate(along([(-19, 12), (-27, 34), (-22, 60)], 10))
        for side in [1 if index % 2 else -1]
    ]
    fringe = (
        "M9-22C4-12-8-9-17-7Q-20 0-19.4 14C-28 8-28-10-24-21C-19-35-2-38 9-33"
        "C21-32 27-18 25-6Q24 2 20 6C20-6 17-16 9-22Z"
    )
    lens = "M2-2.6Q9-5 16-2.6Q16.6 5.4 9.4 5.4T2-2.6Z"
    glasses = both_sides(
        line("M0-1.6H2M16-2L22 3", PEARL, 1.5),
        shaded(lens, "#16305a", "#4ca0d0", stroke=PEARL, stroke_width=1.4),
        line("M6 2L10-1.6", "#ffffff", 0.7, stroke_opacity=0.7),
    )
    return (
        shape("M-24-10Q-27 16-14 27H9Q23 20 24-10Z", dark, stroke_width=0.5),
        group(
            shape(oval(20.8, 10.6, 1.8), GOLD, stroke_width=0.4),
            shape(leaf((-22.6, 65), 172, 14, 7), HAIR, stroke=dark, stroke_width=0.5),
            line("M-20 14Q-28 36-22.4 68", dark, 6.4),
            group(*plait[::-1], stroke=dark, stroke_width=0.5),
            shape(oval(-22.4, 67, 3.4, 1.7), "#1c3a66", stroke_width=0.4),
            flat("M9-22C5-9-8-6.6-17.6-4.6L-17-12Z", DEEP, fill_opacity=0.25),
            shape(fringe, HAIR, stroke=dark, stroke_width=0.6),
            line(
                "M6-23C0-15-10-13-19-10Q-23-2-22 6M2-24Q-8-17-21-15M12-24Q21-16 22-3", bright, 0.8
            ),
            place(0, -28.6, glasses, turn=-3),
        ),
    )
