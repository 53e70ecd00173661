"""Ordinary accidents, none of which may lose a save or be called damage."""

import os
import shutil
import stat
import sys
from contextlib import closing

import pytest
from played import RULES, deal, play, settle

from caribstud_gui.storage.save import history
from caribstud_gui.storage.save.backups import back_up_if_due
from caribstud_gui.storage.save.errors import SaveDamaged, SaveError, SaveMissing
from caribstud_gui.storage.save.peek import stored_settings
from caribstud_gui.storage.save.save import Save
from caribstud_gui.storage.save.save_file import log_of

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows does not allow this accident")


def test_a_missing_save_with_backups_is_not_replaced_silently(disk_save, tmp_path):
    play(disk_save)
    back_up_if_due(tmp_path)
    disk_save.close()
    disk_save.path.unlink()
    with pytest.raises(SaveMissing, match="missing") as error:
        Save.open(tmp_path)
    assert "damaged" not in str(error.value)
    assert not disk_save.path.exists()


@posix
@pytest.mark.parametrize("lost", ["", "save.sqlite3", "save.sqlite3-wal"])
def test_what_is_deleted_during_play_is_written_anew(tmp_path, lost):
    folder = tmp_path / "data"
    with closing(Save.open(folder)) as save:
        play(save)
        table = deal(save)
        (folder / lost).unlink() if lost else shutil.rmtree(folder)
        settle(save, "casino", table)
        table = play(save)
        crashed = shutil.copytree(folder, tmp_path / "crashed")
    for data_dir in (folder, crashed):
        with closing(Save.open(data_dir)) as again:
            assert again.last_hand_id() == 3
            assert again.table("casino", RULES["casino"]).balance == table.balance


@posix
@pytest.mark.parametrize("lost", ["save.sqlite3", "save.sqlite3-wal"])
def test_what_is_deleted_after_the_last_move_is_written_anew_on_quitting(disk_save, tmp_path, lost):
    play(disk_save)
    (tmp_path / lost).unlink()
    disk_save.close()
    with closing(Save.open(tmp_path)) as again:
        assert again.last_hand_id() == 1


@posix
@pytest.mark.parametrize("plays_on", [True, False])
def test_a_save_put_in_place_of_the_open_one_costs_neither_game(disk_save, tmp_path, plays_on):
    with closing(Save.open(tmp_path / "other")) as other:
        play(other, "live")
    for _ in range(3):
        play(disk_save)
    other.path.replace(disk_save.path)
    if plays_on:
        with pytest.raises(SaveError, match=r"replaced by another file.*replaced-\w+\.sqlite3"):
            play(disk_save)
    disk_save.close()
    (rescued,) = tmp_path.glob("replaced-*")
    rescued.replace(other.path)
    with closing(Save.open(tmp_path)) as new, closing(Save.open(tmp_path / "other")) as old:
        assert (new.last_hand_id(), new.last_round()[0]) == (1, "live")
        assert (old.last_hand_id(), old.last_round()[0]) == (3, "casino")


@posix
def test_a_folder_put_in_place_of_the_open_one_keeps_its_log(tmp_path):
    with closing(Save.open(tmp_path / "data")) as save:
        play(save)
        shutil.copytree(tmp_path / "data", tmp_path / "copy")
        play(save)
        shutil.rmtree(tmp_path / "data")
        (tmp_path / "copy").rename(tmp_path / "data")
    with closing(Save.open(tmp_path / "data")) as again:
        assert again.last_hand_id() == 1


def test_saving_is_ordinary_where_an_empty_file_has_no_lasting_number(tmp_path, monkeypatch):
    """As on FAT under macOS, where a file is numbered by its first cluster."""

    def on_fat(real):
        def status(*arguments, **options):
            found = real(*arguments, **options)
            return found if found.st_size else os.stat_result((found[0], 999_999_999, *found[2:]))

        return status

    Save.open(tmp_path).close()
    first = (tmp_path / "save.sqlite3").stat()
    os.link(tmp_path / "save.sqlite3", tmp_path / "so that its number is not used again")
    monkeypatch.setattr(os, "stat", on_fat(os.stat))
    monkeypatch.setattr(os, "fstat", on_fat(os.fstat))
    with closing(Save.open(tmp_path)) as save:
        play(save)
        history.erase_history(save.database)  # This empties the log again.
        play(save)
        assert os.path.samestat(save.path.stat(), first)


def test_a_table_whose_file_name_is_not_unicode_plays(disk_save, tmp_path):
    key, rules = "own:caf\udce9", RULES["casino"]
    play(disk_save, key, rules=rules)
    table = deal(disk_save, key, rules=rules)
    disk_save.store_settings({"table": key})
    assert (disk_save.resume(), disk_save.last_round()[0]) == ((key, table), key)
    assert stored_settings(tmp_path) == {"table": key}
    assert list(disk_save.tables_played()) == [key]
    assert history.count_hands(disk_save.database, history.Filter(table_key=key)) == 1


def test_a_read_only_save_is_refused_before_anything_is_made_beside_it(tmp_path, monkeypatch):
    Save.open(tmp_path).close()
    monkeypatch.setattr(os, "access", lambda *_: False)  # Permissions do not bind root.
    with pytest.raises(SaveError, match="read-only"):
        Save.open(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["save.sqlite3"]


def test_files_left_read_only_beside_a_writable_save_are_mended(disk_save, tmp_path):
    play(disk_save)
    folder = tmp_path / "copy"
    folder.mkdir()
    for ending in ("", "-wal"):
        shutil.copy(f"{disk_save.path}{ending}", folder)
    (folder / "save.sqlite3-shm").write_bytes(bytes(32768))
    leftovers = list(folder.glob("*-*"))
    for path in leftovers:
        path.chmod(0o444)
    with closing(Save.open(folder)) as save:
        assert [bool(path.stat().st_mode & stat.S_IWUSR) for path in leftovers] == [True, True]
        play(save)
        assert save.last_hand_id() == 2


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such paths themselves")
def test_too_long_a_path_is_named_as_the_cause(tmp_path):
    with pytest.raises(SaveError, match="too long"):
        Save.open(tmp_path.joinpath(*["folder" * 20] * 5))


@pytest.mark.parametrize("value", ["x'ff'", "CAST(x'ff' AS TEXT)"])
def test_damage_leaves_no_cursor_to_hold_the_file_open(disk_save, value):
    disk_save.store_settings(dict.fromkeys("abc", "fine"))
    with disk_save.database.writing() as db:
        db.execute(f"UPDATE settings SET value = {value} WHERE name = 'a'")
    with pytest.raises(SaveDamaged) as kept:
        disk_save.settings()
    disk_save.close()
    # SQLite removes the log only once the file is really closed.
    assert kept.tb and not log_of(disk_save.path).exists()
