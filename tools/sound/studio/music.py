"""Checks, performs and mixes each score in `scores/`."""

from pathlib import Path

import numpy as np

from . import clarinet, harmony, ogg, record, rhythm
from .dsp import Wave, at_level, echoes, gain, pan, seeded
from .score import Score, load

SCORES = Path(__file__).parent / "scores"
LEVEL_DB = -24.7  # the lead-in and run-out bring the whole file to about -25
RING_OUT = 1.4  # seconds after the last note

# Player, RMS in dB against the clarinet, pan, reverberation.
BAND = (
    (clarinet.play, 0, -0.18, 0.34),
    (rhythm.bass, -1.5, 0.1, 0.1),
    (rhythm.taps, -16, 0.35, 0.25),
    (rhythm.swirl, -20, 0.25, 0.2),
)


def perform(score: Score) -> Wave:
    seconds = score.seconds(score.melody[-1].end) + RING_OUT
    rng = seeded(score.name)
    stems = []
    for play, level, side, wet in BAND:
        dry = at_level(play(rng, score, seconds), level)
        club = np.stack([echoes(rng, dry, 1.3) for _ in range(2)], axis=1)
        stems.append(pan(dry, side) + wet * club / np.sqrt(2))
    mix = at_level(np.sum(stems, axis=0), LEVEL_DB)
    # Tape-like saturation keeps the bass's attacks under the ceiling.
    limit = gain(ogg.CEILING_DB + 2)
    return record.press(rng, limit * np.tanh(mix / limit))


def build(folder: Path) -> None:
    for path in sorted(SCORES.glob("*.txt")):
        score = load(path)
        harmony.check(score)
        ogg.write(folder / f"{score.name}.ogg", perform(score), quality=5)
