"""SVG elements as strings, and the paints and filters that give them one look."""

import hashlib
import re

from .geometry import Curve, steps
from .palette import INK, RIM, WHITE, Ramp

Svg = str
Stop = str | tuple[float, str, float]
"""A colour, spaced evenly with its fellows, or (offset, colour, opacity)."""

_definitions: dict[str, str] = {}


def _define(tag: str, attributes: str, content: str) -> str:
    """Names a definition by its content, so that `document` can find those that it needs."""
    name = "d" + hashlib.sha256((attributes + content).encode()).hexdigest()[:12]
    _definitions[name] = f'<{tag} id="{name}" {attributes}>{content}</{tag}>'
    return f"url(#{name})"


def document(body: Svg, corner: complex, size: complex) -> Svg:
    """A whole SVG file that shows the given box of `body`."""
    used = "".join(_definitions[n] for n in sorted(set(re.findall(r"url\(#(\w+)\)", body))))
    box = f"{corner.real} {corner.imag} {size.real} {size.imag}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" stroke-linecap="round" '
        f'stroke-linejoin="round" color-interpolation-filters="sRGB"><defs>{used}</defs>'
        f"{body}</svg>"
    )


def _stops(stops: tuple[Stop, ...]) -> str:
    pairs = zip(steps(len(stops)), stops, strict=True)
    full = [(t, stop, 1.0) if isinstance(stop, str) else stop for t, stop in pairs]
    return "".join(f'<stop offset="{t}" stop-color="{c}" stop-opacity="{a}"/>' for t, c, a in full)


def linear(start: complex, end: complex, *stops: Stop) -> str:
    """A paint that changes from `start` to `end`."""
    line = f'x1="{start.real}" y1="{start.imag}" x2="{end.real}" y2="{end.imag}"'
    return _define("linearGradient", f'gradientUnits="userSpaceOnUse" {line}', _stops(stops))


def radial(centre: complex, radius: float, *stops: Stop) -> str:
    """A paint that changes outward from `centre`."""
    circle = f'cx="{centre.real}" cy="{centre.imag}" r="{radius}"'
    return _define("radialGradient", f'gradientUnits="userSpaceOnUse" {circle}', _stops(stops))


def _path(points: Curve) -> str:
    return "M" + " ".join(f"{p.real:.2f},{p.imag:.2f}" for p in points)


def fill(outline: Curve, paint: str, opacity: float = 1) -> Svg:
    """A filled shape."""
    return f'<path d="{_path(outline)}Z" fill="{paint}" opacity="{opacity}"/>'


def stroke(line: Curve, paint: str, width: float, opacity: float = 1) -> Svg:
    """A line with round ends."""
    style = f'stroke="{paint}" stroke-width="{width}" stroke-opacity="{opacity}"'
    return f'<path d="{_path(line)}" fill="none" {style}/>'


def inked(outline: Curve, paint: str, edge: str = INK, width: float = 1.2) -> Svg:
    """A filled shape with a line round its outside."""
    return stroke([*outline, outline[0]], edge, width * 2) + fill(outline, paint)


def oval(centre: complex, rx: float, ry: float, paint: str, opacity: float = 1) -> Svg:
    """A filled ellipse."""
    shape = f'cx="{centre.real:.2f}" cy="{centre.imag:.2f}" rx="{rx:.2f}" ry="{ry:.2f}"'
    return f'<ellipse {shape} fill="{paint}" opacity="{opacity}"/>'


def dot(centre: complex, radius: float, paint: str, opacity: float = 1) -> Svg:
    """A filled circle."""
    return oval(centre, radius, radius, paint, opacity)


def box(corner: complex, size: complex, paint: str) -> Svg:
    """A filled rectangle."""
    return fill([corner, corner + size.real, corner + size, corner + size.imag * 1j], paint)


def halo(centre: complex, radius: float, colour: str, opacity: float = 1) -> Svg:
    """A soft pool of colour that fades to nothing at `radius`."""
    falloff = [(t, colour, (1 - t * t) ** 2 * (1 - 0.55 * t)) for t in steps(9)]
    return dot(centre, radius, radial(centre, radius, *falloff), opacity)


def photophore(centre: complex, radius: float, ramp: Ramp) -> Svg:
    """A spot of living light."""
    core = dot(centre, radius, ramp.light) + dot(centre, radius * 0.6, ramp.pale)
    return halo(centre, radius * 3.4, ramp.light, 0.65) + core


def ball(centre: complex, radius: float, ramp: Ramp) -> Svg:
    """A glossy sphere, lit from above."""
    paint = radial(centre - radius * (0.25 + 0.4j), radius * 1.6, *ramp)
    glint = oval(centre - radius * (0.3 + 0.45j), radius * 0.26, radius * 0.18, WHITE, 0.85)
    return dot(centre, radius, paint) + glint


def faded(opacity: float, *parts: Svg) -> Svg:
    """The parts, made translucent as one."""
    return f'<g opacity="{opacity}">{"".join(parts)}</g>'


def placed(body: Svg, at: complex, scale: float = 1, degrees: float = 0, flip: bool = False) -> Svg:
    """`body` with its origin moved to `at`."""
    scales = f"{-scale if flip else scale} {scale}"
    moves = f"translate({at.real} {at.imag}) rotate({degrees}) scale({scales})"
    return f'<g transform="{moves}">{body}</g>'


def clipped(outline: Curve, *parts: Svg) -> Svg:
    """What of the parts lies inside `outline`."""
    clip = _define("clipPath", "", f'<path d="{_path(outline)}Z"/>')
    return f'<g clip-path="{clip}">{"".join(parts)}</g>'


def _filtered(primitives: str, parts: tuple[Svg, ...], margin: int = 25) -> Svg:
    side = 100 + 2 * margin
    region = f'x="-{margin}%" y="-{margin}%" width="{side}%" height="{side}%"'
    return f'<g filter="{_define("filter", region, primitives)}">{"".join(parts)}</g>'


def blurred(radius: float, *parts: Svg) -> Svg:
    """The parts, out of focus."""
    return _filtered(f'<feGaussianBlur stdDeviation="{radius}"/>', parts, margin=60)


def washed(colour: str, amount: float, *parts: Svg) -> Svg:
    """The parts as seen through water of the given colour."""
    flood = f'<feFlood flood-color="{colour}" flood-opacity="{amount}"/>'
    return _filtered(flood + '<feComposite in2="SourceGraphic" operator="atop"/>', parts)


def glowing(colour: str, radius: float, *parts: Svg) -> Svg:
    """The parts, with a bloom round their silhouette."""
    bloom = (
        f'<feGaussianBlur in="SourceAlpha" stdDeviation="{radius}" result="spread"/>'
        f'<feFlood flood-color="{colour}"/><feComposite in2="spread" operator="in"/>'
        '<feComposite in="SourceGraphic"/>'
    )
    return _filtered(bloom, parts, margin=50)


def _edge_light(source: str, shift: complex, blur: float, colour: str, opacity: float) -> str:
    """Colours the crescent of the silhouette that a shifted copy of it leaves bare."""
    return (
        f'<feOffset in="SourceAlpha" dx="{shift.real}" dy="{shift.imag}"/>'
        f'<feGaussianBlur stdDeviation="{blur}" result="cover"/>'
        f'<feFlood flood-color="{colour}" flood-opacity="{opacity}"/>'
        f'<feComposite in2="cover" operator="out"/>'
        f'<feComposite in2="{source}" operator="atop" result="lit"/>'
    )


def sculpted(ramp: Ramp, depth: float, *parts: Svg, rim: str = RIM) -> Svg:
    """Rounds the parts into one solid `depth` thick: shadow beneath, and rim light above."""
    thin = min(1.0 + depth * 0.16, 2.8)
    return _filtered(
        _edge_light("SourceGraphic", depth * (0.35 - 0.9j), depth * 0.55, ramp.dark, 0.8)
        + _edge_light("lit", depth * (-0.2 + 0.6j), depth * 0.45, ramp.pale, 0.4)
        + _edge_light("lit", thin * (0.3 + 1j), thin * 0.25, rim, 0.75),
        parts,
    )
