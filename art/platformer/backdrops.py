"""The sunset behind the level, in four layers that repeat sideways."""

from dataclasses import dataclass

import numpy as np

from .palette import CLEAR, CREAM, HAZE, SKY
from .pixels import Picture, blank, disc, drawn, moved, places, stamp

_HORIZON = 100
_SUN = 222
_LIGHTHOUSE = drawn("""
    ...2...
    ..222..
    .22222.
    ..2w2..
    ..2y2..
    .22222.
    ..kww..
    ..kww..
    ..233..
    ..233..
    .kkwww.
    .kkwww.
    .22333.
    .22333.
    .kkwww.
    .kk2ww.
""")


@dataclass(frozen=True)
class Backdrop:
    """An image layer, whose corner is at the view's when the camera is at the map's top left."""

    name: str
    picture: Picture
    parallax: tuple[float, float]


def _bands(picture: Picture, colours: str, tops: tuple[int, ...]) -> None:
    """Fills downward from each top, with a dithered edge."""
    x, y = places(picture)
    for colour, top in zip(colours, tops, strict=True):
        checks = (y >= top - 2) & ((x + y) % 2 == 0)
        dots = (y == top - 4) & ((x + y) % 4 == 0)
        picture[(y >= top) | checks | dots] = colour


def _sky() -> Picture:
    """The sun and its reflection share a layer, so that they stay together."""
    rng = np.random.default_rng(1)
    picture = blank(320, 256)
    _bands(picture, SKY[:6], (0, 17, 35, 53, 70, 86))
    for _ in range(22):
        picture[rng.integers(2, 28), rng.integers(320)] = rng.choice([HAZE[3], HAZE[3], SKY[6]])
    x, y = places(picture)
    centre = _SUN, _HORIZON - 13
    picture[disc(picture, centre, 31, 31) & ((x + y) % 2 == 0)] = SKY[5]
    picture[disc(picture, centre, 27, 27)] = SKY[5]
    picture[disc(picture, centre, 22, 22)] = SKY[6]
    picture[disc(picture, centre, 19, 19)] = CREAM

    sea = picture[_HORIZON:]
    colours, tops = SKY[3] + HAZE[3] + HAZE[2] + HAZE[1], (0, 5, 17, 46)
    for colour, top in zip(colours, tops, strict=True):
        sea[top:] = colour
        for _ in range(26 if top else 0):
            ripple = np.full((1, rng.integers(6, 22)), colour)
            stamp(sea, ripple, int(rng.integers(320)), top - int(rng.integers(1, 2 + top // 5)))
    for _ in range(110):
        row = int(rng.integers(6, len(sea)))
        ripple = np.full((1, rng.integers(2, 5 + row // 8)), HAZE[3 if row < 46 else 2])
        stamp(sea, ripple, int(rng.integers(320)), row)
    for row in range(0, 60, 2):
        colour = (CREAM + SKY[6] + SKY[5] + SKY[4] + SKY[3])[int((row / 60) ** 0.7 * 5)]
        for _ in range(2):
            length = int(rng.integers(3, 26 - row // 3))
            left = _SUN - length // 2 + round(rng.normal(0, 6 + row / 6))
            sea[row, left : left + length] = colour
    return picture


def _cloud(width: int, colours: str, rng: np.random.Generator) -> Picture:
    """A flat-bottomed cloud, lit from below."""
    picture = blank(width + 20, 24)
    body = disc(picture, (width / 2 + 10, 18), width / 2 + 6, 2.8)
    for x in range(18, width + 4, 11):
        size = 2 + np.sin(np.pi * (x - 10) / width) * rng.uniform(0.03, 0.09) * width
        body |= disc(picture, (x, 19 - size * 0.8), size * 1.25 + 1, size)
    picture[body] = colours[0]
    picture[body & ~moved(body, -3, -4)] = colours[1]
    picture[body & ~moved(body, 0, -1)] = colours[2]
    return picture


def _clouds() -> Picture:
    rng = np.random.default_rng(3)
    picture = blank(480, _HORIZON)
    high, middle, low = SKY[2:5], SKY[3:6], SKY[4:7]
    clouds = (20, 22, 84, middle), (150, 6, 54, high), (245, 24, 66, middle), (370, 10, 76, high)
    for x, y, width, colours in (*clouds, (125, 46, 44, low), (400, 48, 56, low)):
        stamp(picture, _cloud(width, colours, rng), x, y)
    for x, y, width in (30, 78, 46), (236, 77, 52), (256, 81, 44), (340, 74, 38):
        picture[disc(picture, (x, y), width / 2, 1.2)] = SKY[5 if y < 80 else 4]
    for x, y in (180, 50), (191, 45), (199, 54):
        stamp(picture, drawn("22...22 ..2.2.. ...2..."), x, y)
    return picture


def _islands() -> Picture:
    picture = blank(512, _HORIZON + 4)
    x, y = places(picture)
    far = (50, 48, 14), (96, 40, 10), (330, 50, 15), (378, 36, 11), (470, 26, 7)
    near = (112, 30, 12), (84, 20, 6), (300, 26, 8), (410, 34, 12)
    for hills, colour, light, foot in (far, SKY[3], SKY[4], 0), (near, SKY[2], SKY[3], 2):
        land = np.zeros(picture.shape, dtype=np.bool_)
        for centre, reach, height in hills:
            rise = height * np.cos(np.clip((x - centre) / reach, -1, 1) * np.pi / 2) ** 1.4
            land |= y >= _HORIZON + foot - rise * (1 + 0.08 * np.sin(x / 3.1))
        land[_HORIZON + foot :] = False
        picture[land] = colour
        picture[land & ~moved(land, -2, 1)] = light
    stamp(picture, _LIGHTHOUSE, 109, _HORIZON - 25)
    return picture


def _stack(width: int, height: int, rng: np.random.Generator) -> Picture:
    """A pillar of rock in ledges, with foam at its foot."""
    picture = blank(width + 40, height + 8)
    left, right, top = 20, 20 + width, 2
    while top < height:
        bottom = min(top + int(rng.integers(5, 12)), height)
        picture[top:bottom, left:right] = HAZE[0]
        lit = right - int(rng.integers(width // 4, width // 2 + 1))
        picture[top:bottom, lit:right] = HAZE[1]
        picture[top:bottom, right - 1] = SKY[3]
        picture[top, lit + 1 : right] = SKY[2]
        picture[bottom - 1, lit : lit + width // 5] = HAZE[0]
        crack = left + int(rng.integers(1, width // 3))
        picture[top, crack : crack + width // 4] = HAZE[1]
        left, right, top = left - int(rng.integers(3)), right + int(rng.integers(3)), bottom
    # A slanted top, which cannot be taken for a platform.
    x, y = places(picture)
    summit = 20 + width * rng.uniform(0.3, 0.7)
    picture[y < 2 + np.abs(x - summit) ** 1.5 / width**0.5] = CLEAR
    rock = picture != CLEAR
    picture[rock & ~moved(rock, 0, 3) & (y < 5 + width / 2)] = HAZE[2]
    picture[rock & ~moved(rock, 0, 1) & (y < 5 + width / 2) & (x > summit)] = SKY[3]
    picture[height, left - 2 : right + 2] = HAZE[3]
    for row in 2, 4, 6:
        picture[height + row, left + row + int(rng.integers(3)) : right - row] = HAZE[0]
    return picture


def _stacks() -> Picture:
    rng = np.random.default_rng(5)
    picture = blank(560, 168)
    stacks = (
        *((4, 17, 52, 142), (30, 9, 24, 146), (148, 10, 17, 138), (270, 24, 64, 144)),
        *((250, 10, 28, 149), (304, 9, 14, 150), (410, 14, 42, 140), (436, 26, 22, 146)),
    )
    for x, width, height, foot in stacks:
        stamp(picture, _stack(width, height, rng), x, foot - height)
    return picture


def backdrops() -> list[Backdrop]:
    """The layers from back to front. The sky is as tall as the map, so it fills any view."""
    return [
        Backdrop("sky", _sky(), (0, 0.1)),
        Backdrop("clouds", _clouds(), (0.05, 0.1)),
        Backdrop("islands", _islands(), (0.12, 0.1)),
        Backdrop("stacks", _stacks(), (0.3, 0.25)),
    ]
