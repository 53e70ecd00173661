import os
import shutil
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from built_in_tables import CASINO, LIVE, SALON
from played import play

from caribstud_gui.storage.save.save import Save
from caribstud_gui.storage.tables.library import BUILT_IN, TableEntry, new_bankroll
from caribstud_gui.storage.tables.table_file import (
    TableFileError,
    read_table_file,
    write_table_file,
)

HARBOUR = replace(CASINO, name="Harbour Room")


FRESH, PLAYED = 100_000, 97_000


@pytest.fixture
def balance(library):
    with closing(Save.open(library.folder.parent)) as save:

        def at(typed, *, after_a_hand=False):
            entry = library.find(str(typed))
            if after_a_hand:
                play(save, entry.key, rules=entry.rules)
            return save.table(entry.key, entry.rules).balance

        yield at


@pytest.fixture
def goa(library, balance):
    """A file that the player wrote, and has played at."""
    library.folder.mkdir()
    write_table_file(HARBOUR, path := library.folder / "goa.toml")
    assert balance(path, after_a_hand=True) == PLAYED
    return path


@pytest.mark.parametrize("name", ["Goa.toml", "any name.TOML"])
def test_a_renamed_file_keeps_its_table_through_later_edits(library, balance, goa, name):
    path = goa.rename(goa.with_name(name))
    assert library.get("own:goa") == TableEntry("own:goa", HARBOUR)
    write_table_file(replace(LIVE, name="Quay"), path)
    assert balance("Quay") == PLAYED
    write_table_file(HARBOUR, path.with_name("other.toml"))
    assert balance("other") == FRESH


def test_a_file_renamed_and_edited_at_once_keeps_its_table(library, balance, goa):
    write_table_file(replace(HARBOUR, seats=2), goa.rename(goa.with_name("new.toml")))
    assert balance("new") == PLAYED


def test_a_new_file_under_a_renamed_one_s_old_name_is_a_new_table(library, balance, goa):
    goa.rename(goa.with_name("new.toml"))
    library.listing()
    write_table_file(replace(LIVE, name="Quay"), goa)
    assert (balance("Quay"), balance("new")) == (FRESH, PLAYED)
    assert library.get(library.find("Quay").key).rules.name == "Quay"


def test_files_that_swap_names_keep_their_tables(library, balance, goa):
    write_table_file(replace(LIVE, name="Quay"), quay := goa.with_name("quay.toml"))
    library.listing()
    aside = goa.rename(goa.with_name("aside"))
    quay.rename(goa)
    aside.rename(quay)
    assert (balance("Harbour Room"), balance("Quay")) == (PLAYED, FRESH)


def test_a_copy_never_takes_the_original_s_money(library, balance, goa):
    shutil.copy(goa, goa.with_name("a copy.toml"))
    write_table_file(replace(LIVE, name="Edited"), goa)
    assert (balance("a copy"), balance("Edited")) == (FRESH, PLAYED)
    goa.unlink()
    assert balance("a copy") == FRESH


def test_a_file_that_is_broken_or_away_for_a_while_keeps_its_table(library, balance, goa):
    text = goa.read_bytes()
    for spoil in (lambda: goa.write_text("name ="), goa.unlink):
        spoil()
        library.listing()
        goa.write_bytes(text)
        assert balance("goa") == PLAYED


@pytest.mark.parametrize("in_the_game", [False, True])
def test_a_new_table_never_inherits_a_deleted_one_s_money(library, balance, goa, in_the_game):
    library.delete("own:goa") if in_the_game else goa.unlink()
    library.save(HARBOUR)
    assert balance("Harbour Room") == FRESH
    write_table_file(HARBOUR if in_the_game else replace(LIVE, name="Quay"), goa)
    assert balance("goa") == FRESH


def test_a_loose_file_keeps_its_table_when_renamed_or_moved(library, balance, tmp_path):
    write_table_file(HARBOUR, path := tmp_path / "loose.toml")
    key = library.find(str(path)).key
    balance(path, after_a_hand=True)
    path = path.rename(tmp_path / "renamed.toml")
    assert library.get(key) == TableEntry(key, HARBOUR)
    assert balance(shutil.copy(path, tmp_path / "copy.toml")) == FRESH
    (tmp_path / "elsewhere").mkdir()
    assert balance(path.rename(tmp_path / "elsewhere" / "moved.toml")) == PLAYED


def test_a_damaged_register_falls_back_on_the_files_names(library, balance, goa):
    (library.folder.parent / "table-files.json").write_text('{"own:goa": 1')
    assert balance("goa") == PLAYED


def test_an_import_an_edit_and_an_export_keep_the_file_s_comments(library, tmp_path):
    write_table_file(CASINO, path := tmp_path / "shared.toml")
    path.write_text("# From the placard.\n" + path.read_text())
    entry = library.save(HARBOUR, library.import_file(path).key)
    library.export(entry, tmp_path / "again.toml")
    for file in (*library.folder.iterdir(), tmp_path / "again.toml"):
        assert file.read_text().startswith("# From the placard.")


def test_reading_creates_nothing(library, tmp_path):
    entries, errors = library.listing()
    assert [(e.key, e.built_in, e.own) for e in entries] == [(k, True, False) for k in BUILT_IN]
    assert errors == list(tmp_path.iterdir()) == []


def test_a_table_is_found_by_name_stem_or_path_under_one_key(library):
    entry = library.save(HARBOUR)
    (path,) = library.folder.iterdir()
    assert entry.own
    for typed in ("harbour ROOM", path.stem.upper(), path.name, str(path)):
        assert library.find(typed) == library.get(entry.key) == entry
    assert library.find("LIVE").rules == LIVE


def test_a_loose_file_is_keyed_by_its_resolved_path(library, tmp_path, monkeypatch):
    write_table_file(HARBOUR, tmp_path / "loose.toml")
    monkeypatch.chdir(tmp_path)
    entry = library.find("loose.toml")
    assert entry == TableEntry(f"file:{tmp_path.resolve() / 'loose.toml'}", HARBOUR)
    assert library.get(entry.key) == entry
    assert not entry.own


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (
            "casnio",
            "Choose classic, casino, live, salon, oasis, marina, Harbour Room or a table",
        ),
        ("", "no such table"),
        ("gone.toml", "no such file"),
        ("x" * 5000 + ".toml", "Check its name"),
    ],
    ids=range(4),
)
def test_an_unknown_table_is_explained(library, typed, said):
    library.save(HARBOUR)
    with pytest.raises(TableFileError, match=said):
        library.find(typed)


def test_two_tables_of_one_name_are_not_guessed_between(library):
    library.save(HARBOUR)
    library.save(HARBOUR)
    with pytest.raises(TableFileError, match="Several tables have this name"):
        library.find("Harbour Room")


def test_renaming_keeps_the_key_and_deleting_retires_it(library):
    key = library.save(HARBOUR).key
    library.save(replace(HARBOUR, name="Quay"), key)
    assert library.find("quay").key == key
    library.delete(key)
    assert library.save(HARBOUR).key != key
    with pytest.raises(TableFileError, match="no such file"):
        library.get(key)


@pytest.mark.parametrize("name", ["../../up", "CON", "a/b\\c:*?", "赌" * 60, "♠♥", ".hidden"])
def test_any_name_makes_a_file_in_the_folder(library, name):
    entry = library.save(replace(HARBOUR, name=name))
    assert library.listing()[0][len(BUILT_IN) :] == [entry]


def test_bad_files_are_reported_and_stop_nothing(library):
    entry = library.save(HARBOUR)
    (library.folder / "bad.toml").write_text("name =")
    (library.folder / "folder.toml").mkdir()
    (library.folder / "notepad.toml.txt").write_text("")
    (library.folder / "._mac.toml").write_bytes(b"\0\5")
    write_table_file(replace(LIVE, name="Shouted"), library.folder / "LOUD.TOML")
    entries, errors = library.listing()
    assert entries[len(BUILT_IN) :] == [entry, library.get("own:LOUD")]
    assert len(errors) == 3
    for error, said in zip(errors, ("Line 1", "a folder", "ends in .txt"), strict=True):
        assert said in error.problem
    with pytest.raises(TableFileError, match="Line 1"):
        library.find("bad")


def test_an_import_is_a_new_table_with_a_name_of_its_own(library, tmp_path):
    library.export(library.get("casino"), tmp_path / "shared.toml")
    assert read_table_file(tmp_path / "shared.toml") == CASINO
    names = [library.import_file(tmp_path / "shared.toml").rules.name for _ in range(2)]
    assert names == ["Casino 2", "Casino 3"]
    library.save(replace(HARBOUR, name="x" * 60))
    assert library.unused_name("x" * 60) == "x" * 58 + " 2"


def test_only_own_tables_can_be_changed(library):
    with pytest.raises(TableFileError, match="not one of your own"):
        library.save(HARBOUR, "casino")
    with pytest.raises(TableFileError, match="not one of your own"):
        library.delete("own:../save")


def test_rules_that_could_not_be_read_back_replace_nothing(library):
    entry = library.save(HARBOUR)
    with pytest.raises(TableFileError, match="seats"):
        library.save(replace(HARBOUR, seats=9), entry.key)
    assert library.get(entry.key) == entry


def test_a_blocked_folder_is_a_message_and_the_built_in_tables_remain(library):
    library.folder.parent.mkdir()
    library.folder.write_text("in the way")
    entries, errors = library.listing()
    assert (len(entries), len(errors)) == (len(BUILT_IN), 1)
    with pytest.raises(TableFileError, match="cannot be written"):
        library.save(HARBOUR)


@pytest.mark.parametrize(("stem", "name"), [("mine", "Salon"), ("salon", "Mine")])
def test_an_own_table_keeps_a_later_built_in_tables_name(library, stem, name):
    assert library.find("Salon").rules == SALON
    library.folder.mkdir(parents=True)
    write_table_file(replace(HARBOUR, name=name), library.folder / f"{stem}.toml")
    assert library.find("salon").key == f"own:{stem}"
    assert library.get("salon").rules == SALON


@pytest.mark.skipif(sys.platform != "linux", reason="File names are Unicode elsewhere.")
def test_a_file_name_need_not_be_utf_8(library):
    library.folder.mkdir(parents=True)
    write_table_file(HARBOUR, library.folder / os.fsdecode(b"caf\xe9.toml"))
    entry = library.find("Harbour Room")
    assert library.get(entry.key) == library.save(HARBOUR, entry.key) == entry
    assert len(list(library.folder.iterdir())) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="File names are Unicode elsewhere.")
def test_tables_are_saved_and_keep_their_keys_in_a_locale_that_lacks_their_letters(library):
    first = library.save(replace(HARBOUR, name="Işık 日本"))
    script = f"""
from pathlib import Path
from caribstud_gui.storage.tables.library import Library, TableFileError
library = Library(Path({str(library.folder.parent)!a}))
rules = library.get({first.key!a}).rules
assert library.get(library.save(rules).key).rules == rules
try:
    library.export(library.get("live"), library.folder / rules.name)
except TableFileError as error:
    print(error.problem)
"""
    legacy = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    said = subprocess.check_output([sys.executable, "-c", script], env=os.environ | legacy)
    assert b"file names cannot hold" in said
    assert [e.rules.name for e in library.listing()[0] if e.own] == ["Işık 日本"] * 2


def test_a_new_bankroll_is_1000_at_any_built_in_table_and_200_antes_at_ones_own():
    assert (new_bankroll("salon", SALON), new_bankroll("own:mine", SALON)) == (100_000, 500_000)


def test_a_table_is_never_exported_onto_the_save(library, tmp_path):
    (save := tmp_path / "save.sqlite3").write_bytes(b"hands")
    with pytest.raises(TableFileError, match="is a saved game"):
        library.export(library.get("casino"), save)
    assert save.read_bytes() == b"hands"
