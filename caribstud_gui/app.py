"""The `caribstud` entry point. It imports little, so that Qt starts loading at once."""

import gc
from collections.abc import Sequence

from . import head_start


def main(argv: Sequence[str] | None = None) -> int:
    gc.disable()  # Until the first paint: start-up makes much, and none of it is garbage.
    head_start.begin()
    from .start import start

    return start(argv)
