"""The castle, with its origin at the foot of its gate."""

from pictures.geometry import bow, knots, loop
from pictures.svg import Svg, box, fill, inked, linear, placed, stroke

from .ornament import GOLD, WAX

_PEN = "#7d5a58"


def _window(at: complex, scale: float = 1, paint: str = "#6a5578") -> Svg:
    return placed(fill(loop("-3,6! -3,-2 0,-6 3,-2 3,6!"), paint), at, scale)


def _tower(x: float, height: float, half: float) -> Svg:
    top = complex(x, -height)
    peak = top - half * 3.3j
    wall = linear(x - half, x + half, "#fffaea", "#fbe9d0", "#d9b8b4")
    slate = linear(x - half, x + half, "#f09a7c", "#d9624e", "#a84448")
    cone = bow(top - half * 1.35, peak, 0.07) + bow(peak, top + half * 1.35, 0.07)
    cone += bow(top + half * 1.35, top - half * 1.35, -0.09)
    flag = loop("0,-16! 7,-17 12,-13 21,-14! 12,-9 6,-10 0,-9!")
    return (
        inked([x - half, top - half, top + half, x + half], wall, _PEN, 0.9)
        + box(top - half, complex(2 * half, 8), "#b98f9455")
        + stroke([peak, peak - 16j], _PEN, 1.1)
        + placed(inked(flag, GOLD.light, _PEN, 0.5), peak)
        + inked(cone, slate, _PEN, 0.9)
        + "".join(_window(top + drop * 1j) for drop in range(20, int(height) - 25, 34))
    )


def castle() -> Svg:
    """Five towers behind a curtain wall."""
    teeth = [p + x for x in range(-54, 54, 12) for p in knots("0,-50 7,-50 7,-44 12,-44")]
    wall = inked([-54, *teeth, 54], linear(-54, 54, "#fffaea", "#ecd0bc"), _PEN, 0.9)
    stones = "".join(
        stroke([p, p + 7], _PEN, 0.9, 0.4)
        for p in knots("-36,-32 -28,-24 -38,-12 22,-34 28,-18 18,-9")
    )
    keep = _tower(-28, 112, 13) + _tower(31, 128, 12) + _tower(2, 165, 17)
    gate = _window(-17j, 3, _PEN) + _window(-14j, 2.4, WAX.dark)
    return keep + wall + stones + gate + _tower(-56, 68, 13) + _tower(56, 76, 13)
