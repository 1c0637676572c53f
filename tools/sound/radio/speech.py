"""Speaks a text in a part's voice: Piper says it, and Praat changes who is saying it."""

import json
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import parselmouth
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from scipy import signal

from .cast import Part
from .dsp import RATE, Audio, envelope, gain, silence

REPOSITORY = "rhasspy/piper-voices"
SENTENCE_GAP_S = 0.2
# Kept around each sentence, for the soft consonants that fall below the trimming threshold.
MARGIN_S = 0.03
PITCH_SEARCH_HZ = (65, 450)


def speak(text: str, part: Part) -> Audio:
    pieces: list[Audio] = []
    for sentence in _synthesise(text, part.voice, part.pace):
        pieces += [_trim(sentence), silence(SENTENCE_GAP_S / part.pace)]
    return _recast(np.concatenate(pieces[:-1]), part)


@cache
def _load(voice: str) -> PiperVoice:
    config = Path(hf_hub_download(REPOSITORY, f"{voice}.onnx.json")).read_text(encoding="utf-8")
    options = onnxruntime.SessionOptions()
    # One thread keeps the order of sums, and so the output, the same on any number of cores.
    options.intra_op_num_threads = 1
    model = onnxruntime.InferenceSession(hf_hub_download(REPOSITORY, f"{voice}.onnx"), options)
    return PiperVoice(model, PiperConfig.from_dict(json.loads(config)))


def _synthesise(text: str, voice: str, pace: float) -> list[Audio]:
    # The model's noise cannot be seeded per line; without it, an unchanged line keeps its bytes.
    config = SynthesisConfig(length_scale=1 / pace, noise_scale=0.0, noise_w_scale=0.0)
    return [
        signal.resample_poly(chunk.audio_float_array.astype(np.float64), RATE, chunk.sample_rate)
        for chunk in _load(voice).synthesize(text, config)
    ]


def _trim(audio: Audio) -> Audio:
    level = envelope(audio, 0.02)
    heard = np.flatnonzero(level > level.max() * gain(-36))
    margin = round(MARGIN_S * RATE)
    return audio[max(heard[0] - margin, 0) : heard[-1] + margin]


def _recast(audio: Audio, part: Part) -> Audio:
    # Praat draws random periods for unvoiced sounds.
    parselmouth.praat.run("random_initializeWithSeedUnsafelyButPredictably (1)")
    sound = parselmouth.Sound(audio, RATE)
    changed = parselmouth.praat.call(
        sound, "Change gender", *PITCH_SEARCH_HZ, part.throat, part.pitch, part.lilt, 1.0
    )
    return np.asarray(changed.values[0])
