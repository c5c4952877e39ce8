"""The anglerfish at its three stages. The game draws the stalk and the bulb."""

from collections.abc import Callable
from dataclasses import replace

from PIL.Image import Image

from .anatomy import SWIM, Body, Mood, Pose, eye, fin, gills, patch, scales, spines, spots, teeth
from .geometry import along, bow, curve, loop, steps, wave
from .palette import AZURE, BONE, CORAL, EMBER, GOLD, MINT, ROSE, WHITE, Ramp, mix
from .sheet import Frame, strip
from .svg import Svg, halo, linear, photophore, stroke, washed

_FINS = Ramp(GOLD.pale, CORAL.light, CORAL.mid, CORAL.dark)


def _sheen(line: str) -> Svg:
    return stroke(curve(line), WHITE, 3.2, 0.55)


def cute(pose: Pose) -> Svg:
    """Stage one: all eye and cheek."""
    beat = wave(pose.phase)
    body = Body(
        pose.gape * 1.25,
        back="-60,-8 -47,-22 -29,-44 1,-54 31,-46 50,-24 57,2",
        upper="57,2 49,13 33,19 15,13",
        lower="15,13 33,20 50,15 60,5",
        belly="60,5 59,20 44,41 14,53 -20,48 -46,25 -60,9",
    )
    tail = "-84,29 -93,15 -95,0 -93,-15 -84,-29"
    return "".join(
        [
            fin("-52,9 -52,-9", tail, _FINS, -0.2, flare=0.9 + 0.08 * wave(pose.phase + 0.25)),
            fin("-42,-22 -6,-46", "-59,-38 -51,-56 -36,-67 -17,-70", _FINS, -0.22, beat * 0.06),
            fin("-12,42 -38,26", "-22,63 -39,58 -52,43", _FINS, -0.22, -beat * 0.1),
            body.throat(ROSE),
            body.skin(
                CORAL,
                linear(10 - 52j, 40j, CORAL.light, mix(CORAL.light, CORAL.mid, 0.6), CORAL.mid),
                patch(loop("-36,34 -8,24 22,24 66,10 56,62 0,66"), CORAL.pale, 0.95, 3),
                spots(4, -46 - 44j, 2 - 4j, 13, 4.4, CORAL.pale),
                halo(7 + 4j, 15, ROSE.mid, 0.85),
                _sheen("-18,-41 -6,-46 6,-46"),
            ),
            teeth(body.lower, [8, 12], 0.5, 0.8, 9),
            body.lips(CORAL, 2.5),
            stroke(bow(17 + 9j, 11 + 16j, 0.2), CORAL.dark, 2),
            eye(body.skull(27 - 16j), 18, pose.mood, AZURE, CORAL),
            fin("-13,21 -13,9", "-27,37 -38,28 -41,15 -35,4", _FINS, -0.22, beat * 0.4),
        ]
    )


def toothy(pose: Pose) -> Svg:
    """Stage two: an underbite, and the confidence to use it."""
    beat = wave(pose.phase)
    body = Body(
        pose.gape * 1.1,
        back="-62,-7 -48,-20 -28,-43 2,-54 30,-47 47,-27 54,-6",
        upper="54,-6 44,6 26,16 6,12",
        lower="6,12 27,19 49,11 64,-3",
        belly="64,-3 65,15 49,40 16,54 -20,47 -47,22 -62,8",
    )
    tail = "-86,34 -93,18 -95,0 -93,-18 -86,-34"
    return "".join(
        [
            fin("-54,8 -54,-8", tail, _FINS, 0.2, flare=0.92 + 0.08 * wave(pose.phase + 0.25)),
            fin(
                "-48,-16 0,-48", "-66,-32 -61,-52 -47,-67 -29,-77 -9,-76", _FINS, 0.28, beat * 0.05
            ),
            fin("-10,44 -42,22", "-22,69 -43,60 -60,42", _FINS, 0.22, -beat * 0.1),
            body.throat(),
            body.skin(
                CORAL,
                linear(10 - 56j, 34j, CORAL.light, CORAL.mid, EMBER.mid),
                *(
                    patch(loop(s), CORAL.dark, 0.4, 1)
                    for s in (
                        "-14,-56! -14,-36 -9,-22! -5,-38 -1,-58!",
                        "-32,-46! -30,-28 -23,-14! -21,-30 -20,-52!",
                        "-48,-28! -44,-14 -38,-6! -36,-18 -38,-38!",
                    )
                ),
                patch(loop("-40,32 -12,26 24,27 72,4 58,66 0,68"), CORAL.pale, 0.85, 3),
                spots(7, -46 - 10j, 4 + 22j, 12, 2.6, CORAL.pale),
                _sheen("2,-46 12,-46 21,-43"),
            ),
            teeth(body.upper, [10, 11, 9, 6], 0.12, 0.72, 6),
            body.lips(CORAL, 5),
            teeth(body.lower, [7, 11, 14, 19], 0.3, 0.93, 6.5),
            stroke(bow(8 + 7j, 1 + 15j, 0.2), CORAL.dark, 2),
            eye(body.skull(22 - 21j), 14.5, pose.mood, AZURE, CORAL, 0.3),
            fin("-15,21 -15,9", "-28,41 -42,32 -47,17 -40,4", _FINS, 0.16, beat * 0.35),
        ]
    )


def monstrous(pose: Pose) -> Svg:
    """Stage three: mostly mouth."""
    beat = wave(pose.phase)
    body = Body(
        0.1 + pose.gape * 0.95,
        back="-64,-6 -50,-19 -32,-43 -2,-55 27,-49 44,-33 53,-17",
        upper="53,-17 40,-5 18,8 -6,12",
        lower="-6,12 22,17 50,9 69,-10",
        belly="69,-10 71,10 56,37 20,54 -20,47 -48,21 -64,7",
    )
    flank = curve("-56,0 -40,-6 -24,-18 -8,-24")
    barbels = [along(body.belly, t) for t in (0.3, 0.38, 0.46)]
    tail = "-84,42 -95,25 -90,8 -90,-8 -95,-25 -84,-42"
    return "".join(
        [
            fin("-56,7 -56,-7", tail, EMBER, 0.36, flare=0.93 + 0.07 * wave(pose.phase + 0.25)),
            fin(
                "-52,-14 -4,-50", "-74,-34 -71,-58 -56,-76 -36,-88 -13,-86", EMBER, 0.5, beat * 0.04
            ),
            fin("-8,44 -46,18", "-18,76 -44,68 -66,46", EMBER, 0.4, -beat * 0.08),
            spines(body.back, 0.5, 0.62, [22, 15], BONE),
            *(stroke(bow(p, p - 6 + 13j + 3 * beat, 0.2), EMBER.mid, 2.4) for p in barbels),
            *(photophore(p - 6 + 13j + 3 * beat, 1.7, GOLD) for p in barbels),
            body.throat(),
            body.skin(
                EMBER,
                linear(14 - 56j, 40j, EMBER.light, EMBER.mid, mix(EMBER.mid, EMBER.dark, 0.35)),
                scales(-56 - 46j, 0 + 44j, 8, EMBER, 0.45),
                patch(loop("-34,40 -6,30 30,29 78,0 60,70 0,72"), CORAL.light, 0.85),
                spots(2, 4 + 26j, 60 + 56j, 14, 2.4, EMBER.dark),
                spots(3, 0 - 52j, 48 - 10j, 12, 2, EMBER.pale),
                *(photophore(along(flank, t), 1.6 + t, GOLD) for t in steps(6)),
                stroke(curve("4,-46 9,-33 10,-16"), EMBER.pale, 1.6, 0.8),
            ),
            gills(-14 + 8j, 24, EMBER.dark),
            teeth(body.upper, [19, 14, 18, 12, 9, 6], 0.05, 0.82),
            body.lips(EMBER, 6),
            teeth(body.lower, [8, 12, 19, 15, 27, 19, 31], 0.22, 0.97),
            eye(body.skull(21 - 28j), 11.5, pose.mood, MINT, EMBER, 0.5),
            fin("-22,29 -24,18", "-32,55 -50,47 -59,31 -52,16", _FINS, 0.3, beat * 0.3),
        ]
    )


def sheet(side: int, draw: Callable[[Pose], Svg]) -> Image:
    """Eight frames of swimming, two of biting, one hurt and one dead."""
    bite = Pose(0.25, 0.5, Mood.CALM)
    poses = [*SWIM, bite, replace(bite, gape=1, mood=Mood.FIERCE), Pose(0.7, 0.35, Mood.HURT)]
    dead = washed("#8890b8", 0.4, draw(Pose(0.75, 0.45, Mood.DEAD)))
    return strip(side, [*(Frame(draw(p), 11, p.phase, -15) for p in poses), dead])
