"""Sound effects. Whatever is slow, or can fail, happens on a thread of their own."""

import atexit
import threading
import time
from collections.abc import Sequence
from queue import Empty, SimpleQueue

from .mixer import Mixer
from .speaker import Effect, Speaker

# In seconds.
_TOGETHER = 0.025  # Copies of an effect this close would only sound like one loud one.
_LONGEST_CLOSE = 1.0


class Sounds:
    """`backends` are names in miniaudio.Backend; by default, every one that makes a sound."""

    def __init__(self, backends: Sequence[str] = ()) -> None:
        self._mixer = Mixer()
        self._speaker = Speaker(self._mixer, backends)
        # None asks the thread to look again at the volume and at _closed.
        self._requests: SimpleQueue[tuple[Effect, float] | None] = SimpleQueue()
        self._asked: dict[Effect, float] = {}
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)

    def start(self) -> None:
        if self._thread.ident is None and not self._closed:
            self._thread.start()
            # A device that calls back into a Python that is shutting down would crash it.
            atexit.register(self.close)

    def play(self, name: Effect) -> None:
        now = time.monotonic()
        repeat = name in self._asked and now - self._asked[name] < _TOGETHER
        if self._mixer.gain and self._thread.is_alive() and not repeat:
            self._asked[name] = now
            self._requests.put((name, now))

    def set_volume(self, percent: int) -> None:
        # The ear hears ratios, so a straight line would crowd every change into the bottom.
        self._mixer.gain = (min(max(percent, 0), 100) / 100) ** 1.5
        self._requests.put(None)

    def close(self) -> None:
        self._closed = True
        self._requests.put(None)
        atexit.unregister(self.close)
        if self._thread.is_alive():
            self._thread.join(_LONGEST_CLOSE)

    def _serve(self) -> None:
        request = None
        while not self._closed:
            if not self._mixer.gain:
                self._speaker.close()
            elif request is None:
                self._speaker.open()
            else:
                self._speaker.play(*request)
            request = self._next_request()
        self._speaker.close()

    def _next_request(self) -> tuple[Effect, float] | None:
        try:
            return self._requests.get(timeout=self._speaker.seconds_left())
        except Empty:
            self._speaker.stop()
            return self._requests.get()
