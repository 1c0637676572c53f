"""Effects for the museum. The ways in keep to separate registers: door, vent, window, going up."""

import numpy as np

from .dsp import (
    RATE,
    Rng,
    Wave,
    add,
    band,
    burst,
    contour,
    convolve,
    fade,
    frames,
    in_room,
    layer,
    noise,
    ring,
    tone,
)


def hall(rng: Rng, wave: Wave, wet: float = 0.25) -> Wave:
    return in_room(rng, wave, 0.9, wet)


def friction(rng: Rng, slips_per_second: Wave, body: Wave) -> Wave:
    """Stick and slip: an uneven train of tiny knocks on a resonant body, with a peak of 1."""
    count = np.floor(np.cumsum(slips_per_second) / RATE)
    slips = np.diff(count, prepend=0) * rng.uniform(0.55, 1, len(count))
    sound = convolve(slips, body)
    return sound / float(np.max(np.abs(sound)))


def window(rng: Rng) -> Wave:
    runners = ring((2500, 1, 0.003), (3700, 0.7, 0.002))
    sash = friction(rng, contour(0.22, (0, 150), (0.22, 420)), runners)
    track = layer(
        1.15,
        (0, 0.6 * burst(rng, 1500, 7000, 0.008)),
        (0.01, 0.6 * fade(sash, 0.02, 0.04)),
        (0.22, 0.6 * burst(rng, 2800, 10000, 0.03)),
    )
    for delay in 0.62 * np.linspace(0, 1, 20) ** 1.7 + rng.uniform(0, 0.03, 20):
        hz = rng.uniform(3000, 6800)
        shard = ring((hz, 1, rng.uniform(0.02, 0.06)), (hz * 1.53, 0.5, 0.02))
        add(track, 0.22 + delay, shard * rng.uniform(0.3, 0.7) * (1 - delay))
    return hall(rng, track)


def door(rng: Rng) -> Wave:
    panel = ring((135, 0.7, 0.02), (235, 1, 0.016), (370, 0.9, 0.012), (540, 0.5, 0.008))
    creak = friction(rng, contour(0.72, (0, 22), (0.25, 52), (0.45, 68), (0.72, 28)), panel)
    track = layer(
        1.15,
        (0, 0.22 * burst(rng, 500, 1800, 0.005)),
        (0, 0.2 * panel),
        (0.09, 0.28 * burst(rng, 350, 1400, 0.008)),
        (0.09, 0.35 * panel),
        (0.2, fade(creak, 0.08, 0.15)),
    )
    return hall(rng, track)


def vent(rng: Rng) -> Wave:
    def grille(decay: float) -> Wave:
        modes = (742, 951, 1187, 1203, 1546, 1931)
        return ring(*((hz, rng.uniform(0.5, 1), decay * (900 / hz) ** 0.5) for hz in modes))

    track = np.zeros(frames(1.2))
    for start in (0, 0.05, 0.09, 0.15, 0.19, 0.25):
        add(track, start, rng.uniform(0.35, 0.55) * grille(0.018))
        add(track, start, 0.5 * burst(rng, 700, 2400, 0.005))
    add(track, 0.36, grille(0.2))
    add(track, 0.36, burst(rng, 600, 2600, 0.01))
    add(track, 0.52, 0.3 * grille(0.08))
    return hall(rng, track)


def step(rng: Rng) -> Wave:
    """Heel, then sole."""
    track = layer(
        0.45,
        (0, burst(rng, 800, 4500, 0.004)),
        (0, ring((160, 0.6, 0.014), (640, 0.6, 0.008), (1380, 0.6, 0.006))),
        (0.055, 0.25 * burst(rng, 500, 3000, 0.007)),
    )
    return hall(rng, track, 0.35)


def sneak(rng: Rng) -> Wave:
    scuff = fade(noise(rng, 0.16, 500, 2400), 0.025, 0.13)
    return hall(rng, layer(0.32, (0, scuff), (0, burst(rng, 120, 420, 0.016, 0.004))), 0.2)


def lift(rng: Rng) -> Wave:
    """The frame knocks and slides up the wall, and its wire twangs off the hook."""
    frame = ring((310, 1, 0.02), (590, 0.7, 0.014), (1050, 0.4, 0.008))
    scrape = noise(rng, 0.24, 900, 3200) * (1 + 0.6 * np.tanh(noise(rng, 0.24, 25, 70)))
    wire = tone(contour(0.32, (0, 520), (0.05, 660), (0.32, 680)), (1, 0.5, 0.3, 0.15))
    track = layer(
        0.8,
        (0, 0.7 * frame),
        (0.03, 0.16 * fade(scrape, 0.14, 0.05)),
        (0.26, 0.4 * burst(rng, 1800, 5500, 0.003)),
        (0.26, 0.35 * fade(wire, 0.002, 0.31)),
    )
    return hall(rng, track)


def caught(rng: Rng) -> Wave:
    """A pea whistle, then the ratchets of two cuffs."""
    pea = tone(contour(0.3, (0, 30), (0.3, 42)))
    pitch = contour(0.3, (0, 1900), (0.04, 2250), (0.25, 2280), (0.3, 2120)) + 80 * pea
    whistle = tone(pitch, (1, 0.07)) * (0.75 + 0.25 * pea) + 0.1 * noise(rng, 0.3, 1700, 3600)
    track = layer(1.1, (0, 0.5 * fade(whistle, 0.008, 0.05)))
    for cuff in (0.42, 0.64):
        for tooth in range(5):
            add(track, cuff + tooth * 0.019, 0.35 * burst(rng, 2000, 7000, 0.003))
        add(track, cuff + 0.095, ring((880, 0.4, 0.012), (3150, 0.5, 0.025), (4720, 0.3, 0.02)))
    return hall(rng, track)


def stolen(rng: Rng) -> Wave:
    """An electric bell down a corridor: more hall than bell."""
    track = np.zeros(frames(1.7))
    for stroke in range(20):
        modes = ((640, 0.7, 0.1), (1710, 1, 0.07), (2490, 0.5, 0.04), (3260, 0.3, 0.03))
        gong = ring(*((hz, level * rng.uniform(0.6, 1), decay) for hz, level, decay in modes))
        add(track, stroke / 21, gong)
        add(track, stroke / 21, 0.4 * burst(rng, 900, 3000, 0.004))
    return band(in_room(rng, track, 1.4, 0.9), 350, 2400)
