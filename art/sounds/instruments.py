"""Voices shared by the music and the effects. Each plays a frequency for about a length."""

from collections.abc import Callable

import numpy as np

from .synth import RATE, Signal, clock, contour, glide, layer, noise, struck, swell, tone

Instrument = Callable[[float, float], Signal]

_CHORUS = np.array([1, 0.9968, 1.0041])


def _modes(frequency: float, ring: float, *modes: tuple[float, float, float]) -> Signal:
    """A struck object. Each mode is a frequency ratio, a level and a share of the ring time."""
    t = clock(ring)
    total = np.zeros_like(t)
    for ratio, level, share in modes:
        if frequency * ratio < RATE / 2:
            total += level * np.sin(2 * np.pi * frequency * ratio * t) * struck(ring, ring * share)
    return total


def bell(frequency: float, length: float) -> Signal:
    """A music box heard through glass."""
    modes = (1, 0.8, 0.26), (1.003, 0.2, 0.3), (2, 0.25, 0.14), (3, 0.08, 0.08), (5.4, 0.04, 0.02)
    return _modes(frequency, 1.3 + length, *modes)


def crystal(frequency: float, length: float) -> Signal:
    """A struck glass, whose close modes shimmer."""
    modes = (1, 0.6, 0.25), (1.006, 0.4, 0.3), (2.32, 0.3, 0.14), (4.25, 0.14, 0.06)
    return _modes(frequency, 0.9 + length, *modes)


def iron(frequency: float, length: float) -> Signal:
    """A heavy bar, with no clear pitch."""
    modes = (1, 1, 0.25), (1.59, 0.7, 0.2), (2.76, 0.7, 0.16), (4.1, 0.5, 0.1), (6.9, 0.3, 0.06)
    return _modes(frequency, 0.3 + length, *modes)


def creak(frequency: float, length: float) -> Signal:
    """A timber that sticks and slips, about `frequency` times a second."""
    rate = frequency * glide(length, 0.55, 1.1, 0.9, 1.5, 0.7) * (1 + 0.1 * noise(length, 4, 30))
    slips = np.diff(np.floor(np.cumsum(rate) / RATE), prepend=0)
    wood = _modes(frequency * 7, 0.05, (1, 1, 0.2), (1.7, 0.8, 0.15), (2.9, 0.5, 0.1))
    return np.convolve(slips * swell(length, length * 0.3, length * 0.4), wood)


def marimba(frequency: float, length: float) -> Signal:
    """A round wooden note."""
    return _modes(frequency, 0.6 + length / 2, (1, 1, 0.22), (2, 0.12, 0.12), (4, 0.2, 0.05))


def harp(frequency: float, length: float) -> Signal:
    """A softly plucked string."""
    modes = [(float(n), n**-1.8, 0.26 / n**0.7) for n in range(1, 8)]
    return _modes(frequency, 1.2 + length, *modes)


def pad(frequency: float, length: float) -> Signal:
    """Three slightly detuned voices that overlap the next chord."""
    length += 1.2
    voices = [tone(contour(length, f, f), 0.35, 0.18, 0.07, 0.03) for f in frequency * _CHORUS]
    return (voices[0] / 2 + voices[1] / 4 + voices[2] / 4) * swell(length, 1.0, 1.4)


def _sung(frequency: float, length: float, scoop: float) -> Signal:
    """A frequency that slides up by the fraction `scoop`, then gains a vibrato."""
    t = clock(length)
    vibrato = 0.005 * np.minimum(t, 1) * np.sin(2 * np.pi * 4.8 * t)
    return np.asarray(frequency * (1 - scoop * np.exp(-t / (scoop * 2)) + vibrato))


def flute(frequency: float, length: float) -> Signal:
    """An ocarina."""
    length += 0.12
    return tone(_sung(frequency, length, 0.015), 0.14, 0.09) * swell(length, 0.05, 0.2)


def whale(frequency: float, length: float) -> Signal:
    """A slow, distant call."""
    length += 0.6
    voice = tone(_sung(frequency, length, 0.11), 0.4, 0.25, 0.06)
    return voice * swell(length, length * 0.4, length * 0.5)


def horn(frequency: float, length: float) -> Signal:
    """Brass, which brightens as it grows louder."""
    length += 0.1
    line, loudness = _sung(frequency, length, 0.02), swell(length, 0.07, 0.16)
    return (tone(line, 0.4) + tone(line, 0.7, 0.7, 0.5, 0.35, 0.2, 0.1) * loudness) * loudness / 3


def bass(frequency: float, length: float) -> Signal:
    """A low note with enough overtones for a small speaker."""
    length += 0.1
    return tone(contour(length, frequency, frequency), 0.5, 0.22, 0.1) * struck(
        length, length, 0.015
    )


def drum(frequency: float, length: float) -> Signal:
    """A large skin, whose pitch drops as it settles."""
    length += 0.3
    skin = tone(frequency * (1 + 1.2 * np.exp(-clock(length) / 0.025)), 0.4, 0.15)
    return skin * struck(length, 0.14) + 0.3 * noise(length, 150, 900) * struck(length, 0.03)


def bubble(frequency: float, length: float) -> Signal:
    """A bubble's ring, which rises as it nears the surface."""
    return tone(glide(length, frequency, frequency * 1.9)) * struck(length, length / 3, 0.003)


def bubbles(count: int, length: float, low: float, high: float) -> Signal:
    """A stream of bubbles between two frequencies, thinning over `length`."""
    rng = np.random.default_rng(count)
    stream = [
        (length * t, bubble(rng.uniform(low, high), rng.uniform(0.04, 0.1)) * (1 - 0.7 * t))
        for t in rng.random(count)
    ]
    return layer(*stream)
