//! What a press or a click takes hold of, on the canvas and in the tree.

use super::command::Command;
use super::drag::{Drag, Hold};
use super::edit::Place;
use super::scene::is_container;
use super::{Editor, key_points};
use crate::draw::Rect;
use crate::gui::control::{ControlId, Kind, Rows, Widget};
use crate::input::{Button, Event, Modifiers};
use crate::math::{Vec2, vec2};
use crate::time::Millis;

/// How near the pointer must be to a handle.
const REACH: f32 = 6.0;
/// How near it must be when nothing else is there. A terminal's pointer moves by about this much.
const FAR_REACH: Vec2 = vec2(16.0, 30.0);
const DOUBLE_CLICK: Millis = Millis(400);

/// The resize handles of a rectangle: for each, the edges that it moves, from -1 to 1, and where it is.
pub(super) fn handles(rect: Rect) -> impl Iterator<Item = (Vec2, Vec2)> {
    let sides = (0..9).map(|at| vec2((at % 3 - 1) as f32, (at / 3 - 1) as f32));
    // A short side has no room for a handle in its middle.
    let fits =
        move |side: &Vec2| (side.x != 0.0 || rect.w > 20.0) && (side.y != 0.0 || rect.h > 20.0);
    let sides = sides.filter(|side| *side != Vec2::ZERO).filter(fits);
    sides.map(move |side| (side, rect.center() + side * rect.size() / 2.0))
}

impl Editor {
    /// The topmost control that shows at a point of the layout. A group gives way to what is under it.
    pub(super) fn control_at(&self, point: Vec2) -> Option<ControlId> {
        let mut found = None;
        self.look.screen.stage.tree.walk(|placed| {
            let is_in_front = |below| {
                placed.control.kind != Kind::Group || self.scene.is_within(placed.id, below)
            };
            if placed.shown().contains(point) && found.is_none_or(is_in_front) {
                found = Some(placed.id);
            }
        });
        found
    }

    /// The handle of the selected control that the pointer is on.
    pub(super) fn handle_at(&self, at: Vec2) -> Option<Vec2> {
        let [id] = self.selection[..] else { return None };
        let view = self.view();
        let rect = view.rect(self.scene.rect(id));
        let under = self.control_at(view.unproject(at));
        let is_clear =
            !rect.contains(at) && under.is_none_or(|under| self.scene.is_within(id, under));
        // The middle of a small control is for moving it.
        let core = Rect::around(rect.center(), rect.size() / 2.0);
        let reach = if is_clear { FAR_REACH } else { Vec2::splat(REACH) };
        let near = handles(rect).filter(|(_, place)| (*place - at).abs().cmple(reach).all());
        let nearest = near.min_by(|a, b| a.1.distance(at).total_cmp(&b.1.distance(at)));
        nearest.filter(|_| !core.contains(at)).map(|(side, _)| side)
    }

    /// Returns whether the press was the editor's own, and not the interface's.
    pub(super) fn press(&mut self, button: Button, held: Modifiers, space: bool) -> bool {
        let Some(at) = self.pointer.filter(|_| self.drag.is_none()) else {
            return self.drag.is_some();
        };
        let row = self.row_at(at).filter(|_| button == Button::Left && self.is_over("tree"));
        if row.is_none() && !self.is_over("canvas") {
            return false;
        }
        self.commit(false);
        self.ui.stage.set_focus(None);
        self.news = None;
        let hold = match row {
            Some((id, _)) => Some(self.press_row(id, held)),
            None if button != Button::Left || (space && self.preview.is_none()) => {
                Some(Hold::Pan(button))
            }
            None => self.press_canvas(at, held),
        };
        match hold {
            Some(hold) => self.drag = Some(Drag::new(hold, at, self.view())),
            None => self.send_to_preview(&Event::ButtonDown(button), held),
        }
        true
    }

    fn press_row(&mut self, id: ControlId, held: Modifiers) -> Hold {
        self.pointed = None;
        let (order, row) = (&self.scene.index.order, |id| self.scene.index.rank(id).unwrap_or(0));
        match self.selection.last() {
            Some(&last) if held.shift => {
                self.selection = order[row(last).min(row(id))..=row(last).max(row(id))].to_vec();
            }
            _ if held.ctrl => self.toggle(id),
            _ if !self.selection.contains(&id) => self.selection = vec![id],
            _ => {}
        }
        Hold::Row { click: Some(id).filter(|_| !held.shift && !held.ctrl), place: None }
    }

    fn press_canvas(&mut self, at: Vec2, held: Modifiers) -> Option<Hold> {
        let view = self.view();
        let under = self.control_at(view.unproject(at));
        let is_backdrop = |id| self.scene.rect(id).intersect(Rect::CANVAS) == Rect::CANVAS;
        let is_clear = under.is_none_or(|id| self.scene.control(id).is_some_and(is_container));
        let reach = if is_clear { FAR_REACH * 0.6 } else { Vec2::splat(REACH + 2.0) };
        if let Some(point) = key_points::nearest(self.canvas(), view, at, reach) {
            self.landmark = Some(point.offset());
            return Some(Hold::Point(point));
        }
        if self.preview.is_some() {
            return None;
        }
        if let Some(side) = self.handle_at(at).filter(|_| !held.shift) {
            return Some(Hold::Edge { side, click: under });
        }
        // What was chosen in the tree or by keys may lie under other controls, and is dragged all the same.
        let covers = |&id: &ControlId| {
            Some(id) != self.pointed && view.rect(self.scene.rect(id)).contains(at)
        };
        let is_held = |id| self.selection.contains(&id) || self.selection.iter().any(covers);
        Some(match under {
            Some(id) if !held.shift && is_held(id) => Hold::Controls { click: id },
            Some(id) if !held.shift && !is_backdrop(id) => {
                (self.selection, self.pointed) = (vec![id], Some(id));
                Hold::Controls { click: id }
            }
            click => {
                let kept = if held.shift { self.selection.clone() } else { Vec::new() };
                Hold::Band { kept, click }
            }
        })
    }

    pub(super) fn toggle(&mut self, id: ControlId) {
        match self.selection.iter().position(|other| *other == id) {
            Some(at) => _ = self.selection.remove(at),
            None => self.selection.push(id),
        }
    }

    /// A press and a release with no drag between.
    pub(super) fn click(&mut self, hold: Hold, at: Vec2) {
        match hold {
            Hold::Controls { click } | Hold::Row { click: Some(click), .. } => {
                self.selection = vec![click];
                self.pointed = Some(click).filter(|_| self.is_over("canvas"));
                let now = self.ui.time();
                let again = |(time, place): (Millis, Vec2)| {
                    now - time < DOUBLE_CLICK && place.distance(at) < REACH
                };
                if self.last_click.replace((now, at)).is_some_and(again) {
                    self.perform(Command::EditText);
                }
            }
            Hold::Edge { click, .. } => self.selection = Vec::from_iter(click),
            Hold::Band { kept, click } => {
                (self.selection, self.pointed) = (kept, click);
                if let Some(id) = click {
                    self.toggle(id);
                }
            }
            _ => {}
        }
    }

    /// The rectangle and the rows of the interface's tree.
    pub(super) fn tree_rows(&self) -> Option<(Rect, &Rows)> {
        let placed = self.ui.stage.tree.placed(self.ui.stage.tree.named("tree")?)?;
        if let Widget::Rows(rows) = &placed.control.widget {
            Some((placed.rect, rows))
        } else {
            None
        }
    }

    /// The control whose row of the tree is at a point, and how far down the row that is.
    fn row_at(&self, at: Vec2) -> Option<(ControlId, f32)> {
        let (rect, rows) = self.tree_rows()?;
        let on_rows = Rect { w: rect.w - Rows::BAR, ..rect }.contains(at);
        let id = *self.scene.index.order.get(rows.at(at.y - rect.y).filter(|_| on_rows)?)?;
        Some((id, ((at.y - rect.y + rows.scroll) / rows.height).fract()))
    }

    /// Where rows that are dropped at a point of the tree go.
    pub(super) fn place_at(&self, at: Vec2) -> Option<Place> {
        let Some((id, down)) = self.row_at(at) else {
            let (rect, rows) = self.tree_rows()?;
            let is_below = rect.contains(at) && rows.at(at.y - rect.y).is_none();
            return is_below.then_some(Place::Inside(ControlId::ROOT));
        };
        let control = self.scene.control(id)?;
        let holds =
            (is_container(control) || !control.children.is_empty()) && self.scene.can_fill(id);
        let moves = self.selection.iter().any(|&moving| self.scene.is_within(id, moving));
        (!moves).then_some(match holds {
            true if down >= 0.25 && (down < 0.75 || !control.children.is_empty()) => {
                Place::Inside(id)
            }
            _ if down < 0.5 => Place::Before(id),
            _ => Place::After(id),
        })
    }
}
