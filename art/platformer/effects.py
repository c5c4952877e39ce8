"""One short sound for each thing that happens, in the music's key."""

from sounds.score import melody
from sounds.synth import RATE, Signal, band, glide, layer, levelled, noise, struck, swell, tone

from .voices import lead, pluck, square, triangle


def _finished(peak: float, *parts: tuple[float, Signal]) -> Signal:
    signal = band(layer(*parts), 50, 5000)
    return levelled(signal * swell(len(signal) / RATE, 0.002, 0.02), peak)


def jump() -> Signal:
    """A slide upward."""
    return _finished(0.3, (0, square(glide(0.16, 262, 440, 587)) * struck(0.16, 0.1)))


def coin() -> Signal:
    """A bright fourth."""
    return _finished(0.34, (0, melody(pluck, 0.06, "C6 F6:3")))


def stomp() -> Signal:
    """A thud and a bounce."""
    thud = tone(glide(0.12, 300, 110, 70), 0.4) * struck(0.12, 0.06)
    crunch = 0.4 * noise(0.06, 400, 1800) * struck(0.06, 0.02)
    bounce = 0.5 * square(glide(0.13, 220, 523)) * struck(0.13, 0.07)
    return _finished(0.48, (0, thud), (0, crunch), (0.06, bounce))


def hurt() -> Signal:
    """A wobbling fall."""
    wobble = 1 + 0.06 * tone(glide(0.45, 22, 12))
    return _finished(0.42, (0, square(glide(0.45, 523, 330, 131) * wobble) * struck(0.45, 0.3)))


def win() -> Signal:
    """A fanfare."""
    tune = melody(lead, 0.11, "F4 A4 C5 F5:2 D5 E5 G5 F5:7")
    harmony = 0.4 * melody(pluck, 0.11, "-:8 A5 C6 F6:4")
    return _finished(0.48, (0, tune), (0, harmony), (0, melody(triangle, 0.11, "F3:5 C3:3 F3:7")))
