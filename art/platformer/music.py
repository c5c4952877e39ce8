"""Two loops in F major, in the notation of `sounds.score`."""

from sounds.score import figure, melody
from sounds.synth import Signal, band, contour, echo, layer, levelled, looped, noise

from .voices import brush, kick, lead, pluck, triangle

_F, _AM, _BB = "F2 C3 F4 A4 C5", "A2 E3 E4 A4 C5", "Bb2 F3 F4 Bb4 D5"
_C, _DM, _GM = "C3 G3 E4 G4 C5", "D3 A3 F4 A4 D5", "G2 D3 D4 G4 Bb4"


def _mixed(length: float, peak: float, wet: list[Signal], dry: list[Signal]) -> Signal:
    """A seamless loop, in which the `wet` parts echo."""
    ringing = echo(layer(*((0, part) for part in wet)), 1.1, 0.4)
    mix = layer(*((0, part) for part in (ringing, *dry)))
    return levelled(band(looped(mix, length), 35, 5000), peak)


def music() -> Signal:
    """Sixteen bouncing bars."""
    beat = 0.44
    chords = [_F, _AM, _BB, _C, _F, _DM, _GM, _C, _BB, _C, _AM, _DM, _GM, _C, _F, _C]
    tune = """A4:.5 C5:.5 -:.5 F5 E5:.5 F5:.5 G5:.5 | E5:1.5 C5 -:.5 A4:.5 C5:.5
        D5:.5 F5:.5 -:.5 D5 C5:.5 Bb4:.5 A4:.5 | G4:1.5 C5:1.5 -
        A4:.5 C5:.5 -:.5 F5 E5:.5 F5:.5 G5:.5 | A5:1.5 F5 -:.5 D5:.5 F5:.5
        G5 F5:.5 D5 Bb4:.5 D5 | C5:2.5 -:.5 A4:.5 C5:.5
        D5:1.5 F5:1.5 Bb5 | G5:1.5 E5:1.5 G5 | A5 G5:.5 E5 C5:.5 E5 | F5:1.5 D5:1.5 -
        Bb4:.5 D5:.5 G5 F5:.5 D5:.5 F5 | E5 C5:.5 G5 F5:.5 E5 | F5:3 - | -:2 G4:.5 A4:.5 Bb4"""
    wet = [0.3 * melody(lead, beat, tune), 0.12 * figure(pluck, 4 * beat, chords, ".234.324")]
    dry = [
        0.3 * figure(triangle, 4 * beat, chords, "0-.10-1."),
        0.26 * melody(kick, beat, "F1:2 " * 32),
        0.07 * melody(brush, beat, "-:.5 C8:.5 C7:.5 C8:.5 " * 32),
    ]
    return _mixed(64 * beat, 0.45, wet, dry)


def menu() -> Signal:
    """The tune's opening as a slow waltz, over the surf."""
    beat = 0.7
    chords = [_F, _AM, _BB, _C, _DM, _BB, _GM, _C]
    tune = "A4 C5 F5 | E5:2 C5 | D5 F5 D5 | C5:3 | A4 D5 F5 | F5:2 D5 | Bb4 D5 A4 | G4:2.5"
    length = 24 * beat
    wet = [0.26 * melody(triangle, beat, tune), 0.1 * figure(pluck, 3 * beat, chords, "123432")]
    surf = 0.02 * noise(length, 200, 1200) * contour(length, 0.2, 1, 0.3, 0.8, 0.2)
    return _mixed(length, 0.34, wet, [0.18 * figure(triangle, 3 * beat, chords, "0"), surf])
