"""Bakes the platformer's pictures, level and sounds into examples/platformer/assets."""

import io
import subprocess
import wave
from collections.abc import Iterator
from pathlib import Path

from sounds.synth import RATE, Signal

from . import aseprite, decor, effects, level, music, parts, sprites, terrain, tiled
from .backdrops import backdrops
from .pixels import Picture, image
from .tileset import Tileset

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "examples" / "platformer" / "assets"


def _png(picture: Picture) -> bytes:
    file = io.BytesIO()
    image(picture).save(file, "PNG", optimize=True)
    return file.getvalue()


def _wav(signal: Signal) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(2)
        writer.setframerate(RATE)
        writer.writeframes((signal * 32767).round().astype("<i2").tobytes())
    return file.getvalue()


def _ogg(signal: Signal) -> bytes:
    command = ["oggenc", "--quiet", "--quality", "2", "--serial", "1", "-"]
    return subprocess.run(command, input=_wav(signal), stdout=subprocess.PIPE, check=True).stdout


def _files() -> Iterator[tuple[str, bytes]]:
    yield "sprites.aseprite", aseprite.encode(sprites.animations())
    yield "parts.aseprite", parts.sheet()

    tileset, layers = Tileset(), backdrops()
    water = tileset.flood()
    walls = tileset.cut_walls(terrain.cliffs())
    grids = {"decor": tileset.cut(decor.scenery()), "walls": walls, "water": water}
    yield "level.tmx", tiled.tmx(layers, grids, level.things())
    yield "tiles.tsx", tiled.tsx(tileset)
    yield "tiles.png", _png(tileset.sheet())
    for layer in layers:
        yield f"{layer.name}.png", _png(layer.picture)

    for tune in music.music, music.menu:
        yield f"{tune.__name__}.ogg", _ogg(tune())
    for effect in effects.jump, effects.coin, effects.stomp, effects.hurt, effects.win:
        yield f"{effect.__name__}.wav", _wav(effect())


def main() -> None:
    """Writes every file."""
    ASSETS.mkdir(parents=True, exist_ok=True)
    for name, content in _files():
        (ASSETS / name).write_bytes(content)
        print(f"{len(content):>9,} bytes  {(ASSETS / name).relative_to(ROOT)}")


if __name__ == "__main__":
    main()
