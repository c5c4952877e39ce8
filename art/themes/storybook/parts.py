"""The controls. Slice borders are 140 for the panel, 12 for the track and bar, and otherwise 28."""

from PIL.Image import Image

from pictures.geometry import Curve, curve, knots, ribbon
from pictures.palette import Ramp
from pictures.sheet import picture
from pictures.svg import Svg, blurred, clipped, dot, faded, fill, inked, linear, placed, stroke

from ..shapes import circle, closed, rounded
from .ornament import GOLD, INK, LEAF, PAPER, WAX, flower, leaf, seal, sprig

_SIZE = 72 + 88j
_GROOVE = 32 + 28j
_SMALL = 48 + 48j
_HONEY = Ramp("#fcecbc", "#f4d690", "#e6ba68", "#b07c34")


def _drawn(size: complex, *body: Svg) -> Image:
    return picture(int(size.real), int(size.imag), "".join(body))


def _corners(size: complex, body: Svg) -> Svg:
    """What is drawn in the top left corner, mirrored into all four."""
    pair = body + placed(body, size.real, flip=True)
    return pair + placed(pair, size, degrees=180)


def _shadow(outline: Curve, blur: float, opacity: float) -> Svg:
    return blurred(blur, fill([p + blur * 1j for p in outline], INK, opacity))


def _toned(outline: Curve, paint: str, edge: str, depth: float, drop: complex = 0) -> Svg:
    """A sheet that darkens toward its edge."""
    stain = blurred(depth / 2, stroke([p + drop for p in closed(outline)], edge, depth))
    return fill(outline, paint) + clipped(outline, stain)


def _panel() -> Image:
    size = 288 + 288j
    page = rounded(size, 14, 16)
    vine = sprig(curve("34,34 56,24 84,31 116,25"), 6, 23) + sprig(
        curve("34,34 24,56 31,84 25,116"), 6, 23
    )
    curl = stroke(curve("40,40 54,47 66,47 70,54 64,58 61,54"), GOLD.dark, 1.6)
    curl += stroke(curve("40,40 47,54 47,66 54,70 58,64 54,61"), GOLD.dark, 1.6)
    berries = "".join(
        inked(circle(p, 3.2), WAX.light, WAX.dark, 0.7) for p in knots("88,20 95,17 20,88 17,95")
    )
    return _drawn(
        size,
        _shadow(page, 4, 0.55),
        _toned(page, PAPER.light, "#e2c287", 20),
        stroke(closed(page), INK, 2.6),
        stroke(closed(rounded(size, 27, 8)), GOLD.mid, 3),
        stroke(closed(rounded(size, 33, 4)), INK, 1, 0.6),
        _corners(size, curl + vine + berries + seal(32 + 32j, 22)),
    )


def _button(ramp: Ramp, edge: str = INK, sunk: bool = False, extra: Svg = "") -> Image:
    face = rounded(_SIZE, 6, 16)
    tones = (
        (ramp.dark, ramp.mid, ramp.mid, ramp.light) if sunk else (ramp.pale, ramp.light, ramp.mid)
    )
    lip = (
        ""
        if sunk
        else _shadow(face, 1.4, 0.4) + inked([p + 2.5j for p in face], ramp.dark, edge, 1.4)
    )
    return _drawn(
        _SIZE,
        lip,
        inked(face, linear(0, 84j, *tones), edge, 2),
        stroke(closed(rounded(_SIZE, 11, 11)), ramp.dark, 1.2, 0.75),
        extra or _corners(_SIZE, dot(18 + 18j, 1.8, ramp.dark)),
    )


def _field(edge: str, pen: float, extra: Svg = "") -> Image:
    well = rounded(_SIZE, 4, 10)
    return _drawn(
        _SIZE, extra, _toned(well, PAPER.pale, PAPER.mid, 7, 3j), stroke(closed(well), edge, pen)
    )


def _tab(top: float, paint: str, trim: str, edge: str) -> Image:
    tall = _SIZE + 40j
    marker = inked(rounded(tall, 4, 20, 0), paint, edge, 1.8)
    marker += stroke(closed(rounded(tall, 10, 14, 0)), trim, 1.4)
    return _drawn(_SIZE, placed(marker, top * 1j), stroke([86.5j, 72 + 86.5j], edge, 3))


def _groove(paint: str, edge: str, extra: Svg) -> Image:
    return _drawn(_GROOVE, inked(rounded(_GROOVE, 3, 9), paint, edge, 1.6), extra)


def _well(outline: Curve, mark: Svg = "") -> Image:
    well = _toned(outline, PAPER.pale, PAPER.mid, 6, 2j)
    return _drawn(_SMALL, well, stroke(closed(outline), INK, 2.4), mark)


def parts() -> dict[str, Image]:
    """Every control, by name."""
    leaves = (
        leaf(9 + 9j, 27 + 5j, LEAF.light)
        + leaf(9 + 9j, 4 + 27j)
        + inked(circle(9 + 9j, 4), WAX.light, WAX.dark, 0.8)
    )
    tick = ribbon(curve("12,23 17,28 21,35! 30,18 45,4"), 3, 7, 6, 1)
    wash, note = rounded(_SIZE, 3, 12), rounded(_SIZE, 6, 6)
    square, disc = rounded(_SMALL, 6, 7), circle(_SMALL / 2, 19)
    return {
        "panel": _panel(),
        "button": _button(_HONEY),
        "button-hover": _button(Ramp("#ffffff", "#fff6d0", "#ffe490", GOLD.mid), WAX.mid),
        "button-pressed": _button(Ramp("", "#efcd85", "#e2b664", "#a87530"), sunk=True),
        "button-focused": _button(
            Ramp("#f6fad8", LEAF.pale, "#b9d27e", LEAF.mid),
            LEAF.dark,
            extra=_corners(_SIZE, leaves),
        ),
        "field": _field("#a37c4a", 2),
        "field-focused": _field(
            LEAF.mid, 3, stroke(closed(rounded(_SIZE, 4, 10)), LEAF.light, 7, 0.6)
        ),
        "tab": _tab(4, linear(0, 88j, "#f0ddb2", "#dfc28c"), PAPER.dark, "#8a6238"),
        "tab-selected": _tab(
            0, linear(0, 88j, "#ffffff", PAPER.pale, PAPER.light), WAX.mid, WAX.dark
        ),
        "selection": _drawn(
            _SIZE, _toned(wash, "#dce8b0", "#bcd283", 6), stroke(closed(wash), LEAF.mid, 1.4)
        ),
        "track": _groove(linear(0, 28j, PAPER.dark, PAPER.mid, PAPER.light), "#8a6238", ""),
        "bar": _groove(
            linear(0, 28j, LEAF.light, LEAF.mid, "#547f3e"),
            LEAF.dark,
            faded(0.6, stroke([9 + 9j, 23 + 9j], LEAF.pale, 2.4)),
        ),
        "tooltip": _drawn(
            _SIZE,
            _shadow(note, 1.8, 0.5),
            inked(note, PAPER.pale, INK, 1.6),
            stroke(closed(rounded(_SIZE, 11, 2)), WAX.mid, 1, 0.7),
            _corners(_SIZE, flower(11 + 11j, 6, WAX.pale)),
        ),
        "knob": _drawn(_SMALL, seal(24 + 23j, 20.5)),
        "box": _well(square),
        "box-checked": _well(square, inked(tick, LEAF.mid, LEAF.dark, 1.2)),
        "radio": _well(disc),
        "radio-checked": _well(disc, seal(24 + 23.5j, 12.5)),
    }
