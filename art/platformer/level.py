"""The level's plan, read from level.txt, which has a character for each tile.

| Character | Meaning |
|---|---|
| `#` | Rock |
| `/`, `\\` | Slopes of 45 degrees |
| `ab`, `de` | Slopes of 1:2, up and down |
| `@`, `F`, `c`, `o`, `=` | The player, the flag, a crab, a coin and a plank |
| `:`, `O`, `-`, `*` | A cave: empty, or with a coin, a plank or crystals |
| `P`, `B`, `>`, `v`, `^` | A palm, a bush and signs |
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from .pixels import TILE

PLAN = Path(__file__).with_name("level.txt").read_text().split()
COLUMNS, ROWS = len(PLAN[0]), len(PLAN)
CAVE = ":O-*"
# How far the surface lies below the top of the tile, at its left and at its right.
SLOPES = {"/": (16, 0), "\\": (0, 16), "a": (16, 8), "b": (8, 0), "d": (0, 8), "e": (8, 16)}


@dataclass(frozen=True)
class Thing:
    """An object of the map: a rectangle, or a point if it has no size."""

    kind: str
    x: int
    y: int
    size: tuple[int, int] | None = None
    properties: dict[str, float] = field(default_factory=dict)


# Each stays a tile away from the cliffs, so that it cannot crush the player.
_MOVERS = (
    Thing("mover", 56 * TILE, 11 * TILE, (40, 8), {"dx": 72, "dy": 0, "seconds": 2}),
    Thing("mover", 74 * TILE, 12 * TILE, (48, 8), {"dx": 0, "dy": -64, "seconds": 2}),
    Thing("mover", 105 * TILE, 12 * TILE, (32, 8), {"dx": 48, "dy": 0, "seconds": 1.5}),
)
# The marks of each class of point, and its height above the bottom of its tile.
_POINTS = ("player", "@", 10), ("goal", "F", 16), ("coin", "oO", 8), ("crab", "c", 5)


def cells(marks: str) -> Iterator[tuple[int, int]]:
    """The column and row of each tile that has one of these marks, from left to right."""
    return ((x, y) for x in range(COLUMNS) for y in range(ROWS) if PLAN[y][x] in marks)


def things() -> Iterator[Thing]:
    """Every object of the map."""
    for kind, marks, height in _POINTS:
        for x, y in cells(marks):
            yield Thing(kind, x * TILE + TILE // 2, (y + 1) * TILE - height)
    for y, row in enumerate(PLAN):
        for run in re.finditer("[=-]+", row):
            yield Thing("oneway", run.start() * TILE, y * TILE, (len(run[0]) * TILE, 6))
    yield from _MOVERS
