"""Writes the map and its tileset in Tiled's XML."""

from collections.abc import Iterable, Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from . import water
from .backdrops import Backdrop
from .level import COLUMNS, ROWS, Thing
from .palette import RGBA, SKY
from .pixels import TILE, Picture
from .tileset import SHEET_COLUMNS, Grid, Tileset


def _set(element: Element, **attributes: object) -> Element:
    element.attrib.update({name: str(value) for name, value in attributes.items()})
    return element


def _child(parent: Element, tag: str, **attributes: object) -> Element:
    return _set(SubElement(parent, tag), **attributes)


def _image(parent: Element, name: str, picture: Picture) -> None:
    _child(parent, "image", source=f"{name}.png", width=picture.shape[1], height=picture.shape[0])


def _text(root: Element) -> bytes:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()


def tsx(tileset: Tileset) -> bytes:
    """The tileset, whose picture is tiles.png."""
    sheet = tileset.sheet()
    root = _set(Element("tileset"), version="1.10", name="tiles", tilewidth=TILE, tileheight=TILE)
    _set(root, tilecount=sheet.size // TILE**2, columns=SHEET_COLUMNS)
    _image(root, "tiles", sheet)
    for number, frames in tileset.animations.items():
        animation = _child(_child(root, "tile", id=number), "animation")
        for frame in frames:
            _child(animation, "frame", tileid=frame, duration=water.MILLIS)
    for number, corners in tileset.polygons.items():
        shapes = _child(_child(root, "tile", id=number), "objectgroup", draworder="index")
        points = " ".join(f"{x},{y}" for x, y in corners)
        _child(_child(shapes, "object", id=1, x=0, y=0), "polygon", points=points)
    return _text(root)


def _object(group: Element, number: int, thing: Thing) -> None:
    element = _child(group, "object", id=number, type=thing.kind, x=thing.x, y=thing.y)
    if thing.properties:
        properties = _child(element, "properties")
        for name, value in thing.properties.items():
            _child(properties, "property", name=name, type="float", value=value)
    if thing.size:
        _set(element, width=thing.size[0], height=thing.size[1])
    else:
        _child(element, "point")


def tmx(backdrops: Sequence[Backdrop], grids: Mapping[str, Grid], things: Iterable[Thing]) -> bytes:
    """The map, whose tileset is tiles.tsx."""
    root = _set(Element("map"), version="1.10", orientation="orthogonal", renderorder="right-down")
    _set(root, width=COLUMNS, height=ROWS, tilewidth=TILE, tileheight=TILE, infinite=0)
    _set(root, parallaxoriginx=160, parallaxoriginy=90)
    _set(root, backgroundcolor=f"#{RGBA[SKY[0]][:3].hex()}")
    _child(root, "tileset", firstgid=1, source="tiles.tsx")
    for backdrop in backdrops:
        layer = _child(root, "imagelayer", id=len(root), name=backdrop.name, repeatx=1)
        _set(layer, parallaxx=backdrop.parallax[0], parallaxy=backdrop.parallax[1])
        _image(layer, backdrop.name, backdrop.picture)
    for name, grid in grids.items():
        layer = _child(root, "layer", id=len(root), name=name, width=COLUMNS, height=ROWS)
        rows = ",\n".join(",".join(map(str, row)) for row in grid)
        _child(layer, "data", encoding="csv").text = f"\n{rows}\n"
    group = _child(root, "objectgroup", id=len(root), name="things")
    for number, thing in enumerate(things, start=1):
        _object(group, number, thing)
    _set(root, nextlayerid=len(root), nextobjectid=len(group) + 1)
    return _text(root)
