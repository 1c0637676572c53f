"""The clarinettist: late on the beat, scooping into notes and letting the long ones sag."""

import numpy as np
from scipy import ndimage

from .dsp import Rng, Wave, add, at_level, band, contour, fade, frames, noise
from .sampler import Take
from .score import Note, Score

PROGRAM = 71
OVERLAP = 0.035  # seconds; covers the next sample's attack, so that a slur has no hole in it


def lateness(rng: Rng, note: Note) -> float:
    """Seconds behind the bass. Downbeats drag most, which also evens out the swing a little."""
    return (0.05 if note.beat % 1 == 0 else 0.025) + rng.normal(0, 0.006)


def inflect(rng: Rng, take: Take, note: Note, start: float, length: float) -> None:
    """Scoop, vibrato and fall, in semitones. The vibrato arrives once the note has settled."""
    t = np.arange(0, length, 0.008)
    bend = rng.normal(0, 0.02) - (0.9 if note.scoop else 0.08) * np.exp(-((t / 0.09) ** 1.5))
    depth = np.interp(t, (0.25, max(0.8 * length, 0.7)), (0, rng.uniform(0.14, 0.2)))
    bend += depth * np.sin(2 * np.pi * (rng.uniform(4.5, 5) * t + 0.08 * t**2))
    if note.fall:
        bend -= 1.9 * np.clip((t - length + 0.28) / 0.28, 0, 1) ** 2
    for moment, semitones in zip(t, bend, strict=True):
        take.bend(start + float(moment), float(semitones))


def breath_db(note: Note, length: float, ends_phrase: bool) -> Wave:
    """Long notes swell and ebb, off-beats are leant on, and phrases die away."""
    if length > 0.65:
        points = [(0, -2.5), (0.35 * length, 1), (0.7 * length, -1)]
        points.append((length, -13 if ends_phrase else -3.5))
    else:
        accent = -0.5 if note.beat % 1 == 0.5 else -2
        points = [(0, accent), (0.6 * length, accent), (length, -9 if ends_phrase else -3)]
    # The samples stop dead when released, so the breath has to run out first.
    release = contour(length, (length - 0.09, 0), (length, -24 if ends_phrase else 0))
    return note.level + contour(length, *points) + release


def play(rng: Rng, score: Score, seconds: float) -> Wave:
    take = Take(PROGRAM)
    notes = score.melody
    starts = [score.seconds(note.beat) + lateness(rng, note) for note in notes]
    levels = np.full(frames(seconds), notes[0].level)
    inhales = np.zeros(frames(seconds))
    for index, (note, start) in enumerate(zip(notes, starts, strict=True)):
        after = notes[index + 1] if index + 1 < len(notes) else None
        slurred = after is not None and after.beat == note.end
        end = starts[index + 1] if slurred else score.seconds(note.end)
        repeated = after is not None and after.key == note.key
        take.note(start, end + (0 if repeated else OVERLAP), note.key, 72)
        inflect(rng, take, note, start, end - start)
        shape = breath_db(note, end - start, not slurred)
        levels[frames(start) :] = shape[-1]
        levels[frames(start) : frames(start) + len(shape)] = shape
        if after is not None and not slurred:
            gap = min(starts[index + 1] - end - 0.08, 0.35)
            inhale = fade(noise(rng, gap, 900, 2800), 0.65 * gap, 0.35 * gap)
            add(inhales, starts[index + 1] - gap - 0.05, inhale)
    reed = at_level(take.render(seconds), 0)
    # A soft, low clarinet is darker than the samples and lets air past the reed.
    air = noise(rng, seconds, 1200, 4200) * ndimage.uniform_filter1d(np.abs(reed), frames(0.03))
    pressure = 10 ** (ndimage.uniform_filter1d(levels, frames(0.04)) / 20)
    sound = band(reed, 110, 2600, 1) * pressure + 0.03 * air * np.sqrt(pressure)
    return np.asarray(sound + 0.02 * inhales)
