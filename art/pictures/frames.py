"""The dialog's panel, the buttons' plates and the divider, at two pixels to a canvas unit.

They are in the web game's first download, so they have few colours and no dithering.
"""

import math

import imagequant
from PIL import Image

from .brass import BRASS, TARNISH, scallop, scroll, spiral, wire
from .geometry import UP, Curve, bow, curve, knots, loop, mirrored, ribbon
from .palette import ABYSS, GOLD, WHITE, Ramp
from .props import NACRE
from .sheet import picture
from .svg import Svg, ball, blurred, clipped, dot, fill, halo, inked, linear, placed, stroke

_GLASS = "#0a1636"
_SEA_GLASS = Ramp("#e4fffa", "#7ce8dc", "#24a4b0", "#0c4868")


def _indexed(image: Image.Image, colours: int) -> Image.Image:
    indexed: Image.Image = imagequant.quantize_pil_image(image, 0, colours)
    indexed.putpalette((indexed.getpalette("RGBA") or [])[: 4 * colours], "RGBA")
    return indexed


def _levelled(image: Image.Image, border: int) -> Image.Image:
    """Makes every column between the side slices the same, so that they stretch cleanly."""
    middle = image.width // 2
    column = image.crop((middle, 0, middle + 1, image.height))
    image.paste(column.resize((image.width - 2 * border, image.height)), (border, 0))
    return image


def _both_ways(half: Svg) -> Svg:
    return half + placed(half, 0, flip=True)


def frame() -> Image.Image:
    """Ink-blue glass in a double brass edge, with a shell and two waves in each corner."""
    pane = knots("30,9 200,9 200,200 9,200 9,30")
    curl = [100 + 17j, 70 + 17j, *spiral(61 + 28j, 10.6, UP, -2.9 * math.pi)]
    side = wire([34 + 9j, 100 + 9j], 4)
    side += stroke(curl, TARNISH, 4) + stroke(curl, BRASS.mid, 2)
    side += scroll(curl[4:], 2, 4.2, 3, 2, 2.4)
    depth = blurred(7, stroke([*pane, pane[0]], "#2a64a8", 34, 0.4))
    corner = [
        blurred(2.4, stroke([9 + 200j, 9 + 26j, 26 + 9j, 200 + 9j], ABYSS, 9, 0.55)),
        fill(pane, _GLASS, 0.93) + clipped(pane, depth),
        side + placed(side, 0, degrees=-90, flip=True),
        placed(scallop(35, BRASS, spread=1.2), 35 + 35j, degrees=-45),
        dot(36 + 36j, 7, TARNISH) + ball(36 + 36j, 5.8, _SEA_GLASS),
    ]
    quarter = picture(160, 160, "".join(corner)).crop((0, 0, 96, 96))
    panel = Image.new("RGBA", (192, 192))
    for turn, at in enumerate(((0, 0), (0, 96), (96, 96), (96, 0))):
        panel.paste(quarter.rotate(90 * turn), at)
    for _ in range(2):
        panel = _levelled(panel, 72).transpose(Image.Transpose.TRANSPOSE)
    return _indexed(panel, 128)


def _plaque(inset: float) -> Curve:
    """The outline of a plate with bracketed ends, about its centre."""
    x, y = 62 - inset * 1.35, 38 - inset
    brace = curve(f"{x - 27},{-y} {x - 19},{-y * 0.9} {x - 13},{-y * 0.62}")
    brace += curve(f"{x - 13},{-y * 0.62} {x - 7},{-y * 0.5} {x - 4},{-y * 0.2} {x + 2},0")
    end = brace + [p.conjugate() for p in reversed(brace)]
    outline = end + mirrored(end)[::-1]
    return [*outline, outline[0]]


def _plate(*layers: Svg) -> Image.Image:
    return _indexed(_levelled(picture(144, 88, placed("".join(layers), 72 + 44j)), 56), 128)


def plate() -> Image.Image:
    """A button at rest: a dark teal plaque."""
    edge = _plaque(0)
    enamel = linear(-38j, 38j, "#1a6074", "#0f4258", "#0b3048", "#0a2840")
    metal = linear(-38j, 38j, BRASS.light, BRASS.mid, "#8c6434")
    return _plate(
        stroke([p + 1.5j for p in edge], ABYSS, 7, 0.3),
        fill(edge, enamel),
        stroke(_plaque(7), _SEA_GLASS.mid, 1.4, 0.4),
        stroke(edge, TARNISH, 5.4) + stroke(edge, metal, 3),
    )


def plate_lit() -> Image.Image:
    """The focused button: glowing amber, with a pearl set in each end."""
    edge = _plaque(0)
    amber = linear(-38j, 38j, "#ffeea4", "#ffd460", GOLD.mid, "#f09c2c")
    metal = linear(-38j, 38j, WHITE, GOLD.light, GOLD.light)
    setting = dot(58, 13, BRASS.dark) + dot(58, 11.6, GOLD.light) + dot(58, 9.6, BRASS.dark)
    return _plate(
        blurred(1.6, stroke(edge, GOLD.mid, 9, 0.8)),
        fill(edge, amber),
        stroke(_plaque(7), GOLD.dark, 1.4, 0.45),
        stroke(edge, "#8c4c1c", 5.4) + stroke(edge, metal, 3),
        _both_ways(setting),
        *(ball(x, 8.6, NACRE) for x in (-58, 58)),
    )


def flourish() -> Image.Image:
    """A divider: a brass lantern-fish between two waves."""
    curl = curve("98,3 86,5 72,11 60,13") + spiral(56 + 3j, 9.6, -UP, 2.8 * math.pi)
    crest = curve("112,3 100,1 92,-4 86,-8") + spiral(79 - 4j, 5.6, UP + 0.3, -2.3 * math.pi)
    wing = scroll(crest, 2, 3, 2.2, 1.8) + scroll(curl, 3, 4, 3, 2, 2.4)
    wing += fill(ribbon(bow(94 + 3j, 238 + 3j, 0), 3.2, 2.4, 1.8, 0.2), BRASS.mid)
    wing += inked(knots("118,3 126,-2 134,3 126,8"), BRASS.light, TARNISH, 0.8)
    wing += dot(144 + 3j, 2.6, BRASS.light)
    body = loop("-22,5 -12,-5 2,-9 14,-4 18,4! 6,8! 20,8! 13,16 0,18 -13,13")
    fins = loop("-19,5! -33,-5! -30,5 -33,15!"), loop("-16,0! -18,-10! -12,-9! -9,-14! 0,-8!")
    fish = "".join(inked(fin, BRASS.mid, TARNISH, 0.8) for fin in fins)
    fish += wire(curve("5,-8 10,-16 20,-17 28,-11"), 1.8)
    fish += inked(body, linear(-9j, 18j, BRASS.pale, BRASS.light, BRASS.mid), TARNISH, 0.8)
    fish += dot(8, 2.5, TARNISH) + fill(loop("-2,7! -11,6 -9,13"), BRASS.dark, 0.7)
    fish += halo(29 - 7j, 12, GOLD.mid, 0.8) + dot(29 - 7j, 4.4, GOLD.pale)
    return _indexed(picture(480, 40, placed(_both_ways(wing) + fish, 240 + 20j)), 64)
