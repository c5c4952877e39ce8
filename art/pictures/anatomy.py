"""What every fish is made of: a hinged body, teeth, fins and eyes."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from random import Random

from .geometry import (
    Curve,
    along,
    arc,
    bow,
    curve,
    cycle,
    heading,
    knots,
    polar,
    scatter,
    smoothstep,
    steps,
    thorn,
    turned,
    wave,
)
from .palette import BLOOD, BONE, INK, WHITE, Ramp, mix
from .svg import (
    Svg,
    blurred,
    clipped,
    dot,
    faded,
    fill,
    halo,
    inked,
    linear,
    oval,
    placed,
    radial,
    sculpted,
    stroke,
)


class Mood(Enum):
    """What a creature's eyes say."""

    CALM = auto()
    GLAD = auto()
    FIERCE = auto()
    TIRED = auto()
    SCARED = auto()
    HURT = auto()
    DAZED = auto()
    DEAD = auto()


@dataclass(frozen=True)
class Pose:
    """One frame's acting: `gape` runs from 0 to 1, and `flare` scales fins and spines."""

    phase: float = 0
    gape: float = 0
    mood: Mood = Mood.CALM
    flare: float = 1


SWIM = [Pose(t, gape=0.05 + 0.05 * wave(t)) for t in cycle(8)]


class Body:
    """A silhouette whose jaws are open by `angle`.

    The outline runs clockwise from the tail: `back` to the snout, the `upper` lip to the hinge,
    the `lower` lip out to the chin, and `belly` back to the tail.
    """

    def __init__(self, angle: float, back: str, upper: str, lower: str, belly: str) -> None:
        self._angle = angle
        self.hinge = knots(lower)[0]
        self.back = [self.skull(p) for p in curve(back)]
        self.upper = [self.skull(p) for p in curve(upper)]
        self.lower = [self.jaw(p) for p in curve(lower)]
        self.belly = [self.jaw(p) for p in curve(belly)]
        self.outline = self.back + self.upper + self.lower + self.belly

    def _swing(self, point: complex, share: float) -> complex:
        arm = point - self.hinge
        return self.hinge + arm * polar(1, self._angle * share * self._grip(arm))

    @staticmethod
    def _grip(arm: complex) -> float:
        """How firmly a point follows the jaws. It falls off gradually, so the throat stretches."""
        return smoothstep((arm.real + 16 + abs(arm.imag)) / (30 + 1.9 * abs(arm.imag)))

    def skull(self, point: complex) -> complex:
        """Where a point of the upper head has moved to."""
        return self._swing(point, -0.36)

    def jaw(self, point: complex) -> complex:
        """Where a point of the lower head has moved to."""
        return self._swing(point, 0.64)

    def throat(self, ramp: Ramp = BLOOD) -> Svg:
        """The inside of the mouth, drawn before the skin."""
        snout, chin = along(self.upper, 0.06), along(self.lower, 0.94)
        inside = self.upper[2:] + self.lower[:-2] + bow(chin, snout, -0.13)
        reach = abs(chin - self.hinge)
        paint = radial(self.hinge, reach * 1.15, INK, ramp.dark, mix(ramp.dark, ramp.mid, 0.6))
        tongue = stroke([p - 1j for p in self.lower[: len(self.lower) * 3 // 5]], ramp.mid, 11)
        return fill(inside, paint) + clipped(inside, tongue)

    def skin(self, ramp: Ramp, paint: str, *markings: Svg, depth: float = 11) -> Svg:
        """The shaded body, with `markings` painted on it."""
        painted = fill(self.outline, paint) + clipped(self.outline, *markings)
        edge = stroke(self.outline, mix(ramp.dark, INK, 0.55), 3)
        return edge + sculpted(ramp, depth, painted, rim=mix(ramp.pale, WHITE, 0.3))

    def lips(self, ramp: Ramp, width: float) -> Svg:
        """The line of the mouth, and the lower lip."""
        lip = [p + width * 0.55j for p in self.lower[2:-1]]
        line = stroke(self.upper + self.lower, mix(ramp.dark, INK, 0.6), 2)
        return stroke(lip, ramp.mid, width) + stroke(lip, ramp.pale, width * 0.35, 0.6) + line


def teeth(lip: Curve, lengths: list[float], start: float, end: float, width: float = 5) -> Svg:
    """Teeth of the given lengths along part of a lip, pointing into the mouth."""
    row = ""
    for t, length in zip(steps(len(lengths)), lengths, strict=True):
        place = start + (end - start) * t
        root, ahead = along(lip, place), heading(lip, place)
        tip = root - 1j * ahead * length
        hook = 0.1 if ahead.real > 0 else -0.1
        shape = thorn(root, tip, width * (0.65 + length / 45), hook)
        row += inked(shape, linear(root, tip, BONE.mid, BONE.light, WHITE), INK, 0.6)
    return row


def fin(base: str, tips: str, ramp: Ramp, web: float, flap: float = 0, flare: float = 1) -> Svg:
    """A membrane on rays from `base` to `tips`: sagging if `web` > 0, lobed if `web` < 0."""
    line, ends = curve(base), knots(tips)
    roots = [along(line, t) for t in steps(len(ends))]
    middle = along(line, 0.5)
    ends = turned([r + (e - r) * flare for r, e in zip(roots, ends, strict=True)], middle, flap)
    edge = bow(roots[0], ends[0], -0.07)
    for a, b in pairwise(ends):
        edge += bow(a, b, web)
    edge += bow(ends[-1], roots[-1], -0.07) + line[::-1]
    reach = max(abs(e - middle) for e in ends)
    paint = radial(middle, reach, ramp.dark, ramp.mid, ramp.light, mix(ramp.light, ramp.pale, 0.5))
    rays = [thorn(r, e, 3.2, -0.04) for r, e in zip(roots, ends, strict=True)]
    colour = ramp.pale if web > 0 else ramp.dark
    membrane = faded(0.92, inked(edge, paint, ramp.dark, 0.9))
    return membrane + "".join(fill(ray, colour, 0.8 if web > 0 else 0.4) for ray in rays)


def spines(line: Curve, start: float, end: float, lengths: list[float], ramp: Ramp) -> Svg:
    """Swept-back horns along part of a body's outline."""
    row = ""
    for t, length in zip(steps(len(lengths)), lengths, strict=True):
        place = start + (end - start) * t
        ahead = heading(line, place)
        root = along(line, place) + 4j * ahead
        tip = root - (1j * ahead + 0.5) * length
        shape = thorn(root, tip, 5 + length * 0.28, 0.12 if ahead.real > 0 else -0.12)
        row += inked(shape, linear(root, tip, ramp.dark, ramp.mid, ramp.light, ramp.pale), INK, 0.6)
    return row


def spots(seed: int, low: complex, high: complex, count: int, size: float, colour: str) -> Svg:
    """Freckles scattered over a box."""
    rng = Random(seed)
    places = scatter(rng, low, high, count, size * 2.3)
    return "".join(
        dot(p, size * rng.uniform(0.4, 1), colour, rng.uniform(0.3, 0.7)) for p in places
    )


def scales(low: complex, high: complex, size: float, ramp: Ramp, opacity: float) -> Svg:
    """Rows of scales over a box."""
    span, rows = (high - low) / size, ""
    for column in range(int(span.real)):
        for row in range(int(span.imag / 1.4) + 1):
            at = low + size * complex(column, 1.4 * (row + column % 2 / 2))
            rows += stroke(arc(at, size * 0.75, 2.0, 4.28)[::4], ramp.dark, size * 0.14)
            rows += stroke(arc(at, size * 0.58, 2.9, 4.2)[::4], ramp.pale, size * 0.1, 0.7)
    return faded(opacity, rows)


def patch(outline: Curve, colour: str, opacity: float, softness: float = 4) -> Svg:
    """An airbrushed area of colour."""
    return blurred(softness, fill(outline, colour, opacity))


def gills(at: complex, height: float, colour: str, count: int = 3) -> Svg:
    """Curved slits behind the head."""
    slits = [(at - i * height * 0.22, height * (0.5 - 0.07 * i)) for i in range(count)]
    return "".join(stroke(bow(p - h * 1j, p + h * 1j, 0.16), colour, 1.8, 0.8) for p, h in slits)


def _lid(mood: Mood, scowl: float, skin: Ramp) -> Svg:
    """The upper lid of an eye of radius 10; `scowl` lowers it toward the snout."""
    drop = {Mood.FIERCE: max(scowl, 0.3) + 0.2, Mood.CALM: scowl}.get(mood, 0)
    if mood is Mood.TIRED:
        edge = bow(-12 + 0j, 12 + 0j, 0.08)
    elif drop:
        edge = bow(complex(-12, -12 + 4 * drop), complex(12, -11 + 15 * drop), 0.05)
    else:
        return ""
    lid = fill([*edge, 12 - 13j, -12 - 13j], linear(-11j, 2j, skin.light, skin.mid))
    return clipped(arc(0, 11.3, 0, 6.29), lid, stroke(edge, INK, 2))


def eye(at: complex, radius: float, mood: Mood, iris: Ramp, skin: Ramp, scowl: float = 0) -> Svg:
    """A round eye, or from a `scowl` of 0.5 the glowing, slit-pupilled eye of a killer."""
    if mood is Mood.HURT:
        return placed(stroke(knots("-7,-7 6,0 -7,6"), INK, 3.2), at, radius / 10)
    if mood is Mood.GLAD:
        return placed(stroke(arc(4j, 9, -2.9, -0.24), INK, 3), at, radius / 10)
    killer = scowl >= 0.5
    white = (iris.pale, iris.light, iris.mid) if killer else (WHITE, WHITE, "#d4d0ec")
    art = halo(1j, 17, skin.dark, 0.7) + dot(0, 10.9, INK) + dot(0, 10, radial(-1j, 11, *white))
    if mood is Mood.DEAD:
        art += stroke([-5 - 5j, 5 + 5j], INK, 2.8) + stroke([5 - 5j, -5 + 5j], INK, 2.8)
    elif mood is Mood.DAZED:
        art += stroke([polar(8 * t, 14 * t) for t in steps(60)], INK, 1.6)
    elif mood is Mood.SCARED:
        art += dot(-2, 2.4, INK)
    elif killer:
        art += oval(2 + 0.5j, 1.4 if mood is Mood.FIERCE else 2.3, 7.5, INK)
        art += dot(-3.5 - 1j, 1.5, WHITE)
    else:
        art += dot(1.8, 7.7, linear(-5j, 8j, INK, iris.dark, iris.mid, iris.light))
        art += dot(2.1 - 0.4j, 5.1, INK) + dot(4.4 - 3.4j, 2.6, WHITE) + dot(-1 + 3j, 1.2, WHITE)
    return placed(art + _lid(mood, scowl, skin), at, radius / 10)
