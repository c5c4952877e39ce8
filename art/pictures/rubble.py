"""Rock that breaks, in pale grey for the game to tint."""

import math
from itertools import pairwise
from random import Random

from .anatomy import spots
from .geometry import Curve, along, cycle, knots, polar, steps
from .palette import CHALK, EMBER, GOLD, WHITE
from .svg import Svg, blurred, clipped, fill, inked, linear, sculpted, stroke

_SEAM = "#38243c"


def fissure(rng: Random, start: complex, end: complex, kinks: int = 5) -> Curve:
    """A line that zigzags from `start` to `end`."""
    inner = [
        start + (end - start) * complex(t, (-1) ** i * rng.uniform(0.1, 0.5) / kinks)
        for i, t in enumerate(steps(kinks + 1)[1:-1])
    ]
    return [start, *inner, end]


def _gash(line: Curve, widths: tuple[float, ...]) -> Curve:
    """The outline of a crack along `line`, with its corners kept sharp."""
    across = 0.5j * (line[-1] - line[0]) / abs(line[-1] - line[0])
    sides = [across * along([*widths], t) for t in steps(len(line))]
    ribs = list(zip(line, sides, strict=True))
    return [p + side for p, side in ribs] + [p - side for p, side in reversed(ribs)]


def cracked(variant: int) -> Svg:
    """A squarish boulder split from side to side, with a glow in the crack."""
    rng = Random(variant + 20)
    rays = [polar(1, math.tau * t + rng.uniform(-0.12, 0.12)) for t in cycle(15)]
    rim = [p * rng.uniform(89, 97) / (p.real**4 + p.imag**4) ** 0.25 for p in rays]
    marks = spots(variant, -90 - 90j, 90 + 90j, 46, 3.4, CHALK.mid)
    for p, q in pairwise([*rim, rim[0]]):
        tone = WHITE if (p + q).imag + (p + q).real * 0.5 < 0 else CHALK.dark
        marks += fill([p, q, q * 0.74, p * 0.74], tone, rng.uniform(0.15, 0.45))
    top = (11, 9, 13)[variant]
    main = fissure(rng, rim[top], rim[(top + 8) % 15], 7)
    forks = [(2, 3), (3, 12), (5, 5), (5, 10)]
    cracks = [(main, (11, 16, 15, 8))]
    cracks += [(fissure(rng, main[i], rim[(top + k) % 15], 4), (10, 7, 4)) for i, k in forks]
    marks += "".join(fill(_gash([p + 3 + 3j for p in c], w), WHITE, 0.8) for c, w in cracks)
    marks += blurred(8, stroke(main[1:-1], EMBER.light, 24, 0.6))
    marks += "".join(fill(_gash(c, w), _SEAM) for c, w in cracks)
    marks += fill(_gash(main, (0, 7, 6, 0)), EMBER.mid) + fill(
        _gash(main, (0, 3, 3, 0)), GOLD.light
    )
    paint = linear(-90j, 110j, CHALK.pale, CHALK.light, CHALK.mid)
    solid = sculpted(CHALK, 11, fill(rim, paint), clipped(rim, marks), rim=WHITE)
    return inked(rim, _SEAM, _SEAM, 2.4) + solid


def chip() -> Svg:
    """A flying shard."""
    return (
        inked(knots("-76,10 -28,-68 48,-52 80,22 4,72"), CHALK.mid, CHALK.dark, 5)
        + fill(knots("-76,10 -28,-68 48,-52 14,4"), CHALK.pale)
        + fill(knots("48,-52 80,22 14,4"), CHALK.light)
    )
