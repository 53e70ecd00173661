import re
from dataclasses import replace

import pytest
from built_in_tables import CASINO, LIVE
from hypothesis import given
from hypothesis import strategies as st

from caribstud_gui.model.rules import Decor, Rules, Unqualified
from caribstud_gui.model.side_bets import KINDS
from caribstud_gui.model.side_bets.bonus import Bonus
from caribstud_gui.model.side_bets.jackpot import Jackpot, Prize
from caribstud_gui.resources import ASSETS
from caribstud_gui.storage.tables.currencies import currency_of
from caribstud_gui.storage.tables.table_file import (
    TableFileError,
    parse_table,
    read_table_file,
    table_text,
    write_table_file,
)

BOTH = CASINO.side_bets + LIVE.side_bets
RULES = replace(CASINO, name="Café Royale", max_ante=100_000, side_bets=BOTH)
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
        ("min_ante", "min_anti = 5", "min_anti: This is not a known key. Did you mean min_ante?"),
        ("flush", "flsuh = 5", "pays.flsuh: This is not a known key. Did you mean flush?"),
        ("stake", "steak = 1", "jackpot.steak: This is not a known key. Did you mean stake?"),
        ("seats", "colour = 1", "colour: This is not a known key. Remove it, or use name,"),
        ("pair", "", "pays.pair: This key is missing. Add it"),
        ("name", "", "name: This key is missing. Add"),
        (
            "pair",
            "pair = 1\nseats = 2",
            "pays.seats: This key is in the wrong place. Move it to the top",
        ),
        ("seats", "flush = 5", "flush: This key is in the wrong place. Move it under [pays]"),
        ("pair", "pair = 1\nPAIR = 2", "pays.PAIR: This key appears twice"),
        ("seats", "seats = 1\nseats = 2", "Line 3 (seats = 2) cannot be read. It repeats"),
        ("min_ante", "min_ante = -5", 'min_ante: "-5" is negative. Write a whole amount'),
        ("min_ante", 'min_ante = "-$5"', "negative"),
        ("min_ante", "min_ante = 2.5", "is a fraction"),
        ("min_ante", "min_ante = 0", "under the minimum of $1"),
        ("min_ante", "min_ante = 1.000", "could mark thousands or a fraction"),
        ("min_ante", 'min_ante = "5,0,0"', 'min_ante: "5,0,0" is not a number. Write'),
        ("min_ante", 'min_ante = "5:1"', "Write a whole amount"),
        ("min_ante", "min_ante = 2000", "above the maximum ante of $1,000. Lower it, or raise"),
        (
            "max_ante",
            "max_ante = 100001",
            "over the limit of $100,000. Write a whole amount from $1 to $100,000",
        ),
        ("start", "start = 10000001", 'jackpot.start: "10000001" is over the limit'),
        ("flush", "flush = 10001", "from 0 to 10,000"),
        ("flush", 'flush = "3:2"', 'pays.flush: "3:2" is not a number. Write whole odds to 1'),
        ("flush", 'flush = "5 for 1"', "Write whole odds to 1"),
        ("flush", 'flush = "5:11"', "Write whole odds to 1"),
        ("flush", 'flush = "$5"', "Write whole odds to 1"),
        ("flush", "flush = true", 'pays.flush: "true"'),
        ("flush", "flush = inf", "Write whole odds to 1"),
        ("flush", "flush = [5]", 'pays.flush: "[…]"'),
        ("flush", "flush = 0x" + "f" * 9000, "too long"),
        ("flush", "flush = " + "9" * 9000, "far over the limit"),
        ("flush", 'flush = "' + "9" * 9000 + '"', "too long"),
        ("seats", "seats = 8", "from 1 to 7"),
        ("contribution_percent", "contribution_percent = 170", "a percentage from 0% to"),
        ("name", f'name = "{"x" * 61}"', "name: Shorten it to 60"),
        ("name", 'name = " "', "name: It cannot be empty"),
        ("name", 'name = "a\\nb"', "control character"),
        ("name", "name = 21", "in quotes"),
        ("fold_word", f'fold_word = "{"x" * 17}"', "Shorten it to 16"),
        ("unqualified_dealer", 'unqualified_dealer = "push"', "pays_ante or compares_hands"),
        ("name", "name = Harbour", "Line 1 (name = Harbour) cannot be read. Put text"),
        ("max_ante", "max_ante = 1,000", "Line 5 (max_ante = 1,000) cannot be read. Put text"),
        ("seats", "seats: 7", "Line 2 (seats: 7) cannot be read. Write key = value"),
        ("seats", "seats =", "Add a value"),
        ("min_ante", "min ante = 5", "Join the words"),
        ("seats", "seats = " + "[" * 30_000, "Line 2 is nested too deeply"),
        ("seats", "a." * 30_000 + "a = 1", "Line 2 is nested too deeply"),
        ("seats", "#" * 66_000, "over 64 KB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_gets_one_line_with_its_place_and_fix(complaint, key, line, said):
    assert said in complaint(having(key, line))


def test_a_side_bet_needs_a_prize(complaint):
    bare = CLEAN[: CLEAN.index("[bonus.pays]")]
    assert "bonus.pays: This key is missing" in complaint(bare)
    assert "bonus.pays: No hand wins" in complaint(bare + "pays = { flush = 0 }")


def test_a_legacy_encoding_is_not_guessed_at(complaint):
    assert "Line 1 is not Unicode text. Save the file as UTF-8" in complaint(CLEAN.encode("cp1252"))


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


_jackpots = st.builds(Jackpot, _stakes, _amounts, _shares, _prizes.filter(any), st.booleans())
_bonuses = st.builds(Bonus, _stakes, _odds.filter(any))
_tables = st.builds(
    Rules,
    name=_words | st.just("Live"),
    pays=_odds,
    seats=st.integers(1, 7),
    fold_word=_words,
    min_ante=_stakes,
    max_ante=st.just(10_000_000),
    unqualified_dealer=st.sampled_from(Unqualified),
    side_bets=st.one_of(
        st.just(()), st.tuples(_jackpots), st.tuples(_bonuses), st.tuples(_jackpots, _bonuses)
    ),
    currency=st.sampled_from(["USD", "GBP", "KWD"]).map(currency_of),
    max_payout=st.none() | _stakes,
    felt=st.sampled_from(Decor),
)

PLACARD = """# From the placard by the door
name = "Quay"   # as on the sign
"Max Ante" = "$1,000"  # at weekends
max_payout = "none"
felt = "green"

# The main game
[PAYS]
high_card = 1
pair = 1
two_pair = 2
three_of_a_kind = 3
straight = 4
flush = "5 to 1"    # 6 on Sundays
full_house = 7
four_of_a_kind = 20
straight_flush = 50
royal_flush = 100

[jackpot]  # shared with the boat
pays = { flush = 50, royal_flush = { percent = 100, at_least = 5 } }  # checked in May
"""
# Other ways in which TOML can say the same.
DOTTED = "bonus.stake = 2 # cheap\nbonus.pays.flush = 9\n" + PLACARD
SCATTERED = (
    PLACARD[: PLACARD.index("pays = {")]
    + "[bonus.pays]\nflush = 9\n[jackpot.pays.royal_flush] # all\npercent = 100\n[bonus]\nstake = 2"
)


@given(_tables, st.sampled_from(["", PLACARD, DOTTED, SCATTERED]))
def test_any_table_reads_back_and_keeps_the_comments_it_was_written_over(rules, old):
    text = table_text(rules, old)
    assert parse_table(text, "saved") == rules
    assert all(comment in text for comment in re.findall("#.*", old))


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_an_edit_changes_only_its_own_value(tmp_path, ending):
    path, copy = tmp_path / "quay.toml", tmp_path / "copy.toml"
    path.write_bytes(PLACARD.replace("\n", ending).encode())
    rules = replace(read_table_file(path), name="Pier", pays=(1, 1, 2, 3, 4, 6, 7, 20, 50, 100))
    write_table_file(rules, copy, like=path)
    write_table_file(rules, path)
    edited = PLACARD.replace("Quay", "Pier").replace('"5 to 1"', "6").replace("\n", ending)
    assert path.read_bytes() == copy.read_bytes() == edited.encode()


def test_a_comment_stays_above_its_heading():
    rules = replace(parse_table(PLACARD, "placard"), seats=3)
    assert "seats = 3\n\n# The main game\n[PAYS]" in table_text(rules, PLACARD)


def test_a_file_that_holds_no_table_is_simply_replaced(tmp_path):
    path = tmp_path / "notes.toml"
    path.write_text("[[[ # not TOML")
    write_table_file(RULES, path)
    assert path.read_text(encoding="utf-8") == CLEAN


def test_a_new_kind_of_odds_bet_needs_no_code_here(monkeypatch):
    kind = type("Sixes", (Bonus,), {"key": "sixes", "usual_stake": 2})
    monkeypatch.setitem(KINDS, "sixes", kind)
    rules = parse_table(CLEAN + "[sixes.pays]\npair = 3", "new")
    assert rules.side_bets == (*BOTH, kind(200, (0, 3, *[0] * 8)))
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
    expected = replace(CASINO, name="Harbour Room", seats=1, max_hands=1, side_bets=BOTH)
    assert parse_table(example, "manual") == expected
