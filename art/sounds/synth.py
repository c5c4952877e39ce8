"""Oscillators, envelopes, filters and the cave's echo. Times are seconds, pitches are hertz."""

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 22050
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch(note: str) -> float:
    """The frequency of a note such as `A4`, `F#5` or `Bb2`."""
    semitone = _SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * int(note[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def clock(length: float) -> Signal:
    """The time of each sample."""
    return np.arange(round(length * RATE), dtype=np.float64) / RATE


def contour(length: float, *levels: float) -> Signal:
    """A line through evenly spaced `levels`."""
    return np.interp(clock(length), np.linspace(0, length, len(levels)), levels)


def glide(length: float, *pitches: float) -> Signal:
    """A frequency that slides through `pitches`, evenly to the ear."""
    return np.exp(contour(length, *np.log(pitches)))


def swell(length: float, attack: float, release: float) -> Signal:
    """An envelope that rises from silence, holds, and returns to silence."""
    t = clock(length)
    ramps = np.minimum(t / attack, 1) * np.minimum((length - t) / release, 1)
    return np.asarray(np.sin(ramps * np.pi / 2) ** 2)


def struck(length: float, decay: float, attack: float = 0.004) -> Signal:
    """An envelope that falls by a factor of e every `decay`."""
    return swell(length, attack, length / 4) * np.exp(-clock(length) / decay)


def tone(frequency: Signal, *harmonics: float) -> Signal:
    """A sine, plus its overtones at the given levels where they fit under the Nyquist limit."""
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    signal = np.sin(phase)
    for number, level in enumerate(harmonics, start=2):
        if number * frequency.max() < RATE / 2:
            signal += level * np.sin(number * phase)
    return signal


def band(signal: Signal, low: float, high: float) -> Signal:
    """A gentle band-pass. It treats the signal as a loop, so a loop stays seamless."""
    f = np.fft.rfftfreq(len(signal), 1 / RATE)
    response = f**2 / np.hypot(f**2, low**2) / np.hypot(1, (f / high) ** 3)
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def noise(length: float, low: float, high: float, seed: int = 0) -> Signal:
    """A band of noise, about as loud as a `tone`."""
    hiss = band(np.random.default_rng(seed).standard_normal(len(clock(length))), low, high)
    return np.asarray(hiss / hiss.std() / 2)


def layer(*parts: tuple[float, Signal]) -> Signal:
    """Signals added together, each from its own start time."""
    placed = [(round(start * RATE), signal) for start, signal in parts]
    total = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        total[start : start + len(signal)] += signal
    return total


def echo(signal: Signal, length: float, wet: float) -> Signal:
    """The signal in a cave whose tail lasts `length`; high notes die first."""
    tail = noise(length, 120, 1100, 1) * struck(length, length / 6, 0.03)
    tail += 0.6 * noise(length, 1000, 4000, 2) * struck(length, length / 10, 0.02)
    tail *= wet / np.sqrt(np.sum(tail**2) * 4)
    tail[0] += 1
    count = len(signal) + len(tail)
    size = 1 << count.bit_length()
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(tail, size))[:count]


def looped(signal: Signal, length: float) -> Signal:
    """Folds all that rings on past `length` back onto the start."""
    period = round(length * RATE)
    return np.asarray(np.pad(signal, (0, -len(signal) % period)).reshape(-1, period).sum(axis=0))


def levelled(signal: Signal, peak: float) -> Signal:
    """The signal scaled so that its largest sample is `peak`."""
    return np.asarray(signal * peak / np.abs(signal).max())
