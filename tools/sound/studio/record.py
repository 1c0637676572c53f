"""Puts a finished mix on a worn record."""

import numpy as np
from scipy.interpolate import CubicSpline

from .dsp import (
    RATE,
    Rng,
    Wave,
    add,
    band,
    burst,
    contour,
    fade,
    frames,
    gain,
    layer,
    noise,
    pan,
    ring,
)

LEAD_IN = 1.25  # seconds from the needle to the band
TURN_HZ = 100 / 3 / 60
WOW = 0.0018  # peak speed error, about 3 cents


def wow(mix: Wave) -> Wave:
    """An off-centre spindle hole bends the pitch once a turn."""
    t = np.arange(len(mix)) / RATE
    turn = 2 * np.pi * TURN_HZ
    return np.asarray(CubicSpline(t, mix)(np.minimum(t + WOW / turn * np.sin(turn * t), t[-1])))


def needle(rng: Rng) -> Wave:
    """The stylus lands, bounces, and skids into the groove."""
    thump = ring((62, 1, 0.05), (135, 0.6, 0.03), (310, 0.3, 0.015))
    return layer(
        0.5,
        (0, 0.11 * thump),
        (0, 0.06 * burst(rng, 600, 5000, 0.004)),
        (0.085, 0.04 * thump),
        (0.09, 0.016 * burst(rng, 900, 4500, 0.05, 0.02)),
    )


def surface(rng: Rng, seconds: float) -> Wave:
    hiss = np.stack([noise(rng, seconds, 300, 6000, 1) for _ in range(2)], axis=1) * gain(-53)
    for start in rng.uniform(0, seconds, round(45 * seconds)):
        speck = burst(rng, 900, 7000, rng.uniform(0.0002, 0.0007), 0.0001)
        add(hiss, start, pan(speck * (0.008 + 0.05 * rng.random() ** 5), rng.uniform(-0.7, 0.7)))
    presence = contour(seconds, (0, 1.8), (LEAD_IN, 1.8), (LEAD_IN + 1, 0.4))
    return hiss * presence[:, None]


def press(rng: Rng, mix: Wave) -> Wave:
    side = np.pad(band(wow(mix), 35, 9000), ((frames(LEAD_IN), 0), (0, 0)))
    side += surface(rng, len(side) / RATE)
    add(side, 0, pan(needle(rng), 0))
    return np.pad(fade(side, 0.001, 1.2), ((0, frames(0.15)), (0, 0)))
