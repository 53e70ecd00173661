import csv
import errno
import json
import os
import re
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from played import CLOSE_BET, FLUSH_DRAW, FOLD, RULES, SMALL_PAIR, deal, play

from caribstud_gui.coach import counted
from caribstud_gui.history import export
from caribstud_gui.history.export import COLUMNS, ExportCancelled, ExportError, export_history
from caribstud_gui.odds.edge import table_edge
from caribstud_gui.storage.save.save import Save
from caribstud_gui.storage.tables.currencies import currency_of

PARTS = ("house_edge", "mistake", "side_bet_cost", "luck")


@pytest.fixture
def save(tmp_path):
    with closing(Save.open(tmp_path / "data")) as save:
        play(save, "casino", CLOSE_BET, FOLD)
        play(save, "live", SMALL_PAIR, side=["bonus"])
        yield save


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_both_formats_hold_the_finished_hands_of_a_running_game(save, tmp_path):
    deal(save)
    assert export_history(save.path.parent, tmp_path / "h.JSON") == 2
    assert export_history(save.path.parent, tmp_path / "h.csv") == 2
    fold, bonus = rows = json.loads((tmp_path / "h.JSON").read_text("utf-8"))
    assert [round(fold[part], 3) for part in ("net", *PARTS)] == [-10, -0.522, -1.382, 0, -8.095]
    assert (fold["decision"], fold["better_play"], fold["balance"]) == ("fold", "bet", 990)
    assert (bonus["ante_net"], bonus["bet_net"], bonus["bonus_net"]) == (10, 20, -5)
    assert bonus["side_bet_cost"] == pytest.approx(-5 * (1 - 0.9144), abs=0.001)
    assert all(sum(row[part] for part in PARTS) == pytest.approx(row["net"]) for row in rows)
    texts = [{key: "" if v is None else str(v) for key, v in row.items()} for row in rows]
    assert read_csv(tmp_path / "h.csv") == texts


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), ("-2", "'-2"), ("@x", "'@x"), ("007", "'007"), ('É;=1,"', 'É;=1,"')],
)
def test_a_table_s_name_stays_text(save, tmp_path, name, cell):
    play(save, "own:x", rules=replace(RULES["live"], name=name))
    for target in ("h.csv", "h.json"):
        export_history(save.path.parent, tmp_path / target)
    assert (tmp_path / "h.csv").read_bytes().startswith(b"\xef\xbb\xbfhand,")
    assert read_csv(tmp_path / "h.csv")[-1]["table"] == cell
    assert json.loads((tmp_path / "h.json").read_bytes())[-1]["table"] == name


def test_a_folder_not_yet_played_in_has_an_empty_history(tmp_path):
    assert export_history(tmp_path, tmp_path / "h.json") == 0
    assert json.loads((tmp_path / "h.json").read_text()) == []
    assert [path.name for path in tmp_path.iterdir()] == ["h.json"]


@pytest.mark.parametrize("folder", ["mistyped", "."])
def test_with_no_save_an_earlier_export_stands(tmp_path, folder):
    (tmp_path / "h.csv").write_text("old")
    with pytest.raises(ExportError, match="no saved game in"):
        export_history(tmp_path / folder, tmp_path / "h.csv")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("h.csv", "old")]


def test_decimal_commas_are_unquoted_numbers_between_semicolons(save, tmp_path):
    play(save, "own:x", rules=replace(RULES["live"], name="No. 1; A.B"))
    export_history(save.path.parent, tmp_path / "h.csv", decimal_comma=True)
    heading, fold, _, own = (tmp_path / "h.csv").read_text("utf-8-sig").splitlines()
    assert heading == ";".join(COLUMNS)
    assert ";-10,0;-0,522431;-1,382296;" in fold
    assert ';"No. 1; A.B";' in own


def test_house_rules_and_purchases_are_exported_and_the_books_add_up(save, tmp_path, monkeypatch):
    pounds = replace(
        RULES["casino"], currency=currency_of("GBP"), max_payout=500_000, max_ante=50_000
    )
    # The export must use the edge that the save keeps. Oasis's own takes seconds to count.
    kept = table_edge(RULES["live"])
    with monkeypatch.context() as patch:
        patch.setattr(counted, "table_edge", lambda *_, **__: kept)
        counted.counted_edge(save, RULES["oasis"])
    save.new_bankroll("own:x", pounds, 250_000)
    save.set_meter("own:x", pounds, 4_000_000)
    play(save, "oasis", FLUSH_DRAW, swap="Kc")
    for _ in range(2):
        play(save, "own:x", "As Ks Qs Js Ts / 2c 2d 5h 9s Kd", rules=pounds, ante=500)
    export_history(save.path.parent, tmp_path / "h.json")
    *_, bought, capped, _ = rows = json.loads((tmp_path / "h.json").read_bytes())
    names = "player_cards discard replacement fee bet first_choice better_play better_after_buying"
    assert [bought[name] for name in names.split()] == [
        *("9h 7h 4h 2h Qh", "Kc", "Qh", 10, 20, "buy", "buy", "bet")
    ]
    assert bought["house_edge"] == pytest.approx(-10 * kept.house_edge, abs=1e-5)
    assert (capped["currency"], capped["net"], capped["cut_by_maximum"]) == ("GBP", 5500, 95_000)
    assert capped["house_edge"] == pytest.approx(-500 * 0.06071028, abs=1e-5)
    assert [row["meter_set_to"] for row in rows] == [None, None, None, 40_000, None]
    balances = {row["bankroll"]: row["bankroll_opening"] for row in rows}
    for row in rows:
        balances[row["bankroll"]] += row["net"]
        assert balances[row["bankroll"]] == row["balance"]
        assert sum(row[part] for part in PARTS) == pytest.approx(row["net"])


def test_each_long_count_is_explained_before_it_starts_and_only_once(save, tmp_path, monkeypatch):
    rules, said = replace(RULES["oasis"], max_payout=500_00), []
    quick = table_edge(RULES["live"])
    monkeypatch.setattr(counted, "table_edge", lambda *_, **__: said.append("count") or quick)
    for ante in (10, 20, 10):
        play(save, "own:x", rules=rules, ante=ante)
    for _ in range(2):
        export_history(save.path.parent, tmp_path / "h.csv", counting=said.append)
    line = "Counting the house edge at Oasis for an ante of ${}, once only…"
    assert said == ["count", "count", line.format(10), "count", line.format(20), "count"]


def test_progress_counts_the_hands_that_were_there_at_the_start(save, tmp_path, monkeypatch):
    monkeypatch.setattr(export, "_BATCH", 1)
    seen = []

    def progress(*numbers):
        seen.append(numbers)
        play(save)

    assert export_history(save.path.parent, tmp_path / "h.csv", progress) == 2
    assert list(dict.fromkeys(seen)) == [(0, 2), (1, 2), (2, 2)]


@pytest.mark.parametrize(
    ("trouble", "raised"),
    [(ExportCancelled(), ExportCancelled), (OSError(errno.ENOSPC, "No space"), ExportError)],
)
def test_stopping_half_way_keeps_the_old_file(save, tmp_path, trouble, raised):
    target = tmp_path / "h.csv"
    target.write_text("old")

    def progress(done, total):
        if done:
            raise trouble

    with pytest.raises(raised):
        export_history(save.path.parent, target, progress)
    assert (target.read_text(), sorted(p.name for p in tmp_path.iterdir())) == (
        "old",
        ["data", "h.csv"],
    )


def test_an_export_made_read_only_is_kept(save, tmp_path, monkeypatch):
    target = tmp_path / "h.csv"
    target.write_text("old")
    monkeypatch.setattr(os, "access", lambda path, _: path != target)  # Root may write anything.
    with pytest.raises(ExportError, match="read-only"):
        export_history(save.path.parent, target)
    assert target.read_text() == "old"


@pytest.mark.parametrize(
    ("target", "cause"),
    [("h\n.txt", ".csv or .json"), ("no/h.csv", "folder does not exist"), ("d.csv", "a folder")],
)
def test_a_bad_target_is_explained_in_one_line(tmp_path, target, cause):
    (tmp_path / "d.csv").mkdir()
    with pytest.raises(ExportError, match=cause) as error:
        export_history(tmp_path, tmp_path / target)
    assert "\n" not in str(error.value)


def test_a_damaged_save_is_explained(tmp_path):
    (tmp_path / "save.sqlite3").write_text("not a database" * 99)
    with pytest.raises(ExportError, match="damaged"):
        export_history(tmp_path, tmp_path / "h.csv")
    assert [path.name for path in tmp_path.iterdir()] == ["save.sqlite3"]


def test_every_column_is_documented():
    page = (Path(__file__).parents[2] / "docs" / "history.md").read_text("utf-8")
    first_cells = re.findall(r"^\| (`.*?) \|", page, re.MULTILINE)
    assert tuple(re.findall(r"\w+", " ".join(first_cells))) == COLUMNS
