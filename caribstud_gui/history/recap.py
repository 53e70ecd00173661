"""A sitting in brief: its result, where that came from, and its best and worst decisions."""

from dataclasses import dataclass

from ..coach.topics import Topic
from ..odds.progress import Progress, part_of, unwatched
from ..storage.save.history import currencies_played, hands_numbered
from ..storage.save.save import Save
from ..storage.save.tallies import Scope, costliest_mistake, last_right_by_topic
from .leaks import Example
from .statistics import Statistics, statistics

_HARDEST_FIRST = (
    *(Topic.SEEN, Topic.CHANGE_FIVE, Topic.EXCEPTION, Topic.DRAW),
    *(Topic.QUEEN_KICKER, Topic.QUEEN_OR_JACK, Topic.MATCH),
    *(Topic.SMALL_PAIR, Topic.BELOW_ACE_KING, Topic.STRONG),
)


@dataclass(frozen=True)
class Recap:
    figures: Statistics
    best: Example | None  # The hardest kind of decision that was right first time, unaided.
    worst: Example | None  # The costliest mistake.


def recaps(save: Save, after_id: int, progress: Progress = unwatched) -> list[Recap]:
    """One for each currency played since that hand. Call it off the GUI thread."""
    with save.database.separately() as database:
        scopes = [Scope(after_id, currency=currency) for currency in currencies_played(database)]
    found = []
    for done, scope in enumerate(scopes):
        if not (figures := statistics(save, scope, part_of(progress, done, len(scopes)))):
            continue
        with save.database.separately() as database, database.reading():
            right, worst = last_right_by_topic(database, scope), costliest_mistake(database, scope)
            best = next((right[topic] for topic in _HARDEST_FIRST if topic in right), 0)
            examples = {r.id: Example.of(r) for r in hands_numbered(database, [best, worst])}
        found.append(Recap(figures, examples.get(best), examples.get(worst)))
    return found
