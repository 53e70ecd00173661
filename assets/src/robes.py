"""The courts' clothes, about x = 0, from the neck down to the middle of the card at y = 175."""

from dataclasses import dataclass

from faces import shadow
from palette import DEEP_GOLD, GOLD, INK, IVORY, PALE_GOLD, PAPER, STEEL
from patterns import (
    Motif,
    Panel,
    braid,
    cord,
    ermine,
    gem,
    lozenge,
    pearls,
    row,
    spot,
    string,
)
from svg import along, blend, flat, group, leaf, line, oval, place, polar, shape, symmetric, xy

# A little past the middle, so that no hairline shows between the two halves.
_HEM = 175.6


@dataclass(frozen=True)
class Cloth:
    main: str
    accent: str
    motif: Motif

    @property
    def dark(self) -> str:
        return blend(self.main, INK, 0.4)


def neck(skin: str) -> str:
    return group(
        shape("M-11 92V112Q-14 119-30 123L0 150 30 123Q14 119 11 112V92Z", skin),
        flat("M-10.5 94V111Q0 119 10.5 110V94Z", shadow(skin)),
    )


def forearm(cloth: Cloth) -> str:
    """From the hand, at the origin, down to the elbow."""
    sleeve = Panel("4 22 -2 38 2 60 18 62", "20 14 32 28 36 58 18 62")
    return group(
        sleeve.striped(cloth.accent, GOLD, 3, 0.22),
        shape("M4 18L1 13 7 15 9 10 13 12 17 7 19 11 23 9 21 17Z", PAPER, stroke_width=0.8),
        braid(((2, 23), (13, 21), (23, 14)), 7, (GOLD, cloth.dark, GOLD)),
    )


def mantle(cloth: Cloth) -> str:
    """A king's robe: a brocade mantle, open on a quilted tunic."""
    front = ((24, 122), (30, 150), (28, _HEM))
    tunic = Panel(f"-24 124 -24 140 -24 160 -24 {_HEM}", f"24 124 24 140 24 160 24 {_HEM}")
    sleeve = Panel(f"50 124 62 138 66 158 66 {_HEM}", f"50 124 82 130 94 150 94 {_HEM}")
    cloak = Panel(f"24 116 30 138 32 158 32 {_HEM}", f"50 122 68 134 74 156 74 {_HEM}")
    return group(
        tunic.brocade(GOLD, cloth.dark, lozenge, 7, 5),
        symmetric(
            sleeve.striped(cloth.accent, GOLD, 4, 0.22),
            cloak.brocade(cloth.main, GOLD, cloth.motif, 4, 4),
            cord(cloak.threads((1,)), GOLD, 2),
            braid(front, 11, (PALE_GOLD, cloth.accent, PAPER), row(front, 8, spot)),
        ),
    )


def ermine_cape(jewel: str) -> str:
    cape = Panel("-14 108 -12 128 12 128 14 108", "-58 126 -44 158 44 158 58 126")
    chain = ((-38, 119), (0, 164), (38, 119))
    return group(
        cape.brocade(PAPER, INK, ermine, 3, 8),
        shape("M-14 108L-58 126M14 108L58 126", "none"),
        string(chain, 17, 2.5, GOLD),
        gem(0, 145, 6, jewel),
    )


def ermine_lapels(cloth: Cloth) -> str:
    lapel = Panel("12 106 18 122 12 140 0 156", "46 116 58 134 30 150 0 158")
    return group(
        shape("M-16 112Q0 122 16 112L14 140 0 156-14 140Z", cloth.accent),
        line("M-14 122L0 130 14 122M-13 130L0 138 13 130", GOLD, 2),
        symmetric(
            lapel.brocade(PAPER, INK, ermine, 3, 3),
            shape("M12 106Q30 108 46 116", PAPER),
        ),
        gem(0, 152, 5.4, cloth.accent),
    )


def gold_collar(cloth: Cloth) -> str:
    edge = ((-50, 124), (0, 170), (50, 124))
    inlay = ((-36, 120), (0, 156), (36, 120))
    drops = "".join(leaf(point, heading + 90, 9, 6) for point, heading in along(edge, 15))
    return group(
        shape(drops, PAPER, stroke_width=0.8),
        shape("M-13 110Q0 128 13 110L52 123Q0 174-52 123Z", GOLD),
        braid(inlay, 12, (PALE_GOLD, cloth.accent, PAPER), row(inlay, 9, spot)),
        line("M-21 114Q0 140 21 114", DEEP_GOLD, 1.4),
        gem(0, 139, 6, cloth.main),
    )


def gown(cloth: Cloth) -> str:
    """A queen's dress: puffed sleeves, and a bodice that narrows to the waist."""
    cloak = Panel(f"20 130 20 150 20 160 20 {_HEM}", f"64 140 78 152 84 164 84 {_HEM}")
    puff = Panel("36 121 38 140 42 152 52 162", "36 121 74 120 92 146 74 160")
    bodice = Panel(f"20 134 16 148 11 160 11 {_HEM}", f"39 123 54 146 36 160 36 {_HEM}")
    stomacher = Panel(f"-20 136 -16 150 -11 160 -11 {_HEM}", f"20 136 16 150 11 160 11 {_HEM}")
    neckline = ((-38, 121), (0, 162), (38, 121))
    return group(
        stomacher.striped(IVORY, cloth.accent, 5, 0.3),
        symmetric(
            cloak.striped(cloth.main, GOLD, 7, 0.16),
            puff.striped(cloth.accent, IVORY, 4, 0.24),
            braid(((50, 162), (64, 167), (76, 158)), 5, (GOLD, cloth.dark, GOLD)),
            bodice.brocade(cloth.main, GOLD, cloth.motif, 3, 4),
            cord(bodice.threads((0, 1)), GOLD, 2.4),
        ),
        braid(neckline, 8, (GOLD, cloth.dark, PAPER), row(neckline, 13, spot)),
    )


def bare_shoulders(skin: str) -> str:
    return group(
        shape("M-9 92V108Q-11 117-38 121Q0 168 38 121Q11 117 9 108V92Z", skin),
        flat("M-8.5 94V110Q0 118 8.5 108V94Z", shadow(skin)),
    )


def necklace(jewel: str, colour: str = PAPER) -> str:
    return string(((-12, 115), (0, 134), (12, 115)), 9, 1.7, colour) + gem(0, 130, 3.4, jewel)


def standing_collar() -> str:
    """Starched lace that fans out behind the head."""
    centre = (0, 116)
    turns = range(-96, 97, 12)
    scallops = "".join(f"Q{xy(polar(60, t - 6, centre), polar(52, t, centre))}" for t in turns[1:])
    ribs = "".join(leaf(polar(16, turn, centre), turn, 36, 1) for turn in turns)
    eyelets = "".join(spot(polar(49, turn - 6, centre)) for turn in turns[1:])
    return group(
        shape(f"M{xy((0, 130), polar(52, -96, centre))}{scallops}Z", PAPER),
        flat(ribs, DEEP_GOLD),
        flat(eyelets, GOLD),
    )


def doublet(cloth: Cloth) -> str:
    """A jack's coat, with slashed sleeves and a frogged front."""
    sleeve = Panel(f"48 124 56 138 58 158 58 {_HEM}", f"48 124 78 128 90 148 90 {_HEM}")
    breast = Panel(f"12 112 18 134 18 158 18 {_HEM}", f"50 123 60 138 62 158 62 {_HEM}")
    wing = ((47, 122), (66, 134), (65, 164))
    frogs = "".join(f"M-14 {y}h28v2.6h-28z" for y in range(130, 175, 8))
    return group(
        flat(f"M-14 116H14L20 {_HEM}H-20Z", cloth.dark),
        flat(frogs, GOLD),
        pearls([(0, y + 1.3) for y in range(130, 170, 8)], 2, PALE_GOLD),
        symmetric(
            sleeve.striped(cloth.accent, IVORY, 4, 0.3),
            breast.brocade(cloth.main, GOLD, cloth.motif, 4, 5),
            shape("M12 112L50 123", "none"),
            cord(breast.threads((0,)), GOLD, 3),
            braid(wing, 9, (GOLD, cloth.dark, GOLD), row(wing, 7, spot)),
        ),
    )


def baldric(cloth: Cloth) -> str:
    """The half of a sash that runs from one shoulder to the middle of the card."""
    sash = ((-46, 122), (-32, 152), (1, 175.7))
    return braid(sash, 14, (GOLD, cloth.accent, PAPER), row(sash, 6, lozenge))


def cravat(cloth: Cloth) -> str:
    return group(
        shape("M-12 110Q0 118 12 110L13 120H-13Z", PAPER),
        shape("M-4 120L-11 140-5 138-3 147 1 143 6 147 7 138 12 139 4 120Z", PAPER),
        line("M-2 124L-5 138M0 124L1 142M2 124L7 138", "#93a5b6", 0.8),
        symmetric(shape("M13 104L26 106 32 126 16 134 10 120Z", cloth.accent)),
        symmetric(line("M24 108L29 125 17 131", GOLD, 1.6)),
        gem(0, 121, 2.6, cloth.accent),
    )


def lace_collar() -> str:
    half = "M0 120Q10 118 12 109L39 118Q42 127 34 129Q34 138 25 136Q21 144 14 139Q6 142 5 134Z"
    eyelets = "".join(oval(x, y, 1.7) for x, y in ((35, 123), (29, 131), (19, 135), (10, 134)))
    return symmetric(
        shape(half, PAPER), flat(eyelets, DEEP_GOLD), line("M7 127Q22 132 32 118", DEEP_GOLD, 0.8)
    )


def ruff() -> str:
    pleats = along(((-27, 109), (0, 134), (27, 109)), 11)
    pleat = shape(oval(0, 0, 3.6, 7.4), PAPER, stroke_width=0.8) + flat(oval(0, 2, 1, 3), "#93a5b6")
    outside_in = sorted(pleats, key=lambda each: -abs(each[0][0]))
    return group(*(place(x, y, pleat, turn=heading - 90) for (x, y), heading in outside_in))


def gorget() -> str:
    rim = ((-31, 120), (0, 156), (31, 120))
    return group(
        shape("M-12 109Q0 120 12 109L34 118Q0 164-34 118Z", STEEL),
        flat("M8 116L12 111 31 119Q22 131 10 136Q15 126 8 116Z", "#93a5b6"),
        braid(rim, 5, (GOLD, GOLD, INK), row(rim, 9, spot)),
        cord("M-12 111Q0 123 12 111", GOLD, 2.4),
    )
