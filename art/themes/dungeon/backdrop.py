"""A vaulted hall. It is painted in flat colours, then lit in dithered steps."""

from random import Random

import numpy as np
from PIL import Image

from platformer.palette import CLEAR
from platformer.pixels import Picture, blank, disc, line, moved, places, stamp

from . import props, torch
from .icons import icon
from .palette import STONE, VOID, image

_WIDTH, _HEIGHT, _FLOOR = 427, 240, 200
_MIDDLE = _WIDTH // 2
_PILLARS = 31, 396
_TORCH_TOP = 84
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16
_TINTS = np.array([
    (0.26, 0.27, 0.40), (0.38, 0.38, 0.52), (0.55, 0.51, 0.62), (0.78, 0.65, 0.66),
    (1.05, 0.80, 0.66), (1.35, 0.98, 0.66), (1.70, 1.22, 0.68),
])  # fmt: skip


def _block(rng: Random, width: int, height: int, shade: int) -> Picture:
    """A bevelled, pitted stone with mortar below it and to its right."""
    block = np.full((height, width), STONE[shade])
    block[0], block[:, 0] = STONE[shade + 1], STONE[shade + 1]
    block[-2], block[:, -2] = STONE[shade - 1], STONE[shade - 1]
    for _ in range(width * height // 45):
        x, y = rng.randrange(1, width - 3), rng.randrange(1, height - 2)
        block[y, x : x + rng.randint(1, 3)] = STONE[shade + rng.choice((-1, -1, 1))]
    if rng.random() < 0.14 and height > 7:
        x = rng.randrange(3, width - 5)
        line(block, (x, 0), (x + 2, 3), STONE[1])
        line(block, (x + 2, 3), (x + 1, height - 3), STONE[1])
    block[-1], block[:, -1], block[0, 0] = STONE[1], STONE[1], STONE[1]
    return block


def _wall(hall: Picture, rng: Random) -> None:
    for top in range(0, _FLOOR, 10):
        left = -rng.randrange(20)
        while left < _WIDTH:
            width = rng.randint(15, 26)
            stamp(hall, _block(rng, width, 10, rng.choice((2, 3, 3, 3))), left, top)
            left += width


def _floor(hall: Picture, rng: Random) -> None:
    """Flagstones whose joints run to a point on the far wall."""
    x, y = places(hall)
    row = np.searchsorted([205, 212, 221, 232], y, "right")
    column = np.floor((x - _MIDDLE) / np.maximum(y - 110, 1) * 3.4 + row / 2).astype(int)
    slab, floor = row * 37 + column, y >= _FLOOR
    shades = np.array([rng.choice((3, 3, 4)) for _ in range(97)])[slab % 97]
    joint = (slab != np.roll(slab, 1, 0)) | (slab != np.roll(slab, 1, 1)) | (y == _FLOOR)
    shades += moved(joint, 0, 1)
    shades -= np.repeat(np.random.default_rng(2).random((_HEIGHT, 143)) < 0.05, 3, 1)[:, :_WIDTH]
    shades[joint] = 1
    hall[floor] = np.array(list(STONE))[shades][floor]


def _arch(hall: Picture, centre: tuple[int, int], across: int, down: int, stones: int) -> None:
    """The upper half of a ring of wedges."""
    x, y = places(hall)
    ring = disc(hall, centre, across + 12, down + 12) & ~disc(hall, centre, across, down)
    ring &= y < centre[1]
    angle = np.arctan2((centre[1] - y) / (down + 6), (x - centre[0]) / (across + 6))
    wedge = (angle / np.pi * stones).astype(int)
    hall[moved(ring, 0, 3)] = STONE[1]
    hall[ring] = STONE[4]
    hall[ring & ~moved(ring, 0, 2)] = STONE[5]
    hall[ring & ~moved(ring, 0, -2)] = STONE[3]
    hall[ring & ((wedge != np.roll(wedge, 1, 1)) | ~moved(ring, 0, 1))] = STONE[1]


def _gate(hall: Picture, rng: Random) -> None:
    x, y = places(hall)
    way = (disc(hall, (_MIDDLE, 120), 40, 44) | (abs(x - _MIDDLE) < 40) & (y >= 120)) & (y < _FLOOR)
    hall[way] = VOID
    hall[way & (y % 16 < 2) & (y < 180)] = STONE[2]
    hall[way & (x % 10 == 3) & (y < 188)] = STONE[4]
    hall[way & (x % 10 == 4) & (y < 186)] = STONE[2]
    _arch(hall, (_MIDDLE, 120), 40, 44, 11)
    for top in range(120, _FLOOR, 10):
        for left in _MIDDLE - 52, _MIDDLE + 40:
            stamp(hall, _block(rng, 13, 10, 4), left, top)


def _pillar(hall: Picture, rng: Random, middle: int) -> None:
    hall[:_FLOOR, middle - 17 : middle + 17] = STONE[1]
    courses = [(top, 28, 16) for top in range(50, 190, 16)] + [(0, 28, 16), (16, 28, 16)]
    courses += [(30, 42, 8), (38, 36, 6), (44, 32, 6), (188, 32, 6), (194, 36, 6), (200, 42, 10)]
    for top, width, height in courses:
        block = _block(rng, width, height, 4)
        for edge in block[:, 1:3], block[:, -8:]:
            edge[edge == STONE[4]] = STONE[3]
        stamp(hall, block, middle - width // 2, top)


def _ivy(hall: Picture, rng: Random, left: int, top: int, width: int, length: int) -> None:
    for x in range(left, left + width, 3):
        for y in range(top, top + rng.randint(length // 4, length), 2):
            leaf = np.array([[rng.choice("nnp"), "n"], ["m", "m"]])
            stamp(hall, leaf, x + rng.randint(-1, 1), y)


def _furnish(hall: Picture, rng: Random) -> None:
    for left, links in (7, 24), (56, 11), (369, 16), (419, 9), (150, 4), (276, 3):
        for link in range(links):
            stamp(hall, props.LINK, left, 6 * link)
    for left, top, width, length in (
        (11, 31, 16, 34),
        (404, 31, 14, 44),
        (96, 0, 30, 24),
        (300, 0, 24, 20),
    ):
        _ivy(hall, rng, left, top, width, length)
    for left in 108, 292:
        stamp(hall, props.banner(), left, 70)
    for middle in _PILLARS:
        stamp(hall, props.banner(), middle - 13, 122)
    things = (
        (props.CHEST, 14, 203), (props.hoard(44, 12), 34, 213), (props.hoard(22, 7), 2, 221),
        (icon("sword")[::-1], 54, 205), (icon("gem"), 82, 222), (props.BARREL, 402, 196),
        (props.BARREL, 384, 202), (props.BARREL, 404, 211), (icon("potion"), 387, 194),
        (props.SKULL, 362, 219), (props.BONE, 348, 227), (props.BONE, 200, 229),
        (props.MUSHROOMS, 296, 216), (props.MUSHROOMS[:, ::-1], 136, 223),
    )  # fmt: skip
    for thing, left, top in things:
        height, width = thing.shape
        hall[disc(hall, (left + width / 2, top + height - 1), width * 0.56, 2)] = STONE[1]
        stamp(hall, thing, left, top)


def _lit(hall: Picture) -> Image.Image:
    x, y = places(hall)
    lamps = [(middle, _TORCH_TOP + 9, 62, 5.4) for middle in _PILLARS]
    lamps += [
        (44, 216, 44, 3.3),
        (384, 216, 44, 3.0),
        (_MIDDLE, 236, 80, 1.7),
        (_MIDDLE, 0, 90, 1.4),
    ]
    light = np.full(hall.shape, 0.45)
    for across, down, reach, power in lamps:
        light += power / (1 + ((x - across) ** 2 + (y - down) ** 2) / reach**2) ** 1.7
    steps = (light + 0.45 * _BAYER[y % 4, x % 4]).astype(int).clip(0, len(_TINTS) - 1)
    colours = np.asarray(image(hall))[..., :3] * _TINTS[steps]
    return Image.fromarray(colours.clip(0, 255).astype(np.uint8)).convert("RGBA")


def backdrop() -> Image.Image:
    """The hall. Its torches hold only what all the frames of `burn` cover, to lie under them."""
    rng, hall = Random(4), blank(_WIDTH, _HEIGHT)
    _wall(hall, rng)
    _floor(hall, rng)
    _gate(hall, rng)
    for centre in 92, _MIDDLE, 335:
        _arch(hall, (centre, 44), 49, 28, 11)
    for middle in _PILLARS:
        _pillar(hall, rng, middle)
    _furnish(hall, rng)
    scene, frames = _lit(hall), np.array(torch.burning())
    steady = image(np.where((frames != CLEAR).all(axis=0), frames[0], CLEAR))
    for middle in _PILLARS:
        scene.alpha_composite(steady, (middle - 8, _TORCH_TOP))
    return scene
