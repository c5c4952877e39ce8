"""Backdrops and textures, in grey for the game to tint."""

import math
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .decor import fan, kelp, sponges, staghorn
from .geometry import Curve, along, heading, pebble, ribbon, scatter, spline, steps, wave
from .palette import SILVER
from .sheet import picture
from .svg import Svg, blurred, fill, linear, placed, stroke, washed

Field = NDArray[np.float64]

_WIDTH, _HEIGHT = 1024, 512
_TILE = 256


def spire(rng: Random, foot: complex, height: float, width: float) -> Curve:
    """The outline of a broken crag that climbs in ledges to a slanted point."""
    lean = rng.uniform(-0.12, 0.12) * height

    def flank(side: int) -> Curve:
        corners, t = [foot + side * width * 0.7], 0.0
        while (t := t + rng.uniform(0.08, 0.2)) < 0.92:
            reach = width * (0.04 + 0.55 * (1 - t) ** 1.3 + rng.uniform(-0.03, 0.05))
            edge = foot + complex(lean * t * t + side * reach, -height * t)
            corners += [edge, edge - width * complex(side * rng.uniform(0.04, 0.11), 0.035)]
        return corners

    return [*flank(-1), foot + complex(lean, -height), *flank(1)[::-1]]


def _arch(rng: Random, foot: complex, span: float, height: float) -> Curve:
    bend = [0, 0.06 - 0.55j, 0.28 - 0.95j, 0.62 - 1j, 0.9 - 0.62j, 1]
    line = spline([foot + complex(p.real * span, p.imag * height) for p in map(complex, bend)])
    outline = ribbon(line, span * 0.42, span * 0.2, span * 0.15, span * 0.22, span * 0.45)
    return [p + complex(rng.uniform(-8, 8), rng.uniform(-8, 8)) for p in outline[::2]]


def frond(rng: Random, foot: complex, height: float, paint: str) -> Svg:
    """A tall strand of leafy kelp."""
    lag = rng.random()
    stem = [foot + complex(16 * t * wave(t * 1.2 + lag), -height * t) for t in steps(30)]
    art = stroke(stem, paint, 3)
    for i, t in enumerate(steps(int(height / 13))):
        root, ahead = along(stem, t), heading(stem, t)
        reach = ahead * complex(1, 0.75 if i % 2 else -0.75) * rng.uniform(20, 30) * (1.1 - t / 3)
        leaf = spline([root, root + reach * 0.55 + 4j, root + reach - 6j])
        art += fill(ribbon(leaf, 1, 9, 7, 0), paint)
    return art


def ground(level: float, lag: float, paint: str) -> Svg:
    """The rolling floor of a backdrop."""
    ridge = [
        complex(_WIDTH * t, level + 14 * wave(2 * t + lag) + 7 * wave(5 * t) + 3 * wave(17 * t))
        for t in steps(257)
    ]
    edges = [ridge[0] - 4, *ridge, ridge[-1] + 4, complex(_WIDTH + 4, 560), complex(-4, 560)]
    return fill(edges, paint)


def tiled(art: Svg, blur: float) -> Image.Image:
    """A backdrop that wraps round from its right edge to its left."""
    copies = "".join(placed(art, x) for x in (-_WIDTH, 0, _WIDTH))
    wide = picture(_WIDTH + 64, _HEIGHT + 16, placed(blurred(blur, copies), 32))
    return wide.crop((32, 0, _WIDTH + 32, _HEIGHT)).convert("LA")


def far() -> Image.Image:
    """Two ranks of distant spires and arches."""
    rng = Random(3)
    haze = linear(40j, 480j, (0, "#e4e4e4", 0.3), (1, "#d8d8d8", 0.6))
    stone = linear(60j, 480j, "#e6e6e6", "#c8c8c8")
    art = "".join(
        fill(spire(rng, complex(x + rng.uniform(-24, 24), 520), rng.uniform(230, 470), 120), haze)
        for x in range(30, _WIDTH, 102)
    )
    for x, height, width in (
        (70, 410, 150),
        (150, 250, 120),
        (585, 330, 140),
        (690, 455, 170),
        (930, 220, 140),
    ):
        art += fill(spire(rng, complex(x, 520), height, width), stone)
    art += fill(_arch(rng, 255 + 530j, 250, 290), stone) + fill(
        _arch(rng, 740 + 530j, 160, 190), stone
    )
    art += "".join(
        frond(rng, complex(x, 490), rng.uniform(90, 170), stone) for x in (350, 385, 820, 990)
    )
    return tiled(art + ground(462, 0.1, stone), 1.6)


def near() -> Image.Image:
    """Boulders, kelp and coral, closer to."""
    rng = Random(9)
    stone = linear(80j, 480j, "#e0e0e0", "#c8c8c8")
    art = fill(spire(rng, 190 + 520j, 330, 190), stone) + fill(
        spire(rng, 280 + 520j, 190, 150), stone
    )
    art += fill(_arch(rng, 600 + 540j, 250, 230), stone)
    for x in (30, 62, 96, 410, 445, 478, 905, 950):
        art += frond(rng, complex(x, 490), rng.uniform(190, 400), stone)
    for x in range(20, _WIDTH, 83):
        art += fill(pebble(rng, complex(x, 476), rng.uniform(34, 60), rng.uniform(22, 44)), stone)
    growth = [
        (fan, 345, 460),
        (staghorn, 530, 460),
        (sponges, 720, 470),
        (staghorn, 700, 312),
        (kelp, 120, 460),
        (fan, 995, 460),
        (fan, 765, 322),
    ]
    for plant, x, y in growth:
        art += washed("#d0d0d0", 1, placed(plant(rng, SILVER), complex(x, y - 54), 0.55))
    return tiled(art + ground(470, 0.6, stone), 0.7)


def shaft() -> Image.Image:
    """A beam of daylight that widens and fades as it falls."""
    down, across = np.meshgrid(np.linspace(0, 1, 512), np.linspace(-1, 1, 128), indexing="ij")
    u = np.clip(across / (0.5 + 0.5 * down), -1, 1)
    streaks = 0.8 + 0.12 * np.sin(u * 8 + 1) + 0.08 * np.sin(u * 17)
    alpha = (1 - u * u) ** 2 * streaks * (1 - down) ** 1.4 * np.minimum(down * 30 + 0.1, 1)
    layers = np.dstack([np.ones_like(alpha), alpha])
    return Image.fromarray((layers * 255).round().astype(np.uint8))


def _noise(seed: int, wavelength: float) -> Field:
    """Seamless noise of unit variance, made by filtering white noise in the frequency domain."""
    white = np.random.default_rng(seed).standard_normal((_TILE, _TILE))
    f = np.fft.fftfreq(_TILE) * wavelength
    smooth = np.fft.ifft2(np.fft.fft2(white) * np.exp(-(f[:, None] ** 2 + f**2))).real
    return np.asarray(smooth / smooth.std())


def _cell_distances(seed: int, count: int, gap: float, warp: float) -> Field:
    """Each pixel's distances to the nearest two of some scattered points, on a torus."""
    sites = scatter(Random(seed), 0, complex(_TILE, _TILE), count, gap)
    y, x = np.mgrid[:_TILE, :_TILE] + warp * np.array([_noise(seed, 30), _noise(seed + 1, 30)])
    half = _TILE / 2
    distances = [
        np.hypot((x - s.real + half) % _TILE - half, (y - s.imag + half) % _TILE - half)
        for s in sites
    ]
    return np.sort(distances, axis=0)[:2]


def rock() -> Image.Image:
    """Seamless coral rock: knobbly lumps, patches of polyp cups, and pores, lit from above."""
    first, second = _cell_distances(1, 34, 26, 3.2)
    lumps = 1 - np.exp(-(second - first) / 9) - (first / 46) ** 2
    cup = _cell_distances(5, 420, 10, 0.8)[0]
    colony = np.clip(_noise(8, 70) * 1.2, 0, 1)
    cups = (np.exp(-((cup - 3.6) ** 2) / 2.5) - 1.4 * np.exp(-(cup**2) / 5)) * colony
    pores = -np.exp(-((_cell_distances(11, 90, 9, 1)[0] / 2.3) ** 4)) * (1 - colony)
    height = lumps * 5 + cups * 0.6 + pores * 1.5 + _noise(3, 12) * 0.22 + _noise(4, 4) * 0.07
    slope = np.roll(height, -1, axis=0) - np.roll(height, 1, axis=0)
    shade = (
        24 * np.tanh(slope * math.sqrt(2)) + 30 * lumps + 12 * cups + 30 * pores + 5 * _noise(6, 60)
    )
    return Image.fromarray(np.clip(shade - shade.mean() + 128, 0, 255).round().astype(np.uint8))
