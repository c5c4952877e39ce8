"""Each theme's two sounds: one as the focus moves, and one for a press."""

from collections.abc import Callable

from platformer.voices import square
from sounds.instruments import harp, marimba
from sounds.synth import Signal, band, clock, glide, layer, levelled, noise, pitch, struck, tone


def _finished(length: float, peak: float, *parts: tuple[float, Signal]) -> Signal:
    padded = layer((0, 0 * clock(length)), *parts)
    signal = band(padded, 80, 5000)[: len(clock(length))]
    return levelled(signal * struck(length, length, 0.003), peak)


def _chip(note: str, length: float) -> Signal:
    return square(glide(length, pitch(note), pitch(note))) * struck(length, length / 2)


def _saws(length: float, *notes: str) -> Signal:
    """Two detuned sawtooth waves that slide through the notes."""
    line = glide(length, *map(pitch, notes))
    overtones = [0.8 / number for number in range(2, 8)]
    return (tone(line, *overtones) + tone(line * 1.012, *overtones)) * struck(length, length / 2)


def _page(length: float) -> Signal:
    return 0.2 * noise(length, 1200, 4000) * struck(length, length / 3, 0.008)


EFFECTS: dict[str, Callable[[], Signal]] = {
    "dungeon/move": lambda: _finished(0.05, 0.16, (0, _chip("A4", 0.05))),
    "dungeon/press": lambda: _finished(
        0.14, 0.28, (0, _chip("D5", 0.05)), (0.045, _chip("A5", 0.09))
    ),
    "storybook/move": lambda: _finished(0.08, 0.16, (0, marimba(pitch("G5"), 0)), (0, _page(0.06))),
    "storybook/press": lambda: _finished(
        0.14, 0.28, (0, harp(pitch("C5"), 0)), (0.04, harp(pitch("G5"), 0)), (0, _page(0.05))
    ),
    "neon/move": lambda: _finished(0.055, 0.15, (0, _saws(0.055, "B4", "E5", "E5"))),
    "neon/press": lambda: _finished(
        0.14, 0.28, (0, _saws(0.14, "E4", "B4", "E5", "E5")), (0, 0.6 * _saws(0.1, "E3", "E3"))
    ),
}
