"""Writes the clips and their manifest."""

import json
import subprocess
from pathlib import Path

import soundfile

from .dsp import RATE, Audio, gain, share_in_band
from .script import Line

QUALITY = 0
MIN_IN_BAND = 0.97
MAX_PEAK_DB = -4.0


def write_clip(path: Path, audio: Audio) -> int:
    """Encodes a clip, checks what a player will decode, and returns its length in ms."""
    raw = ["--raw", "--raw-chan=1", "--raw-bits=16", f"--raw-rate={RATE}"]
    # A fixed serial number keeps the bytes the same from one build to the next.
    options = ["--quiet", "--serial=1", f"--quality={QUALITY}", f"--output={path}"]
    pcm = (audio * 32767).round().astype("<i2").tobytes()
    subprocess.run(["oggenc", *raw, *options, "-"], input=pcm, check=True)
    decoded, _ = soundfile.read(path)
    if share_in_band(decoded) < MIN_IN_BAND:
        raise ValueError(f"{path.name} has under {MIN_IN_BAND:.0%} of its energy in the voice band")
    if abs(decoded).max() > gain(MAX_PEAK_DB):
        raise ValueError(f"{path.name} peaks above {MAX_PEAK_DB} dBFS")
    return round(1000 * len(decoded) / RATE)


def write_manifest(path: Path, lengths_ms: dict[Line, int]) -> None:
    rows = [
        f"    (speaker: {_quote(line.speaker)}, topic: {_quote(line.topic)}, "
        f'text: {_quote(line.text)}, clip: "radio/{line.slug}", ms: {ms}),\n'
        for line, ms in lengths_ms.items()
    ]
    path.write_text(f"[\n{''.join(rows)}]\n", encoding="utf-8", newline="\n")


def _quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
