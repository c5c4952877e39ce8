"""The frames, medals and scenes of the menus, by name."""

from collections.abc import Callable

from PIL.Image import Image

from . import frames

MENUS: dict[str, Callable[[], Image]] = {
    "frame": frames.frame,
    "plate": frames.plate,
    "plate_lit": frames.plate_lit,
    "flourish": frames.flourish,
}
