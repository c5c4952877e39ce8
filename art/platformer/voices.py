"""The voices of a sound chip, with their highest overtones left off to keep them soft."""

import numpy as np

from sounds.synth import Signal, clock, contour, glide, noise, struck, swell, tone


def square(frequency: Signal) -> Signal:
    """A rounded square wave."""
    return tone(frequency, 0, 0.28, 0, 0.12, 0, 0.04)


def lead(frequency: float, length: float) -> Signal:
    """A square wave that gains a vibrato as it is held."""
    t = clock(length)
    vibrato = 1 + 0.006 * np.minimum(t / 0.4, 1) * np.sin(2 * np.pi * 5.5 * t)
    return square(frequency * vibrato) * struck(length, 0.7, 0.012)


def pluck(frequency: float, length: float) -> Signal:
    """A pulse wave that dies quickly."""
    length += 0.15
    return tone(contour(length, frequency, frequency), 0.5, 0.22, 0, 0.08) * struck(length, 0.12)


def triangle(frequency: float, length: float) -> Signal:
    """A triangle wave, held."""
    wave = tone(contour(length, frequency, frequency), 0, -1 / 9, 0, 1 / 25, 0, -1 / 49)
    return wave * swell(length, 0.008, length / 4)


def kick(frequency: float, _length: float) -> Signal:
    """A sine that drops to `frequency`."""
    return tone(glide(0.12, frequency * 3, frequency * 1.2, frequency)) * struck(0.12, 0.05)


def brush(frequency: float, _length: float) -> Signal:
    """A tick of noise around `frequency`."""
    return noise(0.09, frequency / 2, frequency * 2) * struck(0.09, 0.022, 0.002)
