"""The landmarks of the sunlit reef."""

from collections.abc import Iterator
from random import Random

from .decor import fan
from .geometry import UP, Curve, along, arc, bow, curve, heading, knots, loop, polar, ribbon, steps
from .landmark import block, growth, rocks, rooted, solid, stains, weed
from .palette import (
    AZURE,
    BLOOD,
    BONE,
    BRASS,
    CORAL,
    GOLD,
    IRON,
    MINT,
    ROSE,
    VIOLET,
    WHITE,
    WOOD,
    Ramp,
)
from .svg import Svg, box, clipped, dot, fill, inked, linear, oval, radial, sculpted, stroke

_BOUGHS = (
    ("384,790 376,660 396,540 378,420 388,300 380,215", 150, 22),
    ("380,640 320,540 230,490 160,420", 70, 20),
    ("390,610 460,520 550,480 612,410", 66, 20),
    ("388,510 320,410 262,340 236,270", 52, 19),
    ("384,470 450,390 506,330 532,262", 50, 19),
)


def _branches(
    rng: Random, root: complex, ahead: complex, length: float, forks: int
) -> Iterator[tuple[Curve, int]]:
    tip = root + ahead * length * rng.uniform(0.8, 1.15)
    yield bow(root, tip, ahead.real * 0.13), forks
    for side in (-1, 1) if forks else ():
        turn = ahead * polar(1, side * rng.uniform(0.38, 0.7)) - 0.14j
        yield from _branches(rng, tip, turn / abs(turn), length * 0.76, forks - 1)


def _anemone(rng: Random, root: complex, reach: float, ramp: Ramp) -> Svg:
    art = ""
    for count, share in ((13, 1), (9, 0.66)):
        for t in steps(count):
            tip = root + polar(reach * share * rng.uniform(0.85, 1), UP + 2.7 * (t - 0.5))
            art += stroke(
                bow(root, tip, 0.3 * (t - 0.5)), radial(root, reach * share, *ramp[:0:-1]), 7
            )
            art += dot(tip, 3.6, ramp.pale)
    return art


def elder() -> Svg:
    """A coral as big as an oak, 768 by 768."""
    rng = Random(7)
    paint = radial(384 + 560j, 520, "#b03880", ROSE.mid, "#ff7c9c", "#ffb090", GOLD.pale)
    wood, twigs, polyps = "", [], ""
    for text, girth, end in _BOUGHS:
        bough = curve(text)
        wood += fill(ribbon(bough, girth, girth * 0.58, girth * 0.42, end), paint)
        twigs += _branches(rng, bough[-1], heading(bough, 1), 50, 3)
        for t, side in ((0.62, -1), (0.8, 1)):
            turn = 1 if bough[-1].real < 384 else -1
            twigs += _branches(
                rng, along(bough, t), heading(bough, t) * polar(1, -side * turn * 0.85), 42, 2
            )
        for _ in range(girth // 2):
            t = rng.uniform(0.1, 0.95)
            at = along(bough, t) + heading(bough, t) * 1j * rng.uniform(-0.3, 0.3) * girth * (
                1.1 - t
            )
            r = rng.uniform(1.8, 4)
            polyps += dot(at + 1.4j, r, ROSE.dark, 0.45) + dot(at, r * 0.85, ROSE.light)
    crown = [
        limb
        for t in steps(9)
        for limb in _branches(
            rng,
            384 + 540j + polar(70, UP + 2.3 * (t - 0.5)),
            polar(1, UP + 2.3 * (t - 0.5)),
            128 - 90 * (t - 0.5) ** 2,
            4,
        )
    ]
    dusk = radial(384 + 540j, 440, "#68389c", "#8c4cb0", "#b860bc", "#e888c8")
    behind = "".join(stroke(limb, dusk, 6 + 3 * forks) for limb, forks in crown)
    for text in ("370,660 320,720 230,765", "395,660 450,720 540,765"):
        wood += fill(ribbon(curve(text), 70, 56, 30), paint)
    wood += "".join(stroke(limb, paint, 10 + 3.2 * forks) for limb, forks in twigs)
    buds = "".join(dot(limb[-1], 4, GOLD.pale) for limb, forks in twigs if not forks)
    return "".join(
        [
            behind,
            rooted(fan(rng, VIOLET), 250 + 730j, 1.3, -26),
            rooted(fan(rng, GOLD), 520 + 730j, 1.3, 26),
            sculpted(ROSE, 13, wood, polyps, rim=ROSE.pale) + buds,
            growth(5, 420 + 650j, 0.62, 30) + growth(5, 350 + 600j, 0.45, -40),
            _anemone(rng, 262 + 498j, 44, MINT) + _anemone(rng, 500 + 490j, 42, CORAL),
            growth(3, 262 + 742j, 0.9, -8) + growth(2, 590 + 750j, 0.8),
            rocks(
                rng,
                "130,756 384,748 640,756",
                9,
                52,
                Ramp("#f4d0e8", "#b484c0", "#7c58a0", "#40306c"),
            ),
            growth(4, 490 + 738j, 0.85) + _anemone(rng, 345 + 716j, 58, AZURE),
            _anemone(rng, 165 + 728j, 52, CORAL),
        ]
    )


def boat() -> Svg:
    """A fishing boat, 512 by 256, afloat at half height."""
    rng = Random(2)
    sheer = curve("44,92 150,103 290,102 400,88 486,62")
    hull = sheer + curve("486,62 468,128 428,184 350,203 170,203 96,186 58,142 44,92")
    below = box(128j, 512 + 90j, linear(128j, 205j, "#e45848", "#9c3040")) + box(
        124j, 512 + 7j, BONE.light
    )
    strakes = [
        stroke([p + d * 1j for p in sheer], WOOD.dark, 1.5, 0.45) for d in range(16, 130, 15)
    ]
    marks = below + "".join(strakes) + stains(rng, knots("90,165 440,203"), 40, 4, BONE.mid, 0.8)
    cabin = solid(block(110, 44, 206, 112), BONE, 6) + solid(block(100, 35, 218, 47), BLOOD, 3)
    cabin += "".join(
        inked(block(x, 57, x + 20, 80), linear(57j, 80j, AZURE.dark, AZURE.light), WOOD.mid, 2)
        for x in (120, 148, 176)
    )
    rigging = "".join(
        stroke(bow(300 + 12j, p, b), WOOD.dark, 1.4)
        for p, b in ((482 + 62j, 0.04), (210 + 38j, -0.05), (392 + 44j, 0.02))
    )
    net = loop("250,98! 310,100 372,92! 356,136 312,158 268,140")
    mesh = [
        stroke([x + 90j, x + d + 165j], WOOD.pale, 1.3)
        for x in range(180, 440, 12)
        for d in (-70, 70)
    ]
    ring = stroke(arc(415 + 108j, 12, 0, 6.3), WHITE, 8)
    ring += "".join(
        stroke(arc(415 + 108j, 12, a, a + 0.15), CORAL.mid, 8) for a in (0.7, 2.3, 3.85, 5.4)
    )
    return "".join(
        [
            rigging + fill(loop("302,5! 322,8 346,13! 322,18 302,21!"), GOLD.mid),
            solid(block(296, 4, 304, 110), WOOD, 3)
            + solid(ribbon([300 + 80j, 394 + 43j], 6, 5), WOOD, 2),
            solid(block(128, 14, 142, 40), IRON, 3) + cabin,
            solid(
                block(226, 78, 266, 108), WOOD, 4, stroke([226 + 90j, 266 + 90j], WOOD.dark, 1.5)
            ),
            solid(loop("52,120! 62,120! 70,204! 36,206 28,176"), WOOD, 5),
            solid(ribbon(curve("64,201 250,207 400,200"), 9, 11, 4), WOOD, 3),
            oval(86 + 180j, 5, 12, BRASS.light) + oval(86 + 204j, 5, 12, BRASS.mid),
            solid(hull, WOOD, 12, marks, paint=linear(60j, 130j, "#58c0e0", "#2c80c0")),
            solid(ribbon(sheer, 9, 9, 10), WOOD, 3)
            + solid(ribbon([478 + 84j, 491 + 46j], 10, 8), WOOD, 3),
            clipped(net, fill(net, WOOD.dark, 0.3), *mesh) + stroke(net[16:], WOOD.pale, 2) + ring,
            weed(rng, curve("130,200 190,207 230,208"), 7, 40)
            + weed(rng, curve("370,203 410,196"), 4, 34),
        ]
    )
