"""Levels and renders the effects, all mono."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from scipy import signal

from . import dispatch_sounds as desk
from . import heist_sounds as heist
from . import museum_sounds as museum
from . import ogg
from .dsp import RATE, Rng, Wave, band, fade, frames, gain, peak_db, seeded

# Loudness in dB, as `loudness` measures it. The radio voice, at -19 dBFS RMS, stays on top:
# only the klaxon and the sea wall come close, and the more often a sound repeats
# the lower it sits.
LOUDNESS: dict[Callable[[Rng], Wave], float] = {
    desk.tick: -36,
    desk.call: -25,
    desk.klaxon: -20,
    desk.chime: -24,
    desk.stamp: -25,
    desk.lost: -23,
    desk.static: -28,
    desk.thunder: -25,
    desk.breach: -19,
    desk.siren: -29,
    desk.click: -38,
    desk.refuse: -30,
    desk.till: -28,
    museum.window: -23,
    museum.door: -23,
    museum.vent: -23,
    museum.step: -36,
    museum.sneak: -39,
    museum.lift: -26,
    museum.caught: -22,
    museum.stolen: -24,
    heist.force: -22,
    heist.snap: -23,
    heist.lock: -29,
    heist.unlock: -28,
    heist.clatter: -29,
    heist.pad: -44,
    heist.rustle: -38,
    heist.gasp: -27,
    heist.recovered: -25,
    heist.switch: -37,
    heist.flat: -28,
}
PEAK_DB = ogg.CEILING_DB - 0.8  # Vorbis overshoots on transients


def loudness(wave: Wave) -> float:
    """Level of the loudest 200 ms, with bass cut and treble raised roughly as the ear does."""
    wave = np.pad(wave, (0, frames(0.2)))
    treble = signal.sosfilt(signal.butter(1, 1800, "highpass", fs=RATE, output="sos"), wave)
    power = band(wave + 0.55 * treble, 110, 14000, 1) ** 2
    return float(10 * np.log10(signal.fftconvolve(power, np.ones(frames(0.2))).max() / frames(0.2)))


def build(folder: Path) -> None:
    for make, target in LOUDNESS.items():
        name = make.__name__
        wave = band(make(seeded(name)), 30, 14000)
        wave = np.pad(fade(wave, 0, 0.2 * len(wave) / RATE), (0, frames(0.02)))
        wave *= gain(min(target - loudness(wave), PEAK_DB - peak_db(wave)))
        ogg.write(folder / f"{name}.ogg", wave, quality=6)
