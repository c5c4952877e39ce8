"""The wall torch, 16 by 24. It keeps to the platformer's palette, which the file embeds."""

from platformer.aseprite import Animation
from platformer.pixels import Picture, blank, drawn, stamp

_SCONCE = drawn("""
    #g#oggo#o#
    #yggggooo#
    .#oooCCC#.
    ..##DC##..
    ..h#DB#h..
    .#ygggoC#.
    .#h#DB#h#.
    .#h#DB#h#.
    ..##CB##..
    ...#go#...
    ....##....
""")
_FLAMES = drawn("""
    ....r..... .......l.. .......... ..l....... ..........
    ....r..... .....r.... .......g.. .......... ...r......
    ...rr..... .....rr... .......... .....r.... ...r......
    ...rlr.... ....rlr... ......r... ....rr.... ...rr...l.
    ..rllr..l. ....rlr... ..r..rr... ....rlr... ..rlr.....
    ..rlglr... ...rlglr.. ..r.rllr.. ...rllr... ..rllr.r..
    .rlgglr... .r.rgglr.. .rlrlglr.. ..rlgglr.. .rlgglrr..
    .rlgyglr.. .rrlgyglr. .rllggglr. ..rlgyglr. .rlgyglr..
    .rgyyyglr. .rlgyyglr. .rlgyyglr. .rlgyyygr. .rgyygglr.
    .rgywwygr. .rgyywygr. .rgywyygr. .rgyywygr. .rgywyygr.
    .rgywwygr. .rgywwygr. .rgywwygr. .rgywwygr. .rgywwygr.
    .rlywwylr. .rlywwylr. .rlywwylr. .rlywwylr. .rlywwylr.
    ..rgyygr.. ..rgyygr.. ..rgyygr.. ..rgyygr.. ..rgyygr..
""")
_SMOKE = drawn("""
    .......... ....h.....
    .....h.... ..........
    .......... ...h......
    ......h... ...i......
    ......i... ....i.....
    .....i.... .....j....
    ....j..... .....j....
    ....j..... ....j.....
    .......... ..........
    ...ABRA... ...ARBA...
    ..ABrBRA.. ..ARBlBA..
""")


def _frames(rows: Picture, count: int) -> list[Picture]:
    """The sconce under each of the pictures that are drawn side by side in `rows`."""
    frames = [blank(16, 24) for _ in range(count)]
    for index, frame in enumerate(frames):
        top = rows[index::count]
        stamp(frame, top, 3, 13 - len(top))
        stamp(frame, _SCONCE, 3, 13)
    return frames


def burning() -> list[Picture]:
    """The frames of the lit torch."""
    return _frames(_FLAMES, 5)


def animations() -> list[Animation]:
    """The tags `burn` and `out`."""
    return [
        Animation("burn", [(frame, 110) for frame in burning()]),
        Animation("out", [(frame, 400) for frame in _frames(_SMOKE, 2)]),
    ]
