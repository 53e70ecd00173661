"""One drawing for each table, holding every layer of every pose under its name."""

import re

from light import repeated, scene
from svg import group, mirror, place

from dealer import dress, hair
from dealer.arms import forearm, grip
from dealer.face import FAIR, GAZES, MOODS, OUTLINE, VOWELS, blink, face, freckles, lips

_WIDTH, _HEIGHT, _EYE_LEVEL = 210, 150, 55
_NAPE = 26  # Her head tilts about this height.

_COSTUMES = {
    "navy": (hair.navy, dress.navy),
    "emerald": (hair.emerald, dress.emerald),
    "wine": (hair.wine, dress.wine),
    "violet": (hair.violet, dress.violet),
    "lagoon": (hair.lagoon, dress.lagoon),
    "slate": (hair.slate, dress.slate),
}
_REDHEADS = {"slate"}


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
    marks, colouring = (freckles(), FAIR) if look in _REDHEADS else ("", {})
    layers = [_layer(f"hair-{gaze}", _tilted(gaze, behind)) for gaze in GAZES]
    layers.append(_layer("body", clothes.body))
    layers += [
        _layer(f"head-{gaze}-{mood}", _tilted(gaze, face(gaze, mood, marks), in_front))
        for gaze in GAZES
        for mood in MOODS
    ]
    for gaze in GAZES:
        layers.append(_layer(f"blink-{gaze}", _tilted(gaze, blink(gaze))))
        layers += [_layer(f"lips-{gaze}-{v}", _tilted(gaze, lips(gaze, v))) for v in VOWELS]
    for gesture in ("deal", "offer"):
        arm = repeated(forearm(clothes, dealing=gesture == "deal"))
        layers += [_layer(f"{gesture}-right", arm), _layer(f"{gesture}-left", mirror(arm))]
    for name, part in grip(clothes).items():
        layers += [_layer(f"{name}-right", part), _layer(f"{name}-left", mirror(part))]
    drawing = scene(_WIDTH, _HEIGHT, *layers)
    return re.sub(r"#[0-9a-f]{6}\b", lambda found: colouring.get(found[0], found[0]), drawing)
