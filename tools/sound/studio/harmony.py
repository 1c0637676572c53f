"""Proofreads a score against its chords, so that a mistyped note fails the build."""

from bisect import bisect_right
from collections.abc import Iterator

from .score import Chord, Note, Score

# Semitones above the root: the chord's own notes, then the tensions that can be held over it.
QUALITIES = {
    "maj7": ({0, 4, 7, 11}, {2, 6, 9}),
    "m7": ({0, 3, 7, 10}, {2, 5}),
    "m6": ({0, 3, 7, 9}, {2, 5, 11}),
    "m7b5": ({0, 3, 6, 10}, {5, 8}),
    "7": ({0, 4, 7, 10}, {2, 6, 8, 9}),
    "7b9": ({0, 4, 7, 10}, {1, 3, 6, 8}),
}


def under(score: Score, note: Note) -> Iterator[tuple[Chord, set[int], set[int]]]:
    """Each chord that the note sounds over, with its notes and tensions as pitch classes."""
    first = bisect_right([chord.beat for chord in score.chords], note.beat) - 1
    for chord in score.chords[first:]:
        if chord.beat < note.end:
            own, tensions = ({(chord.root + n) % 12 for n in ns} for ns in QUALITIES[chord.quality])
            yield chord, own, tensions


def faults(score: Score, notes: list[Note], is_bass: bool) -> Iterator[str]:
    """An outside note must be short and resolve by step; the bass must spell each change."""
    for note, after in zip(notes, [*notes[1:], None], strict=True):
        resolves = after is not None and after.beat == note.end and abs(after.key - note.key) <= 2
        passing = resolves and note.beats <= (1 if is_bass else 0.5)
        for chord, own, tensions in under(score, note):
            pitch = note.key % 12
            strict = is_bass and chord.beat >= note.beat
            if pitch not in own and (strict or not (passing or pitch in tensions)):
                bar = bisect_right(score.bars, note.beat)
                yield f"bar {bar}: {'bass' if is_bass else 'clarinet'} note {note.key} clashes"


def check(score: Score) -> None:
    for chord in score.chords:
        if chord.quality not in QUALITIES:
            raise ValueError(f"{score.name}: unknown chord quality {chord.quality!r}")
    found = [*faults(score, score.melody, False), *faults(score, score.bass, True)]
    if found:
        raise ValueError(f"{score.name}: " + "; ".join(found))
