from itertools import combinations, product

import pytest
from pictures import rgba, share_changed
from PySide6.QtCore import QSize

from caribstud_gui.model.strategy import Style
from caribstud_gui.ui.felt.room.people import (
    Feeling,
    Gaze,
    Gesture,
    Mood,
    Pose,
    dealer_cameo,
    dealer_pixmap,
    portrait_pixmap,
)
from caribstud_gui.ui.style.looks import DEFAULT_LOOK, LOOKS

pytestmark = pytest.mark.usefixtures("qapp")


def dealer(pose, look=DEFAULT_LOOK):
    return rgba(dealer_pixmap(look, pose, QSize(140, 100), 1))


@pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)
def test_every_pose_is_different_and_fits_its_box(look):
    pictures = [dealer(Pose(*pose), look) for pose in product(Gaze, Mood, Gesture)]
    assert len({picture.tobytes() for picture in pictures}) == len(pictures)
    for alpha in (picture[..., 3] for picture in pictures):
        assert not alpha[0].any() and not alpha[:, 0].any() and not alpha[:, -1].any()
        assert alpha[-1, 45:95].min() == 255


@pytest.mark.parametrize("gesture", [Gesture.DEAL, Gesture.OFFER])
def test_she_reaches_out_on_the_side_that_she_looks_to(gesture):
    for gaze, sides in ((Gaze.LEFT, (True, False)), (Gaze.RIGHT, (False, True))):
        alpha = dealer(Pose(gaze, gesture=gesture))[..., 3]
        assert (alpha[:, :20].any(), alpha[:, -20:].any()) == sides


def test_she_dresses_for_each_room():
    cameos = [rgba(dealer_cameo(look, Pose(), 64, 1)) for look in LOOKS.values()]
    assert min(share_changed(*pair) for pair in combinations(cameos, 2)) > 0.1


def test_every_player_and_feeling_can_be_told_apart_in_a_small_portrait():
    portraits = [rgba(portrait_pixmap(*sitter, 40, 1)) for sitter in product(Style, Feeling)]
    assert min(share_changed(*pair) for pair in combinations(portraits, 2)) > 0.05
    assert not any(portrait[0, 0, 3] for portrait in portraits)
