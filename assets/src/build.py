"""Rewrite every drawing, and every sound but the voice: python assets/src/build.py [FOLDER]"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from back import back
from cards import RANKS, face, indices
from chips import CHIPS, from_above, lying
from dealer.layers import dealer
from faces import Feeling
from furniture import motif, tray
from icon import icon
from palette import DECKS
from portraits import PLAYERS, portrait
from rooms import emerald, lagoon, navy, seascape, violet, wine
from sounds import recordings

ROOMS = {
    "navy": navy.draw,
    "emerald": emerald.draw,
    "wine": wine.draw,
    "violet": violet.draw,
    "lagoon": lagoon.draw,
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
        yield f"rooms/{look}", room()
        yield f"dealers/{look}", dealer(look)
        yield f"motifs/{look}", motif(look)
    yield "seascape", seascape.draw()
    yield "tray", tray()
    for player in PLAYERS:
        for feeling in get_args(Feeling):
            yield f"portraits/{player}-{feeling}", portrait(player, feeling)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).resolve().parents[1])
    folder = parser.parse_args().folder
    files = {f"{name}.svg": drawing.encode() for name, drawing in drawings()}
    files |= {f"sounds/{name}.wav": wav for name, wav in recordings()}
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


if __name__ == "__main__":
    main()
