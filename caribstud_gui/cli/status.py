"""One line of progress, rubbed out afterwards. It is shown only in a terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from ..odds.progress import Progress

COUNTING = "Counting every deal"


@contextmanager
def status_line(doing: str) -> Iterator[Progress]:
    shown = ""

    def show(text: str) -> None:
        nonlocal shown
        if text != shown and sys.stderr and sys.stderr.isatty():
            print(f"\r{'':{len(shown)}}\r{text}", end="", file=sys.stderr, flush=True)
            shown = text

    try:
        show(f"{doing}...")
        yield lambda share: show(f"{doing}... {share:.0%}")
    finally:
        show("")
