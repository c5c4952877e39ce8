"""The one palette. Warm is the player, cool and bright is food, red and violet is danger."""

from typing import NamedTuple


class Ramp(NamedTuple):
    """One hue, from its highlight to its shadow."""

    pale: str
    light: str
    mid: str
    dark: str


WHITE = "#ffffff"
INK = "#140a26"
ABYSS = "#050a1e"
RIM = "#c4f6ff"

CORAL = Ramp("#fff0c4", "#ffb454", "#ff7440", "#a82850")
EMBER = Ramp("#ffdca4", "#ff9a44", "#ee5634", "#7c1c48")
GOLD = Ramp("#fffbe0", "#ffe27a", "#f7b236", "#a85a2c")
MINT = Ramp("#f2fff8", "#9cffdc", "#30e0bc", "#0e7c90")
SILVER = Ramp("#ffffff", "#dcefff", "#92b8e6", "#44589c")
AZURE = Ramp("#e0fbff", "#7ce0ff", "#309ce8", "#1c4498")
KELP = Ramp("#eaf7a4", "#9cd868", "#3ea468", "#12505a")
ROSE = Ramp("#ffe4ee", "#ff9cc4", "#f0569c", "#84246c")
BLOOD = Ramp("#ffb0a8", "#ff5468", "#cc1f52", "#520e40")
VIOLET = Ramp("#ecd0ff", "#b47cf4", "#7440c4", "#2a1460")
PLUM = Ramp("#f0a4d4", "#b848a4", "#70247c", "#240c40")
STONE = Ramp("#b4c0d4", "#7c88ac", "#4c5480", "#20244a")
BONE = Ramp("#ffffff", "#fff4e0", "#dcc8c8", "#7c6890")
WOOD = Ramp("#f4d8a0", "#d0a068", "#9c6844", "#4c2c38")
BRASS = Ramp("#fff2b8", "#e6be62", "#b07e34", "#523420")
VERDIGRIS = Ramp("#d0f8dc", "#74d0b0", "#349084", "#143c48")
RUST = Ramp("#f8c490", "#d87c48", "#a8482e", "#481c24")
IRON = Ramp("#a8c0b8", "#60787c", "#384850", "#141c28")
SAND = Ramp("#fff4d0", "#ecd096", "#c49860", "#5c4858")
CHALK = Ramp("#fffaf0", "#e0d8c8", "#b0a498", "#585064")
IVORY = Ramp("#fffae8", "#f4e0bc", "#cca088", "#642c40")
ICE = Ramp("#f4feff", "#a8e8ff", "#5c9cf0", "#2c3498")


def mix(a: str, b: str, t: float) -> str:
    """The colour a fraction `t` of the way from `a` to `b`."""
    pairs = zip(bytes.fromhex(a[1:]), bytes.fromhex(b[1:]), strict=True)
    return "#" + bytes(round(x + (y - x) * t) for x, y in pairs).hex()
