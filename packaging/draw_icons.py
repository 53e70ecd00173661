"""Draw assets/icon.svg as PNG, ICO and ICNS files, in the folder given."""

import struct
import sys
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

ICON = Path(__file__).resolve().parents[1] / "assets" / "icon.svg"
ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
# Types ic10 to ic14 are the Retina forms.
ICNS_SIZES = {
    b"icp4": 16,
    b"icp5": 32,
    b"ic07": 128,
    b"ic08": 256,
    b"ic09": 512,
    b"ic10": 1024,
    b"ic11": 32,
    b"ic12": 64,
    b"ic13": 256,
    b"ic14": 512,
}


def draw_icons(folder: Path) -> None:
    renderer = QSvgRenderer(str(ICON))
    if not renderer.isValid():
        sys.exit(f"Cannot read {ICON}")
    folder.mkdir(parents=True, exist_ok=True)
    pngs = {}
    for size in {*ICO_SIZES, *ICNS_SIZES.values()}:
        image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            renderer.render(painter)
        file = folder / f"{size}.png"
        image.save(str(file))
        pngs[size] = file.read_bytes()
    # Qt's own ICO and ICNS writers hold one size only.
    (folder / "caribstud.ico").write_bytes(_ico(pngs))
    (folder / "caribstud.icns").write_bytes(_icns(pngs))
    _installer_panel(renderer).save(str(folder / "panel.bmp"))


def _installer_panel(icon: QSvgRenderer) -> QImage:
    """The picture beside the Windows installer's first and last pages, at twice its usual size."""
    panel = QImage(328, 628, QImage.Format.Format_RGB32)
    panel.fill(QColor("#0b2a20"))
    with QPainter(panel) as painter:
        icon.render(painter, QRectF(44, 140, 240, 240))
    return panel


def _ico(pngs: Mapping[int, bytes]) -> bytes:
    index = struct.pack("<3H", 0, 1, len(ICO_SIZES))
    offset = len(index) + 16 * len(ICO_SIZES)
    for size in ICO_SIZES:
        side = size % 256  # One byte, in which 0 stands for 256.
        index += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(pngs[size]), offset)
        offset += len(pngs[size])
    return index + b"".join(pngs[size] for size in ICO_SIZES)


def _icns(pngs: Mapping[int, bytes]) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(kind, pngs[size]) for kind, size in ICNS_SIZES.items()))


if __name__ == "__main__":
    application = QGuiApplication(["draw_icons", "-platform", "offscreen"])
    draw_icons(Path(sys.argv[1]))
