"""What she wears at each table, from her neck to the table's edge."""

from dataclasses import dataclass

from light import BRASS, both_sides, glow, shaded
from svg import along, blend, flat, group, leaf, line, oval, place, shape

from dealer.face import DEEP, FAIR, LIT, OUTLINE, SHADE, SKIN, UNDER_CHIN
from dealer.hair import GOLD, PEARL, frangipani

_LINEN, _CREASE = "#fbf5e6", "#cbbda4"
# The halves on the right of the picture. Each overlaps the middle, so that no seam shows.
_SHOULDER = "M9 36C16 43 31 43.6 39 48.6C47 53.6 49.4 70 53 100"
_TORSO = _SHOULDER + "H-.4V36Z"
_UNDER_ARM = "M33.4 64Q36.6 78 33.6 100H31Q34 80 33.4 64Z"


@dataclass(frozen=True)
class Dress:
    body: str
    sleeve: str  # The colours of her forearm, its cuff and her hand.
    cuff: str
    hand: str = SKIN


def _torso(lit: str, shade: str, dark: str) -> str:
    return both_sides(
        shaded(_TORSO, lit, lit, lit, shade, way="across", stroke="none"),
        line(_SHOULDER, OUTLINE, 0.8),
        flat(_UNDER_ARM, dark),
    )


def _neck() -> str:
    return group(
        flat("M-8.2 20C-7.6 30-8 34-10 37.4L0 46 10 37.4C8 34 7.6 30 8.2 20Z", SKIN),
        both_sides(line("M8.2 20C7.6 30 8 34 10 37.2", OUTLINE, 0.7)),
        flat("M-7.9 22H7.9V28.6Q2 36-7.8 30Z", UNDER_CHIN),
    )


def _collar_and_bow(colour: str) -> str:
    dark = blend(colour, "#000000", 0.35)
    return group(
        both_sides(
            shape("M8.8 33.6Q5 39.4 0 41L7.6 49Q12.4 44 12.4 38.2Z", _LINEN, stroke_width=0.6)
        ),
        both_sides(
            shaded(
                "M1 42.4L10.6 38.8Q12.4 44 10.6 49.6L1 45.8Z",
                blend(colour, "#ffffff", 0.3),
                colour,
                dark,
                stroke_width=0.6,
            ),
            line("M2.6 43.4L7.4 42.4M2.6 45L7.4 46", dark, 0.6),
        ),
        shape(oval(0, 44.1, 2.2, 2.7), colour, stroke_width=0.6),
    )


def _studs(*heights: int) -> str:
    return flat("".join(oval(0, y, 1) for y in heights), OUTLINE)


def _bare_shoulders() -> str:
    return group(
        _torso(blend(SKIN, LIT, 0.4), SHADE, DEEP),
        _neck(),
        glow(0, 50, 24, 16, LIT, 0.9),
        both_sides(
            line("M3 47.6Q6 45.4 11 46.4T22 46.4", SHADE, 0.7), glow(38, 55, 8, 8, "#f6cc9c", 0.5)
        ),
    )


def emerald() -> Dress:
    """A croupier's waistcoat."""
    cloth, dark = "#86162c", "#440a18"
    vest = (
        "M12.4 38.6C19 42.4 26 43.6 32 45.6C30 58 31 68 34.4 77"
        "C34 88 31.6 94 31 100H-.3V84C6 70 12 54 12.4 38.6Z"
    )
    lapel = "M12.4 38.6L20.6 42.4 22.4 53 18.4 55 20 59Q12 75 0 86V84C6 70 12 54 12.4 38.6Z"
    body = group(
        _torso(_LINEN, "#d8ccb6", _CREASE),
        both_sides(
            line("M41 60Q44 68 42 74M45 88Q44 94 47 99M4.4 52V70", _CREASE, 0.6),
            shaded("M35.4 77Q43 79 50 75.4L50.6 79.6Q43 83.4 35.6 81.4Z", *BRASS, stroke_width=0.5),
            shaded(vest, "#a02238", cloth, dark),
            line("M22 68L19 100M28 73L25.6 100M16 76L12.6 100", GOLD, 0.35, stroke_opacity=0.45),
            shape(lapel, dark, stroke=GOLD, stroke_width=0.7),
        ),
        _neck(),
        _collar_and_bow(GOLD),
        _studs(56, 64, 72),
        shape(oval(0, 91, 1.7), GOLD, stroke_width=0.4),
        shape("M26 69L21.6 64.6a5.4 5.4 0 0 1 8.8 0Z", GOLD, stroke_width=0.4),
        line("M26 69L23.8 63M26 69V62.6M26 69L28.2 63", dark, 0.4),
    )
    return Dress(body, _LINEN, GOLD)


def navy() -> Dress:
    """A purser's jacket and neckerchief."""
    cloth, dark, red = "#20397c", "#0c1840", "#c8283a"
    body = group(
        _torso(cloth, dark, "#070e28"),
        shape("M-11 37L-10 60 0 82 10 60 11 37Z", _LINEN),
        _neck(),
        both_sides(
            shaded(
                "M10.6 36.4L19 42.4 22.6 52 17.6 54.6 21 59Q12 74 0 86V78Q10 58 10.6 36.4Z",
                "#ffffff",
                "#dcd4c0",
            ),
            line("M13 42L19.4 51M17 60Q11 71 3 80", GOLD, 0.7),
            place(
                22,
                42.6,
                shape("M0-2.4L19-3.2Q21 0 19 3.2L0 2.4Z", dark, stroke_width=0.5),
                line("M9-2.2V2.2M12.4-2.3V2.3M15.8-2.4V2.4", GOLD, 1.6),
                flat(oval(3, 0, 1.1), GOLD),
                turn=17,
            ),
            shaded(oval(13, 82, 2.2) + oval(12, 93, 2.2), BRASS[0], BRASS[1], stroke_width=0.4),
        ),
        shape("M-9.4 35Q0 42 9.4 35L10 39.4Q0 48-10 39.4Z", red, stroke_width=0.6),
        shape(leaf((0, 44), 200, 17, 6) + leaf((0, 44), 158, 20, 6.4), red, stroke_width=0.6),
        shape(oval(0, 44, 2.8), "#e04450", stroke_width=0.6),
        line("M22 68H31", GOLD, 2.2),
    )
    return Dress(body, cloth, GOLD)


def wine() -> Dress:
    """A dinner jacket with satin lapels."""
    cloth, red = "#2a2632", "#d02440"
    body = group(
        _torso(cloth, "#121016", "#050406"),
        both_sides(
            line("M20 43.4C28 45 35 46.6 39 49.6Q45 54 47.6 68", "#e8786a", 0.9, stroke_opacity=0.7)
        ),
        shape("M-12 37L-10 66 0 92 10 66 12 37Z", _LINEN),
        both_sides(
            line("M3.6 50V80M6.4 50V72", _CREASE, 0.5),
            shaded(
                "M12 37.4C24 44 25 56 20 68Q12 86-.2 99V91C8 76 12.6 56 12 37.4Z",
                "#e03850",
                "#98142c",
                "#520818",
            ),
            line("M17 45Q21 54 17 66", "#ffb0a8", 0.7, stroke_opacity=0.6),
        ),
        _neck(),
        _collar_and_bow("#26222c"),
        _studs(56, 65, 74),
        shape("M23.6 71L26 65 28 68.6 30.6 65.4 31.6 70.4Z", red, stroke_width=0.4),
    )
    return Dress(body, cloth, _LINEN)


def violet() -> Dress:
    """An evening gown with pearls, and long gloves."""
    velvet, glove = "#4a2490", "#5a30a4"
    neckline = "M-.3 72Q10 61 22 64Q30 62 45 56.4"
    beads = "".join(f"M0 100L{x} {y}" for x, y in ((8, 70), (17, 68), (26, 68), (32, 76)))
    body = group(
        _bare_shoulders(),
        both_sides(
            shaded(neckline + "Q50 66 53.4 100H-.3Z", "#7040c4", velvet, "#200e48", stroke="none"),
            flat(_UNDER_ARM, "#140830"),
            line(beads, GOLD, 0.9, stroke_dasharray=".1 2.2"),
            line("M45 56.4Q50 66 53.4 100", OUTLINE, 0.8),
            line("M37 70Q42 68 47 65M38 78Q44 76 49 73", "#9a70e0", 0.6),
            line(neckline, GOLD, 2),
        ),
        *(
            shape(
                "".join(oval(*at, 1.45) for at, _ in along(curve, count)),
                PEARL,
                stroke=DEEP,
                stroke_width=0.3,
            )
            for curve, count in (
                ([(-9.6, 36), (0, 48), (9.6, 36)], 9),
                ([(-13, 39), (0, 68), (13, 39)], 15),
            )
        ),
        shape("M0 54C5 60 3 64 0 64S-5 60 0 54Z", "#2cc0b4", stroke=GOLD, stroke_width=0.9),
    )
    return Dress(body, glove, GOLD, glove)


def lagoon() -> Dress:
    """A printed blouse and a garland."""
    cloth = "#ee6a50"
    sprigs = "".join(
        leaf(base, turn + fan, 9, 2.4)
        for base, turn in (((12, 94), 10), ((26, 82), -20), ((42, 74), 0), ((26, 101), 40))
        for fan in (-40, 0, 40)
    )
    garland = along([(14, 41), (24, 66), (0, 71)], 6)
    colours = ("#ffffff", "#ff9aa8", "#ffd45e")
    body = group(
        _bare_shoulders(),
        both_sides(
            shaded(
                "M17 41.4C26 44 33 44.6 39.4 48C47 53 50 66 52.4 80"
                "Q44 85 35.4 82L33 100H-.3V68Q16 62 17 41.4Z",
                "#f88a66",
                cloth,
                "#b83c3c",
                stroke="none",
            ),
            line(
                "M17 41.4C26 44 33 44.6 39.4 48C47 53 50 66 52.4 80"
                "Q44 85 35.4 82L33 100M33.4 64L35.4 82",
                OUTLINE,
                0.7,
            ),
            flat(sprigs, "#fff0d0", fill_opacity=0.85),
            shape(
                "".join(leaf(at, turn - 90, 10, 4) for at, turn in garland),
                "#1f8a62",
                stroke_width=0.4,
            ),
            *(
                place(*at, frangipani(colours[index % 3]), scale=0.52, turn=31 * index)
                for index, (at, _) in enumerate(garland[:-1])
            ),
        ),
        place(0, 71, frangipani(colours[2]), scale=0.62),
    )
    return Dress(body, SKIN, GOLD)


def slate() -> Dress:
    """A yellow sailing jacket, open over a striped jersey."""
    cloth, shade, blue = "#ffc82e", "#d08c14", "#1c3a66"
    stripes = "".join(f"M-19 {y}Q0 {y + 4} 19 {y}" for y in range(53, 98, 7))
    body = group(
        _torso(cloth, shade, "#8a5a0c"),
        shape("M-12 37L-19 48V100H19V48L12 37Z", _LINEN, stroke="none"),
        line(stripes, blue, 3, stroke_linecap="butt"),
        flat("M-10 36L-14 42Q0 55 14 42L10 36Z", SKIN),
        _neck(),
        line("M-14 42Q0 55 14 42", blue, 2),
        both_sides(
            shaded("M15 44Q13 72 16 100H21Q18 72 21 46Z", "#ffe070", cloth, stroke_width=0.6),
            shaded("M10 34.6Q19 35 28 45L23 59 14.6 50Z", "#2c5c9c", blue, stroke_width=0.6),
            line("M14 38.6Q20 40 25 45.6L22.2 54.6", _LINEN, 0.7),
            flat("".join(oval(17.4, y, 1.2) for y in (67, 79, 91)), blue),
            line("M41 60Q44 68 42 74M24 84H31", shade, 0.8),
        ),
    )
    return Dress(body, cloth, blue, FAIR[SKIN])
