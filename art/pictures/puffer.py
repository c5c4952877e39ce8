"""The pufferfish, which blocks the way when it wakes."""

import math
from random import Random

from .anatomy import Mood, eye, fin, patch
from .geometry import arc, bow, cycle, polar, scatter
from .palette import AZURE, INK, ROSE, WHITE, Ramp
from .svg import (
    Svg,
    clipped,
    dot,
    fill,
    halo,
    inked,
    linear,
    oval,
    photophore,
    placed,
    sculpted,
    stroke,
)

_SKIN = Ramp("#fffcd8", "#ece470", "#a8bc48", "#386058")
_SPOT = Ramp(WHITE, "#c8fcff", AZURE.light, AZURE.mid)


def puffer(swell: float) -> Svg:
    """Slim and asleep when `swell` is 0, and a ball when it is 1."""
    rx, ry = 46 + 40 * swell, 28 + 58 * swell

    def on(p: complex) -> complex:
        """Maps the unit disc to the body, which tapers to the tail until it is full."""
        return complex(p.real * rx, p.imag * ry * (1 + 0.28 * (1 - swell) * p.real))

    body = [on(polar(1, math.tau * t)) for t in cycle(64)]
    belly = [on(p) for p in [*bow(-1.1 + 0.1j, 1.1 + 0.2j, 0.06), 1.1 + 1.3j, -1.1 + 1.3j]]
    skin = linear(-ry * 1j, ry * 0.4j, _SKIN.mid, _SKIN.light)
    tail = fin("0,6 0,-6", "-26,19 -32,7 -32,-7 -26,-19", AZURE, -0.2)
    art = halo(0, 86, _SPOT.mid, 0.35) if not swell else ""
    art += placed(tail, -rx + 5, 1 - 0.46 * swell)
    art += placed(
        fin("-10,4 10,2", "-20,-10 -10,-17 2,-15", AZURE, -0.2), on(-0.4 - 0.88j), 0.9, -20
    )
    for t in cycle(18) if swell else ():
        nub = on(polar(1, math.tau * t + 0.17))
        art += dot(nub, 1.6 + 8 * swell, _SKIN.dark) + dot(nub, 8 * swell, _SKIN.pale)
    marks = patch(belly, "#fff8e4", 1, 2.5)
    for p in scatter(Random(4), -0.9 - 0.85j, 0.5 + 0.85j, 26, 0.29):
        if abs(p) > 0.9 or abs(p - (0.5 - 0.25j)) < 0.42:
            continue
        if p.imag < 0.1:
            marks += dot(on(p), 4.4 + 3.6 * swell, _SKIN.dark, 0.45) + photophore(
                on(p), 3 + 3 * swell, _SPOT
            )
        elif swell:
            marks += dot(on(p) + 1.6j, 5 * swell, "#c8b088") + dot(on(p), 4.6 * swell, WHITE)
    marks += oval(on(0.46 + 0.26j), 7 + 8 * swell, 4.5 + 5 * swell, ROSE.light, 0.8)
    art += inked(body, INK, "#203840", 1.5)
    art += sculpted(_SKIN, 6 + 8 * swell, fill(body, skin), clipped(body, marks))
    look, mouth = on(0.48 - 0.24j), on(0.9 + 0.16j)
    if swell:
        art += eye(look, 12 + 13 * swell, Mood.CALM if swell == 1 else Mood.SCARED, AZURE, _SKIN)
        art += stroke(arc(look, 18 + 16 * swell, -2.2, -1.3), _SKIN.dark, 3)
        art += oval(mouth, 5 + 4 * swell, 6 + 5 * swell, ROSE.mid) + oval(
            mouth + 1, 2 + 2 * swell, 3 + 2.5 * swell, INK
        )
    else:
        art += stroke(arc(look - 4j, 9, 0.4, 2.74), INK, 3.4) + oval(mouth + 3, 4, 3.4, ROSE.mid)
    flipper = fin("0,5 0,-5", "-17,14 -24,3 -20,-9", AZURE, -0.2, -0.3 * swell)
    return art + placed(flipper, on(-0.02 + 0.24j), 0.8 + 0.5 * swell)
