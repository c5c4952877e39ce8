"""Six loops. All quote the title's rising motif: fifth, root, second, third."""

from collections.abc import Callable

from .instruments import bass, bell, bubbles, creak, drum, flute, harp, horn, marimba, pad, whale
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


def _worn_bell(frequency: float, length: float) -> Signal:
    """A music box whose second comb has rusted flat."""
    return layer((0, bell(frequency, length)), (0.012, 0.35 * bell(frequency * 0.991, length)))


def wreck() -> Signal:
    """A ghost's waltz in G minor, among creaking timbers."""
    beat = 0.7
    g, flat = "G2 G3 Bb3 D4", "Eb2 G3 Bb3 Eb4"
    c, d, strange = "C2 G3 C4 Eb4", "D2 F#3 C4 D4", "Ab1 Ab3 C4 Eb4"
    chords = [g, g, flat, d, g, "Eb2 Gb3 Bb3 Eb4", c, d, c, g, strange, d, flat, c, d, d]
    tune = """D5 G5 A5 | Bb5:2 D6 | Bb5:1.5 A5:.5 G5 | F#5:3 | D5 G5 A5 | Bb5:2 Gb5
        Eb5:1.5 G5:.5 C5 | D5:3 | Eb6:2 C6 | D6:2 Bb5 | C6 Ab5 Eb5 | F#5:2 A5
        G5:1.5 Bb5:.5 G5 | Eb5:2 C5 | D5 Eb5 C5 | A4:3"""
    timbers = (2.6, 41, 1.3), (8.4, 58, 0.8), (15.6, 33, 1.7), (23.9, 50, 1.1), (30.9, 37, 1.5)
    mix = _mixed(
        48 * beat,
        4.5,
        0.34,
        0.15 * figure(bass, 3 * beat, chords, "0-."),
        0.035 * held(pad, 3 * beat, chords),
        *(0.11 * figure(harp, 3 * beat, chords, pattern) for pattern in (".22", ".33")),
        0.27 * melody(_worn_bell, beat, tune),
        0.06 * melody(whale, beat, "-:12 D4:3 Eb4:5 -:4 G4:6 Eb4:3 D4:3 -:3 G4:3 F#4:4"),
        0.1 * layer(*((start, creak(rate, length)) for start, rate, length in timbers)),
    )
    return band(mix, 20, 2000)


def ending() -> Signal:
    """The title's waltz in plain D major, which comes home at last."""
    beat = 0.62
    chords = [
        "D2 D3 A3 D4 F#4",
        "G2 D3 B3 D4 G4",
        "B1 F#3 A3 D4 F#4",
        "F#2 D3 A3 D4 F#4",
        "G2 D3 B3 D4 G4",
        "E2 E3 B3 D4 G4",
        "A1 E3 A3 E4 G4",
        "D2 D3 A3 D4 F#4",
    ]
    tune = """A4 D5 E5 F#5:2 A5 | G5:2 D5 B4:3 | B4 D5 E5 F#5:2 B5 | A5:2 F#5 D5:3
        G5:1.5 A5:.5 B5 D6:2 B5 | G5:1.5 F#5:.5 E5 B5:3 | A5:2 G5 E5:2 C#5 | D5:6"""
    under = "F#4:6 | G4:3 D4:3 | D4:3 F#4:3 | A4:6 | B4:6 | G4:6 | E4:3 G4:3 | F#4:5"
    mix = _mixed(
        48 * beat,
        3.2,
        0.46,
        0.22 * figure(bass, 6 * beat, chords, "0--0--"),
        0.085 * held(pad, 6 * beat, chords),
        0.16 * figure(harp, 6 * beat, chords, "123432123432"),
        0.36 * melody(bell, beat, tune),
        0.09 * melody(flute, beat, tune),
        0.11 * melody(horn, beat, under),
        0.14 * melody(bell, beat, "-:44 F#5:.5 A5:.5 D6:3"),
    )
    return band(mix, 20, 2400)


_MUSIC = title, shallows, deep, boss, wreck, ending
MUSIC: dict[str, Callable[[], Signal]] = {f.__name__: f for f in _MUSIC}
