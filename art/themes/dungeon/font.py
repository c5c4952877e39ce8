"""Writes the pixel font in the text format of AngelCode's BMFont."""

from PIL import Image

from .glyphs import GLYPHS, KERNING

_COLUMNS, _CELL_WIDTH, _CELL_HEIGHT = 14, 9, 12
_WIDTH, _HEIGHT = 128, 96
_PLACES = {
    letter: (1 + index % _COLUMNS * _CELL_WIDTH, 1 + index // _COLUMNS * _CELL_HEIGHT)
    for index, letter in enumerate(sorted(GLYPHS))
}


def page() -> Image.Image:
    """Every glyph in white, with a clear margin round each."""
    sheet = Image.new("RGBA", (_WIDTH, _HEIGHT), (255, 255, 255, 0))
    for letter, (left, top) in _PLACES.items():
        for y, row in enumerate(GLYPHS[letter][1]):
            for x, mark in enumerate(row):
                if mark == "#":
                    sheet.putpixel((left + x, top + y), (255, 255, 255, 255))
    return sheet


def _char(letter: str) -> str:
    (x, y), (top, rows) = _PLACES[letter], GLYPHS[letter]
    width = len(rows[0])
    return (
        f"char id={ord(letter)} x={x} y={y} width={width} height={len(rows)} "
        f"xoffset=0 yoffset={top} xadvance={width + 1} page=0 chnl=15"
    )


def description(file: str) -> str:
    """The `.fnt` file, for a page of this name."""
    lines = [
        'info face="Dungeon" size=8 bold=0 italic=0 charset="" unicode=1 stretchH=100 smooth=0 '
        "aa=1 padding=0,0,0,0 spacing=1,1",
        f"common lineHeight=10 base=8 scaleW={_WIDTH} scaleH={_HEIGHT} pages=1 packed=0",
        f'page id=0 file="{file}"',
        f"chars count={len(_PLACES)}",
        *map(_char, _PLACES),
        f"kernings count={len(KERNING)}",
        *(f"kerning first={ord(pair[0])} second={ord(pair[1])} amount=-1" for pair in KERNING),
    ]
    return "\n".join(lines) + "\n"
