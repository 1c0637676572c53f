#!/usr/bin/env python3
"""Writes the two colour tables of the two-strip example pack."""

import struct
import zlib
from collections.abc import Callable
from pathlib import Path

Color = tuple[float, float, float]

STEPS = 32
PACK = Path(__file__).resolve().parents[2] / "shaders/packs/two-strip"
CORAL: Color = (1.05, 0.27, 0.1)
SEA_GREEN: Color = (-0.05, 0.7, 0.8)


def neutral(color: Color) -> Color:
    return color


def two_strip(color: Color) -> Color:
    """The camera saw red on one negative and the rest on another, each printed in one dye."""
    red, green, blue = color

    def exposed(light: float) -> float:
        lifted = float(light**1.5)
        return lifted * 1.7 / (lifted + 0.7)

    warm, cool = exposed(min(red * 1.25, 1.0)), exposed(0.35 * green + 0.65 * blue)
    mixed = [warm * coral + cool * sea for coral, sea in zip(CORAL, SEA_GREEN, strict=True)]
    return (mixed[0], mixed[1], mixed[2])


def write(name: str, grade: Callable[[Color], Color]) -> None:
    rows = bytearray()
    for green in range(STEPS):
        rows.append(0)
        for blue in range(STEPS):
            for red in range(STEPS):
                graded = grade((red / (STEPS - 1), green / (STEPS - 1), blue / (STEPS - 1)))
                rows.extend(round(min(max(channel, 0.0), 1.0) * 255) for channel in graded)

    def chunk(kind: bytes, body: bytes) -> bytes:
        checksum = struct.pack(">I", zlib.crc32(kind + body))
        return struct.pack(">I", len(body)) + kind + body + checksum

    header = struct.pack(">IIBBBBB", STEPS * STEPS, STEPS, 8, 2, 0, 0, 0)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")
    (PACK / name).write_bytes(b"\x89PNG\r\n\x1a\n" + chunks)


if __name__ == "__main__":
    write("neutral.png", neutral)
    write("table.png", two_strip)
