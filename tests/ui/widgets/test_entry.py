import pytest
from PySide6.QtWidgets import QWidget

from caribstud_gui.model.cards import from_codes
from caribstud_gui.model.money import USD
from caribstud_gui.ui.widgets.entry import AmountField, CardsField, CountField
from caribstud_gui.ui.widgets.fields import field_row

FIELDS = {
    "bankroll": lambda: AmountField("bankroll", USD, 100, 1_000_000),
    "ante": lambda: AmountField("ante", USD, 500, 10_000, whole=True),
    "hands": lambda: CountField("hands", 1, 10_000),
    "cards": lambda: CardsField("cards", 2, 2),
}


@pytest.fixture
def typed(qtbot):
    def type_into(name, keys):
        form, field = QWidget(), FIELDS[name]()
        form.setLayout(field_row((name, field, 1)))
        forms.append(form)
        form.show()
        qtbot.keyClicks(field, keys)
        assert field.text() == keys
        return field

    forms = []
    yield type_into
    for form in forms:
        form.close()


@pytest.mark.parametrize(
    ("name", "keys", "value"),
    [
        ("bankroll", "300.00", 30_000),
        ("bankroll", "$1,050.20", 105_020),
        ("bankroll", "250,50", 25_050),
        ("bankroll", "1.5k", 150_000),
        ("ante", "10.00", 1_000),
        ("hands", "2k", 2_000),
        ("cards", "[Ace of Spades, 10h]", from_codes("As Th")),
    ],
)
def test_a_value_is_read_as_people_type_it(typed, name, keys, value):
    field = typed(name, keys)
    assert (field.value(), field.check(), field.message.isVisible()) == (value, True, False)


@pytest.mark.parametrize(
    ("name", "keys", "reason"),
    [
        ("ante", "150", "$100"),
        ("ante", "10.50", "whole"),
        ("hands", "25000", "10,000"),
        ("bankroll", "lots", "lots"),
        ("cards", "As As", "twice"),
    ],
)
def test_anything_else_has_no_value_and_names_the_limit_or_the_reason(typed, name, keys, reason):
    field = typed(name, keys)
    assert field.value() is None and field.message.isVisible()
    assert reason in field.message.text()


@pytest.mark.parametrize(("name", "keys"), [("ante", ""), ("cards", "As"), ("cards", "As 10")])
def test_an_unfinished_text_is_a_fault_only_once_it_is_checked(typed, name, keys):
    field = typed(name, keys)
    assert field.value() is None and not field.message.isVisible()
    assert not field.check() and field.message.isVisible()


def test_cards_held_elsewhere_are_refused_at_once(typed):
    cards = typed("cards", "As Kd")
    cards.set_besides(from_codes("Kd"))
    assert (cards.value(), cards.text()) == (None, "As Kd")
