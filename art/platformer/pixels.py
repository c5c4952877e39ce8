"""Pictures as grids of the palette's characters, and the ways to draw on them."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .palette import CLEAR, INK, RGBA

Picture = NDArray[np.str_]
Mask = NDArray[np.bool_]
Point = tuple[float, float]

TILE = 16


def blank(width: int, height: int) -> Picture:
    """A transparent picture."""
    return np.full((height, width), CLEAR)


def drawn(text: str) -> Picture:
    """A picture from rows of characters, with white space between the rows."""
    return np.array([list(row) for row in text.split()])


def places(picture: Picture) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The x and the y of each pixel."""
    height, width = picture.shape
    x, y = np.meshgrid(np.arange(width), np.arange(height))
    return x, y


def stamp(target: Picture, source: Picture, x: int, y: int) -> None:
    """Draws `source` with its top left corner at a place, wrapping round at the sides."""
    rows, columns = np.nonzero(source != CLEAR)
    target[rows + y, (columns + x) % target.shape[1]] = source[rows, columns]


def disc(picture: Picture, centre: Point, across: float, down: float) -> Mask:
    """The pixels inside an ellipse with these radii."""
    x, y = places(picture)
    return ((x + 0.5 - centre[0]) / across) ** 2 + ((y + 0.5 - centre[1]) / down) ** 2 <= 1


def line(picture: Picture, start: Point, end: Point, colour: str, width: int = 1) -> None:
    """Draws a line with a square pen."""
    steps = round(max(abs(end[0] - start[0]), abs(end[1] - start[1]))) + 1
    for x, y in np.linspace(start, end, steps).round().astype(int):
        picture[y : y + width, x : x + width] = colour


def moved(mask: Mask, right: int, down: int) -> Mask:
    """A mask shifted, with its edge pixels repeated into the space that opens."""
    height, width = mask.shape
    rows = np.clip(np.arange(height) - down, 0, height - 1)
    return mask[rows][:, np.clip(np.arange(width) - right, 0, width - 1)]


def grown(mask: Mask) -> Mask:
    """A mask and the pixels that share a side with it."""
    return mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)


def outlined(picture: Picture, colour: str = INK) -> Picture:
    """A picture with a line round all that is drawn in it."""
    return np.where(grown(picture != CLEAR) & (picture == CLEAR), colour, picture)


def recoloured(picture: Picture, old: str, new: str) -> Picture:
    """A picture with each colour of `old` replaced by its partner in `new`."""
    result = picture.copy()
    for before, after in zip(old, new, strict=True):
        result[picture == before] = after
    return result


def image(picture: Picture) -> Image.Image:
    """A picture in RGBA."""
    height, width = picture.shape
    return Image.frombytes("RGBA", (width, height), b"".join(RGBA[key] for key in picture.flat))
