"""The landmarks of the Narrows: drowned sandstone."""

import math
from random import Random

from .anatomy import patch
from .geometry import Curve, arc, bow, curve, cycle, knots, loop, mirrored, polar, steps
from .landmark import barrel, block, bounds, crack, growth, rocks, shaded, solid, stains, weed
from .palette import AZURE, SAND, VERDIGRIS, WHITE, Ramp
from .svg import Svg, dot, fill, halo, inked, oval, placed, radial, stroke

_OCHRE = Ramp("#ffe4a8", "#e4ac64", "#b87844", "#543848")


def _stone(
    rng: Random, outline: Curve, depth: float, *marks: Svg, ramp: Ramp = SAND, paint: str = ""
) -> Svg:
    """A carved block with its strata and pits."""
    low, high = bounds(outline)
    strata, y = "", low.imag
    while (y := y + rng.uniform(14, 34)) < high.imag:
        line = bow(complex(low.real, y), complex(high.real, y - 5), rng.uniform(0, 0.03))
        strata += stroke(line, _OCHRE.mid, rng.uniform(2, 11), 0.17)
    area = (high - low).real * (high - low).imag
    pits = stains(rng, outline, int(area / 1100), 3.5, ramp.dark, 0.25)
    return solid(outline, ramp, depth, strata, pits, *marks, paint=paint)


def _meander(left: float, right: float, y: float, size: float) -> Svg:
    hook = knots("0,1 0,0 0.75,0 0.75,0.65 0.35,0.65 0.35,0.35")
    starts = [complex(x, y) for x in range(int(left), int(right - size * 0.7), int(size * 1.1))]
    lines = [[at + p * size for p in hook] for at in starts]
    return "".join(
        stroke([p + 1.5j for p in k], SAND.pale, size / 7, 0.7)
        + stroke(k, SAND.dark, size / 7, 0.7)
        for k in lines
    )


def _both(half: Svg) -> Svg:
    return half + placed(half, 0, flip=True)


def _features() -> Svg:
    """The face, about x = 0."""
    lid = curve("36,384 62,378 104,379 142,372")
    slit = lid + curve("142,372 116,398 72,402 36,384")
    half = patch(loop("22,350 70,322 140,330 160,372 110,412 40,404"), SAND.dark, 0.4, 9)
    half += patch(loop("70,440 130,428 146,470 100,494"), SAND.pale, 0.55, 15)
    half += solid(curve("36,384 58,352 108,346 142,372") + lid[::-1], SAND, 5)
    half += inked(slit, radial(88 + 384j, 56, WHITE, AZURE.pale, AZURE.light), SAND.dark, 2)
    half += stroke(lid, SAND.dark, 5) + halo(88 + 392j, 84, AZURE.light, 0.55)
    brow = curve("20,362 34,326 84,306 134,314 164,340")
    half += stroke([p + 5j for p in brow], SAND.dark, 7, 0.55) + stroke(brow, SAND.pale, 7, 0.9)
    half += stroke(curve("72,528 82,538 80,552"), SAND.dark, 3, 0.4)
    side = curve("17,350 21,410 32,452 48,474 42,494 22,496 0,506")
    nose = side + mirrored(side)[::-1]
    art = _both(half) + patch([p + 9 + 11j for p in nose[8:-8]], SAND.dark, 0.5, 6)
    art += fill(nose, barrel(-48, 48, SAND)) + stroke(nose[10:-10], SAND.dark, 2.5, 0.7)
    art += _both(oval(25 + 490j, 11, 5, SAND.dark)) + oval(-6 + 470j, 11, 9, SAND.pale, 0.6)
    mouth = curve("-76,540 -40,552 0,556 40,552 76,540")
    art += patch(loop("-44,592 0,586 44,592 0,608"), SAND.dark, 0.5, 6)
    art += solid(
        mouth + curve("76,540 44,576 0,588 -44,576 -76,540"), _OCHRE, 6, paint=_OCHRE.light
    )
    art += solid(mouth + curve("76,540 44,534 18,522 0,529! -18,522 -44,534 -76,540"), _OCHRE, 5)
    return art + stroke(mouth, SAND.dark, 4)


def idol() -> Svg:
    """A colossal sleeping head, 640 by 768."""
    rng = Random(4)
    crown = ""
    for i in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
        reach = (268, 250, 262, 214, 246)[abs(i)] if i != 2 else 196
        tip = "0,-18" if i != 2 else "8,12 -6,-4"
        ray = knots("-26,-110 26,-110") + [p - reach * 1j for p in knots(f"38,8 {tip} -38,8")]
        groove = stroke([-150j, (22 - reach) * 1j], SAND.dark, 5, 0.45)
        crown += placed(
            _stone(rng, ray, 9, groove, ramp=SAND if i % 2 else _OCHRE), 296j, 1, i * 18
        )
    ear = _stone(
        rng,
        loop("170,330 206,310 226,350 214,440 216,520 176,520"),
        9,
        stroke(curve("192,410 206,360 196,336"), SAND.dark, 6, 0.6),
    )
    ear += solid(arc(202 + 520j, 38, 0, math.tau), _OCHRE, 7) + solid(
        arc(202 + 520j, 20, 0, math.tau), VERDIGRIS, 5
    )
    lappet = _stone(
        rng,
        knots("120,280 236,280 284,700 120,700"),
        14,
        *(
            stroke([complex(120, y), complex(290, y - 14)], VERDIGRIS.mid, 17, 0.75)
            for y in range(330, 700, 44)
        ),
        ramp=shaded(_OCHRE, 0.25),
    )
    cheek = curve("176,250 184,380 172,500 132,600 64,654 0,664")
    face = cheek + mirrored(cheek)[::-1]
    cracks = crack(rng, "120,270 128,600", SAND, 5) + crack(rng, "-176,470 -70,620", SAND, 4)
    brim = patch(block(-190, 240, 190, 292), SAND.dark, 0.6, 8)
    sun = [232j + polar(38 if i % 2 else 56, math.tau * t) for i, t in enumerate(cycle(24))]
    art = "".join(
        [
            crown + _both(lappet),
            _stone(rng, block(-128, 560, 128, 770), 20, ramp=shaded(SAND, 0.4)),
            _stone(rng, loop("-290,790! -270,700 -150,672 0,704 150,672 270,700 290,790!"), 12),
            _both(ear),
            _stone(rng, face, 30, brim, _features(), cracks),
            _stone(
                rng,
                loop("-176,220! -140,150 0,116 140,150 176,220!"),
                14,
                crack(rng, "-60,120 -100,215", SAND),
            ),
            _stone(
                rng,
                block(-226, 208, 226, 276, 9),
                9,
                _meander(-212, -56, 227, 28),
                _meander(64, 222, 227, 28),
                ramp=_OCHRE,
            ),
            solid(sun, SAND, 5) + solid(arc(232j, 26, 0, math.tau), VERDIGRIS, 7),
            weed(rng, curve("-228,212 -170,204 -110,208"), 9, 30),
            weed(rng, curve("-232,270 -196,276 -160,274"), 11, 190),
            weed(rng, curve("150,206 200,206 232,214"), 9, 130),
            weed(rng, curve("130,672 200,674 262,696"), 10, 50),
            growth(1, -190 + 206j, 0.55, -24) + growth(0, 176 + 204j, 0.4, 14),
            growth(2, -250 + 730j, 0.9) + growth(3, 240 + 730j, 0.66),
            rocks(rng, "-270,756 270,756", 9, 42, shaded(SAND, 0.2)) + growth(0, -150 + 736j, 0.45),
        ]
    )
    return placed(art, 320)


def _column(rng: Random, height: float, whole: bool) -> Svg:
    """A fluted column that stands on the origin."""
    top = knots("-27,0 27,0" if whole else "-27,-6 -14,-22 -4,-8 8,-12 16,8 27,14")
    shaft = [*(p - height * 1j for p in top), 32, -32]
    flutes = [
        stroke([x * 1.15, x - (height + 30) * 1j], SAND.dark, 3.5, 0.3) for x in (-19, -7, 6, 18)
    ]
    drums = [
        stroke(bow(-34 - y * 1j, 34 - y * 1j, 0.05), SAND.dark, 2, 0.7)
        for y in range(78, int(height), 58)
    ]
    split = crack(rng, f"-28,{-height * 0.7} 14,{-height * 0.45}", SAND)
    art = _stone(rng, shaft, 6, *flutes, *drums, split, paint=barrel(-32, 32, SAND))
    art += _stone(rng, block(-42, -18, 42, 2, 7), 5, ramp=_OCHRE)
    if whole:
        art += _stone(
            rng, [p - height * 1j for p in knots("-42,-14 42,-14 29,10 -29,10")], 5, ramp=_OCHRE
        )
        art += _stone(rng, block(-48, -height - 30, 48, -height - 13), 4)
    return art


def columns() -> Svg:
    """An arch among broken columns, 640 by 448."""
    rng, centre = Random(8), 290 + 172j
    art = "".join(
        placed(_column(rng, h, False), p, 0.62) for p, h in ((262 + 392j, 190), (338 + 392j, 110))
    )
    for left, top, right in (
        (140, 128, 200),
        (140, 86, 220),
        (152, 44, 250),
        (380, 128, 440),
        (360, 86, 418),
    ):
        art += _stone(rng, block(left, top, right, top + 42), 6, ramp=shaded(_OCHRE, 0.12))
    art += "".join(placed(_column(rng, 182, True), x + 382j) for x in (182, 398))
    for i in (0, 1, 2, 3, 8, 7, 6, 5, 4):
        a, b = math.pi * (1 + i / 9), math.pi * (1 + (i + 1) / 9)
        wedge = arc(centre, 154 if i == 4 else 134, a, b) + arc(centre, 76 if i == 4 else 84, b, a)
        at = centre + polar(112 if i == 4 else 109, (a + b) / 2)
        coil = stroke([at + polar(12 * t, 11 * t + i) for t in steps(30)], SAND.dark, 2.2, 0.6)
        art += _stone(
            rng,
            wedge,
            6,
            dot(at, 13, VERDIGRIS.dark) + dot(at, 10, VERDIGRIS.light) if i == 4 else coil,
        )
    art += placed(_column(rng, 170, False), 68 + 402j, 1, -6) + placed(
        _column(rng, 262, True), 516 + 402j, 1, 5
    )
    art += placed(_column(rng, 90, False), 590 + 408j, 0.9, 9)
    art += "".join(_stone(rng, block(x, 380, x + 80, 408), 5) for x in range(130, 440, 80))
    art += "".join(
        _stone(rng, block(x, 404, x + 100, 450), 6, _meander(x + 8, x + 98, 412, 16), ramp=_OCHRE)
        for x in range(20, 600, 100)
    )
    art += weed(rng, curve("154,46 190,42 226,46"), 9, 100) + weed(
        rng, arc(centre, 134, -1.0, -0.3), 9, 80
    )
    art += weed(rng, curve("500,108 540,110 584,116"), 9, 110)
    return (
        art + growth(2, 118 + 408j, 0.6) + growth(0, 462 + 408j, 0.42) + growth(1, 190 + 42j, 0.24)
    )
