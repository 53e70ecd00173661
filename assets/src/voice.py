"""Record the dealers' lines with Piper, or check the recordings by transcribing them with Whisper.

python assets/src/voice.py record [CLIP ...]
python assets/src/voice.py check [CLIP ...]

A CLIP is any part of a file's path, such as you_win or british/pair-2. With none, `record` makes
those that are missing or whose words have changed, and `check` hears them all. wav2vec 2.0 chooses
among the takes, so that Whisper judges recordings that it had no part in.

docs/developers/building.md lists what this needs. The models are downloaded, and are never shipped.
"""

import argparse
import io
import json
import re
import sys
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import miniaudio
import numpy as np
import soundfile
import torch
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel
from huggingface_hub import hf_hub_download
from onnxruntime import InferenceSession, SessionOptions
from piper import PiperConfig, PiperVoice, SynthesisConfig
from synth import RATE, Signal, at_loudness
from transformers import AutoModelForCTC, AutoProcessor

from caribstud_gui.resources import ASSETS
from caribstud_gui.ui.sound.cues import Voice
from caribstud_gui.ui.sound.lines import Line

_MODELS = {
    Voice.AMERICAN: "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    Voice.BRITISH: "en/en_GB/cori/high/en_GB-cori-high.onnx",
}
_CHOOSER, _JUDGE, _HEARING_RATE = "facebook/wav2vec2-base-960h", "openai/whisper-small", 16_000
_CLEAR = 1.5  # A take whose words cost the chooser fewer nats than this is kept at once.
_LOUDNESS = -24  # LUFS.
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
    "won": "one",
}


class Clip(NamedTuple):
    voice: Voice
    text: str
    path: Path

    @property
    def title(self) -> bytes:
        """Kept in the file, so that the tests notice a line that was changed and not recorded."""
        return f"={self.text}".encode()


def _clips() -> Iterator[Clip]:
    for voice in Voice:
        for line in Line:
            for turn in range(line.wordings):
                yield Clip(voice, line.words(turn), ASSETS / line.clip(voice, turn))


@cache
def _speaker(voice: Voice) -> Any:
    model, settings = (
        hf_hub_download("rhasspy/piper-voices", _MODELS[voice] + suffix) for suffix in ("", ".json")
    )
    options = SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()  # Which OMP_NUM_THREADS sets.
    config = PiperConfig.from_dict(json.loads(Path(settings).read_bytes()))
    return PiperVoice(session=InferenceSession(model, options), config=config)


@cache
def _chooser() -> tuple[Any, Any]:
    return AutoProcessor.from_pretrained(_CHOOSER), AutoModelForCTC.from_pretrained(_CHOOSER)


@cache
def _judge() -> Any:
    with TemporaryDirectory() as folder:
        TransformersConverter(_JUDGE, copy_files=["tokenizer.json"]).convert(folder, force=True)
        return WhisperModel(folder, compute_type="int8", cpu_threads=torch.get_num_threads())


def _trimmed(signal: Signal, rate: int) -> Signal:
    loud = np.flatnonzero(np.abs(signal) > 0.01 * np.abs(signal).max())
    margin = round(_MARGIN * rate)
    kept = np.pad(signal, margin)[loud[0] : loud[-1] + 2 * margin]
    ramp = np.arange(len(kept)) / margin
    return np.asarray(kept * np.minimum(1, np.minimum(ramp, ramp[::-1])))


def _take(clip: Clip) -> bytes:
    """Each differs a little."""
    speaker = _speaker(clip.voice)
    rate = speaker.config.sample_rate
    delivery = SynthesisConfig(noise_scale=0.55, noise_w_scale=0.6, normalize_audio=False)
    breath = np.zeros(round(_BREATH * rate))
    parts = [
        part
        for sentence in speaker.synthesize(clip.text, delivery)
        for part in (_trimmed(sentence.audio_float_array, rate), breath)
    ]
    speech = np.concatenate(parts[:-1])
    speech = np.fft.irfft(np.fft.rfft(speech), len(speech) * RATE // rate)
    buffer = io.BytesIO()
    with soundfile.SoundFile(buffer, "w", RATE, 1, format="OGG", compression_level=0.85) as file:
        file.title = clip.text
        file.write(at_loudness(_LOUDNESS, speech))
    return buffer.getvalue()


def _as_heard(recording: bytes) -> Any:
    """Decoded as the game does it."""
    clip = miniaudio.decode(recording, miniaudio.SampleFormat.FLOAT32, 1, _HEARING_RATE)
    return np.pad(np.array(clip.samples), _HEARING_RATE // 4)


def _doubt(recording: bytes, text: str) -> float:
    """How unlikely the chooser finds it that these are the words, in nats."""
    processor, model = _chooser()
    letters = re.sub(r"[^A-Z' ]", "", text.upper()).replace(" ", "|") + "|"  # It ends each word.
    heard = processor(_as_heard(recording), sampling_rate=_HEARING_RATE, return_tensors="pt")
    labels = processor.tokenizer(letters, return_tensors="pt").input_ids
    with torch.inference_mode():
        return float(model(heard.input_values, labels=labels).loss)


def _record(clip: Clip, most_takes: int) -> None:
    doubts = {}
    for _ in range(most_takes):
        take = _take(clip)
        doubts[take] = _doubt(take, clip.text)
        if doubts[take] < _CLEAR:
            break
    clip.path.parent.mkdir(parents=True, exist_ok=True)
    clip.path.write_bytes(min(doubts, key=doubts.__getitem__))
    print(f"{min(doubts.values()):5.1f} of {len(doubts)}  {clip.voice}: {clip.text}", flush=True)


def _words(text: str) -> list[str]:
    words = re.findall(r"[\w']+", text.lower().replace("onto", "on to"))
    return [_SAME_SOUND.get(word, word) for word in words]


def _misheard(clips: list[Clip]) -> list[Clip]:
    """Whisper hears these in one go, and is not told what to expect."""
    segments, _ = _judge().transcribe(
        np.concatenate([_as_heard(clip.path.read_bytes()) for clip in clips]),
        language="en",
        beam_size=1,
        temperature=0,
        without_timestamps=True,
        max_new_tokens=16 * len(clips),
    )
    heard = "".join(segment.text for segment in segments)
    owners = [clip for clip in clips for _ in _words(clip.text)]
    said = [word for clip in clips for word in _words(clip.text)]
    wrong: set[Clip] = set()
    for change, start, end, *_ in SequenceMatcher(None, said, _words(heard)).get_opcodes():
        if change == "insert":  # It may belong to the clip on either side.
            wrong.update(owners[max(start - 1, 0) : end + 1])
        elif change != "equal":
            wrong.update(owners[start:end])
    print(heard.strip(), flush=True)
    for clip in wrong:
        print(f"  WRONG {clip.voice}/{clip.path.stem}: {clip.text}", flush=True)
    return [clip for clip in clips if clip in wrong]


def _check(clips: list[Clip], together: int) -> None:
    """They are shuffled, so that a clip's neighbours do not give it away."""
    Random(0).shuffle(clips)
    groups = (clips[at : at + together] for at in range(0, len(clips), together))
    if wrong := [clip for group in groups for clip in _misheard(group)]:
        sys.exit(f"{len(wrong)} of {len(clips)} were misheard.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Record or check the dealers' lines.")
    parser.add_argument("job", choices=("record", "check"))
    parser.add_argument("clips", nargs="*", metavar="CLIP", help="such as british/pair-2")
    parser.add_argument("--takes", type=int, default=3, help="the most to choose among")
    parser.add_argument(
        "--together", type=int, choices=range(1, 13), default=1, help="how many to hear in one go"
    )
    arguments = parser.parse_args()
    clips = list(_clips())
    if arguments.clips:
        clips = [c for c in clips if any(part in c.path.as_posix() for part in arguments.clips)]
        if not clips:
            parser.error("no clip's path has any of those in it")
    elif arguments.job == "record":
        clips = [c for c in clips if not (c.path.exists() and c.title in c.path.read_bytes())]
    if arguments.job == "record":
        for clip in clips:
            _record(clip, arguments.takes)
    else:
        _check(clips, arguments.together)


if __name__ == "__main__":
    main()
