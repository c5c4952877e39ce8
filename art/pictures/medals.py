"""The three medals of a level. Each has its own outline, so that none depends on colour."""

import math

from PIL.Image import Image

from .brass import TARNISH, scallop
from .geometry import UP, Curve, arc, curve, cycle, knots, loop, mirrored, polar
from .palette import ABYSS, AZURE, BLOOD, GOLD, MINT, ROSE, SILVER, WHITE, Ramp, mix
from .props import NACRE
from .sheet import strip
from .svg import Svg, ball, clipped, dot, faded, fill, halo, inked, linear, placed, sculpted, stroke

_SUN = [polar(78 if i % 2 else 95, UP + math.tau * t) for i, t in enumerate(cycle(24))]
_PETAL = arc(53, 40, -1.24, 1.24)
_FLOWER = [p * polar(1, math.tau * t) for t in cycle(6) for p in _PETAL]
_SHIELD = loop("0,-92! 36,-77 78,-74! 78,-10 56,50 0,94! -56,50 -78,-10 -78,-74! -36,-77")
_WAIST = curve("27,-42 24,-22 5,0 24,22 27,42")
_GLASS = _WAIST + mirrored(_WAIST)[::-1]
_HEART = loop("0,-24! 19,-42 42,-35 48,-9 30,22 0,48! -30,22 -48,-9 -42,-35 -19,-42")


def _closed(outline: Curve) -> Curve:
    return [*outline, outline[0]]


def _struck(outline: Curve, field: Curve, enamel: Ramp, emblem: Svg) -> Svg:
    """A gold blank with `emblem` on a field of enamel."""
    gold = linear(-50 - 90j, 40 + 90j, GOLD.pale, GOLD.light, GOLD.mid, GOLD.light, GOLD.mid)
    glaze = linear(-70j, 70j, mix(enamel.dark, ABYSS, 0.55), enamel.dark)
    return "".join(
        [
            inked(outline, TARNISH, TARNISH, 3.5),
            sculpted(GOLD, 6, fill(outline, gold), rim=WHITE),
            stroke(_closed([p + 2j for p in field]), GOLD.pale, 6),
            inked(field, glaze, GOLD.dark, 2.6),
            clipped(field, halo(34j, 66, enamel.mid, 0.6)),
            emblem,
        ]
    )


def _swift() -> Svg:
    sand = fill(knots("-30,-21 30,-21 2,2 2,21 28,38 28,44 -28,44 -28,38 -2,21 -2,2"), GOLD.mid)
    glass = inked(_GLASS, AZURE.pale, TARNISH, 2.4) + clipped(_GLASS, sand)
    glass += stroke(curve("-19,-35 -17,-25 -11,-16"), WHITE, 4)
    for y in (-44j, 44j):
        cap = [y - 30, y + 30]
        glass += stroke(cap, TARNISH, 15) + stroke(cap, GOLD.mid, 11)
        glass += stroke([p - 2j for p in cap], GOLD.pale, 4)
    return _struck(_SUN, arc(0, 65, 0, math.tau), AZURE, placed(glass, 0, 0.95, 12))


def _thorough() -> Svg:
    lip = loop("-46,22! 0,27 46,22! 30,44 0,52 -30,44")
    shell = placed(scallop(80, ROSE, spread=0.95), 26j)
    shell += inked(lip, linear(22j, 52j, ROSE.pale, ROSE.light, ROSE.mid), TARNISH, 2)
    pearl = dot(12j, 25, ROSE.dark) + ball(12j, 22.5, NACRE)
    return _struck(_FLOWER, [p * 0.82 for p in _FLOWER], MINT, shell + pearl)


def _unharmed() -> Svg:
    flesh = fill(_HEART, linear(-42j, 48j, ROSE.light, BLOOD.light, BLOOD.mid))
    heart = inked(_HEART, TARNISH, GOLD.pale, 3.5) + sculpted(BLOOD, 9, flesh)
    heart += stroke(curve("-35,-13 -32,-26 -21,-30"), WHITE, 6, 0.85)
    return _struck(_SHIELD, [p * 0.8 for p in _SHIELD], BLOOD, placed(heart, -2j, 0.92))


def _hollow(outline: Curve, *lines: Curve) -> Svg:
    """The empty place of a medal not yet won."""
    marks = [_closed([p * 0.95 for p in outline]), *lines]
    edges = [stroke(mark, ABYSS, 14) for mark in marks]
    return faded(0.6, *edges, *(stroke(mark, SILVER.mid, 8) for mark in marks))


def sheet() -> Image:
    """Under par time, every pearl and no deaths; then the same three, not yet won."""
    fan = loop("-22,34! -50,-4 -44,-24 -28,-29! -17,-44 0,-48 17,-44 28,-29! 44,-24 50,-4 22,34!")
    hollows = [
        _hollow(_SUN, _closed(_GLASS), knots("-34,-42 34,-42"), knots("-34,42 34,42")),
        _hollow(
            _FLOWER,
            fan,
            *(knots(r) for r in ("0,-22 0,-6", "-22,-12 -16,2", "22,-12 16,2")),
            arc(24j, 4, 0, math.tau),
        ),
        _hollow(_SHIELD, [p * 0.9 for p in _HEART]),
    ]
    return strip(128, [_swift(), _thorough(), _unharmed(), *hollows])
