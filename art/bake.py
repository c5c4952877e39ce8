"""Bakes the game's pictures and sounds into core/assets, and the gallery's pictures."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import soundfile

from pictures.catalogue import PICTURES, TILESETS
from pictures.gallery import GALLERY
from pictures.menus import MENUS
from pictures.sheet import compact
from sounds.effects import EFFECTS
from sounds.music import MUSIC
from sounds.synth import RATE

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "core" / "assets"
FOLDERS = (
    (ASSETS / "art", PICTURES | MENUS),
    (ASSETS / "levels", TILESETS),
    (ROOT / "examples" / "gallery" / "pictures", GALLERY),
)
SOUNDS = EFFECTS | MUSIC


def bake(name: str) -> Iterator[Path]:
    """Writes the picture and the sound of this name, whichever exist, and yields their paths."""
    for folder, pictures in FOLDERS:
        if name in pictures:
            path = folder / f"{name}.png"
            folder.mkdir(parents=True, exist_ok=True)
            compact(pictures[name]()).save(path, optimize=True)
            yield path
    if name in SOUNDS:
        path = ASSETS / "sounds" / f"{name}.flac"
        path.parent.mkdir(exist_ok=True)
        soundfile.write(path, SOUNDS[name](), RATE, subtype="PCM_16")
        yield path


def main() -> None:
    """Bakes the assets named on the command line, or all of them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the assets to bake (default: all)")
    known = sorted({*PICTURES, *MENUS, *TILESETS, *GALLERY, *SOUNDS})
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no asset is named {', '.join(unknown)}; choose from {', '.join(known)}")
    for name in names:
        for path in bake(name):
            print(f"{path.stat().st_size:>9,} bytes  {path.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
