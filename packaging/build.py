#!/usr/bin/env python3
"""Build one system's packages in dist/, playing a hand in the built game on the way."""

import argparse
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))

from installers import linux, macos, windows
from installers.project import DIST, BuildError, say, size

BUILDS = {"linux": linux.build, "windows": windows.build, "macos": macos.build}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=BUILDS)
    build = BUILDS[parser.parse_args().system]
    DIST.mkdir(exist_ok=True)
    try:
        for package in build():
            say(f"Built {package} ({size(package) / 1e6:.1f} MB)")
    except BuildError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
