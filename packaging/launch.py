"""Where both of a bundle's executables start."""

import os
import sys
from importlib import import_module
from pathlib import Path

# The loader has already read this. Left set, it would make a file manager opened from the game
# load the game's Qt.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH_ORIG"]

entry = "cli" if Path(sys.executable).stem.lower() == "caribstud-odds" else "app"
sys.exit(import_module(f"caribstud_gui.{entry}").main())
