"""The four kings. Each takes the main colour of his robe, which follows the suit's ink."""

import faces
import headwear
import props
import robes
from figure import Figure
from palette import BLUE, CORAL, CRIMSON, GOLD, NAVY, TEAL, WINE
from patterns import Panel, cord, curls, pearls, sheen, sparkle, sprig, trefoil, wave
from robes import Cloth
from svg import group, line, shape, symmetric


def spades(colour: str) -> Figure:
    """The old admiral, with a long white beard and a sword."""
    skin, hair, cloth = faces.UMBER, faces.SILVER_HAIR, Cloth(colour, BLUE, sparkle)
    beard = group(
        Panel(
            "-19.6 9 -24 20 -22 30 -19 38 -16 46 -10 48 -8 57",
            "20.6 4 24 18 20 28 14 36 8 45 -2 46 -8 57",
        ).hair(hair, 7),
        shape("M-19.4 8Q-15 17-5 15Q10 19 20.4 3", skin, stroke_width=0.7),
    )
    return Figure(
        skin,
        cloth,
        robe=robes.mantle(cloth) + robes.neck(skin) + robes.gold_collar(cloth),
        head=group(
            Panel("-18 -18 -18 0 -16 12 -16 30", "-23 -18 -31 0 -24 12 -31 28").hair(hair, 3),
            Panel("16 -18 16 0 14 14 14 30", "24 -18 35 0 27 14 35 29").hair(hair),
            curls([(-27, 29), (-20, 31), (31, 30), (22, 32)], 4.8, hair),
            faces.three_quarter(skin, hair, beard=beard),
            faces.moustache(-5, hair),
            Panel("14 -18 16 -10 18 -4 19.6 4", "24 -18 26 -10 24 -6 20.6 0").hair(hair, 2),
            headwear.pointed_crown(NAVY, BLUE),
        ),
        prop=props.sword(),
    )


def hearts(colour: str) -> Figure:
    """The sun king, full face, with a curled black beard."""
    skin, hair, cloth = faces.BRONZE, faces.BLACK_HAIR, Cloth(colour, NAVY, sprig)
    ringlets = [(23, -9), (27, -1), (27, 8), (29, 16), (25, 23), (30, 26), (22, 30)]
    beard = group(
        shape("M-20 4Q-17 17-8 17H8Q17 17 20 4Q24 32 0 42Q-24 32-20 4Z", hair),
        symmetric(curls([(18, 20), (15, 27), (11, 34), (4, 39), (4, 31)], 4, hair)),
        shape("M-9 19Q0 14 9 19Q6 26.4 0 26.4T-9 19Z", skin, stroke="none"),
    )
    return Figure(
        skin,
        cloth,
        robe=robes.mantle(cloth) + robes.neck(skin) + robes.ermine_cape(TEAL),
        head=group(
            symmetric(curls(ringlets, 5.6, hair)),
            faces.full_face(skin, hair, beard=beard),
            faces.moustache(0, hair, curled=True),
            headwear.arched_crown(colour),
        ),
        prop=props.sceptre(colour),
    )


def diamonds(colour: str) -> Figure:
    """The sea king, in profile, with a trident."""
    skin, hair, cloth = faces.SAND, faces.AUBURN_HAIR, Cloth(colour, TEAL, wave)
    beard = Panel("-18.4 24.6 -22 30 -22 38 -26 47", "9 2 18 26 0 42 -26 47").hair(hair, 5)
    return Figure(
        skin,
        cloth,
        robe=robes.mantle(cloth) + robes.neck(skin) + robes.ermine_lapels(cloth),
        head=group(
            faces.profile(skin, hair, beard),
            shape("M-20 14C-13 12-9 19-2 17C-4 25-13 20-21.6 17.6Z", hair, stroke_width=0.7),
            Panel(
                "1 -18 1 -8 7 -2 7 6 7 16 14 20 12 30", "23 -18 31 -8 26 0 30 8 35 16 32 22 35 28"
            ).hair(hair, 5),
            curls([(32, 29), (23, 31), (14, 31)], 5.2, hair),
            headwear.fleur_crown(colour, TEAL),
        ),
        prop=props.trident(),
        looks_right=True,
    )


def clubs(colour: str) -> Figure:
    """The island king, with long locks and a golden pineapple."""
    skin, hair, cloth = faces.EBONY, faces.BLACK_HAIR, Cloth(colour, WINE, trefoil)
    locks = "M-21-16Q-31 8-31 32M-19-10Q-25 14-24 40M-17 0Q-18 20-17 36"
    locks += "M23-16Q35 6 36 31M21-12Q30 12 29 42M19-4Q23 18 22 38"
    beard = group(
        shape(
            "M-19.6 11Q-17 22-13 21Q-12 28-5 26.6Q3 28 4 21Q16 20 19.6 2L21.4 6"
            "Q22 28 4 36Q-6 42-13 35Q-20 26-19.6 11Z",
            hair,
        ),
        line("M-10 30L-9 34M-5 30V36M0 30L-1 35M6 27L4 32M12 24L10 28M17 18L15 23", "#9a9490", 0.9),
    )
    return Figure(
        skin,
        cloth,
        robe=robes.mantle(cloth) + robes.neck(skin) + robes.ermine_cape(CORAL),
        head=group(
            cord(locks, hair, 5),
            line(locks, sheen(hair), 3.6, stroke_dasharray="1 3", stroke_linecap="butt"),
            pearls([(-31, 30), (-24, 38), (36, 29), (29, 40), (22, 36)], 2.8, GOLD),
            faces.three_quarter(skin, hair, beard=beard),
            faces.moustache(-5, hair),
            headwear.palm_crown(CRIMSON),
        ),
        prop=props.pineapple_mace(),
        looks_right=True,
    )
