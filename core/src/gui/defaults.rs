//! The built-in look: dark translucent surfaces, lit by one warm accent.

use super::look::Sides;
use crate::draw::Color;
use crate::math::{Vec2, vec2};

pub(crate) const ACCENT: Color = Color::hex(0xFF_C45C);
pub(crate) const ALARM: Color = Color::hex(0xFF_7A6E);
pub(crate) const BACKDROP: [Color; 2] = [Color::hex(0x0B_2238), Color::hex(0x04_0B16)];
pub(crate) const WELL: Color = Color::rgba(4, 13, 24, 225);
pub(crate) const INK: Color = Color::hex(0xE8_F4FA);
pub(crate) const HOVER: Color = Color::hex(0x6F_C8E8);
pub(crate) const FAINT_INK: Color = Color::hex(0x6F_8CA0);
pub(crate) const PANEL: Color = Color::rgba(12, 32, 52, 226);
pub(crate) const BUTTON: Color = Color::rgba(28, 68, 98, 240);
/// What the focus mixes into a surface. It must show in a terminal, where thin lines do not.
pub(crate) const FOCUS: Color = Color::hex(0xA8_680F);
pub(crate) const EDGE: Color = Color::rgba(120, 200, 230, 64);
pub(crate) const ERROR: Color = Color::rgba(44, 10, 16, 244);

/// One character of a terminal of 80 × 24.
pub(crate) const CELL: Vec2 = vec2(16.0, 30.0);
/// The space between the edge of a control and its text.
pub(crate) const PADDING: Sides = Sides::both(8.0, 0.0);
pub(crate) const PANEL_RADIUS: f32 = 12.0;
pub(crate) const RADIUS: f32 = 7.0;
