"""The frames, medals and scenes of the menus, by name."""

from collections.abc import Callable

from PIL.Image import Image

MENUS: dict[str, Callable[[], Image]] = {}
