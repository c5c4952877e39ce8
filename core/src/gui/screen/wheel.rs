//! Which list the wheel scrolls.

use crate::gui::control::{ControlId, Tree};
use crate::kit_rules;

pub(super) const ROWS_PER_NOTCH: f32 = 3.0;

/// Scrolls the innermost list that holds what is `under` the pointer, and that can go that way.
pub(super) fn scroll(tree: &mut Tree, under: &[ControlId], notches: f32) {
    let (dialog, is_first_rules) = (tree.modal(), kit_rules::has_first_screens());
    let list = under.iter().flat_map(|&id| tree.lineage(id)).find_map(|(id, control)| {
        let (scrolling, placed) = (control.widget.scrolling()?, tree.placed(id)?);
        let room = if notches > 0.0 {
            scrolling.offset
        } else {
            tree.content_height(control) - placed.rect.h - scrolling.offset
        };
        (is_first_rules || (room > 0.0 && placed.enabled && tree.is_within(id, dialog)))
            .then_some((id, scrolling.row_height))
    });
    if let Some((id, row_height)) = list {
        tree.scroll(id, |scroll| scroll - notches * ROWS_PER_NOTCH * row_height);
    }
}
