//! The look of each place. Colours are as they are in full light.

use std::ops::Range;

use super::level::THEME_COUNT;
use crate::draw::Color;

pub(super) struct Theme {
    /// The water at the top and at the bottom of the level.
    pub water: [Color; 2],
    /// The rock at its surface and deep inside.
    pub rock: [Color; 2],
    pub grain: Grain,
    /// What grows on rock that faces up.
    pub moss: Color,
    /// The stones along the rock's edge.
    pub heads: [Color; 3],
    /// The colour that daylight takes on as it fades.
    pub dusk: Color,
    /// The plankton that shines in the dark.
    pub motes: Color,
    /// Its own frames of the `decor` sheet.
    pub plants: Range<u8>,
    /// The share of plants that are instead of the pale, glowing kinds.
    pub glowing: f32,
    pub music: &'static str,
}

/// The shape of the stones that rock is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grain {
    Coral,
    Strata,
    Lava,
    Crystal,
    Scales,
}

const fn hex<const N: usize>(codes: [u32; N]) -> [Color; N] {
    let (mut colors, mut index) = ([Color::BLACK; N], 0);
    while index < N {
        colors[index] = Color::hex(codes[index]);
        index += 1;
    }
    colors
}

#[expect(clippy::unreadable_literal, reason = "colours are read as six digits")]
pub(super) static THEMES: [Theme; THEME_COUNT] = [
    Theme {
        water: hex([0x58d8e0, 0x1670a8]),
        rock: hex([0x8a6490, 0x2c2858]),
        grain: Grain::Coral,
        moss: Color::hex(0xf2dca0),
        heads: hex([0xf5788c, 0xf7a85e, 0xb878dc]),
        dusk: Color::hex(0xa8d0ff),
        motes: Color::hex(0xa0f0ff),
        plants: 0..8,
        glowing: 0.0,
        music: "shallows",
    },
    Theme {
        water: hex([0x2c78e0, 0x1c48b0]),
        rock: hex([0xd8a868, 0x38283c]),
        grain: Grain::Strata,
        moss: Color::hex(0xf8ecc0),
        heads: hex([0xf0d098, 0xc87848, 0xe0b070]),
        dusk: Color::hex(0xc0d4ff),
        motes: Color::hex(0x80c8ff),
        plants: 2..7,
        glowing: 0.15,
        music: "shallows",
    },
    Theme {
        water: hex([0x48a880, 0x286850]),
        rock: hex([0x586460, 0x101a18]),
        grain: Grain::Lava,
        moss: Color::hex(0xc8e070),
        heads: hex([0x78887c, 0xb8a050, 0x985838]),
        dusk: Color::hex(0xb8f0c8),
        motes: Color::hex(0xb8ff80),
        plants: 16..20,
        glowing: 0.25,
        music: "wreck",
    },
    Theme {
        water: hex([0x5848c8, 0x402890]),
        rock: hex([0x8078c8, 0x140e30]),
        grain: Grain::Crystal,
        moss: Color::hex(0xc8e8ff),
        heads: hex([0xd080f0, 0x80d0f8, 0xa090ff]),
        dusk: Color::hex(0xc0b8ff),
        motes: Color::hex(0xd090ff),
        plants: 20..24,
        glowing: 0.3,
        music: "deep",
    },
    Theme {
        water: hex([0x701c44, 0x882434]),
        rock: hex([0x884048, 0x1c0a10]),
        grain: Grain::Scales,
        moss: Color::hex(0xf8d8b0),
        heads: hex([0xe8d8b8, 0xd85040, 0xa03850]),
        dusk: Color::hex(0xffb8b0),
        motes: Color::hex(0xff8848),
        plants: 24..28,
        glowing: 0.12,
        music: "deep",
    },
];
