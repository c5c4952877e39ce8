"""The leviathan's skeleton, in the ending's pixels."""

import math
from random import Random

from .anatomy import spines, spots, teeth
from .geometry import (
    Curve,
    along,
    bow,
    curve,
    heading,
    knots,
    loop,
    mirrored,
    ribbon,
    spline,
    steps,
    thorn,
)
from .palette import AZURE, GOLD, MINT, ROSE, Ramp
from .svg import (
    Svg,
    clipped,
    fill,
    halo,
    inked,
    linear,
    photophore,
    placed,
    sculpted,
    stroke,
    washed,
)

_IVORY = Ramp("#e8fcff", "#a8d4ec", "#5868b4", "#1c1c60")
_HOLLOW = "#0c1038"


def _bone(outline: Curve, depth: float, *markings: Svg) -> Svg:
    top, bottom = min(p.imag for p in outline), max(p.imag for p in outline)
    paint = linear(top * 1j, bottom * 1j, _IVORY.light, _IVORY.mid)
    surface = fill(outline, paint) + (clipped(outline, *markings) if markings else "")
    return inked(outline, _HOLLOW, _HOLLOW, 0.7) + sculpted(_IVORY, depth, surface)


def skull() -> Svg:
    """The horned, three-eyed skull, facing right, with its jaw resting on y = 0."""
    brow = "-104,-44! -112,-92 -80,-140 -20,-160 44,-148 92,-124 114,-124 132,-104 136,-84!"
    upper = curve("136,-84 84,-76 20,-68 -40,-48")
    lower = curve("-70,-38 -10,-24 70,-20 142,-34")
    sockets = [
        loop("0,-128! 30,-123 56,-108! 40,-91 12,-92 -2,-108"),
        loop("-42,-124! -14,-118! -18,-101 -36,-99 -45,-110"),
        loop("-72,-110! -54,-108! -56,-95 -70,-94"),
        loop("104,-112! 118,-110 122,-98! 110,-102"),
    ]
    cracks = ["-6,-160 2,-148 -6,-140 2,-128", "70,-136 66,-120 78,-110 74,-98", "66,-120 56,-122"]
    cheek = fill(ribbon(curve("-100,-76 -60,-82 -10,-78 60,-86"), 0, 9, 6, 0), _IVORY.dark, 0.45)
    marks = [fill([p + 2j for p in s], _IVORY.pale, 0.8) + fill(s, _HOLLOW) for s in sockets]
    marks += [cheek, *(stroke(knots(crack), _IVORY.dark, 1.3) for crack in cracks)]
    marks += [spots(3, -104 - 150j, 130 - 60j, 60, 2.4, _IVORY.dark)]
    fangs = teeth(upper, [40, 28, 42, 26, 32, 20, 16], 0.04, 0.85, 8)
    fangs += teeth(lower, [14, 22, 30, 24, 40, 30, 46], 0.24, 0.93, 8)
    cranium = curve(brow) + upper + curve("-40,-48 -72,-34 -104,-44")
    jaw = lower + curve("142,-34 140,-12 100,6 0,8 -80,-6 -102,-36 -70,-38")
    return "".join(
        [
            fill(loop("-90,-60 60,-90 40,-50 50,-10 -80,-20"), _HOLLOW, 0.9),
            spines(curve(brow), 0.2, 0.68, [34, 46, 44, 32, 22], _IVORY),
            washed(_IVORY.light, 0.55, fangs),
            _bone(jaw, 8, spots(5, -90 - 30j, 140, 30, 2.2, _IVORY.dark)),
            _bone(cranium, 11, halo(-10 - 150j, 110, _IVORY.pale, 0.9), *marks),
            _bone(
                ribbon(curve("62,-122 10,-140 -56,-148 -108,-176 -128,-218"), 3, 17, 22, 14, 0), 5
            ),
            halo(24 - 106j, 22, MINT.mid, 0.5),
            *(
                photophore(p, r, MINT)
                for p, r in ((20 - 102j, 2), (33 - 108j, 1.2), (-30 - 108j, 1.2))
            ),
        ]
    )


def ribcage(backbone: Curve, floor: float) -> Svg:
    """A backbone from neck to tail, on ribs that reach down to `floor`."""
    rng, far, near, joints, lights = Random(9), "", "", "", ""
    for index, t in enumerate(steps(44)):
        at, ahead, size = (
            along(backbone, t),
            heading(backbone, t),
            0.78 + 0.3 * math.sin(math.pi * t**2) - 0.2 * t**6,
        )
        drop = floor - at.imag
        if index % 2 and drop > 44:
            reach = drop * rng.choice((1.06, 1.06, 1.06, 0.72))
            rib = spline(
                [
                    at,
                    at + reach * (-0.2 + 0.25j),
                    at + reach * (-0.24 + 0.64j),
                    at + reach * (-0.08 + 1j),
                ]
            )
            near += _bone(ribbon(rib, 11 * size, 16 * size, 12 * size, 2), 3)
            ramp = rng.choice((MINT, AZURE, ROSE, GOLD))
            for place in (0.3, 0.42, 0.54, 0.66):
                lights += photophore(along(rib, place), 2.5 - 2 * place, ramp)
            far += _bone(ribbon(bow(at, at + drop * (0.2 + 1j), -0.17), 9 * size, 11 * size, 3), 3)
        tip = at + ahead * size * rng.uniform(30, 42) * (0.5 - 1j)
        joints += _bone(thorn(at, tip, 13 * size, 0.12), 2)
        knuckle = loop("-10,-12 0,-9 10,-12 12,0 10,12 0,9 -10,12 -12,0")
        joints += _bone([at + p * ahead * size for p in knuckle], 3)
    return washed("#101c60", 0.72, far) + near + joints + lights


def skeleton() -> Svg:
    """The whole beast: the ribs' arches on the left, and the skull on the right."""
    backbone = curve("930,470 800,494 660,500 530,470 420,400 310,362 200,388 100,470")
    beast = ribcage(mirrored(backbone), 524)
    return placed(washed("#1c3490", 0.18, beast), 0, flip=True) + placed(
        skull(), 1010 + 512j, 1.02, 2
    )
