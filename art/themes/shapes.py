"""Outlines that the smooth themes share."""

import math

from pictures.geometry import Curve, arc, polar, steps


def closed(outline: Curve) -> Curve:
    """An outline as a line that returns to its start."""
    return [*outline, outline[0]]


def circle(centre: complex, radius: float) -> Curve:
    """A whole circle."""
    return [centre + polar(radius, math.tau * t) for t in steps(121)]


def rounded(size: complex, inset: float, radius: float, foot: float | None = None) -> Curve:
    """A box `inset` from a picture's edges. `foot` is the lower corners' radius, if it differs."""
    low = radius if foot is None else foot
    left, top, right, bottom = inset, inset, size.real - inset, size.imag - inset
    corners = (
        (complex(right - low, bottom - low), low),
        (complex(left + low, bottom - low), low),
        (complex(left + radius, top + radius), radius),
        (complex(right - radius, top + radius), radius),
    )
    quarter = math.pi / 2
    return [
        p for i, (c, r) in enumerate(corners) for p in arc(c, r, i * quarter, (i + 1) * quarter)
    ]


def chamfered(size: complex, inset: float, cuts: tuple[float, float, float, float]) -> Curve:
    """A box `inset` from a picture's edges, with its corners cut, clockwise from the top left."""
    left, top, right, bottom = inset, inset, size.real - inset, size.imag - inset
    corners = (left, top), (right, top), (right, bottom), (left, bottom)
    return [
        complex(*corner) + cut * side * 1j**turn
        for turn, (corner, cut) in enumerate(zip(corners, cuts, strict=True))
        for side in (1j, 1)
    ]
