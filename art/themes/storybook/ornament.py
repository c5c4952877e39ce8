"""The colours, and the leaves, flowers and wax that the controls and the backdrop share."""

import math

from pictures.geometry import Curve, along, bow, cycle, heading, polar, ribbon, spline, wave
from pictures.palette import Ramp
from pictures.svg import Svg, dot, fill, inked, radial, stroke

from ..shapes import circle

INK = "#4a2c1a"
PAPER = Ramp("#fffaea", "#f8ecce", "#ecd5a4", "#c9a468")
GOLD = Ramp("#fff0b0", "#f4cc66", "#d9a036", "#9a6622")
LEAF = Ramp("#dbe8a8", "#a9c46c", "#6f9a4a", "#3c6238")
WAX = Ramp("#f59a80", "#d9533f", "#b5322c", "#741c20")


def leaf(root: complex, tip: complex, paint: str = LEAF.mid, pen: float = 0.8) -> Svg:
    """An inked leaf with a midrib."""
    spine, width = bow(root, tip, 0.1), abs(tip - root) * 0.46
    blade = inked(ribbon(spine, 0, width, width * 0.8, 0), paint, LEAF.dark, pen)
    return blade + stroke(spine[:9], LEAF.dark, pen, 0.7)


def sprig(stem: Curve, count: int, size: float, pen: float = 0.9) -> Svg:
    """A stem with leaves on alternate sides, smaller toward its tip."""
    body = stroke(stem, LEAF.dark, pen * 2.2)
    for index in range(count):
        t = (index + 1) / count
        turn = 0 if index == count - 1 else 0.8 * (-1) ** index
        root, reach = along(stem, t), heading(stem, t) * polar(size * (1 - 0.3 * t), turn)
        body += leaf(root, root + reach, (LEAF.mid, LEAF.light)[index % 2], pen)
    return body


def flower(centre: complex, radius: float, paint: str, pen: float = 0.7) -> Svg:
    """Five petals round a gold heart."""
    spots = [centre + polar(radius * 0.58, math.tau * t - 1.3) for t in cycle(5)]
    edges = "".join(dot(spot, radius * 0.44 + pen, INK, 0.75) for spot in spots)
    petals = "".join(dot(spot, radius * 0.44, paint) for spot in spots)
    return edges + petals + dot(centre, radius * 0.3, GOLD.mid)


def seal(centre: complex, radius: float) -> Svg:
    """A blob of wax, stamped with a rosette."""
    rim = [
        polar(radius * (1 + 0.05 * wave(7 * t) + 0.03 * wave(3 * t)), math.tau * t)
        for t in cycle(28)
    ]
    blob = spline([centre + p for p in rim], closed=True)
    paint = radial(centre - radius * (0.4 + 0.5j), radius * 1.9, WAX.light, WAX.mid, WAX.dark)
    body = fill([p + radius * 0.1j for p in blob], INK, 0.3) + inked(blob, paint, WAX.dark, 0.9)
    body += stroke(circle(centre + radius * 0.05j, radius * 0.68), WAX.pale, radius * 0.08, 0.7)
    body += stroke(circle(centre, radius * 0.68), WAX.dark, radius * 0.08)
    for shift, colour in (radius * 0.05j, WAX.dark), (0, WAX.pale):
        for t in cycle(6):
            petal = bow(
                centre + shift, centre + shift + polar(radius * 0.52, math.tau * (t + 0.25)), 0
            )
            body += fill(ribbon(petal, 0, radius * 0.12, radius * 0.22, 0), colour)
    return body
