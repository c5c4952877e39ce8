"""A highway over a grid, between a city and the setting sun."""

from random import Random

from PIL.Image import Image

from pictures.geometry import knots, scatter
from pictures.sheet import picture
from pictures.svg import (
    Svg,
    blurred,
    box,
    clipped,
    dot,
    faded,
    fill,
    halo,
    linear,
    oval,
    placed,
    stroke,
)

from ..shapes import circle
from .light import CYAN, MAGENTA, NIGHT, VIOLET, tube
from .props import car, palm

_HORIZON = 450
_VANISHING = complex(640, _HORIZON)
_SUN = 1150 + 300j


def _sky(rng: Random) -> Svg:
    body = box(
        0,
        complex(1280, _HORIZON),
        linear(0, _HORIZON * 1j, "#07031a", "#170838", "#42106a", "#b41c8c"),
    )
    body += halo(120 + 330j, 340, "#2850e0", 0.4) + halo(_SUN, 380, MAGENTA.mid, 0.6)
    for at in scatter(rng, 0, 1280 + 300j, 190, 14):
        body += dot(
            at, rng.uniform(0.5, 1.4), rng.choice((CYAN.pale, MAGENTA.pale)), 1 - at.imag / 320
        )
    for at in 420 + 62j, 930 + 40j:
        tail = at + 130 - 34j
        body += stroke(
            [at, tail], linear(at, tail, (0, CYAN.pale, 1), (1, CYAN.mid, 0)), 1.6
        ) + halo(at, 9, CYAN.pale)
    return body


def _sun() -> Svg:
    paint = linear(_SUN - 150j, _SUN + 140j, "#fff27a", "#ffb04a", "#ff5080", MAGENTA.mid)
    bands = box(_SUN - 150 - 150j, 300 + 118j, paint)
    for index in range(9):
        bands += box(_SUN + complex(-150, index * 21 - 29), complex(300, 17.5 - index * 1.4), paint)
    return clipped(circle(_SUN, 150), bands)


def _mountains(rng: Random) -> Svg:
    """Peaks in wireframe."""
    body = ""
    for peak in knots("1275,352 985,350 400,385 880,392 1075,398 1195,404 500,418 790,424"):
        height = _HORIZON - peak.imag
        feet = [
            complex(peak.real + height * spread, _HORIZON) for spread in (-1.5, -0.6, 0.35, 1.5)
        ]
        knees = [
            (peak + foot) / 2 + complex(rng.uniform(-7, 7), rng.uniform(-6, 8)) for foot in feet
        ]
        ridge = [feet[0], knees[0], peak, knees[3], feet[3]]
        body += fill(ridge, linear(peak, complex(peak.real, _HORIZON), "#2c1064", NIGHT))
        wires = (
            knees,
            [feet[1], knees[1], peak, knees[2], feet[2]],
            [knees[0], feet[1], knees[2], feet[3]],
        )
        body += "".join(stroke(wire, CYAN.mid, 0.9, 0.5) for wire in wires) + stroke(
            ridge, CYAN.light, 1.3, 0.85
        )
    return body


def _city(rng: Random) -> Svg:
    body = ""
    for paint, tallest, lit in ("#2c1468", 290, 0.12), ("#10072c", 210, 0.34):
        left = -8.0
        while left < 340:
            width, height = rng.randint(24, 42), tallest * rng.uniform(0.5, 1) * (1 - left / 430)
            corner, ramp = complex(left, _HORIZON - height), rng.choice((CYAN, MAGENTA))
            body += box(corner, complex(width, height), paint)
            if rng.random() < 0.4:
                mast = corner + width / 2
                body += stroke([mast, mast - 26j], paint, 2.4) + halo(mast - 26j, 6, "#ff6080")
            for x in range(4, width - 4, 6):
                for y in range(8, int(height) - 4, 8):
                    if rng.random() < lit:
                        body += faded(
                            rng.uniform(0.35, 1),
                            box(
                                corner + complex(x, y),
                                3 + 3j,
                                rng.choice((ramp.light, ramp.light, "#ffd890")),
                            ),
                        )
            if lit > 0.2:
                body += tube(
                    [corner, corner + width, corner + complex(width, height * 0.5)], ramp, 1.3, 2
                )
            left += width + rng.randint(1, 7)
    return body


def _ground() -> Svg:
    below = _HORIZON * 1j
    lines = "".join(
        stroke([_VANISHING + x * 14, complex(640 + x * 150, 720)], MAGENTA.light, 1.4)
        for x in range(-46, 47)
    )
    for index in range(1, 14):
        y = below + 270j * (index / 13.4) ** 2.3
        lines += stroke([y, y + 1280], MAGENTA.light, 0.7 + index / 10)
    left, right = [_VANISHING - 12, 310 + 730j], [_VANISHING + 12, 970 + 730j]
    dashes = ""
    for near in 0.06, 0.12, 0.22, 0.42:
        for side in -110, 110:
            ends = [(near, -4), (near, 4), (near * 1.3, 4), (near * 1.3, -4)]
            dashes += fill(
                [_VANISHING + complex(side + edge, 280) * t for t, edge in ends], VIOLET.pale, 0.8
            )
    return (
        box(below, 1280 + 270j, linear(below, 720j, "#300a58", "#12052c", NIGHT))
        + blurred(22, oval(_SUN.real + 520j, 100, 80, "#ff5080", 0.4))
        + blurred(3, lines)
        + faded(0.55, lines)
        + fill(left + right[::-1], linear(below, 720j, "#3c1068", "#0e0624", "#0e0624"))
        + dashes
        + tube(left, CYAN, 3, 5)
        + tube(right, CYAN, 3, 5)
        + box(
            below - 36j,
            1280 + 80j,
            linear(
                below - 36j,
                below + 44j,
                (0, MAGENTA.mid, 0),
                (0.45, MAGENTA.light, 0.7),
                (1, MAGENTA.mid, 0),
            ),
        )
        + stroke([below, below + 1280], MAGENTA.pale, 1.4)
    )


def backdrop() -> Image:
    """The whole scene."""
    rng = Random(6)
    scene = _sky(rng) + _sun() + _mountains(rng) + _city(rng) + _ground()
    scene += placed(palm(rng, -20 - 600j, 0.03), 1262 + 740j) + placed(
        palm(rng, -40 - 460j, -0.06), 1216 + 735j, 0.72
    )
    scene += placed(palm(rng, 36 - 590j, -0.04), 44 + 740j, 1.08)
    return picture(1280, 720, scene + placed(car(), 640 + 704j))
