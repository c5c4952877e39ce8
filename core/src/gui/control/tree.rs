//! The controls of a screen, as a tree. Its depth is limited, so it is safe to recurse over.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::common::Common;
use super::{Control, ControlId, Kind, Origin};
use crate::draw::Rect;
use crate::gui::diagnostic::Fault;
use crate::gui::limits;
use crate::math::{Vec2, max, min};
use crate::stable_hash::hashed_struct;

/// A control as it stands on the canvas, with all that it inherits.
#[derive(Clone, Copy)]
pub(crate) struct Placed<'a> {
    pub id: ControlId,
    pub control: &'a Control,
    pub rect: Rect,
    /// What the ancestors and its own `unitClip` leave of the canvas.
    pub clip: Rect,
    pub alpha: f32,
    pub visible: bool,
    pub enabled: bool,
}

impl Placed<'_> {
    /// The part of it that can be seen, and so clicked.
    pub(crate) fn shown(&self) -> Rect {
        if self.visible && self.alpha > 0.0 {
            self.rect.intersect(self.clip)
        } else {
            Rect::default()
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    controls: BTreeMap<ControlId, Box<Control>>,
    names: BTreeMap<Arc<str>, BTreeSet<ControlId>>,
    last: ControlId,
    /// Controls visited by changes since it was last taken, to be counted as evaluation steps.
    pub work: usize,
    /// The sum of [`Control::bytes`].
    bytes: usize,
}

hashed_struct!(Tree { controls, last } skipped { names, work, bytes });

impl Tree {
    pub(crate) fn new(size: Vec2) -> Self {
        let mut root = Control::new(Kind::Group, Vec2::ZERO);
        root.common.frame.place(Rect::new(0.0, 0.0, size.x, size.y));
        let controls = BTreeMap::from([(ControlId::ROOT, Box::new(root))]);
        Self { controls, names: BTreeMap::new(), last: ControlId::ROOT, work: 0, bytes: 0 }
    }

    pub(crate) fn get(&self, id: ControlId) -> Result<&Control, Fault> {
        self.controls.get(&id).map(|control| &**control).ok_or_else(removed)
    }

    pub(crate) fn len(&self) -> usize {
        self.controls.len()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    /// Changes a control, then lets its children follow its size.
    pub(crate) fn edit<R>(
        &mut self,
        id: ControlId,
        change: impl FnOnce(&mut Control) -> R,
    ) -> Result<R, Fault> {
        let control = self.controls.get_mut(&id).ok_or_else(removed)?;
        let before = control.common.frame.rect().size();
        self.bytes -= control.bytes();
        let result = change(control);
        self.bytes += control.bytes();
        let size = control.common.frame.rect().size();
        if size != before {
            for child in control.children.clone() {
                self.follow(child, size)?;
            }
        }
        Ok(result)
    }

    fn follow(&mut self, child: ControlId, parent: Vec2) -> Result<(), Fault> {
        self.work += 1;
        self.edit(child, |child| child.common.frame.follow(parent))
    }

    pub(crate) fn add(
        &mut self,
        kind: Kind,
        parent: Option<ControlId>,
        origin: Origin,
    ) -> Result<ControlId, Fault> {
        if self.controls.len() > limits::CONTROLS {
            return Err(Fault::limit("control", "100,000"));
        }
        let (id, parent) = (self.last.next(), parent.unwrap_or(ControlId::ROOT));
        let holder = self.controls.get_mut(&parent).ok_or_else(removed)?;
        if holder.depth == limits::NESTING {
            return Err(Fault::limit("control nesting", limits::NESTING));
        }
        holder.children.push(id);
        let (depth, room) = (holder.depth + 1, holder.common.frame.rect().size());
        let control = Control { origin, parent, depth, ..Control::new(kind, room) };
        self.controls.insert(id, Box::new(control));
        self.last = id;
        Ok(id)
    }

    /// Removes a control with all that it holds. The root only loses its children.
    pub(crate) fn remove(&mut self, id: ControlId) -> Result<(), Fault> {
        self.clear(id)?;
        if id != ControlId::ROOT {
            self.work += self.edit(self.get(id)?.parent, |parent| {
                parent.children.retain(|child| *child != id);
                parent.children.len() / 8
            })?;
            self.forget(id)?;
        }
        Ok(())
    }

    pub(crate) fn clear(&mut self, id: ControlId) -> Result<(), Fault> {
        for child in self.edit(id, |control| std::mem::take(&mut control.children))? {
            self.clear(child)?;
            self.forget(child)?;
        }
        Ok(())
    }

    fn forget(&mut self, id: ControlId) -> Result<(), Fault> {
        self.rename(id, None)?;
        self.bytes -= self.controls.remove(&id).map_or(0, |control| control.bytes());
        Ok(())
    }

    pub(crate) fn rename(&mut self, id: ControlId, name: Option<Arc<str>>) -> Result<(), Fault> {
        let old = self.edit(id, |control| std::mem::replace(&mut control.name, name.clone()))?;
        if let Some(old) = old
            && let Some(bearers) = self.names.get_mut(&old)
            && bearers.remove(&id)
            && bearers.is_empty()
        {
            self.names.remove(&old);
        }
        if let Some(name) = name {
            self.names.entry(name).or_default().insert(id);
        }
        Ok(())
    }

    /// The newest control of that name.
    pub(crate) fn named(&self, name: &str) -> Option<ControlId> {
        self.names.get(name)?.last().copied()
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &Arc<str>> {
        self.names.keys()
    }

    /// A control, its parent, and so on up to but not including the root.
    pub(crate) fn lineage(&self, id: ControlId) -> impl Iterator<Item = (ControlId, &Control)> {
        let entry = move |id| Some((id, self.get(id).ok().filter(|_| id != ControlId::ROOT)?));
        std::iter::successors(entry(id), move |(_, control)| entry(control.parent))
    }

    pub(crate) fn root(&self) -> Placed<'_> {
        let control = &*self.controls[&ControlId::ROOT];
        let rect = control.common.frame.rect();
        let Common { alpha, visible, enabled, .. } = control.common;
        let clip = unit_clipped(rect, rect, control);
        Placed { id: ControlId::ROOT, control, rect, clip, alpha, visible, enabled }
    }

    pub(crate) fn placed(&self, id: ControlId) -> Option<Placed<'_>> {
        if id == ControlId::ROOT {
            return Some(self.root());
        }
        self.child(&self.placed(self.get(id).ok()?.parent)?, id)
    }

    fn child<'a>(&'a self, parent: &Placed<'a>, id: ControlId) -> Option<Placed<'a>> {
        let control = &**self.controls.get(&id)?;
        let (local, corner) =
            (control.common.frame.rect(), parent.rect.min() - parent.control.scroll());
        let rect = Rect { x: corner.x + local.x, y: corner.y + local.y, ..local };
        Some(Placed {
            id,
            control,
            rect,
            clip: unit_clipped(parent.clip.intersect(parent.rect), rect, control),
            alpha: parent.alpha * control.common.alpha,
            visible: parent.visible && control.common.visible,
            enabled: parent.enabled && control.common.enabled,
        })
    }

    /// Visits every control but the root, in draw order.
    pub(crate) fn walk<'a>(&'a self, mut visit: impl FnMut(&Placed<'a>)) {
        self.walk_below(&self.root(), &mut visit);
    }

    fn walk_below<'a>(&'a self, parent: &Placed<'a>, visit: &mut dyn FnMut(&Placed<'a>)) {
        for placed in parent.control.children.iter().filter_map(|&id| self.child(parent, id)) {
            visit(&placed);
            self.walk_below(&placed, visit);
        }
    }

    /// The topmost visible control with `modal: true`. Nothing outside it takes input.
    pub(crate) fn modal(&self) -> Option<ControlId> {
        let mut modal = None;
        self.walk(|placed| {
            if placed.control.common.modal && placed.visible {
                modal = Some(placed.id);
            }
        });
        modal
    }

    /// Whether a control is `ancestor` or lies inside it. With no ancestor, every control does.
    pub(crate) fn is_within(&self, id: ControlId, ancestor: Option<ControlId>) -> bool {
        ancestor.is_none_or(|ancestor| self.lineage(id).any(|(above, _)| above == ancestor))
    }

    /// The height of a list's rows and children together.
    pub(crate) fn content_height(&self, list: &Control) -> f32 {
        let Some(own) = list.widget.scrolling() else { return 0.0 };
        let children = list.children.iter().filter_map(|id| self.controls.get(id));
        let bottoms = children
            .filter(|child| child.common.visible)
            .map(|child| child.common.frame.rect().max().y);
        bottoms.fold(own.rows as f32 * own.row_height, max)
    }

    /// Pulls back each list that has grown or lost content. It is no work of the layout's.
    pub(crate) fn clamp_scrolling(&mut self) {
        let scrolled = self.controls.iter().filter(|(_, control)| control.scroll() != Vec2::ZERO);
        for id in scrolled.map(|(id, _)| *id).collect::<Vec<_>>() {
            self.scroll(id, |scroll| scroll);
        }
        self.work = 0;
    }

    /// Scrolls a list as far as its content allows.
    pub(crate) fn scroll(&mut self, id: ControlId, to: impl FnOnce(f32) -> f32) {
        let Ok(list) = self.get(id) else { return };
        let room = self.content_height(list) - list.common.frame.rect().h;
        self.work += list.children.len();
        if let Some(list) = self.controls.get_mut(&id) {
            let offset = to(list.scroll().y);
            list.widget.scroll_to(max(0.0, min(room, offset)));
        }
    }
}

fn removed() -> Fault {
    "this control has been removed".into()
}

/// A whole `unitClip` does not cut a control at its own edges: a turning picture reaches past them.
fn unit_clipped(clip: Rect, rect: Rect, control: &Control) -> Rect {
    match control.common.unit_clip {
        [0.0, 0.0, 1.0, 1.0] => clip,
        [x, y, w, h] => clip.intersect(Rect::new(
            rect.x + x * rect.w,
            rect.y + y * rect.h,
            w * rect.w,
            h * rect.h,
        )),
    }
}
