"""Sixteen things that grow on rock, each rooted at the bottom centre of its frame."""

import math
from collections.abc import Iterator
from random import Random

from .anatomy import spots
from .geometry import (
    UP,
    Curve,
    along,
    arc,
    bow,
    cycle,
    heading,
    pebble,
    polar,
    ribbon,
    spline,
    steps,
    wave,
)
from .palette import (
    AZURE,
    BONE,
    CORAL,
    GOLD,
    INK,
    KELP,
    MINT,
    ROSE,
    SILVER,
    STONE,
    VIOLET,
    Ramp,
    mix,
)
from .svg import (
    Svg,
    ball,
    clipped,
    dot,
    fill,
    halo,
    inked,
    linear,
    oval,
    photophore,
    radial,
    sculpted,
    stroke,
)

ROOT = 98j


def _rising(ramp: Ramp, reach: float = 175) -> str:
    return radial(ROOT, reach, ramp.dark, ramp.mid, ramp.light, ramp.pale)


def _twigs(
    rng: Random, root: complex, angle: float, length: float, forks: int, spread: float
) -> Iterator[tuple[Curve, int]]:
    """Each limb of a forking tree, with the number of forks still above it."""
    tip = root + polar(length * rng.uniform(0.85, 1.1), angle)
    yield bow(root, tip, (angle - UP) * 0.1 + rng.uniform(-0.06, 0.06)), forks
    for side in (-1, 1) if forks else ():
        turn = angle + side * spread * rng.uniform(0.6, 1.2) + (UP - angle) * 0.15
        yield from _twigs(rng, tip, turn, length * 0.8, forks - 1, spread)


def staghorn(rng: Random, ramp: Ramp, light: Ramp | None = None) -> Svg:
    """Branching coral, with a light on each tip if it lives deep."""
    limbs = [t for a in (-0.5, 0.5, 0) for t in _twigs(rng, ROOT, UP + a, 52 - 30 * abs(a), 3, 0.5)]
    girth = 4.5 if light else 8
    wood = [stroke(limb, _rising(ramp), girth + 2.6 * forks) for limb, forks in limbs]
    tips = [limb[-1] for limb, forks in limbs if not forks]
    buds = [photophore(p, 3, light) if light else dot(p, 3, ramp.pale, 0.9) for p in tips]
    return sculpted(ramp, 4, *wood) + "".join(buds)


def fan(rng: Random, ramp: Ramp) -> Svg:
    """A sea fan: fine veins in a translucent web."""
    limbs = [t for a in (-0.5, 0, 0.5) for t in _twigs(rng, 84j, UP + a, 39 - 16 * abs(a), 5, 0.4)]
    web = "".join(halo(limb[-1], 24, ramp.mid, 0.3) for limb, forks in limbs if forks == 2)
    veins = [stroke(limb, _rising(ramp, 170), 1.5 + 0.16 * forks**2) for limb, forks in limbs]
    return web + stroke([ROOT, 84j], ramp.dark, 9) + "".join(veins)


def kelp(rng: Random, ramp: Ramp, light: Ramp | None = None) -> Svg:
    """Wavy blades."""
    art = ""
    for lean, height in ((-58, 112), (56, 128), (-28, 168), (24, 186), (-2, 132)):
        lag = rng.random()
        rib = [
            ROOT + complex(lean * t**0.8 + 12 * t * wave(1.4 * t + lag), -height * t)
            for t in steps(36)
        ]
        blade = ribbon(rib, 4, 8, 14, 9, 12, 0) if light else ribbon(rib, 4, 13, 25, 18, 21, 0)
        art += sculpted(
            ramp, 4, fill(blade, _rising(ramp, 230)), stroke(rib[:-3], ramp.pale, 1.3, 0.5)
        )
        if light:
            art += "".join(photophore(along(rib, t), 2.6, light) for t in (0.45, 0.62, 0.8))
    return art


def sponges(rng: Random, ramp: Ramp, light: Ramp | None = None) -> Svg:
    """A clump of open tubes."""
    art = ""
    for x, height, width in (
        (-14, 158, 34),
        (30, 126, 32),
        (-50, 98, 29),
        (58, 72, 25),
        (2, 70, 30),
    ):
        top = ROOT + complex(x, -height)
        tube = ribbon(bow(ROOT + x * 0.3, top, x / 420), width * 0.55, width, width * 0.9, width)
        pores = spots(rng.randrange(99), top - 30, ROOT + x + 30, 34, 2.8, ramp.dark)
        lip = oval(top, width * 0.56, 8, ramp.pale)
        art += (
            sculpted(ramp, 8, fill(tube, _rising(ramp, height * 1.5)), clipped(tube, pores)) + lip
        )
        art += oval(top, width * 0.41, 5, light.light if light else ramp.dark)
        art += halo(top - 3j, 28, light.mid, 0.8) if light else ""
    return art


def brain(rng: Random, ramp: Ramp) -> Svg:
    """Domes covered in winding ridges."""
    art = ""
    for centre, radius in ((-14 + 52j, 56), (48 + 74j, 32)):
        dome = pebble(rng, centre, radius, radius * 0.82, 0.05)
        ridges = ""
        for ring in range(8, radius + 6, 11):
            lobes, lag = ring // 4 + 1, rng.random()
            line = [
                centre - 8j + polar(ring + 3.6 * wave(lobes * t + lag), math.tau * t)
                for t in steps(140)
            ]
            ridges += stroke([p + 2j for p in line], ramp.dark, 6, 0.6) + stroke(
                line, ramp.light, 5
            )
        art += sculpted(ramp, 13, fill(dome, ramp.mid), clipped(dome, ridges))
    return art


def shelves(rng: Random, ramp: Ramp) -> Svg:
    """Plate coral, in tiers."""
    art = ""
    for top, width in ((6 - 34j, 44), (-34 + 4j, 50), (38 + 30j, 48), (-20 + 58j, 42)):
        stem = ribbon(bow(ROOT, top, top.real / 260), 20, 10, 14, width * 1.3)
        plate = pebble(rng, top, width, 12, 0.1)
        rings = [
            stroke([top + (p - top) * k for p in plate], ramp.mid, 1.6, 0.6) for k in (0.4, 0.7)
        ]
        art += fill(stem, linear(top, ROOT, ramp.dark, ramp.mid, ramp.dark))
        art += sculpted(
            ramp, 4, inked(plate, radial(top, width, ramp.mid, ramp.light), ramp.pale, 1.5), *rings
        )
    return art


def worms(rng: Random, tube: Ramp, plume: Ramp) -> Svg:
    """Tube worms with their feathers out."""
    art = ""
    for x, height in ((6, 146), (-42, 112), (50, 92), (-10, 62)):
        stem = bow(ROOT + x * 0.25, ROOT + complex(x, -height), x / 330)
        top, ahead = stem[-1], heading(stem, 1)
        art += halo(top + 14 * ahead, 36, plume.mid, 0.5)
        for t in steps(11):
            tip = top + ahead * polar(rng.uniform(30, 37), 2.7 * (t - 0.5))
            paint = linear(top, tip, plume.dark, plume.mid, plume.light, plume.pale)
            art += fill(ribbon(bow(top, tip, 0.25 * (0.5 - t)), 2, 6, 8, 1), paint)
        bands = [(along(stem, t), heading(stem, t) * 5.5j) for t in steps(height // 14)]
        rings = [stroke([p - side, p + side], tube.dark, 1.4, 0.5) for p, side in bands]
        art += sculpted(tube, 5, stroke(stem, _rising(tube, height * 1.3), 13), *rings)
    return art


def grapes(rng: Random, ramp: Ramp, stalk: Ramp) -> Svg:
    """Sprays of glossy bladders."""
    art = ""
    for x, height in ((-54, 96), (52, 112), (-8, 164), (12, 78)):
        stem = bow(ROOT, ROOT + complex(x, -height), x / 300 + 0.04)
        art += stroke(stem, stalk.mid, 4.5)
        for i, t in enumerate(steps(height // 13)):
            side = heading(stem, t) * (9j if i % 2 else -9j) * (1 - t**6)
            art += ball(along(stem, 0.25 + 0.75 * t) + side, rng.uniform(8.5, 12), ramp)
    return art


def mushrooms(rng: Random, ramp: Ramp) -> Svg:
    """Glowing caps on pale stems."""
    art = ""
    for top, r in ((4 - 32j, 45), (-48 + 22j, 30), (50 + 38j, 27), (-8 + 62j, 18)):
        stem = ribbon(
            bow(ROOT + top.real * 0.3, top, top.real / 300 + 0.05), r * 0.42, r * 0.24, r * 0.28
        )
        cap = spline(
            [top - r, top - r * (0.7 + 0.52j), top - r * 0.8j, top + r * (0.7 - 0.52j), top + r]
        )
        cap += bow(top + r, top - r, 0.03)
        flecks = spots(rng.randrange(99), top - r - r * 0.8j, top + r, 10, r * 0.13, ramp.pale)
        art += halo(top, min(r * 1.7, 66), ramp.mid, 0.6) + oval(top, r * 0.94, r * 0.22, ramp.pale)
        art += fill(stem, linear(top, ROOT, ramp.pale, SILVER.mid, STONE.mid))
        paint = linear(top - r * 0.8j, top, ramp.mid, ramp.light)
        art += sculpted(ramp, 4, fill(cap, paint), clipped(cap, flecks))
    return art


def pens(rng: Random, ramp: Ramp) -> Svg:
    """Sea pens: quills with a light on each barb."""
    art = ""
    for x, height in ((-46, 122), (50, 104), (8, 180)):
        quill = bow(ROOT, ROOT + complex(x, -height), x / 280 + rng.uniform(-0.08, 0.08))
        art += halo(along(quill, 0.62), 50, ramp.mid, 0.35)
        for t in steps(height // 11):
            root, ahead = along(quill, 0.25 + 0.72 * t), heading(quill, 0.25 + 0.72 * t)
            for side in (-1, 1):
                tip = root + ahead * polar(height * (0.05 + 0.13 * math.sin(0.5 + 2.6 * t)), side)
                art += fill(
                    ribbon(bow(root, tip, side * 0.14), 3, 5.5, 1),
                    linear(root, tip, ramp.dark, ramp.light),
                )
                art += dot(tip, 1.7, ramp.pale)
        art += fill(ribbon(quill, 8, 4, 1.5), _rising(ramp))
    return art


def lanterns(rng: Random, ramp: Ramp) -> Svg:
    """Curled stems, each dangling a light: easily mistaken for a lure."""
    art = ""
    for x, height, side in ((-28, 112, -1), (4, 160, 1), (36, 76, 1)):
        top, r = ROOT + complex(x, -height), rng.uniform(15, 19)
        crook = [
            top + side * r + complex(side * p.real, p.imag) for p in arc(0, r, math.pi, math.tau)
        ]
        stem = bow(ROOT + x * 0.2, top, x / 400) + crook[2::4]
        art += fill(ribbon(stem, 10, 5, 3.5, 3), _rising(SILVER, 260))
        art += halo(stem[-1] + 12j, 32, ramp.mid, 0.85) + ball(stem[-1] + 11j, 11, ramp)
        art += oval(stem[-1] + 2j, 7, 4, SILVER.dark)
    return art


def lily(rng: Random, ramp: Ramp) -> Svg:
    """A sea lily: curling arms on a jointed stalk."""
    crown = 6 + 4j
    art = halo(crown - 22j, 74, ramp.mid, 0.4)
    art += "".join(ball(along(bow(ROOT, crown, -0.1), t), 5.5, BONE) for t in cycle(12))
    for t in steps(9):
        lean, arm = 2 * t - 1, [crown]
        stride = rng.uniform(4, 4.8)
        for s in steps(22):
            arm.append(arm[-1] + polar(stride * (1.2 - 0.6 * s), UP + lean * (0.9 + 3.2 * s**4)))
        barbs = [(along(arm, s), heading(arm, s) * 5.5j) for s in steps(15)[3:]]
        art += "".join(stroke([p - b, p + b], ramp.mid, 1.6, 0.85) for p, b in barbs)
        art += fill(ribbon(arm, 5, 3.4, 1.5), ramp.light)
    return art + photophore(crown, 7, ramp)


def plants() -> list[Svg]:
    """Eight for the shallows, then eight for the deep."""
    rng = Random(12)
    teal = Ramp(MINT.light, MINT.mid, MINT.dark, mix(MINT.dark, INK, 0.6))
    return [
        staghorn(rng, ROSE),
        fan(rng, CORAL),
        kelp(rng, KELP),
        sponges(rng, VIOLET),
        brain(rng, GOLD),
        shelves(rng, teal),
        worms(rng, BONE, CORAL),
        grapes(rng, KELP, teal),
        staghorn(rng, SILVER, AZURE),
        mushrooms(rng, AZURE),
        kelp(rng, Ramp(AZURE.light, AZURE.mid, AZURE.dark, STONE.dark), MINT),
        sponges(rng, STONE, MINT),
        pens(rng, VIOLET),
        worms(rng, SILVER, ROSE),
        lanterns(rng, AZURE),
        lily(rng, MINT),
    ]
