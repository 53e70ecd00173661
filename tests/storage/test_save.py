import sqlite3
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from played import BET, CLOSE_BET, CLOSE_FOLD, FLUSH_DRAW, FOLD, RULES, buy, deal, play, settle

from caribstud_gui.model.cards import DECK
from caribstud_gui.model.money import Currency
from caribstud_gui.model.plays import Exchange
from caribstud_gui.model.round import Wagers
from caribstud_gui.model.view import view_of
from caribstud_gui.storage.save import database, history
from caribstud_gui.storage.save.errors import SaveTooNew
from caribstud_gui.storage.save.judgement import Judgement, Thinking
from caribstud_gui.storage.save.save import Save, SaveDamaged, SaveError

OWN = replace(RULES["casino"], name="Robert'); DROP TABLE hands; --", min_ante=1000)


@pytest.fixture
def save(disk_save):
    return disk_save


def sql(save, statement):
    with save.database.writing() as db:
        return db.execute(statement).fetchall()


def dump(save):
    with save.database.reading() as db:
        return list(db.iterdump())


def test_a_new_save_is_empty_and_durable(tmp_path):
    awkward = "a b#%é" if sys.platform == "win32" else "a b?#%é"
    with closing(Save.open(tmp_path / awkward / "new")) as save:
        assert save.path.exists()
        assert save.table("classic", RULES["classic"]).balance == 100_000
        assert (save.resume(), save.last_round(), save.last_hand_id()) == (None, None, 0)
        assert sql(save, "PRAGMA journal_mode") == [("wal",)]
        assert sql(save, "PRAGMA synchronous") == [(2,)]  # FULL
        assert sql(save, "PRAGMA fullfsync") == [(1,)]


def test_a_hand_resumes_with_every_seat_under_its_own_rules(save, tmp_path):
    table = deal(save, "own:x", rules=OWN, side=["jackpot"], others=6)
    save.close()
    with closing(Save.open(tmp_path)) as again:
        assert again.resume() == ("own:x", replace(table, company=0))
        settled = settle(again, "own:x", table)
        assert again.resume() is None
        assert again.last_round() == ("own:x", settled.round)
        after = again.table("own:x", OWN)
    assert (after.balance, after.meter) == (200_000 - 3100, 1_000_070)
    assert after.last_wagers == Wagers(1000, OWN.side_bets)


def test_three_hands_with_several_cards_resume_at_every_play_and_are_kept_together(save):
    rules = replace(OWN, seats=4, max_hands=3, exchange_fees=(1, 2, 3), must_bet_after_most=True)
    table = replace(save.table("own:x", rules), hands=3, company=3).add_chip(1000).table
    table = table.toggle("jackpot").table.deal(DECK).table
    save.record_deal("own:x", table)
    first, second, _ = own = table.round.boxes[:3]
    for move in (Exchange.of(*first.dealt[:2]), FOLD, Exchange.of(*second.dealt[:3])):
        save.record_thinking(first_choice=BET, odds_seen=table.round.turn is second)
        table = table.play(move).table
        save.record_play("own:x", table)
        assert save.resume() == ("own:x", replace(table, company=0))
    assert [save.thinking(b.seat) for b in own] == [Thinking(BET, BET), Thinking(BET), Thinking()]
    table = table.play(BET).table
    judged = Judgement(0, BET, BET, None, None, 0, False, False, False, 1.5, "pair")
    save.record_settlement("own:x", table, {box.seat: judged for box in own})
    records = history.hands_after(save.database, 0, 9, history.EVERY_HAND)
    assert [r.hand for r in records] == list(view_of(table).hands)
    assert [r.odds_seen for r in records] == [False, True, False]
    assert {(r.round_id, r.round, r.edge_gain, r.topic) for r in records} == {
        (1, table.round, 1.5, "pair")
    }
    assert [r.balance - r.net for r in records] == [200_000, *(r.balance for r in records[:2])]
    assert (records[-1].balance, save.hands_played("own:x")) == (table.balance, 3)
    assert (save.table("own:x", rules).hands, save.table("own:x", OWN).hands) == (3, OWN.max_hands)


def test_a_play_is_saved_once(save):
    table = deal(save, "oasis", FLUSH_DRAW)
    buy(save, "oasis", table, "Kc")
    for again in (lambda: buy(save, "oasis", table, "2h"), lambda: settle(save, "oasis", table)):
        with pytest.raises(SaveError, match="played on"):
            again()


@pytest.mark.parametrize("erased", [False, True])
def test_changing_a_currency_back_brings_back_its_money(save, erased):
    euros, pounds = (replace(OWN, currency=Currency(code, 2)) for code in ("EUR", "GBP"))
    play(save, "own:x", rules=euros, ante=20, side=["jackpot"])
    left = save.table("own:x", euros)
    play(save, "own:x", rules=pounds)
    if erased:
        history.erase_history(save.database)
    assert save.table("own:x", euros) == left
    assert (left.balance, left.meter, left.last_wagers.ante) == (193_900, 1_000_070, 2000)
    assert save.table("own:x", pounds).balance == 197_000
    play(save, "own:x", rules=euros)
    assert (save.standing().balance, save.standing().currency.code) == (190_900, "EUR")


def test_stored_rules_answer_to_no_table_file_and_no_list_of_currencies(save):
    rules = replace(OWN, name="x" * 99, currency=Currency("ZZZ", 1), pays=(99_999,) * 10)
    table = deal(save, "own:x", rules=rules)
    assert (save.resume(), save.standing().currency) == (("own:x", table), rules.currency)


def test_a_sealed_document_is_believed_only_as_it_was_left(save):
    save.store_sealed("edge", "a", [1, "2/3"], version=2)
    assert [save.sealed("edge", "a", version) for version in (2, 3)] == [[1, "2/3"], None]
    save.store_document("edge", "a", save.document("edge", "a").replace("[1", "[7"))
    assert (save.sealed("edge", "a", 2), save.sealed("edge", "b", 2)) == (None, None)


def test_built_in_tables_share_a_bankroll_and_nothing_else(save):
    play(save, "casino", side=["jackpot"])
    live = save.table("live", RULES["live"])
    assert (live.balance, live.meter, live.last_wagers) == (96_900, 0, Wagers())
    assert save.table("own:x", OWN).balance == 200_000
    assert [save.hands_played(key) for key in ("classic", "own:x")] == [1, 0]


def test_the_shared_bankroll_is_the_same_at_the_dearest_table(save):
    assert save.table("salon", RULES["salon"]).balance == 100_000
    save.new_bankroll("salon", RULES["salon"])
    assert save.table("classic", RULES["classic"]).balance == 100_000


def test_a_new_bankroll_keeps_the_history_and_the_meter(save):
    play(save, side=["jackpot"])
    save.new_bankroll("live", RULES["live"])
    table = save.table("casino", RULES["casino"])
    assert (table.balance, table.meter) == (100_000, 1_000_070)
    assert (save.hands_played("casino"), save.last_hand_id()) == (0, 1)


def test_a_hand_is_settled_once_and_finished_before_anything_else(save):
    table = deal(save)
    settle(save, "casino", table)
    with pytest.raises(SaveError, match="already been settled"):
        settle(save, "casino", table)
    deal(save, hand=CLOSE_FOLD)
    before = dump(save)
    for attempt in (
        lambda: settle(save, "casino", table),
        lambda: deal(save, "live"),
        lambda: save.new_bankroll("casino", RULES["casino"]),
    ):
        with pytest.raises(SaveError):
            attempt()
    assert dump(save) == before


def test_the_first_choice_sticks_and_survives_a_restart(save, tmp_path):
    table = deal(save)
    save.record_thinking(first_choice=FOLD)
    save.record_thinking(odds_seen=True)
    save.record_thinking(first_choice=BET)
    save.close()
    with closing(Save.open(tmp_path)) as again:
        settle(again, "casino", table)
        columns = sql(again, "SELECT first_choice, odds_seen, misjudged, mistake FROM hands")
    assert columns == [("fold", 1, 1, 0)]


def test_mistakes_go_by_the_first_choice():
    save = Save.in_memory()
    play(save, hand=CLOSE_BET, decision=BET)
    second = play(save, hand=CLOSE_FOLD, decision=BET)
    third = play(save, hand=CLOSE_BET, decision=BET, first=FOLD)
    play(save, hand=CLOSE_BET, decision=FOLD, first=BET)
    assert save.path is None
    assert save.mistakes_since(0, 9) == [(2, view_of(second).hand), (3, view_of(third).hand)]
    assert [number for number, _ in save.mistakes_since(0, 1) + save.mistakes_since(2, 9)] == [2, 3]


def test_settings_and_documents_are_kept(save):
    save.store_settings({"speed": "fast", "deck": "é"})
    save.store_settings({"speed": "slow"})
    save.store_document("mistake", "a", "1")
    save.store_document("mistake", "a", "2")
    assert save.settings() == {"speed": "slow", "deck": "é"}
    assert (save.documents("mistake"), save.documents("round")) == ({"a": "2"}, {})
    assert (save.document("mistake", "a"), save.document("mistake", "b")) == ("2", None)


def test_a_full_disk_changes_nothing(save):
    sql(save, "PRAGMA max_page_count = 1")
    with pytest.raises(SaveError, match="disk is full"):
        for _ in range(100):
            table = deal(save, ante=5, others=6)
            before = dump(save)
            settle(save, "casino", table, FOLD)
    assert dump(save) == before
    sql(save, "PRAGMA max_page_count = 1000")
    settle(save, "casino", table, FOLD)
    assert save.resume() is None


def test_a_read_only_save_says_so(save):
    reader = Save(database.Database(save.path, database.connect(save.path, "mode=ro")))
    with closing(reader), pytest.raises(SaveError, match="read-only"):
        deal(reader)
    assert save.resume() is None


def test_a_locked_save_says_so(save):
    sql(save, "PRAGMA busy_timeout = 0")
    with save.database.separately() as other, other.writing():
        with pytest.raises(SaveError, match="locked"):
            deal(save)
        assert save.resume() is None


def test_a_file_in_place_of_the_folder_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SaveError, match="folder cannot be used"):
        Save.open(tmp_path / "file")


@pytest.mark.parametrize("crashed", [False, True])
def test_a_newer_save_is_left_untouched(save, tmp_path, crashed):
    sql(save, "PRAGMA user_version = 99")
    if not crashed:
        save.close()
    copy = tmp_path / "copy"
    copy.mkdir()
    files = {f.name: f.read_bytes() for f in tmp_path.glob("save.*") if "shm" not in f.name}
    assert len(files) == 1 + crashed
    for name, data in files.items():
        (copy / name).write_bytes(data)
    with pytest.raises(SaveTooNew, match="newer version"):
        Save.open(copy)
    assert {name: (copy / name).read_bytes() for name in files} == files


@pytest.mark.parametrize("spoil", [lambda b: b"no database" * 99, lambda b: b[:5000]])
def test_a_spoilt_file_is_damage_and_is_left_alone(save, tmp_path, spoil):
    save.close()
    spoilt = spoil(save.path.read_bytes())
    save.path.write_bytes(spoilt)
    with pytest.raises(SaveDamaged):
        Save.open(tmp_path).resume()
    assert save.path.read_bytes() == spoilt


def test_another_program_s_database_is_not_adopted(tmp_path):
    with closing(sqlite3.connect(tmp_path / "save.sqlite3")) as other:
        other.execute("CREATE TABLE recipes (name)")
    with pytest.raises(SaveDamaged, match="not a Caribbean Stud save"):
        Save.open(tmp_path)


@pytest.mark.parametrize(
    "damage",
    [
        *(
            f"UPDATE round_in_progress SET text = replace(text, '{sound}', '{spoilt}')"
            for sound, spoilt in [
                ("As", "Zz"),
                ("As", "8d"),
                ("8d 2c", "2c"),
                ("[4,", "[9,"),
                ("1000,", '"ten",'),
                ('1000,""', '1000,"bonus"'),
                ("[]", '["As"]'),
                ("[]", '["bet"]'),
            ]
        ),
        "UPDATE round_in_progress SET text = CAST(x'ff' AS TEXT)",
        "UPDATE rules SET text = replace(text, 'seats', 'seets')",
        "UPDATE rules SET text = 'name ='",
        "DELETE FROM rules",
        "DELETE FROM bankrolls",
        "DROP TABLE round_in_progress",
    ],
)
def test_rows_that_make_no_sense_are_damage(save, damage):
    deal(save)
    sql(save, damage)
    with pytest.raises(SaveDamaged):
        save.resume()


def test_the_log_is_folded_in_away_from_the_commit(save):
    empty = save.path.stat().st_size
    for number in range(200):
        save.store_document("note", str(number), "x" * 500)
    save.database._checkpointer.join()
    assert save.path.stat().st_size > empty + 100_000
