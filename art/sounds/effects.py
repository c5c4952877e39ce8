"""One short sound for each thing that happens. Pitched ones share the music's notes."""

from collections.abc import Callable

import numpy as np

from .instruments import bell, bubble, bubbles, crystal, drum, harp, horn, iron, marimba, pad
from .score import held, melody
from .synth import (
    RATE,
    Signal,
    band,
    contour,
    echo,
    glide,
    layer,
    levelled,
    noise,
    pitch,
    struck,
    swell,
    tone,
)


def _finished(peak: float, cave: float, *parts: tuple[float, Signal]) -> Signal:
    """The parts in a cave that rings for `cave` seconds, cut where they fade from hearing."""
    signal = levelled(band(echo(layer(*parts), cave, 0.3), 35, 5500), peak)
    signal = signal[: np.flatnonzero(np.abs(signal) > peak / 250)[-1]]
    return signal * swell(len(signal) / RATE, 0.001, 0.04)


def _thud(length: float, low: float, high: float) -> Signal:
    return noise(length, low, high) * struck(length, length / 5, 0.002)


def _rush(length: float, *centres: float) -> Signal:
    """Moving water: a band of noise whose centre passes through `centres`."""
    weights = np.eye(len(centres))
    bands = [
        noise(length, centre * 0.7, centre * 1.4, seed) * contour(length, *weights[seed])
        for seed, centre in enumerate(centres)
    ]
    return layer(*((0, b) for b in bands)) * swell(length, length * 0.2, length * 0.7)


def _growl(length: float, *pitches: float) -> Signal:
    """A huge throat: two rough voices a tritone apart."""
    line = glide(length, *pitches) * (1 + 0.05 * noise(length, 8, 40))
    overtones = [n**-0.7 for n in range(2, 20)]
    voices = tone(line, *overtones) + 0.6 * tone(line * 1.41, *overtones)
    flutter = 1 + 0.4 * tone(glide(length, 31, 18))
    return band(np.tanh(voices) * flutter, 60, 1000) * swell(length, length * 0.12, length * 0.6)


def eat() -> Signal:
    """A morsel: a plop and a bright note."""
    return _finished(0.42, 0.4, (0, bubble(400, 0.08)), (0.045, 0.5 * marimba(pitch("A5"), 0)))


def gulp() -> Signal:
    """A whole fish, swallowed."""
    swallow = tone(glide(0.26, 420, 190, 120, 300), 0.4, 0.15) * swell(0.26, 0.01, 0.08)
    after = (0.2, 0.4 * bubbles(4, 0.2, 300, 700)), (0.22, 0.5 * marimba(pitch("D4"), 0))
    return _finished(0.6, 0.5, (0, 0.6 * _thud(0.08, 400, 1800)), (0, swallow), *after)


def lunge() -> Signal:
    """A dart through the water."""
    wake = 0.35 * bubbles(6, 0.25, 500, 1200)
    return _finished(0.42, 0.4, (0, _rush(0.34, 350, 1200, 600, 300)), (0.06, wake))


def hurt() -> Signal:
    """A bump and a squeak."""
    squeak = tone(glide(0.26, 620, 520, 270), 0.3, 0.25) * struck(0.26, 0.12)
    return _finished(
        0.68, 0.5, (0, drum(95, 0)), (0.01, 0.8 * squeak), (0.1, 0.3 * bubbles(5, 0.2, 400, 900))
    )


def die() -> Signal:
    """The motif, backwards and sinking."""
    sink = tone(glide(1.1, 330, 200, 70), 0.3) * struck(1.1, 0.5)
    fall = 0.6 * melody(marimba, 0.19, "F5 E5 D5 A4:4")
    return _finished(
        0.62,
        1.2,
        (0, drum(73, 0)),
        (0, 0.4 * sink),
        (0.08, fall),
        (0.1, 0.2 * bubbles(12, 0.9, 250, 800)),
    )


def revive() -> Signal:
    """A breath drawn in, and an open fifth."""
    return _finished(
        0.45, 1, (0, 0.3 * _rush(0.5, 300, 700, 1400)), (0.1, melody(harp, 0.1, "D4 A4 D5"))
    )


def grow() -> Signal:
    """A stretch, then a flourish."""
    stretch = tone(glide(0.45, 110, 160, 294), 0.5, 0.3) * swell(0.45, 0.1, 0.1)
    run = 0.5 * melody(harp, 0.06, "D4 F#4 A4 D5 E5 F#5")
    crown = (
        (0.38, drum(73, 0)),
        (0.38, 0.7 * bell(pitch("A5"), 0.5)),
        (0.38, 0.5 * horn(pitch("D4"), 0.5)),
    )
    return _finished(0.68, 1.5, (0, 0.4 * stretch), (0, run), *crown)


def light_on() -> Signal:
    """A warm blip upward."""
    rise = tone(glide(0.2, 440, 587, 587, 587), 0.25) * struck(0.2, 0.08, 0.01)
    return _finished(0.3, 0.5, (0, rise), (0.05, 0.25 * marimba(pitch("D6"), 0)))


def light_off() -> Signal:
    """A soft blip downward."""
    return _finished(0.26, 0.3, (0, tone(glide(0.16, 440, 294, 294), 0.12) * struck(0.16, 0.06)))


def light_out() -> Signal:
    """The lantern sputters and fails."""
    sputter = np.clip(0.5 + tone(glide(0.7, 22, 7)), 0, 1) * struck(0.7, 0.4)
    return _finished(0.42, 0.8, (0, tone(glide(0.7, 587, 500, 190), 0.3, 0.2) * sputter))


def reverse() -> Signal:
    """A flick of the fins."""
    flick = (0, bubble(330, 0.07)), (0.07, bubble(247, 0.09))
    return _finished(0.28, 0.3, *flick, (0, 0.25 * _rush(0.2, 800, 350)))


def checkpoint() -> Signal:
    """The anemone opens."""
    chime = melody(bell, 0.11, "A4 D5 E5 A5:3")
    return _finished(0.5, 1.5, (0, chime), (0, 0.25 * bubbles(7, 0.5, 600, 1400)))


def pearl() -> Signal:
    """A glitter."""
    return _finished(0.46, 1.4, (0, melody(bell, 0.065, "D6 A5 E6 A6")))


def warn() -> Signal:
    """A hunter winds up: a rising semitone."""
    sting = melody(horn, 0.11, "D4 Eb4:2")
    return _finished(0.48, 0.5, (0, sting), (0, 0.5 * _growl(0.4, 75, 110)))


def vent() -> Signal:
    """A boiling jet."""
    boil = 0.5 * bubbles(36, 1.2, 140, 620)
    return _finished(0.42, 0.6, (0, _rush(1.5, 130, 520, 800, 380, 180)), (0.05, boil))


def snap() -> Signal:
    """Jaws meet on nothing."""
    clack = (0, _thud(0.05, 700, 3000)), (0.035, _thud(0.1, 400, 2200))
    return _finished(0.6, 0.5, *clack, (0.035, 0.8 * drum(150, 0)))


def roar() -> Signal:
    """The leviathan."""
    breath = 0.4 * _rush(1.5, 250, 800, 500, 200)
    return _finished(0.78, 1.8, (0, _growl(1.5, 52, 88, 82, 66, 44)), (0, breath))


def crash() -> Signal:
    """Something huge meets rock, and rubble falls."""
    rubble = [
        (0.1 + 0.02 * i**1.7, _thud(0.08, 250 + i * 370 % 600, 1400) / (2 + i)) for i in range(9)
    ]
    return _finished(0.82, 1.5, (0, 1.3 * drum(52, 0.5)), (0, _thud(1.2, 60, 520)), *rubble)


def bite() -> Signal:
    """Jaws meet on something."""
    crunch = [(0.028 * i, _thud(0.07, 900 - 150 * i, 3000 - 450 * i)) for i in range(4)]
    return _finished(
        0.7, 0.5, *crunch, (0.02, drum(110, 0)), (0.12, 0.4 * bubbles(3, 0.15, 250, 600))
    )


def slain() -> Signal:
    """The leviathan's last groan, and the calm after it."""
    calm = (1.2, 0.25 * held(pad, 1, ["D2 D3 A3 F#4"])), (1.5, 0.3 * melody(bell, 0.2, "D5 F#5 A5"))
    froth = 0.2 * bubbles(30, 1.8, 150, 800)
    return _finished(
        0.78, 2.2, (0, drum(49, 0.5)), (0, _growl(2, 100, 84, 54, 32)), (0.2, froth), *calm
    )


def open_gate() -> Signal:
    """Stone grinds aside, and water begins to turn."""
    grind = _rush(0.9, 110, 200, 420) * (1 + 0.5 * tone(glide(0.9, 13, 21)))
    return _finished(
        0.55, 1.6, (0, 0.7 * grind), (0.4, 0.6 * melody(harp, 0.08, "D4 A4 D5 E5 A5 D6:4"))
    )


def win() -> Signal:
    """The motif, resolved."""
    tune = melody(bell, 0.15, "A4 D5 E5 F#5:2 A5 D6:6")
    under = 0.5 * melody(harp, 0.15, "D3 A3 D4 G3 D4 A3 D3:6")
    return _finished(0.62, 2, (0, tune), (0, under), (0.5, 0.3 * held(pad, 0.8, ["D2 A3 D4 F#4"])))


def click() -> Signal:
    """A menu choice."""
    return _finished(0.26, 0.15, (0, bubble(620, 0.05)))


def rewind() -> Signal:
    """Notes that ring backwards."""
    notes = melody(marimba, 0.07, "D5 A4 E5 A5")[: RATE // 2][::-1]
    return _finished(
        0.32, 0.3, (0, notes * swell(0.5, 0.05, 0.02)), (0, 0.12 * _rush(0.5, 400, 1200))
    )


def switch() -> Signal:
    """A crystal wakes."""
    waking = tone(glide(0.4, 440, 587, 587, 587), 0.2) * swell(0.4, 0.1, 0.28)
    return _finished(0.44, 1.2, (0, 0.3 * waking), (0, melody(crystal, 0.07, "A5 E6 D6:5")))


def gate() -> Signal:
    """Iron drags over stone, and comes to rest."""
    grind = noise(0.62, 70, 560) * (1 + 0.6 * tone(glide(0.62, 17, 27))) * swell(0.62, 0.08, 0.1)
    chain = [(0.08 + 0.075 * i, 0.16 * iron(310 + i * 47 % 90, 0)) for i in range(6)]
    stop = (0.54, 0.8 * drum(62, 0)), (0.54, 0.6 * iron(117, 0.05))
    return _finished(0.62, 0.3, (0, 0.4 * iron(147, 0)), (0, 0.45 * grind), *chain, *stop)


def puff() -> Signal:
    """A balloon stretches, and wobbles when full."""
    line = glide(0.26, 150, 210, 340, 560) * (1 + 0.05 * tone(glide(0.26, 24, 40)))
    stretch = tone(line, 0.6, 0.5, 0.25, 0.15) * swell(0.26, 0.03, 0.04)
    wobble = 1 + 0.22 * tone(glide(0.34, 17, 11)) * struck(0.34, 0.16)
    boing = tone(glide(0.34, 392, 440) * wobble, 0.3, 0.1) * struck(0.34, 0.11)
    air = 0.3 * _rush(0.3, 500, 1000, 1800)
    return _finished(0.44, 0.3, (0, 0.5 * stretch), (0, air), (0.23, boing))


def shatter() -> Signal:
    """Rock cracks, and its pieces scatter."""
    rng = np.random.default_rng(3)
    chips = [
        (0.03 + 0.6 * t**1.5, _thud(0.05, rng.uniform(500, 1900), 3600) * 0.6 * (1.1 - t))
        for t in rng.random(22)
    ]
    burst = (0, 1.2 * _thud(0.1, 700, 4500)), (0, _thud(0.6, 110, 1100)), (0.005, drum(82, 0))
    return _finished(0.72, 0.7, *burst, *chips)


def rumble() -> Signal:
    """The sea floor shakes."""
    ground = noise(1.5, 38, 130) + 0.45 * noise(1.5, 120, 380, 1)
    shaking = (1 + 0.45 * tone(glide(1.5, 8, 12, 6))) * swell(1.5, 0.15, 0.8)
    grit = [(0.25 + 0.14 * i, 0.22 * _thud(0.07, 300 + i * 370 % 500, 1300)) for i in range(7)]
    return _finished(0.7, 0.5, (0, ground * shaking), *grit)


def inhale() -> Signal:
    """A huge throat draws in the water, harder and higher until it stops."""
    centres = 110, 190, 330, 600, 1100, 1900
    water = sum(
        noise(2, centre * 0.7, centre * 1.4, seed) * contour(2, *np.eye(len(centres))[seed])
        for seed, centre in enumerate(centres)
    )
    throat = tone(glide(2, 44, 62, 128), 0.7, 0.5, 0.3, 0.2) * (1 + 0.4 * tone(glide(2, 7, 24)))
    draw = (water + 0.3 * throat) * contour(2, 0.3, 0.6, 1) * swell(2, 0.25, 0.14)
    return _finished(0.7, 0.4, (0, draw), (0.5, 0.2 * bubbles(26, 1.3, 200, 900)[::-1]))


def flash() -> Signal:
    """A burst of light."""
    zing = tone(glide(0.14, 587, 2349), 0.3) * swell(0.14, 0.004, 0.08)
    glare = 0.4 * melody(crystal, 0.014, "D5 A5 D6 F#6 A6 E7")
    return _finished(0.58, 1, (0, 0.6 * zing), (0, 0.7 * _thud(0.6, 2200, 5500)), (0.04, glare))


def medal() -> Signal:
    """A small fanfare."""
    brass = 0.4 * melody(horn, 0.09, "A4 A4 D5:3")
    return _finished(
        0.5,
        0.9,
        (0, brass),
        (0, melody(bell, 0.09, "A5 F#5 D6")),
        (0.18, 0.4 * bell(pitch("F#6"), 0)),
    )


_EFFECTS = (
    *(eat, gulp, lunge, hurt, die, revive, grow, light_on, light_off, light_out, reverse),
    *(checkpoint, pearl, warn, vent, snap, roar, crash, bite, slain, win, click, rewind),
    *(switch, gate, puff, shatter, rumble, inhale, flash, medal),
)
EFFECTS: dict[str, Callable[[], Signal]] = {f.__name__: f for f in _EFFECTS} | {"open": open_gate}
