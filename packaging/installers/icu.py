"""Cut ICU's data down to English. Whole, it is a fifth of the Linux bundle.

Qt takes only sorting, case and time zone names from ICU, which falls back on its root locale for
a language that it lacks. The data library is one symbol: a header, a table of contents, the items.
"""

import re
import struct
import tempfile
from itertools import pairwise
from pathlib import Path

from installers.project import BuildError, run

# The header's magic number, and later its format: "common data".
_HEADER = re.compile(rb"..\xda\x27.{8}CmnD", re.DOTALL)
_ALIGNMENT = 16
_FOLDERS = ("", "coll", "zone")
_OTHER_LANGUAGE = re.compile(r"(?!en(_US|_GB|_001)?\.|res_index)[a-z]{2,3}(_\w*)?\.res")


def trim(library: Path) -> None:
    """Replace a libicudata.so.N with one that holds only the items that are needed."""
    header, items = _unpack(library.read_bytes())
    kept = {name: item for name, item in items.items() if _is_needed(name)}
    symbol = f"icudt{library.suffix[1:]}_dat"
    with tempfile.TemporaryDirectory() as folder:
        data, source, code = (Path(folder, name) for name in ("icu.dat", "icu.s", "icu.o"))
        data.write_bytes(header + _pack(kept))
        source.write_text(
            f".section .rodata\n.balign {_ALIGNMENT}\n.globl {symbol}\n.type {symbol}, %object\n"
            f'{symbol}:\n.incbin "{data}"\n'
        )
        run("as", "--noexecstack", source, "-o", code)
        run("ld", "-shared", "-soname", library.name, code, "-o", library)


def _is_needed(name: str) -> bool:
    folder, _, file = name.partition("/")[2].rpartition("/")
    return (
        folder in _FOLDERS
        and file.endswith((".res", ".icu", ".nrm"))
        and file != "unames.icu"
        and not _OTHER_LANGUAGE.fullmatch(file)
    )


def _unpack(library: bytes) -> tuple[bytes, dict[str, bytes]]:
    found = _HEADER.search(library)
    if found is None:
        raise BuildError("ICU's data is not in a format that the build knows.")
    (header_size,) = struct.unpack_from("=H", library, found.start())
    body = library[found.start() + header_size :]
    (count,) = struct.unpack_from("=I", body)
    contents = list(struct.iter_unpack("=II", body[4 : 4 + 8 * count]))
    # An item ends where the next begins. The last is a Zulu one, and is not wanted.
    items = {
        body[name : body.index(0, name)].decode(): body[start:end]
        for (name, start), (_, end) in pairwise(contents)
    }
    return library[found.start() :][:header_size], items


def _pack(items: dict[str, bytes]) -> bytes:
    """Items keep their order, which ICU searches, and their padding, which aligns the next."""
    names_at = 4 + 8 * len(items)
    names = b"".join(name.encode() + b"\0" for name in items)
    names += bytes(-(names_at + len(names)) % _ALIGNMENT)
    contents = struct.pack("=I", len(items))
    name_at, item_at = names_at, names_at + len(names)
    for name, item in items.items():
        contents += struct.pack("=II", name_at, item_at)
        name_at += len(name) + 1
        item_at += len(item)
    return contents + names + b"".join(items.values())
