//! The controls of a screen, as a tree. Its depth is limited, so it is safe to recurse over.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::common::Common;
use super::store::Store;
use super::{Class, Control, ControlId, Kind, Origin};
use crate::draw::Rect;
use crate::gui::diagnostic::Fault;
use crate::gui::limits;
use crate::kit_rules;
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
    controls: Store,
    names: BTreeMap<Arc<str>, BTreeSet<ControlId>>,
    last: ControlId,
    /// Controls visited by changes since it was last taken, to be counted as evaluation steps.
    pub work: usize,
    /// The sum of [`Control::bytes`].
    bytes: usize,
    /// How many controls are `modal`, so that most screens need no search for one.
    modals: usize,
    /// The outermost boxes whose children may be out of place. Between calls there are none.
    pub unarranged: BTreeSet<ControlId>,
}

hashed_struct!(Tree { controls, last } skipped { names, work, bytes, modals, unarranged });

/// What a box must know of a control, and an animation can change.
fn footprint(control: &Control) -> (Vec2, bool, Option<bool>) {
    let Common { frame, visible, tracks, .. } = &control.common;
    (frame.own_rect().size(), *visible, frame.is_loose.then_some(tracks.is_some()))
}

impl Tree {
    pub(crate) fn new(size: Vec2) -> Self {
        let mut root = Control::new(Kind::Group.into(), Vec2::ZERO);
        root.common.frame.place(Rect::new(0.0, 0.0, size.x, size.y));
        let mut controls = Store::default();
        controls.push(ControlId::ROOT, root);
        let (names, unarranged) = Default::default();
        Self { controls, names, last: ControlId::ROOT, work: 0, bytes: 0, modals: 0, unarranged }
    }

    pub(crate) fn get(&self, id: ControlId) -> Result<&Control, Fault> {
        self.controls.get(id).ok_or_else(removed)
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
        let control = self.controls.get_mut(id).ok_or_else(removed)?;
        let before = control.common.frame.rect().size();
        let took = (control.common.frame.is_in_box || control.is_box()).then(|| footprint(control));
        self.bytes -= control.bytes();
        self.modals -= usize::from(control.common.modal);
        let result = change(control);
        let size = control.common.frame.rect().size();
        if size != before {
            control.widget.reflow(&control.common);
        }
        self.bytes += control.bytes();
        self.modals += usize::from(control.common.modal);
        let upsets_box = took.is_some_and(|took| took != footprint(control));
        if size != before {
            for child in control.children.clone() {
                self.follow(child, size)?;
            }
        }
        if upsets_box {
            self.disarrange(id);
        }
        Ok(result)
    }

    /// Notes that a box, or the box that holds a control, must be arranged again.
    pub(crate) fn disarrange(&mut self, id: ControlId) {
        let outermost = self.lineage(id).find(|(_, control)| !control.common.frame.is_in_box);
        let outermost = outermost.filter(|(_, control)| control.is_box()).map(|(id, _)| id);
        self.unarranged.extend(outermost);
    }

    /// Gives a control and all that it holds what they now inherit.
    pub(crate) fn restyle(&mut self, id: ControlId) -> Result<(), Fault> {
        let parent = (id != ControlId::ROOT).then(|| self.get(self.get(id)?.parent)).transpose()?;
        let parent = parent.map(|parent| parent.common.style.clone());
        let children = self.edit(id, |control| {
            control.common.style.inherit(parent.as_ref());
            control.refit();
            control.widget.reflow(&control.common);
            control.children.clone()
        })?;
        self.work += 16 + self.get(id)?.text().len();
        self.disarrange(id);
        children.into_iter().try_for_each(|child| self.restyle(child))
    }

    fn follow(&mut self, child: ControlId, parent: Vec2) -> Result<(), Fault> {
        self.work += 1;
        self.edit(child, |child| child.common.frame.follow(parent))
    }

    pub(crate) fn add(
        &mut self,
        kind: Class,
        parent: Option<ControlId>,
        origin: Origin,
    ) -> Result<ControlId, Fault> {
        if self.controls.len() > limits::CONTROLS {
            return Err(Fault::limit("control", "100,000"));
        }
        let (id, parent) = (self.last.next(), parent.unwrap_or(ControlId::ROOT));
        let mut control = Control::new(kind, self.get(parent)?.common.frame.rect().size());
        if control.is_box()
            && self.lineage(parent).take_while(|it| it.1.is_box()).count() == limits::BOX_NESTING
        {
            return Err(Fault::limit("box nesting", limits::BOX_NESTING));
        }
        let holder = self.controls.get_mut(parent).ok_or_else(removed)?;
        if holder.depth == limits::NESTING {
            return Err(Fault::limit("control nesting", limits::NESTING));
        }
        holder.children.push(id);
        (control.origin, control.parent, control.depth) = (origin, parent, holder.depth + 1);
        control.common.frame.is_in_box = holder.is_box();
        control.common.style.inherit(Some(&holder.common.style));
        self.bytes += control.bytes();
        self.controls.push(id, control);
        self.last = id;
        self.disarrange(id);
        Ok(id)
    }

    /// Removes a control with all that it holds. The root only loses its children.
    pub(crate) fn remove(&mut self, id: ControlId) -> Result<(), Fault> {
        self.clear(id)?;
        if id != ControlId::ROOT {
            self.disarrange(id);
            self.work += self.edit(self.get(id)?.parent, |parent| {
                parent.children.retain(|child| *child != id);
                parent.children.len() / 8
            })?;
            self.forget(id)?;
        }
        Ok(())
    }

    pub(crate) fn clear(&mut self, id: ControlId) -> Result<(), Fault> {
        self.disarrange(id);
        for child in self.edit(id, |control| std::mem::take(&mut control.children))? {
            self.clear(child)?;
            self.forget(child)?;
        }
        Ok(())
    }

    fn forget(&mut self, id: ControlId) -> Result<(), Fault> {
        self.rename(id, None)?;
        self.unarranged.remove(&id);
        if let Some(control) = self.controls.remove(id) {
            self.bytes -= control.bytes();
            self.modals -= usize::from(control.common.modal);
        }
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

    /// Every control, the root too, in the order in which they were made.
    pub(crate) fn all(&self) -> impl Iterator<Item = (ControlId, &Control)> {
        self.controls.iter()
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
        let control = self.controls.root();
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
        let control = self.controls.get(id)?;
        let (local, corner) =
            (control.common.frame.rect(), parent.rect.min() - parent.control.scroll());
        let rect = Rect { x: corner.x + local.x, y: corner.y + local.y, ..local };
        // A box that shows nothing has no edge to cut an outline or a shadow at.
        let is_bare = parent.control.is_bare_box();
        let clip = if is_bare { parent.clip } else { parent.clip.intersect(parent.rect) };
        let is_page = |page: usize| parent.control.children.get(page) == Some(&id);
        let is_on_top =
            parent.control.widget.page().is_none_or(|(page, _)| page.is_some_and(is_page));
        Some(Placed {
            id,
            control,
            rect,
            clip: unit_clipped(clip, rect, control),
            alpha: parent.alpha * control.common.alpha,
            visible: parent.visible && control.common.visible && is_on_top,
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
        if self.modals == 0 {
            return None;
        }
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
        let children = list.children.iter().filter_map(|id| self.controls.get(*id));
        let bottoms = children
            .filter(|child| child.common.visible)
            .map(|child| child.common.frame.rect().max().y);
        bottoms.fold(own.height(), max)
    }

    /// Pulls back each list that has grown or lost content. It is no work of the layout's.
    pub(crate) fn clamp_scrolling(&mut self) {
        let scrolled = self.controls.iter().filter(|(_, control)| control.scroll() != Vec2::ZERO);
        for id in scrolled.map(|(id, _)| id).collect::<Vec<_>>() {
            self.scroll(id, |scroll| scroll);
        }
        self.work = 0;
    }

    /// Scrolls each pane that holds a control, the innermost first, just enough to show it.
    pub(crate) fn reveal(&mut self, id: ControlId) {
        let panes: Vec<_> = self.panes_above(id).collect();
        for pane in panes {
            if let (Some(list), Some(placed)) = (self.placed(pane), self.placed(id))
                && let Some(scrolling) = list.control.widget.scrolling()
            {
                let top = placed.rect.y - list.rect.y + scrolling.offset;
                let is_tall = placed.rect.h > list.rect.h && !kit_rules::has_first_screens();
                let cursor = is_tall.then(|| placed.control.widget.cursor(&placed.control.common));
                let [below, height] = cursor.flatten().unwrap_or([0.0, placed.rect.h]);
                let offset = scrolling.offset_showing(top + below, height, list.rect.h);
                _ = self.edit(pane, |list| list.widget.scroll_to(offset));
            }
            if kit_rules::has_first_screens() {
                break;
            }
        }
    }

    /// The controls that scroll one, the innermost first.
    pub(crate) fn panes_above(&self, id: ControlId) -> impl Iterator<Item = ControlId> {
        let above = self.lineage(id).skip(1);
        above.filter(|(_, control)| control.widget.scrolling().is_some()).map(|(id, _)| id)
    }

    /// Scrolls a list as far as its content allows.
    pub(crate) fn scroll(&mut self, id: ControlId, to: impl FnOnce(f32) -> f32) {
        let Ok(list) = self.get(id) else { return };
        let room = self.content_height(list) - list.common.frame.rect().h;
        self.work += list.children.len();
        if let Some(list) = self.controls.get_mut(id) {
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
