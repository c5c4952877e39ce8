"""A valley in the morning, in watercolour and ink."""

from random import Random

import numpy as np
from PIL import Image

from pictures.geometry import bow, curve, knots, loop, pebble, ribbon, scatter, thorn
from pictures.sheet import picture
from pictures.svg import (
    Svg,
    box,
    clipped,
    dot,
    faded,
    fill,
    halo,
    inked,
    linear,
    oval,
    placed,
    stroke,
)

from .castle import castle
from .oak import oak
from .ornament import GOLD, INK, LEAF, PAPER, WAX, flower, sprig


def _sky() -> Svg:
    body = box(0, 1280 + 720j, linear(0, 470j, "#9ccdd2", "#d4e6d2", "#fdeec4", "#fbd0a0"))
    body += halo(560 + 400j, 420, "#fffbe0", 0.9) + dot(560 + 390j, 46, "#fffdf0")
    cloud = loop(
        "-110,0! -92,-18 -64,-18! -48,-44 -14,-42! 12,-62 46,-48 54,-28! 82,-28 96,-12! 124,0! 0,6"
    )
    cloud_body = inked(cloud, linear(-60j, 6j, "#ffffff", "#fffaea", "#f8d8c0"), "#c9b4a8", 0.5)
    for at, scale in (
        (660 + 78j, 0.8),
        (900 + 96j, 0.55),
        (1190 + 250j, 1.1),
        (250 + 270j, 0.9),
        (860 + 260j, 0.7),
    ):
        body += faded(0.9, placed(cloud_body, at, scale))
    bird = stroke(curve("-9,-2 -4,-4 0,1! 4,-5 10,-4"), INK, 1.4, 0.75)
    return body + "".join(
        placed(bird, at) for at in knots("772,44 800,58 818,36 1120,160 1146,146")
    )


def _hill(crest: str, top: str, foot: str, pen: str) -> Svg:
    line = curve(crest)
    high = min(p.imag for p in line)
    outline = [*line, complex(line[-1].real, 730), complex(line[0].real, 730)]
    return inked(outline, linear(high * 1j, (high + 170) * 1j, top, foot), pen, 0.7)


def _grove(rng: Random, low: complex, high: complex, count: int, scale: float) -> Svg:
    body = ""
    for at in sorted(scatter(rng, low, high, count, 14 * scale), key=lambda p: p.imag):
        crown = pebble(rng, -26j, rng.uniform(10, 15), rng.uniform(16, 22))
        paint = linear(
            -14 - 44j, 12 - 6j, rng.choice((LEAF.light, LEAF.light, "#e8c064")), "#5a8a54"
        )
        tree = oval(4, 13, 3, LEAF.dark, 0.25) + inked(crown, paint, LEAF.dark, 0.6)
        body += placed(
            tree + stroke([0, -22j], INK, 1.6, 0.8) + stroke([-12j, 5 - 19j], INK, 1, 0.8),
            at,
            scale,
        )
    return body


def _land(rng: Random) -> Svg:
    road = ribbon(
        curve("1186,432 1162,480 1196,520 1130,572 960,612 780,660 670,790"), 12, 22, 44, 130
    )
    cobbles = "".join(
        fill(pebble(rng, at, (at.imag - 400) / 34, (at.imag - 400) / 90), PAPER.dark, 0.35)
        for at in scatter(rng, 620 + 450j, 1220 + 720j, 420, 17)
    )
    return (
        _hill(
            "0,400 150,340 260,385 380,360 540,430 720,380 850,400 1010,320 1140,350 1280,300",
            "#b4b8d0",
            "#f0dcc4",
            "#a8a4c0",
        )
        + _hill(
            "0,440 200,425 420,470 640,455 860,480 1100,430 1280,440",
            "#a4c4ac",
            "#e0e4b4",
            "#88a898",
        )
        + _grove(rng, 140 + 462j, 420 + 490j, 16, 0.6)
        + _hill(
            "640,580 860,540 1040,470 1130,438 1230,436 1290,456", "#c0d482", "#86ae68", "#6f9a5a"
        )
        + _hill("0,520 200,515 440,560 700,570 1000,590 1290,570", "#d4dc8c", "#8cb45c", "#7da054")
        + inked(road, "#f6e2b0", "#b99a5c", 0.8)
        + clipped(road, cobbles)
        + placed(castle(), 1184 + 444j, 1.08)
        + _grove(rng, 1228 + 470j, 1280 + 570j, 8, 0.95)
        + _grove(rng, 1020 + 480j, 1120 + 530j, 7, 0.85)
        + _grove(rng, 170 + 530j, 330 + 570j, 5, 1)
        + _hill("-10,630 200,625 420,650 560,690 620,730", "#98bc5c", "#47744a", LEAF.dark)
        + _hill("800,730 900,676 1080,636 1290,618", "#98bc5c", "#47744a", LEAF.dark)
    )


def _toadstool() -> Svg:
    cap = loop("-34,-36 -24,-58 0,-68 24,-58 34,-36 0,-31")
    spots = "".join(
        oval(p, 5, 3.8, PAPER.pale) for p in knots("-20,-48 -4,-60 6,-44 21,-53 28,-38 -12,-36")
    )
    stalk = inked(
        loop("-7,-36 7,-36 9,-14 11,0 -11,0 -8,-14"),
        linear(-10, 10, PAPER.pale, PAPER.mid),
        INK,
        1.1,
    )
    return (
        stalk + inked(cap, linear(-68j, -30j, "#ee7050", WAX.mid), INK, 1.2) + clipped(cap, spots)
    )


def _meadow(rng: Random) -> Svg:
    body = ""
    for stem in "1290,730 1262,660 1270,590", "1250,730 1222,680 1180,650", "0,730 20,690 6,650":
        body += sprig(curve(stem), 9, 38)
    spots = scatter(rng, 668j, 530 + 735j, 80, 15) + scatter(rng, 900 + 690j, 1280 + 735j, 50, 15)
    spots += scatter(rng, 1080 + 648j, 1280 + 690j, 16, 18)
    for at in sorted(spots, key=lambda p: p.imag):
        for lean in -8, 0, 7:
            tip = at + complex(lean, -rng.uniform(10, 22))
            body += fill(thorn(at, tip, 3, lean / 60), rng.choice(LEAF[1:]))
        if rng.random() < 0.5:
            head = at + complex(rng.uniform(-6, 6), -rng.uniform(14, 28))
            petals = rng.choice((PAPER.pale, PAPER.pale, "#f4a8a8", GOLD.light, "#b4b0e8"))
            body += stroke(bow(at, head, 0.1), LEAF.dark, 1.3) + flower(
                head, rng.uniform(5, 8), petals, 0.6
            )
    stools = (
        (250 + 700j, 0.9, -6),
        (292 + 708j, 0.55, 12),
        (1130 + 712j, 1.0, 5),
        (1082 + 714j, 0.6, -12),
    )
    return body + "".join(placed(_toadstool(), *stool) for stool in stools)


def _on_paper(painting: Image.Image) -> Image.Image:
    """Adds the uneven pooling of a wash, and the paper's tooth."""
    rng, pixels = np.random.default_rng(5), np.asarray(painting.convert("RGB")) / 255
    for cell, depth in (70, 0.05), (16, 0.025), (3, 0.02):
        coarse = rng.standard_normal((720 // cell, 1280 // cell)).astype(np.float32)
        density = np.asarray(Image.fromarray(coarse).resize((1280, 720), Image.Resampling.BICUBIC))
        pixels = pixels ** (1 + depth * density[..., None])
    return Image.fromarray((pixels * 255).round().astype(np.uint8))


def backdrop() -> Image.Image:
    """The whole scene."""
    rng = Random(2)
    return _on_paper(picture(1280, 720, _sky() + _land(rng) + oak() + _meadow(rng)))
