"""The bay at night, behind the lobby's title."""

from light import scene, shaded
from svg import place

from rooms import outdoors
from rooms.canvas import HEIGHT, REACH, strip
from rooms.plants import palm

_HORIZON = 172
_NIGHT = "#060d16"


def draw() -> str:
    """Its middle is left dark and bare, for the lettering."""
    palms = ((-760, 206, 34), (-700, 136, -8), (-930, 170, -20), (690, 150, 14), (770, 214, -34))
    bay = place(
        REACH,
        0,
        outdoors.sky(_HORIZON, "#050e26", "#0a2246", "#123e62", "#226478"),
        outdoors.stars(21, 420, 140, clear_of=250),
        outdoors.moon(-470, 72, 20, "#9fdcec"),
        outdoors.cloud(-520, 102, 200, "#4a80a0", "#17466a", 0.75),
        outdoors.cloud(520, 92, 240, "#2a5680", "#133c60", 0.7),
        outdoors.island(-800, _HORIZON, 460, 50, "#0a2238", "#143e54"),
        outdoors.island(720, _HORIZON, 520, 60, "#0f3048", "#1a4e64"),
        outdoors.island(500, _HORIZON, -340, 42, "#081c30", "#0e3046"),
        outdoors.sea(_HORIZON, HEIGHT, "#bfeaf0", "#164a62", "#0a2a42", "#06141f"),
        outdoors.glitter(-470, _HORIZON, 70, 19, "#fff2c8"),
        outdoors.village(500, _HORIZON, 230, 22),
        outdoors.liner(-350, 180, 92, _NIGHT),
        outdoors.sloop(-570, 192, 38, _NIGHT, "#a8c8d0"),
        *(palm(x, HEIGHT, height, lean, _NIGHT) for x, height, lean in palms),
        shaded(strip(190, HEIGHT - 190), f"{_NIGHT}00", f"{_NIGHT}b0", _NIGHT),
    )
    return scene(2 * REACH, HEIGHT, bay)
