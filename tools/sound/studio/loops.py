"""Building blocks with no beginning or end, so that anything made of them loops exactly."""

import numpy as np

from .dsp import RATE, Rng, Wave, at_level, frames, rms_db


def shaped(wave: Wave, low: float, high: float, tilt: float = 0.0) -> Wave:
    """Circular band-pass of a stereo loop, with a slope of `tilt` dB an octave."""
    hz = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3)
    response = (hz / low) ** (tilt / 6.02) / np.sqrt((1 + (low / hz) ** 6) * (1 + (hz / high) ** 6))
    return np.fft.irfft(np.fft.rfft(wave, axis=0) * response[:, None], len(wave), axis=0)


def wash(rng: Rng, seconds: float, low: float, high: float, tilt: float = 0.0) -> Wave:
    """Stereo noise with an RMS of 1. Partly shared between the ears, so it has a centre."""
    white = rng.standard_normal((frames(seconds), 3))
    return at_level(shaped(white[:, :2] + 0.6 * white[:, 2:], low, high, tilt), 0)


def drift(rng: Rng, seconds: float, slowest: float, fastest: float, depth: float) -> Wave:
    """A wandering gain within `depth` dB of 1. Limited, since one big swell would mark the loop."""
    hz = np.fft.rfftfreq(frames(seconds), 1 / RATE)
    spectrum = ((hz >= slowest) & (hz <= fastest)) * np.exp(2j * np.pi * rng.random(len(hz)))
    curve = at_level(np.fft.irfft(spectrum, frames(seconds)), 0)
    return np.asarray(10 ** (depth * np.tanh(0.8 * curve) / 20))[:, None]


def wrap(loop: Wave, start: int, sound: Wave) -> None:
    """Mix `sound` in at frame `start`; its tail comes round to the beginning."""
    loop[(start + np.arange(len(sound))) % len(loop)] += sound


def check_seam(name: str, loop: Wave) -> None:
    """Fail unless the join looks like any other moment of the loop."""
    before = np.roll(loop, 1, axis=0)
    steps = np.abs(loop - before).max(axis=1)
    # The second difference exposes a click that a low rumble would hide from the first.
    kinks = np.abs(loop - 2 * before + np.roll(before, 1, axis=0)).max(axis=1)
    blocks = np.array([rms_db(block) for block in np.split(loop, len(loop) // frames(0.05))])
    jumps = np.abs(blocks - np.roll(blocks, 1))
    measures = {"step": steps, "kink": kinks, "50 ms level change": jumps}
    ranks = {label: 100 * float(np.mean(values < values[0])) for label, values in measures.items()}
    print("  seam percentiles:", ", ".join(f"{label} {rank:.0f}" for label, rank in ranks.items()))
    if max(ranks.values()) > 98:
        raise ValueError(f"{name}: the seam stands out from the rest of the loop: {ranks}")
