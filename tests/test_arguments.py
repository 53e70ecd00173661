import os
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from built_in_tables import CASINO

from caribstud_gui import __version__
from caribstud_gui.arguments import parse
from caribstud_gui.storage.save.save import Save
from caribstud_gui.storage.tables.currencies import currency_of


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--table", "nowhere"], "nowhere"),
        (["--speed", "warp"], "warp"),
        (["--coach", "loud"], "loud"),
        (["--balance", "-5"], "-5"),
        (["--balance", "1e9"], "1e9"),
        (["--balance", "9999999999"], "9999999999"),
        (["--balance", "1.000"], "thousands or a fraction"),
        (["--balance", "£5"], "not an amount in USD"),
        (["--challenge", "poker-night"], '"poker" is not a built-in table'),
        (["--challenge", "casino-one", "--seed", "1"], "A challenge is not practice"),
        (["--challenge", "casino-one", "--balance", "0"], "A challenge is not practice"),
        (["--seed"], "--seed: This flag needs a value."),
        (["--version=2"], "--version: This flag takes no value."),
        (["--decimal-comma"], "needs --export"),
        (["--decimal-comma", "--export", "hands.json"], ".csv"),
        (["--deal", "As Ks Qs Js Ts / 2c 2d 5h 9s Kd / 2d"], "2d appears twice"),
        (["--seed", "x"], '"x"'),
        (["--deal", "As As Qs Js Ts / 2c 2d 5h 9s Kd"], "As appears twice"),
        (["--deal", "As Ks Qs Js Ts / 2c 2d 5h 9s Ks"], "Ks appears twice"),
        (["--deal", "As Ks Qs Js / 2c 2d 5h 9s Kd"], "4 were found"),
        (["--deal", "As Ks Qs Js Tx / 2c 2d 5h 9s Kd"], "Tx"),
        (["--data-dir", __file__], "is a file"),
        (["--what\never"], "--what"),
    ],
)
def test_a_bad_argument_gets_one_line_and_status_2(flags, cause, tmp_path, capsys):
    with pytest.raises(SystemExit) as ended:
        parse(["--data-dir", str(tmp_path), *flags])
    (line,) = capsys.readouterr().err.splitlines()
    assert ended.value.code == 2
    assert cause in line


@pytest.mark.parametrize(("typed", "cents"), [("0", 0), ("$1,050.2", 105020), ("1.5k", 150000)])
def test_any_practice_flag_means_practice(typed, cents, tmp_path):
    options = parse(["--data-dir", str(tmp_path), "--balance", typed])
    assert (options.balance, options.practice) == (cents, True)
    assert parse(["--seed", "0"]).practice
    assert not parse([]).practice


def test_a_balance_is_in_the_tables_currency(library):
    library.save(replace(CASINO, name="Mayfair", currency=currency_of("GBP")))
    flags = ["--data-dir", str(library.folder.parent), "--table", "mayfair"]
    assert parse([*flags, "--balance", "£250,50"]).balance == 25_050


def test_with_no_table_named_a_balance_is_in_the_remembered_ones_currency(library, capsys):
    ginza = replace(CASINO, name="Ginza", currency=currency_of("JPY"), side_bets=())
    entry = library.save(ginza)
    with closing(Save.open(library.folder.parent)) as save:
        save.store_settings({"table": entry.key})
    flags = ["--data-dir", str(library.folder.parent), "--balance"]
    options = parse([*flags, "¥5000"])
    assert (options.balance, options.table) == (500_000, entry)
    with pytest.raises(SystemExit):
        parse([*flags, "5000.50"])
    assert "¥1" in capsys.readouterr().err


def test_a_challenge_is_not_practice():
    options = parse(["--challenge", "Oasis-Friday Night"])
    assert (str(options.challenge), options.practice) == ("oasis-friday night", False)


@pytest.mark.parametrize(
    ("flag", "printed"),
    [("--version", __version__), ("--help", "--deal"), ("--export=", "0 hands")],
)
def test_these_work_with_no_display_and_no_qt(flag, printed, tmp_path):
    flag += str(tmp_path / "hands.csv") if flag.endswith("=") else ""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "caribstud_gui", "--data-dir", tmp_path, flag],
        env={name: value for name, value in os.environ.items() if name not in hidden},
        capture_output=True,
        text=True,
        check=True,
    )
    assert printed in done.stdout
    assert "PySide6" not in done.stderr
