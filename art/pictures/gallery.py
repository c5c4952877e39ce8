"""The pictures of the layout gallery. All but the jellyfish are white, for the layout to tint."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

from PIL.Image import Image

from . import particles, traps
from .geometry import cycle, polar, scatter
from .palette import WHITE
from .sheet import picture, strip
from .svg import Svg, fill, glowing, inked, placed, radial


def star() -> Svg:
    """Five points, each with a bright and a shaded face."""
    corners = [polar(38 if i % 2 else 84, math.tau * (i / 10 - 0.25)) for i in range(10)]
    paints = WHITE, radial(0, 84, "#e0e0e0", "#b0b0b0")
    faces = [fill([0, corners[i - 1], corners[i]], paints[i % 2]) for i in range(10)]
    return glowing(WHITE, 4, inked(corners, WHITE, WHITE, 2.5), *faces)


def bubbles() -> Image:
    """A tile that repeats both ways."""
    rng = Random(3)
    spots = scatter(rng, 16 + 16j, 368 + 368j, 11, gap=70)
    sizes = [0.025 + 0.11 * rng.random() ** 2 for _ in spots]
    return picture(384, 384, "".join(map(partial(placed, particles.bubble()), spots, sizes)))


GALLERY: dict[str, Callable[[], Image]] = {
    "star": lambda: strip(280, [star()]),
    "halo": lambda: strip(96, [particles.glow()]),
    "bubbles": bubbles,
    **{f"jelly{i}": partial(strip, 96, [traps.jelly(t)]) for i, t in enumerate(cycle(8))},
}
