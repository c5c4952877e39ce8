"""Four loops. All quote the title's rising motif: fifth, root, second, third."""

from collections.abc import Callable

from .instruments import bass, bell, bubbles, drum, flute, harp, horn, marimba, pad, whale
from .score import figure, held, melody
from .synth import Signal, band, contour, echo, layer, levelled, looped, noise


def _mixed(length: float, cave: float, peak: float, dry: Signal, *parts: Signal) -> Signal:
    """A seamless loop: `parts` echo for `cave` seconds, over `dry` and the wash of the sea."""
    wet = echo(layer(*((0, part) for part in parts)), cave, 0.55)
    sea = 0.02 * noise(length, 70, 380) * contour(length, 0.4, 1, 0.3, 0.8, 0.5, 1, 0.4)
    return levelled(band(looped(layer((0, dry), (0, wet), (0, sea)), length), 35, 5200), peak)


def title() -> Signal:
    """A music-box waltz in D Lydian."""
    beat = 0.75
    chords = [
        "D2 D3 A3 E4 F#4",
        "D2 E3 B3 E4 G#4",
        "B1 F#3 A3 D4 F#4",
        "G2 D3 B3 D4 F#4",
        "E2 E3 B3 D4 G4",
        "F#2 F#3 A3 C#4 E4",
        "G2 D3 Bb3 D4 E4",
        "A2 E3 A3 E4 G4",
    ]
    tune = """A4 D5 E5 F#5:2 A5 | G#5:2 E5 B4:3 | B4 D5 E5 F#5:2 B5 | A5:2 F#5 D5:3
        G5:1.5 F#5:.5 E5 B4:2 D5 | C#5 E5 A5 F#5:3 | G5 D5 Bb4 E5:2 D5 | D5:2 E5 C#5:3"""
    answer = "-:24 | G4:3 B4:3 | A4:6 | Bb4:3 G4:3 | A4:5"
    return _mixed(
        48 * beat,
        3.5,
        0.45,
        0.2 * figure(bass, 6 * beat, chords, "0"),
        0.075 * held(pad, 6 * beat, chords),
        0.15 * figure(harp, 6 * beat, chords, "12343212343."),
        0.42 * melody(bell, beat, tune),
        0.1 * melody(flute, beat, answer),
    )


def shallows() -> Signal:
    """A lilt in G major, for marimba and ocarina."""
    beat = 0.6
    g, c = "G2 G3 B3 D4 A4", "C2 G3 C4 E4 B4"
    e, d = "E2 G3 B3 E4 G4", "D2 F#3 A3 D4 A4"
    a, b = "A2 G3 C4 E4 A4", "B1 F#3 B3 D4 A4"
    chords = [g, c, g, d, e, c, a, d, c, d, b, e, a, "C2 G3 C4 Eb4 A4", g, d]
    call = """D4:.5 G4:.5 A4:.5 B4:1.5 D5 | E5:1.5 D5:.5 B4:2 | -:.5 G4:.5 A4:.5 B4:.5 D5 B4
        A4:3 - | E4:.5 G4:.5 A4:.5 B4:1.5 E5 | G5:1.5 E5:.5 D5 B4 | C5:1.5 B4:.5 A4 G4 | A4:3"""
    reply = """-:32 | E5:1.5 G5:.5 B5:2 | A5:1.5 F#5:.5 D5:2 | D5:.5 F#5:.5 A5 B5 A5
        G5:1.5 F#5:.5 E5:2 | C5:.5 E5:.5 G5 A5 G5 | Eb5:2 G5 A5
        B5:1.5 A5:.5 G5 D5 | F#5:1.5 E5:.5 D5:2"""
    fizz = layer(*((7 + 9.1 * i, bubbles(5 + i, 0.9, 500, 1300)) for i in range(4)))
    return _mixed(
        64 * beat,
        2.4,
        0.34,
        0.22 * figure(bass, 4 * beat, chords, "0--0-.0."),
        0.05 * held(pad, 4 * beat, chords),
        0.2 * figure(marimba, 4 * beat, chords, "1.32.423"),
        0.2 * melody(flute, beat, call),
        0.34 * melody(bell, beat, reply),
        0.05 * fizz,
    )


def deep() -> Signal:
    """The motif in D minor, slow and far off, over a heartbeat."""
    beat = 1.1
    chords = [
        "D2 D3 A3 E4 F4",
        "Bb1 D3 A3 D4 F4",
        "G2 D3 Bb3 D4 A4",
        "D2 F3 A3 D4 F4",
        "Eb2 Eb3 Bb3 D4 G4",
        "A1 E3 A3 C#4 G4",
    ]
    tune = """A4 D5 E5 F5:3 | -:2 A5 E5:3 | - D5 A5 Bb5:3
        A5:2 F5 D5:3 | - G5 A5 D5:3 | E5:2 Bb4 C#5:3"""
    calls = "-:7 F4:4 - | -:2 D4:4 | -:2 A4:3 - | G4:4 -:2 | - E4:4"
    return _mixed(
        36 * beat,
        6,
        0.32,
        0.1 * melody(drum, beat, "D2:.3 A1:2.7 " * 12),
        0.15 * figure(pad, 6 * beat, chords, "0"),
        0.075 * held(pad, 6 * beat, chords),
        0.09 * figure(harp, 6 * beat, chords, "1..2....3..."),
        0.24 * melody(bell, beat, tune),
        0.09 * melody(whale, beat, calls),
    )


def boss() -> Signal:
    """Drums and horns in D Phrygian."""
    beat = 0.48
    d, flat = "D2 D3 A3 D4 F4", "Eb2 Eb3 Bb3 Eb4 G4"
    b, g, a = "Bb1 F3 Bb3 D4 F4", "G2 D3 Bb3 D4 G4", "A1 E3 A3 C#4 E4"
    chords = [d, d, flat, d, d, b, flat, a, g, d, flat, b, g, flat, a, a]
    tune = """A3 D4 E4:.5 F4:1.5 | D4:3 - | G4:1.5 F4:.5 Eb4:2 | D4:3 - | A3 D4 E4:.5 F4:1.5
        Bb4:3 A4 | G4:1.5 Bb4:.5 G4 Eb4 | E4:3 - | D4 G4 A4:.5 Bb4:1.5 | A4:3 F4
        G4 Bb4 Eb5:2 | D5:3 - | D5:1.5 C5:.5 Bb4 G4 | Bb4:1.5 G4:.5 Eb4:2 | E4:2 A4:2 | C#5:3"""
    bar = "D2:1.5 D2:1.5 A2 "
    roll = "D2:1.5 D2:.5 A2:.5 A2:.5 D3:.25 D3:.25 A2:.25 A2:.25 "
    pulse = 0.26 * figure(bass, 4 * beat, chords, "00100101")
    return _mixed(
        64 * beat,
        2.2,
        0.46,
        layer((0, pulse), (0, 0.42 * melody(drum, beat, (bar * 3 + roll) * 4))),
        0.07 * held(pad, 4 * beat, chords),
        0.16 * figure(marimba, 4 * beat, chords, "4324324343243234"),
        0.36 * melody(horn, beat, tune),
    )


MUSIC: dict[str, Callable[[], Signal]] = {f.__name__: f for f in (title, shallows, deep, boss)}
