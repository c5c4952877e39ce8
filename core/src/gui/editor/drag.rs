//! What a drag does as it goes, and when it ends.

use serde::Serialize;

use super::draft::Draft;
use super::edit::Place;
use super::key_points::KeyPoint;
use super::palette::first_size;
use super::scene::{between, is_container};
use super::snap::{Guide, Magnet};
use super::{Editor, Selection};
use crate::draw::Rect;
use crate::gui::control::{ControlId, Kind};
use crate::gui::screen::View;
use crate::input::{Button, Modifiers};
use crate::math::Vec2;

/// How far the pointer must go for a press to become a drag.
const SLACK: f32 = 3.0;

/// What is held. `click` is the control that it selects if it turns out to be a click.
#[derive(Clone, Debug, Serialize)]
pub(super) enum Hold {
    Controls { click: ControlId },
    Edge { side: Vec2, click: Option<ControlId> },
    Band { kept: Selection, click: Option<ControlId> },
    Row { click: Option<ControlId>, place: Option<Place> },
    New(Kind),
    Point(KeyPoint),
    Pan(Button),
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Drag {
    pub hold: Hold,
    /// Where it started, in the window and in the layout.
    pressed: Vec2,
    pub from: Vec2,
    pub moved: bool,
    pub guides: Vec<Guide>,
    /// The control that a release would put things in.
    pub holder: Option<ControlId>,
}

impl Drag {
    pub(super) fn new(hold: Hold, at: Vec2, view: View) -> Self {
        let from = view.unproject(at);
        Self { hold, pressed: at, from, moved: false, guides: Vec::new(), holder: None }
    }
}

impl Draft {
    /// The topmost container at a point that has room for `size` and is not itself on the move.
    fn holder_at(&self, point: Vec2, size: Vec2, moving: &[ControlId]) -> ControlId {
        let mut found = ControlId::ROOT;
        self.look.screen.stage.tree.walk(|placed| {
            let is_ancestor = || moving.iter().any(|&id| self.scene.is_within(id, placed.id));
            if is_container(placed.control)
                && placed.shown().contains(point)
                && (placed.rect.size().cmpge(size).all() || is_ancestor())
                && !moving.iter().any(|&id| self.scene.is_within(placed.id, id))
                && (placed.control.kind != Kind::Group || self.scene.is_within(placed.id, found))
                && self.scene.can_fill(placed.id)
            {
                found = placed.id;
            }
        });
        found
    }
}

impl Editor {
    /// Brings the drag up to date with the pointer.
    pub(super) fn drag_on(&mut self, held: Modifiers) {
        let Some(at) = self.pointer else { return };
        let Some(mut drag) = self.drag.take() else { return };
        drag.moved |= drag.pressed.distance(at) > SLACK;
        if drag.moved {
            let to = self.view().unproject(at);
            match drag.hold.clone() {
                Hold::Controls { .. } => self.drag_controls(&mut drag, to, held),
                Hold::Edge { side, .. } => self.drag_edge(&mut drag, side, to, held),
                Hold::New(kind) => self.drag_new(&mut drag, kind, to, held),
                Hold::Point(point) => {
                    let base = self.base();
                    let rect = Rect::around(point.at, Vec2::ZERO);
                    let magnet = self.magnet(&base, point.parent, &[], held);
                    let by = magnet.slide(rect, to - drag.from, &mut drag.guides);
                    self.propose(|scene, _| scene.point_moved(&point, by));
                }
                Hold::Band { kept, .. } => self.drag_band(&kept, between(drag.from, to)),
                Hold::Row { .. } => drag.hold = Hold::Row { click: None, place: self.place_at(at) },
                Hold::Pan(_) => self.pan(drag.from - to),
            }
        }
        self.drag = Some(drag);
    }

    fn magnet(
        &self,
        base: &Draft,
        parent: ControlId,
        moving: &[ControlId],
        held: Modifiers,
    ) -> Magnet {
        if !self.snaps || held.ctrl {
            return Magnet::default();
        }
        let mut rects = vec![base.scene.rect(parent)];
        base.look.screen.stage.tree.walk(|placed| {
            let stays = !moving.contains(&placed.id) && !base.look.kin.contains(&placed.id);
            let counts = placed.control.parent == parent && (moving.is_empty() || stays);
            rects.extend(Some(placed.rect).filter(|_| counts && !placed.shown().is_empty()));
        });
        Magnet::new(rects, self.view().scale)
    }

    fn drag_controls(&mut self, drag: &mut Drag, to: Vec2, held: Modifiers) {
        let base = self.base();
        let ids = base.scene.outermost(&base.selection);
        let Some(&first) = ids.first() else { return };
        let (bounds, parent) = (base.scene.bounds(&ids), base.scene.parent(first));
        let mut by = to - drag.from;
        if held.shift {
            by *= if by.x.abs() > by.y.abs() { Vec2::X } else { Vec2::Y };
        }
        // Only crossing into another container changes the parent, not lying over one all along.
        let [was, is] = [drag.from, to].map(|point| base.holder_at(point, bounds.size(), &ids));
        drag.holder = Some(is).filter(|&is| is != was && is != parent && !held.ctrl);
        let function = self.entry.function.clone();
        let mut refusal = None;
        if let Some(holder) = drag.holder {
            let by = self.magnet(&base, holder, &ids, held).slide(bounds, by, &mut drag.guides);
            if self.propose(|scene, ids| scene.placed(ids, Place::Inside(holder), by, &function)) {
                return;
            }
            (drag.holder, refusal) = (None, self.news.take());
        }
        let by = self.magnet(&base, parent, &ids, held).slide(bounds, by, &mut drag.guides);
        if self.propose(|scene, ids| scene.moved_by(ids, by)) {
            self.news = refusal;
            self.check_followed();
        }
    }

    fn drag_edge(&mut self, drag: &mut Drag, side: Vec2, to: Vec2, held: Modifiers) {
        let base = self.base();
        let [id] = base.selection[..] else { return };
        let magnet = self.magnet(&base, base.scene.parent(id), &[id], held);
        let rect = magnet.stretch(base.scene.rect(id), side, to - drag.from, &mut drag.guides);
        if self.propose(|scene, ids| scene.resized(ids, |_| rect)) {
            self.check_followed();
        }
    }

    fn drag_new(&mut self, drag: &mut Drag, kind: Kind, to: Vec2, held: Modifiers) {
        if !self.is_over("canvas") {
            (drag.guides, drag.holder) = (Vec::new(), None);
            return self.cancel();
        }
        let base = self.base();
        let holder = base.holder_at(to, Vec2::ZERO, &[]);
        let room = base.scene.rect(holder).size();
        // One that would overflow its parent starts smaller.
        let size = Vec2::select(
            first_size(kind).cmplt(room),
            first_size(kind),
            (room * 0.08).ceil() * 10.0,
        );
        let rect = Rect::around(to, size);
        let rect = self.magnet(&base, holder, &[], held).place(rect, &mut drag.guides);
        drag.holder = Some(holder);
        let function = self.entry.function.clone();
        self.propose(|scene, _| scene.added(kind, rect, holder, &function));
    }

    fn drag_band(&mut self, kept: &[ControlId], band: Rect) {
        let mut inside = Vec::new();
        self.look.screen.stage.tree.walk(|placed| {
            let shown = placed.shown();
            let whole = band.min().cmple(shown.min()).all() && shown.max().cmple(band.max()).all();
            inside.extend(Some(placed.id).filter(|_| whole && !shown.is_empty()));
        });
        let added = self.scene.outermost(&inside).into_iter().filter(|id| !kept.contains(id));
        self.selection = kept.iter().copied().chain(added).collect();
    }

    pub(super) fn release(&mut self, button: Button) {
        let holds = |drag: &mut Drag| {
            button == if let Hold::Pan(held) = drag.hold { held } else { Button::Left }
        };
        let Some(drag) = self.drag.take_if(holds) else { return };
        match drag.hold {
            Hold::Row { place: Some(place), .. } => self.drop_rows(place),
            Hold::New(_) => {
                self.commit(false);
                self.pointed = self.selection.last().copied();
            }
            _ if drag.moved => self.commit(false),
            hold => self.click(hold, drag.pressed),
        }
    }

    /// Controls stay where they are on the canvas, unless their new parent would cut them off.
    fn drop_rows(&mut self, place: Place) {
        let parent = self.scene.parent_at(place);
        let (room, bounds) = (self.scene.rect(parent), self.scene.bounds(&self.selection));
        let stays = self.selection.iter().all(|&id| self.scene.parent(id) == parent);
        let corner = bounds.min().min(room.max() - bounds.size()).max(room.min());
        let by = if stays { Vec2::ZERO } else { (corner - bounds.min()).round() };
        let function = self.entry.function.clone();
        self.edit(|scene, ids| scene.placed(ids, place, by, &function));
    }
}
