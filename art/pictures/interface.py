"""The logo and the HUD's icons."""

from PIL.Image import Image

from . import prey
from .anatomy import Pose, spots
from .geometry import Curve, arc, curve, loop, ribbon, thorn
from .palette import BLOOD, CORAL, GOLD, INK, MINT, ROSE, WHITE, mix
from .particles import bubble
from .props import NACRE, star
from .sheet import picture
from .svg import (
    Svg,
    ball,
    dot,
    faded,
    fill,
    glowing,
    halo,
    inked,
    linear,
    placed,
    radial,
    sculpted,
    stroke,
)

# Each letter is its advance and its brush strokes. The baseline is y = 0 and the x-height is 60.
_LETTERS = [
    (108, ["-4,-2 12,-10 32,-58 54,-106! 72,-54 88,0", "20,-36 48,-33 82,-42"]),
    (74, ["6,-58 8,-30 6,0", "8,-34 24,-55 44,-55 51,-32 53,0"]),
    (76, ["50,-48 30,-59 7,-44 6,-16 26,-5 50,-24", "53,-58 52,-14 48,20 26,34 0,24"]),
    (38, ["9,-102 6,-54 7,-14 18,0"]),
    (68, ["6,-28 30,-29 48,-40 34,-58 10,-49 3,-22 22,-1 50,-9"]),
    (58, ["6,-58 8,-30 6,0", "8,-32 22,-54 42,-56"]),
    (62, ["12,22 17,-20 15,-66 18,-92 24,-106", "-2,-54 18,-56 36,-57"]),
    (34, ["6,-56 6,-24 11,0"]),
    (64, ["44,-53 24,-59 7,-47 17,-33 38,-25 43,-9 24,0 2,-8"]),
    (70, ["7,-102 8,-50 6,0", "8,-34 24,-55 44,-55 51,-30 58,-2"]),
]


def _lettering(start: complex) -> list[Curve]:
    lines, pen = [], start
    for advance, strokes in _LETTERS:
        lines += [[pen + p - 0.08 * p.imag for p in curve(s)] for s in strokes]
        pen += advance
    return lines


def _brushed(lines: list[Curve], paint: str, swell: float) -> Svg:
    return "".join(
        fill(ribbon(line, 15 + swell, 20 + swell, 19 + swell, 13 + swell), paint)
        + stroke(line, paint, 13 + swell)
        + dot(line[0], (15 + swell) / 2, paint)
        for line in lines
    )


def logo() -> Image:
    """The name, with a lure that arches from the f to dot the i."""
    lines = _lettering(36 + 150j)
    light = 533 + 66j
    stalk = ribbon(curve("490,44 500,25 518,16 534,28 534,60"), 17, 10, 6, 4)
    paint = linear(50j, 170j, CORAL.pale, CORAL.light, CORAL.mid, mix(CORAL.mid, ROSE.mid, 0.6))
    fangs = [
        thorn(complex(x, 116 - k), complex(x + 1, 136 - k), 11) for x, k in ((72, -2), (92, 0))
    ]
    art = [
        glowing("#1c78b0", 5, _brushed(lines, INK, 9), inked(stalk, INK, INK, 3)),
        placed(_brushed(lines, CORAL.dark, 1), 3j),
        *(inked(f, WHITE, INK, 2) for f in fangs),
        sculpted(CORAL, 4, _brushed(lines, paint, 0), fill(stalk, CORAL.light), rim=WHITE),
        halo(light, 62, GOLD.light, 0.75),
        dot(light, 13, radial(light, 13, WHITE, WHITE, GOLD.light)),
        fill(star(light, 30), WHITE, 0.85),
        *(
            placed(prey.glimmer(Pose()), p, s, flip=True)
            for p, s in ((580 + 56j, 0.2), (586 + 24j, 0.14))
        ),
        *(
            faded(0.7, placed(bubble(), p, s))
            for p, s in ((44 + 84j, 0.08), (56 + 58j, 0.05), (42 + 38j, 0.035))
        ),
    ]
    return picture(720, 200, "".join(art))


def heart() -> Svg:
    """Health."""
    shape = loop("0,-42! 32,-72 72,-60 84,-16 52,38 0,82! -52,38 -84,-16 -72,-60 -32,-72")
    flesh = sculpted(BLOOD, 16, fill(shape, linear(-70j, 80j, ROSE.light, BLOOD.light, BLOOD.mid)))
    return (
        inked(shape, INK, INK, 7)
        + flesh
        + stroke(curve("-62,-22 -56,-46 -38,-52"), WHITE, 11, 0.85)
    )


def lamp() -> Svg:
    """Lantern energy."""
    stalk = ribbon(curve("-74,88 -76,0 -48,-68 4,-78 24,-36"), 24, 17, 13)
    light = 26 + 14j
    glass = dot(light, 48, radial(light - 8j, 54, WHITE, GOLD.pale, GOLD.light, GOLD.mid))
    return inked(stalk, CORAL.mid, INK, 6) + halo(light, 74, GOLD.light) + glass


def food() -> Svg:
    """Growth."""
    shape = loop("86,0 56,-42 4,-48 -42,-12! -86,-46! -74,0 -86,46! -42,12! 4,48 56,42")
    paint = linear(-50j, 50j, MINT.pale, MINT.light, MINT.mid)
    flesh = sculpted(MINT, 11, fill(shape, paint), spots(1, -20 - 20j, 16 + 20j, 4, 7, MINT.dark))
    return inked(shape, INK, INK, 7) + flesh + dot(48 - 8j, 13, INK) + dot(52 - 12j, 5, WHITE)


def gem() -> Svg:
    """Pearls found."""
    sheen = stroke(arc(0, 58, 0.2, 1.9), MINT.light, 9, 0.6)
    return dot(0, 77, INK) + ball(0, 70, NACRE) + sheen + fill(star(50 - 50j, 46), WHITE)
