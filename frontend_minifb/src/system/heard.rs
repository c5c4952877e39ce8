//! What a listener hears.

use anglerfish_core::input::{Event, Key};
use anglerfish_core::math::Vec2;

#[cfg_attr(
    any(windows, target_os = "macos"),
    expect(dead_code, reason = "only X11 has a listener")
)]
pub(crate) enum Heard {
    /// A key went down or up. A character key has its place, and any other is left to minifb.
    Key(Option<Key>, bool),
    Label(Event),
    /// A button or the wheel, at a pixel of the window.
    Mouse(Vec2, Event),
}
