from built_in_tables import CASINO, CLASSIC, LIVE, MARINA, OASIS, SALON

from caribstud_gui.ui.style.looks import LOOKS, look_named, look_title


def test_each_built_in_table_has_a_look_of_its_own():
    looks = [look_named(rules.felt).key for rules in (CLASSIC, CASINO, LIVE, SALON, OASIS, MARINA)]
    assert looks == list(LOOKS) == ["navy", "emerald", "wine", "violet", "lagoon", "slate"]


def test_a_table_that_names_no_look_is_emerald():
    assert look_named(None) is look_named("tartan") is LOOKS["emerald"]


def test_a_title_starts_with_the_word_that_a_table_file_uses():
    assert [look_title(look).split(":")[0].lower() for look in LOOKS.values()] == list(LOOKS)
