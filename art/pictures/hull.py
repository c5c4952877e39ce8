"""The wreck's tileset: a row of solid walls, over a row of the walls behind its rooms."""

from random import Random

from PIL.Image import Image

from .geometry import bow, knots, ribbon, scatter
from .palette import BRASS, CHALK, IRON, RUST, WOOD, mix
from .sheet import picture, posterized
from .svg import Svg, box, clipped, dot, fill, halo, linear, oval, placed, radial, stroke

_SIDE = 32
_TILE = complex(_SIDE, _SIDE)
_PANEL, _JOINT, _EDGE, _FITTING = "#1a3230", "#122524", "#223e3a", "#2e4e46"


def _rivet(at: complex) -> Svg:
    return dot(at + 0.7j, 1.7, RUST.dark, 0.8) + dot(at, 1.3, RUST.pale)


def _plate(seed: int, tone: float, *marks: Svg) -> Svg:
    rng = Random(seed)
    art = box(
        0,
        _TILE,
        linear(0, 32j, mix(RUST.mid, RUST.light, tone + 0.2), mix(RUST.mid, RUST.light, tone)),
    )
    for p in scatter(rng, 6 + 6j, 26 + 26j, 4, 7):
        art += oval(p, rng.uniform(2, 5), rng.uniform(1.5, 3), rng.choice(RUST[1:3]), 0.45)
    art += box(0, 32 + 1j, RUST.pale + "a0") + box(0, 1 + 32j, RUST.pale + "60")
    art += box(31j, 32 + 1j, RUST.dark) + box(31, 1 + 32j, RUST.dark + "c0")
    rivets = [_rivet(complex(x, y)) for x in (4.5, 15.5, 26.5) for y in (4.5, 26.5)]
    return art + "".join(rivets) + "".join(marks)


def _planks(seed: int) -> Svg:
    rng, art = Random(seed), ""
    for y in range(0, _SIDE, 8):
        art += box(y * 1j, 32 + 8j, mix(WOOD.light, WOOD.mid, rng.uniform(0, 0.6)))
        art += box(y * 1j, 32 + 1j, WOOD.pale + "90") + box((y + 7) * 1j, 32 + 1j, WOOD.dark + "d0")
        x = rng.randrange(3, 14)
        art += stroke(bow(complex(x, y + 4), complex(x + 14, y + 4), 0.05), WOOD.dark, 0.7, 0.35)
        if (y // 8 + seed) % 2:
            x = rng.randrange(6, 26)
            art += box(complex(x, y), 1 + 7j, WOOD.dark)
            art += "".join(dot(complex(x + dx, y + 3.5), 0.8, WOOD.dark) for dx in (-2.5, 3.5))
    return art


def _girder() -> Svg:
    art = box(0, _TILE, mix(RUST.mid, RUST.dark, 0.45))
    for a, b in ((4j, 32 + 28j), (28j, 32 + 4j)):
        art += stroke([a, b], RUST.dark, 7) + stroke([a, b], RUST.light, 4.5)
    for y in (0, 26):
        art += box(
            y * 1j, 32 + 6j, linear(y * 1j, (y + 6) * 1j, BRASS.pale, BRASS.light, BRASS.mid)
        )
        art += "".join(dot(complex(x, y + 3), 1.1, BRASS.dark) for x in (4, 12, 20, 28))
    return art + dot(16 + 16j, 3.4, BRASS.dark) + dot(16 + 15.6j, 2.6, BRASS.light)


def _solid() -> list[Svg]:
    barnacles = [
        dot(p + 0.9j, r + 0.6, RUST.dark)
        + dot(p, r, CHALK.light)
        + dot(p - 0.3j, r * 0.42, IRON.mid)
        for p, r in (
            (11 + 13j, 4.2),
            (19 + 18j, 3.6),
            (11 + 21j, 2.8),
            (20 + 10j, 2.4),
            (25 + 14j, 1.9),
        )
    ]
    streaks = [
        box(
            complex(x - 1.5, 6),
            complex(3, drop),
            linear(6j, (6 + drop) * 1j, (0, colour, 0.75), (1, colour, 0)),
        )
        for x, drop, colour in (
            (4.5, 17, RUST.dark),
            (10, 14, "#f8a040"),
            (15.5, 23, RUST.dark),
            (21, 19, "#f8a040"),
            (26.5, 13, RUST.dark),
        )
    ]
    scratch = stroke([9 + 19j, 19 + 13j], RUST.dark, 0.9, 0.5) + stroke(
        [9 + 20j, 19 + 14j], RUST.pale, 0.7, 0.5
    )
    return [
        _plate(0, 0.25),
        _plate(1, 0.1, _rivet(4.5 + 15.5j), _rivet(26.5 + 15.5j)),
        _plate(2, 0.38, scratch),
        _plate(3, 0.2, *barnacles),
        _planks(4),
        _planks(5),
        _girder(),
        _plate(7, 0.25, *streaks),
    ]


def _behind() -> list[Svg]:
    panel = box(0, _TILE, _PANEL) + box(31j, 32 + 1j, _JOINT) + box(31, 1 + 32j, _JOINT)
    studs = "".join(dot(p, 1, _EDGE) for p in knots("4,4 27,4 4,27 27,27"))
    rib = box(11, 11 + 32j, _JOINT) + box(12, 8 + 32j, _EDGE) + box(12, 1 + 32j, _FITTING)
    rib += dot(16 + 8j, 1, _JOINT) + dot(16 + 24j, 1, _JOINT)
    port = (
        halo(16 + 16j, 16, "#58a884", 0.6)
        + dot(16 + 16j, 11.5, _JOINT)
        + dot(16 + 16j, 10.5, "#586438")
    )
    port += dot(16 + 16j, 8, radial(14 + 13j, 11, "#c0f0c4", "#78c09c", "#38806c"))
    port += box(15 + 7j, 2 + 18j, "#38482c") + box(7 + 15j, 18 + 2j, "#38482c")
    pipe = box(12j, 32 + 10j, _JOINT) + box(12j, 32 + 8j, linear(12j, 20j, "#3a5c50", _EDGE))
    pipe += box(13 + 10j, 5 + 12j, _JOINT) + box(14 + 10j, 3 + 12j, "#3a5c50")
    ladder = "".join(
        box(complex(8, y), 16 + 3j, _JOINT) + box(complex(8, y), 16 + 2j, "#3a5c50")
        for y in range(3, 32, 8)
    )
    ladder += box(7, 2 + 32j, "#3a5c50") + box(23, 2 + 32j, "#3a5c50")
    boards = "".join(
        box(x, 8 + 32j, "#29352a") + box(x + 7, 1 + 32j, _JOINT) for x in range(0, 32, 8)
    )
    boards += box(0, 32 + 4j, "#36422e") + box(4j, 32 + 1j, _JOINT)
    weed = [
        fill(ribbon(bow(complex(x, 32), tip, bend), 2, 4, 0), "#28543c")
        for x, tip, bend in ((12, 6 + 12j, 0.15), (16, 17 + 4j, -0.12), (20, 26 + 15j, -0.15))
    ]
    fittings = ["", studs, rib, port, pipe, ladder, boards, "".join(weed)]
    return [panel + fitting for fitting in fittings]


def tileset() -> Image:
    """Eight columns and two rows of opaque tiles."""
    square = knots("0,0 32,0 32,32 0,32")
    tiles = [
        placed(clipped(square, tile), _SIDE * complex(i % 8, i // 8))
        for i, tile in enumerate(_solid() + _behind())
    ]
    return posterized(picture(8 * _SIDE, 2 * _SIDE, "".join(tiles)).convert("RGB"), 160)
