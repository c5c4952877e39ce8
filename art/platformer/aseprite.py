"""Writes Aseprite files of one RGBA layer, as Aseprite's `docs/ase-file-specs.md` lays them out."""

import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from .palette import RGBA
from .pixels import Picture, image

Bounds = tuple[int, int, int, int]


@dataclass(frozen=True)
class Animation:
    """A tag's frames, each with its milliseconds. One with no name gets no tag."""

    name: str
    frames: Sequence[tuple[Picture, int]]


@dataclass(frozen=True)
class Slice:
    """A nine-patch. Its centre is measured from the corner of its bounds."""

    name: str
    bounds: Bounds
    centre: Bounds


def _block(kind: int, body: bytes) -> bytes:
    return struct.pack("<IH", len(body) + 6, kind) + body


def _string(text: str) -> bytes:
    return struct.pack("<H", len(text.encode())) + text.encode()


def _palette() -> bytes:
    entries = b"".join(bytes(2) + colour for colour in RGBA.values())
    return _block(0x2019, struct.pack("<III8x", len(RGBA), 0, len(RGBA) - 1) + entries)


def _layer() -> bytes:
    visible_and_editable = 3
    return _block(0x2004, struct.pack("<H10xB3x", visible_and_editable, 255) + _string("art"))


def _tags(animations: Sequence[Animation]) -> list[bytes]:
    tags, first = [], 0
    for animation in animations:
        end = first + len(animation.frames)
        if animation.name:
            tags.append(struct.pack("<HH13x", first, end - 1) + _string(animation.name))
        first = end
    return [_block(0x2018, struct.pack("<H8x", len(tags)) + b"".join(tags))] if tags else []


def _slice(part: Slice) -> bytes:
    keys, nine_patch = 1, 1
    key = struct.pack("<4xiiIIiiII", *part.bounds, *part.centre)
    return _block(0x2022, struct.pack("<II4x", keys, nine_patch) + _string(part.name) + key)


def _cel(picture: Picture) -> bytes:
    compressed = 2
    height, width = picture.shape
    head = struct.pack("<6xBH7xHH", 255, compressed, width, height)
    return _block(0x2005, head + zlib.compress(image(picture).tobytes(), 9))


def _frame(millis: int, chunks: Sequence[bytes]) -> bytes:
    head = struct.pack("<HH2xI", len(chunks), millis, len(chunks))
    return _block(0xF1FA, head + b"".join(chunks))


def encode(animations: Sequence[Animation], slices: Sequence[Slice] = ()) -> bytes:
    """The file's bytes. All frames must be of one size."""
    (first, first_millis), *rest = (frame for each in animations for frame in each.frames)
    opening = [_palette(), _layer(), *_tags(animations), *map(_slice, slices), _cel(first)]
    frames = [_frame(first_millis, opening), *(_frame(ms, [_cel(each)]) for each, ms in rest)]
    height, width = first.shape
    depth, has_layer_opacity, default_millis = 32, 1, 100
    head = struct.pack(
        "<4HIH", len(frames), width, height, depth, has_layer_opacity, default_millis
    )
    colours_pixel_ratio_and_grid = struct.pack("<12xHBB4xHH84x", len(RGBA), 1, 1, 16, 16)
    return _block(0xA5E0, head + colours_pixel_ratio_and_grid + b"".join(frames))
