import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribstud_gui.model.cards import DECK, codes, from_codes
from caribstud_gui.words.typed_cards import CardError, parse_cards, parse_deal


@pytest.mark.parametrize(
    "typed",
    [
        "As Th 2c",
        "AS 10H 2C",
        "as,th, 2c",
        "As10h2c",
        " A♠ 10♥ 2♣\n",
        "A♠\ufe0f T♡ 2♣\ufe0f",
        "[As Th 2c]",
        "['As', 'Th', '2c']",
        "As-Th-2c",
        "♠A ♥10 ♣2",
        "♠A♥T♣2",
        "Ace of Spades, ten of hearts and the 2 of Clubs.",
        "ace spades; 10 hearts; deuce clubs",
        "Ａｓ\u00a0１０ｈ\u30002c",
    ],
)
def test_cards_as_people_type_them(typed):
    assert codes(parse_cards(typed, 3)) == "As Th 2c"


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("As as 2c", "As appears twice"),
        ("Th 10h 2c", "Th appears twice"),
        ("As Kd", "Give 3 cards. 2 were found: As Kd."),
        ("As Kd 2c 3c", "4 were found"),
        ("", "None was found"),
        ("Ace King Queen", '"Ace" is not a card'),
        ("aces Th 2c", '"aces" is not a card'),
        ("As Th 2 of cups", "is not a card"),
        ("As 1h 2c", '"1h" is not a card'),
        ("As Kx 2c", '"Kx" is not a card'),
    ],
)
def test_a_fault_is_named(typed, named):
    with pytest.raises(CardError, match=named):
        parse_cards(typed, 3)


@given(st.lists(st.sampled_from(DECK), unique=True, max_size=10).map(tuple))
def test_codes_read_back(cards):
    assert parse_cards(codes(cards), len(cards)) == from_codes(codes(cards)) == cards


@given(st.text("AKT1023shx♠ ,/\n", max_size=8) | st.text())
def test_any_text_gives_a_card_or_one_line(text):
    try:
        assert parse_cards(text, 1)[0] in DECK
    except CardError as error:
        assert len(str(error).splitlines()) == 1


def test_a_count_may_be_a_range():
    assert parse_cards("", range(3)) == ()
    with pytest.raises(CardError, match=r"Give at most 2 cards. 3 were found"):
        parse_cards("As Th 2c", range(3))


def test_a_deal_may_name_the_replacement_card():
    assert str(parse_deal("As Ks Qs Js 3d / 9d 2c 2d 5h Kd / 10♠").spares[0][0]) == "Ts"
    with pytest.raises(CardError, match="Kd appears twice"):
        parse_deal("As Ks Qs Js 3d / 9d 2c 2d 5h Kd / Kd")


def test_a_deal_keeps_the_face_up_card_first():
    assert codes(parse_deal("As Ks Qs Js Ts/9d 2c 2d 5h Kd").dealer) == "9d 2c 2d 5h Kd"


@pytest.mark.parametrize(
    ("typed", "named"),
    [("As Ks Qs Js Ts", "one /"), ("As Ks Qs Js Ts / As 2d 5h 9s Kd", "As appears twice")],
)
def test_a_faulty_deal_is_named(typed, named):
    with pytest.raises(CardError, match=named):
        parse_deal(typed)
