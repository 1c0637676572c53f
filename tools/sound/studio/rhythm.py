"""The rhythm section: upright bass from the score, and brushes worked out from its bars."""

from itertools import pairwise

import numpy as np

from .dsp import Rng, Wave, add, at_level, band, fade, frames, noise
from .sampler import DRUMS, Take
from .score import Score

UPRIGHT = 32
BRUSH_KIT = 40
TAP, SLAP, HI_HAT_PEDAL, RIDE = 38, 39, 44, 51

# (beat, velocity) of the right hand's taps in a bar, by metre.
TAPS = {
    4: ((0, 46), (1, 66), (1.5, 38), (2, 48), (3, 68), (3.5, 40)),
    3: ((0, 48), (1, 60), (1.5, 36), (2, 52)),
}


def bass(rng: Rng, score: Score, seconds: float) -> Wave:
    take = Take(UPRIGHT)
    for note in score.bass:
        start = score.seconds(note.beat) + rng.normal(0, 0.004)
        velocity = (88 if note.beat % 1 == 0 else 74) + rng.normal(0, 3)
        take.note(start, score.seconds(note.end) - 0.025, note.key, velocity)
    sound = band(take.render(seconds), 42, 3000)
    # Small speakers carry the line by its overtones.
    return sound + 1.2 * band(sound, 220, 1400, 1)


def taps(rng: Rng, score: Score, seconds: float) -> Wave:
    take = Take(BRUSH_KIT, DRUMS)

    def hit(beat: float, key: int, velocity: float, length: float = 0.15) -> None:
        start = score.seconds(beat) + rng.normal(0.004, 0.005)
        take.note(start, start + length, key, velocity + rng.normal(0, 3))

    for number, (bar, after) in enumerate(pairwise(score.bars)):
        if after - bar < score.metre:
            continue
        fill = number % 4 == 0  # the bar before each four-bar phrase
        for beat, velocity in TAPS[score.metre]:
            if fill and beat >= score.metre - 1:
                break
            if beat % 1 == 0 or rng.random() < 0.75:
                hit(float(bar) + beat, TAP, velocity)
            if beat in (1, 3):
                hit(float(bar) + beat, HI_HAT_PEDAL, 36)
        if fill:
            for third, (key, velocity) in enumerate(((TAP, 50), (TAP, 48), (SLAP, 54))):
                hit(float(after) - 1 + third / 3, key, velocity)
    hit(float(score.bars[-1]), RIDE, 44, 3)
    return take.render(seconds)


def swirl(rng: Rng, score: Score, seconds: float) -> Wave:
    """The left hand circles the head: duller on the way out, brighter on the way back."""
    track = np.zeros(frames(seconds))
    first = 0 if score.bars[1] == score.metre else int(score.bars[1])
    for beat in range(first, int(score.bars[-1])):
        length = score.seconds(beat + 1) - score.seconds(beat)
        low, high, level = ((1100, 4800, 0.8), (1700, 6800, 1.0))[(beat - first) % 2]
        stroke = fade(noise(rng, 1.3 * length, low, high), 0.35 * length, 0.95 * length)
        add(track, score.seconds(beat) - 0.25 * length, stroke * level * rng.uniform(0.85, 1.1))
    add(track, score.seconds(score.bars[-1]) - 0.1, fade(noise(rng, 2.2, 1400, 6000), 0.2, 2))
    wires = 1 + 0.35 * np.tanh(noise(rng, seconds, 30, 140))
    return track * wires + 0.2 * at_level(band(track, 180, 420), 0) * float(np.std(track))
