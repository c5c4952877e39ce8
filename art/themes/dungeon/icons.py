"""The items, each 12 by 12 with its outline."""

import numpy as np

from platformer.pixels import Picture, blank, drawn, outlined, stamp

from .palette import VOID

_NAMES = "sword", "shield", "potion", "key", "coin", "heart", "gem", "scroll"
_ROWS = drawn("""
    .......wwQ yyyyyggggo ...EDDC... .......... ...yyyg... .......... .......... ..w77777E.
    ......wwQP yuuuwQssso ...QQPP... .......... .yyggggoo. .llr..rrR. ..vwvvuu.. .wE7EEEEDC
    .....wwQP. yuttwQssso ....QP.... .yyg...... .ygwyyogo. lwwlrrrrrR .vwvvvuut. .wwwww7ECC
    ....wwQP.. ywwwwQQQPo ...QMMP... yg.go..... ygyggggogo lwlrrrrrrR vvvvuuuttt .wCCwC7E..
    .y.wwQP... gQQQQQPPPo ..QMMMMP.. y...gyyyyg ygygwogogo rlrrrrrrRR uuuwvvttss .wwwww7E..
    .gywQP.... gtttQPssso .QllllrrP. go.ooooogo ygygoogogo .rrrrrrRR. .uuvvutss. .wCwCC7E..
    ..ggP..... .gttQPsso. .QwrrrrRP. .ooo..g.go ggoggggogb ..rrrrRR.. ..uvvuts.. .wwwww7E..
    .DCoo..... .gttQPsso. .QrrrlRRP. ......o.ob .ogoooogb. ...rrRR... ...uvts... .wCCw77E..
    yDB.oo.... ..ggQPoo.. ..PRRRRP.. .......... .ooggggbb. ....RR.... ....ut.... 7ww7777ED.
    go........ ....oo.... ...PPPO... .......... ...oobb... .......... .......... CEEEEEED..
""")


def icon(name: str) -> Picture:
    """One item."""
    picture = blank(12, 12)
    stamp(picture, _ROWS[_NAMES.index(name) :: len(_NAMES)], 1, 1)
    return outlined(picture, VOID)


def sheet() -> Picture:
    """All the items in a row."""
    return np.hstack([icon(name) for name in _NAMES])
