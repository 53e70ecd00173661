"""Rewrite every drawing, and the sound effects: python assets/src/build.py [FOLDER]"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from back import back
from cards import RANKS, face, indices
from chips import CHIPS, from_above, lying
from cruise.backs import port_back
from cruise.chart import chart, stops
from cruise.pieces import shell, ship
from cruise.ports import PORTS, medallion
from dealer.layers import dealer
from emblems import EMBLEMS
from faces import Feeling
from furniture import motif, tray
from icon import icon
from palette import DECKS
from portraits import PLAYERS, portrait
from prizes import button, podium, printed_trophy, trophy
from rooms import emerald, lagoon, navy, seascape, slate, violet, wine
from sounds import recordings

ROOMS = {
    "navy": navy,
    "emerald": emerald,
    "wine": wine,
    "violet": violet,
    "lagoon": lagoon,
    "slate": slate,
}


def drawings() -> Iterator[tuple[str, str]]:
    for deck, inks in DECKS.items():
        for suit, ink in inks.items():
            for rank in RANKS:
                yield f"cards/{deck}/{rank}{suit}", face(rank, suit, ink)
        yield f"cards/{deck}/indices", indices(inks)
    yield "cards/back", back()
    for value, chip in CHIPS.items():
        yield f"chips/{value}", from_above(chip)
        yield f"chips/{value}-stack", lying(chip)
    yield "icon", icon()
    for look, room in ROOMS.items():
        yield f"rooms/{look}", room.draw()
        yield f"dealers/{look}", dealer(look)
        yield f"motifs/{look}", motif(look)
    yield "seascape", seascape.draw()
    yield "tray", tray()
    for player in PLAYERS:
        for feeling in get_args(Feeling):
            yield f"portraits/{player}-{feeling}", portrait(player, feeling)
    yield from drawings_to_play_for()


def drawings_to_play_for() -> Iterator[tuple[str, str]]:
    yield "cruise/chart", chart()
    yield "cruise/ship", ship()
    yield "cruise/shell-won", shell(won=True)
    yield "cruise/shell-open", shell(won=False)
    for port, picture in PORTS.items():
        yield f"cruise/{port}", medallion(picture())
        yield f"cards/backs/{port}", port_back(port)
    for name, emblem in EMBLEMS.items():
        yield f"emblems/{name}", medallion(emblem())
    yield "tournament/trophy", trophy()
    yield "tournament/trophy-print", printed_trophy()
    yield "tournament/podium", podium()
    yield "tournament/button", button()


def tables() -> Iterator[tuple[str, object]]:
    """What the game needs to know of where things are in the drawings."""
    yield "rooms/shimmer", {look: room.SHIMMER.on_the_page() for look, room in ROOMS.items()}
    yield "cruise/chart", stops()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).resolve().parents[1])
    folder = parser.parse_args().folder
    files = {f"{name}.svg": drawing.encode() for name, drawing in drawings()}
    files |= {f"{name}.json": f"{json.dumps(table)}\n".encode() for name, table in tables()}
    files |= {f"sounds/{name}.wav": wav for name, wav in recordings()}
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


if __name__ == "__main__":
    main()
