from caribstud_gui.model.money import dollars


def test_money_reads_with_cents_only_when_it_has_them():
    assert [dollars(c) for c in (105_000, 105_020, -1000)] == ["$1,050", "$1,050.20", "−$10"]
    assert dollars(-0.4, signed=True) == "$0"
