"""Things to read, reach and collect."""

import math
from random import Random

from .geometry import (
    UP,
    Curve,
    along,
    arc,
    bow,
    curve,
    cycle,
    loop,
    pebble,
    polar,
    ribbon,
    steps,
    thorn,
    wave,
)
from .palette import (
    ABYSS,
    AZURE,
    BLOOD,
    GOLD,
    INK,
    KELP,
    MINT,
    ROSE,
    SILVER,
    STONE,
    VIOLET,
    WHITE,
    WOOD,
    Ramp,
)
from .rock import boulder, moss
from .svg import (
    Svg,
    ball,
    clipped,
    dot,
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

NACRE = Ramp(WHITE, "#fff0f6", "#e4c4f4", "#7c8cdc")


def star(centre: complex, radius: float) -> Curve:
    """The outline of a four-pointed twinkle."""
    tips = [centre + polar(radius, math.tau * i / 4) for i in range(5)]
    return [p for i in range(4) for p in bow(tips[i], tips[i + 1], 0.36)]


def sign() -> Svg:
    """A driftwood board with a glowing question on it."""
    board = loop(
        "-70,-66! 0,-72 68,-70! 72,-36 64,-28! 72,-20 69,24! 0,27 -68,26! -72,-4 -63,-12! -72,-22"
    )
    grain = [bow(complex(-72, y), complex(72, y - 3), 0.02) for y in range(-54, 24, 15)]
    post = ribbon(bow(-78j, 3 + 94j, 0.02), 17, 18, 22)
    face = clipped(
        board,
        *(stroke(g, WOOD.dark, 2, 0.35) for g in grain),
        moss(Random(1), board, 0, 0.09, KELP),
    )
    mark = stroke(curve("-17,-38 -10,-51 6,-53 17,-41 11,-27 1,-19 0,-10"), GOLD.pale, 11)
    return "".join(
        [
            sculpted(WOOD, 6, inked(post, WOOD.mid, WOOD.dark, 2)),
            fill(ribbon(curve("14,94 22,72 6,58 -14,44"), 9, 11, 2), KELP.mid),
            inked(board, INK, INK, 2),
            sculpted(
                WOOD, 7, fill(board, linear(-70j, 40j, WOOD.light, WOOD.mid, WOOD.dark)), face
            ),
            glowing(GOLD.mid, 5, mark, dot(10j, 6.5, GOLD.pale)),
        ]
    )


def checkpoint(phase: float | None) -> Svg:
    """An anemone: a dim bud until touched (`phase` is None), then in flower."""
    rng = Random(6)
    ramp = SILVER if phase is None else MINT
    arms = ""
    for count, reach in ((11, 84), (8, 62)):
        for t in steps(count):
            lean = 2 * t - 1
            root = complex(22 * lean, 28)
            if phase is None:
                arm = bow(root, complex(9 * lean, -reach * 0.3 + 8 * lean**2), lean * 0.3)
            else:
                swing = wave(phase + t * 0.7)
                tip = root + polar(reach * (1 - 0.18 * lean**2), UP + lean * 1.2 + 0.11 * swing)
                arm = bow(root, tip, -lean * 0.16 + 0.09 * wave(phase + t * 0.7 + 0.3))
            paint = linear(root, arm[-1], AZURE.dark, ramp.mid, ramp.light)
            arms += inked(ribbon(arm, 12, 11, 6), paint, ramp.dark, 0.8)
            arms += (
                dot(arm[-1], 3.6, ROSE.light) if phase is None else photophore(arm[-1], 4.4, GOLD)
            )
    foot = loop("-30,26! 0,31 30,26! 24,50 34,80! 0,86 -34,80! -24,50")
    ribs = [
        stroke(bow(complex(x, 32), complex(x * 1.1, 80), x / 200), ROSE.pale, 2, 0.4)
        for x in (-16, -6, 6, 16)
    ]
    return "".join(
        [
            "" if phase is None else halo(-4j, 96, MINT.mid, 0.55),
            arms,
            sculpted(ROSE, 8, fill(foot, linear(26j, 86j, ROSE.light, VIOLET.mid)), *ribs),
            stroke(bow(-29 + 27j, 29 + 27j, 0.08), ROSE.light, 7),
            *(
                boulder(rng, pebble(rng, p, r, 11), grain=9)
                for p, r in ((-26 + 85j, 24), (22 + 86j, 27))
            ),
        ]
    )


def pearl(phase: float) -> Svg:
    """Treasure, with a twinkle that travels round it."""
    return "".join(
        [
            halo(0, 98, ROSE.light, 0.6 + 0.1 * wave(phase)),
            ball(0, 46, NACRE),
            stroke(arc(0, 39, 0.2, 1.9), MINT.light, 6, 0.6),
            stroke(arc(0, 39, 2.1, 2.9), GOLD.light, 5, 0.5),
            fill(star(polar(42, math.tau * phase - 0.8), 34 + 8 * wave(2 * phase + 0.25)), WHITE),
            fill(star(polar(66, math.tau * phase + 2), 14), GOLD.pale),
        ]
    )


def gate(is_open: bool) -> Svg:
    """The way down: a ring of stones round a whirlpool, or round a shut iris."""
    rng = Random(2)
    if is_open:
        inside = dot(0, 62, radial(0, 62, WHITE, MINT.light, AZURE.mid, AZURE.dark, ABYSS))
        for t in cycle(7):
            arm = [polar(4 + 58 * s**1.3, math.tau * t + 4.2 * s) for s in steps(40)]
            inside += fill(ribbon(arm, 0, 4, 8, 1), MINT.light, 0.55)
            inside += fill(ribbon(arm, 0, 1.5, 2, 0), WHITE, 0.8)
            inside += photophore(along(arm, rng.uniform(0.6, 0.9)) * 0.9j, 1.1, MINT)
        inside += halo(0, 30, WHITE)
    else:
        inside = dot(0, 62, radial(0, 62, STONE.mid, STONE.dark))
        for t in cycle(8):
            root = polar(66, math.tau * t)
            blade = thorn(root, 0, 46, 0.2)
            inside += inked(blade, linear(root, 0, STONE.dark, STONE.mid, STONE.light), INK, 0.7)
        inside += dot(0, 13, INK) + halo(0, 30, BLOOD.mid, 0.7) + ball(0, 10, BLOOD)
    ring = ""
    for t in cycle(12):
        at = polar(68, math.tau * t + 0.26)
        stone = [at + p * at / 68 for p in pebble(rng, 0, rng.uniform(12, 15), 20)]
        growth = (
            moss(rng, [at - 13j - 14, at - 15j, at - 13j + 14], 0, 1, KELP) if at.imag < -30 else ""
        )
        rune = [polar(5.5 * s, 8 * s + 9 * t) + at for s in steps(20)]
        ring += boulder(rng, stone, growth, grain=8)
        ring += (
            halo(at, 13, MINT.mid, 0.8) + stroke(rune, MINT.pale, 1.6)
            if is_open
            else stroke(rune, INK, 1.6, 0.7)
        )
    return (halo(0, 100, MINT.mid) if is_open else "") + inside + ring


def bulb(is_on: bool) -> Svg:
    """The lantern at the end of the stalk."""
    if not is_on:
        glass = ball(0, 48, Ramp("#d8c8c0", "#a08890", "#6c5878", STONE.dark))
        return dot(0, 52, INK) + glass + halo(8j, 26, GOLD.mid, 0.5)
    core = dot(0, 50, radial(-4j, 54, WHITE, WHITE, GOLD.pale, GOLD.light, GOLD.mid))
    return halo(0, 100, GOLD.light) + core + oval(-16 - 24j, 13, 8, WHITE)
