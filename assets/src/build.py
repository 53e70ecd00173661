"""Rewrite the cards, chips, icon and sounds: python assets/src/build.py [FOLDER]"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from back import back
from cards import RANKS, face, indices
from chips import CHIPS, from_above, lying
from icon import icon
from palette import DECKS
from sounds import EFFECTS, wav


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).resolve().parents[1])
    folder = parser.parse_args().folder
    files = {f"{name}.svg": drawing.encode() for name, drawing in drawings()}
    files |= {f"sounds/{name}.wav": wav(name) for name in EFFECTS}
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


if __name__ == "__main__":
    main()
