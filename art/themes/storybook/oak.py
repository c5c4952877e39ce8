"""The oak that frames the valley, and the home in its trunk."""

import math
from random import Random

from pictures.geometry import curve, cycle, knots, loop, polar, ribbon, scatter
from pictures.svg import Svg, box, clipped, dot, fill, halo, inked, linear, placed, stroke

from ..shapes import circle
from .ornament import GOLD, INK, LEAF, WAX, leaf, sprig

_TRUNK = loop(
    "-30,-20! 120,-20! 122,60 150,74 230,46 360,30! 240,62 160,108 128,170 118,300 130,450 "
    "152,570 190,632 240,662! 170,660 120,672 50,668 -30,690! -8,560 14,420 12,260 -6,130 -30,90!"
)


def _trunk(rng: Random) -> Svg:
    grain = ""
    for start in scatter(rng, -10 - 20j, 170 + 640j, 110, 17):
        lean = (start.real - 66) * (start.imag - 300) / 1500
        spine = [
            start + complex(lean * t * t + 3 * math.sin(5 * t + start.real), 80 * t)
            for t in cycle(10)
        ]
        grain += fill(ribbon(spine, 0, 3, 0), rng.choice((INK, INK, "#d9a870")), 0.35)
    bark = linear(0, 170, "#5d3c28", "#86583a", "#b98552")
    shade = box(-30, 420 + 260j, linear(40j, 260j, (0, INK, 0.6), (1, INK, 0)))
    return inked(_TRUNK, bark, INK, 1.8) + clipped(_TRUNK, grain, shade)


def _home() -> Svg:
    door = loop("-30,0! -31,-50 -20,-78 0,-87 20,-78 31,-50 30,0!")
    planks = "".join(stroke([x, x - 90j], "#24504e", 1.4) for x in (-18, -6, 6, 18))
    body = inked(door, "#d8b888", INK, 8) + inked(door, "#d8b888", "#d8b888", 6)
    body += inked(door, linear(-30, 30, "#3c7a74", "#5aa090"), INK, 1.4) + clipped(door, planks)
    body += inked(circle(19 - 36j, 3.4), GOLD.light, INK, 1) + inked(
        circle(-60j, 9), GOLD.pale, INK, 1.6
    )
    body += inked(loop("-42,4! 42,4! 47,13 40,17 -40,17 -46,12"), "#cfc0a4", INK, 1.2)
    pane = halo(0, 52, GOLD.light, 0.6) + inked(circle(0, 23), "#d8b888", INK, 1.6)
    pane += inked(circle(0, 17), GOLD.light, INK, 1.4) + halo(0, 17, "#ffffff")
    pane += stroke([-17, 17], INK, 2.4) + stroke([-17j, 17j], INK, 2.4)
    return placed(body, 78 + 648j) + placed(pane, 68 + 430j)


def _lantern() -> Svg:
    glass = knots("-11,0 11,0 8,27 -8,27")
    return (
        stroke(curve("-38,-22 -20,-34 -2,-30 0,-12"), INK, 3)
        + halo(14j, 62, GOLD.pale, 0.9)
        + inked(glass, GOLD.light, INK, 1.8)
        + halo(15j, 13, "#ffffff")
        + inked(knots("-15,0 0,-13 15,0"), WAX.mid, INK, 1.4)
        + stroke([-10 + 29j, 10 + 29j], INK, 3.4)
    )


def _canopy(rng: Random) -> Svg:
    """Three layers of foliage along the top, deepest at the corners."""
    body = ""
    layers = (1, "#3f6a44", "#4f7c48"), (0.72, "#5f8c48", LEAF.mid), (0.4, "#86ac56", LEAF.light)
    for depth, mass, blade in layers:
        for x in [*range(-10, 520, 34), *range(1300, 960, -34)]:
            reach = 150 * math.exp(-x / 230) if x < 640 else 105 * math.exp((x - 1280) / 150)
            centre = complex(x, depth * (reach + 20) - 44 + rng.uniform(-12, 12))
            body += box(complex(x - 22, -60), complex(44, centre.imag + 60), mass) + dot(
                centre, 32, mass
            )
            for _ in range(13):
                angle = rng.uniform(-0.2, math.pi + 0.2)
                root = centre + polar(rng.uniform(8, 32), angle)
                body += leaf(
                    root,
                    root + polar(rng.uniform(17, 26), angle + rng.uniform(-0.6, 0.6)),
                    rng.choice((mass, blade)),
                    0.6,
                )
    return body


def oak() -> Svg:
    """The tree at the left of the picture, and the leaves across its top."""
    rng = Random(8)
    ivy = sprig(curve("8,380 30,330 70,300 100,250 112,200"), 13, 24) + sprig(
        curve("0,620 14,560 8,510 24,480"), 8, 22
    )
    return _trunk(rng) + ivy + _home() + placed(_lantern(), 156 + 330j) + _canopy(rng)
