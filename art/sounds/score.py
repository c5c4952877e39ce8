"""A small notation: notes are `pitch:beats`, a rest is `-`, and `|` is only for the eye."""

from collections.abc import Sequence

from .instruments import Instrument
from .synth import Signal, layer, pitch


def melody(instrument: Instrument, beat: float, text: str) -> Signal:
    """Plays a line of notes. One without a length lasts a beat."""
    notes, now = [], 0.0
    for word in text.replace("|", " ").split():
        name, _, beats = word.partition(":")
        length = beat * float(beats or 1)
        if name != "-":
            notes.append((now, instrument(pitch(name), length)))
        now += length
    return layer(*notes)


def held(instrument: Instrument, length: float, chords: Sequence[str]) -> Signal:
    """Sustains each chord for `length`, leaving its lowest note to the bass."""
    return layer(
        *(
            (index * length, instrument(pitch(note), length))
            for index, chord in enumerate(chords)
            for note in chord.split()[1:]
        )
    )


def figure(instrument: Instrument, length: float, chords: Sequence[str], pattern: str) -> Signal:
    """Plays `pattern` over each chord, in even steps that fill `length`.

    A digit picks a note of the chord, counted from the bass; `-` holds it; `.` is a rest.
    """
    step, notes = length / len(pattern), []
    for index, chord in enumerate(chords):
        for place, mark in enumerate(pattern):
            if mark.isdigit():
                rest = pattern[place + 1 :]
                steps = 1 + len(rest) - len(rest.lstrip("-"))
                note = instrument(pitch(chord.split()[int(mark)]), step * steps)
                notes.append((index * length + place * step, note * (0.72 if place % 2 else 1)))
    return layer(*notes)
