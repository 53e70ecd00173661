"""What a friend may choose for a portrait. Each fills a disc about the origin."""

from collections.abc import Callable

from cruise.pieces import compass, scallop, whale, yacht
from cruise.ports import below, rays, view
from dealer.hair import hibiscus
from light import bulb, gilded, shaded
from palette import CRIMSON, INK, IVORY, PALE_GOLD
from rooms.plants import palm
from svg import flat, group, line, oval, place, polar, xy


def _yacht() -> str:
    sea = view(("#0c2c68", "#2c7cc0", "#a8dce8"), ("#1d7cac", "#0a2448"), 18, (27, -20, 7))
    return sea + place(-2, 25, yacht(), scale=1.45)


def _palm() -> str:
    return group(
        view(("#6c2c7c", "#f06860", "#ffd078"), ("#38b0b0", "#11566f"), 18, (14, 12, 14)),
        flat(below(36, 7), "#241434"),
        palm(-16, 38, 56, 9, "#241434"),
    )


def _anchor() -> str:
    iron = oval(0, -29, 6) + "M0-23V33M-15-14H15M-28 10Q-24 32 0 33Q24 32 28 10"
    flukes = "M-30 1L-35 18-19 13ZM30 1L35 18 19 13ZM-7 33L0 41 7 33Z"
    return group(
        rays("#e05858", "#a82030", "#580c1c"),
        line(iron, "#40081a", 8.4),
        line(flukes, "#40081a", 3),
        gilded(iron, 5.4),
        flat(flukes, "#e8c470"),
        line("M5-25C22-14-14-6-9 3S16 10 5 21", IVORY, 2, stroke_dasharray="2 2.2"),
    )


def _shell() -> str:
    return rays("#b488e8", "#6438a8", "#281458") + place(0, -1, scallop(), scale=1.75)


def _lighthouse() -> str:
    return group(
        view(("#060e2c", "#14306c", "#4c78b4"), ("#1c4484", "#081430"), 22),
        shaded("M0-23L-38-32-48-11Z", "#fff2c010", "#fff2c0d0", way="across"),
        shaded("M0-23L38-32 48-11Z", "#fff2c0d0", "#fff2c010", way="across"),
        flat(below(38, 9), "#0a1020"),
        shaded("M-12 33L-7-16H7L12 33Z", "#ffffff", IVORY, "#8ca0c0", way="across"),
        flat(
            "M-11 24L-10 14H10L11 24ZM-9 4L-8-6H8L9 4ZM-9-29L0-39 9-29ZM-10-18H10V-15H-10Z", CRIMSON
        ),
        flat("M-5.6-29H5.6V-18H-5.6Z", "#ffd870"),
        bulb(0, -23.4, 3),
    )


def _starfish() -> str:
    turns = range(0, 360, 72)
    arms = "".join(
        f"Q{xy(polar(44, t), polar(34, t + 7))}Q{xy(polar(6, t + 36), polar(34, t + 65))}"
        for t in turns
    )
    beads = "".join(oval(*polar(r, t), 2.4 - r / 26) for t in turns for r in (8, 15, 22, 29))
    body = shaded(
        f"M{xy(polar(34, -7))}{arms}Z", "#ffb060", "#e8502c", stroke="#7c2410", stroke_width=1.2
    )
    return rays("#a8f0e0", "#20a8a8", "#0a5464") + place(
        0, 1, body, flat(beads, "#fff0d0"), turn=12, scale=1.08
    )


def _hibiscus() -> str:
    flower = group(place(-3, 0, hibiscus(), scale=2.5), stroke=INK)
    return rays("#fff4c0", "#f6c850", "#c07c1c") + flower


def _fish() -> str:
    return group(
        rays("#58c0f0", "#1468c0", "#0a2868"),
        shaded(
            "M18 0L39-16Q33 0 39 16ZM-12-18Q4-42 24-32Q15-20 18-6ZM-10 18Q4 40 22 31Q14 20 18 6Z",
            "#ffd040",
            "#f08020",
        ),
        shaded("M-36 2Q-22-24 0-22Q16-18 24 0Q16 18 0 22Q-22 24-36 2Z", "#fff0a0", "#ffc028"),
        flat("M-13-20Q-6 0-13 20L-6 22Q2 0-6-22ZM4-21Q10 0 4 21L10 18Q16 0 10-18Z", "#14285c"),
        flat(oval(-22, -4, 3.8), "#ffffff"),
        flat(oval(-22.6, -4, 2.2), INK),
        line(oval(-36, -14, 2) + oval(-31, -24, 3), "#d8f4ff", 1),
    )


def _compass() -> str:
    return rays("#58c890", "#14784c", "#06381f") + place(0, 0, compass(), scale=0.96)


def _whale() -> str:
    return group(
        view(("#e87890", "#ffb098", "#ffecc0"), ("#2c84a8", "#0c3458"), 16),
        flat(oval(0, -14, 24), PALE_GOLD, fill_opacity=0.7),
        place(-1, 23, whale()),
    )


EMBLEMS: dict[str, Callable[[], str]] = {
    "yacht": _yacht,
    "palm": _palm,
    "anchor": _anchor,
    "shell": _shell,
    "lighthouse": _lighthouse,
    "starfish": _starfish,
    "hibiscus": _hibiscus,
    "fish": _fish,
    "compass": _compass,
    "whale": _whale,
}
