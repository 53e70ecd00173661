import re
from dataclasses import replace

import pytest
from built_in_tables import CASINO, LIVE
from hypothesis import given
from hypothesis import strategies as st

from caribstud_gui.model.rules import Rules, Unqualified
from caribstud_gui.model.side_bets.bonus import Bonus
from caribstud_gui.model.side_bets.jackpot import Jackpot, Prize
from caribstud_gui.resources import ASSETS
from caribstud_gui.storage.tables.table_file import (
    TableFileError,
    parse_table,
    read_table_file,
    table_text,
)

RULES = replace(CASINO, name="Café Royale", max_ante=100_000, bonus=LIVE.bonus)
CLEAN = table_text(RULES)


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "harbour.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table_file(path)

    return read


@pytest.fixture
def complaint(read):
    def complaint(content):
        with pytest.raises(TableFileError) as caught:
            read(content)
        (line,) = str(caught.value).splitlines()
        assert "harbour.toml: " in line
        assert len(caught.value.problem) < 240
        return line

    return complaint


def having(key, line):
    """The clean file, with the first line that sets `key` swapped for another."""
    text, swaps = re.subn(f"(?m)^{key} = .*$", lambda _: line, CLEAN, count=1)
    assert swaps
    return text


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_any_unicode_encoding_and_line_ends(read, encoding, mark, ending):
    assert read((mark + CLEAN.replace("\n", ending)).encode(encoding)) == RULES


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace(" = ", "\u3000=\u202f"),
        re.sub('"(.*)"', r"“\1”", CLEAN),
        re.sub(r"(?m)^[\[\w.]+", lambda key: key[0].upper(), CLEAN),
        CLEAN.replace("royal_flush", '"Royal Flush"').replace("min_ante", "min-ante"),
        CLEAN.replace("pays_ante", "Pays ante"),
        CLEAN.replace('"10%"', '"10 %"'),
        "# Tom's “best” table... [" + "." * 300 + "\n" + CLEAN.rstrip(),
    ],
    ids=range(8),
)
def test_files_as_people_type_them(read, text):
    assert read(text) == RULES


@pytest.mark.parametrize(
    "odds", ['"100"', '"100:1"', '"100 to 1"', '" 100 TO 1 "', '"100/1"', "100.0", '"１００：１"']
)
def test_odds_as_people_type_them(read, odds):
    assert read(having("royal_flush", f"royal_flush = {odds}")) == RULES


@pytest.mark.parametrize(
    "amount", ['"$1,000"', '"1,000"', '"$ 1000.00"', "1_000", '"1\u202f000"', "1000.00"]
)
def test_amounts_as_people_type_them(read, amount):
    assert read(having("max_ante", f"max_ante = {amount}")) == RULES


def test_only_the_name_and_pays_are_required(read):
    pays = CLEAN[CLEAN.index("[pays]") : CLEAN.index("[jackpot]")]
    assert read(f'name = "A"\n{pays}') == Rules("A", CASINO.pays, 1, "Fold", 500, 10_000)
    assert read(re.sub("(?m)^(stake|start|contribution_percent) .*", "", CLEAN)) == RULES


@pytest.mark.parametrize(
    "name",
    ["<b>Tom & Jerry</b>", "赌场\u3000一号", "كازينو", "The “Ritz” #1", 'a"b\\c', "👩‍👩‍👧 {0}"],
)
def test_names_stay_as_typed(read, name):
    assert read(table_text(replace(RULES, name=name))).name == name


@pytest.mark.parametrize(
    ("key", "line", "said"),
    [
        ("min_ante", "min_anti = 5", "min_anti is not a known key: did you mean min_ante?"),
        ("flush", "flsuh = 5", "pays.flsuh is not a known key: did you mean flush?"),
        ("stake", "steak = 1", "jackpot.steak is not a known key: did you mean stake?"),
        ("seats", "colour = 1", "colour is not a known key: remove it, or use one of name,"),
        ("pair", "", "pays.pair is missing: add pair"),
        ("name", "", "name is missing: add"),
        ("pair", "pair = 1\nseats = 2", "pays.seats is in the wrong place: move it to the top"),
        ("seats", "flush = 5", "flush is in the wrong place: move it under [pays]"),
        ("pair", "pair = 1\nPAIR = 2", "pays.PAIR appears twice"),
        ("seats", "seats = 1\nseats = 2", "line 3 (seats = 2) cannot be read: it repeats"),
        ("min_ante", "min_ante = -5", "min_ante is -5, which is negative: write a whole amount"),
        ("min_ante", 'min_ante = "-$5"', "negative"),
        ("min_ante", "min_ante = 2.5", "which is a fraction"),
        ("min_ante", "min_ante = 0", "too small"),
        ("min_ante", "min_ante = 1.000", "could mark thousands or a fraction"),
        ("min_ante", 'min_ante = "5,0,0"', 'min_ante is "5,0,0": write'),
        ("min_ante", 'min_ante = "5:1"', "write a whole amount"),
        ("min_ante", "min_ante = 2000", "above the maximum of $1,000: lower it or raise max_ante"),
        (
            "max_ante",
            "max_ante = 100001",
            "over the limit: write a whole amount from $1 to $100,000",
        ),
        ("start", "start = 10000001", "jackpot.start is 10000001, which is over the limit"),
        ("flush", "flush = 10001", "from 0 to 10,000"),
        ("flush", 'flush = "3:2"', 'pays.flush is "3:2": write whole odds to 1'),
        ("flush", 'flush = "5 for 1"', "write whole odds to 1"),
        ("flush", 'flush = "5:11"', "write whole odds to 1"),
        ("flush", 'flush = "$5"', "write whole odds to 1"),
        ("flush", "flush = true", "pays.flush is true"),
        ("flush", "flush = inf", "write whole odds to 1"),
        ("flush", "flush = [5]", "pays.flush is a list"),
        ("flush", "flush = 0x" + "f" * 9000, "a huge number"),
        ("flush", "flush = " + "9" * 9000, "far over the limit"),
        ("flush", 'flush = "' + "9" * 9000 + '"', "too long"),
        ("seats", "seats = 8", "from 1 to 7"),
        ("contribution_percent", "contribution_percent = 170", "a percentage from 0% to"),
        ("name", f'name = "{"x" * 61}"', "name has 61 characters: shorten it to 60"),
        ("name", 'name = " "', "name is empty"),
        ("name", 'name = "a\\nb"', "control character"),
        ("name", "name = 21", "in quotes"),
        ("fold_word", f'fold_word = "{"x" * 17}"', "shorten it to 16"),
        ("unqualified_dealer", 'unqualified_dealer = "push"', '"pays_ante" or "compares_hands"'),
        ("name", "name = Harbour", "line 1 (name = Harbour) cannot be read: put text"),
        ("max_ante", "max_ante = 1,000", "line 5 (max_ante = 1,000) cannot be read: put text"),
        ("seats", "seats: 7", "line 2 (seats: 7) cannot be read: write key = value"),
        ("seats", "seats =", "add a value"),
        ("min_ante", "min ante = 5", "join the words"),
        ("seats", "seats = " + "[" * 30_000, "line 2 is nested too deeply"),
        ("seats", "a." * 30_000 + "a = 1", "line 2 is nested too deeply"),
        ("seats", "#" * 66_000, "over 64 KB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_gets_one_line_with_its_place_and_fix(complaint, key, line, said):
    assert said in complaint(having(key, line))


def test_a_side_bet_needs_a_prize(complaint):
    bare = CLEAN[: CLEAN.index("[bonus.pays]")]
    assert "bonus.pays is missing" in complaint(bare)
    assert "bonus.pays has no prize" in complaint(bare + "pays = { flush = 0 }")


def test_a_legacy_encoding_is_not_guessed_at(complaint):
    assert "line 1 is not Unicode text: save the file as UTF-8" in complaint(CLEAN.encode("cp1252"))


def test_what_is_not_a_file_is_named(tmp_path):
    with pytest.raises(TableFileError, match="is a folder"):
        read_table_file(tmp_path)
    with pytest.raises(TableFileError, match="no such file"):
        read_table_file(tmp_path / "gone.toml")


def _ten(values):
    return st.tuples(*[values] * 10)


_stakes = st.integers(1, 100_000).map(lambda n: 100 * n)
_amounts = st.integers(0, 10_000_000).map(lambda n: 100 * n)
_odds = _ten(st.integers(0, 10_000))
_shares = st.decimals(0, 100, places=2)
_bounded = st.builds(
    Prize,
    st.just(0),
    _shares.filter(bool),
    st.integers(0, 999),
    st.none() | st.just(999),
)
_prizes = _ten(st.integers(0, 10**9).map(Prize) | _bounded)
_words = st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=16)


@given(
    st.builds(
        Rules,
        name=_words,
        pays=_odds,
        seats=st.integers(1, 7),
        fold_word=_words,
        min_ante=_stakes,
        max_ante=st.just(10_000_000),
        unqualified_dealer=st.sampled_from(Unqualified),
        jackpot=st.none()
        | st.builds(
            Jackpot,
            _stakes,
            _amounts,
            _shares,
            _prizes.filter(any),
        ),
        bonus=st.none() | st.builds(Bonus, _stakes, _odds.filter(any)),
    )
)
def test_any_table_reads_back(rules):
    assert parse_table(table_text(rules), "saved") == rules


@given(st.integers(0, len(CLEAN)), st.integers(0, 9), st.text("\"'[]{}=.,#\\\n\0 “a1-", max_size=4))
def test_any_slip_gives_a_table_or_one_line(at, length, typed):
    try:
        rules = parse_table(CLEAN[:at] + typed + CLEAN[at + length :], "slip")
    except TableFileError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert parse_table(table_text(rules), "again") == rules


def test_the_manuals_example_is_the_casino_table_with_the_live_bonus():
    manual = (ASSETS.parent / "docs" / "tables.md").read_text(encoding="utf-8")
    example = re.search(r"(?s)```toml\n(.*?)```", manual)[1]
    expected = replace(CASINO, name="Harbour Room", seats=1, bonus=LIVE.bonus)
    assert parse_table(example, "manual") == expected
