"""Rebuilds assets/audio/radio/ and assets/audio/radio.ron: `python -m radio`.

A line whose words are unchanged keeps its clip. To make one afresh, delete its clip.
"""

import zlib
from pathlib import Path

import numpy as np
from tqdm import tqdm

from . import cast, channel, output, pronounce, ron, script, speech

ASSETS = Path(__file__).resolve().parents[3] / "assets"
CLIPS = ASSETS / "audio" / "radio"
SQUELCH = "squelch"


def _noise(slug: str) -> np.random.Generator:
    # Seeded by name, so that adding a line leaves the other clips as they are.
    return np.random.default_rng(zlib.crc32(slug.encode()))


def main() -> None:
    lines = script.gather(ASSETS / "data")
    parts = cast.load()
    if uncast := {line.part or line.speaker for line in lines} - parts.keys():
        raise SystemExit(f"cast.toml has no part for: {', '.join(sorted(uncast))}")

    CLIPS.mkdir(parents=True, exist_ok=True)
    output.write_clip(CLIPS / f"{SQUELCH}.ogg", channel.squelch(_noise(SQUELCH)))
    lengths_ms = {}
    recorded = {entry["clip"]: entry for entry in ron.load(CLIPS.with_suffix(".ron"))}
    for line in tqdm(lines, unit="line", disable=None):
        entry = recorded.get(f"radio/{line.slug}")
        if entry and entry["text"] == line.text and (CLIPS / f"{line.slug}.ogg").exists():
            lengths_ms[line] = int(entry["ms"])
            continue
        part = parts[line.part or line.speaker]
        voice = speech.speak(pronounce.spoken(line.text), part)
        audio = channel.transmit(voice, part.colour, _noise(line.slug))
        lengths_ms[line] = output.write_clip(CLIPS / f"{line.slug}.ogg", audio)
    output.write_manifest(CLIPS.with_suffix(".ron"), lengths_ms)

    wanted = {SQUELCH} | {line.slug for line in lines}
    for clip in list(CLIPS.glob("*.ogg")):
        if clip.stem not in wanted:
            clip.unlink()
    size = sum(clip.stat().st_size for clip in CLIPS.glob("*.ogg"))
    print(f"{len(lines)} lines, {sum(lengths_ms.values()) / 1000:.0f} s, {size:,} bytes")


if __name__ == "__main__":
    main()
