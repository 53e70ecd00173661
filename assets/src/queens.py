"""The four queens. Each takes the main colour of her gown, which follows the suit's ink."""

import faces
import headwear
import props
import robes
from figure import Figure
from palette import BLUE, CORAL, CRIMSON, GOLD, NAVY, PALE_GOLD, TEAL
from patterns import Panel, curls, gem, lozenge, pearls, sheen, sparkle, sprig, wave
from robes import Cloth
from svg import along, group, line, oval, place, polar, shape, symmetric


def _dress(skin: str, cloth: Cloth, necklace: str) -> str:
    return robes.bare_shoulders(skin) + robes.gown(cloth) + necklace


def _parted(hair: str) -> str:
    """Hair swept to either side of a turned face."""
    return group(
        Panel("-5 -21 -8 -13 -16 -11 -20 0", "-3 -31 -20 -32 -28 -16 -20 0").hair(hair, 3),
        Panel("-5 -21 2 -11 15 -13 21 2", "-3 -31 22 -34 31 -14 22 1").hair(hair),
    )


def spades(colour: str) -> Figure:
    """The night queen, in a lace collar, with a fan of peacock feathers."""
    skin, hair, cloth = faces.HONEY, faces.BLACK_HAIR, Cloth(colour, BLUE, sparkle)
    return Figure(
        skin,
        cloth,
        robe=_dress(skin, cloth, robes.necklace(BLUE)),
        backdrop=robes.standing_collar(),
        head=group(
            shape(oval(2, -14, 27, 25), hair),
            curls([(27, -8), (28, 1), (25, 9), (-23, -3), (-22, 5)], 5.4, hair),
            faces.three_quarter(skin, hair, lady=True),
            _parted(hair),
            pearls([(22, 12), (22, 17.6)], 2.2),
            headwear.star_tiara(BLUE),
        ),
        prop=props.peacock_fan(),
    )


def hearts(colour: str) -> Figure:
    """The flower queen, with loose hair and a hibiscus."""
    skin, hair, cloth = faces.BRONZE, faces.BROWN_HAIR, Cloth(colour, TEAL, sprig)
    return Figure(
        skin,
        cloth,
        robe=_dress(skin, cloth, robes.necklace(CRIMSON)),
        back_hair=Panel(
            "-18 -28 -36 -14 -26 0 -33 12 -42 26 -30 32 -38 48",
            "20 -28 40 -14 30 0 37 12 46 26 34 32 42 48",
        ).hair(hair, 14),
        head=group(
            faces.three_quarter(skin, hair, lady=True),
            _parted(hair),
            Panel(
                "19 -6 24 8 14 20 19 32 24 42 18 50 22 60",
                "26 -12 34 6 26 16 32 28 38 42 32 52 22 60",
            ).hair(hair, 3),
            headwear.looped_tiara(CRIMSON),
            place(25, -6, props.bloom(PALE_GOLD), scale=0.5),
        ),
        prop=props.hibiscus(),
        looks_right=True,
    )


def diamonds(colour: str) -> Figure:
    """The Creole queen, in madras and gold beads, with a looking glass."""
    skin, hair, cloth = faces.UMBER, faces.BLACK_HAIR, Cloth(colour, NAVY, lozenge)
    plait = [point for point, _ in along(((22, 8), (22, 30), (30, 52)), 9)]
    beads = robes.necklace(TEAL, GOLD)
    return Figure(
        skin,
        cloth,
        robe=_dress(skin, cloth, beads),
        head=group(
            curls(plait, 4.2, hair),
            pearls([(31, 57)], 2.8, GOLD),
            faces.hoop(-20),
            faces.three_quarter(skin, hair, lady=True),
            _parted(hair),
            faces.hoop(22),
            headwear.madras_wrap(colour),
        ),
        prop=props.looking_glass(),
        looks_right=True,
    )


def clubs(colour: str) -> Figure:
    """The forest queen, full face in a halo of curls, with a macaw."""
    skin, hair, cloth = faces.EBONY, faces.BLACK_HAIR, Cloth(colour, CORAL, wave)
    halo = [polar(29, turn, (0, -7)) for turn in range(-144, 145, 18)]
    return Figure(
        skin,
        cloth,
        robe=_dress(skin, cloth, robes.necklace(CORAL, GOLD)),
        back_hair=shape(oval(0, -7, 30), hair) + curls(halo, 7, hair),
        head=group(
            faces.full_face(skin, hair, lady=True),
            symmetric(
                shape("M0-19Q16-18 20.6-2Q28-20 16-28H0", hair, stroke="none"),
                line("M5-21Q18-19 22-8", sheen(hair), 0.9),
                gem(22, 17, 3.4, CORAL),
            ),
            headwear.shell_tiara(CORAL),
        ),
        prop=props.macaw(),
    )
