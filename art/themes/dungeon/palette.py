"""The platformer's palette, and the dungeon's own ramps. Ramps go dark to light."""

from PIL import Image

from platformer import palette
from platformer.pixels import Picture

STONE = "KLMNOPQ"
VOID = "@"
BRONZE = "b"
WINE = "UV"

_RAMPS = {
    STONE: "1b1626 2a2438 3d364e 554d68 746b86 9c93a8 d0c8d0",
    VOID: "0e0a16",
    BRONZE: "74401f",
    WINE: "451830 6e1f3a",
}

RGBA = palette.RGBA | {
    key: bytes.fromhex(f"{code}ff")
    for keys, codes in _RAMPS.items()
    for key, code in zip(keys, codes.split(), strict=True)
}


def image(picture: Picture) -> Image.Image:
    """A picture in RGBA."""
    height, width = picture.shape
    return Image.frombytes("RGBA", (width, height), b"".join(RGBA[key] for key in picture.flat))
