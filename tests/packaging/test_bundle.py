import subprocess
import sys
from pathlib import Path

import pytest

from installers.bundle import opening_balance, smoke_test
from installers.project import BuildError, run


def test_a_game_that_exits_without_playing_fails_its_smoke_test():
    with pytest.raises(BuildError, match="did not report a hand"):
        smoke_test(Path("caribstud"), lambda *command, timeout: "")


def test_the_opening_balance_is_read_from_the_report():
    assert opening_balance("Played a hand: balance $1,050.20 to $1,035.20\r\n") == 1050.20


@pytest.mark.parametrize(
    ("code", "seconds", "message"),
    [
        ("import time; time.sleep(60)", 0.1, "did not finish"),
        ("raise SystemExit('no ' + 'luck')", 60, "no luck"),
    ],
)
def test_a_program_that_hangs_or_fails_stops_the_build(code, seconds, message):
    with pytest.raises(BuildError, match=message):
        run(sys.executable, "-c", code, timeout=seconds)


def test_a_build_starts_with_no_dependency_installed():
    script = Path(__file__).parents[2] / "packaging" / "check.py"
    done = subprocess.run([sys.executable, "-S", script, "--help"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
