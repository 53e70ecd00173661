import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from caribstud_gui import __version__
from caribstud_gui.model.cards import DECK
from caribstud_gui.model.ranking import HandType

HAND = ["hand", "As Kd Jh 8c 3s", "8d"]
TRIP = ["trip", "--bankroll", "300", "--ante", "10", "--hands", "200"]


def write_table(path, name):
    pays = "".join(f"{kind.key} = 9\n" for kind in HandType)
    path.parent.mkdir(exist_ok=True)
    path.write_text(f'name = "{name}"\n[pays]\n{pays}', encoding="utf-8")
    return str(path)


def process(tmp_path, *arguments, flags=(), stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, *flags, "-m", "caribstud_gui.cli", *arguments, "--data-dir", tmp_path],
        cwd=Path(__file__).parents[2],
        env=os.environ | environment,
        stdout=stdout,
        stderr=subprocess.PIPE,
    )


def test_own_tables_by_name_and_by_file(figures, tmp_path):
    path = write_table(tmp_path / "tables" / "harbour.toml", "Harbour Room")
    for table in "Harbour Room", path:
        assert figures("hand", "As Kd Jh 8c 3s", "9d", "--table", table)["best"] == "bet"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["spin"], "Choose hand, edge"),
        (["hand"], "CARDS"),
        (["hand", "As Kd Jh 8c", "8d"], "your hand: "),
        (["hand", "As Kd Jh 8c 3x", "8d"], '"3x" is not a card'),
        (["hand", "As Kd Jh 8c 3s", "As"], "the dealer's card: As appears twice"),
        (["edge", "--strategy", "lucky"], '"lucky"'),
        (["edge", "--table", "nowhere"], "no such table"),
        (["edge", "--table", "missing.toml"], "missing.toml"),
        (["edge", "two\nlines"], "two lines"),
        (TRIP[:5], "--hands"),
        ([*TRIP, "--bankroll", "nan"], '--bankroll: "nan" is not a number'),
        ([*TRIP, "--bankroll", "9" * 5_000], "is too long"),
        ([*TRIP, "--bankroll", "29.99"], "at least $30"),
        ([*TRIP, "--ante", "1"], "$5 to $100"),
        ([*TRIP, "--hands", "-1"], "1 to 20,000"),
        ([*TRIP, "--hands", "1,000,000"], "1 to 20,000"),
        ([*TRIP, "--bankroll", "£300"], "not an amount in USD"),
        ([*TRIP, "--bankroll", "39", "--table", "oasis"], "at least $40"),
        ([*TRIP, "--risk", "5"], "not both"),
        (["trip", *TRIP[3:]], "--bankroll or --risk"),
        (["trip", *TRIP[3:], "--risk", "0"], "from 0.0001% to 99.9%"),
        (["trip", *TRIP[3:], "--risk", "often"], '--risk: "often"'),
        ([*HAND, "--seen", "2c As"], "--seen: As is also in your hand"),
        ([*HAND, "--seen", "8d"], "--seen: 8d is also face up"),
        ([*HAND, "--seen", "2c", "--seen", "2c"], "--seen: 2c appears twice"),
        ([*HAND, "--seen", " ".join(map(str, DECK[:31]))], "30"),
        ([*HAND, "--given-up", "2c"], "Classic does not sell a card"),
        ([*HAND, "--ante", "7.50"], "only whole amounts"),
        (["edge", "--table", "salon", "--ante", "10"], "Salon is $25 to $500"),
        (["edge", "--meter", "50000"], "Classic has no jackpot"),
        (["edge", "--table", "casino", "--meter", "-1"], "is negative"),
        (["compare", "casino"], "at least two tables"),
        (["compare", "oasis", "nowhere"], "no such table"),
        (["compare", "oasis", "salon", "--ante", "10"], "Salon is $25 to $500"),
        (["strategy", "--ante", "101"], "$5 to $100"),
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
    examples = [shlex.split(line)[1:] for line in out.split("Examples:\n")[1].splitlines()]
    commands = {"hand", "edge", "compare", "trip", "strategy"}
    assert (status, {example[0] for example in examples}) == (0, commands)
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
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr("caribstud_gui.cli.edge.strategy_edge", interrupt)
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
    runs = [*HAND, "--table", "oasis"], TRIP
    hand, trip = (process(tmp_path, *words, flags=["-X", "importtime"]) for words in runs)
    assert (hand.returncode, trip.returncode) == (0, 0)
    assert (b"numpy" in hand.stderr, b"numpy" in trip.stderr) == (False, True)
    assert b"PySide6" not in hand.stderr + trip.stderr
