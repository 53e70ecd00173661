"""Folders and files that each format's own release wrote, in samples/."""

import csv
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from played import BET, FOLD, card, settle

from caribstud_gui.controller import Controller
from caribstud_gui.history.export import export_history
from caribstud_gui.model.cards import codes
from caribstud_gui.storage.save import backups, history, schema
from caribstud_gui.storage.save.save import Save, SaveError
from caribstud_gui.storage.settings import CoachMode, Settings, Speed
from caribstud_gui.storage.tables.library import Library

SAMPLES = Path(__file__).parent / "samples"
RELEASE_1 = SAMPLES / "release-1"
LOCAL_TIME = ("played_at", "utc_offset_minutes")


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(RELEASE_1 / "data", tmp_path / "data")


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(statement).fetchall()


def copy_of(sample, folder):
    folder.mkdir(exist_ok=True)
    return shutil.copy(SAMPLES / sample, folder / "save.sqlite3")


def test_the_first_release_s_folder_opens_whole(old):
    query = "SELECT kind, name, text FROM documents WHERE kind IN ('drill', 'mistake')"
    drills = sql(old / "save.sqlite3", query)
    with closing(Save.open(old)) as save:
        settings = Settings.from_stored(save.settings())
        entry = Library(old).get(settings.table)
        assert (settings.speed, settings.coach, settings.volume) == (Speed.FAST, CoachMode.WARN, 35)
        assert (entry.key, entry) == ("own:salon", Library(old).find("salon"))
        assert len(drills) == 4
        assert all(save.document(kind, name) == text for kind, name, text in drills)
        controller = Controller(save, entry)
        view = controller.state.view
        assert (view.balance, view.meter, view.rules) == (214_500, 1_000_350, entry.rules)
        assert (codes(view.hand.player), len(view.others)) == ("Ks Kd Th 8c 4s", 2)
        controller.decide(BET)
        records = history.hands_after(save.database, 0, 99, history.EVERY_HAND)
        assert (len(records), records[-1].net, records[-1].first_choice) == (25, 5900, FOLD)
        for record in records:
            showdown = controller.replay(record.hand, record.decision)[-1]
            assert showdown.view.hand.settlement.net == record.net
        assert save.table("salon", Library(old).get("salon").rules).meter == 2_500_000


def test_an_old_rare_exception_is_no_longer_drilled(old):
    with closing(Save.open(old)) as save:
        (record,) = history.hands_after(save.database, 9, 1, history.EVERY_HAND)
        assert (record.excused, record.misjudged, record.mistake < 0) == (True, False, True)
        assert [number for number, _ in save.mistakes_since(0, 99)] == [5, 6, 7, 8, 14]


def test_one_unreadable_old_hand_does_not_stop_the_upgrade(old):
    with closing(sqlite3.connect(old / "save.sqlite3")) as db, db:
        db.execute("UPDATE hands SET player = 'Xx' WHERE id = 10")
    with closing(Save.open(old)) as save:
        assert save.standing().hands == 24


def test_the_old_save_is_backed_up_before_it_is_upgraded(old):
    everything = "SELECT * FROM hands"
    before = sql(old / "save.sqlite3", everything)
    Save.open(old).close()
    Save.open(old).close()
    (copy,) = (old / "backups").glob("format-1-*")
    assert (sql(copy, "PRAGMA user_version"), sql(copy, everything)) == ([(1,)], before)
    _, standing = backups.latest_backup(old)
    assert standing.hands == 17


def test_no_upgrade_without_that_backup(old):
    shutil.rmtree(old / "backups")
    (old / "backups").touch()
    with pytest.raises(SaveError, match="folder cannot be used"):
        Save.open(old)
    assert sql(old / "save.sqlite3", "PRAGMA user_version") == [(1,)]


def read_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = json.load(file) if path.suffix == ".json" else list(csv.DictReader(file))
    return [[cell for cell in row.items() if cell[0] not in LOCAL_TIME] for row in rows]


@pytest.mark.parametrize("name", ["history.csv", "history.json"])
@pytest.mark.parametrize("upgraded", [False, True])
def test_old_hands_export_as_they_did_with_new_columns_last(old, tmp_path, name, upgraded):
    if upgraded:
        Save.open(old).close()
    export_history(old, tmp_path / name)
    then, now = read_rows(RELEASE_1 / name), read_rows(tmp_path / name)
    assert [row[: len(then[0])] for row in now] == then
    assert {row[len(then[0])] for row in now} == {("currency", "USD")}


def test_an_export_leaves_a_running_old_game_its_format(old, tmp_path):
    with closing(sqlite3.connect(old / "save.sqlite3", isolation_level=None)) as running:
        running.execute("DELETE FROM hands WHERE id = 24")  # Only in the log, so far.
        running.execute("BEGIN IMMEDIATE")
        assert export_history(old, tmp_path / "history.csv") == 23
        running.execute("COMMIT")
        assert running.execute("PRAGMA user_version").fetchone() == (1,)


def test_format_1_still_opens(tmp_path):
    copy_of("format-1.sqlite3", tmp_path)
    with closing(Save.open(tmp_path)) as save:
        key, table = save.resume()
        assert (key, table.balance, table.meter) == ("casino", 94_300, 1_000_140)
        assert (codes(table.hand.player), len(table.hand.others)) == ("As Kd Jh 8c 3s", 6)
        assert (save.last_hand()[0], save.hands_played("live")) == ("own:café", 2)
        assert [number for number, _ in save.mistakes_since(0, 9)] == [1]
        assert (save.settings(), save.documents("mistake")) == ({"speed": "fast"}, {"1": "{}"})
        settle(save, key, table)


def test_format_2_still_opens(tmp_path):
    copy_of("format-2.sqlite3", tmp_path)
    with closing(Save.open(tmp_path)) as save:
        key, table = save.resume()
        assert (key, table.balance, table.hand.discard) == ("oasis", 58_000, card("Kc"))
        bought, capped = history.hands_after(save.database, 0, 9, history.EVERY_HAND)
        assert (bought.net, bought.first_choice) == (10_000, FOLD)
        assert (capped.net, capped.hand.rules.currency.code) == (51_000, "GBP")
        assert [a.amount for a in history.adjustments(save.database)] == [50_000, 2_000_000]
        assert settle(save, key, table).balance == 70_000


def test_an_upgrade_happens_wholly_or_not_at_all(tmp_path, monkeypatch):
    path = copy_of("format-1.sqlite3", tmp_path)
    released, step = schema.STEPS, "ALTER TABLE hands ADD COLUMN note TEXT DEFAULT 'new'"
    monkeypatch.setattr(schema, "STEPS", [*released, (step, "not a statement")])
    with pytest.raises(SaveError):
        Save.open(tmp_path)
    monkeypatch.setattr(schema, "STEPS", [*released, (step,)])
    Save.open(tmp_path).close()
    assert sql(path, "SELECT note FROM hands") == [("new",)] * 3
    assert sql(path, "PRAGMA user_version") == [(len(released) + 1,)]


@pytest.mark.parametrize("sample", ["format-1.sqlite3", "format-2.sqlite3"])
def test_an_upgraded_save_and_a_new_one_are_alike(tmp_path, sample):
    """Fails if a released step of the schema is edited."""
    path = copy_of(sample, tmp_path / "old")
    for folder in (tmp_path, path.parent):
        Save.open(folder).close()
    layout = "SELECT name, sql FROM sqlite_master ORDER BY name"
    assert sql(path, layout) == sql(tmp_path / "save.sqlite3", layout)
