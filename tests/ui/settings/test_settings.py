from dataclasses import replace

from learning_windows import find, fits_a_small_screen, opened
from PySide6.QtCore import Qt

from caribstud_gui.storage.settings import CoachMode, Settings, Speed
from caribstud_gui.ui.settings.window import SettingsDialog


def test_each_control_changes_its_own_setting_at_once(qtbot):
    expected = Settings(table="live", geometry="abc", course_offered=True)
    dialog, heard = opened(qtbot, SettingsDialog(None, expected)), []
    dialog.changed.connect(heard.append)
    for name, key, change in [
        ("warnCoach", Qt.Key_Space, {"coach": CoachMode.WARN}),
        ("speed", Qt.Key_Down, {"speed": Speed.SLOW}),
        ("otherPlayers", Qt.Key_Down, {"other_players": 5}),
        ("volume", Qt.Key_Right, {"volume": 65}),
        ("stingVolume", Qt.Key_Left, {"sting_volume": 55}),
        ("voiceVolume", Qt.Key_Home, {"voice_volume": 0}),
        ("reduceMotion", Qt.Key_Space, {"reduce_motion": True}),
        ("muted", Qt.Key_Space, {"muted": True}),
        ("sortHand", Qt.Key_Space, {"sort_hand": False}),
        ("fourColour", Qt.Key_Space, {"four_colour": True}),
    ]:
        qtbot.keyClick(find(dialog, name), key)
        expected = replace(expected, **change)
        assert heard == [expected]
        heard.clear()
    find(dialog, "defaultsButton").click()
    assert heard == [Settings(table="live", geometry="abc", course_offered=True)]
    assert find(dialog, "reviewCoach").isChecked()
    assert fits_a_small_screen(dialog)


def test_the_preview_follows_the_deck(qtbot):
    dialog = opened(qtbot, SettingsDialog(None, Settings()))
    before = find(dialog, "preview").grab().toImage()
    find(dialog, "fourColour").click()
    assert find(dialog, "preview").grab().toImage() != before
