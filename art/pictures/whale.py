"""The landmarks of the Maw: what is left of a whale."""

import math
from random import Random

from .anatomy import patch
from .geometry import (
    UP,
    Curve,
    along,
    bow,
    curve,
    heading,
    loop,
    polar,
    ribbon,
    spline,
    steps,
    thorn,
)
from .landmark import crack, rocks, shaded, solid, stains, weed
from .palette import BLOOD, EMBER, IVORY, Ramp
from .svg import Svg, dot, fill, halo, inked, linear, oval, placed, radial, stroke

CINDER = Ramp("#e89078", "#883c48", "#582038", "#240c20")
_GORE = Ramp(BLOOD.pale, "#f05848", "#b02440", BLOOD.dark)
_HOLLOW = "#280a1c"


def bone(rng: Random, outline: Curve, depth: float, *marks: Svg, ramp: Ramp = IVORY) -> Svg:
    """Old, pitted bone."""
    wear = stains(rng, outline, int(depth), depth * 1.6, ramp.mid, 0.3)
    return solid(
        outline, ramp, depth, wear, stains(rng, outline, int(depth * 3), 3, ramp.dark, 0.3), *marks
    )


def fang(root: complex, tip: complex, width: float, bend: float, ramp: Ramp = IVORY) -> Svg:
    """A tooth, stained at its root."""
    return solid(
        thorn(root, tip, width, bend),
        ramp,
        width / 5,
        paint=linear(root, tip, ramp.mid, ramp.light, ramp.pale),
    )


def polyps(rng: Random, root: complex, count: int, height: float) -> Svg:
    """Red stalks with smouldering, feathered heads."""
    art = ""
    for t in steps(count):
        x = 2 * t - 1
        stem = bow(
            root + x * height * 0.14,
            root + height * rng.uniform(0.55, 1) * complex(x * 0.5, -1 + 0.2 * x * x),
            x * 0.14,
        )
        top, r = stem[-1], height * 0.13
        art += fill(
            ribbon(stem, r, r * 0.5, r * 0.6), linear(root, top, BLOOD.dark, BLOOD.mid, EMBER.mid)
        )
        art += halo(top, r * 2.2, EMBER.mid, 0.55)
        art += "".join(
            stroke(
                bow(top, top + polar(r * 1.15, UP + x * 0.4 + 3.6 * (s - 0.5)), 0.3 * (0.5 - s)),
                EMBER.mid if i % 2 else EMBER.light,
                r * 0.3,
            )
            for i, s in enumerate(steps(7))
        )
        art += dot(top, r * 0.36, EMBER.pale)
    return art


def _hollow(text: str, ember: complex) -> Svg:
    hole = loop(text)
    rim = patch([ember + (p - ember) * 1.25 for p in hole], IVORY.dark, 0.45, 8)
    return (
        rim
        + stroke([p + 4j for p in hole], IVORY.pale, 5, 0.8)
        + inked(hole, radial(ember, 70, "#a02830", BLOOD.dark, _HOLLOW), IVORY.dark, 2)
    )


def _teeth(rng: Random, gum: Curve, count: int, way: complex, ramp: Ramp) -> Svg:
    art = ""
    for i, t in enumerate(steps(count)):
        root, length = (
            along(gum, 0.03 + 0.72 * t),
            (94 - 46 * t) * rng.uniform(0.8, 1.1) * (0.8 if i % 2 else 1),
        )
        art += fang(
            root - way * 12, root + way * length, 32 - 9 * t, 0.1 if way.imag > 0 else -0.1, ramp
        )
    return art


def skull() -> Svg:
    """A whale's skull with its jaws open to the left, 896 by 576."""
    rng, far = Random(3), shaded(IVORY, 0.5)
    gum = curve("36,132 130,160 250,204 380,256 500,312 600,372")
    jawline = curve("50,476 160,486 300,482 440,464 560,430 660,376")
    cranium = gum + curve(
        "600,372 660,366 716,400 790,424 846,380 872,290 856,190 816,104 770,62! 716,80 "
        "640,92 560,110 470,122 340,106 200,84 90,74 40,92 36,132"
    )
    jaw = jawline + curve(
        "660,376 706,350 752,396 778,462 730,530 580,556 360,558 170,546 70,526 44,498 50,476"
    )
    marks = patch(ribbon([p - 14j for p in gum], 24, 40, 60), IVORY.dark, 0.3, 9)
    marks += patch(
        loop("110,92 340,122 560,130 740,92 720,130 540,160 330,146"), IVORY.pale, 0.8, 8
    )
    for line in (
        "70,108 220,132 380,176 500,218",
        "520,130 600,142 680,134 770,76",
        "800,130 826,220 826,320",
    ):
        marks += stroke([p + 3j for p in curve(line)], IVORY.pale, 3, 0.8) + fill(
            ribbon(curve(line), 0, 5, 4, 0), IVORY.dark, 0.6
        )
    marks += _hollow("536,222! 590,204 654,214 684,256 662,304 606,308 560,272", 620 + 272j)
    marks += _hollow("722,214 752,176 786,212 794,292 766,338 734,300", 764 + 330j)
    marks += _hollow("350,140! 410,140 466,162 440,180 390,166", 420 + 170j)
    marks += "".join(oval(along(gum, t) - 30j, 7, 3.5, IVORY.dark, 0.7) for t in steps(12)[1:9])
    marks += (
        crack(rng, "650,88 618,204", IVORY, 5)
        + crack(rng, "250,88 290,196", IVORY, 4)
        + crack(rng, "868,330 790,390", IVORY)
    )
    groove = fill(ribbon(curve("110,514 300,524 520,508 690,450"), 0, 5, 9, 0), IVORY.dark, 0.5)
    return "".join(
        [
            bone(rng, loop("560,330 780,380 850,420 868,520 800,560 640,500"), 14, ramp=far),
            _teeth(rng, [p + 30 - 2j for p in gum], 9, -0.12 + 0.9j, far),
            _teeth(rng, [p + 36 for p in jawline], 8, 0.1 - 0.85j, far),
            _teeth(rng, jawline, 9, 0.14 - 1j, IVORY),
            bone(rng, jaw, 20, groove, crack(rng, "470,460 430,556", IVORY, 4)),
            _teeth(rng, gum, 10, -0.12 + 1j, IVORY),
            bone(rng, cranium, 26, marks),
            bone(rng, ribbon(curve("516,214 580,186 656,192 702,232"), 4, 26, 24, 4), 6),
            bone(rng, ribbon(curve("540,310 610,338 700,344 790,380"), 4, 26, 24, 34, 6), 7),
            weed(rng, curve("770,66 812,102 838,150"), 9, 90, _GORE)
            + weed(rng, curve("130,78 200,84"), 6, 50, _GORE),
            polyps(rng, 690 + 88j, 4, 56) + polyps(rng, 820 + 548j, 5, 100),
            rocks(rng, "70,572 830,566", 13, 40, CINDER) + polyps(rng, 560 + 552j, 3, 56),
        ]
    )


def vertebra(rng: Random, ramp: Ramp = IVORY) -> Svg:
    """One bone of a spine that runs along x, 56 long."""
    blade = loop("-14,-14! -6,-50 10,-86 26,-88 20,-50 16,-14!")
    spool = loop("-26,-24 -16,-27 0,-20 16,-27 26,-24 28,0 26,24 16,27 0,20 -16,27 -26,24 -28,0")
    ends = [stroke(bow(x - 24j, x + 24j, 0.06), ramp.dark, 2, 0.35) for x in (-15, 17)]
    return bone(rng, blade, 6, ramp=ramp) + bone(rng, spool, 8, *ends, ramp=ramp)


def ribs() -> Svg:
    """A whale's ribcage under its arching spine, 896 by 640."""
    rng = Random(6)
    spine = curve("66,244 176,158 320,122 470,150 610,240 730,380 790,500 826,600")
    behind, before = "", ""
    for i, t in enumerate(steps(8)):
        top = along(spine, 0.07 + 0.6 * t)
        drop = 636 - top.imag
        bend = [0, -0.11 + 0.12j, -0.19 + 0.4j, -0.15 + 0.74j, -0.02 + 1j]
        rib = spline([top + p * drop for p in bend])
        back = spline([top + 10 + complex(-p.real * 0.75, p.imag) * drop for p in bend])
        behind += bone(rng, ribbon(back, 18, 26, 22, 10), 7, ramp=shaded(IVORY, 0.62))
        broken = i in (2, 5)
        shape = ribbon(rib[:22], 24, 36, 34, 28) if broken else ribbon(rib, 24, 38, 32, 24, 10)
        if broken:
            half = len(shape) // 2
            shape[half:half] = [rib[21] + p for p in (-6 + 24j, 1 + 4j, 9 + 16j)]
        at = along(rib, 0.45)
        split = crack(rng, f"{at.real - 20},{at.imag} {at.real + 12},{at.imag + 40}", IVORY, 2.5)
        before += bone(
            rng, shape, 10, stroke([p + 4 for p in rib[5:-3]], IVORY.dark, 2, 0.25), split
        )
        before += (
            weed(rng, [along(rib, 0.2) - 12, along(rib, 0.16) + 14], 4, 120, _GORE)
            if i % 3 == 1
            else ""
        )
    column, t = stroke(spine, CINDER.mid, 22), 0.0
    while t < 1:
        size, ahead = 1.08 - 0.55 * t * t, heading(spine, t)
        column += placed(
            vertebra(rng), along(spine, t), size, math.degrees(math.atan2(ahead.imag, ahead.real))
        )
        start = along(spine, t)
        while t < 1 and abs(along(spine, t) - start) < 57 * size:
            t += 0.002
    floor = "".join(polyps(rng, x + 616j, 4, h) for x, h in ((130, 80), (390, 100), (700, 76)))
    return behind + before + column + floor + rocks(rng, "56,632 846,632", 14, 38, CINDER)
