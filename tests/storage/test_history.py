from contextlib import closing
from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from played import BET, CLOSE_BET, CLOSE_FOLD, FOLD, RULES, SMALL_PAIR, deal, play, settle

from caribstud_gui.coach.advice import advise_hand
from caribstud_gui.model.ranking import HandType
from caribstud_gui.model.view import view_of
from caribstud_gui.storage.save import history
from caribstud_gui.storage.save.history import EVERY_HAND, NEWEST, Filter
from caribstud_gui.storage.save.save import Save

YESTERDAY = datetime.now() - timedelta(days=1)


@pytest.fixture
def save(disk_save):
    play(disk_save, "casino", CLOSE_BET, FOLD)
    play(disk_save, "live", SMALL_PAIR, BET)
    play(disk_save, "casino", CLOSE_FOLD, FOLD, first=BET)
    play(disk_save, "classic", CLOSE_BET, FOLD, first=BET)
    with disk_save.database.writing() as db:
        db.execute("UPDATE hands SET played_at = played_at - 3 * 86400 WHERE id = 1")
    return disk_save


@pytest.mark.parametrize(
    ("wanted", "ids"),
    [
        (EVERY_HAND, [4, 3, 2, 1]),
        (Filter(table_key="casino"), [3, 1]),
        (Filter(table_key="' OR 1 --"), []),
        (Filter(since=YESTERDAY), [4, 3, 2]),
        (Filter(before=YESTERDAY), [1]),
        (Filter(hand_type=HandType.HIGH_CARD), [4, 3, 1]),
        (Filter(hand_type=HandType.PAIR), [2]),
        (Filter(ace_king=True), [4, 3, 1]),
        (Filter(mistakes_only=True), [4, 3, 1]),
        (Filter(table_key="casino", since=YESTERDAY, mistakes_only=True), [3]),
    ],
)
def test_filters(save, wanted, ids):
    assert [r.id for r in history.hands_before(save.database, NEWEST, 9, wanted)] == ids
    assert [r.id for r in history.hands_after(save.database, 0, 9, wanted)] == ids[::-1]
    assert history.count_hands(save.database, wanted) == len(ids)


@settings(max_examples=20)
@given(
    ante=st.integers(5, 100),
    cards=st.sampled_from([CLOSE_BET, CLOSE_FOLD, "2h 5h 7h 9h Jh / 8d 2c 3s 5s 9c"]),
    decision=st.sampled_from([BET, FOLD]),
)
def test_a_stored_mistake_is_the_coach_s(ante, cards, decision):
    with closing(Save.in_memory()) as save:
        hand = view_of(play(save, "casino", cards, decision, ante=ante, side=["jackpot"])).hand
        (record,) = history.hands_after(save.database, 0, 9, EVERY_HAND)
    cost = advise_hand(hand).cost(decision)
    assert (record.mistake, record.misjudged, record.hand) == (-cost, cost > 0, hand)


def test_erasing_keeps_the_money_and_the_hand_in_progress(save, tmp_path):
    def cards_are_on_disk():
        # Recent writes are in the write-ahead log, beside the main file.
        cards = SMALL_PAIR[:14].encode()
        return any(cards in file.read_bytes() for file in tmp_path.glob("save.sqlite3*"))

    save.store_document("mistake", "1", "{}")
    save.store_document("round", "1", "{}")
    table = deal(save, "live")
    assert cards_are_on_disk()
    history.erase_history(save.database)
    assert (save.last_round(), save.last_hand_id(), save.mistakes_since(0, 9)) == (None, 0, [])
    assert (save.documents("mistake"), save.documents("round")) == ({}, {"1": "{}"})
    assert save.tables_played() == {"live": RULES["live"]}
    assert save.resume() == ("live", table)
    assert not cards_are_on_disk()
    settled = settle(save, "live", table, FOLD)
    assert history.openings(save.database) == {1: settled.balance + 1000}
    assert save.last_hand_id() == 5
    assert save.table("casino", RULES["casino"]).balance == settled.balance
