//! Puts the children of rows, columns and grids in their places, once something has upset them.

use super::{ScreenState, splitters};
use crate::animation::scheduler::Scheduled;
use crate::animation::{Curve, Direction, Ease, Tween};
use crate::draw::Rect;
use crate::gui::control::{self, Control, ControlId, Property};
use crate::gui::diagnostic::Fault;
use crate::gui::look::Setting;
use crate::time::Millis;

/// The steps that placing one control counts as.
const STEPS: usize = 16;

/// Makes sure that a control is in its place. Code calls this before it reads that.
pub(in crate::gui) fn arrange_for(state: &mut ScreenState, id: ControlId) -> Result<(), Fault> {
    if state.leap.is_none() {
        return arrange(state);
    }
    // During a leap, what shares a box with it may be lagging behind the clock.
    let outermost =
        state.tree.lineage(id).filter(|(_, it)| it.is_box() && !it.common.frame.is_in_box);
    for root in outermost.map(|(id, _)| id).collect::<Vec<_>>() {
        if state.leap.as_mut().is_some_and(|leap| leap.boxes_caught_up.insert(root)) {
            catch_up(state, root)?;
        }
    }
    arrange(state)
}

/// Arranges every box that needs it, and the panes of every splitter that has been given a `value`.
pub(in crate::gui) fn arrange(state: &mut ScreenState) -> Result<(), Fault> {
    // Arranging a box can only upset those made after it, which lie in its children. A splitter
    // upsets the box around it, but only once.
    while let Some(root) = state.tree.unarranged.first().copied() {
        let arranged = arrange_one(state, root);
        state.tree.unarranged.remove(&root);
        arranged?;
    }
    Ok(())
}

fn arrange_one(state: &mut ScreenState, root: ControlId) -> Result<(), Fault> {
    if state.tree.get(root)?.kind.is_tool() {
        return splitters::move_to_destination(state, root);
    }
    catch_up(state, root)?;
    let is_right_to_left = state.translations.is_right_to_left(state.language());
    let (size, slots) = control::arrange(&state.tree, root, is_right_to_left)?;
    state.steps += STEPS * slots.len();
    state.tree.edit(root, |root| {
        let fits = root.widget.fits(&root.common);
        if fits.contains(&true) {
            root.common.fit(fits, size);
        }
    })?;
    for (id, slot) in slots {
        let parent = state.tree.get(state.tree.get(id)?.parent)?;
        let time = parent
            .common
            .style
            .find(Property::Transition)
            .filter(|_| parent.kind.has(Property::Transition));
        let time = time.and_then(Setting::number).unwrap_or(0.0);
        state.change(id, |child, now| {
            // A screen opens with everything in place.
            place(child, slot, now, Millis(if now == Millis(0) { 0 } else { time as u64 }));
            Ok(())
        })?;
    }
    Ok(())
}

/// Brings every control that a box arranges up to the clock.
fn catch_up(state: &mut ScreenState, id: ControlId) -> Result<(), Fault> {
    state.catch_up(id);
    let control = state.tree.get(id)?;
    let children = if control.is_box() { control.children.clone() } else { Vec::new() };
    children.into_iter().try_for_each(|child| catch_up(state, child))
}

/// Gives a child its place, to which it glides in `time`.
fn place(child: &mut Control, slot: Option<Rect>, now: Millis, time: Millis) {
    let is_moving =
        child.common.tracks.as_ref().is_some_and(|it| it.center.is_some() || it.bounds.is_some());
    let frame = &mut child.common.frame;
    let (from, old) = (frame.rect(), std::mem::replace(&mut frame.slot, slot));
    let Some(slot) = slot else { return };
    // One that was moved, and has come to rest at its place, follows the box again.
    frame.is_loose &= is_moving || from.center().distance(slot.center()) >= 0.5;
    if time > Millis(0) && old.is_some_and(|old| old != slot) && !frame.is_loose {
        let content = Tween::new(lag(from, slot), [0.0; 4], time)
            .ease(Ease::new(Direction::Out, Curve::Cubic));
        child.common.tracks.get_or_insert_default().glide =
            Some(Scheduled { start: now, length: time, content });
    }
}

/// How far a rectangle is from a place, side by side.
pub(in crate::gui) fn lag(rect: Rect, slot: Rect) -> [f32; 4] {
    [rect.x - slot.x, rect.y - slot.y, rect.w - slot.w, rect.h - slot.h]
}
