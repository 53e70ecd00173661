from pathlib import Path

import pytest

from caribstud_gui import arguments
from caribstud_gui.storage.tables.library import Library
from caribstud_gui.tournament.players import line_up

CASINO = Library(Path()).get("casino").rules


def test_computer_players_fill_four_seats_and_take_nobodys_name():
    assert [bool(each.style) for each in line_up(CASINO)] == [False, True, True, True]
    players = line_up(CASINO, ["daredevil", " 李\u202e  明\n"])
    assert [each.name for each in players] == ["daredevil", "李 明", "", ""]
    assert len(line_up(CASINO, "abcde")) == 5


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--tournament", "casino", "--players", "a,b,c,d,e,f,g,h"], "2 to 7 players, not 8"),
        (["--tournament", "marina", "--players", "a,b,c,d,e"], "Marina seats 2 to 4"),
        (["--tournament", "live", "--players", "Zoë, ZOE\u0308"], "Two players are called ZOË"),
        (["--tournament", "live", "--players", "Ann,,Bo"], "needs a name"),
        (["--tournament", "live", "--players", "x" * 25], "24"),
        (["--tournament", "moon"], '"moon" is not one of the built-in tables'),
        (["--tournament", "live", "--balance", "5"], "--balance"),
        (["--players", "Ann"], "needs --tournament"),
    ],
)
def test_a_bad_line_up_gets_one_line_that_names_the_cause(flags, cause, tmp_path, capsys):
    with pytest.raises(SystemExit) as stop:
        arguments.parse(["--data-dir", str(tmp_path), *flags])
    (line,) = capsys.readouterr().err.splitlines()
    assert stop.value.code == 2
    assert cause in line
