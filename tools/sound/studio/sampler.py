"""Plays timed MIDI messages through FluidSynth and the FluidR3 General MIDI soundfont."""

import os
import subprocess
import tempfile
from pathlib import Path

import mido
import numpy as np
import soundfile

from .dsp import RATE, Wave, layer

SOUNDFONT = Path(os.environ.get("SOUNDFONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2"))
DRUMS = 9  # General MIDI's percussion channel


class Take:
    """One instrument, rendered dry and in mono."""

    def __init__(self, program: int, channel: int = 0) -> None:
        self.channel = channel
        self.events: list[tuple[int, str, dict[str, int]]] = []
        self.send(0, "program_change", program=program)

    def send(self, seconds: float, kind: str, **fields: int) -> None:
        self.events.append((max(round(seconds * 1000), 0), kind, fields))

    def note(self, start: float, end: float, key: int, velocity: float) -> None:
        self.send(start, "note_on", note=key, velocity=min(max(round(velocity), 1), 127))
        self.send(end, "note_off", note=key)

    def bend(self, seconds: float, semitones: float) -> None:
        """The wheel's default range is two semitones each way."""
        self.send(seconds, "pitchwheel", pitch=round(min(max(semitones / 2, -1), 1) * 8191))

    def render(self, seconds: float) -> Wave:
        if not SOUNDFONT.is_file():
            raise FileNotFoundError(f"{SOUNDFONT}: install fluid-soundfont-gm, or set SOUNDFONT")
        song = mido.MidiFile(ticks_per_beat=500)  # a tick is 1 ms at MIDI's default tempo
        track = song.add_track()
        now = 0
        for tick, kind, fields in sorted(self.events, key=lambda event: event[0]):
            track.append(mido.Message(kind, channel=self.channel, time=tick - now, **fields))
            now = tick
        track.append(mido.MetaMessage("end_of_track", time=max(round(seconds * 1000) - now, 0)))
        with tempfile.TemporaryDirectory() as folder:
            midi, wav = Path(folder, "take.mid"), Path(folder, "take.wav")
            song.save(midi)
            command = ["fluidsynth", "-niq", "--reverb=0", "--chorus=0", "--gain=1"]
            command += [f"--sample-rate={RATE}", "--audio-file-format=float"]
            command += [f"--fast-render={wav}", str(SOUNDFONT), str(midi)]
            subprocess.run(command, check=True)
            stereo = np.asarray(soundfile.read(wav)[0], dtype=np.float64)
        return layer(seconds, (0, stereo.mean(axis=1)))
