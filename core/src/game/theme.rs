//! The colours of each depth, as they look in full light.

use super::level::THEME_COUNT;
use crate::draw::Color;

pub(super) struct Theme {
    /// The water at the top and at the bottom of the level.
    pub water: [Color; 2],
    /// The rock at its surface and deep inside.
    pub rock: [Color; 2],
    /// What grows on rock that faces up.
    pub moss: Color,
    /// Coral heads along the rock's edge.
    pub heads: [Color; 3],
    /// The colour that daylight takes on as it fades.
    pub dusk: Color,
    /// The share of plants that are of the pale, glowing kinds.
    pub glowing: f32,
}

const fn theme(
    water: [u32; 2],
    rock: [u32; 2],
    moss: u32,
    heads: [u32; 3],
    dusk: u32,
    glowing: f32,
) -> Theme {
    Theme {
        water: [Color::hex(water[0]), Color::hex(water[1])],
        rock: [Color::hex(rock[0]), Color::hex(rock[1])],
        moss: Color::hex(moss),
        heads: [Color::hex(heads[0]), Color::hex(heads[1]), Color::hex(heads[2])],
        dusk: Color::hex(dusk),
        glowing,
    }
}

#[rustfmt::skip]
#[expect(clippy::unreadable_literal, reason = "colours are read as six digits")]
pub(super) static THEMES: [Theme; THEME_COUNT] = [
    theme([0x4cc8dc, 0x1670a8], [0x8a6490, 0x1c1a3c], 0xf2dca0, [0xf5788c, 0xf7a85e, 0xb878dc], 0xa8d0ff, 0.0),
    theme([0x2f9cbc, 0x1c5c94], [0x6a68a0, 0x151834], 0x84dcb4, [0xd874a8, 0x58b8c0, 0x9078dc], 0x98c0ff, 0.2),
    theme([0x2a8090, 0x1e5470], [0x58848c, 0x10202c], 0xb0e884, [0x5cc8a0, 0xd0d478, 0x6c98d8], 0x88c4f0, 0.7),
    theme([0x3c5c9c, 0x383c7c], [0x8470a8, 0x1a1430], 0xd8b4f0, [0xc070c8, 0x7080e0, 0xe088a0], 0x9ca0ff, 1.0),
    theme([0x504874, 0x5c3450], [0x946470, 0x201018], 0xf0b088, [0xd85c54, 0xe0904c, 0xa05890], 0xc098e0, 1.0),
];
