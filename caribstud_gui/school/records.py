"""Records of skill and of rare hands. None grows with the stake, or with coming back."""

from dataclasses import dataclass

from ..storage.records import best_hand_held, longest_right_run
from ..storage.save.history import Record
from ..storage.save.save import Save
from .summary import SchoolSummary, summary


@dataclass(frozen=True)
class Records:
    school: SchoolSummary
    longest_run: int
    best_hand: Record | None


def records(save: Save) -> Records:
    """This reads the whole history."""
    return Records(summary(save), longest_right_run(save), best_hand_held(save))
