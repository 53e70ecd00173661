"""The player's records in the history. Each reads all of it, so call them off the GUI thread."""

from ..model.ranking import HandType, strength
from .save.errors import A_HAND, decoding
from .save.history import Filter, Record, hands_after
from .save.save import Save

_LONGEST_RUN = """
    SELECT max(place - before - 1) FROM (
        SELECT place, lag(place, 1, 0) OVER (ORDER BY place) AS before FROM (
            SELECT place FROM (
                SELECT row_number() OVER (ORDER BY id) AS place, misjudged
                FROM hands WHERE NOT odds_seen
            ) WHERE misjudged
            UNION SELECT count(*) + 1 FROM hands WHERE NOT odds_seen
        )
    )
"""
_BATCH = 500


def longest_right_run(save: Save) -> int:
    """The most hands in a row that were right first time. Those with odds seen are passed over."""
    with save.database.separately() as database, database.reading() as db:
        return int(db.execute(_LONGEST_RUN).fetchone()[0])


def best_hand_held(save: Save) -> Record | None:
    """By the five cards held at the end. Of equal hands, the first."""
    with save.database.separately() as database, database.reading() as db:
        (best_type,) = db.execute("SELECT max(held_type) FROM hands").fetchone()
        if best_type is None:
            return None
        with decoding(A_HAND):
            wanted = Filter(hand_type=HandType(best_type))
        best: list[Record] = []
        after = 0
        while records := hands_after(database, after, _BATCH, wanted):
            best = [max(best + records, key=lambda record: strength(record.hand.cards))]
            after = records[-1].id
        return best[0]
