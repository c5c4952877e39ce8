"""The ending's backdrop: the abyss wakes, over the leviathan's bones."""

import math
from itertools import pairwise
from random import Random

import imagequant
import numpy as np
from PIL import Image

from . import decor, traps
from .bones import skeleton
from .geometry import Curve, along, curve, knots, pebble, polar, scatter, steps, thorn
from .palette import ABYSS, AZURE, GOLD, MINT, RIM, ROSE, VIOLET, WHITE, mix
from .props import star
from .scenery import spire
from .sheet import picture
from .svg import Svg, box, dot, faded, fill, halo, inked, linear, photophore, placed, stroke

_SIZE = 1280 + 720j
_CENTRE = 640 + 290j
_LIGHTS = MINT, AZURE, AZURE, GOLD, ROSE, VIOLET
_SKYLIGHT = 800 - 150j


def _water() -> Svg:
    art = box(0, _SIZE, linear(0, 520j, "#0c1648", "#122468", "#15407c"))
    return art + halo(300 + 250j, 340, VIOLET.mid, 0.45) + halo(1000 + 400j, 340, MINT.dark, 0.6)


def _distance(rng: Random) -> Svg:
    """Ranks of pillars and stalactites, paler the farther they are."""
    art = ""
    for tall, colour, count in ((150, "#14286c", 22), (250, "#0f1c58", 13)):
        for t in steps(count):
            x = 1280 * t + rng.uniform(-25, 25)
            height = tall * (0.3 + 1.5 * abs(t - 0.5)) * rng.uniform(0.7, 1.2)
            mist = linear((500 - height) * 1j, 540j, colour, mix(colour, "#1c5088", 0.6))
            art += fill(spire(rng, x + 520j, height, 96), mist)
            art += fill([p.conjugate() for p in spire(rng, x + 40, height * 1.1 + 40, 90)], colour)
    return art


def _shaft(rng: Random) -> Svg:
    """Daylight, in thin blades, from a gap in the roof down to the skull."""
    art = halo(838 + 0j, 190, AZURE.light, 0.5)
    for width, strength in [(0.2, 0.07), (0.16, 0.08), (0.11, 0.1), *[(0.02, 0.1)] * 11]:
        angle = 1.27 + (rng.uniform(-0.17, 0.17) if width < 0.1 else 0)
        fade = linear(0, 530j, (0, RIM, strength * 2), (0.45, RIM, strength * 0.7), (1, RIM, 0))
        half = width * rng.uniform(0.6, 1.1)
        art += fill([_SKYLIGHT, *(_SKYLIGHT + polar(800, angle + s) for s in (-half, half))], fade)
    return art + halo(842 - 4j, 84, WHITE, 0.95)


def _spark(rng: Random, at: complex, size: float) -> Svg:
    """One living light. The least are single pixels, and the greatest twinkle."""
    ramp = rng.choice(_LIGHTS)
    at = complex(int(at.real) + 0.5, int(at.imag) + 0.5)
    if size < 0.86:
        return dot(at, 0.55 + size * 0.6, ramp.light, 0.45 + size * 0.6)
    if size < 0.985:
        return halo(at, 5.5, ramp.mid, 0.55) + dot(at, 1.6, ramp.light) + dot(at, 0.9, ramp.pale)
    return photophore(at, 2.6, ramp) + fill(star(at, 11), ramp.pale)


def _stars(rng: Random) -> Svg:
    """A field of lights and two rivers of them, which keep clear of the centre."""
    places = scatter(rng, 0, 1280 + 500j, 2400)
    for line in ("40,380 200,250 380,170 560,110 760,90", "720,440 900,330 1060,230 1240,190"):
        river = curve(line)
        places += [
            along(river, rng.random()) + complex(rng.gauss(0, 22), rng.gauss(0, 24))
            for _ in range(1100)
        ]
    art = ""
    for p in places:
        out = math.hypot((p - _CENTRE).real / 300, (p - _CENTRE).imag / 190)
        if rng.random() < 0.15 + out**3:
            art += _spark(rng, p, rng.random() * min(1, 0.3 + out * 0.7))
    return art


def _cobbles(rng: Random, edge: Curve, size: float, rows: int, source: complex) -> Svg:
    """Courses of stones behind an edge, lit from `source` and darker with every course."""
    art, length = "", sum(abs(b - a) for a, b in pairwise(edge))
    for row in range(rows):
        for t in steps(int(length / size / 1.15)):
            at = along(edge, t + rng.uniform(-0.008, 0.008))
            out = (at - source) / abs(at - source)
            at += out * size * (row + rng.uniform(-0.2, 0.2))
            r = size * rng.uniform(0.7, 1.15)
            hue = mix(rng.choice(("#30449c", "#4a3c9c", "#24589c")), ABYSS, (row / rows) ** 0.6)
            shades = mix(hue, AZURE.light, 0.4 if row == 0 else 0.03), hue, mix(hue, ABYSS, 0.55)
            paint = linear(at - out * r * 0.9, at + out * r * 0.3, *shades)
            art += inked(pebble(rng, at, r, r * 0.75, 0.18), paint, ABYSS, 0.6)
    return art


def _vault(rng: Random, edge: str, corners: str) -> Svg:
    """One side of the near roof, hung with stalactites and glow-worms' threads."""
    line, art = curve(edge), ""
    for t in steps(17)[3:]:
        root = along(line, t + rng.uniform(-0.02, 0.02))
        tip = root + 1j * rng.uniform(30, 60 + abs(root.real - 640) / 7)
        paint = linear(root - 12, root + 12, "#0c1440", "#1c2c74", "#3864b0")
        art += inked(thorn(root, tip, rng.uniform(16, 30), 0.02), paint, ABYSS, 0.6)
    for t in steps(26)[5:]:
        root, ramp = along(line, t), rng.choice((MINT, AZURE))
        root = complex(int(root.real) + 0.5, root.imag)
        drop = rng.uniform(30, 50 + abs(root.real - 640) / 4)
        art += stroke([root, root + drop * 1j], ramp.mid, 1, 0.3)
        art += "".join(dot(root + y * 1j, 1.1, ramp.light, 0.8) for y in range(12, int(drop), 11))
        art += photophore(root + drop * 1j, 1.9, ramp)
    art += fill(line + knots(corners), ABYSS) + _cobbles(rng, line, 20, 4, _CENTRE + 100j)
    for _ in range(130):
        at = along(line, rng.random())
        at += (at - _CENTRE) * rng.uniform(-0.01, 0.2)
        art += _spark(rng, at, rng.random()) if at.imag < 510 else ""
    return art


def _garden(*beds: tuple[int, complex, float]) -> Svg:
    plants = decor.plants()
    return "".join(placed(plants[i], root - decor.ROOT * scale, scale) for i, root, scale in beds)


def _dithered(image: Image.Image) -> Image.Image:
    """The picture in 256 colours. A fine grain breaks up the bands that diffusion leaves."""
    pixels = np.asarray(image.convert("RGB"), dtype=np.float64)
    grain = np.random.default_rng(0).uniform(-0.5, 0.5, (image.height, image.width, 1))
    strength = np.clip((pixels[..., 2:] - 32) / 14, 0, 3.2)
    grainy = Image.fromarray((pixels + grain * strength).round().clip(0, 255).astype(np.uint8))
    indexed: Image.Image = imagequant.quantize_pil_image(
        grainy.convert("RGBA"), dithering_level=0.8
    )
    return indexed


def ending() -> Image.Image:
    """A vast cavern full of lights, calm in the centre and dark below y = 530."""
    rng = Random(8)
    floor = curve("-10,500 160,516 400,520 640,524 900,520 1120,518 1290,500")
    dusk = linear(496j, 570j, (0, ABYSS, 0), (0.5, ABYSS, 0.72), (1, ABYSS, 1))
    jellies = (196 + 262j, 0.26), (262 + 214j, 0.16), (1136 + 286j, 0.2)
    layers = [
        _water(),
        _distance(rng),
        _stars(rng),
        *(faded(0.85, placed(traps.jelly(size * 3), at, size)) for at, size in jellies),
        skeleton(),
        _shaft(rng),
        _vault(
            rng,
            "30,530 26,380 60,230 150,116 320,52 540,26 690,22 768,-6",
            "768,-99 -99,-99 -99,530",
        ),
        _vault(
            rng,
            "1256,530 1260,400 1236,260 1180,140 1080,66 980,36 916,-6",
            "916,-99 1380,-99 1380,530",
        ),
        _garden(
            (10, 70 + 512j, 0.8),
            (14, 142 + 520j, 0.6),
            (9, 226 + 522j, 0.36),
            (13, 330 + 524j, 0.3),
            (15, 452 + 524j, 0.34),
            (9, 776 + 526j, 0.2),
            (8, 862 + 524j, 0.3),
            (13, 912 + 524j, 0.26),
            (12, 1226 + 512j, 0.7),
            (9, 1176 + 522j, 0.42),
        ),
        fill(floor + knots("1290,730 -10,730"), ABYSS),
        _cobbles(rng, floor, 15, 3, 640 - 4000j),
        box(496j, _SIZE, dusk),
        faded(
            0.3,
            _garden(
                (10, 40 + 740j, 1.1),
                (14, 130 + 736j, 0.6),
                (12, 1244 + 744j, 0.95),
                (9, 1160 + 730j, 0.45),
            ),
        ),
        *(
            _spark(rng, along(floor, rng.random()) - rng.uniform(2, 40) * 1j, rng.random())
            for _ in range(170)
        ),
    ]
    return _dithered(picture(1280, 720, "".join(layers)))
