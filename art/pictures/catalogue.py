"""Every picture that the game loads, by name."""

from collections.abc import Callable

from PIL.Image import Image

from . import (
    cards,
    decor,
    hull,
    hunters,
    interface,
    locks,
    particles,
    player,
    prey,
    props,
    puffer,
    rubble,
    scenery,
    traps,
)
from .anatomy import Mood
from .geometry import cycle
from .sheet import strip

PICTURES: dict[str, Callable[[], Image]] = {
    "fish1": lambda: player.sheet(128, player.cute),
    "fish2": lambda: player.sheet(160, player.toothy),
    "fish3": lambda: player.sheet(192, player.monstrous),
    "glimmer": lambda: prey.sheet(56, prey.glimmer),
    "hatchet": lambda: prey.sheet(72, prey.hatchet),
    "viper": lambda: hunters.sheet(144, hunters.viper, sway=14),
    "stonejaw": lambda: hunters.sheet(192, hunters.stonejaw, sway=0),
    "gulper": lambda: hunters.sheet(192, hunters.gulper, sway=20),
    "leviathan": lambda: hunters.sheet(384, hunters.leviathan, sway=9, last=Mood.DAZED),
    "urchin": lambda: strip(112, map(traps.urchin, cycle(4))),
    "jelly": lambda: strip(128, map(traps.jelly, cycle(8))),
    "snare": lambda: strip(256, map(traps.snare, (0, 0.35, 0.72, 1))),
    "vent": lambda: strip(128, [traps.vent()]),
    "sign": lambda: strip(96, [props.sign()]),
    "checkpoint": lambda: strip(128, map(props.checkpoint, [None, *cycle(7)])),
    "pearl": lambda: strip(64, map(props.pearl, cycle(4))),
    "exit": lambda: strip(256, map(props.gate, (False, True))),
    "bulb": lambda: strip(48, map(props.bulb, (False, True))),
    "switch": lambda: strip(128, map(locks.switch, (False, True))),
    "gate": lambda: strip(96, [locks.portcullis(), locks.socket()]),
    "key": lambda: strip(96, map(locks.key, cycle(4))),
    "puffer": lambda: strip(128, map(puffer.puffer, (0, 0.3, 0.65, 1))),
    "boulder": lambda: strip(128, map(rubble.cracked, range(3))),
    "chip": lambda: strip(32, [rubble.chip()]),
    "streak": lambda: strip(64, [particles.streak()]),
    "decor": lambda: strip(128, decor.plants()),
    "glow": lambda: strip(128, [particles.glow()]),
    "bubble": lambda: strip(32, [particles.bubble()]),
    "spark": lambda: strip(32, [particles.spark()]),
    "flame": lambda: strip(64, [particles.flame()]),
    "ring": lambda: strip(128, [particles.ring()]),
    "arrow": lambda: strip(64, [particles.arrow()]),
    "alert": lambda: strip(64, [particles.alert()]),
    "bite": lambda: strip(64, [particles.bite()]),
    "shaft": scenery.shaft,
    "far": scenery.far,
    "near": scenery.near,
    "rock": scenery.rock,
    "logo": interface.logo,
    "heart": lambda: strip(48, [interface.heart()]),
    "lamp": lambda: strip(48, [interface.lamp()]),
    "food": lambda: strip(48, [interface.food()]),
    "gem": lambda: strip(48, [interface.gem()]),
    "level1": cards.reef,
    "level2": cards.narrows,
    "level3": cards.garden,
    "level4": cards.lures,
    "level5": cards.maw,
}

TILESETS: dict[str, Callable[[], Image]] = {"hull": hull.tileset}
