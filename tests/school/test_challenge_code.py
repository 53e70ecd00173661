from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribstud_gui.school.challenge_code import CodeError, parse_code, todays_code


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("casino-2026-12-26", "casino-2026-12-26"),
        ("OASIS-Friday Night", "oasis-friday night"),
        ("  oasis – friday \t night\n", "oasis-friday night"),
        ("“live-Tom’s\u00a0game”", "live-tom's game"),
        ("CASİNO-IŞIK", "casino-işik"),
        ("casino-ışık", "casino-işik"),
        ("salon-STRAẞE", "salon-strasse"),
        ("classic-cafe\u0301\u200b", "classic-café"),
        ("\u202acasino-fri\u2069day\u202c", "casino-friday"),
        ("casino-the “big” one", 'casino-the "big" one'),
        ("casino-the «big» ‹one› too", "casino-the \"big\" 'one' too"),
        ("ｃａｓｉｎｏ－日本", "casino-日本"),
    ],
)
def test_a_code_is_read_as_people_type_it(typed, code):
    assert str(parse_code(typed)) == code


@given(st.text(st.characters(categories=["L", "Nd"], max_codepoint=0x52F), min_size=1, max_size=12))
def test_letter_case_never_changes_a_code(words):
    typed = f"casino-x{words}x"
    code = parse_code(typed)
    for other in (typed.upper(), typed.lower(), typed.title(), str(code)):
        assert parse_code(other) == code


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" ", "empty"),
        ("casino", "needs a hyphen and some words"),
        ("casino- ", "needs a hyphen and some words"),
        ("casino friday", "needs a hyphen"),
        ("casino 2026-12-26", "needs a hyphen"),
        ("harbour-friday", '"harbour" is not a built-in table'),
        ("casino-" + "x" * 81, "at most 80"),
        pytest.param("casino-" + "x" * 10**6, "at most 80", id="huge"),
        pytest.param("casino-caf\udce9", "not text", id="undecodable"),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(typed, cause):
    with pytest.raises(CodeError, match=cause):
        parse_code(typed)


def test_todays_code_is_the_table_and_the_date():
    assert todays_code("oasis", date(2026, 2, 3)) == parse_code("oasis-2026-02-03")
    assert todays_code("own:harbour", date(2026, 2, 3)).table == "casino"
