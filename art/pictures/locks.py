"""What bars the way, and what opens it."""

import math

from .anatomy import spots
from .geometry import UP, Curve, arc, bow, cycle, knots, loop, polar, steps, wave
from .palette import BRASS, GOLD, INK, IRON, ROSE, STONE, VERDIGRIS, WHITE, Ramp
from .props import star
from .svg import Svg, ball, box, clipped, dot, fill, halo, inked, linear, radial, sculpted, stroke

_SLEEPING = Ramp("#d4d8f0", "#9ca0cc", "#686ca0", "#30305c")


def _petal(angle: float, reach: float, width: float, ramp: Ramp) -> Svg:
    """A kite of crystal, with one bright facet and one dark."""
    tip, waist, side = polar(reach, angle), polar(reach * 0.58, angle), polar(width, angle) * 1j
    return inked(
        [0, waist + side, tip, waist - side],
        linear(0, tip, ramp.dark, ramp.mid, ramp.light),
        ramp.dark,
        1.1,
    ) + fill([0, waist - side, tip], linear(0, tip, ramp.mid, ramp.light, ramp.pale))


def switch(is_open: bool) -> Svg:
    """A crystal flower in a brass collar: a tight bud until light opens it."""
    lugs = [polar(60, math.tau * t + math.pi / 8) for t in cycle(8)]
    collar = "".join(dot(p, 14, INK) for p in lugs) + dot(0, 62.5, INK)
    brass = linear(-70j, 70j, BRASS.light, BRASS.mid)
    collar += sculpted(
        BRASS, 6, dot(0, 60, brass), *(dot(p, 11.5, brass) for p in lugs), rim=BRASS.pale
    )
    collar += "".join(ball(p, 5, VERDIGRIS) for p in lugs)
    collar += dot(0, 49, BRASS.dark) + dot(0, 46, INK)
    if is_open:
        petals = [
            _petal(
                math.tau * t + math.pi / 8, 76, 15, Ramp(GOLD.light, GOLD.mid, "#f08c2c", GOLD.dark)
            )
            for t in cycle(8)
        ]
        petals += [_petal(math.tau * t, 97, 16, GOLD) for t in cycle(8)]
        petals += [
            _petal(
                math.tau * t + math.pi / 8,
                48,
                10,
                GOLD._replace(mid=GOLD.light, light=GOLD.pale, dark=GOLD.mid),
            )
            for t in cycle(8)
        ]
        heart = halo(0, 52, GOLD.pale) + dot(0, 17, radial(0, 17, WHITE, WHITE, GOLD.light))
        return (
            halo(0, 100, GOLD.light) + collar + "".join(petals) + heart + fill(star(0, 40), WHITE)
        )
    bud = ""
    for t in cycle(6):
        a, b = polar(43, math.tau * t), polar(43, math.tau * (t + 1 / 6))
        leaf = bow(0, a, -0.22) + bow(a, b, -0.12) + bow(b, 0, 0.22)
        bud += fill(leaf, linear(a, b * 0.7, *_SLEEPING[:3]))
        bud += stroke(bow(0, a, -0.22), _SLEEPING.dark, 3) + stroke(
            bow(0, a * 0.6, -0.14), GOLD.mid, 1.6, 0.8
        )
    return collar + sculpted(_SLEEPING, 9, bud) + halo(0, 20, GOLD.mid, 0.7) + ball(0, 6, BRASS)


def _slab(corner: complex, size: complex, bevel: float) -> Curve:
    """A rectangle with its corners cut off."""
    w, h, b = size.real, size.imag, bevel
    cuts = [(b, 0), (w - b, 0), (w, b), (w, h - b), (w - b, h), (b, h), (0, h - b), (0, b)]
    return [corner + complex(x, y) for x, y in cuts]


def portcullis() -> Svg:
    """One section of a gate, which tiles from top to bottom."""
    art = box(-100 - 100j, 200 + 200j, "#0c2028")
    for y in (-100, 0, 100):
        art += box(
            complex(-100, y - 10), 200 + 20j, linear((y - 10) * 1j, (y + 10) * 1j, *VERDIGRIS[1:])
        )
    for x, w in ((-100, 34), (-48, 24), (-12, 24), (24, 24), (66, 34)):
        v = VERDIGRIS
        art += box(
            complex(x, -100),
            w + 200j,
            linear(x, x + w, v.dark, v.light, v.light, v.mid, v.mid, v.dark),
        )
        art += stroke([x + w * 0.3 - 100j, x + w * 0.3 + 100j], v.pale, 2, 0.7)
        art += spots(x, x + 7 - 70j, x + w - 7 + 70j, 9, 4, v.dark)
    for y in (-100, 100):
        art += box(complex(-100, y - 18), 200 + 40j, "#0c202899")
        art += box(
            complex(-100, y - 15),
            200 + 30j,
            linear(
                (y - 15) * 1j,
                (y + 15) * 1j,
                BRASS.pale,
                BRASS.light,
                BRASS.mid,
                BRASS.mid,
                BRASS.dark,
            ),
        )
        art += "".join(
            dot(complex(x, y + 1.5), 8, BRASS.dark) + ball(complex(x, y), 6.5, BRASS)
            for x in (-83, -36, 0, 36, 83)
        )
    sun = [polar(33 if i % 2 else 54, math.tau * i / 24) for i in range(24)]
    art += halo(5j, 72, INK, 0.9) + inked(
        sun, linear(-54j, 54j, GOLD.pale, GOLD.light, GOLD.mid), BRASS.dark, 2
    )
    return art + dot(0, 29, BRASS.dark) + ball(0, 25, GOLD)


def socket() -> Svg:
    """The block that a gate slides into, the same at its top and its bottom."""
    block = _slab(-98 - 98j, 196 + 196j, 18)
    flecks = spots(3, -90 - 90j, 90 + 90j, 50, 4, STONE.dark)
    art = inked(block, INK, INK, 2)
    art += sculpted(
        STONE, 12, fill(block, linear(-100j, 100j, STONE.pale, STONE.light, STONE.mid)), flecks
    )
    for y in (-70, 70):
        strap = _slab(complex(-98, y - 17), 196 + 34j, 5)
        art += inked(strap, linear((y - 17) * 1j, (y + 17) * 1j, *IRON), INK, 1.5)
        art += "".join(ball(complex(x, y), 7, BRASS) for x in (-76, -26, 26, 76))
    wheel = [polar(43 if i % 4 < 2 else 34, math.tau * i / 40) for i in range(40)]
    art += inked(wheel, linear(-43j, 43j, *BRASS[:3]), INK, 2)
    return art + dot(0, 23, BRASS.dark) + ball(0, 17, VERDIGRIS)


def key(phase: float) -> Svg:
    """A golden pearl in a scallop shell."""
    hinge, shell = 56j, ""
    ears = knots("-32,38 32,38 27,62 0,66 -27,62")
    for t in sorted(steps(7), key=lambda t: -abs(t - 0.5)):
        lean = 2 * t - 1
        reach, angle = 102 - 26 * lean**2, UP + lean * 0.86
        end = hinge + polar(reach, angle)
        rib = [hinge, *arc(end, reach * 0.165, angle - 1.7, angle + 1.7)]
        shell += inked(
            rib,
            radial(hinge, reach * 1.16, ROSE.dark, GOLD.dark, "#f08c3c", GOLD.light, GOLD.pale),
            "#7c3420",
            1.3,
        )
        shell += stroke([hinge + (end - hinge) * 0.6, end], GOLD.pale, 3, 0.6)
    lip = loop("-52,26! -26,36 0,39 26,36 52,26! 36,50 0,60 -36,50")
    ribs = [
        stroke([complex(x, 28), complex(x * 0.4, 64)], GOLD.dark, 2, 0.6)
        for x in range(-39, 40, 13)
    ]
    return "".join(
        [
            halo(0, 100, GOLD.light, 0.85 + 0.15 * wave(phase)),
            inked(ears, GOLD.mid, "#7c3420", 1.6),
            shell,
            dot(10j, 33, "#7c3420", 0.8),
            ball(9j, 30, Ramp(WHITE, "#fff0a0", "#ffc83c", "#d87c1c")),
            halo(4j, 40, GOLD.pale, 0.3 + 0.2 * wave(phase)),
            inked(lip, linear(26j, 60j, GOLD.pale, GOLD.light, GOLD.mid), "#7c3420", 1.5),
            clipped(lip, *ribs),
            fill(star(polar(58, math.tau * phase - 0.8), 26 + 6 * wave(2 * phase + 0.25)), WHITE),
            fill(star(polar(78, math.tau * phase + 2), 13), GOLD.pale),
        ]
    )
