"""Record the dealer's lines with Piper, or check the recordings by transcribing them with Whisper.

python assets/src/voice.py record [LINE ...]
python assets/src/voice.py check [LINE ...]

docs/developers/building.md lists what this needs. The models are downloaded, and are never shipped.
"""

import argparse
import re
import sys
from collections.abc import Callable
from functools import cache

import miniaudio
import numpy as np
import soundfile
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from piper import PiperVoice, SynthesisConfig
from transformers import pipeline

from caribstud_gui.resources import ASSETS
from caribstud_gui.ui.sound.lines import Line
from caribstud_gui.ui.sound.speaker import RATE

_VOICES, _VOICE = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_LISTENER, _LISTENER_RATE = "openai/whisper-base", 16_000
_MOST_TAKES = 12
_LOUDNESS = -25  # Root mean square, in dB below full scale.
_BREATH, _MARGIN = 0.16, 0.04  # Seconds between sentences, and kept round each.

# What Whisper may write for a word that sounds just the same.
_NUMBERS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_SAME_SOUND = {str(value): word for value, word in enumerate(_NUMBERS, 2)} | {
    "to": "two",
    "too": "two",
    "for": "four",
    "by": "buy",
    "pear": "pair",
    "strait": "straight",
    "anti": "ante",
    "you're": "your",
}

Signal = NDArray[np.float64]


@cache
def _speaker() -> PiperVoice:
    model, settings = (hf_hub_download(_VOICES, _VOICE + suffix) for suffix in ("", ".json"))
    return PiperVoice.load(model, settings)


@cache
def _listener() -> Callable[..., dict[str, str]]:
    listener: Callable[..., dict[str, str]] = pipeline("automatic-speech-recognition", _LISTENER)
    return listener


def _trimmed(signal: Signal, rate: int) -> Signal:
    loud = np.flatnonzero(np.abs(signal) > 0.015 * np.abs(signal).max())
    margin = round(_MARGIN * rate)
    kept = np.pad(signal, margin)[loud[0] : loud[-1] + 2 * margin]
    ramp = np.arange(len(kept)) / margin
    return np.asarray(kept * np.minimum(1, np.minimum(ramp, ramp[::-1])))


def _record(line: Line) -> None:
    """Each take differs a little."""
    rate = _speaker().config.sample_rate
    delivery = SynthesisConfig(noise_scale=0.55, noise_w_scale=0.6, normalize_audio=False)
    sentences = _speaker().synthesize(line.text, delivery)
    breath = np.zeros(round(_BREATH * rate))
    parts = [
        part for each in sentences for part in (_trimmed(each.audio_float_array, rate), breath)
    ]
    speech = np.concatenate(parts[:-1])
    speech = np.fft.irfft(np.fft.rfft(speech), len(speech) * RATE // rate)
    speech *= 10 ** (_LOUDNESS / 20) / speech.std()
    path = ASSETS / line.clip
    path.parent.mkdir(exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, 1, "VORBIS", compression_level=0.8) as file:
        file.title = line.text  # The tests notice a line that was changed and not recorded.
        file.write(speech)


def _words(text: str) -> list[str]:
    return [_SAME_SOUND.get(word, word) for word in re.findall(r"[\w']+", text.lower())]


def _is_understood(line: Line) -> bool:
    """Decodes the shipped file as the game does. Whisper is not told what to expect."""
    clip = miniaudio.decode(
        (ASSETS / line.clip).read_bytes(), miniaudio.SampleFormat.FLOAT32, 1, _LISTENER_RATE
    )
    sound = np.pad(np.array(clip.samples), _LISTENER_RATE // 4)
    heard = _listener()(sound, generate_kwargs={"language": "en", "max_new_tokens": 24})["text"]
    understood = _words(heard) == _words(line.text)
    print(f"{'ok   ' if understood else 'WRONG'} {line.name}: {heard.strip()}", flush=True)
    return understood


def _record_until_understood(line: Line) -> bool:
    for _ in range(_MOST_TAKES):
        _record(line)
        if _is_understood(line):
            return True
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description="Record or check the dealer's lines.")
    parser.add_argument("job", choices=("record", "check"))
    parser.add_argument("lines", nargs="*", metavar="LINE", help="such as YOU_WIN; by default all")
    arguments = parser.parse_args()
    if unknown := set(arguments.lines) - set(Line.__members__):
        parser.error(f"the dealer has no line called {', '.join(sorted(unknown))}")
    lines = [Line[name] for name in arguments.lines] or list(Line)
    job = _record_until_understood if arguments.job == "record" else _is_understood
    if wrong := [line.name for line in lines if not job(line)]:
        sys.exit(f"Not understood: {' '.join(wrong)}")


if __name__ == "__main__":
    main()
