"""Stone and what grows on it, shared by all that hides as rock."""

from random import Random

from .geometry import Curve, along, pebble, scatter
from .palette import BONE, INK, STONE, Ramp
from .svg import Svg, clipped, dot, fill, inked, linear, oval, sculpted, stroke


def crags(rng: Random, low: complex, high: complex, size: float, ramp: Ramp = STONE) -> Svg:
    """Lumps, pits and barnacles over a box."""
    span = high - low
    count = int(span.real * span.imag / size**2)
    art = ""
    for p in scatter(rng, low, high, count, size * 1.05):
        lump = pebble(rng, p, size * rng.uniform(0.55, 0.9), size * rng.uniform(0.4, 0.6), 0.22)
        shades = (0, ramp.pale, 0.34), (0.5, ramp.mid, 0.1), (1, ramp.dark, 0.45)
        art += fill(lump, linear(p - size * 0.55j, p + size * 0.55j, *shades))
        art += stroke(lump[:26], ramp.dark, size * 0.07, 0.5)
    for p in scatter(rng, low, high, count // 2, size * 0.6):
        r = size * rng.uniform(0.07, 0.17)
        art += dot(p + 0.4j * r, r, ramp.pale, 0.4) + dot(p, r, ramp.dark, 0.8)
    for p in scatter(rng, low, high, count // 8, size):
        art += dot(p, size * 0.2, BONE.mid, 0.8) + oval(p - 0.5j, size * 0.1, size * 0.08, INK)
    return art


def moss(rng: Random, edge: Curve, start: float, end: float, ramp: Ramp) -> Svg:
    """A cushion of growth that hangs from part of an edge."""
    art = ""
    for colour, sag, size in ((ramp.dark, 15, 6), (ramp.mid, 11, 5), (ramp.light, 6, 2.6)):
        for _ in range(70):
            at = along(edge, rng.uniform(start, end)) + 1j * sag * rng.random() ** 1.5
            art += dot(at, size * rng.uniform(0.4, 1), colour, 0.8)
    return art


def boulder(rng: Random, outline: Curve, *markings: Svg, grain: float = 15) -> Svg:
    """A shaded rock of the given outline."""
    xs, ys = [p.real for p in outline], [p.imag for p in outline]
    low, high = complex(min(xs), min(ys)), complex(max(xs), max(ys))
    paint = linear(low.imag * 1j, high.imag * 1j, STONE.light, STONE.mid)
    surface = clipped(outline, crags(rng, low, high, grain), *markings)
    return inked(outline, STONE.dark, INK, 0.9) + sculpted(STONE, 7, fill(outline, paint), surface)
