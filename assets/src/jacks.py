"""The four jacks. Each takes the main colour of his coat, which follows the suit's ink."""

import faces
import headwear
import props
import robes
from figure import Figure
from palette import BLUE, CORAL, CRIMSON, NAVY, TEAL, WINE
from patterns import Panel, curls, lozenge, sparkle, sprig, wave
from robes import Cloth
from svg import group, leaf, shape


def _coat(skin: str, cloth: Cloth, collar: str) -> str:
    return robes.neck(skin) + robes.doublet(cloth) + robes.baldric(cloth) + collar


def spades(colour: str) -> Figure:
    """The privateer, in profile, with a tricorn and a cutlass."""
    skin, hair, cloth = faces.BRONZE, faces.BLACK_HAIR, Cloth(colour, BLUE, wave)
    return Figure(
        skin,
        cloth,
        robe=_coat(skin, cloth, robes.cravat(cloth)),
        head=group(
            Panel("20 10 28 18 22 30 34 40", "24 6 40 12 34 28 34 40").hair(hair, 3),
            faces.profile(skin, hair),
            shape("M-20 14.4C-14 13-10 17-6 14C-7 21-15 18-21 17Z", hair, stroke_width=0.5),
            Panel("0 -16 2 0 10 12 22 14", "24 -16 30 -6 28 6 25 11").hair(hair),
            shape("M1-12L2 9 7 7 9-8Z", hair, stroke="none"),
            faces.ear(9, skin),
            faces.hoop(10),
            shape(leaf((24, 11), 50, 13, 7) + leaf((24, 11), 190, 13, 7), CRIMSON),
            headwear.tricorn(colour),
        ),
        prop=props.cutlass(),
        looks_right=True,
    )


def hearts(colour: str) -> Figure:
    """The serenader, in a ruff, with a cuatro."""
    skin, hair, cloth = faces.EBONY, faces.BLACK_HAIR, Cloth(colour, NAVY, sparkle)
    return Figure(
        skin,
        cloth,
        robe=_coat(skin, cloth, robes.ruff()),
        head=group(
            curls([(-22, -11), (-23, -3), (-21, 4), (27, -7), (28, 1), (25, 10)], 4.8, hair),
            faces.three_quarter(skin, hair),
            curls([(20, -9), (19, -3)], 3.4, hair),
            headwear.beret(colour),
        ),
        prop=props.cuatro(),
    )


def diamonds(colour: str) -> Figure:
    """The harbour guard, in a morion, with a halberd."""
    skin, hair, cloth = faces.HONEY, faces.BROWN_HAIR, Cloth(colour, TEAL, lozenge)
    return Figure(
        skin,
        cloth,
        robe=_coat(skin, cloth, robes.gorget()),
        head=group(
            Panel("-16 -16 -16 0 -14 10 -12 22", "-22 -16 -27 0 -29 16 -20 22").hair(hair, 3),
            Panel("14 -16 14 0 12 10 10 23", "24 -16 31 0 34 18 22 23").hair(hair),
            faces.three_quarter(skin, hair),
            faces.moustache(-5, hair, curled=True),
            shape("M-9 27Q-5 28.6-1 27Q-1 35-6 40Q-10 34-9 27Z", hair, stroke_width=0.7),
            Panel("13 -16 15 -8 17 -2 18.6 6", "24 -16 25 -10 23 -6 21 -2").hair(hair, 2),
            headwear.morion(colour),
        ),
        prop=props.halberd(colour),
    )


def clubs(colour: str) -> Figure:
    """The navigator, in a broad hat, with a painted paddle."""
    skin, hair, cloth = faces.SAND, faces.AUBURN_HAIR, Cloth(colour, WINE, sprig)
    return Figure(
        skin,
        cloth,
        robe=_coat(skin, cloth, robes.lace_collar()),
        head=group(
            Panel("-16 -16 -16 0 -14 10 -12 26", "-23 -16 -31 0 -22 12 -29 25").hair(hair, 3),
            faces.three_quarter(skin, hair),
            Panel("12 -17 22 -4 15 10 18 26", "25 -16 35 0 26 12 34 25").hair(hair),
            curls([(-25, 26), (-18, 28), (30, 26), (21, 28)], 4.6, hair),
            headwear.cavalier(colour, CORAL),
        ),
        prop=props.paddle(TEAL),
        looks_right=True,
    )
