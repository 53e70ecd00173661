from dataclasses import replace

import pytest

from caribstud_gui.storage.settings import CoachMode, Settings, Speed

CHANGED = Settings(
    Speed.SLOW,
    CoachMode.OFF,
    False,
    True,
    0,
    100,
    True,
    "Café",
    "AdnQ",
    True,
    5,
    0,
    70,
    True,
    "aruba",
    True,
    True,
    "de",
)
STORED = {
    "language": "de",
    "music_volume": "70",
    "squeeze": "true",
    "card_back": "aruba",
    "speed": "slow",
    "coach": "off",
    "sort_hand": "false",
    "four_colour": "true",
    "other_players": "0",
    "volume": "100",
    "muted": "true",
    "table": "Café",
    "geometry": "AdnQ",
    "reduce_motion": "true",
    "sting_volume": "5",
    "voice_volume": "0",
    "course_offered": "true",
    "voice_with_reader": "true",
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


def test_a_game_that_was_turned_down_when_it_had_one_volume_stays_quiet():
    settings = Settings.from_stored({"volume": "10"})
    assert (settings.volume, settings.sting_volume, settings.voice_volume) == (10, 10, 10)


def test_changing_one_volume_leaves_the_others_as_they_were_at_the_next_launch():
    wanted = Settings(volume=0)
    assert Settings.from_stored(wanted.changes_from(Settings())) == wanted
    assert Settings(muted=True).changes_from(Settings()) == {"muted": "true"}
