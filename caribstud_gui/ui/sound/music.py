"""A room's loop, decoded as it plays."""

from collections.abc import Generator
from typing import TYPE_CHECKING, Any

from ...resources import ASSETS

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

RATE = 44_100
_LONGEST_READ = 16_384  # Frames: the most that miniaudio decodes at once.


class Loop:
    """Only the compressed file is held: decoded, it would be fifteen times the size."""

    def __init__(self, path: str) -> None:
        self.path = path
        # Python reads the file, because miniaudio cannot open every Windows path.
        self._recording = (ASSETS / path).read_bytes()
        self._stream = self._from_the_top()

    def read(self, frames: int) -> "NDArray[np.int16]":
        """Left and right samples by turns. The start follows the end with no gap."""
        import numpy as np

        block, size = b"", frames * 4
        while len(block) < size:
            try:
                block += self._stream.send(min((size - len(block)) // 4, _LONGEST_READ))
            except StopIteration:
                self._stream = self._from_the_top()
                block += self._stream.send(1)  # An empty file raises, and is not read for ever.
        return np.frombuffer(block, np.int16)

    def _from_the_top(self) -> Generator[Any, int, None]:
        import miniaudio

        stream: Generator[Any, int, None] = miniaudio.stream_memory(
            self._recording, nchannels=2, sample_rate=RATE
        )
        return stream
