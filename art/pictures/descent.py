"""The card of the endless descent."""

import math
from random import Random

from PIL.Image import Image

from . import decor
from .anatomy import Pose
from .family import youngster
from .geometry import cycle, pebble, polar, scatter
from .palette import ABYSS, AZURE, GOLD, MINT, RIM, ROSE, STONE, VIOLET, mix
from .particles import bubble
from .sheet import picture
from .svg import Svg, box, dot, faded, halo, inked, linear, photophore, placed, radial, washed

_SIZE = 400 + 300j
_RINGS = 11
_VOID = "#010208"


def _ring(rng: Random, depth: int, plants: list[Svg]) -> Svg:
    """One course of the shaft's stones, `depth` courses down."""
    radius, far = 238 * 0.76**depth, depth / _RINGS
    centre = 200 + 142j + (16 + 62j) * (1 - 0.76**depth)
    hue = mix(mix(AZURE.mid, MINT.dark, 0.4), VIOLET.mid, min(far * 2.4, 1))
    places = [polar(1, math.tau * t + depth * 0.6) for t in cycle(22)]
    wall = radial(centre, radius * 1.3, (0.55, _VOID, 0), (0.78, _VOID, 0.75), (1, _VOID, 0.2))
    art, lights = dot(centre, radius * 1.3, wall), ""
    for out in places:
        at = centre + out * radius * rng.uniform(0.98, 1.02)
        if rng.random() < 0.24 and 0 < depth < 4:
            plant = placed(rng.choice(plants), -decor.ROOT)
            degrees = math.degrees(math.atan2(out.imag, out.real)) - 90
            art += placed(plant, at - out * radius * 0.05, radius / 800, degrees)
        tone = mix(hue, rng.choice((STONE.light, hue, hue, VIOLET.light)), 0.4)
        stone = [at + p * out for p in pebble(rng, 0, radius * 0.105, radius * 0.165)]
        shades = mix(tone, RIM, 0.55), tone, mix(tone, ABYSS, 0.45), mix(tone, ABYSS, 0.75)
        art += inked(
            stone,
            linear(at - out * radius * 0.11, at + out * radius * 0.12, *shades),
            ABYSS,
            radius / 200,
        )
        if rng.random() < 0.3:
            lights += photophore(at, 0.3 + radius / 130, rng.choice((MINT, AZURE, ROSE)))
    return washed(_VOID, min(0.96, far**1.25 * 1.3), art) + faded(1 - far, lights)


def card() -> Image:
    """A small light sinks down a shaft of rings that fade into black."""
    rng, plants, fish = Random(4), decor.plants()[8:], 192 + 146j
    trail = [(166 + 108j, 0.035), (172 + 90j, 0.05), (158 + 70j, 0.04), (164 + 46j, 0.065)]
    layers = [
        box(0, _SIZE, _VOID),
        *(_ring(rng, depth, plants) for depth in reversed(range(_RINGS))),
        *(dot(p, rng.uniform(0.4, 1.1), RIM, 0.4) for p in scatter(rng, 0, _SIZE, 60)),
        box(0, _SIZE, radial(_SIZE / 2, 280, (0.55, ABYSS, 0), (1, ABYSS, 0.7))),
        halo(fish + 38 + 8j, 64, GOLD.mid, 0.35),
        *(faded(0.8, placed(bubble(), at, size)) for at, size in trail),
        placed(youngster(Pose(0.2)), fish, 0.38, 52),
    ]
    return picture(400, 300, "".join(layers)).convert("RGB")
