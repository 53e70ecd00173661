import pytest

TRIP = ["trip", "--table", "casino", "--bankroll", "300", "--ante", "10"]


def test_an_evening_with_the_jackpot(figures):
    found = figures(*TRIP, "--hours", "2.5", "--pace", "80", "--jackpot", "--meter", "10k")
    assert (found["hands"], round(found["bust_probability"], 6)) == (200, 0.668640)
    assert round(sum(found["cost_per_hand"].values()), 6) == 1.130812
    assert sum(found["cost"].values()) == pytest.approx(-found["mean_result"])
    assert figures(*TRIP, "--hours", "5")["hands"] == 200


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("", "either --hands or --hours"),
        ("--hands 5 --hours 1", "either --hands or --hours"),
        ("--hands 5 --pace 50", "--pace needs --hours"),
        ("--hours 0", "--hours: A trip can be from 1"),
        ("--hours 1 --pace 0", "--pace:"),
        ("--hands 5 --bonus", "--bonus: Casino does not offer"),
        ("--hands 5 --meter 20000", "--meter needs --jackpot"),
        ("--hands 5 --jackpot --bankroll 30", "at least $31"),
    ],
)
def test_a_bad_plan_names_its_cause(run, flags, said):
    status, _, error = run(*TRIP, *flags.split())
    assert status == 2
    assert said in error
