import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from caribstud_gui import __version__
from caribstud_gui.cli import main
from caribstud_gui.model.ranking import HandType

HAND = ["hand", "As Kd Jh 8c 3s", "8d"]
TRIP = ["trip", "--bankroll", "300", "--ante", "10", "--hands", "200"]


@pytest.fixture
def run(capsys, tmp_path):
    def run(*arguments):
        status = main([*arguments, "--data-dir", str(tmp_path)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def figures(run):
    def figures(*arguments):
        status, out, err = run(*arguments, "--json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return figures


def write_table(path, name):
    pays = "".join(f"{kind.key} = 9\n" for kind in HandType)
    path.parent.mkdir(exist_ok=True)
    path.write_text(f'name = "{name}"\n[pays]\n{pays}', encoding="utf-8")
    return str(path)


def process(tmp_path, *arguments, flags=(), stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, *flags, "-m", "caribstud_gui.cli", *arguments, "--data-dir", tmp_path],
        cwd=Path(__file__).parent.parent,
        env=os.environ | environment,
        stdout=stdout,
        stderr=subprocess.PIPE,
    )


def test_hand(figures):
    found = figures(*HAND)
    assert (found["table"], found["hand"], found["best"]) == ("Classic", "high_card", "bet")
    assert round(found["bet_value"], 6) == -0.861770
    assert found["counts"] == {"unqualified": 81_339, "win": 3_888, "tie": 81, "lose": 77_877}
    assert figures("hand", "A♠", "kd,JH", "8c3s", "8D") == found


def test_the_unqualified_ante_follows_the_table(figures):
    hand = ["hand", "Qs Jd 8h 5c 3s", "2d"]
    casino, classic = figures(*hand, "--table", "casino"), figures(*hand)
    assert casino["unqualified_ante"] == {"win": 71_385, "push": 0, "lose": 0}
    ante = classic["unqualified_ante"]
    assert sum(ante.values()) == 71_385
    assert round((ante["win"] - ante["lose"] - 3 * 91_800) / 163_185, 6) == -1.770365


def test_edge(figures):
    found = figures("edge", "--table", "casino")
    assert (found["deals"], found["net"]) == (19_933_230_517_200, -1_041_372_912_372)
    assert (round(found["house_edge"], 5), round(found["standard_deviation"], 2)) == (0.05224, 2.24)
    assert (found["results"]["201"], found["results"]["-3"]) == (16_759_740, 2_726_592_727_512)
    assert figures("edge", "--strategy", "always")["net"] == -7_116_117_329_280


def test_trip(figures):
    found = figures(*TRIP, "--table", "casino")
    assert round(found["bust_probability"], 6) == 0.479261
    assert round(found["ahead_probability"], 6) == 0.320335
    assert round(found["mean_bankroll"], 2) == 220.03


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["hand", "As Kd Jh 8c 3s", "9d"], ["Best play: Surrender", "-1.053902", "85,560"]),
        (["edge", "--table", "live"], ["3.7037%", "Win: Royal flush", "bonus returns 91.44%"]),
        (["edge", "--table", "casino"], ["5.2243%", "jackpot returns 39.16%", "even at $218,0"]),
        ([*TRIP, "--table", "casino"], ["47.9261%", "$220.03", "-$79.97", "No betting system"]),
        ([*TRIP, "--bankroll", "$1,000.5", "--hands", "1"], ["1 hand at Classic from $1,000.50"]),
    ],
)
def test_readable_pages_are_plain_ascii(run, arguments, expected):
    status, out, err = run(*arguments)
    assert (status, err, out.isascii()) == (0, "", True)
    assert [text for text in expected if text not in out] == []


def test_own_tables_by_name_and_by_file(figures, tmp_path):
    path = write_table(tmp_path / "tables" / "harbour.toml", "Harbour Room")
    for table in "Harbour Room", path:
        assert figures("hand", "As Kd Jh 8c 3s", "9d", "--table", table)["best"] == "bet"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["spin"], "'spin'"),
        (["hand"], "CARDS"),
        (["hand", "As Kd Jh 8c", "8d"], "your hand: expected 5 cards but found 4"),
        (["hand", "As Kd Jh 8c 3x", "8d"], "'3x' is not a card"),
        (["hand", "As Kd Jh 8c 3s", "As"], "the dealer's card: As appears twice"),
        (["edge", "--strategy", "lucky"], "'lucky'"),
        (["edge", "--table", "nowhere"], "no such table"),
        (["edge", "--table", "missing.toml"], "missing.toml"),
        (["edge", "two\nlines"], "two lines"),
        (TRIP[:5], "--hands"),
        ([*TRIP, "--bankroll", "nan"], "'nan' is not an amount"),
        ([*TRIP, "--bankroll", "9" * 5_000], "is not an amount"),
        ([*TRIP, "--bankroll", "29.99"], "at least $30"),
        ([*TRIP, "--ante", "1"], "$5 to $100"),
        ([*TRIP, "--hands", "-1"], "1 to 20,000"),
        ([*TRIP, "--hands", "1,000,000"], "1 to 20,000"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, arguments, cause):
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_the_examples_in_the_help_work(run, tmp_path, monkeypatch):
    write_table(tmp_path / "harbour.toml", "Harbour")
    monkeypatch.chdir(tmp_path)
    status, out, _ = run("--help")
    examples = [shlex.split(line)[1:] for line in out.split("examples:\n")[1].splitlines()]
    assert (status, {example[0] for example in examples}) == (0, {"hand", "edge", "trip"})
    assert {run(*example)[0] for example in examples} == {0}
    assert run("--version") == (0, f"caribstud-odds {__version__}\n", "")


def test_a_terminal_sees_progress_which_is_then_rubbed_out(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = run(*TRIP, "--json")
    assert "bust_probability" in json.loads(out)
    assert "Counting every deal" in err
    assert "Planning... 100%" in err
    assert err.endswith(" \r")


def test_an_interrupt_ends_quietly(run, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("caribstud_gui.odds.edge.table_edge", interrupt)
    assert run("edge") == (130, "", "")


def test_a_console_that_is_not_utf_8(tmp_path):
    table = write_table(tmp_path / "table.toml", "Café 東京")
    done = process(tmp_path, *HAND, "--table", table, PYTHONIOENCODING="cp437")
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Café" in done.stdout.decode("cp437")


def test_a_closed_pipe(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    done = process(tmp_path, *HAND, stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


def test_qt_is_never_imported_and_a_hand_needs_no_numpy(tmp_path):
    hand, trip = (process(tmp_path, *words, flags=["-X", "importtime"]) for words in (HAND, TRIP))
    assert (hand.returncode, trip.returncode) == (0, 0)
    assert (b"numpy" in hand.stderr, b"numpy" in trip.stderr) == (False, True)
    assert b"PySide6" not in hand.stderr + trip.stderr
