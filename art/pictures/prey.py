"""Food: round, big-eyed and toothless."""

from collections.abc import Callable

from PIL.Image import Image

from .anatomy import SWIM, Pose, eye, fin
from .geometry import along, bow, curve, loop, steps, wave
from .palette import AZURE, GOLD, MINT, ROSE, SILVER, WHITE
from .sheet import Frame, strip
from .svg import Svg, clipped, fill, halo, inked, linear, oval, photophore, radial, sculpted, stroke


def glimmer(pose: Pose) -> Svg:
    """A drop of living light."""
    beat = wave(pose.phase)
    body = loop("58,4 44,-26 10,-40 -26,-28 -56,0! -26,28 10,39 44,29")
    return "".join(
        [
            halo(0, 98, MINT.mid, 0.5 + 0.08 * beat),
            fin("-44,5 -44,-5", "-88,32 -78,0 -88,-32", MINT, -0.15, flare=0.92 + 0.08 * beat),
            fin("-24,-22 14,-34", "-38,-44 -20,-57 2,-58", MINT, -0.2),
            sculpted(MINT, 7, fill(body, radial(6j, 62, WHITE, MINT.light, MINT.mid))),
            eye(27 - 6j, 17, pose.mood, MINT, MINT),
            stroke(bow(42 + 18j, 53 + 14j, 0.25), MINT.dark, 3.2),
            fin("-4,18 -4,8", "-22,31 -30,18 -26,6", MINT, -0.2, beat * 0.5),
        ]
    )


def hatchet(pose: Pose) -> Svg:
    """A sliver of mirror with a deep keel and a worried look."""
    beat = wave(pose.phase)
    body = loop("57,-8 44,-36 12,-46 -24,-32 -64,-14! -64,-2! -38,8 -22,40 8,57 40,40")
    keel = curve("-22,22 -10,40 10,47 30,37")
    ribs = [bow(complex(x, -16), complex(x + 3, 44), 0.08) for x in range(-28, 24, 11)]
    mirror = linear(-46j, 56j, AZURE.mid, SILVER.light, WHITE, SILVER.mid, SILVER.light)
    markings = clipped(
        body,
        *(stroke(rib, SILVER.dark, 1.8, 0.3) for rib in ribs),
        stroke([complex(-8 + 9 * beat, -40), complex(-24 + 9 * beat, 30)], WHITE, 9, 0.7),
        oval(24 + 13j, 9, 6, ROSE.light, 0.7),
    )
    return "".join(
        [
            fin("-58,-3 -58,-13", "-91,22 -82,-8 -91,-38", SILVER, -0.12, flare=0.92 + 0.08 * beat),
            fin("-24,-26 8,-40", "-36,-50 -22,-64 -3,-66", SILVER, -0.2, beat * 0.1),
            inked(body, SILVER.dark, SILVER.dark),
            sculpted(SILVER, 6, fill(body, mirror), markings),
            *(photophore(along(keel, t), 3.4, AZURE) for t in steps(5)),
            eye(27 - 15j, 19, pose.mood, GOLD, SILVER),
            oval(48 + 12j, 3.4, 4 + beat, SILVER.dark),
            fin("-2,12 -2,2", "-22,24 -30,10 -24,-2", SILVER, -0.2, beat * 0.5),
        ]
    )


def sheet(side: int, draw: Callable[[Pose], Svg]) -> Image:
    """Eight frames of swimming."""
    return strip(side, [Frame(draw(p), 15, p.phase, 5) for p in SWIM])
