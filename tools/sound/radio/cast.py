"""Reads cast.toml, which explains the fields."""

import tomllib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Colour:
    band: list[float]
    honk: float
    honk_db: float
    drive: float
    static_db: float


@dataclass(frozen=True)
class Part:
    voice: str
    pitch: float
    lilt: float
    throat: float
    pace: float
    colour: Colour


def load() -> dict[str, Part]:
    """The parts by name, with their voices and colours looked up."""
    cast = tomllib.loads(Path(__file__).with_name("cast.toml").read_text(encoding="utf-8"))
    parts = {}
    for name, fields in cast["parts"].items():
        voice = cast["voices"][fields.pop("voice")]
        colour = Colour(**cast["colours"][fields.pop("colour")])
        parts[name] = Part(voice=voice, colour=colour, **fields)
    return parts
