from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from played import play

from caribstud_gui.model.money import USD
from caribstud_gui.storage.save import backups
from caribstud_gui.storage.save.backups import back_up_if_due, latest_backup, restore, set_aside
from caribstud_gui.storage.save.save import Save, SaveDamaged, Standing


@pytest.fixture
def save(disk_save):
    play(disk_save)
    return disk_save


@pytest.fixture
def always_due(monkeypatch):
    monkeypatch.setattr(backups, "INTERVAL", timedelta(0))


def test_there_is_nothing_to_back_up_at_first(tmp_path):
    assert (back_up_if_due(tmp_path), latest_backup(tmp_path)) == (None, None)
    assert not list(tmp_path.iterdir())


def test_a_running_game_is_backed_up_once_and_restored(save, tmp_path):
    made = back_up_if_due(tmp_path)
    assert back_up_if_due(tmp_path) is None
    play(save)
    assert list((tmp_path / "backups").iterdir()) == [made.path]
    assert latest_backup(tmp_path) == (made, Standing(1, 97_000, USD))
    assert abs(datetime.now(UTC) - made.made) < timedelta(minutes=5)
    save.close()
    save.path.write_bytes(b"")
    with pytest.raises(SaveDamaged, match="empty"):
        Save.open(tmp_path)
    restore(tmp_path, made)
    with closing(Save.open(tmp_path)) as restored:
        assert restored.hands_played("casino") == 1
    assert len(list(tmp_path.glob("damaged-*"))) == 1


def test_a_sitting_is_backed_up_as_it_goes_and_spares_earlier_ones(save, tmp_path):
    path = back_up_if_due(tmp_path).path
    earlier = path.rename(path.with_name("save-1-20200101T000000Z.sqlite3"))
    for _ in range(8):
        play(save)
        assert back_up_if_due(tmp_path)
    assert earlier.exists()
    assert latest_backup(tmp_path)[1].hands == 9


def test_only_the_newest_few_are_kept(save, tmp_path, always_due):
    made = [back_up_if_due(tmp_path).path for _ in range(11)]
    assert set((tmp_path / "backups").iterdir()) == set(made[-backups.KEPT :])


@pytest.mark.parametrize("in_a_row", [False, True])
def test_a_damaged_save_is_never_backed_up(save, tmp_path, always_due, in_a_row):
    good = back_up_if_due(tmp_path)
    with save.database.writing() as db:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'hands_by_bankroll'"
        (page,) = db.execute(query).fetchone()
        if in_a_row:
            db.execute("UPDATE bankrolls SET balance = 'lots'")
    save.close()
    if not in_a_row:
        with save.path.open("rb+") as file:
            file.seek(4096 * (page - 1))
            file.write(bytes(4096))
    with pytest.raises(SaveDamaged):
        back_up_if_due(tmp_path)
    assert list((tmp_path / "backups").iterdir()) == [good.path]


def test_a_damaged_backup_is_passed_over(save, tmp_path, always_due):
    older, newer = back_up_if_due(tmp_path), back_up_if_due(tmp_path)
    newer.path.write_bytes(newer.path.read_bytes()[:9000])
    assert latest_backup(tmp_path)[0] == older
    with pytest.raises(SaveDamaged):
        restore(tmp_path, newer)
    assert save.path.exists()


def test_setting_aside_keeps_every_file(tmp_path):
    kept = []
    for text in ("first", "second"):
        (tmp_path / "save.sqlite3").write_text(text)
        (tmp_path / "save.sqlite3-wal").write_text(text + " log")
        kept.append(set_aside(tmp_path))
    assert [path.read_text() for path in kept] == ["first", "second"]
    assert (tmp_path / f"{kept[0].name}-wal").read_text() == "first log"
    assert not list(tmp_path.glob("save*"))
