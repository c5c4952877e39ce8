"""The sea at the foot of the cliffs."""

import math

from .palette import CREAM, WATER
from .pixels import TILE, Picture, blank

FRAMES = 8
MILLIS = 140


def waves(frame: int) -> Picture:
    """A patch of two tiles by two, which repeats sideways."""
    width = 2 * TILE
    picture = blank(width, 2 * TILE)
    phase = frame * math.tau / FRAMES
    for x in range(width):
        angle = x * math.tau / width
        top = round(9 + 1.4 * math.sin(angle - phase))
        picture[top:, x] = WATER[2]
        picture[top, x] = CREAM if top < 9 else WATER[3]
        picture[top + 1, x] = WATER[3 if top < 9 else 2]
        picture[round(15 + 1.2 * math.sin(angle - phase - 1)) :, x] = WATER[1]
        picture[round(25 + 1.2 * math.sin(angle + phase)) :, x] = WATER[0]
    for index, (x, y, colour) in enumerate(((5, 18, 2), (21, 21, 2), (10, 29, 1), (25, 28, 1))):
        sway = round(1.5 * math.sin(phase + 2 * index))
        picture[y, x + sway : x + 4 + abs(sway)] = WATER[colour]
    return picture
