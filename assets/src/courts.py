"""The court cards."""

from lettering import lettering
from palette import DEEP_GOLD, IVORY
from svg import double_ended, rounded, shape


def court(rank: str, suit: str, ink: str) -> str:
    frame = shape(rounded(60, 20, 130, 310, 8), IVORY, stroke=DEEP_GOLD)
    return frame + double_ended(lettering(rank, 125, 105, 90, ink))
