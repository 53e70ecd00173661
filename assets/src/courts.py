"""The court cards: a double-ended figure in a frame that steps round the indices."""

import jacks
import kings
import queens
from figure import Figure
from palette import DECKS, DEEP_GOLD, GOLD, INK, IVORY, NAVY, PAPER
from props import hand
from robes import forearm
from svg import blend, double_ended, flat, group, mirror, oval, place, shape, star

_FIGURES = {
    rank + suit: draw
    for rank, family in (("J", jacks), ("Q", queens), ("K", kings))
    for suit, draw in zip(
        "cdhs", (family.clubs, family.diamonds, family.hearts, family.spades), strict=True
    )
}
# Thinned with paper, black would be grey and red would be pink.
_GROUNDS = {INK: "#2c84a8"} | {inks["h"]: "#e8682c" for inks in DECKS.values()}
_FRAME = (
    "M70 11H229Q239 11 239 21V211Q239 221 229 221H212Q189 221 189 244V329Q189 339 179 339H21"
    "Q11 339 11 329V139Q11 129 21 129H38Q61 129 61 106V21Q61 11 70 11Z"
)


def _on_shoulders(figure: Figure, drawing: str) -> str:
    turned = mirror(drawing) if figure.looks_right else drawing
    return place(0, 76, turned, scale=1.12) if drawing else ""


def _body(figure: Figure) -> str:
    return place(125, 0, figure.backdrop, _on_shoulders(figure, figure.back_hair), figure.robe)


def _head_and_arm(figure: Figure) -> str:
    return group(
        place(125, 0, _on_shoulders(figure, figure.head)),
        place(194, 141, figure.prop, hand(figure.skin), forearm(figure.cloth), turn=4),
    )


def _brooch(jewel: str) -> str:
    centre = (125, 175)
    return group(
        shape(star(centre, 16, 13, 12), GOLD),
        shape(oval(*centre, 10.4), jewel),
        flat(star(centre, 9.6, 3.8, 8), PAPER),
        flat(oval(*centre, 2.6), DEEP_GOLD),
    )


def court(rank: str, suit: str, ink: str) -> str:
    # The robe and the ground follow the ink, so the whole card tells its suit.
    colour = NAVY if ink == INK else blend(ink, INK, 0.08)
    figure = _FIGURES[rank + suit](colour)
    ground = blend(PAPER, _GROUNDS.get(ink, ink), 0.16)
    sun = flat(star((125, 75), 62, 50, 28), blend(IVORY, GOLD, 0.55))
    return group(
        shape(_FRAME, ground, stroke=DEEP_GOLD, stroke_width=1.6),
        double_ended(sun, flat(oval(125, 75, 47), IVORY)),
        group(
            double_ended(_body(figure)),
            _brooch(figure.cloth.accent),
            double_ended(_head_and_arm(figure)),
            stroke=INK,
            stroke_width=1.05,
            # Lines this fine look the same without round corners, which are slow to draw.
            stroke_linejoin="bevel",
            stroke_linecap="butt",
        ),
    )
