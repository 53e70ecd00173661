"""One drawing for each table, holding every layer of every pose under its name."""

from light import repeated, scene
from svg import group, mirror, place

from dealer import dress, hair
from dealer.arms import forearm
from dealer.face import GAZES, MOODS, OUTLINE, face

_WIDTH, _HEIGHT, _EYE_LEVEL = 210, 150, 55
_NAPE = 26  # Her head tilts about this height.

_COSTUMES = {
    "navy": (hair.navy, dress.navy),
    "emerald": (hair.emerald, dress.emerald),
    "wine": (hair.wine, dress.wine),
    "violet": (hair.violet, dress.violet),
    "lagoon": (hair.lagoon, dress.lagoon),
}


def _layer(name: str, drawing: str) -> str:
    figure = place(_WIDTH / 2, _EYE_LEVEL, drawing)
    return group(figure, id=name, stroke=OUTLINE, stroke_width=0.8)


def _tilted(gaze: str, *children: str) -> str:
    glance, tilt = GAZES[gaze]
    return place(0.4 * glance, _NAPE + (gaze == "down"), place(0, -_NAPE, *children), turn=tilt)


def dealer(look: str) -> str:
    wear_hair, wear_dress = _COSTUMES[look]
    behind, in_front = map(repeated, wear_hair())
    clothes = wear_dress()
    layers = [_layer(f"hair-{gaze}", _tilted(gaze, behind)) for gaze in GAZES]
    layers.append(_layer("body", clothes.body))
    layers += [
        _layer(f"head-{gaze}-{mood}", _tilted(gaze, face(gaze, mood), in_front))
        for gaze in GAZES
        for mood in MOODS
    ]
    for gesture in ("deal", "offer"):
        arm = repeated(forearm(clothes, dealing=gesture == "deal"))
        layers += [_layer(f"{gesture}-right", arm), _layer(f"{gesture}-left", mirror(arm))]
    return scene(_WIDTH, _HEIGHT, *layers)
