"""Command line: `python -m studio [music|bed|effects]`, run from `tools/sound`."""

import argparse
from pathlib import Path

from . import bed, effects, music

BUILDERS = {"effects": effects.build, "bed": bed.build, "music": music.build}
AUDIO = Path(__file__).resolve().parents[3] / "assets" / "audio"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m studio", description="Render the Ogg files.")
    parser.add_argument("part", nargs="?", choices=list(BUILDERS), help="default: all three")
    parser.add_argument("--out", type=Path, default=AUDIO, help="default: assets/audio")
    args = parser.parse_args()
    for part in [args.part] if args.part else BUILDERS:
        BUILDERS[part](args.out / part)


if __name__ == "__main__":
    main()
