"""What makes one table look unlike another. Its room and its dealer are assets under its key."""

from dataclasses import dataclass
from enum import Enum, auto

from ...words.catalogue import tr


class Trim(Enum):
    """How the rail is finished."""

    STUDS = auto()
    STITCHES = auto()
    LIGHTS = auto()
    BEADS = auto()
    CANE = auto()


@dataclass(frozen=True)
class Look:
    key: str
    felt: tuple[str, str, str]  # Lit, middle and shaded.
    printing: str  # Reads at 4.5:1 or better on the lit felt, and so does white.
    rail: tuple[str, str, str]  # Shaded, middle and lit.
    trim: Trim
    floor: str
    accent: str


_LOOKS = (
    Look(
        key="navy",
        felt=("#2461b4", "#17428a", "#091b44"),
        printing="#f8e6ac",
        rail=("#1c0c05", "#5c2c12", "#b87438"),
        trim=Trim.STUDS,
        floor="#0b1226",
        accent="#8fb8f0",
    ),
    Look(
        key="emerald",
        felt=("#12764c", "#0b5a3b", "#03271c"),
        printing="#fdedb8",
        rail=("#170607", "#4e151a", "#a04a42"),
        trim=Trim.STITCHES,
        floor="#08151e",
        accent="#7fdcae",
    ),
    Look(
        key="wine",
        felt=("#a8243c", "#781529", "#300611"),
        printing="#fbe4a8",
        rail=("#050507", "#1d1b22", "#66616e"),
        trim=Trim.LIGHTS,
        floor="#170810",
        accent="#ff9fa6",
    ),
    Look(
        key="violet",
        felt=("#613a9c", "#40236e", "#170b31"),
        printing="#f6df9e",
        rail=("#2c1d08", "#8a662a", "#f0d794"),
        trim=Trim.BEADS,
        floor="#110a1e",
        accent="#c8a8f6",
    ),
    Look(
        key="lagoon",
        felt=("#047a82", "#04616f", "#03313f"),
        printing="#fff6dc",
        rail=("#4a3018", "#b48e54", "#f4dfae"),
        trim=Trim.CANE,
        floor="#191329",
        accent="#7fe0dc",
    ),
    Look(
        key="slate",
        felt=("#4e667c", "#374b5f", "#151f2b"),
        printing="#fff2cc",
        rail=("#3c4856", "#b4c0ca", "#ffffff"),
        trim=Trim.STUDS,
        floor="#0c1a28",
        accent="#ffd866",
    ),
)
LOOKS = {look.key: look for look in _LOOKS}
DEFAULT_LOOK = LOOKS["emerald"]


def look_named(key: str | None) -> Look:
    return LOOKS.get(key or "", DEFAULT_LOOK)


def look_title(look: Look) -> str:
    return {
        "navy": tr("Navy: the ocean liner"),
        "emerald": tr("Emerald: the grand casino"),
        "wine": tr("Wine: the night club"),
        "violet": tr("Violet: the private salon"),
        "lagoon": tr("Lagoon: the terrace"),
        "slate": tr("Slate: the yacht harbour"),
    }[look.key]
