"""Ogg Vorbis output. Checks run on the decoded file, since that is what the game plays."""

import subprocess
from pathlib import Path

import numpy as np
import soundfile

from .dsp import RATE, Wave, peak_db, rms_db

CEILING_DB = -8.0  # leaves room for the four buses to sum


def write(path: Path, wave: Wave, quality: int) -> Wave:
    """Encode `wave`, and return it as decoded."""
    path.parent.mkdir(parents=True, exist_ok=True)
    command = ["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", f"--raw-chan={wave.ndim}"]
    # The serial number is random by default, which would change the file on every build.
    command += ["--serial=1", f"--quality={quality}", f"--output={path}", "-"]
    pcm = np.round(np.clip(wave, -1, 1) * 32767).astype("<i2")
    subprocess.run(command, input=pcm.tobytes(), check=True)
    decoded = np.asarray(soundfile.read(path)[0], dtype=np.float64)
    if len(decoded) != len(wave):
        raise ValueError(f"{path}: wrote {len(wave)} frames but decoded {len(decoded)}")
    if peak_db(decoded) > CEILING_DB:
        raise ValueError(f"{path}: peak {peak_db(decoded):.1f} dBFS is over {CEILING_DB}")
    print(
        f"{path.parent.name + '/' + path.name:22}{len(decoded) / RATE:6.2f} s"
        f"  RMS {rms_db(decoded):5.1f}  peak {peak_db(decoded):5.1f} dBFS"
        f"{path.stat().st_size / 1000:6.0f} kB"
    )
    return decoded
