//! Where a test's user must click to reach a control.

use super::Screen;
use crate::math::{Vec2, vec2};

impl Screen {
    /// A point at which a click reaches the control of that name, or why there is none.
    pub(crate) fn aim(&self, name: &str) -> Result<Vec2, &'static str> {
        /// Fractions of each side, the middle first.
        const TRIES: [f32; 3] = [0.5, 0.1, 0.9];
        let tree = &self.stage.tree;
        let placed = tree.named(name).and_then(|id| tree.placed(id)).ok_or("does not exist")?;
        let shown = placed.shown();
        if shown.is_empty() {
            return Err("is hidden");
        }
        if !placed.enabled {
            return Err("is disabled");
        }
        let fractions = TRIES.into_iter().flat_map(|y| TRIES.map(|x| vec2(x, y)));
        fractions
            .map(|fraction| shown.min() + shown.size() * fraction)
            .find(|&at| self.hits(at).into_iter().any(|hit| self.is_within(hit, Some(placed.id))))
            .ok_or("is covered, or takes no clicks")
    }
}
