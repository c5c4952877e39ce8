"""What grows and stands on the cliffs. None of it is outlined in ink, as the sprites are."""

import math

import numpy as np

from .level import PLAN, cells
from .palette import CLEAR, GRASS, ROCK
from .pixels import TILE, Picture, blank, disc, drawn, line, moved, outlined, stamp
from .terrain import cave_wall

_SMALL = (
    drawn("..q.... q.p..q. p.p.p.. .pnpn.p .nnnnn."),
    drawn("q....... p..q...q .p.p.q.p .nnn.nn."),
    drawn(".w...... wyw..... .w....w. .n...wyw .np...w. pn...pn. .n....n."),
    drawn(".55..... 5w54.... .44..55. .n..5w54 .n...44. .np..n.. pn...np."),
    drawn("...q.... .q.p..q. .p.p.qp. .pnp.p.. q.nnpn.q .pnnnnp. ..nmnn.."),
    drawn("..www.. .w5w5w. w5w5w5w .54545. ..444.."),
    drawn("..kkk.... .kjjji... kjjjii.kj jiiihhjih"),
)
_CRYSTALS = drawn("""
    ....v.......
    ...vvu......
    ...vut...v..
    .v.vut..vut.
    vutvut..vut.
    vutvutv.ut..
    .utuutuuts..
    .ttttsstss..
""")
_ARROW = drawn("...w... ...ww.. wwwwww. wwwwwww wwwwww. ...ww.. ...w...")


def _sign(turns: int) -> Picture:
    picture = blank(TILE, TILE)
    picture[10:, 7], picture[10:, 8] = ROCK[3], ROCK[2]
    picture[2:11, 2:14] = ROCK[3]
    picture[2, 2:14], picture[10, 2:14] = ROCK[4], ROCK[2]
    stamp(picture, np.rot90(_ARROW, turns), 5, 3)
    return outlined(picture, ROCK[1])


def _bush() -> Picture:
    picture = blank(TILE, TILE)
    for centre, radius in ((8, 10), 5), ((4.5, 14), 3.6), ((11.5, 13.5), 3.8):
        ball = disc(picture, centre, radius, radius)
        picture[ball] = GRASS[2]
        picture[ball & moved(ball, -1, 2)] = GRASS[1]
    for x, y in (6, 8), (11, 12), (3, 13):
        stamp(picture, drawn("5w"), x, y)
    return outlined(picture, GRASS[0])


def _frond(picture: Picture, angle: float, length: int, light: str, dark: str) -> None:
    for step in range(2 * length):
        along = step / 2
        x = round(27 + along * math.cos(angle))
        y = round(16 - along * math.sin(angle) + along**2 * 0.028)
        hang = round(math.sin(math.pi * along / length) * (4 if x % 3 else 2))
        line(picture, (x, y), (x, y + hang), dark)
        picture[y, x] = light


def _palm() -> Picture:
    trunk, crown = blank(3 * TILE, 4 * TILE), blank(3 * TILE, 4 * TILE)
    for y in range(17, 4 * TILE):
        x = round(21 + 5 * ((63 - y) / 46) ** 2)
        trunk[y, x : x + 4] = list("CCCD" if y % 4 == 0 else "CDDE")
    for degrees, length in (62, 16), (122, 17), (-12, 13), (195, 14):
        _frond(crown, math.radians(degrees), length, GRASS[2], GRASS[1])
    for degrees, length in (22, 20), (160, 21), (42, 19), (140, 20):
        _frond(crown, math.radians(degrees), length, GRASS[3], GRASS[2 if degrees % 20 else 1])
    picture = outlined(trunk, ROCK[1])
    stamp(picture, outlined(crown, GRASS[0]), 0, 0)
    for x, y in (23, 18), (27, 19):
        stamp(picture, drawn(".BB. BogB BooB .BB."), x, y)
    return picture


def scenery() -> Picture:
    """The layer `decor`."""
    picture = cave_wall()

    def plant(thing: Picture, column: int, row: int) -> None:
        height, width = thing.shape
        stamp(picture, thing, column * TILE + (TILE - width) // 2, (row + 1) * TILE - height)

    rng = np.random.default_rng(7)
    for column, row in cells("#"):
        if PLAN[row - 1][column] in CLEAR + "c" and rng.random() < 0.8:
            plant(_SMALL[rng.integers(len(_SMALL))], column, row - 1)
    marked = {"P": _palm(), "B": _bush(), "*": _CRYSTALS, ">": _sign(0), "^": _sign(1)}
    for mark, thing in (marked | {"v": _sign(3)}).items():
        for column, row in cells(mark):
            plant(thing, column, row)
    return picture
