"""The hunters: spiky, toothed, red and violet."""

from collections.abc import Callable
from random import Random

from PIL.Image import Image

from .anatomy import SWIM, Body, Mood, Pose, eye, fin, gills, patch, scales, spines, spots, teeth
from .geometry import along, bow, curve, loop, steps, wave
from .palette import BLOOD, BONE, GOLD, INK, KELP, PLUM, ROSE, STONE, VIOLET, Ramp, mix
from .rock import crags, moss
from .sheet import Frame, strip
from .svg import Svg, fill, glowing, halo, inked, linear, photophore, sculpted, stroke

_TATTERS = Ramp(BLOOD.light, BLOOD.mid, PLUM.mid, PLUM.dark)
_EMBERS = Ramp(GOLD.pale, "#ff7a58", BLOOD.light, BLOOD.mid)


def viper(pose: Pose) -> Svg:
    """The patroller: a lean body behind fangs too long for its mouth."""
    beat, flare = wave(pose.phase), pose.flare
    body = Body(
        0.14 + pose.gape * 1.05,
        back="-74,-4 -50,-14 -20,-27 14,-36 42,-31 61,-17 69,-7",
        upper="69,-7 54,-1 36,4 16,5",
        lower="16,5 38,9 58,7 75,-1",
        belly="75,-1 68,15 44,29 10,33 -22,25 -50,12 -74,4",
    )
    lights = curve("-62,3 -40,9 -16,17 10,22")
    return "".join(
        [
            fin("-68,4 -68,-4", "-96,32 -89,13 -84,0 -89,-13 -96,-32", VIOLET, 0.15),
            fin("-44,-12 18,-32", "-60,-32 -46,-47 -28,-59 -8,-69 12,-72", VIOLET, 0.5, 0, flare),
            fin("-14,22 -52,8", "-28,50 -48,42 -64,27", VIOLET, 0.4, beat * 0.06, flare),
            body.throat(PLUM),
            body.skin(
                BLOOD,
                linear(-36j, 34j, PLUM.mid, BLOOD.mid, BLOOD.light, BLOOD.mid),
                scales(-62 - 30j, 16 + 30j, 7.5, BLOOD, 0.55),
                patch(loop("20,16 76,6 60,50 10,40"), BLOOD.pale, 0.5),
                depth=8,
            ),
            *(photophore(along(lights, t), 1.5 + t, ROSE) for t in steps(8)),
            gills(14 - 3j, 26, BLOOD.dark),
            teeth(body.upper, [25, 12, 16, 8], 0.1, 0.72, 4.6),
            body.lips(BLOOD, 3.5),
            teeth(body.lower, [9, 15, 21, 36], 0.34, 0.96, 4.6),
            eye(body.skull(39 - 17j), 10.5, pose.mood, GOLD, BLOOD, 0.6),
            fin("3,19 1,10", "-8,47 -22,37 -27,21", VIOLET, 0.3, beat * 0.3),
        ]
    )


def stonejaw(pose: Pose) -> Svg:
    """The ambusher: a mossy boulder until it opens its eye."""
    awake = pose.mood is not Mood.CALM
    body = Body(
        pose.gape * (1.15 if awake else 0.3),
        back="-70,16 -66,-8! -52,-18 -44,-40! -22,-45 -6,-57! 20,-50 38,-44! 48,-26 60,-12!",
        upper="60,-12 48,-2! 38,-3! 26,8! 14,7! -4,18",
        lower="-4,18 14,8! 26,9! 38,-2! 48,-1! 65,-11",
        belly="65,-11 70,12! 60,30 54,47! 20,53 -14,52! -44,51 -64,42! -70,16",
    )
    at, flare = body.skull(24 - 25j), pose.flare
    fins = fin("-60,28 -60,4", "-86,48 -96,28 -95,6 -84,-14", BLOOD, 0.3) + fin(
        "-58,-6 4,-48", "-79,-30 -69,-56 -48,-72 -26,-80 -2,-80", BLOOD, 0.5, 0, flare
    )
    face = (
        teeth(body.upper, [15, 13, 14, 9], 0.08, 0.75, 10)
        + teeth(body.lower, [9, 14, 15, 21], 0.3, 0.95, 10)
        + halo(at, 24, BLOOD.light, 0.8)
        + eye(at, 10.5, pose.mood, _EMBERS, STONE, 0.6)
        + fin("-20,36 -22,22", "-32,62 -50,54 -58,38 -52,22", BLOOD, 0.3)
    )
    slit = bow(at - 8 - 1j, at + 8 + 2j, 0.14)
    asleep = stroke(slit, INK, 3.2) + stroke(slit, BLOOD.light, 1.1, 0.6 + 0.4 * wave(pose.phase))
    return "".join(
        [
            fins if awake else spines(body.back, 0.04, 0.3, [14, 17, 13], STONE),
            body.throat(),
            body.skin(
                STONE,
                linear(-56j, 54j, STONE.light, mix(STONE.mid, PLUM.light, 0.45 if awake else 0.08)),
                crags(Random(5), -72 - 56j, 72 + 60j, 17),
                moss(Random(2), body.back, 0.1, 0.8, KELP),
            ),
            stroke(body.upper + body.lower, INK, 2, 0.8),
            face if awake else asleep,
        ]
    )


def gulper(pose: Pose) -> Svg:
    """The blind eel: a pouch of a mouth on a whip of a tail, with feelers for eyes."""
    beat = wave(pose.phase)
    body = Body(
        0.12 + pose.gape * 0.95,
        back="-93,-2 -70,-7 -44,-14 -16,-25 14,-35 44,-33 66,-21 75,-9",
        upper="75,-9 50,-9 20,-4 -10,6",
        lower="-10,6 20,0 50,-3 78,-5",
        belly="78,-5 72,18 52,41 22,47 -8,30 -36,11 -68,4 -93,0",
    )
    pleats = [
        [body.jaw(p) for p in bow(-16 + 12j, complex(78 - 14 * t, 2 + 16 * t), 0.07 + 0.27 * t)]
        for t in steps(5)
    ]
    nerve = [body.skull(p) for p in curve("-70,-2 -44,-5 -16,-14 16,-23 52,-22")]
    feelers = ""
    for i, place in enumerate((0.66, 0.76, 0.86)):
        root = along(body.back, place)
        tip = root + (4 + 5 * i - (26 - 3 * i) * 1j) * pose.flare + 3 * wave(pose.phase + i / 4)
        feelers += stroke(bow(root + 3j, tip, -0.2), VIOLET.light, 2.2) + photophore(
            tip, 2.2, BLOOD
        )
    crest = "-88,-13 -77,-19 -65,-25 -52,-31 -38,-38 -23,-46 -6,-54"
    return "".join(
        [
            fin("-80,-3 -40,-13 6,-30", crest, BLOOD, 0.42, 0, pose.flare),
            fin(
                "-14,22 -40,7 -80,1",
                "-28,39 -44,28 -59,21 -74,16 -88,11",
                BLOOD,
                0.4,
                0,
                pose.flare,
            ),
            feelers,
            body.throat(),
            body.skin(
                VIOLET,
                linear(-44j, 50j, VIOLET.light, VIOLET.mid, PLUM.light, ROSE.mid),
                *(stroke(p, PLUM.dark, 2, 0.5) for p in pleats),
                *(stroke([q + 2j for q in p], ROSE.light, 1.2, 0.5) for p in pleats),
                spots(9, -40 - 42j, 66 - 12j, 34, 2.6, VIOLET.dark),
                halo(22 + 28j, 30, ROSE.light, 0.4 + 0.15 * beat),
            ),
            *(photophore(along(nerve, t), (1.2 + t) * pose.flare**2, ROSE) for t in steps(11)),
            body.lips(VIOLET, 4),
            teeth(body.upper, [14, 10, 13, 9, 11, 8, 7, 5], 0.03, 0.82, 4.4),
            teeth(body.lower, [5, 7, 9, 8, 12, 10, 15], 0.25, 0.98, 4.4),
            gills(-18 + 3j, 14, VIOLET.dark),
            photophore(-89 - 1j, 2.8, BLOOD),
        ]
    )


def leviathan(pose: Pose) -> Svg:
    """The boss: horned, armoured and lit from within."""
    beat, flare = wave(pose.phase), pose.flare
    fire = STONE if pose.mood is Mood.DAZED else _EMBERS
    body = Body(
        0.16 + pose.gape * 0.85,
        back="-76,-4 -58,-17 -36,-37 -6,-50 24,-46 46,-35! 58,-24 70,-19! 73,-7",
        upper="73,-7 56,-5 38,1 20,1 0,11",
        lower="0,11 22,8 42,11 62,8 77,0",
        belly="77,0 76,16! 58,30 42,42! 10,51 -24,41 -54,17 -76,5",
    )
    plates = ""
    for x, half in ((-56, 15), (-43, 26), (-29, 37), (-14, 46)):
        rear = bow(complex(x + 6, -half - 4), complex(x + 6, half + 4), 0.15)
        plate = [*rear, complex(x + 30, half + 20), complex(x + 30, -half - 20)]
        plates += stroke(rear, fire.mid, 6, 0.35) + stroke(rear, fire.light, 2.4, 0.8 + 0.2 * beat)
        plates += fill(
            plate, linear(x - 8, x + 22, (0, PLUM.light, 1), (0.4, PLUM.mid, 1), (1, PLUM.dark, 0))
        )
    brow = [body.skull(p) for p in loop("54,-22! 36,-36 12,-44 -22,-70! -2,-38 16,-32 36,-28")]
    veins = ["8,22 18,27! 26,23! 38,29! 52,22", "18,27 20,37! 30,41", "38,29 44,35"]
    eyes = [(34 - 19j, 8.5), (17 - 20j, 5.6), (5 - 15j, 3.8)]
    return "".join(
        [
            fin("-70,5 -70,-5", "-88,44 -97,27 -93,9 -93,-9 -97,-27 -88,-44", _TATTERS, 0.5),
            fin(
                "-60,-12 -34,-34 6,-46",
                "-70,-30 -65,-50 -54,-66 -39,-76 -18,-78",
                _TATTERS,
                0.55,
                0,
                flare,
            ),
            fin(
                "-6,44 -34,30 -58,10",
                "-18,76 -40,70 -59,55 -72,34",
                _TATTERS,
                0.5,
                beat * 0.04,
                flare,
            ),
            spines(body.back, 0.14, 0.55, [14, 20, 25, 30, 30], BONE),
            spines(body.back, 0.64, 0.86, [19, 14, 15], BONE),
            spines(body.belly, 0.14, 0.5, [12, 16, 20, 17], BONE),
            body.throat(PLUM),
            halo(body.hinge + 20 + 2j, 14 + 20 * pose.gape, fire.light, 0.75 + 0.2 * beat),
            body.skin(
                PLUM,
                linear(-50j, 50j, PLUM.light, PLUM.mid, mix(PLUM.mid, BLOOD.mid, 0.6)),
                plates,
                scales(-62 - 46j, -2 + 48j, 5, PLUM, 0.3),
                spots(1, 8 - 46j, 72 + 46j, 80, 1.3, PLUM.pale),
                glowing(
                    fire.mid,
                    1.5,
                    *(stroke([body.jaw(p) for p in curve(v)], fire.light, 1) for v in veins),
                ),
            ),
            body.lips(PLUM, 4),
            teeth(body.upper, [15, 26, 11, 17, 10, 13, 8, 6], 0.02, 0.86, 4.4),
            teeth(body.lower, [6, 9, 14, 10, 19, 12, 17, 30], 0.16, 0.97, 4.4),
            *(halo(body.skull(p), r * 2.6, fire.light, 0.7) for p, r in eyes),
            *(eye(body.skull(p), r, pose.mood, GOLD, PLUM, 0.72) for p, r in eyes),
            sculpted(
                BONE,
                3,
                inked(brow, linear(50 - 20j, -20 - 70j, PLUM.mid, PLUM.pale, BONE.light), INK, 0.5),
            ),
            stroke([body.skull(p) for p in bow(59 - 16j, 65 - 13j, -0.3)], INK, 2),
            fin("-10,34 -14,22", "-18,66 -38,59 -51,44 -49,26", _TATTERS, 0.4, beat * 0.22),
        ]
    )


def sheet(side: int, draw: Callable[[Pose], Svg], sway: float, last: Mood = Mood.SCARED) -> Image:
    """Eight frames of swimming, then wind-up, strike, rest, and fright or stupor."""
    wind_up = Pose(0.2, 0.4, Mood.FIERCE, 1.22)
    poses = [
        *SWIM,
        wind_up,
        Pose(0.5, 1, Mood.FIERCE, 1.1),
        Pose(0.7, 0.12, Mood.TIRED, 0.7),
        Pose(0.9, 0.3, last, 0.55),
    ]
    art = [glowing(BLOOD.light, 3, draw(p)) if p is wind_up else draw(p) for p in poses]
    return strip(side, [Frame(a, sway, p.phase, 5, 0.9) for a, p in zip(art, poses, strict=True)])
