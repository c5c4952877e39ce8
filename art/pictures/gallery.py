"""The pictures of the layout gallery. All but the jellyfish are white, for the layout to tint."""

import math
from collections.abc import Callable
from functools import partial

from PIL.Image import Image

from . import particles, traps
from .geometry import cycle, polar
from .palette import WHITE
from .sheet import picture, strip
from .svg import Svg, fill, glowing, inked, placed, radial


def star() -> Svg:
    """Five points, each with a bright and a shaded face."""
    corners = [polar(38 if i % 2 else 84, math.tau * (i / 10 - 0.25)) for i in range(10)]
    paints = radial(0, 84, WHITE, "#f0f0f0"), radial(0, 84, "#d8d8d8", "#969696")
    faces = [fill([0, corners[i - 1], corners[i]], paints[i % 2]) for i in range(10)]
    return glowing(WHITE, 4, inked(corners, WHITE, WHITE, 2.5), *faces)


def bubbles() -> Image:
    """A tile that repeats both ways."""
    spots = (30 + 34j, 0.11), (112 + 20j, 0.045), (150 + 92j, 0.08), (74 + 118j, 0.035)
    spots += (22 + 160j, 0.055), (118 + 170j, 0.13), (176 + 150j, 0.03)
    return picture(192, 192, "".join(placed(particles.bubble(), at, size) for at, size in spots))


GALLERY: dict[str, Callable[[], Image]] = {
    "star": lambda: strip(224, [star()]),
    "halo": lambda: strip(96, [particles.glow()]),
    "bubbles": bubbles,
    **{f"jelly{i}": partial(strip, 96, [traps.jelly(t)]) for i, t in enumerate(cycle(8))},
}
