import re
from gettext import NullTranslations

import pytest

from caribstud_gui.model.ranking import HandType
from caribstud_gui.words.catalogue import Language, speak

HAND = ["hand", "As Kd Jh 8c 3s", "8d"]
TRIP = ["trip", "--bankroll", "300", "--ante", "10", "--hands", "200"]
CASINO_ODDS = (1, 1, 2, 3, 4, 5, 7, 20, 50, 100)


@pytest.fixture
def placard(tmp_path):
    """Casino odds in pounds, with a maximum payout."""
    pays = "".join(f"{kind.key} = {CASINO_ODDS[kind]}\n" for kind in HandType)
    path = tmp_path / "placard.toml"
    keys = 'name = "Placard"\ncurrency = "gbp"\nmax_ante = 500\nmax_payout = "£5,000"'
    path.write_text(f"{keys}\n[pays]\n{pays}", encoding="utf-8")
    return str(path)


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
        (["strategy", "--table", "casino"], ["Casino: strategy card", "5.224%"]),
        ([*TRIP, "--table", "casino"], ["47.9261%", "$220.03", "-$79.97", "No betting system"]),
        ([*TRIP, "--bankroll", "$1,000.5", "--hands", "1"], ["1 hand at Classic from $1,000.50"]),
    ],
)
def test_readable_pages_are_plain_ascii(run, arguments, expected):
    status, out, err = run(*arguments)
    assert (status, err, out.isascii()) == (0, "", True)
    assert [text for text in expected if text not in out] == []


def test_seen_cards_turn_a_fold_into_a_bet(figures):
    found = figures("hand", "As Kd Jh 8c 3s", "9d", "--seen", "9c 9h 9s", "--table", "casino")
    assert (found["best"], round(found["bet_value"], 6)) == ("bet", -0.426675)
    assert found["counts"] == {"unqualified": 74_088, "win": 3_537, "tie": 0, "lose": 45_785}
    assert "buy" not in found


def test_buying(figures):
    found = figures("hand", "2h 2c 9h Jh 5h", "Ad", "--table", "oasis")
    assert (found["best"], found["discard"]) == ("buy", "2c")
    assert list(found["buy"]) == ["2h", "2c", "9h", "Jh", "5h"]
    assert (round(found["bet_value"], 6), round(found["buy"]["2c"], 6)) == (-0.702117, -0.057856)
    found = figures("hand", "Qh Qc 9h Jh 5h", "3d", "--table", "oasis")
    assert (found["best"], found["discard"]) == ("bet", "5h")


def test_the_decision_after_buying(figures):
    bought = figures(*HAND, "--table", "oasis", "--given-up", "8h")
    assert bought["bet_value"] == figures(*HAND, "--table", "casino", "--seen", "8h")["bet_value"]
    assert "buy" not in bought


def test_a_hand_follows_the_cap(figures, placard):
    royal = ["hand", "As Ks Qs Js Ts", "2c", "--table", placard]
    found = figures(*royal, "--ante", "£300")
    counts = found["counts"]
    assert found["bet_value"] == pytest.approx(1 + counts["win"] * 5_000 / 300 / 163_185)
    assert figures(*royal)["bet_value"] == pytest.approx(1 + counts["win"] * 200 / 163_185)


def test_the_edge_at_an_ante(figures, run, placard):
    found = figures("edge", "--table", placard, "--ante", "500")
    assert (found["ante"], found["full_odds_ante"], found["currency"]) == (500, 25, "GBP")
    assert (round(found["house_edge"], 8), found["jackpot"], found["bonus"]) == (
        0.06071028,
        None,
        None,
    )
    assert found["by_ante"][-1] == {"ante": 500, "house_edge": found["house_edge"]}
    found = figures("edge", "--table", placard, "--ante", "300")
    total = sum(float(net) * deals for net, deals in found["results"].items())
    assert found["net"] == pytest.approx(total, abs=0.01) != round(total)
    text = run("edge", "--table", placard)[1]
    assert re.search(r"£25 +5.2243% +\| <- the full-odds ante", text)
    assert "$" not in text


def test_a_hand_names_its_rule_and_a_strategy_may_have_capitals(run, figures):
    rule = figures("hand", "As Kd Jh 8c 3s", "8d")["rule"]
    assert rule.startswith("Rule 1")
    assert rule in run("hand", "As Kd Jh 8c 3s", "8d")[1]
    assert figures("edge", "--strategy", "AKJ83")["strategy"] == "akj83"


def test_side_bets(figures):
    jackpot = figures("edge", "--table", "salon")["jackpot"]
    assert (jackpot["meter"], round(jackpot["return"], 4)) == (25_000, 0.5619)
    at_break_even = figures("edge", "--table", "salon", "--meter", str(jackpot["break_even"]))
    assert at_break_even["jackpot"]["return"] == pytest.approx(1, abs=1e-8)
    live = figures("edge", "--table", "live")
    assert (round(live["bonus"]["return"], 4), live["full_odds_ante"]) == (0.9144, None)


def test_compare_is_each_tables_edge(figures, run, placard):
    tables = "casino", "salon", placard
    edges = [figures("edge", "--table", table, "--ante", "100") for table in tables]
    assert figures("compare", *tables, "--ante", "100") == edges
    text = run("compare", *tables, "--ante", "100")[1]
    assert re.search(r"Cost per 100 hands +\$522.43 +\$522.01 +£527.63", text)


@pytest.mark.parametrize("risk", ["5", "5%", "5,0 %"])
def test_the_least_bankroll_for_a_risk(figures, risk):
    found = figures("trip", *TRIP[3:], "--risk", risk, "--table", "casino")
    assert (found["bankroll"], found["risk"]) == (700, 0.05)
    assert 0.04 < found["bust_probability"] <= 0.05


def test_the_least_risk_that_is_allowed_gives_a_plan(figures):
    found = figures("trip", *TRIP[3:], "--risk", "0.0001")
    assert 0 < found["bust_probability"] <= found["risk"] == 0.000001


def test_a_strategy_is_explained_and_says_if_it_never_buys(run):
    for command in ["edge"], TRIP:
        oasis = run(*command, "--table", "oasis", "--strategy", "ace-king")[1]
        assert "Copy the dealer. Bets Ace-King or better" in oasis
        assert "It never buys a card." in oasis
    assert "never buys" not in run("edge", "--strategy", "ace-king")[1]


class Shouting(NullTranslations):
    """Every message becomes its blanks and a Cyrillic letter."""

    def gettext(self, message):
        return " ".join(["Ж", *re.findall(r"\{\w+\}", message)])

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.mark.parametrize(
    "command",
    [
        "hand 9h7h4h2hKc 8d --table oasis --seen 3s",
        "edge --table salon --strategy pair",
        "compare casino live",
        "trip --ante 10 --hands 20 --risk 5",
        "strategy --table live",
    ],
)
def test_the_text_follows_the_language_and_the_json_does_not(run, command, monkeypatch):
    english = run(*command.split(), "--json")
    monkeypatch.setattr("caribstud_gui.cli.speak_as_asked", lambda argv: None)
    speak(Language(Shouting(), "ru_RU", "ru"))
    try:
        assert run(*command.split(), "--json") == english
        status, text, _ = run(*command.split())
    finally:
        speak(Language())
    assert (status, re.findall(r"[A-Za-z]{3,}", text)) == (0, [])


def test_amounts_are_read_as_people_type_them(figures):
    typed = figures("trip", "--bankroll", "$0.3k", "--ante", "10.00", "--hands", "0.2k")
    assert typed == figures(*TRIP)


def numbers_in(value):
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return [number for item in value for number in numbers_in(item)]
    if isinstance(value, str):
        return [float(each.replace(",", "")) for each in re.findall(r"\d[\d,]*(?:\.\d+)?", value)]
    return [] if value is None else [abs(value)]


@pytest.mark.parametrize(
    "command",
    [
        "hand AsKdJh8c3s 9d --table casino --ante 35 --seen 9c",
        "hand 9h7h4h2hKc 8d --table oasis --given-up 6s",
        "hand 9h7h4h2hKc 8d --table oasis",
        "edge --table salon --ante 333 --meter 123456.78",
        "edge --table live --strategy pair",
        "compare salon live",
        "trip --table salon --ante 333 --hands 77 --risk 2.5",
        "strategy --table salon --ante 333",
    ],
)
def test_json_holds_every_figure_that_the_text_prints(run, figures, command):
    known = numbers_in(figures(*command.split()))
    text = re.sub(r"\b[2-9][cdhs]\b|5\+1|(?m:^  \d\. )", "", run(*command.split())[1])
    for figure, decimals, percent in re.findall(r"(\d[\d,]*(?:\.(\d+))?)(%?)", text):
        printed, error = float(figure.replace(",", "")), 0.501 * 10 ** -len(decimals)
        scales = (1, 100) if percent else (1,)
        assert any(abs(scale * each - printed) <= error for each in known for scale in scales), (
            figure
        )
