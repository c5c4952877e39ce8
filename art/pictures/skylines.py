"""The near backdrops of levels two to five, in grey for the game to tint."""

import math
from random import Random

import numpy as np
from PIL import Image

from .geometry import Curve, along, arc, bow, curve, knots, polar, ribbon, spline, steps, thorn
from .scenery import frond, ground, spire, tiled
from .svg import Svg, box, dot, faded, fill, placed, stroke

_STONE, _LIT, _SHADE = "#d4d4d4", "#f0f0f0", "#b8b8b8"
_DISTANT = 0.45


def _backdrop(behind: Svg, before: Svg, lag: float) -> Image.Image:
    """Two ranks of shapes on the ground, in few enough levels to compress well."""
    image = tiled(faded(_DISTANT, behind) + before + ground(470, lag, _STONE), 0.7)
    pixels = np.asarray(image, dtype=float)
    alpha = np.round(pixels[..., 1] / 17) * 17
    grey = np.where(alpha < 100, 212, np.round((pixels[..., 0] - 212) / 14) * 14 + 212)
    return Image.fromarray(np.dstack([grey.clip(0, 255), alpha]).astype(np.uint8))


def _shape(text: str, paint: str = _STONE) -> Svg:
    return fill(knots(text), paint)


def _pyramid(tiers: int) -> Svg:
    top = -34 * tiers
    art = "".join(
        box(complex(-44 - 22 * i, top + 34 * i), complex(88 + 44 * i, 35), _STONE)
        for i in range(tiers)
    )
    art += _shape(f"-14,{top} 14,{top} 34,0 -34,0", _LIT)
    art += "".join(
        stroke([complex(-34, y), complex(34, y)], _STONE, 3) for y in range(top + 8, 0, 11)
    )
    shrine = _shape(
        "-28,1 -28,-34 -36,-34 -30,-48 -12,-48 -12,-60 12,-60 12,-48 30,-48 36,-34 28,-34 "
        "28,1 10,1 8,-26 -8,-26 -10,1"
    )
    return art + placed(shrine, top * 1j)


def _pillar(x: float, height: float, whole: bool = True) -> Svg:
    cap = _shape("-11,14 -19,4 -19,-2 19,-2 19,4 11,14" if whole else "-11,1 -8,-16 0,-6 5,-9 11,1")
    return _shape(f"{x - 13},0 {x - 11},{-height} {x + 11},{-height} {x + 13},0") + placed(
        cap, complex(x, -height)
    )


def _temple() -> Svg:
    art = "".join(_pillar(x, 200) for x in (-100, -50, 0, 50)) + _pillar(100, 130, False)
    art += _shape(
        "-124,-200 -124,-222 -136,-226 0,-284 30,-270 26,-252 52,-244 48,-226 74,-218 68,-200"
    )
    return (
        art
        + dot(-4 - 248j, 14, _LIT)
        + box(-124 - 222j, 184 + 5j, _SHADE)
        + box(-136 - 84j, 272 + 84j, _STONE)
    )


def _aqueduct(spans: int, height: float) -> Svg:
    art = ""
    for x in range(0, 76 * spans, 76):
        gap = [x + 12, *arc(complex(x + 38, 54 - height), 26, math.pi, math.tau), x + 64]
        art += fill(
            [x - 1, *gap, x + 77, complex(x + 77, -height), complex(x - 1, -height)], _STONE
        )
    return art + placed(_shape("0,0 30,0 22,12 34,20 10,30 0,50"), complex(76 * spans, -height))


def ruins() -> Image.Image:
    """Temples, arches and stepped pyramids."""
    rng = Random(2)
    behind = placed(_pyramid(10), 420 + 490j) + placed(_aqueduct(4, 300), 790 + 490j)
    before = placed(_temple(), 170 + 510j, 1.15, -3) + placed(_pyramid(6), 690 + 490j)
    before += placed(_aqueduct(1, 150), 400 + 490j, 1.1, 3)
    before += placed(_pillar(0, 250), 905 + 490j, 1.1, 7) + placed(
        _pillar(0, 130, False), 975 + 490j, 1.1, -5
    )
    before += "".join(frond(rng, x + 490j, h, _STONE) for x, h in ((355, 130), (868, 170)))
    return _backdrop(behind, before, 0.2)


def _steamer() -> Svg:
    art = _shape(
        "-190,110 -226,-74 -100,-66 -100,-104 60,-104 60,-140 112,-140 108,-68 160,-72 "
        "244,-96 206,40 150,130 40,190"
    )
    art += _shape("-76,-100 -84,-206 -46,-208 -40,-100") + _shape(
        "-8,-100 -14,-190 0,-178 10,-196 24,-184 28,-100"
    )
    art += box(-83 - 188j, 38 + 9j, _LIT) + stroke([160 - 70j, 156 - 270j], _STONE, 6)
    art += stroke([126 - 224j, 190 - 228j], _STONE, 4) + stroke(
        [-170 - 70j, -178 - 180j], _STONE, 6
    )
    art += "".join(
        stroke(bow(156 - 262j, p, k), _STONE, 2)
        for p, k in ((240 - 96j, 0.05), (90 - 140j, -0.06), (-50 - 204j, -0.1))
    )
    art += "".join(dot(x - 44j, 6, _LIT) for x in range(-190, 200, 34))
    return art + "".join(box(x - 94j, 12 + 14j, _LIT) for x in range(-86, 100, 24))


def _plume(rng: Random, mouth: complex, height: float) -> Svg:
    return "".join(
        dot(
            mouth + complex(46 * t * t + rng.uniform(-26, 26) * t, -height * t),
            (6 + 22 * t) * rng.uniform(0.7, 1.1),
            _STONE,
        )
        for t in steps(34)
    )


def wrecks() -> Image.Image:
    """Smoking chimneys, wrecks and masts."""
    rng = Random(3)
    behind, before = (
        placed(_steamer(), 830 + 440j, 0.7, 24, flip=True),
        placed(_steamer(), 420 + 440j, 1, -11),
    )
    for x, height, girth in ((70, 290, 74), (140, 170, 54), (735, 130, 48), (950, 240, 70)):
        stack = ribbon(
            bow(x + 490j, complex(x, 490 - height), 0.03),
            girth * 1.3,
            girth * 0.7,
            girth * 0.5,
            girth * 0.24,
        )
        before += fill(stack, _STONE) + "".join(
            dot(p + (x - p.real) * 0.25, rng.uniform(3, 9), _STONE) for p in stack
        )
        behind += _plume(rng, complex(x, 490 - height), 160)
    behind += fill(spire(rng, 220 + 500j, 260, 110), _STONE)
    mast = (
        stroke([0, -260j], _STONE, 8)
        + stroke([-50 - 176j, 50 - 186j], _STONE, 5)
        + box(-14 - 226j, 28 + 18j, _STONE)
    )
    mast += "".join(stroke([-210j, x], _STONE, 2) for x in (-60, -36, 50))
    return _backdrop(behind, before + placed(mast, 830 + 490j, 1, 12), 0.4)


def _shard(root: complex, length: float, width: float, degrees: float) -> Svg:
    w, neck = width / 2, width * 0.9 - length
    art = _shape(f"{-w * 0.7},40 {-w},{neck} 0,{-length} {w},{neck} {w * 0.7},40")
    art += _shape(
        f"{-w * 0.7},40 {-w},{neck} 0,{-length} {-w * 0.35},{neck + w * 0.3} {-w * 0.25},40", _LIT
    )
    art += _shape(f"{w * 0.7},40 {w},{neck} {w * 0.45},{neck + w * 0.3} {w * 0.3},40", _SHADE)
    return placed(art, root, 1, degrees)


def spires() -> Image.Image:
    """Leaning crystals."""
    rng = Random(4)
    behind = "".join(
        _shard(x + 490j, rng.uniform(280, 470), rng.uniform(36, 60), rng.uniform(-24, 24))
        for x in range(20, 1024, 128)
    )
    before = ""
    for x, height, lean in ((150, 430, 12), (440, 250, -8), (720, 380, -16), (930, 170, 10)):
        for turn, share in ((-44, 0.4), (42, 0.45), (-22, 0.66), (20, 0.6), (0, 1)):
            before += _shard(x + turn + 490j, height * share, 20 + height * share / 9, lean + turn)
    return _backdrop(behind, before, 0.8)


def _ribcage(count: int, height: float) -> Svg:
    spine: Curve = [
        complex(p.real * count * 50, p.imag * height)
        for p in curve("0,-0.86 0.3,-1 0.7,-0.8 1.1,-0.3 1.3,0")
    ]
    art = stroke(spine, _STONE, 14)
    for t in steps(count * 3):
        at = along(spine, t)
        art += dot(at, 13, _STONE) + fill(
            thorn(at, at + polar(48 - 16 * t, -1.6 + 1.1 * t), 16, 0.1), _STONE
        )
    for t in steps(count):
        top = along(spine, 0.62 * t)
        rib = spline([top - p * top.imag for p in (0, -0.14 + 0.2j, -0.18 + 0.55j, -0.05 + 1j)])
        art += fill(ribbon(rib, 14, 21, 16, 7), _STONE)
    return art


def boneyard() -> Image.Image:
    """Giant ribs, fangs and spines."""
    rng = Random(5)
    behind = placed(_ribcage(5, 270), 700 + 490j, flip=True)
    behind += "".join(
        fill(thorn(x + 500j, complex(x + lean, top), 64, -lean / 500), _STONE)
        for x, lean, top in ((770, 100, 40), (1010, -90, 70), (30, 60, 150))
    )
    before = placed(_ribcage(6, 320), 110 + 490j)
    for x, lean, top, width in (
        (600, 50, 270, 52),
        (690, 90, 150, 62),
        (940, -90, 190, 60),
        (860, -36, 330, 40),
    ):
        before += fill(thorn(x + 500j, complex(x + lean, top), width, -lean / 450), _STONE)
    for x in range(10, 1024, 47):
        before += fill(
            thorn(
                x + 490j,
                complex(x + rng.uniform(-20, 20), rng.uniform(385, 440)),
                26,
                rng.uniform(-0.1, 0.1),
            ),
            _STONE,
        )
    return _backdrop(behind, before, 0.5)
