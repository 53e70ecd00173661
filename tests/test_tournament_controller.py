import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from built_in_tables import CASINO

from caribstud_gui.model.plays import Decision
from caribstud_gui.model.standings import Stage
from caribstud_gui.model.table import Action
from caribstud_gui.model.tournament import Tournament
from caribstud_gui.storage.save.errors import SaveError
from caribstud_gui.storage.save.save import Save
from caribstud_gui.storage.stored import rules_text
from caribstud_gui.storage.tables.library import Library
from caribstud_gui.tournament import records
from caribstud_gui.tournament.players import line_up
from caribstud_gui.tournament_controller import TournamentController


def begin(save, table="casino", names=("Ann", "Bo"), **changes):
    rules = Library(Path()).get(table).rules
    tournament = replace(Tournament.open(rules, line_up(rules, names)), **changes)
    return TournamentController(save, table, table, tournament, Random(1))


def move(controller, random):
    view = controller.state.view
    if view.deciding:
        controller.play(random.choice(controller.tournament.round.offered[:4]))
    else:
        if Action.CHIP in view.legal:
            controller.add_chip(25_00)
        controller.deal()


@pytest.mark.parametrize("table", ["casino", "marina"])
def test_every_move_is_saved_before_it_is_shown_and_nothing_else_is_touched(table):
    save, random = Save.in_memory(), Random(2)
    controller, shown = begin(save, table), []

    def check(update):
        assert records.unfinished(save, table) == controller.tournament
        view, tournament = update.view, controller.tournament
        if tournament.turn:
            assert not any(box.cards or box.dealt or box.dealer[1:] for box in view.others)
            assert view.tournament.viewer == tournament.turn
            assert not (view.tournament.passing and view.hands)
        assert update.advice is None
        shown.append(view.tournament.viewer)
        assert len(shown) < 2 or shown[-2] == shown[-1] or view.tournament.passing

    updates = []
    controller.changed.connect(lambda update: updates.append(update))
    while controller.tournament.stage is not Stage.FINISHED:
        move(controller, random)
        check(updates[-1])
    assert len(set(shown)) == 2
    assert (save.last_hand_id(), save.resume(), save.tables_played()) == (0, None, {})
    controller.close()
    assert records.unfinished(save, table) is None


def test_a_move_that_cannot_be_saved_changes_nothing(monkeypatch):
    save = Save.in_memory()
    controller = begin(save, names=())
    before = controller.state

    def full(*_):
        raise SaveError("The disk is full.")

    monkeypatch.setattr(save, "store_document", full)
    with pytest.raises(SaveError):
        controller.deal()
    assert controller.state == before


def test_after_a_restart_the_computer_is_passed_first_and_the_cards_are_the_same():
    save = Save.in_memory()
    controller = begin(save)
    while not controller.state.view.deciding:
        controller.deal()
    resumed = TournamentController(save, "casino", "casino", records.unfinished(save, "casino"))
    assert resumed.state.view.hands == ()
    resumed.play(Decision.FOLD)  # Nobody has taken the computer yet.
    resumed.deal()
    assert resumed.state.view == controller.state.view


def test_a_player_who_is_out_can_skip_to_the_end():
    controller = begin(Save.in_memory(), names=(), history=((15_00, 500_00, 500_00, 500_00),))
    controller.deal()
    controller.play(Decision.FOLD)
    assert controller.state.view.tournament.watching
    controller.skip_to_the_end()
    seen = controller.state.view.tournament
    assert (seen.stage, seen.own.place) == (Stage.FINISHED, 4)


@pytest.mark.parametrize(
    "damage",
    [
        *({"history": []}, {"antes": [1]}, {"button": 9}, {"players": 3}, {"round": "[]"}),
        {"history": [[500_00] * 4] * 14},
        *({"rules": rules_text(replace(CASINO, min_ante=ante))} for ante in (0, 1, 200_00)),
    ],
)
def test_a_damaged_record_is_called_so(damage):
    save = Save.in_memory()
    begin(save)
    record = json.loads(save.document("tournament", "casino")) | damage
    save.store_document("tournament", "casino", json.dumps(record))
    with pytest.raises(records.Unreadable):
        records.unfinished(save, "casino")
