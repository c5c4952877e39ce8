"""Black smokers, and the tube worms that live on them."""

from random import Random

from .geometry import along, bow, curve, heading, pebble, ribbon, steps, wave
from .landmark import rocks, solid, stains
from .palette import BLOOD, BRASS, CHALK, EMBER, RUST, Ramp, mix
from .svg import Svg, blurred, dot, fill, halo, inked, linear, oval, radial, stroke

BASALT = Ramp("#b0ac98", "#68645c", "#403c44", "#181420")


def worm(root: complex, top: complex, girth: float) -> Svg:
    """A white tube with a red plume."""
    stem = bow(root, top, 0.35 * (top - root).real / abs(top - root))
    ahead = heading(stem, 1)
    plume = bow(top - ahead * 2, top + ahead * girth * 3.4, -0.12)
    art = dot(plume[-1], girth * 0.5, "#ff8870") + inked(
        ribbon(plume, girth * 0.7, girth * 1.35, girth * 1.3, girth * 0.95),
        linear(top, plume[-1], BLOOD.mid, "#ff4c48", "#ff8870"),
        BLOOD.dark,
        0,
    )
    for t in steps(6):
        at = along(plume, 0.2 + 0.7 * t)
        barb = [at + ahead * girth * k for k in (0.3 - 0.48j, 0, 0.3 + 0.48j)]
        art += stroke(barb, BLOOD.dark, girth / 10, 0.4)
    art += inked(
        ribbon(stem, girth * 0.7, girth * 0.9, girth),
        linear(root, top, CHALK.dark, CHALK.light, CHALK.pale),
        BASALT.mid,
        0.8,
    )
    for t in (0.35, 0.55, 0.72, 0.87):
        at, side = along(stem, t), heading(stem, t) * girth * 0.4j
        art += stroke([at - side, at + side], CHALK.dark, girth / 9, 0.45)
    return art + stroke([top + ahead * girth * k for k in (-0.5j, 0.5j)], CHALK.pale, girth / 3)


def colony(
    rng: Random, root: complex, count: int, height: float, girth: float, lean: float = 0
) -> Svg:
    """A spray of worms, the tallest behind."""
    spread = [(2 * t - 1, rng.uniform(0.45, 1)) for t in steps(count)]
    return "".join(
        worm(
            root + x * height * 0.2,
            root + height * k * complex(x * 0.5 + lean, -1 + 0.2 * x * x),
            girth,
        )
        for x, k in sorted(spread, key=lambda pair: -pair[1])
    )


def chimney(rng: Random, foot: complex, top: complex, girth: float) -> Svg:
    """A stack of mineral crusts, with a hot mouth."""
    spine, art = bow(foot, top, 0.05), ""
    for t in steps(int(abs(top - foot) / girth * 3.6) + 2):
        r, at = girth * (0.62 - 0.4 * t**0.75), along(spine, t) + rng.uniform(-0.05, 0.05) * girth
        lump = pebble(rng, at, r * rng.uniform(0.9, 1.1), girth * 0.27, 0.16)
        crust = stains(rng, lump, 5, r * 0.35, rng.choice((RUST.light, BRASS.mid, RUST.mid)), 0.6)
        crust += stains(rng, lump, 9, girth / 34, BRASS.light, 0.7)
        runs = [
            stroke(
                bow(at + r * k - girth * 0.2j, at + r * k * 1.2 + girth * 0.3j, 0.06),
                BASALT.dark,
                girth / 45,
                0.5,
            )
            for k in (-0.55, 0.05, 0.5)
        ]
        art += solid(lump, BASALT, girth / 11, crust, *runs)
    mouth = top - girth * 0.17j
    return (
        art
        + oval(mouth, girth * 0.16, girth * 0.07, BASALT.dark)
        + oval(mouth, girth * 0.12, girth * 0.045, EMBER.light)
        + halo(mouth, girth * 0.4, EMBER.mid, 0.5)
    )


def smoke(rng: Random, mouth: complex, height: float, width: float) -> Svg:
    """Billows that widen and thin as they rise."""
    art = ""
    for t in reversed(steps(34)):
        r = width * (0.09 + 0.24 * t) * rng.uniform(0.75, 1.1)
        at = mouth + complex(width * t * (0.16 * wave(t) + rng.uniform(-0.36, 0.36)), -height * t)
        lit = mix(RUST.mid, "#646870", min(1, t * 3))
        art += dot(
            at,
            r,
            radial(at - r * (0.3 + 0.5j), r * 1.4, lit, "#302c38", "#1c1824"),
            1 - 0.65 * t**2,
        )
    return blurred(width / 90, art)


def smoker() -> Svg:
    """A black smoker ringed with worms, 384 by 640."""
    rng = Random(11)
    art = smoke(rng, 190 + 206j, 150, 140) + smoke(rng, 296 + 376j, 90, 60)
    art += chimney(rng, 250 + 600j, 296 + 388j, 76) + chimney(rng, 130 + 610j, 92 + 452j, 66)
    art += chimney(rng, 186 + 600j, 190 + 228j, 136)
    vein = curve("186,250 178,280! 194,310! 182,350! 198,384! 190,420")
    art += blurred(5, stroke(vein, EMBER.mid, 9, 0.7)) + fill(ribbon(vein, 2, 5, 3, 0), EMBER.light)
    art += colony(rng, 164 + 424j, 5, 56, 8, -0.5) + colony(rng, 232 + 480j, 5, 60, 8, 0.4)
    art += colony(rng, 104 + 606j, 9, 112, 11, -0.12) + colony(rng, 280 + 606j, 9, 112, 11, 0.12)
    return art + colony(rng, 190 + 616j, 9, 90, 11) + rocks(rng, "56,626 328,626", 7, 36, BASALT)
