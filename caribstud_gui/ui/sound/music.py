"""A room's loop, decoded as it plays."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...resources import ASSETS

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

RATE = 44_100
_BLOCK, _JOIN = 8192, 256  # Frames.


class Loop:
    """Only the compressed file is held: decoded, it would be fourteen times the size."""

    def __init__(self, path: str) -> None:
        self.path = path
        # Python reads the file, because miniaudio cannot open every Windows path.
        self._blocks = _round_and_round((ASSETS / path).read_bytes())
        self._ahead = next(self._blocks)

    def read(self, frames: int) -> "NDArray[np.int16]":
        """A column for each side."""
        import numpy as np

        while len(self._ahead) < frames:
            self._ahead = np.concatenate((self._ahead, next(self._blocks)))
        block, self._ahead = self._ahead[:frames], self._ahead[frames:]
        return block


def _round_and_round(recording: bytes) -> Iterator["NDArray[np.int16]"]:
    import miniaudio
    import numpy as np

    last = None
    while True:
        stream = miniaudio.stream_memory(recording, sample_rate=RATE, frames_to_read=_BLOCK)
        for count, samples in enumerate(stream):
            block = np.frombuffer(samples, np.int16).reshape(-1, 2)
            if last is not None and not count:
                # The codec errs differently at the two ends, which would leave a faint click.
                step = 2.0 * block[0] - block[1] - last
                block[:_JOIN] -= np.linspace(step, 0, _JOIN).round().astype(np.int16)
            last = block[-1]
            yield block
