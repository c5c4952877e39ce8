//! What cells and pixels have in common.

use std::panic::{RefUnwindSafe, UnwindSafe};

use anglerfish_core::draw::DrawList;

use crate::grid::View;
use crate::link::{Budget, Writer};

/// Sends frames to a screen of one size. Its first frame replaces all that was there.
///
/// The bounds are those that a `Terminal` was released with.
pub(crate) trait Painter: Send + UnwindSafe + RefUnwindSafe {
    fn view(&self) -> &View;

    /// As [`DrawList::grain`].
    fn grain(&self) -> f32;

    /// Sends what has changed, and pays for it.
    fn present(&mut self, list: &DrawList, budget: &mut Budget, writer: &Writer);

    /// Whether the same frame again would improve on what is shown.
    fn is_stale(&self) -> bool;
}
