"""The landmarks of False Lights: things of glass that shine."""

from itertools import product
from random import Random

from .geometry import along, bow, curve, loop, polar, ribbon, steps, wave
from .landmark import rocks
from .palette import ICE, ROSE, VIOLET, WHITE, Ramp, mix
from .props import star
from .svg import Svg, clipped, dot, fill, halo, linear, oval, placed, radial, stroke

AMETHYST = Ramp("#f8e4ff", "#c890ff", "#8850e0", "#341c80")
SLATE = Ramp("#a8a0e8", "#5c54a8", "#383078", "#18143c")


def prism(
    rng: Random, root: complex, length: float, width: float, degrees: float, ramp: Ramp
) -> Svg:
    """A six-sided crystal, lit from within."""
    w, neck = width / 2, -length + width * 0.75
    tip = complex(rng.uniform(-0.25, 0.25) * w, -length)
    tops = [
        complex(w * x, neck + w * y) for x, y in ((-1, 0), (-0.45, 0.3), (0.42, 0.26), (1, -0.06))
    ]
    feet = [complex(p.real * 0.72) for p in tops]
    outline = [feet[0], tops[0], tip, tops[3], feet[3]]
    sides = (
        (ramp.mid, ramp.light, ramp.pale),
        (ramp.dark, ramp.mid, ramp.light),
        (ramp.dark, mix(ramp.dark, ramp.mid, 0.4), ramp.mid),
    )
    art = fill(outline, ramp.mid)
    for i, cap in enumerate(
        (ramp.pale, mix(ramp.light, ramp.pale, 0.45), mix(ramp.mid, ramp.light, 0.4))
    ):
        art += fill([feet[i], tops[i], tops[i + 1], feet[i + 1]], linear(0, neck * 1j, *sides[i]))
        art += fill([tops[i], tip, tops[i + 1]], cap)
    inside = halo(neck * 0.45j, width * 0.9, ramp.pale, 0.45)
    for _ in range(4):
        y, tall = neck * rng.uniform(0.15, 0.85), w * rng.uniform(0.1, 0.7)
        inside += fill(
            [complex(-w, y), complex(w, y - w * rng.uniform(0.4, 1.3)), complex(w, y - w - tall)],
            ramp.pale,
            0.2,
        )
    edges = [outline, tops, [feet[1], tops[1], tip], [feet[2], tops[2], tip]]
    art += clipped(outline, inside) + "".join(stroke(e, ramp.pale, 1.5, 0.65) for e in edges)
    return placed(art, root, 1, degrees)


def crystals() -> Svg:
    """A cluster of huge crystals, 640 by 512."""
    rng = Random(2)
    art = halo(320 + 290j, 285, VIOLET.mid, 0.55)
    for x, length, width, degrees, ramp in (
        (250, 390, 62, -17, AMETHYST),
        (390, 370, 64, 22, AMETHYST),
        (220, 250, 64, -52, AMETHYST),
        (430, 240, 60, 55, ICE),
        (260, 350, 92, -31, ICE),
        (380, 320, 88, 35, AMETHYST),
        (316, 476, 124, 3, AMETHYST),
        (356, 290, 80, 16, ICE),
        (270, 220, 72, -15, AMETHYST),
        (180, 140, 46, -28, ICE),
        (456, 150, 48, 24, AMETHYST),
        (326, 150, 56, 4, ICE),
    ):
        art += prism(rng, x + 490j, length, width, degrees, ramp)
    art += rocks(rng, "90,504 320,492 550,504", 9, 46, SLATE)
    for x in range(110, 560, 52):
        art += prism(
            rng,
            x + 486j,
            rng.uniform(44, 80),
            22,
            (x - 320) / 7 + rng.uniform(-20, 20),
            rng.choice((ICE, AMETHYST)),
        )
    return art + "".join(
        fill(star(p, r), WHITE)
        for p, r in ((294 + 124j, 26), (122 + 246j, 18), (512 + 290j, 18), (406 + 274j, 14))
    )


def _bell(ramp: Ramp) -> Svg:
    """A glassy swimming bell that hangs from the origin."""
    dome = loop("0,0 24,10 34,40 28,70 32,82! 16,78 0,86 -16,78 -32,82! -28,70 -34,40 -24,10")
    art = fill(
        dome, radial(44j, 46, (0, ramp.mid, 0.25), (0.6, ramp.mid, 0.45), (1, ramp.light, 0.85))
    )
    art += "".join(stroke(bow(4j, x + 78j, -x / 110), ramp.pale, 1.2, 0.45) for x in (-16, 16))
    art += fill(ribbon([8j, 62j], 2, 12, 15, 0), ROSE.light, 0.7)
    return (
        art
        + stroke(dome, ramp.pale, 1.6, 0.8)
        + stroke(curve("-12,12 -22,24 -25,42"), WHITE, 3, 0.7)
    )


def chandelier() -> Svg:
    """A siphonophore, 640 by 896, that hangs from the top edge."""
    rng = Random(9)
    art, bells = halo(300j, 300, VIOLET.mid, 0.5), ""
    for y, reach, count, drop in ((430, 110, 4, 400), (330, 262, 8, 440), (190, 170, 6, 260)):
        for t, offset in product(steps(count), (-13, 0, 13)):
            x = 2 * t - 1
            root = complex(x * (reach + 8) + offset, y + 30 * (1 - x * x))
            ramp = rng.choice((VIOLET, ROSE))
            length, lag = drop * rng.uniform(0.4, 1) * (1 - 0.25 * x * x), rng.random()
            thread = [
                root + complex(15 * s * wave(s * length / 300 + lag), length * s) for s in steps(40)
            ]
            art += stroke(thread, mix(ramp.light, ICE.light, 0.4), 1.6, 0.6)
            art += "".join(dot(along(thread, s), 2, ramp.light) for s in (0.35, 0.55, 0.72, 0.87))
            art += (
                halo(thread[-1], 15, ramp.mid, 0.9)
                + oval(thread[-1], 3.6, 5.5, ramp.light)
                + dot(thread[-1], 2.2, ramp.pale)
            )
    for lag in (0, 0.33, 0.66):
        frill = [complex(20 * (0.3 + s) * wave(3.5 * s + lag), 660 * s) for s in steps(90)]
        art += fill(
            ribbon(frill, 22, 14, 22, 14, 0), mix(ROSE.light, AMETHYST.mid, lag), 0.55
        ) + stroke(frill, ROSE.pale, 1.3, 0.6)
    for y, reach, count, size in ((430, 110, 4, 0.72), (330, 262, 8, 0.92), (190, 170, 6, 0.82)):
        for i, t in enumerate(steps(count)):
            x = 2 * t - 1
            end = complex(x * reach, y - 56 + 30 * (1 - x * x))
            arm = bow((y - 130) * 1j, end, -0.24 * x)
            art += fill(ribbon(arm, 12, 7, 5), AMETHYST.light, 0.5) + stroke(
                arm, AMETHYST.pale, 1.5, 0.8
            )
            art += "".join(dot(along(arm, s), 3, ICE.pale, 0.9) for s in (0.4, 0.6, 0.8))
            bells += placed(
                _bell(ICE if min(i, count - 1 - i) % 2 else AMETHYST), end, size, -x * 8
            )
    for degrees in (-72, 72, -38, 38, 0):
        bells += placed(_bell(ICE), 14j + polar(8, degrees / 57), 1.05, degrees)
    return placed(art + bells + halo(250j, 110, ROSE.light, 0.4), 320)
