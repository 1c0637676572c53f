"""The sample rate and the measurements that the other modules share."""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, signal

Audio = NDArray[np.float64]

# Well above twice the band's top, so that a player's simple resampler adds no audible images.
RATE = 12_000
VOICE_BAND = (300, 3400)


def gain(db: float) -> float:
    return float(10 ** (db / 20))


def silence(seconds: float) -> Audio:
    return np.zeros(round(seconds * RATE))


def envelope(audio: Audio, seconds: float) -> Audio:
    """The RMS level around each sample."""
    window = signal.windows.hann(round(seconds * RATE))
    return np.asarray(np.sqrt(ndimage.convolve1d(audio**2, window / window.sum())))


def speech_rms(audio: Audio) -> float:
    """RMS without the pauses, so that a halting line is no louder than a fluent one."""
    level = envelope(audio, 0.04)
    return float(np.sqrt(np.mean(audio[level > level.max() * gain(-20)] ** 2)))


def share_in_band(audio: Audio) -> float:
    """The fraction of the energy that lies in the voice band."""
    power = np.abs(np.fft.rfft(audio)) ** 2
    hz = np.fft.rfftfreq(len(audio), 1 / RATE)
    return float(power[(hz >= VOICE_BAND[0]) & (hz <= VOICE_BAND[1])].sum() / power.sum())
