"""Folders and files that each format's own release wrote, in samples/."""

import csv
import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from played import BET, FOLD, RULES, card, settle

from caribstud_gui.controller import Controller
from caribstud_gui.history.export import export_history
from caribstud_gui.model.cards import codes
from caribstud_gui.model.plays import Exchange
from caribstud_gui.storage.save import backups, history, schema
from caribstud_gui.storage.save.judgement import Thinking
from caribstud_gui.storage.save.save import Save, SaveError
from caribstud_gui.storage.settings import CoachMode, Settings, Speed
from caribstud_gui.storage.stored import rules_text
from caribstud_gui.storage.tables.library import Library

SAMPLES = Path(__file__).parent / "samples"
RELEASE_1 = SAMPLES / "release-1"
RELEASE_2 = SAMPLES / "release-2"
LOCAL_TIME = ("played_at", "utc_offset_minutes")


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(RELEASE_1 / "data", tmp_path / "data")


@pytest.fixture
def second(tmp_path):
    """It was played under Babel 2.18, where the forint has decimals."""
    return shutil.copytree(RELEASE_2 / "data", tmp_path / "second")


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
        assert (codes(view.hand.cards), len(view.others)) == ("Ks Kd Th 8c 4s", 2)
        controller.play(BET)
        records = history.hands_after(save.database, 0, 99, history.EVERY_HAND)
        assert (len(records), records[-1].net, records[-1].first_choice) == (25, 5900, FOLD)
        for record in records:
            showdown = controller.replay(record.round)[-1]
            assert showdown.view.hand.settlement.net == record.net
        assert save.table("salon", Library(old).get("salon").rules).meter == 2_500_000


def test_the_second_release_s_folder_opens_whole(second):
    documents = sql(second / "save.sqlite3", "SELECT * FROM documents WHERE kind != 'sums'")
    assert {"challenge", "open test", "lesson", "mistake", "edge"} < {row[0] for row in documents}
    with closing(Save.open(second)) as save:
        assert all(save.document(kind, name) == text for kind, name, text in documents)
        key, table = save.resume()
        assert (key, codes(table.round.turn.cards)) == ("oasis", "9h 7h 4h 2h Qh")
        assert save.thinking(4) == Thinking(Exchange.of(card("2h")), FOLD)
        assert (table.balance, settle(save, key, table).balance) == (7_012_136, 7_024_136)
        records = history.hands_after(save.database, 0, 99, history.EVERY_HAND)
        assert (len(records), records[-1].odds_seen, records[-1].round_id) == (19, True, 19)
        tables = {entry.key: entry.rules for entry in Library(second).listing()[0]}
        for record in records:
            assert record.hand.settlement.net == record.net
            assert record.round == replayed(record.round)
            if record.table_key != "own:goa":
                rules = replace(tables[record.table_key], max_hands=1)
                assert record.round.rules == rules
        assert {text for (text,) in sql(save.path, "SELECT text FROM rules")} == {
            rules_text(record.round.rules) for record in records
        }
        pounds, euros = tables["own:goa"], records[15].round.rules
        money = [save.table("own:goa", rules) for rules in (pounds, euros)]
        assert [(t.balance, t.meter) for t in money] == [
            (490_750, 2_500_081),
            (5_852_258, 5_400_073),
        ]
    assert not backups.is_damaged(second)


def replayed(played):
    again = played.as_dealt
    for play in played.boxes[0].plays:
        again = again.after(play)
    return again.after_computers()


@pytest.mark.parametrize(("stake", "meter", "decimals"), [(2.5, 0, 2), (2, 81, 2), (2, 0, 0)])
def test_old_forints_have_the_decimals_that_they_were_played_with(second, stake, meter, decimals):
    with closing(sqlite3.connect(second / "save.sqlite3")) as db, db:
        db.execute("UPDATE rules SET text = replace(text, '= 2.50', ?)", (f"= {stake}",))
        forints = "rules_id IN (SELECT id FROM rules WHERE currency = 'HUF')"
        db.execute(f"UPDATE hands SET net = 0, meter = 2500000 + ? WHERE {forints}", (meter,))
    with closing(Save.open(second)) as save:
        currencies = {each.code: each.decimals for each in history.currencies_played(save.database)}
    assert currencies == {"USD": 2, "EUR": 2, "GBP": 2, "XCG": 2, "JPY": 0, "HUF": decimals}


def test_an_upgrade_gives_no_erased_hand_s_id_again(second):
    with closing(sqlite3.connect(second / "save.sqlite3")) as db, db:
        db.execute("DELETE FROM hands")
    with closing(Save.open(second)) as save:
        settle(save, *save.resume())
        assert save.last_hand_id() == 19


def test_a_file_renamed_before_the_upgrade_keeps_its_money(second):
    (second / "tables" / "goa.toml").rename(second / "tables" / "panaji.toml")
    named = Library(second).find("panaji")
    with closing(Save.open(second)) as save:
        for key in (save.settings()["table"], named.key):
            entry = Library(second).get(key)
            assert save.table(entry.key, entry.rules).balance == 490_750


@pytest.mark.parametrize("name", ["history.csv", "history.json"])
def test_the_second_release_s_hands_export_as_they_did(second, tmp_path, name):
    export_history(second, tmp_path / name)
    then, now = read_rows(RELEASE_2 / name), read_rows(tmp_path / name)
    assert [row[: len(then[0])] for row in now] == then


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
        assert (codes(table.round.turn.cards), len(table.round.boxes)) == ("As Kd Jh 8c 3s", 7)
        assert (save.last_round()[0], save.hands_played("live")) == ("own:café", 2)
        assert [number for number, _ in save.mistakes_since(0, 9)] == [1]
        assert (save.settings(), save.documents("mistake")) == ({"speed": "fast"}, {"1": "{}"})
        settle(save, key, table)


def test_format_2_still_opens(tmp_path):
    copy_of("format-2.sqlite3", tmp_path)
    with closing(Save.open(tmp_path)) as save:
        key, table = save.resume()
        assert (key, table.balance, codes(table.round.turn.given_up)) == ("oasis", 58_000, "Kc")
        bought, capped = history.hands_after(save.database, 0, 9, history.EVERY_HAND)
        assert (bought.net, bought.first_choice) == (10_000, FOLD)
        assert (capped.net, capped.hand.rules.currency.code) == (51_000, "GBP")
        assert [a.amount for a in history.adjustments(save.database)] == [50_000, 2_000_000]
        assert settle(save, key, table).balance == 70_000


def test_format_3_still_opens(tmp_path):
    """Fails if a stored field of the rules is renamed."""
    copy_of("format-3.sqlite3", tmp_path)
    with closing(Save.open(tmp_path)) as save:
        key, table = save.resume()
        rules = table.rules
        assert (key, rules.exchange_fees, rules.must_bet_after_most) == ("own:x", (1, 2), True)
        assert rules.side_bets == (*RULES["salon"].side_bets, *RULES["live"].side_bets)
        assert [len(box.plays) for box in table.round.boxes] == [2, 0, 0]
        assert (table.hands, save.thinking(4)) == (2, Thinking(FOLD))
        records = history.hands_after(save.database, 0, 9, history.EVERY_HAND)
        assert [(r.round_id, r.seat) for r in records] == [(1, 4), (1, 3)]
        assert [r.hand.settlement.net for r in records] == [r.net for r in records]
        save.record_play(key, table.play(Exchange.of(table.round.turn.cards[0])).table)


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


@pytest.mark.parametrize("sample", ["format-1.sqlite3", "format-2.sqlite3", "format-3.sqlite3"])
def test_an_upgraded_save_and_a_new_one_are_alike(tmp_path, sample):
    """Fails if a released step of the schema is edited."""
    path = copy_of(sample, tmp_path / "old")
    for folder in (tmp_path, path.parent):
        Save.open(folder).close()
    layout = "SELECT name, sql FROM sqlite_master ORDER BY name"
    assert sql(path, layout) == sql(tmp_path / "save.sqlite3", layout)
