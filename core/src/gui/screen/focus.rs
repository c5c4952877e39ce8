//! Which control has the keyboard, and how Tab and the arrows move that.

use super::Screen;
use crate::gui::control::{ControlId, Placed, Widget};
use crate::math::{Vec2, max};

impl Screen {
    /// The focused control, if it can be used.
    pub(super) fn focused(&self) -> Option<Placed<'_>> {
        self.stage.tree.placed(self.stage.focus?).filter(|placed| placed.visible && placed.enabled)
    }

    /// The topmost visible control with `modal: true`. Nothing outside it takes input.
    pub(in crate::gui) fn modal(&self) -> Option<ControlId> {
        let mut modal = None;
        self.stage.tree.walk(|placed| {
            if placed.control.modal && placed.visible {
                modal = Some(placed.id);
            }
        });
        modal
    }

    pub(super) fn is_within(&self, id: ControlId, modal: Option<ControlId>) -> bool {
        modal.is_none_or(|modal| self.stage.tree.lineage(id).any(|(above, _)| above == modal))
    }

    /// Takes the focus from a control that was removed, hidden, disabled or covered by a dialog.
    pub(super) fn check_focus(&mut self) {
        if !self.focused().is_some_and(|placed| self.is_within(placed.id, self.modal())) {
            self.stage.set_focus(None);
        }
    }

    /// The controls that the keyboard can reach, in draw order.
    fn focusable(&self) -> Vec<Placed<'_>> {
        let (tree, modal) = (&self.stage.tree, self.modal());
        let mut found = Vec::new();
        tree.walk(|placed| {
            if !placed.control.kind.takes_focus() || !placed.enabled {
                return;
            }
            // One that is only scrolled out of its list can be reached, and is then scrolled to.
            let shown = match self.list_above(placed.id).and_then(|list| tree.placed(list)) {
                Some(list) => placed.visible && placed.alpha > 0.0 && !list.shown().is_empty(),
                None => !placed.shown().is_empty(),
            };
            let only_scrolls =
                matches!(&placed.control.widget, Widget::Rows(rows) if rows.items.is_empty());
            let reachable = shown && !only_scrolls && self.is_within(placed.id, modal);
            if reachable || self.stage.focus == Some(placed.id) {
                found.push(*placed);
            }
        });
        found
    }

    fn list_above(&self, id: ControlId) -> Option<ControlId> {
        let mut above = self.stage.tree.lineage(id).skip(1);
        above.find(|(_, control)| matches!(control.widget, Widget::Rows(_))).map(|(id, _)| id)
    }

    /// Moves to the next or the previous control in draw order, round and round.
    pub(super) fn cycle_focus(&mut self, forwards: bool) {
        let mut order: Vec<_> = self.focusable().iter().map(|placed| placed.id).collect();
        if !forwards {
            order.reverse();
        }
        let after =
            order.iter().position(|id| Some(*id) == self.stage.focus).map_or(0, |at| at + 1);
        if let Some(&next) = order.get(after).or(order.first()) {
            self.focus_by_key(next);
        }
    }

    /// Moves to the nearest control in a direction. At the top or the bottom it wraps round.
    pub(super) fn steer_focus(&mut self, direction: Vec2) {
        let Some(from) = self.focused().map(|placed| placed.rect) else {
            return self.cycle_focus(direction.element_sum() > 0.0);
        };
        let (along, across) = (direction.abs(), direction.perp().abs());
        let scored = self.focusable().into_iter().filter_map(|to| {
            let apart = to.rect.center() - from.center();
            let gap = apart.abs() - (to.rect.size() + from.size()) / 2.0;
            let (ahead, aside) = (apart.dot(direction), max(0.0, gap.dot(across)));
            // Neighbours that overlap along the direction are beside one another, not ahead.
            let clear = gap.dot(along) > -from.size().dot(along) / 2.0;
            let in_reach = direction.x == 0.0 || (ahead > 0.0 && aside <= ahead);
            let score = ahead + 2.0 * aside + apart.dot(across).abs() / 100.0;
            (clear && in_reach).then_some((ahead < 0.0, score, to.id))
        });
        if let Some((.., id)) = scored.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))) {
            self.focus_by_key(id);
        } else if direction.x == 0.0 {
            self.cycle_focus(direction.y > 0.0);
        }
    }

    pub(in crate::gui) fn focus_by_key(&mut self, id: ControlId) {
        self.stage.set_focus(Some(id));
        self.operate(id, |widget| {
            if let Widget::Field(field) = widget {
                field.select_all();
            }
        });
        let tree = &self.stage.tree;
        if let Some(list) = self.list_above(id)
            && let (Some(view), Some(placed)) = (tree.placed(list), tree.placed(id))
        {
            let (view, rect) = (view.rect, placed.rect);
            self.stage.with_widget(list, |widget| {
                if let Widget::Rows(rows) = widget {
                    rows.reveal(rect.y - view.y + rows.scroll, rect.h, view.h);
                }
            });
        }
    }
}
