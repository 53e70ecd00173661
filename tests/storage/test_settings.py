from dataclasses import replace

import pytest

from caribstud_gui.storage.settings import CoachMode, Settings, Speed

CHANGED = Settings(Speed.SLOW, CoachMode.OFF, False, True, 0, 100, True, "Café", "AdnQ")
STORED = {
    "speed": "slow",
    "coach": "off",
    "sort_hand": "false",
    "four_colour": "true",
    "other_players": "0",
    "volume": "100",
    "muted": "true",
    "table": "Café",
    "geometry": "AdnQ",
}


def test_every_setting_is_stored_and_read_back():
    assert CHANGED.stored() == STORED
    assert Settings.from_stored(STORED) == CHANGED


def test_nothing_stored_gives_the_defaults():
    assert Settings.from_stored({"from_a_later_version": "1"}) == Settings()


@pytest.mark.parametrize(
    ("name", "bad"),
    [
        ("speed", "warp"),
        ("coach", ""),
        ("sort_hand", "maybe"),
        ("other_players", "7"),
        ("volume", "-1"),
        ("volume", "nan"),
        ("table", ""),
        ("geometry", b"\xff"),
    ],
)
def test_a_bad_value_costs_only_itself(name, bad):
    expected = replace(CHANGED, **{name: getattr(Settings(), name)})
    assert Settings.from_stored({**STORED, name: bad}) == expected
