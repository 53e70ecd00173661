from contextlib import closing

import pytest
from played import BET, CLOSE_BET, play

from benchmarks.history import build_save
from caribstud_gui.history.expectation import side_bets_cost
from caribstud_gui.history.statistics import count_ahead
from caribstud_gui.storage.save import tallies
from caribstud_gui.storage.save.history import erase_history
from caribstud_gui.storage.save.save import Save
from caribstud_gui.storage.save.tallies import Scope, tally


@pytest.fixture
def save(save, monkeypatch):
    """With stretches so short that a few hands make a long history."""
    monkeypatch.setattr(tallies, "ROUND_LENGTH", 2)
    return play_hands(save, 13)


def play_hands(save, hands, ante=10):
    for n in range(hands):
        play(save, "casino", CLOSE_BET, BET, ante=ante + n % 3)
    return save


def count(save, scope=None, stretches=4):
    """The tallies, and how many stretches had to be added up for them."""
    added = []
    return tally(
        save.database, scope or Scope(), stretches, side_bets_cost, lambda: added.append(1)
    ), len(added)


def afresh(save, scope=None):
    with save.database.writing() as db:
        db.execute("DELETE FROM documents WHERE kind = 'sums'")
    return count(save, scope)[0]


def test_only_the_unfinished_stretch_is_added_up_again(save):
    (first, all_of_them), (second, the_rest) = count(save), count(save)
    assert [stretch.hands for stretch in first.stretches] == [4, 4, 4, 1]
    assert (all_of_them, the_rest, second) == (4, 1, first)


@pytest.mark.parametrize("scope", [Scope(), Scope(bankroll_of="casino"), Scope(after_id=3)])
def test_kept_sums_stay_right_as_the_history_grows(save, scope):
    for n in range(14):
        count(save)
        play(save, "own:x" if n % 4 == 0 else "casino", rules=save.last_round()[1].rules)
        assert count(save, scope)[0] == afresh(save, scope)


def test_erasing_the_history_takes_its_sums_and_a_late_copy_is_not_believed(save):
    count(save)
    ((name, text),) = save.documents("sums").items()
    erase_history(save.database)
    assert not save.documents("sums")
    save.store_document("sums", name, text)
    play_hands(save, 13, ante=5)
    assert count(save)[0] == afresh(save)


@pytest.mark.parametrize(
    "spoil", [lambda text: text.replace("00,", "01,", 1), lambda text: text[:40], lambda _: "é"]
)
def test_damaged_sums_are_added_up_again(save, spoil):
    whole, _ = count(save)
    ((name, text),) = save.documents("sums").items()
    save.store_document("sums", name, spoil(text))
    assert count(save) == (whole, 4)


def test_a_long_history_is_counted_ahead(tmp_path, monkeypatch):
    monkeypatch.setattr("benchmarks.history._PLAYED", 50)
    build_save(tmp_path / "long", 10_050)
    with closing(Save.open(tmp_path / "long")) as save:
        with save.database.writing() as db:
            db.execute("DELETE FROM documents WHERE kind = 'sums'")
        count_ahead(save)
        assert count(save, Scope(bankroll_of="classic"), 200)[1] == 1
