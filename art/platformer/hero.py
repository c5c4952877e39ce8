"""The diver: a helmet and a trunk, with limbs drawn to each pose."""

from .aseprite import Animation
from .palette import CREAM, GOLD, RED, WATER
from .pixels import Picture, blank, drawn, line, outlined, recoloured, stamp

Place = tuple[int, int]

_HELMET = drawn("""
    ...yyyyyg...
    ..ywwyyggg..
    .ywyyg####g.
    yyyyg#wvvv#g
    yoog#wv#v#v#
    oywo#vv#v#v#
    oygo#vvvvvu#
    .oogg#uuuu#.
    ..oggg####..
    ...oooooo...
""")
_BLINKING = _HELMET.copy()
_BLINKING[4, 6:11] = WATER[3]
_TRUNK = drawn("""
    .lr.rrllr.
    lrR#RRrrr.
    lrR#tuuuu.
    rrR#tuuvu.
    .R.#ooygo.
    ....ttuu..
""")
_BOOT = drawn("gy.. oggy")


def _pose(
    bob: int, near: Place, far: Place, hand: Place, scarf: int, helmet: Picture = _HELMET
) -> Picture:
    """`near` and `far` are the boots' corners, and `scarf` is how high its end flies."""
    picture = blank(32, 32)
    line(picture, (16, 20 + bob), (far[0], far[1] - 1), WATER[1], 2)
    stamp(picture, recoloured(_BOOT, GOLD, GOLD[0] * 2 + GOLD[1]), *far)
    stamp(picture, _TRUNK, 10, 15 + bob)
    line(picture, (14, 20 + bob), (near[0], near[1] - 1), WATER[2], 2)
    stamp(picture, _BOOT, *near)
    if scarf:
        line(picture, (10, 15 + bob), (6, 16 + bob - scarf), RED[1], 2)
    stamp(picture, helmet, 10, 6 + bob)
    x, y = hand[0], hand[1] + bob
    line(picture, (15, 17 + bob), (x, y), WATER[2], 2)
    picture[y : y + 2, x : x + 2] = CREAM
    return outlined(picture)


def animations() -> list[Animation]:
    """The hero's tags."""
    boots = (12, 23), (17, 23)
    tall, low = _pose(0, *boots, (14, 18), 0), _pose(1, *boots, (14, 18), 0)
    blink = _pose(0, *boots, (14, 18), 0, _BLINKING)
    stride = [(18, 23), (15, 23), (11, 23), (9, 21), (12, 21), (18, 21)]
    swing, bobs, flutter = [12, 14, 17, 19, 17, 13], [0, 1, -1] * 2, [1, 2, 3, 2, 1, 2]
    run = [
        _pose(bobs[i], stride[i], stride[i - 3], (swing[i], 18 - (i % 3 == 0)), flutter[i])
        for i in range(6)
    ]
    jump = _pose(-1, (11, 23), (18, 21), (20, 16), -2)
    fall = [_pose(0, (11, 22), (18, 23), (20, 16 + i), 4 - i) for i in range(2)]
    return [
        Animation("idle", [(tall, 500), (low, 500), (tall, 380), (blink, 120), (low, 500)]),
        Animation("run", [(frame, 80) for frame in run]),
        Animation("jump", [(jump, 100)]),
        Animation("fall", [(frame, 110) for frame in fall]),
    ]
