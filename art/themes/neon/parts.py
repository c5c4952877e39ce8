"""The controls. Slice borders are 96 for the panel, 12 for the track and bar, and otherwise 30."""

from PIL.Image import Image

from pictures.geometry import Curve, knots
from pictures.palette import Ramp
from pictures.sheet import picture
from pictures.svg import Svg, blurred, box, clipped, faded, fill, linear, placed, stroke

from ..shapes import chamfered, closed
from .light import CYAN, MAGENTA, NIGHT, VIOLET, tube

_SIZE = 72 + 88j
_GROOVE = 32 + 28j
_SMALL = 48 + 48j


def _drawn(size: complex, *body: Svg) -> Image:
    return picture(int(size.real), int(size.imag), "".join(body))


def _opposed(size: complex, body: Svg) -> Svg:
    """What is drawn in one corner, and turned into the opposite one."""
    return body + placed(body, size, degrees=180)


def _glass(outline: Curve, paint: str, ramp: Ramp, spill: float) -> Svg:
    """A pane whose edge spills light into it."""
    return fill(outline, paint) + clipped(
        outline, faded(spill, blurred(4, stroke(closed(outline), ramp.mid, 8)))
    )


def _panel() -> Image:
    size = 208 + 208j
    pane = chamfered(size, 16, (44, 14, 44, 14))
    slashes = "".join(
        fill([p + x for p in knots("0,33 5,33 12,26 7,26")], MAGENTA.light, 1 - (x - 58) / 40)
        for x in (58, 68, 78)
    )
    return _drawn(
        size,
        _glass(pane, linear(0, 208j, "#190b3a", "#0e0626"), VIOLET, 0.7),
        tube(closed(pane), MAGENTA, 3, 4.5),
        _opposed(size, tube(knots("8,84 8,56 56,8 84,8"), CYAN, 3, 2.2) + slashes),
        _opposed(size, stroke(knots("152,28 173,28 180,35 180,56"), VIOLET.light, 2)),
    )


def _button(top: str, foot: str, ramp: Ramp, lit: bool, extra: Svg = "") -> Image:
    face = chamfered(_SIZE, 7, (16, 0, 16, 0))
    edge = tube(closed(face), ramp, 3, 2.4) if lit else stroke(closed(face), ramp.light, 2)
    return _drawn(_SIZE, _glass(face, linear(0, 88j, top, foot), ramp, 0.6), edge, extra)


def _nicks(colour: str) -> Svg:
    return _opposed(_SIZE, fill(knots("6,6 17,6 6,17"), colour))


def _field(edge: Svg, marks: str) -> Image:
    well = fill(chamfered(_SIZE, 6, (0, 0, 12, 0)), linear(0, 88j, "#030109", "#0a0420"))
    return _drawn(_SIZE, well, edge, stroke(knots("6,20 6,6 20,6"), marks, 3))


def _tab(paint: str, edge: str, foot: Svg) -> Image:
    face = chamfered(_SIZE, 5, (18, 0, 0, 0))
    return _drawn(_SIZE, fill(face, paint), stroke(closed(face), edge, 1.6), foot)


def _socket(outline: Curve, mark: Svg = "") -> Image:
    edge = stroke(closed(outline), CYAN.mid if mark else VIOLET.light, 2.4)
    return _drawn(_SMALL, fill(outline, NIGHT), edge, mark)


def parts() -> dict[str, Image]:
    """Every control, by name."""
    well = closed(chamfered(_SIZE, 6, (0, 0, 12, 0)))
    groove, row = chamfered(_GROOVE, 5, (6, 0, 6, 0)), chamfered(_SIZE, 3, (0, 0, 14, 0))
    note, square = chamfered(_SIZE, 6, (0, 14, 0, 14)), chamfered(_SMALL, 6, (9, 0, 9, 0))
    octagon, pip = chamfered(_SMALL, 5, (11, 11, 11, 11)), chamfered(_SMALL, 17, (4, 4, 4, 4))
    handle = knots("24,6 42,24 24,42 6,24")
    underline = blurred(2, box(5 + 78j, 62 + 7j, MAGENTA.mid)) + box(4 + 80j, 64 + 4j, MAGENTA.pale)
    return {
        "panel": _panel(),
        "button": _button("#2a1460", "#160a38", VIOLET, False, _nicks(VIOLET.mid)),
        "button-hover": _button("#3c1068", "#5c0c60", MAGENTA, True, _nicks(MAGENTA.light)),
        "button-pressed": _button("#7c0c70", "#d0189c", MAGENTA, True, _nicks(MAGENTA.pale)),
        "button-focused": _button("#141c58", "#0a3a68", CYAN, True, _nicks(CYAN.light)),
        "field": _field(stroke(well, VIOLET.mid, 2), VIOLET.light),
        "field-focused": _field(tube(well, CYAN, 2.2, 2), CYAN.pale),
        "tab": _tab("#1c0e42", "#48298f", box(4 + 81j, 64 + 3j, VIOLET.mid)),
        "tab-selected": _tab(
            linear(0, 88j, "#260c4c", "#54106c", "#b81898"), MAGENTA.light, underline
        ),
        "selection": _drawn(
            _SIZE,
            fill(row, linear(0, 88j, "#62127c", "#8c1484")),
            stroke(closed(row), MAGENTA.mid, 1.2),
            blurred(1.5, box(3 + 4j, 8 + 80j, CYAN.mid)),
            box(3 + 3j, 6 + 82j, CYAN.light),
        ),
        "track": _drawn(_GROOVE, fill(groove, "#05020e"), stroke(closed(groove), VIOLET.mid, 2)),
        "bar": _drawn(
            _GROOVE,
            blurred(1.6, stroke(closed(groove), CYAN.mid, 3)),
            fill(groove, linear(5j, 23j, CYAN.pale, CYAN.light, CYAN.mid, "#2a78e8")),
        ),
        "tooltip": _drawn(
            _SIZE,
            fill(note, "#120828"),
            tube(closed(note), Ramp("#fff4c0", "#ffc84a", "#ff8a30", ""), 2, 2),
        ),
        "knob": _drawn(
            _SMALL,
            fill(handle, MAGENTA.dark),
            tube(closed(handle), MAGENTA, 3.6, 2),
            fill(knots("24,17 31,24 24,31 17,24"), "#ffffff"),
        ),
        "box": _socket(square),
        "box-checked": _socket(square, tube(knots("15,25 22,32 34,16"), CYAN, 4.4, 2.4)),
        "radio": _socket(octagon),
        "radio-checked": _socket(
            octagon, tube(closed(pip), MAGENTA, 4, 3) + fill(pip, MAGENTA.pale)
        ),
    }
