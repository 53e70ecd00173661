import json
import subprocess
import sys
import wave
from itertools import combinations, pairwise
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from caribstud_gui.model.cards import DECK
from caribstud_gui.model.rules import Decor
from caribstud_gui.resources import ASSETS
from caribstud_gui.ui.sound.cues import Cue, takes
from caribstud_gui.ui.style.art import draw_index, draw_layers, layer_box

RANKS, SUITS = "23456789TJQKA", "cdhs"
DECKS = ("standard", "four-colour")
CHIPS = (1, 5, 25, 100, 500, 1000, 5000, 25000, 100000)
PORTS = ("aboard", "aruba", "curacao", "barbados", "antigua", "san_juan")
BACKS = ("back", *(f"backs/{port}" for port in PORTS))
SIZES = {
    **{f"cards/{deck}/{r}{s}": (250, 350) for deck in DECKS for r in RANKS for s in SUITS},
    **{f"cards/{deck}/indices": (806, 520) for deck in DECKS},
    **{f"cards/{back}": (250, 350) for back in BACKS},
    **{f"cruise/{port}": (100, 100) for port in PORTS},
    **{f"emblems/{file.stem}": (100, 100) for file in (ASSETS / "emblems").iterdir()},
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
    width, height = renderer.viewBox().size().toTuple()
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
    assert files(ASSETS, "*.json") >= files(tmp_path, "*.json") != set()
    for name in drawings | files(tmp_path, "*.json"):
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
            assert inked[68:].any(axis=1).sum() >= 33, rank + suit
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


@pytest.mark.parametrize("deck", DECKS)
def test_a_clear_gutter_parts_the_corner_suit_from_the_pips(deck):
    for rank in RANKS[:9]:
        for suit in SUITS:
            gutter = pixels(f"cards/{deck}/{rank}{suit}")[76:120, 49:65]
            assert gutter.min() > 240, rank + suit


def differing(one, other):
    return (np.abs(one - other).max(axis=2) > 60).mean()


def test_the_courts_and_the_backs_are_the_same_either_way_up():
    for name in [*BACKS, *(f"standard/{rank}{suit}" for rank in "JQK" for suit in SUITS)]:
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


def dealer(look, *layers):
    image = QImage(420, 300, QImage.Format.Format_RGBA8888_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        draw_layers(painter, f"dealers/{look}", layers, QRectF(image.rect()))
    return array_of(image)


@pytest.mark.parametrize("look", Decor)
@pytest.mark.parametrize("gaze", ["left", "ahead", "right", "down"])
def test_a_blink_or_a_word_changes_only_a_small_box_of_her_face(look, gaze):
    head = f"head-{gaze}-delighted"
    still = dealer(look, head)
    for layer in (f"blink-{gaze}", f"lips-{gaze}-ah", f"lips-{gaze}-oh"):
        box = layer_box(f"dealers/{look}", layer, QRectF(0, 0, 420, 300)).toAlignedRect()
        changed = np.argwhere(np.abs(dealer(look, head, layer) - still).max(axis=2) > 40)
        assert len(changed) > 30, layer
        assert all(box.contains(x, y) for y, x in changed.tolist()), layer
        assert box.width() * box.height() < 0.03 * 420 * 300, layer


@pytest.mark.parametrize("look", Decor)
def test_every_bulb_that_a_room_lists_is_a_light_in_its_picture(look):
    places = json.loads((ASSETS / "rooms/shimmer.json").read_text("utf-8"))[look]
    room = pixels(f"rooms/{look}")
    assert places["bulbs"]
    for x, y, _ in places["bulbs"]:
        assert room[int(y), int(x), :2].min() > 110, (x, y)
    assert places["water"]
    for water in places["water"]:
        assert QRectF(0, 130, 2000, 130).contains(QRectF(*water))


def test_the_route_joins_the_ports_in_order_and_each_harbour_is_on_land():
    stops = json.loads((ASSETS / "cruise/chart.json").read_text("utf-8"))
    chart = pixels("cruise/chart")
    assert tuple(stops) == PORTS
    for here, there in pairwise(stops.values()):
        assert (here["leg"][0], here["leg"][-1]) == (here["stop"], there["stop"])
        x, y = map(int, there["harbour"])
        _, green, blue, _ = chart[y, x]
        assert green > blue
