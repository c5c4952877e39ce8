"""Small scenes staged with the game's own cast: one card for each level."""

from random import Random

from PIL.Image import Image

from . import decor, hunters, player, prey, props
from .anatomy import Mood, Pose
from .crystals import SLATE, chandelier, crystals
from .geometry import polar, ribbon, scatter, spline
from .landmark import rocks, rooted, shaded
from .palette import ABYSS, CORAL, EMBER, GOLD, RIM, ROSE, SAND, WHITE, Ramp
from .particles import streak
from .reef import boat, elder
from .relics import relics
from .ruins import columns, idol
from .sheet import picture, posterized
from .smokers import BASALT, smoker
from .steamer import funnel, mast
from .svg import Svg, blurred, box, dot, faded, fill, halo, linear, placed, radial, stroke, washed
from .whale import CINDER, ribs, skull

_CARD = 200 + 150j


def _water(size: complex, top: str, bottom: str, rays: float) -> Svg:
    """Open water with sunbeams of strength `rays`, and marine snow."""
    rng, w, h = Random(top), size.real, size.imag
    art = box(0, size, linear(0, h * 1j, top, bottom))
    beam = linear(0, h * 0.95j, (0, WHITE, rays), (1, RIM, 0))
    sun = complex(w * 0.66, -h * 0.7)
    fans = [(1.05 + 0.19 * i, rng.uniform(0.03, 0.1)) for i in range(7)]
    beams = [fill([sun, sun + polar(h * 2, a), sun + polar(h * 2, a + d)], beam) for a, d in fans]
    snow = [
        dot(p, rng.uniform(0.4, 1), RIM, rng.uniform(0.2, 0.6))
        for p in scatter(rng, 0, size, int(w / 5))
    ]
    return art + blurred(h / 90, *beams) + "".join(snow)


def _floor(ramp: Ramp) -> Svg:
    return placed(rocks(Random(ramp.mid), "0,596 400,606 800,594", 13, 52, ramp), 0, 0.25)


def _garden(*beds: tuple[int, complex, float]) -> Svg:
    """Frames of the decor sheet, each rooted at a point, at a scale."""
    pieces = decor.plants() + relics()
    return "".join(rooted(pieces[i], root, scale) for i, root, scale in beds)


def _distant(landmark: Svg, corner: complex, scale: float, water: str, murk: float) -> Svg:
    return washed(water, murk, placed(landmark, corner, scale))


def _hero(fish: Svg, at: complex, scale: float, lit: bool = True) -> Svg:
    stalk = fill(ribbon(spline([18 - 46j, 36 - 86j, 74 - 94j, 98 - 66j]), 8, 5, 3.5), CORAL.light)
    pool = halo(100 - 56j, 210, GOLD.mid, 0.42) if lit else ""
    return placed(pool + stalk + fish + placed(props.bulb(lit), 100 - 56j, 0.27), at, scale)


def _school(scale: float, *places: complex) -> Svg:
    fishes = [prey.glimmer(Pose(i / 3)) for i in range(len(places))]
    return "".join(placed(f, p, scale, flip=True) for f, p in zip(fishes, places, strict=True))


def _framed(*layers: Svg) -> Image:
    """A card, drawn at half its size in pixels."""
    vignette = radial(_CARD / 2, abs(_CARD) * 0.56, (0.6, ABYSS, 0), (1, ABYSS, 0.45))
    art = placed("".join(layers) + box(0, _CARD, vignette), 0, 2)
    return posterized(picture(400, 300, art).convert("RGB"), 256, dither=0.8)


def reef() -> Image:
    """Level one: the great coral, under a fishing boat."""
    return _framed(
        _water(_CARD, "#70e4e4", "#1c8cc0", 0.5),
        placed(boat(), 8 - 1j, 0.13),
        box(0, 200 + 15.6j, "#f0ffff70") + stroke([15.6j, 200 + 15.6j], WHITE, 0.7, 0.8),
        placed(elder(), 66 + 8j, 0.185),
        _garden((2, 12 + 146j, 0.26), (1, 42 + 146j, 0.2), (3, 68 + 146j, 0.14)),
        _floor(Ramp(GOLD.pale, GOLD.light, CORAL.light, ROSE.dark)),
        _hero(player.cute(Pose()), 36 + 78j, 0.26),
        _school(0.08, 82 + 38j, 94 + 28j),
    )


def narrows() -> Image:
    """Level two: the idol among its ruins."""
    currents = [
        placed(streak(), p, 0.11) for p in (16 + 26j, 44 + 16j, 70 + 30j, 14 + 106j, 84 + 100j)
    ]
    return _framed(
        _water(_CARD, "#2c78d8", "#10307c", 0.3),
        _distant(columns(), -4 + 72j, 0.175, "#1c50a8", 0.35),
        placed(idol(), 86 + 6j, 0.185),
        faded(0.5, *currents),
        _floor(shaded(SAND, 0.3)),
        _hero(player.cute(Pose()), 38 + 56j, 0.23),
    )


def garden() -> Image:
    """Level three: the steamer among the smokers."""
    return _framed(
        _water(_CARD, "#3c8460", "#0c2c2c", 0.14),
        _distant(mast(), 128 + 10j, 0.17, "#24604c", 0.5),
        placed(funnel(), 32 + 30j, 0.185, 4),
        placed(smoker(), -12 + 38j, 0.175),
        _garden((16, 184 + 148j, 0.24), (17, 154 + 148j, 0.16)),
        _floor(BASALT),
        _hero(player.toothy(Pose()), 140 + 42j, 0.21),
    )


def lures() -> Image:
    """Level four: the siphonophore over the crystals."""
    return _framed(
        _water(_CARD, "#2c1c74", "#0c0c38", 0),
        placed(chandelier(), 78, 0.165),
        placed(crystals(), -22 + 72j, 0.16),
        placed(crystals(), 152 + 100j, 0.105),
        _garden((22, 88 + 148j, 0.14), (23, 146 + 148j, 0.12)),
        _floor(SLATE),
        _hero(player.toothy(Pose()), 36 + 44j, 0.23),
    )


def maw() -> Image:
    """Level five: the whale's bones, and what picked them clean."""
    return _framed(
        _water(_CARD, "#38081c", "#8c1c24", 0),
        halo(90 + 130j, 120, EMBER.mid, 0.6),
        _distant(ribs(), -30 + 44j, 0.165, "#6c1424", 0.6),
        placed(hunters.leviathan(Pose(gape=0.7, mood=Mood.FIERCE)), 160 + 44j, 0.6, -12, flip=True),
        placed(skull(), 82 + 72j, 0.132),
        _garden((25, 14 + 148j, 0.2), (26, 44 + 148j, 0.16)),
        _floor(CINDER),
        _hero(player.monstrous(Pose()), 40 + 74j, 0.26),
    )
