//! The viewer's colours.

use crate::draw::Color;

pub(super) const ACCENT: Color = Color::hex(0xFF_D166);
pub(super) const ALARM: Color = Color::hex(0xFF_7B72);
pub(super) const MUTED: Color = Color::hex(0x9F_B3C8);
