"""The anglerfish and her young, drawn with their stalks and lanterns, for the menus' scenes."""

import math

from PIL.Image import Image

from . import player, props
from .anatomy import SWIM, Mood, Pose, eye, fin
from .geometry import (
    Curve,
    along,
    arc,
    bow,
    cycle,
    heading,
    knots,
    polar,
    ribbon,
    spline,
    thorn,
    wave,
)
from .palette import CORAL, EMBER, GOLD, INK, MINT, ROSE, WHITE, mix
from .sheet import Frame, picture, strip
from .svg import (
    Svg,
    clipped,
    dot,
    fill,
    halo,
    inked,
    linear,
    photophore,
    placed,
    radial,
    sculpted,
    stroke,
)

BULB = 628 + 150j
"""The centre of the bulb in `hero`, in pixels."""

_CENTRE, _SCALE, _TILT = 316 + 388j, 2.9, -7


def _stalk(line: Curve, *widths: float) -> Svg:
    shape = ribbon(line, *widths)
    paint = linear(line[0], line[-1], CORAL.mid, CORAL.light, GOLD.light)
    edge = inked(shape, paint, mix(CORAL.dark, INK, 0.4), 1)
    return edge + sculpted(CORAL, 1.6, fill(shape, paint), rim=CORAL.pale)


def _blaze() -> Svg:
    """The great lantern, about its centre, in pixels."""
    fade = radial(0, 134, (0.2, GOLD.pale, 0.9), (1, GOLD.light, 0.1))
    rays = [
        fill(thorn(0, polar((132, 74, 100, 74)[i % 4], math.tau * t), 12 if i % 2 else 15), fade)
        for i, t in enumerate(cycle(16))
    ]
    glass = dot(0, 33, radial(-3j, 36, WHITE, WHITE, WHITE, GOLD.pale, GOLD.light))
    glow = halo(0, 136, GOLD.mid, 0.6) + halo(0, 84, GOLD.light, 0.95)
    return glow + "".join(rays) + halo(0, 56, GOLD.pale) + glass


def _serene_eye() -> Svg:
    """An eye of radius 10 under a level, lowered lid."""
    edge = bow(-11.5 - 1j, 11.5 - 3j, -0.11)
    lid = fill([*edge, 12 - 13j, -12 - 13j], linear(-11j, -3j, EMBER.mid, EMBER.light))
    lash = fill(ribbon([-14.5 - 2j, *edge[:-1], 10.6 - 3.3j], 0, 2.2, 1.8, 1), INK)
    crease = stroke(arc(0, 10.7, -3, -0.3), EMBER.dark, 0.8)
    return (
        eye(0, 10, Mood.CALM, MINT, EMBER) + clipped(arc(0, 11.2, 0, math.tau), lid) + crease + lash
    )


def hero() -> Image:
    """Full-grown and at peace, with her chin up and her lantern blazing."""
    bulb = (BULB - _CENTRE) / polar(_SCALE, math.radians(_TILT))
    line = spline([20 - 46j, 32 - 76j, 58 - 99j, 90 - 103j, bulb - 2 - 21j, bulb - 6j])
    beads = [along(line, t) + heading(line, t) * 0.3j for t in (0.2, 0.3, 0.4, 0.5, 0.6)]
    # A fuller web than the sprite's, whose deepest notch bares a ray at this size.
    tips = "-74,-34 -71,-58 -56,-76 -36,-88 -13,-86"
    sail = fin("-52,-14 -4,-50", tips, EMBER, 0.24, wave(0.15) * 0.04)
    above = knots("-77,-38 -56,-30 -40,-48 -30,-60 -28,-74 -8,-74 -8,-99 -77,-99")
    fish = [
        sail,
        _stalk(line, 9, 6, 4.4, 3.6, 4),
        *(photophore(p, 0.9, GOLD) for p in beads),
        player.monstrous(Pose(0.15, 0, Mood.GLAD)),
        clipped(above, sail, sail),
        halo(14 - 11j, 12, ROSE.mid, 0.55),
        placed(_serene_eye(), 20 - 28.5j, 1.2),
    ]
    return picture(768, 640, placed("".join(fish), _CENTRE, _SCALE, _TILT) + placed(_blaze(), BULB))


def youngster(pose: Pose) -> Svg:
    """A baby whose lantern bobs as it swims."""
    bulb = complex(78, -68 + 3 * wave(pose.phase - 0.2))
    stalk = _stalk(spline([14 - 46j, 26 - 80j, 56 - 94j, bulb - 8j]), 9, 6, 5)
    lantern = halo(bulb, 42, GOLD.mid, 0.8) + placed(props.bulb(True), bulb, 0.3)
    return stalk + player.cute(pose) + lantern


def fry() -> Image:
    """Eight frames of a baby swimming."""
    return strip(96, [Frame(placed(youngster(p), -8 + 14j, 0.86), 11, p.phase, -20) for p in SWIM])
