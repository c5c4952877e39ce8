"""The crab, the coin, the flag and the two bursts, in frames of 32 x 32."""

import math

from . import hero
from .aseprite import Animation
from .palette import CLEAR, CREAM, GOLD, HAZE, RED, ROCK
from .pixels import Picture, blank, disc, drawn, line, moved, outlined, stamp

_SHELL = drawn("""
    ...ww.ww..
    ...w#.w#..
    ..lllllr..
    .lwllrrrr.
    rlrrr##rrr
    RrrrrrrrrR
    .RRRRRRRR.
""")
_CLAWS = drawn("l..r lr.r lrrr .rR. ..RR"), drawn(".lr. llrr lrrr .rR. ..RR")
_FACE = drawn("..yyyg.. .ywyygg. ywyoyggo yyyoyggo yyyoyggo yyyoyggo .yggggo. ..gooo..")
_TURNED = drawn("..yg.. .ywgo. ywoygo yyoygo yyoygo yyoygo .yggo. ..go..")
_EDGE = drawn("yg wg wg yg yg yo go go")


def _crab(step: int) -> Picture:
    picture = blank(32, 32)
    bob = step % 2
    for index, (hip, foot) in enumerate(((12, 10), (14, 13), (17, 18), (19, 21))):
        sway = (0, 1, 0, -1)[(step + 2 * index) % 4]
        line(picture, (hip, 17), (foot + sway, 19 - (sway > 0)), RED[0])
    stamp(picture, _SHELL, 11, 11 - bob)
    stamp(picture, _CLAWS[step // 2], 7, 11 + bob)
    stamp(picture, _CLAWS[1 - step // 2][:, ::-1], 21, 11 + bob)
    return outlined(picture)


def _coin(side: Picture) -> Picture:
    picture = blank(32, 32)
    stamp(picture, side, 16 - side.shape[1] // 2, 12)
    return outlined(picture)


def _flag(phase: float) -> Picture:
    picture = blank(32, 32)
    cloth = blank(14, 11)
    cloth[:] = RED[1]
    stamp(cloth, drawn("..w.. wwwww .www. .w.w."), 3, 3)
    stamp(cloth, drawn("..w.."), 3, 2)
    for x in range(14):
        angle = x * 0.5 - phase
        strip = cloth[:, x : x + 1].copy()
        strip[0], strip[-1] = RED[2], RED[0]
        if math.cos(angle) > 0.75 and x > 1:
            strip[strip == RED[1]] = RED[0]
        if x > 10:
            strip[16 - x : x - 5] = CLEAR
        stamp(picture, strip, 17 + x, 6 + round(math.sin(angle) * min(x / 4, 1.4)))
    picture[4:30, 15], picture[4:30, 16] = CREAM, ROCK[4]
    stamp(picture, drawn(".yg. ywgg yggo .go."), 14, 1)
    stamp(picture, drawn(".kkkkj. kkjjjih jjiiihh"), 12, 28)
    return outlined(picture)


def _sparkle(age: int) -> Picture:
    picture = blank(32, 32)
    inner, outer = ((0, 3), (0, 6), (4, 8), (7, 9), (10, 10))[age]
    line(picture, (16 + inner, 16), (16 + outer, 16), CREAM if age < 3 else GOLD[2])
    if age < 2:
        picture[16:18, 16:18] = CREAM
    if age:
        line(picture, (17 + age, 17 + age), (18 + min(age, 3), 18 + min(age, 3)), GOLD[2])
    stamp(picture, picture.T.copy(), 0, 0)
    stamp(picture, picture[:, ::-1].copy(), 0, 0)
    stamp(picture, picture[::-1].copy(), 0, 0)
    return picture


def _puff(age: int) -> Picture:
    picture = blank(32, 32)
    reach, radius = ((2, 2.6), (4.5, 3.3), (6.5, 2.7), (8, 1.9), (9, 1.1))[age]
    for index in range(6):
        angle = index * math.tau / 6 + 0.25
        centre = 16 + reach * math.cos(angle), 16 + reach * math.sin(angle) * 0.65
        size = radius * (1 - 0.2 * (index % 2))
        ball = disc(picture, centre, size, size)
        picture[ball] = HAZE[3]
        picture[ball & moved(ball, 0, -1)] = CREAM
    return picture


def animations() -> list[Animation]:
    """Every tag of the sheet."""
    spin = (_FACE, 200), (_TURNED, 90), (_EDGE, 90), (_TURNED[:, ::-1], 90)
    return [
        *hero.animations(),
        Animation("crab", [(_crab(step), 130) for step in range(4)]),
        Animation("coin", [(_coin(side), millis) for side, millis in spin]),
        Animation("flag", [(_flag(step * math.tau / 6), 110) for step in range(6)]),
        Animation("sparkle", [(_sparkle(age), 60) for age in range(5)]),
        Animation("puff", [(_puff(age), 60) for age in range(5)]),
    ]
