"""The three ambient loops. Their lengths are coprime, so together they repeat every 40 minutes."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from . import ogg
from .dsp import Rng, Wave, at_level, burst, clock, fade, frames, layer, pan, ring, seeded, tone
from .loops import check_seam, drift, shaped, wash, wrap


def pane_drop(rng: Rng) -> Wave:
    """A drop on glass: a splash and the pane's dead, short ring."""
    hz = 1100 * 2 ** rng.uniform(0, 2)
    body = ring((hz, 1, 0.004), (hz * 1.62, 0.5, 0.0025), (rng.uniform(380, 620), 0.5, 0.006))
    return layer(0.045, (0, body), (0, 0.6 * burst(rng, 1400, 8000, rng.uniform(0.001, 0.003))))


def sill_drop(rng: Rng) -> Wave:
    hz = rng.uniform(280, 720)
    body = ring((hz, 1, 0.011), (hz * 2.3, 0.4, 0.007))
    return layer(0.08, (0, body), (0, 0.5 * burst(rng, 600, 3500, 0.004)))


def bubble(rng: Rng) -> Wave:
    """Air trapped in running water: its pitch rises as it nears the surface."""
    hz = 320 * 2 ** rng.uniform(0, 2)
    decay = 9 / hz
    t = clock(6 * decay)
    return fade(tone(hz * (1 + 0.09 * t / decay)) * np.exp(-t / decay), 0.001, decay)


def scatter(
    rng: Rng,
    seconds: float,
    per_second: float,
    make: Callable[[Rng], Wave],
    sides: tuple[float, float] = (-0.9, 0.9),
) -> Wave:
    """Small sounds at random times and places, most of them faint; the result has an RMS of 1."""
    loop = np.zeros((frames(seconds), 2))
    shapes = [make(rng) for _ in range(300)]
    for _ in range(round(seconds * per_second)):
        sound = shapes[rng.integers(len(shapes))] * (0.15 + rng.random() ** 3)
        wrap(loop, int(rng.integers(len(loop))), pan(sound, rng.uniform(*sides)))
    return at_level(loop, 0)


def room(rng: Rng, seconds: float) -> Wave:
    t = clock(seconds)
    # Whole numbers of hertz complete whole cycles in a loop of whole seconds.
    motor = sum(a * np.sin(2 * np.pi * hz * t) for hz, a in ((60, 0.6), (120, 1), (177, 0.35)))
    loop = 0.16 * pan(np.asarray(motor), -0.2) * drift(rng, seconds, 0.2, 1.5, 2)
    loop += 0.6 * wash(rng, seconds, 70, 900, -3) * drift(rng, seconds, 0.3, 2, 0.7)
    loop += 0.15 * wash(rng, seconds, 380, 520)  # the duct's resonance
    loop += 0.07 * wash(rng, seconds, 900, 6000, -4)
    loop += 0.4 * wash(rng, seconds, 38, 170) * drift(rng, seconds, 0.1, 0.5, 3)
    # Cars overlap and are alike in level, so none is the one that comes round again.
    cars = 6
    for car in range(cars):
        passed = (t / seconds - (car + rng.uniform(-0.3, 0.3)) / cars + 0.5) % 1 - 0.5
        nearness = np.exp(-((passed * seconds / rng.uniform(1.1, 1.7)) ** 2))
        angle = np.pi / 4 + rng.choice([-0.6, 0.6]) * np.tanh(passed * seconds)
        tyres = wash(rng, seconds, rng.uniform(450, 800), rng.uniform(1800, 3200), -2)
        engine = wash(rng, seconds, 70, rng.uniform(130, 220))
        sweep = np.stack([np.cos(angle), np.sin(angle)], axis=1) * nearness[:, None]
        loop += (0.24 * tyres + 0.3 * engine) * sweep
    return loop


def rain(rng: Rng, seconds: float) -> Wave:
    loop = 0.62 * wash(rng, seconds, 180, 4500, -3) * drift(rng, seconds, 0.1, 0.7, 1.5)
    patter = at_level(shaped(scatter(rng, seconds, 260, pane_drop), 700, 6500), 0)
    loop += 0.36 * patter * drift(rng, seconds, 0.15, 0.9, 2.5)
    loop += 0.48 * scatter(rng, seconds, 26, pane_drop)
    loop += 0.28 * scatter(rng, seconds, 7, sill_drop)
    loop += 0.1 * scatter(rng, seconds, 9, bubble, (0.3, 0.8))
    # Round off the hardest drops: the ear would learn them, and count the loop by them.
    return shaped(6 * np.tanh(loop / 6), 60, 9000)


def storm(rng: Rng, seconds: float) -> Wave:
    gusts = drift(rng, seconds, 0.2, 0.7, 3.5)
    # The sheets of rain reach the right of the window a moment after the left.
    sheets = np.hstack([gusts, np.roll(gusts, frames(0.25), axis=0)])
    loop = 0.62 * wash(rng, seconds, 200, 6000, -2.5) * np.sqrt(sheets)
    loop += 0.45 * scatter(rng, seconds, 700, pane_drop) * sheets
    loop += 0.28 * scatter(rng, seconds, 70, sill_drop)
    loop += 0.4 * wash(rng, seconds, 45, 260, -2) * gusts * drift(rng, seconds, 2, 7, 2)
    # Wind rises in pitch as it blows harder: the higher bands follow the gusts more steeply.
    for hz, steepness in ((260, 0.5), (380, 1.5), (540, 2.2)):
        loop += 0.16 * wash(rng, seconds, hz, hz * 1.1) * gusts**steepness
    for sides in ((-0.9, -0.5), (0.5, 0.9)):
        loop += 0.24 * scatter(rng, seconds, 75, bubble, sides) * drift(rng, seconds, 2, 6, 4)
    return shaped(loop, 35, 9000)


# Recipe, seconds, RMS in dBFS.
LOOPS = ((room, 13, -38), (rain, 17, -33), (storm, 11, -30))


def build(folder: Path) -> None:
    for make, seconds, level in LOOPS:
        name = make.__name__
        loop = at_level(make(seeded(name), seconds), level)
        check_seam(name, ogg.write(folder / f"{name}.ogg", loop, quality=5))
