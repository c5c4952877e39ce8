"""Every colour, under the character that stands for it in a picture. Ramps go dark to light."""

CLEAR = "."
INK = "#"
PANEL = "%"
CREAM = "w"
SKY = "1234567"
HAZE = "hijk"
ROCK = "ABCDE"
GRASS = "mnpq"
WATER = "stuv"
GOLD = "ogy"
RED = "Rrl"

_RAMPS = {
    INK: "261a35",
    PANEL: "372a50",
    CREAM: "fff4dc",
    SKY: "5c4f94 7c5ca3 a56aa8 cf7ca6 ee959c fbb596 ffd9a0",
    HAZE: "625a9a 746dab 8a80b8 a793c0",
    ROCK: "3f2740 5e3548 854a4e b06a56 dc9a6c",
    GRASS: "1f5553 2f855a 63b556 bcdf6c",
    WATER: "21436f 226c92 36a5b2 a5ebdd",
    GOLD: "c4722e f6b139 ffe570",
    RED: "a12a4a e64b48 ff8a66",
}

RGBA: dict[str, bytes] = {CLEAR: bytes(4)} | {
    key: bytes.fromhex(f"{code}ff")
    for keys, codes in _RAMPS.items()
    for key, code in zip(keys, codes.split(), strict=True)
}
