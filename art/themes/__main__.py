"""Bakes the gallery's themes into examples/gallery/themes."""

import io
from collections.abc import Iterator
from pathlib import Path

import soundfile
from PIL.Image import Image

from platformer import aseprite
from sounds.synth import RATE, Signal

from .dungeon import backdrop as hall
from .dungeon import font, icons, torch
from .dungeon import parts as stonework
from .dungeon.palette import image
from .effects import EFFECTS
from .neon import backdrop as highway
from .neon import parts as tubes
from .storybook import backdrop as valley
from .storybook import parts as parchment

ROOT = Path(__file__).resolve().parents[2]
THEMES = ROOT / "examples" / "gallery" / "themes"


def _png(picture: Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", optimize=True)
    return file.getvalue()


def _jpeg(picture: Image) -> bytes:
    file = io.BytesIO()
    picture.convert("RGB").save(file, "JPEG", quality=78, subsampling=0, optimize=True)
    return file.getvalue()


def _wav(signal: Signal) -> bytes:
    file = io.BytesIO()
    soundfile.write(file, signal, RATE, subtype="PCM_16", format="WAV")
    return file.getvalue()


def _files() -> Iterator[tuple[str, bytes]]:
    for name, grid in stonework.parts().items():
        yield f"dungeon/{name}.png", _png(image(grid))
    yield "dungeon/backdrop.png", _png(hall.backdrop())
    yield "dungeon/icons.png", _png(image(icons.sheet()))
    yield "dungeon/torch.aseprite", aseprite.encode(torch.animations())
    yield "dungeon/pixel.png", _png(font.page())
    yield "dungeon/pixel.fnt", font.description("pixel.png").encode()

    for theme, parts, scene in ("storybook", parchment, valley), ("neon", tubes, highway):
        for name, picture in parts.parts().items():
            yield f"{theme}/{name}.png", _png(picture)
        yield f"{theme}/backdrop.jpg", _jpeg(scene.backdrop())

    for name, effect in EFFECTS.items():
        yield f"{name}.wav", _wav(effect())


def main() -> None:
    """Writes every file."""
    for name, content in _files():
        path = THEMES / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        print(f"{len(content):>9,} bytes  {path.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
