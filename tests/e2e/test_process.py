"""Real processes: killed, doubled, and given saves that they cannot use."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from caribstud_gui.storage.save.save import Save
from caribstud_gui.words.names import card_name

SCRIPT = Path(__file__).with_name("scripted_game.py")


@pytest.fixture
def start(tmp_path):
    started = []

    def start_game(steps, *flags):
        command = [sys.executable, SCRIPT, steps, "--data-dir", tmp_path, "--coach", "off", *flags]
        environment = {**os.environ, "PYTHONPATH": str(SCRIPT.parents[2])}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(subprocess.Popen(command, env=environment, text=True, **pipes))
        return started[-1]

    yield start_game
    for process in started:
        process.kill()
        process.wait()
    assert not any(log.read_bytes() for log in tmp_path.glob("*.log"))


@pytest.fixture
def play(start):
    def play_game(steps, *flags, succeeds=True):
        process = start(steps, *flags)
        out, errors = process.communicate(timeout=60)
        assert (process.returncode == 0) == succeeds, errors
        assert not succeeds or all("propagateSizeHints" in line for line in errors.splitlines())
        return [json.loads(line) for line in out.splitlines()]

    return play_game


def nets(folder):
    with closing(sqlite3.connect(folder / "save.sqlite3")) as save:
        return [net for (net,) in save.execute("SELECT net FROM hands")]


def test_killed_at_each_point_of_a_hand_it_is_paid_exactly_once(play, tmp_path):
    play("3,die:COMMIT,Return", "--table", "casino", succeeds=False)
    before, dealt = play("report,3,J,Return,Space,report,die", succeeds=False)
    assert (before["balanceLabel"], before["anteSpot"]) == ("Balance $1,000", "Ante $0")
    assert dealt["balanceLabel"] == "Balance $974"

    # Inside the settlement's transaction, then after it while the cards are still turning.
    assert play("report,die:UPDATE bankrolls,B", succeeds=False) == [dealt]
    assert nets(tmp_path) == []
    resumed, turning = play("report,B,report,die", "--speed", "slow", succeeds=False)
    assert resumed == dealt
    assert not turning["resultLabel"]

    (paid,) = play("B,report,quit")
    (net,) = nets(tmp_path)
    assert paid["balanceLabel"] == f"Balance ${1000 + net // 100:,}"
    assert "Ante" in paid["resultLabel"]
    assert paid["playerCard1"] == dealt["playerCard1"]


def test_a_kill_neither_refunds_a_fee_nor_changes_the_card(play, tmp_path):
    (dealt,) = play("2,Return,Space,report,1,die:COMMIT,D", "--table", "oasis", succeeds=False)
    with closing(Save.open(tmp_path)) as save:
        (fixed,) = save.resume()[1].round.turn.spare
    assert play("report,1,D,die", "--speed", "slow", succeeds=False) == [dealt]
    (bought,) = play("report,quit")
    assert (dealt["balanceLabel"], bought["balanceLabel"]) == ("Balance $995", "Balance $990")
    assert bought["playerCard1"].endswith(card_name(fixed))


def test_a_second_copy_raises_the_first_and_practice_opens_beside_it(start, play):
    first = start("stay,report,quit")
    assert first.stdout.readline() == '"minimised"\n'
    assert play("report,quit", "--balance", "70")[0]["balanceLabel"] == "Balance $70"
    assert first.poll() is None
    second = start("report,quit", "--table", "live")
    assert second.communicate(timeout=60)[0] == "Caribbean Stud is already open.\n"
    assert "Fold" in json.loads(first.stdout.readline())["foldButton"]
    assert second.returncode == first.wait(60) == 0


@pytest.mark.parametrize(("answer", "balance"), [("stayButton", "$975"), ("goButton", "$1,000")])
def test_a_damaged_save_is_set_aside_and_the_backup_offered(play, tmp_path, answer, balance):
    play("3,Return,F,quit", "--speed", "instant")
    (tmp_path / "save.sqlite3").write_bytes(b"damage" * 999)
    message, shown = play(f"dialog:{answer},report,quit")
    assert "damaged" in message
    assert "latest backup" in message
    assert shown["balanceLabel"] == f"Balance {balance}"
    assert [path.read_bytes() for path in tmp_path.glob("damaged-*.sqlite3")] == [b"damage" * 999]


def test_damage_found_after_the_table_has_opened_is_dealt_with_too(play, tmp_path):
    Save.open(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / "save.sqlite3")) as save:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = save.execute(query, ["hands_by_kind"]).fetchone()
    with (tmp_path / "save.sqlite3").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    message, shown = play("dialog:,2,report,quit")
    assert "no backup" in message
    assert shown["anteSpot"] == "Ante $5"


def test_a_newer_save_is_left_untouched(play, tmp_path):
    Save.open(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / "save.sqlite3")) as save:
        save.execute("PRAGMA user_version = 999")
    before = (tmp_path / "save.sqlite3").read_bytes()
    assert "newer version" in play("dialog:stayButton", succeeds=False)[0]
    assert (tmp_path / "save.sqlite3").read_bytes() == before


FIRST_PAINT = """
import os, sys
from caribstud_gui import app
from caribstud_gui.ui.felt.felt import Felt
Felt.paintEvent = lambda *_: (print(*sys.modules, flush=True), os._exit(0))
app.main(sys.argv[1:])
"""


def test_the_first_paint_does_without_what_can_come_later(play, tmp_path):
    play("2,Return,Space,quit", "--table", "marina")
    command = [sys.executable, "-c", FIRST_PAINT, "--data-dir", tmp_path, "--coach", "show"]
    loaded = subprocess.check_output(command, cwd=SCRIPT.parents[2], text=True, timeout=60).split()
    later = ("coach", "school", "ui.felt.animation.moves", "ui.sound.mixer", "storage.save.backups")
    assert "caribstud_gui.ui.shell.window" in loaded
    assert not {"numpy", "hashlib", *(f"caribstud_gui.{name}" for name in later)} & {*loaded}
