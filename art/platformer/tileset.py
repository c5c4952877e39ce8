"""Cuts the painted layers into tiles, and keeps one of each."""

import numpy as np

from . import water
from .level import COLUMNS, PLAN, ROWS, SLOPES
from .palette import CLEAR
from .pixels import TILE, Picture, blank, stamp

Grid = list[list[int]]

SHEET_COLUMNS = 16


def _cell(picture: Picture, column: int, row: int) -> Picture:
    return picture[row * TILE : (row + 1) * TILE, column * TILE : (column + 1) * TILE]


def _polygon(left: int, right: int) -> list[tuple[int, int]]:
    return list(dict.fromkeys([(0, left), (TILE, right), (TILE, TILE), (0, TILE)]))


class Tileset:
    """Tiles by id, from 0. A grid holds each id plus 1, and 0 where it is empty."""

    def __init__(self) -> None:
        self.tiles: list[Picture] = []
        self.polygons: dict[int, list[tuple[int, int]]] = {}
        self.animations: dict[int, list[int]] = {}
        self._ids: dict[bytes, int] = {}

    def _add(self, tile: Picture) -> int:
        number = self._ids.setdefault(tile.tobytes(), len(self.tiles))
        if number == len(self.tiles):
            self.tiles.append(tile)
        return number

    def cut(self, picture: Picture) -> Grid:
        """Adds the tiles of a picture of the whole map."""
        grid = [[0] * COLUMNS for _ in range(ROWS)]
        for row, column in np.ndindex(ROWS, COLUMNS):
            tile = _cell(picture, column, row)
            if (tile != CLEAR).any():
                grid[row][column] = self._add(tile) + 1
        return grid

    def cut_walls(self, picture: Picture) -> Grid:
        """As `cut`, and gives each slope its collision polygon."""
        grid = self.cut(picture)
        for row, column in np.ndindex(ROWS, COLUMNS):
            if slope := SLOPES.get(PLAN[row][column]):
                self.polygons[grid[row][column] - 1] = _polygon(*slope)
        return grid

    def flood(self) -> Grid:
        """Adds the sea's animated tiles, and fills the two lowest rows with them."""
        grid = [[0] * COLUMNS for _ in range(ROWS)]
        patches = [water.waves(frame) for frame in range(water.FRAMES)]
        for row, side in np.ndindex(2, 2):
            # Never shared: a tile has one animation, and the two sides are out of step.
            first = len(self.tiles)
            self.tiles += [_cell(patch, side, row) for patch in patches]
            self.animations[first] = list(range(first, len(self.tiles)))
            for column in range(side, COLUMNS, 2):
                grid[ROWS - 2 + row][column] = first + 1
        return grid

    def sheet(self) -> Picture:
        """All the tiles in one picture."""
        picture = blank(SHEET_COLUMNS * TILE, -(-len(self.tiles) // SHEET_COLUMNS) * TILE)
        for number, tile in enumerate(self.tiles):
            row, column = divmod(number, SHEET_COLUMNS)
            stamp(picture, tile, column * TILE, row * TILE)
        return picture
