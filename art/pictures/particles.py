"""Particles and marks, drawn in white for the game to tint."""

import math

from .geometry import arc, knots, loop, mirrored, steps, thorn
from .palette import WHITE
from .props import star
from .svg import Svg, blurred, dot, fill, glowing, halo, inked, linear, oval, radial, stroke

_EDGE = "#202020"


def glow() -> Svg:
    """A soft pool of light."""
    falloff = [(t, WHITE, (1 - t * t) ** 2 * math.exp(-2.2 * t * t)) for t in steps(24)]
    return dot(0, 100, radial(0, 100, *falloff))


def bubble() -> Svg:
    """A thin shell with two reflections."""
    shell = radial(0, 90, (0, WHITE, 0.04), (0.72, WHITE, 0.16), (0.9, WHITE, 0.6), (1, WHITE, 1))
    shine = oval(-32 - 38j, 22, 17, WHITE) + stroke(arc(0, 62, 0.2, 1.3), WHITE, 10, 0.6)
    return dot(0, 90, shell) + shine


def spark() -> Svg:
    """A twinkle."""
    return halo(0, 76, WHITE, 0.75) + fill(star(0, 98), WHITE)


def flame() -> Svg:
    """A soft tongue of fire."""
    tongue = loop("8,-84! 18,-44 46,-4 48,40 4,70 -42,46 -46,4 -30,-28! -20,-12! -12,-50")
    heat = radial(28j, 116, (0, WHITE, 1), (0.4, WHITE, 0.8), (1, WHITE, 0.2))
    return halo(14j, 84, WHITE, 0.45) + blurred(6, fill(tongue, heat))


def ring() -> Svg:
    """A shock wave: sharp outside, trailing inside."""
    stops = (
        (0.55, WHITE, 0),
        (0.82, WHITE, 0.2),
        (0.92, WHITE, 1),
        (0.95, WHITE, 0.9),
        (1, WHITE, 0),
    )
    return dot(0, 99, radial(0, 99, *stops))


def arrow() -> Svg:
    """A dart that points right."""
    dart = loop("76,0! 14,32 -56,62! -26,0! -56,-62! 14,-32")
    return glowing(WHITE, 6, inked(dart, WHITE, WHITE, 5))


def alert() -> Svg:
    """An exclamation mark."""
    bar = loop("-24,-80! 0,-86 24,-80! 11,26! -11,26!")
    return inked(bar, WHITE, _EDGE, 8) + dot(64j, 27, _EDGE) + dot(64j, 19, WHITE)


def bite() -> Svg:
    """Open jaws: this one can be eaten."""
    half = arc(2j, 78, -math.pi / 2, -0.2) + knots("56,-34 42,-4 27,-42 13,-18 0,-46")
    upper = half + mirrored(half)[::-1]
    jaws = [p - 8j for p in upper], [p.conjugate() + 8j for p in upper]
    return "".join(inked(jaw, WHITE, _EDGE, 7) for jaw in jaws)


def streak() -> Svg:
    """Moving water: a chevron that points right, and its wake."""
    wake = linear(-96, 70, (0, WHITE, 0), (1, WHITE, 0.85))
    head = loop("88,0! 58,-14 26,-38! 40,-16 50,0! 40,16 26,38! 58,14")
    lines = [fill(thorn(complex(36, y), complex(-56, y), 7), wake, 0.6) for y in (-22, 22)]
    return blurred(7, fill(head, WHITE, 0.6)) + blurred(
        1.8, fill(thorn(62, -96, 17), wake), *lines, fill(head, WHITE)
    )
