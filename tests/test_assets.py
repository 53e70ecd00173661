import subprocess
import sys
import wave
from itertools import combinations, pairwise
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from caribstud_gui.model.cards import DECK
from caribstud_gui.resources import ASSETS
from caribstud_gui.ui.sound.cues import STINGS, Cue, takes
from caribstud_gui.ui.style.art import draw_index

RANKS, SUITS = "23456789TJQKA", "cdhs"
DECKS = ("standard", "four-colour")
CHIPS = (1, 5, 25, 100, 500, 1000, 5000, 25000, 100000)
SIZES = {
    **{f"cards/{deck}/{r}{s}": (250, 350) for deck in DECKS for r in RANKS for s in SUITS},
    **{f"cards/{deck}/indices": (806, 520) for deck in DECKS},
    "cards/back": (250, 350),
    **{f"chips/{value}": (100, 100) for value in CHIPS},
    **{f"chips/{value}-stack": (100, 84) for value in CHIPS},
    "icon": (512, 512),
}
PLAIN_SVG = {"svg", "g", "path", "use", "defs", "linearGradient", "radialGradient", "stop"}

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
VISION = {
    "typical": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
# A CIELAB distance. About 2 is just noticeable side by side.
CLEARLY_DIFFERENT = 30

pytestmark = pytest.mark.usefixtures("qapp")


def pixels(name):
    renderer = QSvgRenderer(str(ASSETS / f"{name}.svg"))
    assert renderer.isValid(), name
    width, height = SIZES[name]
    image = QImage(width, height, QImage.Format.Format_RGBA8888_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.render(painter)
    return array_of(image)


def array_of(image):
    shape = image.height(), image.width(), 4
    return np.frombuffer(image.constBits(), np.uint8).reshape(shape).astype(int)


def linear(pixel):
    value = np.array(pixel[:3]) / 255
    return np.where(value <= 0.04045, value / 12.92, ((value + 0.055) / 1.055) ** 2.4)


def lab(pixel, vision):
    xyz = TO_XYZ @ np.clip(VISION[vision] @ linear(pixel), 0, 1) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def distance(one, other, vision):
    return np.linalg.norm(lab(one, vision) - lab(other, vision))


def ink_and_paper(deck, suit):
    card = pixels(f"cards/{deck}/2{suit}")
    return card[100, 31], card[175, 125]


def files(folder, pattern):
    return {path.relative_to(folder).as_posix() for path in folder.rglob(pattern)}


def test_the_committed_files_are_what_the_scripts_make(tmp_path):
    subprocess.run([sys.executable, ASSETS / "src" / "build.py", tmp_path], check=True, timeout=100)
    drawings, sounds = (files(ASSETS, pattern) for pattern in ("*.svg", "*.wav"))
    drawings = {name for name in drawings if not name.startswith("controls/")}  # They are sources.
    assert drawings == files(tmp_path, "*.svg") > {f"{name}.svg" for name in SIZES}
    assert sounds == files(tmp_path, "*.wav") == {take for cue in Cue for take in takes(cue)}
    for name in drawings:
        made, committed = ((folder / name).read_text("utf-8") for folder in (tmp_path, ASSETS))
        assert made == committed, name
    for name in sounds:
        # Platforms may round a sample differently.
        assert np.abs(samples(name, tmp_path) - samples(name)).max() <= 1, name


def test_every_drawing_is_plain_svg_that_fills_its_box():
    for name, (width, height) in SIZES.items():
        root = ElementTree.parse(ASSETS / f"{name}.svg").getroot()
        assert root.get("viewBox") == f"0 0 {width} {height}", name
        assert {node.tag.split("}")[1] for node in root.iter()} <= PLAIN_SVG, name
        ids = [node.get("id") for node in root.iterfind(".//*[@id]")]
        assert len(ids) == len(set(ids)), name
        alpha = pixels(name)[..., 3]
        assert alpha[0, 0] == alpha[-1, -1] == 0, name
        assert (alpha[height // 2, width // 25 : -width // 25] > 250).all(), name


@pytest.mark.parametrize("deck", DECKS)
def test_the_strip_that_a_fan_shows_holds_a_whole_large_index_of_its_own(deck):
    indices = set()
    for rank in RANKS:
        for suit in SUITS:
            card = pixels(f"cards/{deck}/{rank}{suit}")
            inked = np.abs(card[8:124, 4:60] - card[100, 31]).max(axis=2) < 60
            assert not inked[:, 52:].any(), rank + suit
            assert inked[:66].any(axis=1).sum() >= 52, rank + suit
            assert inked[68:].any(axis=1).sum() >= 38, rank + suit
            indices.add(inked.tobytes())
    assert len(indices) == 52


@pytest.mark.parametrize("deck", DECKS)
def test_an_index_drawn_alone_is_the_one_on_its_card(deck):
    for card in DECK:
        image = QImage(250, 350, QImage.Format.Format_RGBA8888_Premultiplied)
        image.fill("#fffdf7")
        with QPainter(image) as painter:
            draw_index(painter, card, four_colour=deck == "four-colour")
        apart = np.abs(array_of(image) - pixels(f"cards/{deck}/{card}"))
        assert apart[8:120, 6:53].max() < 16, card  # Short of any ornament.


@pytest.mark.parametrize("suit", SUITS)
def test_a_number_card_has_that_many_separate_pips(suit):
    for count, rank in enumerate(RANKS[:9], 2):
        middle = pixels(f"cards/standard/{rank}{suit}")[10:340, 57:193, 1] < 200
        inked, pips = set(map(tuple, np.argwhere(middle).tolist())), 0
        while inked:
            pips, edge = pips + 1, [inked.pop()]
            while edge:
                y, x = edge.pop()
                touching = inked & {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)}
                inked -= touching
                edge += touching
        assert pips == count, rank


def differing(one, other):
    return (np.abs(one - other).max(axis=2) > 60).mean()


def test_the_courts_and_the_back_are_the_same_either_way_up():
    for name in ["back", *(f"standard/{rank}{suit}" for rank in "JQK" for suit in SUITS)]:
        card = pixels(f"cards/{name}")
        assert differing(card, card[::-1, ::-1]) < 0.02, name


def test_no_two_courts_share_a_head():
    heads = [pixels(f"cards/standard/{r}{s}")[15:115, 90:160] for r in "JQK" for s in SUITS]
    assert min(differing(one, other) for one, other in combinations(heads, 2)) > 0.25


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("suit", SUITS)
def test_inks_stand_out_from_the_paper(deck, suit):
    ink, paper = (TO_XYZ[1] @ linear(pixel) for pixel in ink_and_paper(deck, suit))
    assert (paper + 0.05) / (ink + 0.05) >= 4.5


@pytest.mark.parametrize("vision", VISION)
def test_the_four_colours_differ_for_every_kind_of_colour_vision(vision):
    inks = {suit: ink_and_paper("four-colour", suit)[0] for suit in SUITS}
    for one, other in combinations(SUITS, 2):
        assert distance(inks[one], inks[other], vision) >= CLEARLY_DIFFERENT, one + other


def test_the_simulation_confuses_an_ordinary_red_and_green():
    red, green = (190, 40, 40), (60, 125, 30)
    assert distance(red, green, "deuteranopia") < CLEARLY_DIFFERENT / 2
    assert distance(red, green, "typical") > CLEARLY_DIFFERENT * 2


def samples(name, folder=ASSETS):
    with wave.open(str(folder / name)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44_100)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(int)


@pytest.mark.parametrize("cue", Cue)
def test_a_sound_is_short_and_quiet_and_does_not_click(cue):
    longest, loudest = (4, -8) if cue in STINGS[1:] else (1.2, -12)
    sounds = [samples(take) for take in takes(cue)]
    assert len({sound.tobytes() for sound in sounds}) == len(sounds)
    for sound in sounds:
        assert 0.05 < len(sound) / 44_100 < longest
        assert -20 < 20 * np.log10(np.abs(sound).max() / 32_768) < loudest
        assert max(abs(sound[0]), abs(sound[-1]), abs(sound.mean())) < 20


def test_a_greater_win_has_a_longer_and_louder_sting():
    for lesser, greater in pairwise(samples(*takes(cue)) for cue in STINGS):
        assert len(lesser) < len(greater)
        assert np.abs(lesser).max() < np.abs(greater).max()
