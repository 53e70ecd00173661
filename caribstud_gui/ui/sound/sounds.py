"""The game's sound. Whatever is slow, or can fail, happens on a thread of its own."""

import atexit
import math
import random
import threading
import time
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from ...words.catalogue import language
from ..announce import screen_reader_on
from .cues import Channel, Cue, music_in, takes, voice_in
from .lines import Line

if TYPE_CHECKING:  # The first window does without it.
    from .mixer import Mixer

# In seconds.
_TOGETHER = 0.025  # Copies of an effect this close would only sound like one loud one.
_LONGEST_CLOSE = 1.0


class Sounds:
    """`backends` are names in miniaudio.Backend; by default, every one that makes a sound."""

    def __init__(self, backends: Sequence[str] = ()) -> None:
        self.over_reader = False  # Whether the dealer speaks even while a screen reader runs.
        self._backends = backends
        # None asks the thread to look again at the volumes, the music and _closed.
        self._requests: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._asked: dict[Cue, float] = {}
        self._last_take: dict[Cue, str] = {}
        self._chance = random.Random()
        self._room = ""
        self._in_front = True
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)

    @cached_property
    def _mixer(self) -> "Mixer":
        from .mixer import Mixer

        return Mixer()

    def start(self) -> None:
        if self._thread.ident is None and not self._closed:
            from .speaker import Speaker

            self._speaker = Speaker(self._mixer, self._backends)
            self._thread.start()
            # A device that calls back into a Python that is shutting down would crash it.
            atexit.register(self.close)

    def play(self, cue: Cue) -> None:
        """Never the same take twice running, where there is a choice."""
        now = time.monotonic()
        if now - self._asked.get(cue, -math.inf) < _TOGETHER:
            return
        fresh = [take for take in takes(cue) if take != self._last_take.get(cue)]
        self._asked[cue], self._last_take[cue] = now, self._chance.choice(fresh or takes(cue))
        self._request(self._last_take[cue], cue.channel)

    def say(self, line: Line, turn: int = 0) -> None:
        """Speak `line.words(turn)`. The recordings are in English only."""
        if language() == "en" and (self.over_reader or not screen_reader_on()):
            self._request(line.clip(voice_in(self._room), turn), Channel.VOICE)

    def enter(self, room: str) -> None:
        """Change to this look's music and to its dealer's voice."""
        if room != self._room:
            self._room = room
            self._requests.put(None)

    def set_in_front(self, in_front: bool) -> None:
        """Behind other programs the music fades, and then the device stops."""
        self._in_front = in_front
        self._requests.put(None)

    def duck(self, ducked: bool) -> None:
        """Hold the music down, as for a showdown."""
        if self._thread.is_alive():
            self._mixer.ducked = ducked

    def hush(self) -> None:
        """Cut the dealer and any sting short, even those that have yet to begin."""
        if self._thread.is_alive():
            for channel in (Channel.VOICE, Channel.STINGS):
                self._requests.put(partial(self._mixer.fade, channel))

    def set_volumes(self, effects: int, stings: int, voice: int, music: int = 0) -> None:
        """Each is a percentage."""
        percents = dict(zip(Channel, (effects, stings, voice, music), strict=True))
        # The ear hears ratios, so a straight line would crowd every change into the bottom.
        self._mixer.gains = {c: (min(max(p, 0), 100) / 100) ** 1.5 for c, p in percents.items()}
        self._requests.put(None)

    def close(self) -> None:
        self._closed = True
        self._requests.put(None)
        atexit.unregister(self.close)
        if self._thread.is_alive():
            self._thread.join(_LONGEST_CLOSE)

    def _request(self, clip: str, channel: Channel) -> None:
        if self._thread.is_alive() and self._mixer.gains[channel]:
            self._requests.put(partial(self._speaker.play, clip, channel, time.monotonic()))

    def _serve(self) -> None:
        request = None
        while not self._closed:
            if not any(self._mixer.gains.values()):
                self._speaker.close()
            elif request is None:
                self._speaker.open()
            else:
                request()
            # After every request, so that music also comes back on a device that was replaced.
            wanted = self._room and self._in_front and self._mixer.gains[Channel.MUSIC]
            self._speaker.play_music(music_in(self._room) if wanted else None)
            try:
                request = self._requests.get(timeout=self._speaker.seconds_left())
            except Empty:
                self._speaker.stop()
                request = self._requests.get()
        self._speaker.close()
