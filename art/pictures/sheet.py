"""Turns SVG frames into sprite sheets."""

import io
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass

import imagequant
import numpy as np
from PIL import Image

from .svg import Svg, document

_SUPERSAMPLING = 2
_FULL_COLOUR_PIXELS = 320_000


@dataclass(frozen=True)
class Frame:
    """A drawing from -100 to 100 both ways; a creature's collision circle has radius 50.

    A wave of height `sway` at `phase` bends all that is left of `neck`, most at the tail.
    """

    body: Svg
    sway: float = 0
    phase: float = 0
    neck: float = 0
    waves: float = 0.5


def _rasterize(svg: Svg, width: int, height: int) -> Image.Image:
    size = ["-w", str(width * _SUPERSAMPLING), "-h", str(height * _SUPERSAMPLING)]
    png = subprocess.run(
        ["rsvg-convert", *size], input=svg.encode(), stdout=subprocess.PIPE, check=True
    )
    return Image.open(io.BytesIO(png.stdout)).convert("RGBA").convert("RGBa")


def _bend(image: Image.Image, frame: Frame) -> Image.Image:
    """Slides each column up or down, so that markings move with the body under them."""
    side = image.width
    aft = np.clip((frame.neck - np.linspace(-100, 100, side)) / (frame.neck + 100), 0, 1)
    shift = frame.sway * aft**1.5 * np.sin(2 * np.pi * (frame.phase - aft * frame.waves))
    rows = np.clip(np.arange(side)[:, None] - shift * side / 200, 0, side - 1.001)
    above, part = rows.astype(int), (rows % 1)[..., None]
    pixels, columns = np.asarray(image), np.arange(side)
    bent = pixels[above, columns] * (1 - part) + pixels[above + 1, columns] * part
    return Image.frombytes("RGBa", image.size, bent.round().astype(np.uint8).tobytes())


def _finish(image: Image.Image) -> Image.Image:
    return image.reduce(_SUPERSAMPLING).convert("RGBA")


def strip(side: int, frames: Iterable[Frame | Svg]) -> Image.Image:
    """A row of square frames, each `side` pixels wide."""
    row = [f if isinstance(f, Frame) else Frame(f) for f in frames]
    sheet = Image.new("RGBA", (side * len(row), side))
    for index, frame in enumerate(row):
        image = _rasterize(document(frame.body, -100 - 100j, 200 + 200j), side, side)
        sheet.paste(_finish(_bend(image, frame) if frame.sway else image), (side * index, 0))
    return sheet


def picture(width: int, height: int, body: Svg) -> Image.Image:
    """One picture, drawn in pixels from its top left corner."""
    return _finish(_rasterize(document(body, 0, complex(width, height)), width, height))


def posterized(image: Image.Image, colours: int, dither: float = 0) -> Image.Image:
    """A picture in few colours. It compresses best with no `dither`."""
    indexed: Image.Image = imagequant.quantize_pil_image(
        image.convert("RGBA"), dithering_level=dither, max_colors=colours
    )
    return indexed


def compact(image: Image.Image) -> Image.Image:
    """A large colour sheet in 256 dithered colours, for a smaller file; any other unchanged."""
    if image.mode != "RGBA" or image.width * image.height <= _FULL_COLOUR_PIXELS:
        return image
    indexed: Image.Image = imagequant.quantize_pil_image(image, dithering_level=0.6)
    return indexed
