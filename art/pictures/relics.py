"""Decor for the wreck, the crystal shaft and the lair, rooted as `decor` is."""

from random import Random

from .crystals import AMETHYST, SLATE, prism
from .decor import ROOT
from .geometry import along, arc, bow, curve, heading, knots, loop, polar, ribbon, steps
from .landmark import barrel, rocks, solid, stains, weed
from .palette import BLOOD, CHALK, ICE, ROSE, RUST, VERDIGRIS, Ramp
from .smokers import chimney, colony, smoke, worm
from .svg import Svg, clipped, dot, fill, halo, linear, oval, placed, stroke
from .whale import CINDER, bone, fang, polyps


def _anchor(rng: Random) -> Svg:
    shank = solid(ribbon([-52j, 76j], 13, 16), RUST, 4) + solid(
        ribbon([-36 - 36j, 36 - 36j], 9, 13, 9), RUST, 4
    )
    arms = solid(ribbon(curve("-54,34 -36,68 0,82 36,68 54,34"), 9, 15, 19, 15, 9), RUST, 5)
    fluke = solid(loop("58,10! 68,48! 38,40!"), RUST, 4)
    art = (
        stroke(arc(-64j, 12, 0, 6.3), RUST.light, 7)
        + shank
        + arms
        + fluke
        + placed(fluke, 0, flip=True)
    )
    art = placed(art + weed(rng, [-34 - 38j, -14 - 38j], 3, 46), -8 + 12j, 1, -12)
    chain = curve("-12,-52 30,-26 52,30 76,90")
    for i, t in enumerate(steps(13)):
        at, ahead = along(chain, t), heading(chain, t)
        link = [
            at + ahead * complex(p.real * 9, p.imag * (1 if i % 2 else 5.5))
            for p in arc(0, 1, 0, 6.3)
        ]
        art += stroke(link, RUST.dark, 6) + stroke(link, RUST.light, 3.4)
    return art


def _amphora(rng: Random) -> Svg:
    jar = loop(
        "-20,-66! 20,-66! 13,-52 15,-32 42,-10 44,28 22,74 10,98! -10,98! -22,74 -44,28 "
        "-42,-10 -15,-32 -13,-52"
    )
    handle = stroke(curve("14,-50 36,-52 42,-34 34,-14"), RUST.mid, 8)
    zigzag = [complex(x, 4 if i % 2 else 16) for i, x in enumerate(range(-48, 50, 8))]
    marks = stroke([-50 + 10j, 50 + 10j], RUST.dark, 22, 0.8) + stroke(zigzag, RUST.pale, 2.6)
    marks += stains(rng, jar[40:70], 9, 9, VERDIGRIS.mid, 0.8)
    art = (
        handle
        + placed(handle, 0, flip=True)
        + solid(jar, RUST, 9, marks, paint=barrel(-46, 46, RUST))
    )
    return placed(
        art + oval(-66j, 22, 7, RUST.pale) + oval(-66j, 16, 4, RUST.dark), 10 + 4j, 1, 12
    ) + rocks(rng, "-36,92 24,92", 3, 20, Ramp(*CHALK[1:], RUST.dark))


def _cluster(rng: Random, ramp: Ramp, *shards: tuple[int, int, int]) -> Svg:
    """Crystals, each given as its length, width and lean."""
    art = "".join(
        prism(rng, ROOT + lean * 0.5, length, width, lean, ramp) for length, width, lean in shards
    )
    return halo(14j, 86, ramp.mid, 0.7) + art + rocks(rng, "-28,96 28,96", 3, 18, SLATE)


def _glass_sponges(ramp: Ramp) -> Svg:
    art = halo(0, 90, ramp.mid, 0.5)
    for top, width in ((-50 - 14j, 34), (54 + 10j, 30), (6 - 76j, 44)):
        spine = bow(ROOT + top.real * 0.15, top, top.real / 330 + 0.02)
        vase = ribbon(spine, 9, width * 0.75, width, width * 0.8)
        mesh = [
            stroke([complex(-90, y), complex(90, y + d)], ramp.pale, 1.5, 0.8)
            for y in range(-260, 280, 15)
            for d in (-160, 160)
        ]
        art += fill(vase, linear(ROOT, top, ramp.dark, ramp.mid, ramp.light), 0.7) + clipped(
            vase, *mesh
        )
        lip = [
            top + heading(spine, 1) * complex(p.real * 5, p.imag * width * 0.43)
            for p in arc(0, 1, 0, 6.3)
        ]
        art += stroke(vase, ramp.light, 2) + fill(lip, ramp.mid) + stroke(lip, ramp.pale, 3)
    return art


def _fish_skull(rng: Random) -> Svg:
    head = loop("-84,52! -60,26 -20,4 24,-14 64,0 80,44 66,94! 30,94! 20,66 -30,64")
    holes = (
        fill(loop("8,22! 34,14 52,32 40,50 18,44"), BLOOD.dark)
        + dot(32 + 34j, 5, BLOOD.light)
        + oval(-46 + 38j, 8, 4, BLOOD.dark)
    )
    art = "".join(
        fang(p, p + polar(46, a), 20, 0.12)
        for p, a in ((10 - 2j, -1.4), (38 - 4j, -1.1), (60 + 8j, -0.9))
    )
    art += "".join(fang(x + 54j, x + 86j, 14, 0.08) for x in range(-68, 16, 19))
    return (
        art
        + bone(rng, ribbon(curve("-78,90 -10,94 50,88"), 8, 14, 20), 4)
        + bone(rng, head, 9, holes)
    )


def relics() -> list[Svg]:
    """Four for the wreck, four for the crystal shaft, and four for the lair."""
    rng = Random(16)
    ribs = [bow(x + ROOT, complex(x + 52, y), -0.24) for x, y in ((-58, -78), (-18, -42), (22, 0))]
    fangs = (-40, -62 - 6j, 34, 0.12), (42, 62 + 14j, 30, -0.12), (0, 14 - 84j, 48, -0.12)
    return [
        "".join(
            worm(ROOT + top.real * 0.35, top, 14)
            for top in knots("6,-44 -30,-20 40,-10 -58,24 62,36 -6,34")
        ),
        _anchor(rng),
        _amphora(rng),
        smoke(rng, -10j, 62, 64)
        + chimney(rng, 86j, 4j, 66)
        + colony(rng, ROOT + 40, 3, 48, 9, 0.2),
        _cluster(rng, AMETHYST, (118, 32, -28), (128, 34, 26), (184, 46, -2), (70, 26, 12)),
        _cluster(
            rng, ICE, (96, 24, -42), (150, 28, -15), (180, 30, 10), (110, 28, 36), (80, 26, -6)
        ),
        _glass_sponges(ICE),
        _cluster(
            rng,
            ROSE._replace(dark=AMETHYST.dark),
            (84, 34, -40),
            (140, 52, 16),
            (74, 30, 48),
            (80, 34, -12),
        ),
        "".join(bone(rng, ribbon(rib, 22, 20, 15, 4), 5) for rib in ribs)
        + rocks(rng, "-56,96 28,96", 4, 18, CINDER),
        "".join(fang(ROOT + x, tip, w, k) for x, tip, w, k in fangs)
        + rocks(rng, "-46,96 46,96", 4, 20, CINDER),
        polyps(rng, ROOT, 5, 150) + polyps(rng, ROOT, 2, 84),
        _fish_skull(rng),
    ]
