"""Things that hurt without hunting."""

import math
from random import Random

from .anatomy import spots, teeth
from .geometry import (
    Curve,
    along,
    bow,
    curve,
    cycle,
    loop,
    mirrored,
    pebble,
    polar,
    ribbon,
    steps,
    thorn,
    turned,
    wave,
)
from .palette import BLOOD, CORAL, GOLD, INK, KELP, PLUM, ROSE, VIOLET, WHITE
from .rock import boulder, moss
from .svg import (
    Svg,
    clipped,
    dot,
    faded,
    fill,
    glowing,
    halo,
    inked,
    linear,
    oval,
    photophore,
    radial,
    sculpted,
    stroke,
)


def urchin(phase: float) -> Svg:
    """A pincushion with red-hot points."""
    rng = Random(3)

    def quills(count: int, root: float, reach: float, width: float) -> Svg:
        paint = radial(0, reach, PLUM.dark, PLUM.dark, PLUM.light, BLOOD.light, GOLD.pale)
        row = ""
        for t in cycle(count):
            angle = math.tau * t + rng.uniform(-0.08, 0.08) + reach
            length = reach * rng.uniform(0.86, 1) + 2.5 * wave(phase + 3 * t)
            tip = polar(length, angle + 0.035 * wave(phase + rng.random()))
            row += inked(thorn(polar(root, angle), tip, width), paint, PLUM.dark, 0.6)
        return row

    shell = dot(0, 40, radial(-8 - 14j, 56, PLUM.light, PLUM.mid, PLUM.dark))
    beads = [polar(r, math.tau * t) for t in cycle(5) for r in (13, 22)]
    return "".join(
        [
            halo(0, 80, BLOOD.mid, 0.45),
            quills(19, 30, 88, 10),
            quills(15, 30, 70, 11),
            sculpted(PLUM, 9, shell, spots(1, -27 - 27j, 27 + 27j, 24, 3, PLUM.pale)),
            quills(10, 24, 52, 8),
            *(photophore(p, 2.2, BLOOD) for p in beads),
            photophore(0, 6 + wave(phase), BLOOD),
        ]
    )


def jelly(phase: float) -> Svg:
    """A pulsing bell over stinging threads."""
    pulse = wave(phase)

    def squeezed(line: Curve) -> Curve:
        return [
            complex(p.real * (1 + pulse * (p.imag + 55) / 520), p.imag * (1 - 0.07 * pulse))
            for p in line
        ]

    def trail(x: float, length: float, lag: float) -> Curve:
        return [
            complex(
                x * (1 + 0.1 * wave(phase - t / 2)) + 8 * t * wave(phase - 1.1 * t + lag),
                4 + length * t,
            )
            for t in steps(28)
        ]

    hem = [
        p
        for i in range(7)
        for p in bow(50 - i * 100 / 7 + 10j, 50 - (i + 1) * 100 / 7 + 10j, -0.36)
    ]
    bell = squeezed(curve("-50,10 -51,-14 -33,-43 0,-55 33,-43 51,-14 50,10") + hem)
    threads = [trail(x, 82 - abs(x) * 0.45, x / 70) for x in (-43, -29, 29, 43)]
    arms = [trail(x, 88 - abs(x), x / 30) for x in (-15, 15, 0)]
    glass = radial(-14j, 60, (0, ROSE.pale, 0.95), (0.45, ROSE.mid, 0.8), (1, VIOLET.light, 0.95))
    ribs = [squeezed(bow(-54j, complex(x, 14), -x / 190)) for x in (-38, -22, -7, 7, 22, 38)]
    frill = linear(0, 90j, ROSE.mid, ROSE.light, VIOLET.light)
    return "".join(
        [
            halo(-10j, 88, ROSE.mid, 0.45),
            *(stroke(t, ROSE.light, 2.2, 0.9) for t in threads),
            *(photophore(along(t, s), 2.1, BLOOD) for t in threads for s in (0.4, 0.7, 1)),
            *(inked(ribbon(a, 10, 15, 7, 13, 5, 9, 0), frill, ROSE.dark, 0.6) for a in arms),
            sculpted(VIOLET, 6, fill(bell, glass), *(stroke(r, ROSE.pale, 1.5, 0.5) for r in ribs)),
            *(photophore(p, 5, ROSE) for p in squeezed([-17 - 13j, -6 - 22j, 6 - 22j, 17 - 13j])),
            stroke(squeezed(hem), ROSE.pale, 2.6),
            stroke(squeezed(curve("-39,-20 -29,-36 -14,-45")), WHITE, 4, 0.75),
        ]
    )


def snare(shut: float) -> Svg:
    """Two jaws that lie flat as rock, and close upward over the bait as `shut` reaches 1."""
    hinge = 34j
    lip = curve("0,34 16,14 19,-18 11,-46 0,-60")
    shell = lip + curve("0,-60 16,-60! 32,-50 46,-30! 48,-10 54,6! 44,26 30,42! 0,44")
    angle = 1.3 * (1 - shut)
    lip, shell = turned(lip, hinge, angle), turned(shell, hinge, angle)
    fang = 7 + 15 * min(shut * 2.5, 1)
    lengths = [fang * k for k in (0.6, 0.9, 1, 0.9, 0.8, 0.6)]
    jaws = ""
    for side, (edge, outline) in enumerate([(lip, shell), (mirrored(lip), mirrored(shell))]):
        rng, offset = Random(side), 0.06 * side
        row = teeth(
            edge[::-1] if side else edge, lengths, 0.2 - offset * 2.2, 0.92 - offset * 2.2, 7
        )
        cover = stroke(edge, BLOOD.mid, 11, 0.9) if shut else moss(rng, edge, 0, 1, KELP)
        jaws += faded(1 if shut else 0.55, row) + boulder(rng, outline, cover, grain=12)
    depths = (0, BLOOD.light, 1), (0.5, BLOOD.dark, 1), (1, INK, shut**8)
    gullet = fill(lip + mirrored(lip)[::-1], radial(30j, 76 * shut + 1, *depths))
    rng = Random(8)
    stones = [
        (-62 + 70j, 24, 17),
        (64 + 72j, 22, 15),
        (-32 + 70j, 28, 20),
        (34 + 71j, 27, 19),
        (56j, 32, 26),
    ]
    base = "".join(boulder(rng, pebble(rng, p, rx, ry), grain=11) for p, rx, ry in stones)
    eyes = "".join(photophore(x + 53j, 2.8 if shut else 1.1, BLOOD) for x in (-10, 10))
    return gullet + jaws + base + eyes


def vent() -> Svg:
    """A chimney with its mouth at the centre of the frame."""
    rng = Random(4)
    stack = loop(
        "-30,0! -29,20 -38,32! -39,52 -54,66! -68,92! 0,97 68,92!"
        " 56,70! 42,56 40,34! 30,22 30,0! 0,-6"
    )
    cracks = [
        "-8,6 -13,24! -5,38! -15,58! -10,76",
        "14,6 18,28! 12,42! 26,62! 24,80",
        "-13,24 -26,42",
    ]
    lava = linear(0, 84j, GOLD.light, CORAL.mid, BLOOD.mid)
    seams = glowing(CORAL.mid, 4, *(fill(ribbon(curve(c), 6, 4, 0.5), lava) for c in cracks))
    mouth = pebble(rng, 0, 34, 12, 0.06)
    return "".join(
        [
            boulder(rng, stack, halo(0, 56, CORAL.mid, 0.6), seams),
            inked(mouth, linear(-12j, 12j, CORAL.dark, CORAL.light), INK),
            clipped(
                mouth, oval(0, 26, 7.5, radial(3j, 26, WHITE, GOLD.light, CORAL.mid, BLOOD.dark))
            ),
            halo(-6j, 46, CORAL.light, 0.5),
        ]
    )
