"""Small scenes staged with the game's own cast: one card for each level, and the ending."""

from random import Random

from PIL.Image import Image

from . import decor, hunters, player, prey, props, traps
from .anatomy import Mood, Pose
from .geometry import Curve, bow, curve, knots, polar, ribbon, scatter, spline
from .palette import ABYSS, AZURE, BLOOD, CORAL, GOLD, INK, MINT, PLUM, RIM, VIOLET, WHITE, mix
from .particles import bubble
from .rock import boulder
from .scenery import frond, spire
from .sheet import picture
from .svg import Svg, blurred, box, dot, faded, fill, halo, linear, placed, radial, stroke, washed

_CARD = 200 + 150j


def _water(size: complex, top: str, bottom: str, rays: float) -> Svg:
    """Open water with distant spires, sunbeams of strength `rays`, and marine snow."""
    rng, w, h = Random(top), size.real, size.imag
    art = box(0, size, linear(0, h * 1j, top, bottom))
    for depth, tall in ((0.55, 0.75), (0.85, 0.5)):
        paint = mix(mix(top, bottom, depth), ABYSS, 0.15)
        for i in range(7):
            foot = complex(w * (i + rng.uniform(-0.3, 0.3)) / 6, h + 4)
            art += fill(spire(rng, foot, h * tall * rng.uniform(0.5, 1), w / 5), paint, 0.8)
    beam = linear(0, h * 0.95j, (0, WHITE, rays), (1, RIM, 0))
    sun = complex(w * 0.66, -h * 0.7)
    fans = [(1.05 + 0.19 * i, rng.uniform(0.03, 0.1)) for i in range(7)]
    beams = [fill([sun, sun + polar(h * 2, a), sun + polar(h * 2, a + d)], beam) for a, d in fans]
    snow = [
        dot(p, rng.uniform(0.4, 1), RIM, rng.uniform(0.2, 0.6))
        for p in scatter(rng, 0, size, int(w / 5))
    ]
    return art + blurred(h / 90, *beams) + "".join(snow)


def _wall(edge: str, corners: str, colour: str, murk: float) -> Svg:
    outline: Curve = curve(edge) + knots(corners)
    return washed(colour, murk, boulder(Random(edge), outline, grain=13))


def _garden(*beds: tuple[int, complex, float]) -> Svg:
    """Plants by index, each rooted at a point, at a scale."""
    plants = decor.plants()
    return "".join(placed(plants[i], root - decor.ROOT * scale, scale) for i, root, scale in beds)


def _hero(fish: Svg, at: complex, scale: float, lit: bool = True) -> Svg:
    stalk = fill(ribbon(spline([18 - 46j, 36 - 86j, 74 - 94j, 98 - 66j]), 8, 5, 3.5), CORAL.light)
    pool = halo(100 - 56j, 210, GOLD.mid, 0.42) if lit else ""
    return placed(pool + stalk + fish + placed(props.bulb(lit), 100 - 56j, 0.27), at, scale)


def _school(scale: float, *places: complex) -> Svg:
    fishes = [prey.glimmer(Pose(i / 3)) for i in range(len(places))]
    return "".join(placed(f, p, scale, flip=True) for f, p in zip(fishes, places, strict=True))


def _framed(size: complex, *layers: Svg) -> Image:
    vignette = radial(size / 2, abs(size) * 0.56, (0.55, ABYSS, 0), (1, ABYSS, 0.55))
    art = "".join(layers) + box(0, size, vignette)
    return picture(int(size.real), int(size.imag), art).convert("RGB")


def reef() -> Image:
    """Level one: the sunlit reef."""
    return _framed(
        _CARD,
        _water(_CARD, "#58d8e0", "#146cac", 0.5),
        _garden(
            (2, 16 + 134j, 0.45), (1, 172 + 134j, 0.36), (3, 136 + 142j, 0.24), (0, 48 + 140j, 0.26)
        ),
        _wall("-5,124 40,134 100,140 160,132 205,122", "205,160 -5,160", AZURE.dark, 0.25),
        _garden((4, 92 + 148j, 0.2), (6, 190 + 150j, 0.2)),
        _hero(player.cute(Pose()), 78 + 68j, 0.38),
        _school(0.12, 146 + 44j, 166 + 58j, 172 + 32j),
    )


def narrows() -> Image:
    """Level two: a tight passage, and what patrols it."""
    return _framed(
        _CARD,
        _water(_CARD, "#2484b4", "#0c3470", 0.25),
        _garden((5, 34 + 124j, 0.2), (7, 176 + 134j, 0.22), (3, 96 + 116j, 0.16)),
        _wall("-5,24 30,30 64,22 92,44 118,30 160,18 205,30", "205,-9 -5,-9", ABYSS, 0.35),
        placed(traps.urchin(0), 128 + 116j, 0.2),
        _wall("-5,114 44,124 90,110 130,124 170,132 205,118", "205,160 -5,160", ABYSS, 0.35),
        _hero(player.cute(Pose(mood=Mood.SCARED)), 44 + 78j, 0.28),
        placed(hunters.viper(Pose(gape=0.45)), 150 + 72j, 0.48, flip=True),
    )


def garden() -> Image:
    """Level three: the blind garden."""
    return _framed(
        _CARD,
        _water(_CARD, "#143c78", "#0a1840", 0.08),
        placed(hunters.gulper(Pose(gape=0.3)), 126 + 52j, 0.58, flip=True),
        _garden(
            (10, 14 + 142j, 0.42),
            (9, 112 + 146j, 0.28),
            (12, 182 + 142j, 0.32),
            (15, 148 + 146j, 0.22),
        ),
        _wall("-5,136 50,142 110,141 160,142 205,134", "205,160 -5,160", ABYSS, 0.5),
        _hero(player.toothy(Pose(mood=Mood.SCARED)), 56 + 108j, 0.26, lit=False),
    )


def lures() -> Image:
    """Level four: lights that lie."""
    bait = 138 + 66j
    return _framed(
        _CARD,
        _water(_CARD, "#2c1c64", "#0c0c30", 0),
        placed(traps.jelly(0.2), 178 + 32j, 0.24),
        faded(0.6, placed(traps.jelly(0.7), 92 + 22j, 0.15)),
        _garden((14, 18 + 144j, 0.3), (13, 60 + 146j, 0.2)),
        _wall("-5,138 50,143 110,138 160,140 205,134", "205,160 -5,160", ABYSS, 0.5),
        stroke(bow(138 + 124j, bait, 0.12), MINT.dark, 1.6),
        placed(traps.snare(0.4), 138 + 104j, 0.6),
        halo(bait, 44, MINT.mid, 0.6) + _school(0.13, bait),
        _hero(player.toothy(Pose()), 44 + 68j, 0.3),
    )


def maw() -> Image:
    """Level five: the boss."""
    return _framed(
        _CARD,
        _water(_CARD, PLUM.dark, INK, 0),
        halo(140 + 80j, 110, BLOOD.mid, 0.55),
        placed(hunters.leviathan(Pose(gape=0.75, mood=Mood.FIERCE)), 166 + 72j, 1.12, flip=True),
        _hero(player.monstrous(Pose()), 32 + 92j, 0.27),
    )


def ending() -> Image:
    """Home again in the sunlight, with a following."""
    size, rng = 640 + 360j, Random(5)
    weeds = [
        frond(rng, complex(x, 350), rng.uniform(150, 260), "#14709c")
        for x in (30, 70, 130, 540, 600)
    ]
    bubbles = [
        placed(bubble(), p, rng.uniform(0.02, 0.07)) for p in scatter(rng, 90, 560 + 220j, 18, 30)
    ]
    return _framed(
        size,
        _water(size, "#7ce8e4", mix(AZURE.dark, VIOLET.mid, 0.2), 0.55),
        halo(420 - 20j, 240, GOLD.pale, 0.85),
        *weeds,
        _garden(
            (2, 36 + 306j, 0.9),
            (1, 112 + 322j, 0.66),
            (3, 592 + 310j, 0.66),
            (0, 516 + 330j, 0.56),
            (7, 446 + 340j, 0.36),
        ),
        _wall(
            "-5,292 90,312 200,334 340,342 470,332 570,310 645,296",
            "645,370 -5,370",
            AZURE.dark,
            0.35,
        ),
        _garden(
            (4, 180 + 346j, 0.36),
            (5, 60 + 356j, 0.44),
            (6, 566 + 360j, 0.42),
            (0, 250 + 356j, 0.24),
        ),
        placed(props.checkpoint(0.2), 384 + 318j, 0.36) + placed(props.pearl(0), 310 + 336j, 0.18),
        faded(0.7, *bubbles),
        _hero(player.monstrous(Pose(0.1, 0.1, Mood.GLAD)), 276 + 184j, 1.05),
        _hero(player.cute(Pose(0.3)), 132 + 160j, 0.26),
        _hero(player.cute(Pose(0.7)), 146 + 226j, 0.2),
        _school(0.19, 440 + 104j, 470 + 140j, 492 + 88j, 436 + 172j, 522 + 124j, 500 + 184j),
        placed(prey.hatchet(Pose()), 566 + 84j, 0.24, flip=True),
    )
