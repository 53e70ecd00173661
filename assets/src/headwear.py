"""Crowns and hats, in the same coordinates as the faces."""

from palette import CRIMSON, DEEP_GOLD, GOLD, INK, IVORY, NAVY, PALE_GOLD, PAPER, STEEL, TEAL
from patterns import Panel, cord, ermine, gem, pearls, row, spot, string
from svg import blend, flat, group, leaf, line, oval, place, shape, star, symmetric


def _crown(*parts: str) -> str:
    """A turned head is wider on the right, so a crown sits a little that way."""
    return place(1, 0, *parts)


def _circlet(jewel: str) -> str:
    return group(
        shape("M-24-24Q0-30 24-24L23-14Q0-20-23-14Z", GOLD),
        flat("M-23-16.6Q0-22.4 23-16.6L22.6-14.6Q0-20.4-22.6-14.6Z", DEEP_GOLD),
        gem(0, -22.4, 3.4, jewel),
        symmetric(flat(oval(15, -21, 2.6, 2), jewel), pearls([(8.4, -22)], 1.1)),
    )


def _slim_circlet(jewel: str) -> str:
    return group(
        shape("M-21-25Q0-32 21-25L21-19Q0-26-21-19Z", GOLD),
        flat(row(((-21, -22), (0, -29), (21, -22)), 8, spot), jewel),
    )


def pointed_crown(velvet: str, jewel: str) -> str:
    return _crown(
        shape("M-24-24C-28-50 28-50 24-24Z", velvet),
        shape("M-23-22L-32-45-19-33-15-50-7-35 0-52 7-35 15-50 19-33 32-45 23-22Z", GOLD),
        flat("M0-50L6-35 5-26H0ZM15-48L18-33 17-25 12-26ZM-15-48L-8-35V-26H-12Z", DEEP_GOLD),
        pearls([(-32, -46), (-15, -50), (0, -52), (15, -50), (32, -46)], 2.3),
        _circlet(jewel),
    )


def arched_crown(velvet: str) -> str:
    fur = ((-23, -18), (0, -24), (23, -18))
    return group(
        shape("M-22-24C-40-46-14-50 0-43C14-50 40-46 22-24Z", velvet),
        symmetric(
            cord("M21-25C38-46 14-50 0-42M10-27Q19-44 2-43", GOLD, 3),
            shape("M4-26L11-35 15-28 25-34 23-22Z", GOLD),
            string(((27, -41), (22, -51), (8, -47)), 5, 1.5),
        ),
        shape("M-4-26L-3-44H3L4-26Z", GOLD),
        shape(star((0, -50), 6.4, 2.6, 4), GOLD),
        gem(0, -33, 4, TEAL),
        cord("M-22-18Q0-24 22-18", PAPER, 8),
        flat(row(fur, 6, ermine), INK),
    )


def fleur_crown(velvet: str, jewel: str) -> str:
    fleur = group(
        shape("M1 2C1-10 5-15 9-12Q11-8 7-7Q4-6 6 2M-1 2C-1-10-5-15-9-12Q-11-8-7-7Q-4-6-6 2", GOLD),
        shape("M-2 2C-1-8-8-14 0-23C8-14 1-8 2 2", PALE_GOLD),
    )
    return _crown(
        shape("M-23-24C-26-52 26-52 23-24Z", velvet),
        symmetric(place(18.6, -25, fleur, turn=16, scale=0.98)),
        place(0, -28, fleur, scale=1.15),
        _circlet(jewel),
    )


def palm_crown(jewel: str) -> str:
    def leaves(places: range, length: float) -> str:
        return "".join(leaf((x, -20), x * 1.15, length, 9) for x in places)

    return _crown(
        shape(leaves(range(-15, 16, 10), 29), DEEP_GOLD),
        shape(leaves(range(-20, 21, 10), 34), GOLD),
        flat("".join(leaf((x, -20), x * 1.15, 27, 2) for x in range(-20, 21, 10)), jewel),
        _circlet(jewel),
    )


def star_tiara(jewel: str) -> str:
    return _crown(
        shape("M-21-23L-27-39-16-32-13-45-6-34 0-46 6-34 13-45 16-32 27-39 21-23Z", GOLD),
        pearls([(-27, -40), (-13, -45), (13, -45), (27, -40)], 2),
        shape(star((0, -48), 7, 3, 5), PAPER, stroke_width=0.8),
        _slim_circlet(jewel),
        gem(0, -32, 3.6, jewel),
    )


def looped_tiara(jewel: str) -> str:
    return _crown(
        shape("M-20-23L-27-42Q-18-33-13-46Q-5-36 0-51Q5-36 13-46Q18-33 27-42L20-23Z", GOLD),
        symmetric(flat(leaf((10, -28), 10, 12, 4) + leaf((18, -26), 24, 9, 3), jewel)),
        flat(leaf((0, -29), 0, 14, 5), jewel),
        pearls([(-27, -43), (-13, -47), (0, -52), (13, -47), (27, -43)], 2.3),
        _slim_circlet(jewel),
    )


def shell_tiara(jewel: str) -> str:
    ribs = "".join(leaf((0, -24), turn, 21, 1.4) for turn in range(-48, 49, 24))
    return group(
        symmetric(shape("M8-25L18-42 19-32 28-37 21-22Z", GOLD), pearls([(18, -42), (28, -37)], 2)),
        shape(
            "M-5-25L-15-36Q-17-43-11-44Q-10-51-4-49Q0-54 4-49Q10-51 11-44Q17-43 15-36L5-25Z",
            PALE_GOLD,
        ),
        flat(ribs, DEEP_GOLD),
        _slim_circlet(jewel),
        pearls([(0, -28)], 3.6),
    )


def madras_wrap(colour: str) -> str:
    """The Antillean head-tie, with its starched points, under a diadem."""
    folds = (
        Panel("-21 -9 -36 -30 -22 -47 6 -46", "-21 -9 -14 -22 6 -24 24 -22"),
        Panel("-17 -36 4 -56 42 -42 24 0", "-17 -36 -4 -20 14 -18 24 0"),
    )
    return group(
        shape(leaf((8, -36), 32, 23, 11) + leaf((14, -34), 66, 30, 12), colour),
        flat(leaf((8, -36), 32, 20, 3) + leaf((14, -34), 66, 27, 3), GOLD),
        shape("M-20-12L-18-38 20-38 23-6 10-19Z", colour),
        folds[0].striped(GOLD, colour, 3),
        folds[1].striped(colour, GOLD, 3, 0.3),
        line("M-4-42L-9-29M8-43L0-24M20-39L8-19M28-29L15-14M28-16L20-8", IVORY, 1),
        shape("M-21-14L-25-28-16-23-14-35-8-26-4-41 1-26 8-34 9-22 18-26 16-12Q-4-23-21-14Z", GOLD),
        pearls([(-25, -28), (-14, -35), (-4, -41), (8, -34), (18, -26)], 1.7),
        gem(-4, -22, 3.4, TEAL),
    )


def plume(colour: str) -> str:
    """An ostrich feather that rises from the origin and droops to the right."""
    return group(
        shape(
            "M0 0C-2-20 22-30 38-18C46-11 46 0 41 8L39 1 36 4 34-4 30-1 28-8 23-4 21-10 16-4"
            " 14-8 9-1 7-4Z",
            colour,
        ),
        line(
            "M1-2C8-22 36-24 41 2M9-13L10-19M16-16L19-22M24-17L29-21M32-13L37-15",
            blend(colour, INK, 0.35),
            0.8,
        ),
    )


def tricorn(colour: str) -> str:
    brim = "M-35-17Q-22-22-14-41Q8-30 18-34Q30-34 37-15"
    return group(
        place(-2, -30, plume(PAPER), turn=-6, scale=0.95),
        shape("M-16-30C-12-50 18-48 22-28Z", blend(colour, INK, 0.4)),
        shape(brim + "Q20-8 4-14Q-14-19-35-17Z", colour),
        cord(brim, GOLD, 2.8),
        shape(star((6, -23), 7, 5, 8), CRIMSON, stroke_width=0.8),
        pearls([(6, -23)], 2.2, GOLD),
    )


def beret(colour: str) -> str:
    cap = Panel("-21 -19 -44 -22 -34 -44 0 -43", "23 -15 46 -18 36 -42 0 -43")
    return group(
        place(2, -31, plume(PAPER), turn=-8, scale=0.98),
        cap.striped(colour, GOLD, 5, 0.2),
        shape("M-22-23Q0-29 24-19L23-11Q0-21-21-15Z", NAVY),
        flat(row(((-22, -19), (0, -25), (24, -15)), 8, spot), GOLD),
        gem(11, -22, 4.4, TEAL),
    )


def morion(colour: str) -> str:
    return group(
        place(6, -32, plume(colour), turn=-4, scale=0.92),
        shape("M-19-28C-20-60 22-60 21-28Z", GOLD),
        line("M-14-40C-8-52 10-52 16-40", DEEP_GOLD, 1.4),
        shape("M-22-16C-24-50 26-50 24-16Z", STEEL),
        flat("M8-40Q24-34 23-17H13Q16-30 8-40Z", "#93a5b6"),
        flat("M-6-38Q-16-33-16-23H-12Q-12-32-6-38Z", PAPER),
        shape("M-39-29Q-22-19 1-20Q24-19 41-29Q32-10 1-13Q-30-10-39-29Z", GOLD),
        flat(row(((-28, -19), (1, -13), (30, -19)), 9, spot), colour),
        shape(star((0, -29), 5.4, 2.4, 4), GOLD, stroke_width=0.7),
    )


def cavalier(colour: str, feather: str) -> str:
    return group(
        shape("M-20-22L-16-43Q2-51 18-43L22-24Z", colour),
        shape("M-19-31Q0-37 20-33L22-22-20-20Z", GOLD),
        place(-2, -29, plume(feather), turn=-10),
        shape("M-41-11C-30-28 8-24 34-36C42-22 30-12 20-13Q-6-20-41-11Z", colour),
        cord("M-40-11.6C-30-27 8-24 34-35.4", GOLD, 1.8),
        gem(-2, -29, 3.6, feather),
    )
