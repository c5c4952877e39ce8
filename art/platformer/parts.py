"""The nine-patches. Each is uniform along the directions in which it stretches."""

from .aseprite import Animation, Slice, encode
from .pixels import blank, drawn, stamp

_PLANK = drawn("""
    .##############.
    #w77777777777w7#
    #E#EEEEEEEEEE#E#
    #DDDDDDDDDDDDDD#
    #CCCCCCCCCCCCCC#
    .##############.
""")
_RAFT = drawn("""
    .##############.
    #7Ew7EEEEEE7wE7#
    #DD7EDDDDDDE7DD#
    #BBECBBBBBBCEBB#
    #lrw7wwwwww7wrl#
    #rr7ErrrrrrE7rr#
    .#RECRRRRRRCER#.
    ..############..
""")
_PANEL = drawn("""
    .##########.
    #7EEEEEEEE7#
    #E%%%%%%%%E#
    #E%%%%%%%%E#
    #E%%%%%%%%E#
    #E%%%%%%%%E#
    #E%%%%%%%%E#
    #E%%%%%%%%E#
    #E%%%%%%%%E#
    #E%%%%%%%%E#
    #7EEEEEEEE7#
    .##########.
""")
_PARTS = (
    (_PLANK, Slice("plank", (0, 0, 16, 6), (4, 3, 8, 1))),
    (_RAFT, Slice("raft", (0, 8, 16, 8), (5, 2, 6, 1))),
    (_PANEL, Slice("panel", (18, 0, 12, 12), (3, 3, 6, 6))),
)


def sheet() -> bytes:
    """An Aseprite file of one frame, with a slice for each part."""
    picture = blank(32, 16)
    for part, place in _PARTS:
        stamp(picture, part, *place.bounds[:2])
    return encode([Animation("", [(picture, 100)])], [place for _, place in _PARTS])
