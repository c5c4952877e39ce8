"""Curves as lists of points. A point is a complex number, x + yj, with y pointing down."""

import cmath
import math
from collections.abc import Sequence
from random import Random

Curve = list[complex]

UP = -math.pi / 2
_SAMPLES = 8


def polar(radius: float, angle: float) -> complex:
    """The point `radius` from the origin, `angle` radians clockwise from +x."""
    return cmath.rect(radius, angle)


def wave(turns: float) -> float:
    """A sine whose period is 1."""
    return math.sin(math.tau * turns)


def steps(count: int) -> list[float]:
    """`count` evenly spaced fractions from 0 to 1, both included."""
    return [i / (count - 1) for i in range(count)]


def cycle(count: int) -> list[float]:
    """`count` evenly spaced phases of a loop: 0 is included and 1 is not."""
    return [i / count for i in range(count)]


def smoothstep(t: float) -> float:
    """Eases from 0 to 1 as `t` does, and holds outside that range."""
    t = min(max(t, 0.0), 1.0)
    return t * t * (3 - 2 * t)


def spline(knots: Sequence[complex], closed: bool = False) -> Curve:
    """A Catmull-Rom spline through `knots`. A knot given twice is a corner."""
    ends = (knots[-1], *knots[:2]) if closed else (knots[0], knots[-1])
    k = [ends[0], *knots, *ends[1:]]
    points = []
    for a, b, c, d in zip(k, k[1:], k[2:], k[3:], strict=False):
        if b != c:
            cubic, square = 3 * (b - c) + d - a, 2 * a - 5 * b + 4 * c - d
            points += [b + t * (c - a + t * (square + t * cubic)) / 2 for t in cycle(_SAMPLES)]
    return [*points, k[-2]]


def knots(text: str) -> Curve:
    """Reads points written as `x,y x,y! x,y`. A `!` doubles the point, to make a corner."""
    points = []
    for word in text.split():
        x, y = word.rstrip("!").split(",")
        points += [complex(float(x), float(y))] * (2 if word.endswith("!") else 1)
    return points


def curve(text: str) -> Curve:
    """An open spline through the points of `text`."""
    return spline(knots(text))


def loop(text: str) -> Curve:
    """A closed spline through the points of `text`."""
    return spline(knots(text), closed=True)


def along(line: Curve, t: float) -> complex:
    """The point a fraction `t` of the way through a curve's points."""
    place = min(max(t, 0.0), 1.0) * (len(line) - 1)
    i = min(int(place), len(line) - 2)
    return line[i] + (line[i + 1] - line[i]) * (place - i)


def heading(line: Curve, t: float) -> complex:
    """The unit tangent at `along(line, t)`."""
    chord = along(line, t + 0.02) - along(line, t - 0.02)
    return chord / abs(chord)


def ribbon(spine: Curve, *widths: float) -> Curve:
    """The outline of a stroke whose width passes smoothly through `widths`."""
    profile = spline([complex(w, i) for i, w in enumerate(widths)])
    ribs = [
        (along(spine, t), heading(spine, t) * 0.5j * along(profile, t).real)
        for t in steps(max(len(spine), 16))
    ]
    return [p + side for p, side in ribs] + [p - side for p, side in reversed(ribs)]


def bow(root: complex, tip: complex, bend: float) -> Curve:
    """An arc from `root` to `tip` that bulges sideways by `bend` times its length."""
    return [root + (tip - root) * complex(t, 4 * bend * t * (1 - t)) for t in steps(12)]


def thorn(root: complex, tip: complex, width: float, bend: float = 0.0) -> Curve:
    """The outline of a tooth or a spine."""
    return ribbon(bow(root, tip, bend), width, width * 0.68, 0)


def arc(centre: complex, radius: float, start: float, end: float) -> Curve:
    """Part of a circle, between two angles."""
    return [centre + polar(radius, start + (end - start) * t) for t in steps(40)]


def pebble(rng: Random, centre: complex, rx: float, ry: float, rough: float = 0.14) -> Curve:
    """An irregular oval."""
    rim = [polar(1 + rng.uniform(-rough, rough), math.tau * t + 0.3) for t in cycle(8)]
    return spline([centre + complex(p.real * rx, p.imag * ry) for p in rim], closed=True)


def turned(line: Curve, pivot: complex, angle: float) -> Curve:
    """A curve rotated clockwise about `pivot`."""
    return [pivot + (p - pivot) * polar(1, angle) for p in line]


def mirrored(line: Curve) -> Curve:
    """A curve reflected in the vertical axis."""
    return [-p.conjugate() for p in line]


def scatter(rng: Random, low: complex, high: complex, count: int, gap: float = 0) -> Curve:
    """Up to `count` random points in a box, no two nearer than `gap`."""
    points: Curve = []
    for _ in range(count * 12):
        p = complex(rng.uniform(low.real, high.real), rng.uniform(low.imag, high.imag))
        if len(points) < count and all(abs(p - q) >= gap for q in points):
            points.append(p)
    return points
