"""The pictures that were on the felt when the game last closed, for the next launch's first frame.

Drawing them is a fifth of a launch. They are only a stand-in, and are drawn afresh straight after
that frame, so a file that is stale, damaged or missing does no harm.

The file is one line of JSON that lists the pictures, and then their pixels as Qt holds them.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from PySide6.QtGui import QImage, QPixmap

ALBUM_NAME = "pictures.cache"
_FORMAT = 1
_LONGEST_LIST = 1_000_000
_PIXEL_BYTES = 4


def read_album(path: Path) -> dict[str, QPixmap]:
    with suppress(OSError, ValueError, TypeError, OverflowError, RecursionError):
        if path.is_file():
            return _read(path)
    return {}


def write_album(path: Path, pictures: Mapping[str, QImage]) -> None:
    """Safe off the GUI thread. With no pictures, any earlier ones are left as they are."""
    if not pictures:
        return
    listing = [
        (name, each.width(), each.height(), each.devicePixelRatio(), each.hasAlphaChannel())
        for name, each in pictures.items()
    ]
    try:
        path.unlink(missing_ok=True)
        with path.open("xb") as file:
            file.write(json.dumps((_FORMAT, listing)).encode() + b"\n")
            for picture in pictures.values():
                image = picture.convertToFormat(_format(picture.hasAlphaChannel()))
                file.write(image.constBits())
    except OSError:
        with suppress(OSError):  # On a full disk, the save needs the room more.
            path.unlink()


def _read(path: Path) -> dict[str, QPixmap]:
    pictures = {}
    with path.open("rb") as file:
        version, listing = json.loads(file.readline(_LONGEST_LIST))
        left = path.stat().st_size - file.tell()
        for name, width, height, ratio, alpha in listing if version == _FORMAT else ():
            left -= _PIXEL_BYTES * width * height
            if left < 0 or min(width, height, ratio) <= 0:
                return {}
            image = QImage(width, height, _format(alpha))
            file.readinto(image.bits())
            image.setDevicePixelRatio(ratio)
            pictures[name] = QPixmap.fromImage(image)
    return pictures


def _format(alpha: bool) -> QImage.Format:
    return QImage.Format.Format_ARGB32_Premultiplied if alpha else QImage.Format.Format_RGB32
