"""The frames, medals and scenes of the menus, by name."""

from collections.abc import Callable

from PIL.Image import Image

from . import cavern, descent, family, frames, medals

MENUS: dict[str, Callable[[], Image]] = {
    "frame": frames.frame,
    "plate": frames.plate,
    "plate_lit": frames.plate_lit,
    "flourish": frames.flourish,
    "medals": medals.sheet,
    "ending": cavern.ending,
    "hero": family.hero,
    "fry": family.fry,
    "descent": descent.card,
}
