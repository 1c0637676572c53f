"""Puts clean speech through a two-way radio."""

import numpy as np
from scipy import ndimage, signal

from .cast import Colour
from .dsp import RATE, Audio, envelope, gain, silence, speech_rms

SPEECH_DB = -19.0
# Leaves room under -4 dBFS for the overshoot of the last filter and of the codec.
LIMIT_DB = -7.0
OPEN_S = 0.09
TAIL_S = 0.11
SQUELCH_S = 0.4
SQUELCH_BAND = [360.0, 3200.0]


def transmit(speech: Audio, colour: Colour, rng: np.random.Generator) -> Audio:
    # Filtered first too, so that bass which will not be heard does not drive the compressor.
    voice = _compress(_resonate(_band_pass(speech, colour.band, 1), colour))
    voice = np.tanh(_at_level(voice, -12) * colour.drive)
    voice = _band_pass(voice, colour.band, 8)
    # Limiting lowers the level, so it takes a few rounds to meet both.
    for _ in range(4):
        voice = _limit(_at_level(voice, SPEECH_DB))
    mix = np.concatenate([_key_down(rng), voice, _key_up(TAIL_S, rng)])
    mix += rng.standard_normal(len(mix)) * gain(SPEECH_DB + colour.static_db + 3)
    return _finish(mix, colour.band)


def squelch(rng: np.random.Generator) -> Audio:
    """Someone keys the channel and says nothing."""
    return _finish(np.concatenate([_key_down(rng), _key_up(SQUELCH_S - OPEN_S, rng)]), SQUELCH_BAND)


def _finish(mix: Audio, band: list[float]) -> Audio:
    edge = len(silence(0.004))
    fade = np.interp(np.arange(len(mix)), [0, edge, len(mix) - 4 * edge, len(mix)], [0, 1, 1, 0])
    # The band-pass comes last: any step after it would put energy back outside the band.
    return _band_pass(np.append(_limit(mix) * fade, silence(0.015)), band, 8)


def _band_pass(audio: Audio, band: list[float], order: int) -> Audio:
    sections = signal.butter(order, band, "bandpass", fs=RATE, output="sos")
    # Run both ways, since a phase shift would rebuild the peaks that the limiter took off.
    return np.asarray(signal.sosfiltfilt(sections, audio))


def _resonate(audio: Audio, colour: Colour) -> Audio:
    peak = signal.lfilter(*signal.iirpeak(colour.honk, 1.2, fs=RATE), audio)
    return np.asarray(audio + peak * (gain(colour.honk_db) - 1))


def _at_level(audio: Audio, db: float) -> Audio:
    return audio * (gain(db) / speech_rms(audio))


def _compress(audio: Audio) -> Audio:
    """2.5 to 1, from 8 dB under the speech level."""
    over = np.maximum(envelope(audio, 0.05) / (speech_rms(audio) * gain(-8)), 1)
    return np.asarray(audio * over ** (1 / 2.5 - 1))


def _limit(audio: Audio) -> Audio:
    width = len(silence(0.01))
    over = ndimage.maximum_filter1d(np.maximum(np.abs(audio) / gain(LIMIT_DB), 1), 2 * width)
    return np.asarray(audio / ndimage.uniform_filter1d(over, width))


def _click(seconds: Audio, hz: float) -> Audio:
    """A relay's ring, starting where `seconds` passes zero."""
    since = np.maximum(seconds, 0)
    return np.asarray(0.26 * np.sin(2 * np.pi * hz * since) * np.exp(-since / 0.003))


def _key_down(rng: np.random.Generator) -> Audio:
    seconds = np.arange(round(OPEN_S * RATE)) / RATE
    burst = rng.standard_normal(len(seconds)) * gain(-20) * np.exp(-seconds / 0.018)
    return np.asarray(burst + _click(seconds - 0.005, rng.uniform(1300, 1700)))


def _key_up(length_s: float, rng: np.random.Generator) -> Audio:
    """The carrier drops, and static rushes in until the squelch shuts."""
    seconds = np.arange(round(length_s * RATE)) / RATE
    shape = np.interp(seconds / length_s, [0, 0.2, 0.3, 0.8, 1], [0, 0, 1, 0.6, 0])
    static = rng.standard_normal(len(seconds)) * gain(-21) * shape
    return np.asarray(static + 0.5 * _click(seconds - 0.8 * length_s, rng.uniform(800, 1000)))
