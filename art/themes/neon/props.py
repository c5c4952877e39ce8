"""A car and a palm, each with its origin on the ground."""

import math
from random import Random

from pictures.geometry import along, bow, heading, knots, mirrored, polar, ribbon, steps, thorn
from pictures.svg import Svg, blurred, box, fill, glowing, halo, inked, linear, oval, stroke

from .light import CYAN, MAGENTA, NIGHT, VIOLET


def _both(half: str) -> list[complex]:
    """A symmetrical outline from its right half."""
    return knots(half) + mirrored(knots(half))[::-1]


def car() -> Svg:
    """A wedge, seen from behind."""
    lamps = "".join(box(complex(x, -38), 15 + 7j, "#ff4870") for x in (-72, -54, -36, 21, 39, 57))
    shell = _both("38,-76 58,-53 76,-49 84,-38 82,-14 70,-9")
    paint = linear(-76j, -9j, VIOLET.light, VIOLET.dark, NIGHT)
    body = blurred(7, oval(0, 104, 13, CYAN.mid, 0.85))
    body += box(-80 - 20j, 30 + 24j, "#020106") + box(50 - 20j, 30 + 24j, "#020106")
    body += inked(shell, paint, MAGENTA.light, 0.9)
    body += fill(_both("35,-72 50,-54"), linear(-72j, -54j, NIGHT, MAGENTA.dark))
    for louvre in "37,-68", "41,-63", "45,-58":
        body += stroke(_both(louvre), VIOLET.light, 1, 0.7)
    body += inked(_both("80,-55 78,-51"), NIGHT, CYAN.light, 0.7)
    body += fill(_both("77,-42 77,-27"), "#05020e") + glowing("#ff2860", 3, lamps)
    for side in -1, 1:
        body += halo(46 * side - 34j, 46, "#ff2860", 0.45)
        body += stroke([22 * side - 35j, 71 * side - 35j], "#ffe0e0", 1.4)
        body += "".join(oval(x * side - 14j, 4, 2.6, CYAN.light) for x in (37, 48))
    return body + box(-12 - 25j, 24 + 9j, CYAN.pale)


def palm(rng: Random, crown: complex, bend: float) -> Svg:
    """A silhouette with a magenta rim."""
    body = fill(ribbon(bow(0, crown, bend), 20, 13, 8), NIGHT)
    for t in steps(11):
        angle = -math.pi * (1.22 - 1.44 * t) + rng.uniform(-0.1, 0.1)
        frond = bow(crown, crown + polar(rng.uniform(80, 108), angle), -0.2 * math.cos(angle))
        body += stroke(frond, NIGHT, 2.4)
        for u in steps(18)[2:]:
            root = along(frond, u)
            for side in -0.75, 0.75:
                reach = (heading(frond, u) * polar(1, side) + 0.45j) * (25 - 15 * u)
                body += fill(thorn(root, root + reach, 4), NIGHT)
    return glowing(MAGENTA.mid, 1.6, body)
