"""The sounds of the table, other than the dealer's words, and where each room's are kept."""

from enum import Enum, StrEnum, auto


class Channel(Enum):
    """Each has its own volume."""

    EFFECTS = auto()
    STINGS = auto()
    VOICE = auto()
    MUSIC = auto()


class Cue(StrEnum):
    SHUFFLE = auto()
    CARD = auto()
    FLIP = auto()
    FOLD = auto()
    CHIP = auto()
    CHIPS = auto()
    PUSH = auto()
    CLICK = auto()  # A control that moves no card or chip.
    REFUSED = auto()
    LOSS = auto()
    WIN = auto()
    GOOD_WIN = auto()
    BIG_WIN = auto()
    GRAND_WIN = auto()

    @property
    def channel(self) -> Channel:
        return Channel.STINGS if self in (Cue.LOSS, *STINGS) else Channel.EFFECTS


class Voice(StrEnum):
    AMERICAN = auto()
    BRITISH = auto()


STINGS = (Cue.WIN, Cue.GOOD_WIN, Cue.BIG_WIN, Cue.GRAND_WIN)  # By the win's tier.
# How many recordings there are of the sounds that are heard most often. The rest have one.
_TAKES = {Cue.SHUFFLE: 2, Cue.CARD: 5, Cue.FLIP: 3, Cue.CHIP: 4, Cue.CHIPS: 3, Cue.PUSH: 2}
_BRITISH_DEALERS = ("navy", "violet", "slate")


def takes(cue: Cue) -> list[str]:
    """Its recordings' paths among the assets."""
    return [f"sounds/{cue}-{take}.wav" for take in range(1, _TAKES.get(cue, 1) + 1)]


def voice_in(room: str) -> Voice:
    return Voice.BRITISH if room in _BRITISH_DEALERS else Voice.AMERICAN


def music_in(room: str) -> str:
    """Its loop's path among the assets."""
    return f"music/{room}.ogg"
