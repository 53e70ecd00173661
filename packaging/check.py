#!/usr/bin/env python3
"""Build a package, then install, play, upgrade and remove it as a player would.

Screenshots go to build/screenshots.
"""

import argparse
import subprocess
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))

from installers import check_debian, check_wine, linux, windows
from installers.project import DIST, BuildError, expect, say


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=["debian", "wine"])
    parser.add_argument("--no-build", action="store_true", help="check what is already in dist/")
    options = parser.parse_args()
    DIST.mkdir(exist_ok=True)
    try:
        expect(sys.platform == "linux", "These checks run on Linux.")
        if options.system == "debian":
            check_debian.check(*(linux.packages() if options.no_build else linux.build()))
        else:
            check_wine.check(*(windows.packages() if options.no_build else windows.build()))
    except (BuildError, FileNotFoundError, subprocess.TimeoutExpired) as error:
        sys.exit(str(error))
    say("Every step passed.")


if __name__ == "__main__":
    main()
