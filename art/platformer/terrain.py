"""The cliffs, painted as one picture. Its patterns repeat, so that it cuts into few tiles."""

import numpy as np
from numpy.typing import NDArray

from .level import CAVE, COLUMNS, ROWS, SLOPES, cells
from .palette import CLEAR, GRASS, INK, PANEL, ROCK
from .pixels import TILE, Mask, Picture, blank, drawn, grown, moved, places, recoloured, stamp

_PERIOD = 48, 32
_STONES = (7, 4), (25, 7), (40, 2), (13, 15), (33, 17), (46, 14), (3, 25), (21, 26), (38, 26)
_FRINGE = 6, 7, 8, 8, 7, 6, 5, 6, 7, 7, 6, 7, 9, 9, 8, 6
_FOSSILS = (
    drawn("..CCCC.. .CBBBBC. CB.CC.BC C.CBBC.C C.C..C.C CB.CCB.C .CB...CB ..C..CB."),
    drawn("..CCC.. .CBCBC. CBCBCBC CBCBCBC .CBCBC. ..CCC.. .BBBBB."),
)


def _ground() -> Mask:
    picture = blank(COLUMNS * TILE, ROWS * TILE)
    x, y = places(blank(TILE, TILE))
    for mark, (left, right) in (SLOPES | {"#": (0, 0)}).items():
        tile = np.where(y + 0.5 >= left + (right - left) * (x + 0.5) / TILE, INK, CLEAR)
        for column, row in cells(mark):
            stamp(picture, tile, column * TILE, row * TILE)
    return np.asarray(picture != CLEAR)


def _cave() -> Mask:
    mask = np.zeros((ROWS, COLUMNS), dtype=np.bool_)
    for column, row in cells(CAVE):
        mask[row, column] = True
    return mask.repeat(TILE, 0).repeat(TILE, 1)


def _stones() -> NDArray[np.int64]:
    """The light on a wall of rounded stones: 0 in a crack, 1 in shade, 2 on a face, 3 on top."""
    width, height = _PERIOD
    x, y = places(blank(width, height))
    distances = [
        np.hypot(
            (x - across + width / 2) % width - width / 2,
            ((y - down + height / 2) % height - height / 2) * 1.45,
        )
        for across, down in _STONES
    ]
    nearest, second, third = np.sort(distances, axis=0)[:3]
    crack = (second - nearest < 1.2) | (third - nearest < 3)
    light = np.full(crack.shape, 2)
    light[np.roll(crack, -1, 0) | np.roll(crack, (-2, 1), (0, 1))] = 1
    light[np.roll(crack, 1, 0)] = 3
    light[(np.random.default_rng(4).random(crack.shape) < 0.025) & (light == 2)] = 1
    light[crack] = 0
    return np.tile(light, (ROWS * TILE // height + 1, COLUMNS * TILE // width + 1))[
        : ROWS * TILE, : COLUMNS * TILE
    ]


def _depth(air: Mask) -> NDArray[np.int64]:
    """How far each pixel is from the air, up to two tiles. A step sideways counts as two."""
    depth = np.zeros(air.shape, dtype=np.int64)
    for step in range(2 * TILE):
        depth += ~air
        air = grown(air) if step % 2 == 0 else air | moved(air, 0, 1)
    return depth


def cliffs() -> Picture:
    """The layer `walls`."""
    ground, cave, light = _ground(), _cave(), _stones()
    picture = blank(COLUMNS * TILE, ROWS * TILE)
    x, _ = places(picture)
    sky = ~ground & ~cave
    fringe = np.array(_FRINGE)[x % TILE]
    depth = _depth(sky) + 7 - fringe
    picture[:] = np.array(list("AABB"))[light]
    for reach, ramp in (30, "ABBC"), (19, "BCDE"):
        picture = np.where(depth < reach, np.array(list(ramp))[light], picture)
    picture[grown(grown(cave))] = ROCK[2]

    below_sky = np.full(ground.shape, 99)
    for rows in range(TILE, 0, -1):
        below_sky[moved(sky, 0, rows)] = rows - 1
    shaded = recoloured(picture, ROCK, ROCK[0] + ROCK[1] * 2 + ROCK[2] * 2)
    picture = np.where(below_sky < fringe + 3, shaded, picture)
    picture[below_sky <= fringe] = GRASS[0]
    picture[below_sky < fringe] = GRASS[1]
    picture[below_sky < fringe - 2] = GRASS[2]
    picture[below_sky <= 1 + (fringe > 7)] = GRASS[3]
    picture[grown(~ground)] = INK
    picture[below_sky == 0] = GRASS[0]
    picture[~ground] = CLEAR
    _bury_fossils(picture, (depth >= 30) & ~grown(grown(cave)))
    return picture


def _bury_fossils(picture: Picture, deep: Mask) -> None:
    rng = np.random.default_rng(2)
    for column, row in cells("#"):
        x, y = column * TILE, row * TILE
        is_dry = row < ROWS - 2
        if is_dry and deep[y : y + TILE, x : x + TILE].all() and rng.random() < 0.16:
            fossil = _FOSSILS[rng.integers(len(_FOSSILS))]
            bed = np.pad(np.where(fossil == CLEAR, ROCK[0], fossil), 1, constant_values=ROCK[0])
            stamp(picture, bed, x + 1, y + 3)


def cave_wall() -> Picture:
    """The rock at the back of the caves."""
    return np.where(_cave(), np.array([INK, INK, PANEL, PANEL])[_stones()], CLEAR)
