"""Signal primitives. Time runs along axis 0; times are in seconds and frequencies in hertz."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 32_000
Wave = NDArray[np.float64]
Rng = np.random.Generator


def seeded(name: str) -> Rng:
    """One generator per sound, so that editing one sound leaves the others as they were."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(wave: Wave) -> float:
    return float(np.sqrt(np.mean(wave**2)))


def rms_db(wave: Wave) -> float:
    return float(20 * np.log10(rms(wave) + 1e-12))


def peak_db(wave: Wave) -> float:
    return float(20 * np.log10(np.max(np.abs(wave)) + 1e-12))


def at_level(wave: Wave, decibels: float) -> Wave:
    """Scale to an RMS level in dBFS."""
    return wave * gain(decibels - rms_db(wave))


def band(wave: Wave, low: float, high: float, order: int = 2) -> Wave:
    sections = signal.butter(order, (low, high), "bandpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, wave, axis=0))


def noise(rng: Rng, seconds: float, low: float, high: float, order: int = 2) -> Wave:
    """Band-passed noise with an RMS of 1."""
    return at_level(band(rng.standard_normal(frames(seconds)), low, high, order), 0)


def contour(seconds: float, *points: tuple[float, float]) -> Wave:
    """Straight lines through (time, value) points."""
    times, values = zip(*points, strict=True)
    return np.asarray(np.interp(clock(seconds), times, values))


def fade(wave: Wave, rise: float, fall: float) -> Wave:
    index = np.arange(len(wave))
    ramp = np.minimum(index / max(frames(rise), 1), index[::-1] / max(frames(fall), 1))
    return np.asarray((wave.T * np.sin(np.minimum(ramp, 1) * np.pi / 2) ** 2).T)


def tone(pitch: Wave, harmonics: Sequence[float] = (1.0,)) -> Wave:
    """An oscillator that follows a frequency curve."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return np.asarray(sum(level * np.sin(k * phase) for k, level in enumerate(harmonics, 1)))


def burst(rng: Rng, low: float, high: float, decay: float, rise: float = 0.0004) -> Wave:
    """The noise of an impact; `decay` is the time to fall to 1/e."""
    seconds = rise + 7 * decay
    return fade(noise(rng, seconds, low, high) * np.exp(-clock(seconds) / decay), rise, decay)


def ring(*modes: tuple[float, float, float], rise: float = 0.0005) -> Wave:
    """A struck object, as (frequency, amplitude, time to fall to 1/e) for each of its modes."""
    longest = max(decay for _, _, decay in modes)
    t = clock(7 * longest)
    parts = [level * np.sin(2 * np.pi * hz * t) * np.exp(-t / decay) for hz, level, decay in modes]
    return fade(np.sum(parts, axis=0), rise, longest)


def add(track: Wave, start: float, sound: Wave) -> None:
    """Mix `sound` into `track`, dropping whatever runs past the end."""
    room = track[max(frames(start), 0) :]
    room[: len(sound)] += sound[: len(room)]


def layer(seconds: float, *events: tuple[float, Wave]) -> Wave:
    track = np.zeros(frames(seconds))
    for start, sound in events:
        add(track, start, sound)
    return track


def pan(wave: Wave, side: float) -> Wave:
    """Constant-power placement, from -1 (left) to 1 (right)."""
    angle = (side + 1) * np.pi / 4
    return np.stack([wave * np.cos(angle), wave * np.sin(angle)], axis=1)


def convolve(wave: Wave, response: Wave) -> Wave:
    return np.asarray(signal.fftconvolve(wave, response)[: len(wave)])


def echoes(rng: Rng, wave: Wave, rt60: float) -> Wave:
    """The reverberation alone of a mono sound, in a room whose highs die first."""
    t = clock(rt60)
    tail = noise(rng, rt60, 150, 1800) * 1000 ** (-t / rt60)
    tail += 0.7 * noise(rng, rt60, 1800, 6000) * 1000 ** (-t / (0.55 * rt60))
    response = np.concatenate([np.zeros(frames(0.014)), fade(tail, 0.008, 0.02)])
    return convolve(wave, response / np.linalg.norm(response))


def in_room(rng: Rng, wave: Wave, rt60: float, wet: float) -> Wave:
    return wave + wet * echoes(rng, wave, rt60)
