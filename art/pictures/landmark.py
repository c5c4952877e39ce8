"""What every landmark is made of: weathered solids, weed and haze. All are drawn in pixels."""

from functools import cache
from random import Random

from PIL.Image import Image

from . import decor
from .geometry import Curve, along, knots, pebble, ribbon, scatter, steps, wave
from .palette import INK, KELP, Ramp, mix
from .rubble import fissure
from .sheet import picture, posterized
from .svg import Svg, clipped, dot, fill, linear, placed, sculpted, stroke, washed


def bounds(outline: Curve) -> tuple[complex, complex]:
    """The top left and bottom right corners of the box round a curve."""
    xs, ys = [p.real for p in outline], [p.imag for p in outline]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def block(left: float, top: float, right: float, bottom: float, bevel: float = 3) -> Curve:
    """A rectangle with its corners worn off."""
    xs = left + bevel, right - bevel, right, right, right - bevel, left + bevel, left, left
    ys = top, top, top + bevel, bottom - bevel, bottom, bottom, bottom - bevel, top + bevel
    return [complex(x, y) for x, y in zip(xs, ys, strict=True)]


def shaded(ramp: Ramp, amount: float) -> Ramp:
    """A ramp for what stands in shadow."""
    return Ramp(*(mix(colour, ramp.dark, amount) for colour in ramp))


def barrel(start: complex, end: complex, ramp: Ramp) -> str:
    """The paint of a cylinder, across it from its lit side."""
    shine = mix(ramp.light, ramp.pale, 0.4)
    return linear(start, end, ramp.mid, shine, ramp.light, ramp.mid, mix(ramp.mid, ramp.dark, 0.7))


def solid(outline: Curve, ramp: Ramp, depth: float, *marks: Svg, paint: str = "") -> Svg:
    """An outlined, rounded body with `marks` painted on it."""
    low, high = bounds(outline)
    paint = paint or linear(
        low.imag * 1j, high.imag * 1j, ramp.light, mix(ramp.light, ramp.mid, 0.7)
    )
    edge = stroke([*outline, outline[0]], mix(ramp.dark, INK, 0.2), 2.6)
    surface = clipped(outline, *marks) if marks else ""
    return edge + sculpted(ramp, depth, fill(outline, paint), surface, rim=ramp.pale)


def stains(
    rng: Random, outline: Curve, count: int, size: float, colour: str, opacity: float
) -> Svg:
    """Blotches over the box round an outline."""
    sizes = [(p, size * rng.uniform(0.3, 1)) for p in scatter(rng, *bounds(outline), count, size)]
    return "".join(fill(pebble(rng, p, r, r * 0.65, 0.3), colour, opacity) for p, r in sizes)


def crack(rng: Random, ends: str, ramp: Ramp, width: float = 3) -> Svg:
    """A forked crack between two points, thinning as it goes."""
    start, end = knots(ends)
    line = fissure(rng, start, end, 7)
    fork = fissure(rng, line[3], line[3] + (end - start) * (0.28 + 0.24j), 3)
    runs = (line, width * 0.45), (line[:5], width), (fork, width * 0.4)
    lit = "".join(stroke([p + 1.2 + 1.2j for p in run], ramp.pale, w, 0.6) for run, w in runs)
    return lit + "".join(stroke(run, ramp.dark, w) for run, w in runs)


def weed(rng: Random, edge: Curve, count: int, drop: float, ramp: Ramp = KELP) -> Svg:
    """A cushion of growth along an edge, and `count` strands that hang from it."""
    art = ""
    for _ in range(count):
        root, length, lag = along(edge, rng.random()), drop * rng.uniform(0.25, 1), rng.random()
        strand = [
            root + complex(5 * t * wave(t * length / 60 + lag), length * t) for t in steps(20)
        ]
        colour = mix(ramp.dark, ramp.mid, rng.uniform(0.4, 1))
        art += fill(ribbon(strand, 7, 4, 6, 3, 0), colour)
    for colour, sag, size in (
        (mix(ramp.dark, ramp.mid, 0.4), 5, 7),
        (ramp.mid, 1, 6),
        (ramp.light, -3, 3),
    ):
        for _ in range(count * 3):
            at = along(edge, rng.random()) + 1j * (sag + rng.uniform(-2, 3))
            art += dot(at, size * rng.uniform(0.5, 1), colour)
    return art


def rocks(rng: Random, line: str, count: int, size: float, ramp: Ramp) -> Svg:
    """A row of boulders to stand among."""
    places = [along(knots(line), t) + rng.uniform(-8, 8) * 1j for t in steps(count)]
    rng.shuffle(places)
    lumps = [
        pebble(rng, p, size * rng.uniform(0.8, 1.2), size * rng.uniform(0.55, 0.8)) for p in places
    ]
    return "".join(solid(lump, ramp, size / 4) for lump in lumps)


def rooted(plant: Svg, root: complex, scale: float, degrees: float = 0) -> Svg:
    """A piece of decor with its root at a point."""
    return placed(placed(plant, -decor.ROOT), root, scale, degrees)


@cache
def _plants() -> list[Svg]:
    return decor.plants()


def growth(index: int, root: complex, scale: float, degrees: float = 0) -> Svg:
    """One of `decor.plants`, with its root at a point."""
    return rooted(_plants()[index], root, scale, degrees)


def hazy(width: int, height: int, art: Svg, water: str, colours: int = 192) -> Image:
    """A finished landmark, seen through a little of its level's water."""
    return posterized(picture(width, height, washed(water, 0.13, art)), colours)
