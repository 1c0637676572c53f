"""More effects for the museum: padlocks, the gaits of its odder visitors, and the flashlight."""

import numpy as np

from .dsp import Rng, Wave, add, band, burst, contour, fade, frames, layer, noise, ring, tone
from .museum_sounds import friction, hall


def force(rng: Rng) -> Wave:
    """A crowbar clanks into a padlock, and the steel squeals under two heaves."""
    bar = ring((410, 1, 0.05), (1130, 0.8, 0.04), (2215, 0.6, 0.03), (3660, 0.3, 0.02))
    shackle = ring((1130, 1, 0.005), (2215, 0.8, 0.004), (3660, 0.4, 0.003))
    track = layer(1.18, (0, 0.5 * bar), (0, 0.3 * burst(rng, 700, 5000, 0.006)))
    for start, seconds, top, level in ((0.1, 0.33, 290, 0.8), (0.52, 0.46, 430, 1)):
        slips = contour(seconds, (0, 90), (0.7 * seconds, top), (seconds, 0.85 * top))
        slips *= 1 + 0.06 * noise(rng, seconds, 12, 50)
        add(track, start, level * fade(friction(rng, slips, shackle), 0.05, 0.04))
        add(track, start + seconds - 0.03, 0.3 * bar)
    return hall(rng, np.tanh(1.5 * track))


def snap(rng: Rng) -> Wave:
    """The shackle cracks and pings, and the lock drops to the floor and bounces."""
    body = ring((290, 1, 0.02), (760, 0.7, 0.016), (1840, 0.5, 0.012))
    track = layer(
        0.75,
        (0, 1.5 * burst(rng, 600, 8000, 0.014)),
        (0, ring((190, 0.8, 0.03), (2730, 0.8, 0.09), (4310, 0.5, 0.06))),
        (0.3, 0.5 * body),
        (0.42, 0.25 * body),
        (0.49, 0.1 * body),
    )
    return hall(rng, np.tanh(track))


def lock(rng: Rng) -> Wave:
    """The shackle meets the latch with a tick, and goes home with a solid clack."""
    track = layer(
        0.33,
        (0, 0.3 * burst(rng, 2200, 6500, 0.003)),
        (0.07, 0.6 * burst(rng, 1200, 6000, 0.004)),
        (0.07, ring((470, 0.8, 0.022), (1620, 1, 0.026), (2950, 0.6, 0.018))),
    )
    return hall(rng, np.tanh(track))


def unlock(rng: Rng) -> Wave:
    """A key runs over the pins, the shackle springs, and the chain slithers off link by link."""
    track = layer(0.9, (0.17, ring((620, 0.8, 0.014), (1950, 0.7, 0.016))))
    for pin in range(4):
        add(track, pin * 0.024, 0.16 * burst(rng, 3000, 8000, 0.002))
    for delay in np.linspace(0, 0.38, 14) + rng.uniform(0, 0.02, 14):
        hz = rng.uniform(2100, 2900) * (1 - 1.1 * delay)
        link = ring((hz, 1, 0.012), (hz * 1.71, 0.7, 0.01), (hz * 2.6, 0.4, 0.007))
        add(track, 0.29 + delay, rng.uniform(0.25, 0.5) * link)
    return hall(rng, track)


def clatter(rng: Rng) -> Wave:
    """A boot stamps, and a spoon bangs a saucepan."""
    pot = ring((565, 1, 0.06), (578, 0.5, 0.06), (1340, 0.8, 0.045), (2380, 0.5, 0.03))
    track = layer(
        0.33,
        (0, ring((105, 1, 0.028), (215, 0.8, 0.02))),
        (0, 0.5 * burst(rng, 180, 1200, 0.012)),
        (0.05, 0.7 * pot),
        (0.05, 0.3 * burst(rng, 1500, 6000, 0.004)),
    )
    return hall(rng, track)


def pad(rng: Rng) -> Wave:
    """The ball of a stockinged foot: a dull touch with no scuff."""
    ball = ring((230, 1, 0.018), (390, 0.6, 0.012), rise=0.008)
    return hall(rng, layer(0.18, (0, ball), (0, 0.4 * burst(rng, 250, 750, 0.016, 0.008))), 0.12)


def rustle(rng: Rng) -> Wave:
    """Linen swishes, and a sandal flaps beneath it."""
    folds = 1 + 0.7 * np.tanh(noise(rng, 0.23, 20, 80))
    linen = fade(noise(rng, 0.23, 2800, 8000, 3) * folds, 0.07, 0.14)
    track = layer(0.28, (0, 0.4 * linen), (0.09, 0.7 * burst(rng, 350, 1300, 0.007, 0.002)))
    return hall(rng, track, 0.2)


def gasp(rng: Rng) -> Wave:
    """A sharp breath in, brightening from "uh" to "ah" until the throat catches it."""
    seconds = 0.26
    opening = contour(seconds, (0, 0), (seconds, 1))
    breath = 0.3 * opening * noise(rng, seconds, 2500, 3100)
    breath += 0.05 * noise(rng, seconds, 3500, 6000)
    for uh, ah, level in ((620, 900, 1), (1200, 1600, 0.8)):
        breath += level * (1 - opening) * noise(rng, seconds, 0.9 * uh, 1.1 * uh)
        breath += level * opening * noise(rng, seconds, 0.9 * ah, 1.1 * ah)
    breath += 0.3 * opening * tone(contour(seconds, (0, 290), (seconds, 450)), (1, 0.6, 0.3))
    return hall(rng, layer(0.5, (0, fade(breath * (0.5 + 0.5 * opening), 0.04, 0.025))))


def recovered(rng: Rng) -> Wave:
    """A music box runs up a major chord, quicker and higher than the chime."""
    track = np.zeros(frames(0.85))
    notes = ((1175, 0.6, 0.06), (1480, 0.7, 0.06), (1760, 0.8, 0.06), (2349, 1, 0.14))
    for beat, (hz, level, decay) in enumerate(notes):
        tine = ring((hz, 1, decay), (hz * 2, 0.2, 0.04), (hz * 3, 0.08, 0.02), rise=0.002)
        add(track, beat * 0.075, level * tine)
    return hall(rng, track, 0.2)


def switch(rng: Rng) -> Wave:
    """Plastic slides under a thumb and clicks into its notch, too close for the hall to answer."""
    return layer(
        0.1,
        (0, 0.14 * fade(noise(rng, 0.045, 1800, 5000), 0.008, 0.01)),
        (0.045, 0.4 * burst(rng, 2500, 9000, 0.002)),
        (0.045, ring((1250, 0.5, 0.005), (3400, 1, 0.004))),
    )


def flat(rng: Rng) -> Wave:
    """The battery dies: a thin buzz falls, sputters and goes out."""
    seconds = 0.75
    pitch = contour(seconds, (0, 400), (0.1, 370), (0.4, 170), (seconds, 65))
    buzz = band(tone(pitch, [1 / k**0.7 for k in range(1, 17)]), 200, 3000)
    flicker = 0.5 + 0.5 * np.tanh(4 * tone(contour(seconds, (0, 26), (seconds, 9))))
    sputter = 1 - flicker * contour(seconds, (0, 0), (0.2, 0), (0.55, 0.9))
    return fade(buzz * sputter, 0.008, 0.3)
