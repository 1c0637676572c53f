r"""Reads the text scores in `scores/`.

A score has four settings: `tempo` (beats a minute), `swing` (the share of a beat that its first
eighth takes), `metre` (beats in a bar) and `slow` (beats of ritardando before the last chord).
Every other line is a bar, `chords | clarinet | bass`, and its chords share it equally. The first
bar may be short, as a pick-up, and the last is held for as long as it says.

    Eb4:1.5    pitch (C4 is middle C) and beats; by default half for the clarinet, one for the bass
    r  -       a rest; a tie from the note before
    /A4  A4\   a scoop into the note; a fall off it
    p mp mf f  the dynamic from here on
"""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

NATURALS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
DYNAMICS_DB = {"p": -4.0, "mp": -2.0, "mf": 0.0, "f": 1.5}
NOTE = re.compile(r"(/?)(?:([A-G][b#]?)(\d)|([r-]))(?::([\d./]+))?(\\?)")
CHORD = re.compile(r"([A-G][b#]?)(.*)")


@dataclass(frozen=True)
class Note:
    beat: Fraction
    beats: Fraction
    key: int  # MIDI
    level: float  # dB
    scoop: bool
    fall: bool

    @property
    def end(self) -> Fraction:
        return self.beat + self.beats


@dataclass(frozen=True)
class Chord:
    beat: Fraction
    root: int  # semitones above C
    quality: str


@dataclass(frozen=True)
class Score:
    name: str
    tempo: float
    swing: float
    metre: int
    slow: float
    bars: list[Fraction]  # the beat on which each starts
    chords: list[Chord]
    melody: list[Note]
    bass: list[Note]

    def seconds(self, beat: Fraction | float) -> float:
        """When a written beat is played. Off-beat eighths swing; triplets stay even."""
        played = float(beat) + (self.swing - 0.5 if beat % 1 == 0.5 else 0)
        since = max(played - (float(self.bars[-1]) - self.slow), 0)
        slowing = min(since, self.slow)
        # Beats lengthen steadily, to 35% over by the last chord, and stay there.
        played += 0.35 * (slowing**2 / (2 * self.slow) + since - slowing)
        return played * 60 / self.tempo


def pitch_class(name: str) -> int:
    return NATURALS[name[0]] + name.count("#") - name.count("b")


class Part:
    """One player's notes, gathered a bar at a time."""

    def __init__(self, default_beats: str) -> None:
        self.default_beats = default_beats
        self.notes: list[Note] = []
        self.beat = Fraction(0)
        self.level = 0.0

    def read(self, text: str) -> None:
        for word in text.split():
            if word in DYNAMICS_DB:
                self.level = DYNAMICS_DB[word]
                continue
            match = NOTE.fullmatch(word)
            if not match:
                raise ValueError(f"cannot read the note {word!r}")
            scoop, name, octave, sign, length, fall = match.groups()
            beats = Fraction(length or self.default_beats)
            if name:
                key = 12 * (int(octave) + 1) + pitch_class(name)
                self.notes.append(Note(self.beat, beats, key, self.level, bool(scoop), bool(fall)))
            elif sign == "-":
                if not self.notes or self.notes[-1].end != self.beat:
                    raise ValueError("a tie must follow a note")
                tied = self.notes[-1]
                self.notes[-1] = replace(tied, beats=tied.beats + beats, fall=bool(fall))
            self.beat += beats


def read_chords(text: str, start: Fraction, beats: Fraction) -> list[Chord]:
    words = text.split()
    chords = []
    for index, word in enumerate(words):
        match = CHORD.fullmatch(word)
        if not match:
            raise ValueError(f"cannot read the chord {word!r}")
        chords.append(Chord(start + beats * index / len(words), pitch_class(match[1]), match[2]))
    return chords


def load(path: Path) -> Score:
    lines = [line for line in path.read_text().splitlines() if line.strip() and line[0] != "#"]
    settings = dict(line.split() for line in lines if "|" not in line)
    rows = [line for line in lines if "|" in line]
    metre = int(settings["metre"])
    melody, bass = Part("1/2"), Part("1")
    bars: list[Fraction] = []
    chords: list[Chord] = []
    for number, row in enumerate(rows, 1):
        start = melody.beat
        try:
            changes, upper, lower = row.split("|")
            melody.read(upper)
            bass.read(lower)
            beats = melody.beat - start
            if bass.beat != melody.beat or (beats != metre and 1 < number < len(rows)):
                raise ValueError(f"the clarinet has {beats} beats and the bass {bass.beat - start}")
            chords += read_chords(changes, start, beats)
        except ValueError as error:
            raise ValueError(f"{path.name}, bar {number}: {error}") from error
        bars.append(start)
    tempo, swing, slow = (float(settings[name]) for name in ("tempo", "swing", "slow"))
    return Score(path.stem, tempo, swing, metre, slow, bars, chords, melody.notes, bass.notes)
