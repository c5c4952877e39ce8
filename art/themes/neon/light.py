"""The colours, and lines that glow."""

from pictures.geometry import Curve
from pictures.palette import Ramp
from pictures.svg import Svg, blurred, stroke

NIGHT = "#0a0418"
MAGENTA = Ramp("#ffd6f6", "#ff5fd2", "#f01cb0", "#5c0c58")
CYAN = Ramp("#e0ffff", "#5ff6ff", "#10c4ec", "#0a3a60")
VIOLET = Ramp("#cdb8ff", "#9468f8", "#5a34b4", "#20104a")


def tube(line: Curve, ramp: Ramp, width: float, glow: float) -> Svg:
    """A lit tube with a pale core. The line must have both width and height, or it has no glow."""
    bloom = blurred(glow, stroke(line, ramp.mid, width + glow))
    return bloom + stroke(line, ramp.light, width) + stroke(line, ramp.pale, width * 0.35)
