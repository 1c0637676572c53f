"""Effects for the dispatch desk and the interface. `effects` sets their levels."""

import numpy as np

from .dsp import (
    Rng,
    Wave,
    add,
    band,
    burst,
    clock,
    contour,
    fade,
    frames,
    in_room,
    layer,
    noise,
    ring,
    tone,
)


def tick(rng: Rng) -> Wave:
    """A type bar hits the platen, and the escapement follows."""
    return layer(
        0.11,
        (0, burst(rng, 1300, 6500, 0.003)),
        (0, ring((210, 0.6, 0.012), (980, 0.6, 0.007), (2650, 0.5, 0.009))),
        (0.036, 0.22 * burst(rng, 2000, 5500, 0.003)),
    )


def call(rng: Rng) -> Wave:
    """A muffled desk phone: one clapper between two small gongs."""
    track = np.zeros(frames(0.8))
    for stroke in range(9):
        hz = (1175, 1420)[stroke % 2]
        gong = ring((hz, 1, 0.06), (hz * 2.32, 0.22, 0.03), (hz * 0.5, 0.1, 0.015), rise=0.002)
        add(track, stroke * 0.045, gong * rng.uniform(0.85, 1))
    return in_room(rng, track, 0.35, 0.18)


def klaxon(rng: Rng) -> Wave:
    """Two reedy blasts that bend up to pitch, kept below the ear's sore spot at 3 kHz."""
    reed = [1 / k**0.8 for k in range(1, 12)]

    def blast(seconds: float) -> Wave:
        pitch = contour(seconds, (0, 245), (0.07, 311), (seconds, 322))
        horns = tone(pitch, reed) + 0.55 * tone(pitch * 1.19, reed)
        return fade(band(np.tanh(horns), 280, 1500, 3), 0.008, 0.04)

    return in_room(rng, layer(0.85, (0, blast(0.2)), (0.27, blast(0.34))), 0.35, 0.15)


def chime(rng: Rng) -> Wave:
    """Two soft bars, a rising fourth."""

    def bar(hz: float) -> Wave:
        return ring((hz, 1, 0.24), (hz * 2, 0.1, 0.15), (hz * 4, 0.07, 0.05), rise=0.004)

    return in_room(rng, layer(1.4, (0, 0.75 * bar(784)), (0.13, bar(1046.5))), 0.8, 0.15)


def stamp(rng: Rng) -> Wave:
    """Rubber on paper on a desk, with enough midrange to carry on a laptop."""
    track = layer(
        0.36,
        (0, ring((112, 0.8, 0.04), (205, 0.9, 0.035), (345, 0.8, 0.028), (530, 0.4, 0.02))),
        (0, 0.7 * burst(rng, 220, 1300, 0.02, 0.002)),
        (0.15, 0.14 * burst(rng, 450, 2000, 0.014, 0.006)),  # peeling off
    )
    return in_room(rng, np.tanh(1.3 * track), 0.25, 0.2)


def lost(rng: Rng) -> Wave:
    """The line clicks, and two low notes fall a tritone; the second sags."""
    hollow = (1, 0.45, 0.4, 0.12, 0.08)
    first = fade(tone(contour(0.3, (0, 262), (0.3, 259)), hollow), 0.01, 0.08)
    second = fade(tone(contour(0.8, (0, 185), (0.3, 184), (0.8, 168)), hollow), 0.02, 0.6)
    track = layer(1.25, (0, 0.5 * burst(rng, 400, 2500, 0.003)), (0, first), (0.31, second))
    return in_room(rng, track, 0.4, 0.12)


def static(rng: Rng) -> Wave:
    seconds = 1.5
    hiss = noise(rng, seconds, 200, 4000) * (1 + 0.35 * np.tanh(noise(rng, seconds, 5, 30)))
    for start in rng.uniform(0, seconds, 45):
        add(hiss, start, rng.uniform(0.6, 2.2) * burst(rng, 400, 3400, 0.002))
    hiss += 0.2 * tone(contour(seconds, (0, 1700), (0.7, 950), (1.5, 1150)))  # a stray carrier
    swell = contour(seconds, (0, 0.25), (0.55, 1), (0.8, 0.85), (1.5, 0))
    return band(hiss * swell, 300, 3400, 6)


def thunder(rng: Rng) -> Wave:
    """Rolls from further and further along the bolt, each one duller."""
    track = np.zeros(frames(4.2))
    for start, level, top in ((0, 0.7, 650), (0.35, 1, 480), (1.0, 0.8, 330), (1.8, 0.5, 220)):
        add(track, start, level * burst(rng, 45, top, 0.62, 0.07))
    rolling = 1 + 0.5 * np.tanh(noise(rng, 4.2, 3, 14))
    return fade(in_room(rng, track * rolling, 1.8, 0.5), 0, 1.2)


def breach(rng: Rng) -> Wave:
    """The sea wall cracks and falls in pieces, and the river comes through."""
    seconds = 9.0
    track = 0.9 * layer(seconds, (0, burst(rng, 250, 3200, 0.05)), (0, burst(rng, 40, 260, 0.5)))
    for start in rng.uniform(0.3, 2.6, 14):
        add(track, start, rng.uniform(0.2, 0.7) * burst(rng, 70, rng.uniform(400, 1400), 0.09))
    surging = 1 + 0.4 * np.tanh(noise(rng, seconds, 0.8, 5))
    roar = 0.5 * noise(rng, seconds, 60, 600) + 0.22 * noise(rng, seconds, 600, 4200)
    track += roar * surging * contour(seconds, (0, 0), (0.7, 0.15), (2.4, 1), (5, 0.7), (9, 0))
    return in_room(rng, track, 1.6, 0.4)


def siren(rng: Rng) -> Wave:
    """A rotor siren far off: two rings of ports a minor third apart, winding up and down."""
    seconds = 8.0
    pitch = contour(seconds, (0, 90), (0.8, 300), (2.2, 440), (4.6, 450), (6, 330), (8, 190))
    ports = (1, 0.5, 0.3, 0.12)
    wail = band(tone(pitch, ports) + 0.7 * tone(pitch * 1.2, ports), 150, 1800)
    return in_room(rng, fade(wail, 1.2, 2.5), 2.2, 0.7)


def click(rng: Rng) -> Wave:
    body = ring((820, 1, 0.005), (1750, 0.6, 0.003))
    return layer(0.05, (0, body), (0, 0.25 * burst(rng, 1500, 5000, 0.001)))


def refuse(rng: Rng) -> Wave:
    """A relay buzzes twice and does not close."""
    buzz = tone(np.full_like(clock(0.07), 147), (1, 0.7, 0.8, 0.4, 0.4, 0.15, 0.12))
    buzz = fade(buzz + 0.1 * noise(rng, 0.07, 300, 1200), 0.003, 0.025)
    return layer(0.21, (0, buzz), (0.105, 0.85 * buzz))


def till(rng: Rng) -> Wave:
    """Key, ratchet, bell, drawer."""
    track = layer(
        0.95,
        (0, 0.8 * burst(rng, 400, 3000, 0.009)),
        (0.11, ring((2217, 0.8, 0.14), (2229, 0.3, 0.14), (5290, 0.25, 0.06))),
        (0.14, 0.12 * fade(noise(rng, 0.16, 300, 1800), 0.04, 0.04)),
        (0.3, ring((170, 0.6, 0.025), (410, 0.4, 0.018))),
    )
    for start in (0.035, 0.06, 0.085):
        add(track, start, 0.4 * burst(rng, 1200, 4500, 0.003))
    for start in rng.uniform(0.3, 0.45, 6):
        add(track, start, ring((rng.uniform(3800, 6800), 0.15, 0.02)))
    return in_room(rng, track, 0.3, 0.12)
