"""The player's preferences, and the text in which the save keeps them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from enum import Enum
from typing import Any

from ..model.rules import MAX_SEATS

MAX_OTHER_PLAYERS = MAX_SEATS - 1
MAX_VOLUME = 100
_VOLUMES = ("volume", "sting_volume", "voice_volume")
_MOST = dict.fromkeys(_VOLUMES, MAX_VOLUME) | {
    "music_volume": MAX_VOLUME,
    "other_players": MAX_OTHER_PLAYERS,
}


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
    music_volume: int = 40
    squeeze: bool = False  # The player opens their cards by hand.
    card_back: str = ""  # The port whose back was won on the cruise; empty for the usual one.
    course_offered: bool = False
    voice_with_reader: bool = False  # The dealer speaks even while a screen reader runs.
    language: str = ""  # Empty for the system's.

    @classmethod
    def from_stored(cls, stored: Mapping[str, str]) -> "Settings":
        """A missing or bad value falls back to its default, and costs none of the others."""
        values = {}
        for name, usual in asdict(cls()).items():
            with suppress(KeyError, ValueError):
                if isinstance(text := stored[name], str) and text:
                    values[name] = _value(name, type(usual), text)
        if not values.get("volume", 1):  # Whoever had turned the sound off wants no music either.
            values.setdefault("music_volume", 0)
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
            changed |= {name: stored[name] for name in (*_VOLUMES, "music_volume")}
        return changed


def _text(value: object) -> str:
    text = str(value.value if isinstance(value, Enum) else value)
    return text.lower() if isinstance(value, bool) else text


def _value(name: str, kind: type[Any], text: str) -> Any:
    if kind is int and not 0 <= int(text) <= _MOST[name]:
        raise ValueError(text)
    return {"true": True, "false": False}[text] if kind is bool else kind(text)
