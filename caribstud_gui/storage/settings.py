"""The player's preferences, and the text in which the save keeps them."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from enum import Enum
from typing import Any

from ..model.rules import MAX_SEATS

MAX_OTHER_PLAYERS = MAX_SEATS - 1
MAX_VOLUME = 100
_VOLUMES = ("volume", "sting_volume", "voice_volume")


class Speed(Enum):
    INSTANT = "instant"
    FAST = "fast"
    NORMAL = "normal"
    SLOW = "slow"


class CoachMode(Enum):
    OFF = "off"
    REVIEW = "review"
    WARN = "warn"
    SHOW = "show"


@dataclass(frozen=True)
class Settings:
    speed: Speed = Speed.NORMAL
    coach: CoachMode = CoachMode.REVIEW
    sort_hand: bool = True
    four_colour: bool = False
    other_players: int = MAX_OTHER_PLAYERS
    volume: int = 60  # Of the cards and chips.
    muted: bool = False
    table: str = "classic"
    geometry: str = ""
    reduce_motion: bool = False
    sting_volume: int = 60
    voice_volume: int = 60
    course_offered: bool = False
    voice_with_reader: bool = False  # The dealer speaks even while a screen reader runs.

    @classmethod
    def from_stored(cls, stored: Mapping[str, str]) -> "Settings":
        """A missing or bad value falls back to its default, and costs none of the others."""
        values = {}
        for name, read in _READERS.items():
            with suppress(KeyError, ValueError):
                if isinstance(text := stored[name], str) and text:
                    values[name] = read(text)
        if "volume" in values:  # It once governed every sound, so a quiet game stays quiet.
            values = dict.fromkeys(_VOLUMES, values["volume"]) | values
        return cls(**values)

    def stored(self) -> dict[str, str]:
        return {name: _text(value) for name, value in asdict(self).items()}

    def changes_from(self, was: "Settings") -> dict[str, str]:
        """What to store. The volumes go together, since a missing one would follow `volume`."""
        stored = self.stored()
        changed = dict(stored.items() - was.stored().items())
        if changed.keys() & _VOLUMES:
            changed |= {name: stored[name] for name in _VOLUMES}
        return changed


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return str(value.value if isinstance(value, Enum) else value)


def _up_to(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not 0 <= int(text) <= most:
            raise ValueError(text)
        return int(text)

    return read


_switch = {"true": True, "false": False}.__getitem__
_READERS: dict[str, Callable[[str], Any]] = {
    "speed": Speed,
    "coach": CoachMode,
    "sort_hand": _switch,
    "four_colour": _switch,
    "other_players": _up_to(MAX_OTHER_PLAYERS),
    "volume": _up_to(MAX_VOLUME),
    "muted": _switch,
    "table": str,
    "geometry": str,
    "reduce_motion": _switch,
    "sting_volume": _up_to(MAX_VOLUME),
    "voice_volume": _up_to(MAX_VOLUME),
    "course_offered": _switch,
    "voice_with_reader": _switch,
}
