"""What furnishes the hall."""

import numpy as np

from platformer.pixels import Picture, blank, disc, drawn, outlined, places, stamp

from .icons import icon
from .palette import VOID

CHEST = drawn("""
    ...@@@@@@@@@@@@@@@@@@@@@@...
    ..@ygEEEEEEEEEEEEEEEEEEyg@..
    .@ygDDDDDDDCDDDDDDDDDDDDgo@.
    @ygoDDCDDDDDDDDDDDCCDDDDgoo@
    @ygoBBBBBBBBBBBBBBBBBBBBgob@
    @ygoDDDDDDDDDCDDDDDDDDCCgob@
    @ygoCCCCCCC@@@@@@CCCCCCCgob@
    @yyyggggggg@yyyg@ggggggggoo@
    @@@@@@@@@@@@y@@o@@@@@@@@@@@@
    @ggoooooooo@g@@o@oooooooobb@
    @ygoBBBBBBB@gg@o@BBBBBBBgob@
    @ygoDDDDCDDD@oo@CDDDDDCCgob@
    @ywoCCCCCCCCC@@CCCCCCCCCgyb@
    @ygoBBBBBBBBBBBBBBBBBBBBgob@
    @ygoCCDDDCCCCCCCCDDCCCCCgob@
    @ygoCCCCCCCCCCCCCCCCCCBBgob@
    @yggggooooooooooooooooggoob@
    .@@@@@@@@@@@@@@@@@@@@@@@@@@.
""")
BARREL = drawn("""
    ....@@@@@@@@@@....
    ..@@EEDDDDDDCC@@..
    .@EDBBBBBBBBBBCB@.
    .@DEECCCCCCCCCCB@.
    .@DDCEEDDDDCCBBA@.
    @POODCDDBCCBCBMML@
    @ONPPPOOONNNMMMLL@
    @DDCNOONNNMMMLABA@
    @DECEDDDBCCCBCBBA@
    @DECEDDDBCCCBCBBA@
    @DECEDCDBCCCBCBBA@
    @DECEDDDBCBCBCBBA@
    @DDCEDDDBCCCBCBBA@
    @DDCDDDDBCCCBCBBA@
    @POODDDDBCCCBCMML@
    @ONPPPOOONNNMMMLL@
    .@CBNOONNNMMMLAA@.
    .@CBDDDCBCCBBBAA@.
    ..@@CCCCBBBBBA@@..
    ....@@@@@@@@@@....
""")
SKULL = drawn("""
    ..@@@@@..
    .@wwwQQ@.
    @wwwQQQP@
    @w@@Q@@P@
    @Q@@Q@@P@
    .@QQ@QP@.
    .@Q@Q@P@.
    ..@@@@@..
""")
BONE = drawn("ww......QP .wQQQQQQP. QP......PO")
LINK = drawn(".O. P@N O@M .N. .O. .M.")
MUSHROOMS = drawn("""
    ...vvu......
    ..vwvuu.....
    .uvuuutt....
    ...tQs...vu.
    vu..Q...vuut
    .P..P....P..
    .P..P....P..
""")


def banner() -> Picture:
    """A swallow-tailed cloth on a rod."""
    cloth = blank(27, 52)
    x, y = places(cloth)
    side = abs(x - 13)
    hem = 40 + side
    cloth[(side <= 10) & (y > 2) & (y < hem)] = "R"
    cloth[(cloth == "R") & ((x % 7 == 2) | (x > 20) | (y < 6))] = "V"
    cloth[(side == 9) & (y > 3) & (y < hem - 1) | (side < 9) & (y == hem - 3)] = "g"
    cloth[1, 1:-1], cloth[2, 1:-1] = "g", "b"
    stamp(cloth, icon("shield"), 8, 14)
    return outlined(cloth, VOID)


def hoard(width: int, height: int) -> Picture:
    """A heap of coins."""
    rng = np.random.default_rng(width)
    heap = blank(width + 4, height + 3)
    x, _ = places(heap)
    inside = disc(heap, (width / 2 + 2, height * 1.5), width * 0.52, height * 1.35)
    inside[-1] = False
    heap[inside] = "o"
    heap[inside & (x > width * 0.7)] = "b"
    for row, column in rng.permutation(np.argwhere(inside[:-2, :-3]))[: width * height // 9]:
        stamp(heap, drawn("yyg bob" if column < width * 0.6 else "ggo bbb"), column, row)
    return outlined(heap, VOID)
