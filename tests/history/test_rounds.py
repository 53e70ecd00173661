import json

import pytest
from built_in_tables import CASINO, MARINA, dealt
from played import BET, FOLD, play, settle

from caribstud_gui.history import export
from caribstud_gui.history.export import COLUMNS, export_history
from caribstud_gui.history.leaks import find_leaks
from caribstud_gui.history.statistics import statistics
from caribstud_gui.model.cards import codes
from caribstud_gui.model.plays import Exchange
from caribstud_gui.storage.save.history import EVERY_HAND, NEWEST
from caribstud_gui.storage.save.tallies import Scope
from caribstud_gui.ui.history import rows

PARTS = ("house_edge", "mistake", "side_bet_cost", "luck")
THREE = "9c 9h 4s 4d 2c + As Kd Jh 8c 3s + 2d 3d 6h 7s Tc / 9d 2h 4h 5s Qc"


def three_hands(save):
    table = dealt(save.table("casino", CASINO).hold(3).table.add_chip(1_000).table, THREE)
    save.record_deal("casino", table)
    for decision in (BET, FOLD):
        table = table.play(decision).table
        save.record_play("casino", table)
    settle(save, "casino", table, FOLD)


def exported(save, tmp_path):
    export_history(save.path.parent, tmp_path / "h.json")
    return json.loads((tmp_path / "h.json").read_bytes())


def test_a_round_has_a_row_for_each_hand_and_adds_up(disk_save, tmp_path):
    play(disk_save)
    assert not statistics(disk_save, Scope()).simplified
    three_hands(disk_save)
    hands, figures = exported(disk_save, tmp_path), statistics(disk_save, Scope())
    assert COLUMNS[-1] == "round" and [row["round"] for row in hands] == [1, 2, 2, 2]
    assert [row["balance"] for row in hands] == [970, 980, 970, 960]
    gain = 10 * (1 - 0.688141)
    assert (hands[2]["house_edge"], hands[2]["mistake"]) == pytest.approx(
        (gain - 0.5224306, -gain), abs=1e-4
    )
    sums = [100 * sum(row[part] for row in hands) for part in PARTS]
    assert list(vars(figures.parts).values()) == pytest.approx(sums, abs=0.01)
    assert codes(find_leaks(disk_save, Scope()).leaks[0].costliest.telling) == "9c 9h"
    assert figures.simplified and figures.opening_balance + figures.net == 96_000


def test_several_cards_are_in_the_history(save):
    deal = "2s 7d 9h Jc 4s / 2h 3c 5d 8s Kd / 3d 6h 8c Th Qs"
    table = dealt(save.table("marina", MARINA).add_chip(1_000).table, deal)
    save.record_deal("marina", table)
    settle(save, "marina", table, Exchange.of(*table.round.turn.cards))
    (record,) = rows.read_page(save.database, EVERY_HAND, 0, None, 0, NEWEST).records
    row = export._row(record, 0, 0, None)
    assert (row["discard"], row["replacement"]) == ("2s 7d 9h Jc 4s", "3d 6h 8c Th Qs")
    assert (row["better_discard"], row["better_after_buying"]) == ("Jc 9h 7d 4s 2s", None)
    assert rows.cells_of(record)[rows.Column.BETTER].spoken == "Change five, Well played"


def test_no_page_of_the_history_splits_a_round(save, monkeypatch):
    monkeypatch.setattr(rows, "PAGE", 2)
    three_hands(save)
    three_hands(save)
    for newer, before, ids, first in ((0, NEWEST, [4, 5, 6], 0), (4, 0, [1, 2, 3], 3)):
        page = rows.read_page(save.database, EVERY_HAND, newer, 6, 0, before)
        assert ([entry.id for entry in page.entries], page.newer) == (ids, first)
    assert [row[0].text for row in page.cells] == ["Casino", "Hand 2 of 3", "Hand 3 of 3"]
    assert page.cells[0][rows.Column.RESULT].spoken == "+$10, Round −$10"
