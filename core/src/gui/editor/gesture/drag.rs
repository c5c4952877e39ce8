//! A drag in progress, and the edit that it proposes at each step.

use std::collections::BTreeSet;

use super::slots::position_at;
use super::snap::{GuideLine, Snapper};
use super::timeline::BarPart;
use crate::draw::Rect;
use crate::gui::control::{Class, ControlId, Kind};
use crate::gui::editor::document::{Baseline, Document};
use crate::gui::editor::edit;
use crate::gui::editor::fields::Field;
use crate::gui::editor::scene::{Flag, KeyPoint, TrackId, TreePosition, is_container};
use crate::gui::editor::viewport::to_layout;
use crate::gui::view::View;
use crate::input::{Button, Modifiers};
use crate::math::Vec2;
use crate::stable_hash::{hashed_enum, hashed_struct};

/// What a press has taken hold of. `click` is the control to select if it turns out to be a click.
#[derive(Clone, Debug)]
pub(crate) enum Grab {
    /// The selected controls, to move them.
    Controls {
        click: ControlId,
    },
    /// A resize handle. `side` says which edges it moves: -1, 0 or 1 on each axis.
    Handle {
        side: Vec2,
        click: Option<ControlId>,
    },
    /// A selection rectangle, whose controls are added to those that are `kept`.
    Band {
        kept: Vec<ControlId>,
        click: Option<ControlId>,
    },
    /// The selected rows of the tree, and where they would be dropped.
    Rows {
        click: Option<ControlId>,
        position: Option<TreePosition>,
    },
    /// A new control from the palette.
    New(Class),
    KeyPoint(KeyPoint),
    /// The canvas itself, held by this button.
    Pan(Button),
    /// A new key point, from the middle of a stretch of a path.
    Midpoint(KeyPoint),
    /// A number, by its label in the inspector.
    Number(Field),
    Bar(TrackId, BarPart),
    /// The time, on the timeline.
    Playhead,
}
hashed_enum!(Grab {
    0 => Controls { click },
    1 => Handle { side, click },
    2 => Band { kept, click },
    3 => Rows { click, position },
    4 => New(kind),
    5 => KeyPoint(point),
    6 => Pan(button),
    7 => Midpoint(point),
    8 => Number(field),
    9 => Bar(track, part),
    10 => Playhead,
});

/// Where the pointer has got to, and how it is to be followed.
#[derive(Clone, Copy)]
pub(super) struct DragStep {
    /// In the layout's coordinates.
    pub to: Vec2,
    pub held: Modifiers,
    pub snaps: bool,
    pub zoom: f32,
}

impl DragStep {
    /// Snaps to `parent`, and to those of its children that stay where they are.
    fn snapper(self, baseline: &Baseline, parent: ControlId, moving: &[ControlId]) -> Snapper {
        if !self.snaps || self.held.ctrl {
            return Snapper::default();
        }
        let (shown, mut rects) = (&baseline.presentation, vec![baseline.scene.rect(parent)]);
        let moving: BTreeSet<_> = moving.iter().collect();
        shown.screen.state().tree.walk(|placed| {
            let stays = !moving.contains(&placed.id) && !shown.linked.contains(&placed.id);
            let counts = placed.control.parent == parent && (moving.is_empty() || stays);
            rects.extend(Some(placed.rect).filter(|_| counts && !placed.shown().is_empty()));
        });
        Snapper::new(rects, self.zoom)
    }
}

/// All that happens from a press to its release.
#[derive(Clone, Debug)]
pub(crate) struct Drag {
    pub grab: Grab,
    /// Where it started, in the window.
    pub pressed: Vec2,
    /// Where it started, in the layout.
    pub from: Vec2,
    /// Whether the pointer has gone too far for this to be a click.
    pub moved: bool,
    pub guides: Vec<GuideLine>,
    /// The control that a release would put things in.
    pub container: Option<ControlId>,
}
hashed_struct!(Drag { grab, pressed, from, moved, guides, container });

impl Drag {
    pub(super) fn new(grab: Grab, pressed: Vec2, view: View) -> Self {
        let from = to_layout(view, pressed);
        Self { grab, pressed, from, moved: false, guides: Vec::new(), container: None }
    }

    /// The button whose release ends it.
    pub(super) fn button(&self) -> Button {
        if let Grab::Pan(button) = self.grab { button } else { Button::Left }
    }

    /// Moves the selection, and into another container if the pointer has crossed into one. Returns
    /// `None` if nothing is selected.
    pub(super) fn move_controls(
        &mut self,
        document: &mut Document,
        step: DragStep,
    ) -> Option<Result<(), String>> {
        let baseline = document.begin_edit();
        let ids = baseline.scene.outermost(&baseline.selection);
        let (bounds, parent) = (baseline.scene.bounds(&ids), baseline.scene.parent(*ids.first()?));
        let mut by = step.to - self.from;
        if step.held.shift {
            by *= if by.x.abs() > by.y.abs() { Vec2::X } else { Vec2::Y };
        }
        // Only crossing into another container changes the parent, not lying over one all along.
        let [was, is] =
            [self.from, step.to].map(|point| container_at(&baseline, point, bounds.size(), &ids));
        self.container = Some(is).filter(|&is| is != was && is != parent && !step.held.ctrl);
        if ids.iter().any(|&id| baseline.scene.has_flag(id, Flag::Locked)) {
            return Some(document.propose(|scene, ids| edit::move_by(scene, ids, by)));
        }
        let mut entering = Ok(());
        if let Some(container) = self.container {
            let by = step.snapper(&baseline, container, &ids).slide(bounds, by, &mut self.guides);
            entering = self.drop_in(document, container, step.to, by);
            if entering.is_ok() {
                return Some(entering);
            }
            self.container = None;
        }
        if baseline.scene.is_box(parent) {
            return Some(self.drop_in(document, parent, step.to, Vec2::ZERO).and(entering));
        }
        // Controls that cannot enter the container still move, and the user is told why they stay out.
        let by = step.snapper(&baseline, parent, &ids).slide(bounds, by, &mut self.guides);
        Some(document.propose_move(|scene, ids| edit::move_by(scene, ids, by)).and(entering))
    }

    /// Puts the selection in a container, `by` from where it was. A box puts it at the place nearest to `point`.
    fn drop_in(
        &mut self,
        document: &mut Document,
        container: ControlId,
        point: Vec2,
        by: Vec2,
    ) -> Result<(), String> {
        document.propose(|scene, ids| {
            self.guides.retain(|_| !scene.is_box(container));
            position_at(scene, container, point, ids)
                .map_or(Ok(Vec::new()), |at| edit::move_in_tree(scene, ids, at, by))
        })
    }

    /// Moves the edges on one `side` of the selected control. Returns `None` unless exactly one is
    /// selected.
    pub(super) fn resize(
        &mut self,
        document: &mut Document,
        side: Vec2,
        step: DragStep,
    ) -> Option<Result<(), String>> {
        let baseline = document.begin_edit();
        let [id] = baseline.selection[..] else { return None };
        let snapper = step.snapper(&baseline, baseline.scene.parent(id), &[id]);
        let by = step.to - self.from;
        let rect = snapper.stretch(baseline.scene.rect(id), side, by, &mut self.guides);
        Some(document.propose_move(|scene, ids| edit::resize(scene, ids, |_| rect)))
    }

    /// Puts a new control under the pointer.
    pub(super) fn add(
        &mut self,
        document: &mut Document,
        kind: Class,
        step: DragStep,
    ) -> Result<(), String> {
        let baseline = document.begin_edit();
        let container = container_at(&baseline, step.to, Vec2::ZERO, &[]);
        let (room, size) = (baseline.scene.rect(container).size(), kind.spec().sample_size);
        // One that would overflow its parent starts at 80% of it, rounded up to a multiple of 10.
        let size = Vec2::select(size.cmplt(room), size, (room * 0.08).ceil() * 10.0);
        let snapper = step.snapper(&baseline, container, &[]);
        let rect = snapper.place(Rect::around(step.to, size), &mut self.guides);
        self.container = Some(container);
        self.guides.retain(|_| !baseline.scene.is_box(container));
        let position = position_at(&baseline.scene, container, step.to, &[]);
        document.propose(|scene, _| {
            edit::add(scene, kind, rect, position.unwrap_or(TreePosition::Inside(container)))
        })
    }

    /// Takes a new control out again, when the pointer leaves the canvas with it.
    pub(super) fn withdraw(&mut self, document: &mut Document) {
        (self.guides, self.container) = (Vec::new(), None);
        document.cancel();
    }

    /// Moves a key point, or places a new one.
    pub(super) fn move_key_point(
        &mut self,
        document: &mut Document,
        point: &KeyPoint,
        step: DragStep,
    ) -> Result<(), String> {
        let snapper = step.snapper(&document.begin_edit(), point.parent, &[]);
        let rect = Rect::around(point.at, Vec2::ZERO);
        let by = snapper.slide(rect, step.to - self.from, &mut self.guides);
        document.propose(|scene, _| match self.grab {
            Grab::Midpoint(_) => edit::add_key_point(scene, point, point.at + by),
            _ => edit::move_key_point(scene, point, by),
        })
    }
}

/// The topmost container at a point that has room for `size` and is not itself being moved.
fn container_at(baseline: &Baseline, point: Vec2, size: Vec2, moving: &[ControlId]) -> ControlId {
    let (scene, mut found) = (&baseline.scene, ControlId::ROOT);
    let lineage = |id| scene.tree().lineage(id).map(|(above, _)| above);
    let ancestors: BTreeSet<_> = moving.iter().copied().flat_map(lineage).collect();
    let moving: BTreeSet<_> = moving.iter().collect();
    baseline.presentation.screen.state().tree.walk(|placed| {
        if is_container(placed.control)
            && placed.shown().contains(point)
            && (placed.rect.size().cmpge(size).all()
                || placed.control.is_box()
                || ancestors.contains(&placed.id))
            && !lineage(placed.id).any(|above| moving.contains(&above))
            && (placed.control.kind != Kind::Group || scene.is_within(placed.id, found))
            && edit::can_hold_children(scene, placed.id)
        {
            found = placed.id;
        }
    });
    found
}
