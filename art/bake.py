"""Bakes the game's pictures and sounds into core/assets."""

import argparse
from pathlib import Path

from pictures.catalogue import PICTURES
from pictures.sheet import compact

ASSETS = Path(__file__).resolve().parent.parent / "core" / "assets"


def bake(name: str) -> Path:
    """Writes one asset, and returns where."""
    path = ASSETS / "art" / f"{name}.png"
    path.parent.mkdir(exist_ok=True)
    compact(PICTURES[name]()).save(path, optimize=True)
    return path


def main() -> None:
    """Bakes the assets named on the command line, or all of them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the assets to bake (default: all)")
    known = [*PICTURES]
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no asset is named {', '.join(unknown)}; choose from {', '.join(known)}")
    for name in names:
        path = bake(name)
        print(f"{path.stat().st_size:>9,} bytes  {path.relative_to(ASSETS)}")


if __name__ == "__main__":
    main()
