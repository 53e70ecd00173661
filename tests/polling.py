"""Waiting for another thread or process, with no Qt event loop."""

import time


def until(find):
    deadline = time.monotonic() + 20
    while not (found := find()):
        assert time.monotonic() < deadline, f"timed out waiting for {find}"
        time.sleep(0.005)
    return found
