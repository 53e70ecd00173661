#!/usr/bin/env python3
"""Write licences/Qt-attributions.txt from Qt's own bill of materials. Run it when Qt is updated."""

import argparse
import json
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

OUTPUT = Path(__file__).with_name("licences") / "Qt-attributions.txt"
# The parts of Qt that a bundle holds, as their build targets begin.
_SHIPPED = ("Core_", "DBus_", "Gui_", "Network_", "QWayland", "Svg", "Wayland", "Widgets_", "Xcb")


@dataclass(frozen=True, order=True)
class Notice:
    name: str
    copyright: str
    licence: str  # An SPDX expression.
    source: str = ""


# A bill of materials for Linux leaves these out.
_OTHER_SYSTEMS = (
    Notice("Cocoa Platform Plugin", "Copyright (c) 2007-2008, Apple, Inc.", "BSD-3-Clause"),
    Notice("D3D12 Memory Allocator", "Copyright (c) 2019-2026 Advanced Micro Devices, Inc.", "MIT"),
    Notice("Wintab API", "Copyright 1991-1998 by LCS/Telegraphics.", "LicenseRef-Lcs-Telegraphics"),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sbom", type=Path, help="the sbom folder of a Qt for Linux")
    parser.add_argument("texts", type=Path, help="the licenses folder of npm's spdx-license-list")
    options = parser.parse_args()
    (base,), (svg,) = (options.sbom.glob(f"{module}-*.spdx") for module in ("qtbase", "qtsvg"))
    bill = base.read_text("utf-8") + svg.read_text("utf-8")
    notices = sorted({*_notices(bill), *_OTHER_SYSTEMS})
    version = base.stem.partition("-")[2].rpartition(".")[0]
    pieces = [f"Qt {version}: the notices of other projects' code in it, then their licences."]
    for notice in notices:
        lines = (notice.name, notice.copyright, f"Licence: {notice.licence}", notice.source)
        pieces.append("\n    ".join("\n".join(filter(None, lines)).splitlines()))
    for licence in sorted({each for notice in notices for each in _taken(notice.licence)}):
        pieces.append(f"{'-' * 79}\n{licence}\n\n{_licence_text(licence, bill, options.texts)}")
    OUTPUT.write_text("\n\n".join(pieces) + "\n", encoding="utf-8")


def _notices(bill: str) -> Iterator[Notice]:
    for package in bill.split("\nPackageName: ")[1:]:
        if package.startswith(_SHIPPED) and "_Attribution_" in package.partition("\n")[0]:
            source = _found(r"PackageDownloadLocation: (http\S+)", package)
            yield Notice(
                _found(r"\n +Name: (.*)", package),
                _found(r"(?s)PackageCopyrightText: <text>(.*?)</text>", package).strip(),
                _found(r"PackageLicenseConcluded: (.*)", package),
                source and f"Source: {source}",
            )


def _taken(expression: str) -> list[str]:
    """Where there is a choice of licence, the first is taken."""
    return expression.split(" OR ")[0].split(" AND ")


def _licence_text(licence: str, bill: str, texts: Path) -> str:
    text = _found(rf"(?s)LicenseID: {licence}\nExtractedText: <text>(.*?)</text>", bill)
    text = text or json.loads((texts / f"{licence}.json").read_text("utf-8"))["licenseText"]
    return "\n".join(textwrap.fill(line, 100) for line in text.strip().splitlines())


def _found(pattern: str, text: str) -> str:
    match = re.search(pattern, text)
    return match[1] if match else ""


if __name__ == "__main__":
    main()
