from played import FOLD, SMALL_PAIR, play


def test_the_records_show_the_best_hand_and_the_longest_run(qtbot, sit):
    player = sit()
    save = player.window.router.home.save
    for hand in ({}, {}, {"hand": SMALL_PAIR, "decision": FOLD}, {}):
        play(save, **hand)
    player.menu_item("My records").trigger()
    qtbot.waitUntil(lambda: player["runRecord"].text() == "2")
    assert player["handRecord"].text() == "Pair of Twos"
