"""The landmarks of the Smoking Garden: the wreck of an iron steamer."""

import math
from random import Random

from .geometry import (
    Curve,
    along,
    arc,
    bow,
    curve,
    cycle,
    knots,
    loop,
    polar,
    ribbon,
    scatter,
    steps,
)
from .landmark import barrel, block, bounds, growth, shaded, solid, stains, weed
from .palette import BLOOD, BRASS, EMBER, INK, IRON, RUST, VERDIGRIS, WOOD, Ramp, mix
from .smokers import colony
from .svg import Svg, ball, box, dot, fill, halo, inked, linear, oval, placed, radial, stroke

_CREAM = Ramp("#fcf8dc", "#d8d8b4", "#98a48c", "#384848")
_RED = Ramp("#ffb090", "#e85840", "#b03030", "#481420")
_GLASS = "#b4f0b8", "#4c9c84", "#183c40"


def _rivets(line: Curve, count: int, ramp: Ramp) -> Svg:
    places = [along(line, t) for t in steps(count)]
    return "".join(dot(p + 1j, 2.6, ramp.dark, 0.7) + dot(p, 1.8, ramp.pale, 0.85) for p in places)


def _iron(rng: Random, outline: Curve, ramp: Ramp, *marks: Svg, paint: str = "") -> Svg:
    """Painted iron, blotched and streaked with rust."""
    low, high = bounds(outline)
    count = int((high - low).real * (high - low).imag / 2600)
    rust = stains(rng, outline, count // 2, 19, RUST.mid, 0.4) + stains(
        rng, outline, count, 6, RUST.light, 0.55
    )
    for p in scatter(rng, low, complex(high.real, low.imag + 6), int((high - low).real / 22)):
        drip = [p, p + rng.uniform(16, 70) * 1j]
        rust += fill(ribbon(drip, rng.uniform(5, 12), 4, 0), RUST.mid, 0.5)
    return solid(outline, ramp, 8, rust, *marks, paint=paint)


def _porthole(at: complex, radius: float) -> Svg:
    glass = dot(at, radius, linear(at + radius * 1j, at - radius * 1j, *_GLASS))
    return solid(arc(at, radius + 5, 0, math.tau), BRASS, 3) + dot(at, radius + 1, INK) + glass


def _pipe(line: Curve, width: float, ramp: Ramp) -> Svg:
    art = stroke(line, mix(ramp.dark, INK, 0.3), width + 2.5) + stroke(line, ramp.mid, width)
    for share, colour in ((0.55, ramp.light), (0.16, ramp.pale)):
        art += stroke(
            [p - width * (0.3 - share / 4) * (1 + 1j) * 0.8 for p in line], colour, width * share
        )
    return art


def _railing(line: Curve, posts: int) -> Svg:
    art = "".join(_pipe([along(line, t), along(line, t) + 32j], 3, _CREAM) for t in steps(posts))
    return art + _pipe([p + 16j for p in line], 2, _CREAM) + _pipe(line, 4, BRASS)


def _ventilator(rng: Random) -> Svg:
    cowl = loop("-17,0! -17,-70 -14,-106 10,-128 40,-130! 40,-66! 22,-62 17,-48 17,0!")
    mouth = (
        oval(40 - 98j, 19, 34, BRASS.light)
        + oval(41 - 98j, 15, 30, _RED.mid)
        + oval(38 - 98j, 10, 22, _RED.dark)
    )
    return _iron(rng, cowl, _CREAM, paint=barrel(-19, 36, _CREAM)) + mouth


def funnel() -> Svg:
    """The bridge and the funnel, 768 by 640."""
    rng = Random(3)
    stack = knots("-72,24 -68,-390 -40,-396 0,-398 16,-376 30,-386 42,-362 54,-384 68,-388 72,24")
    hoops = [bow(complex(-74, y), complex(74, y), 0.05) for y in (-70, -150, -230)]
    bands = fill(
        [*bow(-74 - 300j, 74 - 300j, 0.05), 74 - 410j, -74 - 410j],
        barrel(-72, 72, shaded(IRON, 0.45)),
    )
    bands += stroke(bow(-74 - 296j, 74 - 296j, 0.05), barrel(-72, 72, BRASS), 13)
    bands += "".join(
        stroke(h, _RED.dark, 2.5) + _rivets([p + 7j for p in h], 12, _RED) for h in hoops
    )
    bands += _rivets(bow(-64 - 345j, 64 - 345j, 0.05), 11, IRON) + _rivets(
        [24 - 280j, 25], 20, _RED
    )
    chimney = _pipe(curve("-88,20 -86,-290 -92,-318 -108,-324"), 10, BRASS)
    chimney += _iron(rng, stack, _RED, bands, paint=barrel(-72, 72, _RED)) + weed(
        rng, curve("-68,-388 -40,-394 -14,-396"), 7, 96
    )
    art = "".join(
        stroke(bow(a, b, k), IRON.light, 2)
        for a, b, k in ((215 + 150j, 60 + 450j, -0.05), (330 + 130j, 480 + 250j, 0.12))
    )
    art += placed(chimney, 306 + 440j, 1.06, -6)
    art += placed(_ventilator(rng), 146 + 450j, 1, -6, flip=True) + placed(
        _ventilator(rng), 402 + 450j, 0.8, 3
    )
    windows = ""
    for x in range(486, 660, 46):
        windows += inked(block(x, 270, x + 34, 316, 6), linear(316j, 270j, *_GLASS), BRASS.mid, 3)
        windows += stroke([x + 8 + 296j, x + 22 + 278j], _GLASS[0], 2.5, 0.5)
    windows += fill(knots("578,272 606,272 598,290 608,304 590,298 582,310"), INK, 0.8)
    art += _pipe([600 + 250j, 604 + 160j], 6, BRASS) + solid(
        loop("606,164! 630,170 660,166! 636,184 606,190!"), _RED, 3
    )
    art += _iron(rng, knots("470,252 684,252 674,350 470,350"), WOOD, windows)
    art += _iron(rng, block(452, 236, 704, 256, 7), _RED)
    art += _iron(
        rng,
        block(456, 350, 690, 456),
        _CREAM,
        *(_porthole(x + 392j, 13) for x in (560, 640)),
        inked(block(476, 372, 516, 456, 9), IRON.dark, BRASS.mid, 2),
    )
    art += _iron(rng, block(436, 338, 716, 354), IRON)
    seams = [
        stroke([x + 460j, x + 580j], _CREAM.dark, 1.6, 0.6)
        + _rivets([x + 7 + 476j, x + 7 + 570j], 8, _CREAM)
        for x in range(150, 700, 100)
    ]
    art += _iron(
        rng,
        block(62, 456, 716, 590),
        _CREAM,
        *seams,
        *(_porthole(x + 510j, 17) for x in (106, 202, 302, 502, 602)),
        inked(
            knots("366,580 372,530 362,506 392,512 404,484 418,512 440,516 430,548 442,580"),
            IRON.dark,
            RUST.mid,
            4,
        ),
    )
    art += _railing(curve("30,436 70,418 160,416 290,416"), 9) + _railing(
        curve("470,416 600,416 700,416 738,428"), 9
    )
    art += _iron(rng, block(38, 446, 738, 464), RUST) + _iron(
        rng,
        knots("14,566 754,566 744,644 24,644"),
        RUST,
        _rivets([30 + 578j, 740 + 578j], 44, RUST),
    )
    art += stroke(arc(680 + 512j, 20, 0, 6.3), _CREAM.pale, 12)
    art += "".join(
        stroke(arc(680 + 512j, 20, a, a + 0.2), _RED.light, 12) for a in (0.7, 2.3, 3.85, 5.4)
    )
    for edge, count, drop in (
        ("44,452 170,452", 12, 90),
        ("640,238 702,240", 8, 110),
        ("440,342 500,342", 6, 60),
        ("520,452 590,452", 7, 50),
    ):
        art += weed(rng, knots(edge), count, drop)
    return (
        art
        + growth(2, 56 + 600j, 0.6)
        + colony(rng, 250 + 606j, 6, 64, 7)
        + growth(5, 500 + 240j, 0.36)
    )


def mast() -> Svg:
    """A broken mast, 384 by 768."""
    rng, rope = Random(5), mix(WOOD.light, IRON.light, 0.5)
    art = ""
    for side in (-1, 1):
        shrouds = [bow(side * 10 - 450j, side * x - 10j, side * 0.025) for x in (70, 105, 140)]
        art += "".join(stroke(s, rope, 2.6) for s in shrouds)
        rungs = [t for t in steps(20)[3:] if rng.random() > 0.15]
        art += "".join(
            stroke(bow(along(shrouds[0], t), along(shrouds[2], t), side * 0.08), rope, 1.8)
            for t in rungs
        )
    art += stroke(bow(-680j, -150 - 372j, -0.06), rope, 2) + stroke(
        curve("0,-590 70,-500 128,-420 140,-330 128,-290"), rope, 2
    )
    flag = loop(
        "8,-704! 50,-712 96,-694 156,-702! 126,-680! 148,-664! 106,-660! 132,-630! "
        "88,-636 66,-648! 52,-632! 8,-628!"
    )
    folds = linear(8, 156, _RED.mid, _RED.light, _RED.mid, _RED.light, _RED.mid)
    art += solid(
        flag,
        _RED,
        5,
        stroke(curve("8,-668 50,-676 96,-662 150,-668"), _CREAM.light, 15),
        oval(84 - 684j, 7, 4, _RED.dark),
        paint=folds,
    )
    pole = knots("-22,20 -10,-716 -5,-738 0,-720 5,-730 10,-708 22,20")
    grain = [stroke([x * 1.8, x - 720j], WOOD.dark, 1.2, 0.4) for x in (-4, 3, 7)]
    art += solid(pole, WOOD, 5, *grain, paint=barrel(-20, 20, WOOD))
    for y in (-70, -170, -270, -590):
        half = 23 + y / 62
        art += _iron(rng, block(-half, y, half, y + 15), RUST)
    sail = loop(
        "-146,-366! -30,-352! -36,-290 -52,-246! -64,-284! -84,-214! -98,-276! -118,-250! "
        "-128,-300 -142,-286!"
    )
    art += solid(
        sail,
        _CREAM,
        8,
        *(
            stroke(bow(x - 366j, x + 6 - 220j, 0.05), _CREAM.dark, 4, 0.25)
            for x in (-122, -92, -62)
        ),
    )
    art += solid(ribbon([-158 - 372j, 56 - 346j], 9, 15, 15), WOOD, 4) + solid(
        ribbon([58 - 346j, 132 - 268j], 14, 12, 8), WOOD, 4
    )
    art += "".join(stroke([x - 364j, x - 2 - 342j], rope, 3) for x in (-9, -3, 3, 9))
    nest = loop("-54,-524! 0,-518 54,-524! 44,-456! 0,-446 -44,-456!")
    staves = [stroke([x - 524j, x * 0.8 - 446j], WOOD.dark, 1.8, 0.7) for x in range(-40, 50, 16)]
    art += solid(
        nest,
        WOOD,
        7,
        *staves,
        stroke(bow(-50 - 472j, 50 - 472j, 0.06), RUST.mid, 8),
        paint=barrel(-54, 54, WOOD),
    )
    art += _pipe(bow(-56 - 524j, 56 - 524j, 0.05), 8, BRASS)
    art += weed(rng, knots("14,-520 54,-524"), 5, 110) + weed(rng, knots("-60,-362 30,-352"), 7, 90)
    art += _iron(rng, block(-152, -34, 152, 30), RUST, _rivets([-140 - 22j, 140 - 22j], 18, RUST))
    return placed(
        art + growth(2, -40 - 24j, 0.66) + colony(rng, 56 - 28j, 5, 60, 7), 180 + 752j, 1, 2.5
    )


def _gauge(at: complex, radius: float, reading: float) -> Svg:
    art = solid(arc(at, radius + 5, 0, math.tau), BRASS, 3) + dot(at, radius, _CREAM.pale)
    art += "".join(
        stroke([at + polar(radius * k, 2.4 + 4.6 * t) for k in (0.68, 0.86)], IRON.dark, 1.3)
        for t in steps(9)
    )
    return (
        art
        + stroke([at, at + polar(radius * 0.75, reading)], BLOOD.mid, 2.4)
        + dot(at, 2.6, IRON.dark)
    )


def _wheel(at: complex, radius: float, girth: float, ramp: Ramp) -> Svg:
    spokes = [bow(at, at + polar(radius, math.tau * t + 0.3), 0.1) for t in cycle(6)]
    art = "".join(_pipe(spoke, girth * 0.55, ramp) for spoke in spokes)
    return art + _pipe(
        arc(at, radius, 0, math.pi) + arc(at, radius, math.pi, math.tau), girth, ramp
    )


def engine() -> Svg:
    """A boiler and a flywheel, 640 by 448."""
    rng, hub = Random(6), 484 + 252j
    art = _pipe(curve("70,200 70,70 78,46 104,38 180,38"), 24, RUST) + _iron(
        rng, block(176, 18, 192, 58), BRASS
    )
    art += _pipe(curve("190,140 190,104 200,84 224,78 320,78 346,86 354,110 354,250"), 17, BRASS)
    art += _pipe(curve("262,180 262,136 280,118 310,122 322,146 322,390"), 9, VERDIGRIS)
    art += _iron(rng, block(250, 63, 262, 93), RUST) + _wheel(300 + 78j, 22, 7, _RED)
    art += solid(
        loop("152,180! 156,140 190,120 224,140 228,180!"), BRASS, 7, paint=barrel(152, 228, BRASS)
    )
    art += "".join(
        _iron(rng, knots(f"{x},340 {x + 44},340 {x + 58},410 {x - 14},410"), IRON)
        for x in (56, 220)
    )
    hoops = [
        stroke(bow(x + 166j, x + 376j, -0.05), barrel(166j, 376j, BRASS), 13)
        + _rivets(bow(x + 176j, x + 366j, -0.05), 12, BRASS)
        for x in (56, 252)
    ]
    boiler = loop("56,168! 270,168! 300,200 310,270 300,340 270,372! 56,372! 26,340 16,270 26,200")
    art += _iron(rng, boiler, VERDIGRIS, *hoops, paint=barrel(168j, 372j, shaded(VERDIGRIS, 0.15)))
    art += solid(arc(160 + 304j, 52, 0, math.tau), IRON, 6) + _rivets(
        arc(160 + 304j, 45, 0, math.tau), 15, IRON
    )
    art += dot(160 + 304j, 37, radial(160 + 326j, 58, EMBER.light, RUST.mid, RUST.dark))
    art += "".join(
        box(complex(157 + x, 265 + abs(x) / 3), complex(7, 78 - abs(x) / 1.5), IRON.dark)
        for x in (-24, -8, 8, 24)
    )
    art += halo(160 + 312j, 70, EMBER.mid, 0.25)
    art += (
        _gauge(110 + 216j, 19, -2.2) + _gauge(164 + 208j, 24, -0.6) + _gauge(218 + 216j, 17, -1.4)
    )
    art += _wheel(hub, 128, 30, shaded(_RED, 0.12)) + _rivets(arc(hub, 128, 0, math.tau), 27, BRASS)
    art += _iron(
        rng,
        knots("466,240 502,240 548,410 420,410"),
        IRON,
        fill(knots("484,310 510,392 458,392"), IRON.dark),
    )
    art += _iron(rng, block(326, 230, 384, 410), RUST, paint=barrel(326, 384, RUST))
    art += "".join(_iron(rng, block(318, y, 392, y + 14), BRASS) for y in (224, 360))
    art += solid(arc(hub, 30, 0, math.tau), BRASS, 6) + _pipe([hub, hub + 34 - 44j], 22, IRON)
    art += _pipe([356 + 300j, hub + 34 - 44j], 12, _CREAM) + "".join(
        ball(p, 10, BRASS) for p in (hub, hub + 34 - 44j, 356 + 300j)
    )
    art += _iron(rng, block(8, 396, 632, 452), RUST, _rivets([22 + 407j, 618 + 407j], 36, RUST))
    art += weed(rng, arc(hub, 140, -1.5, -0.8), 10, 90) + weed(rng, knots("92,30 160,28"), 7, 80)
    return art + weed(rng, curve("24,204 50,170 84,168"), 7, 70) + growth(2, 596 + 410j, 0.5)
