"""The brass ornaments that the menus share: wire, wave scrolls and scallop shells."""

from itertools import pairwise

from .geometry import UP, Curve, bow, knots, polar, ribbon, steps, thorn
from .palette import Ramp
from .svg import Svg, fill, inked, linear, radial, stroke

BRASS = Ramp("#fff2c0", "#e6c274", "#b48842", "#5c3e24")
TARNISH = "#100e1a"


def wire(line: Curve, width: float, paint: str = BRASS.mid) -> Svg:
    """A round brass rod."""
    shine = stroke(line, BRASS.pale, width * 0.35, 0.6)
    return stroke(line, TARNISH, width + 2) + stroke(line, paint, width) + shine


def spiral(centre: complex, radius: float, start: float, sweep: float) -> Curve:
    """A line that winds inward from the angle `start`, through `sweep` radians."""
    return [centre + polar(radius * (1 - t) ** 0.9 + 0.4, start + sweep * t) for t in steps(48)]


def scroll(line: Curve, *widths: float) -> Svg:
    """A chased brass stroke whose width passes through `widths`."""
    shine = fill(ribbon(line, *(w * 0.4 for w in widths)), BRASS.light)
    return inked(ribbon(line, *widths), BRASS.mid, TARNISH, 0.8) + shine


def scallop(radius: float, ramp: Ramp, lobes: int = 7, spread: float = 1.15) -> Svg:
    """A ribbed shell, hinged at the origin, that fans `spread` radians to each side of up."""
    leans = [2 * t - 1 for t in steps(lobes + 1)]
    tips = [polar(radius * (0.94 - 0.16 * lean**2), UP + lean * spread) for lean in leans]
    ribs = [[0j, *bow(a, b, -0.36)] for a, b in pairwise(tips)]
    ears = [p * radius / 100 for p in knots("-36,-14 36,-14 28,12 0,17 -28,12")]
    art = inked(ears, linear(0, radius * 0.2j, ramp.light, ramp.mid), TARNISH, 1)
    art += "".join(inked(rib, TARNISH, TARNISH, 1.2) for rib in ribs)
    paint = radial(0, radius, ramp.dark, ramp.mid, ramp.light, ramp.light)
    for rib in ribs:
        crest = (rib[6] + rib[7]) / 2
        art += fill(rib, paint) + fill(
            thorn(crest * 0.9, crest * 0.25, radius / 13), ramp.pale, 0.8
        )
    return art + "".join(stroke([0j, tip], ramp.dark, radius / 26) for tip in tips[1:-1])
