//! All that a running layout can change: its controls, its values, its clock and its focus.

mod action;
pub(super) mod boxes;
pub(super) mod clock;
pub(super) mod focus;
mod leap;
pub(super) mod menus;
mod named_files;
pub(super) mod setters;
mod splitters;
mod timers;
mod values;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

pub use self::action::Action;
use self::action::Actions;
use self::focus::FocusMemory;
use self::leap::Leap;
use self::timers::{Call, Timers};
use self::values::{ENTRY_BYTES, Values};
use super::chord::Chord;
use super::control::{Control, ControlId, ControlInput, Placed, Property, Tree};
use super::diagnostic::Fault;
use super::ids::FunctionId;
use super::limits;
use super::resources::Resources;
use super::trace::Trace;
use super::translations::{LANGUAGE, Translations};
use super::value::Value;
use crate::assets::Files;
use crate::math::Vec2;
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

#[derive(Clone)]
pub(super) struct ScreenState {
    pub tree: Tree,
    pub now: Millis,
    pub values: Values,
    pub focus: Option<ControlId>,
    pub shortcuts: BTreeMap<Chord, FunctionId>,
    /// Handlers that are due. They run when the running call has ended, never inside it.
    pub queue: VecDeque<Call>,
    /// Not state: a host may take them at any time.
    pub actions: Actions,
    /// The controls that may have a binding. Removed ones drop out when they are next met.
    bound: BTreeSet<ControlId>,
    /// The controls that change with time, likewise.
    moving: BTreeSet<ControlId>,
    watchers: BTreeMap<Arc<str>, Vec<FunctionId>>,
    watcher_bytes: usize,
    timers: Timers,
    /// Present only while the clock is on its way to a time.
    leap: Option<Leap>,
    pub trace: Option<Arc<Trace>>,
    /// The names of the values that were read before anyone had set them, if those are to be placeholders.
    pub missing: Option<BTreeSet<Arc<str>>>,
    /// The bytes of the layout's source, if this is a screen in the editor.
    pub edited_source: Option<usize>,
    pub resources: Arc<Resources>,
    pub translations: Arc<Translations>,
    pub focus_memory: FocusMemory,
    /// The lists that may get their rows from a function. Removed ones drop out when they are next met.
    pub counted_lists: BTreeSet<ControlId>,
    pub files: Option<Arc<dyn Files>>,
    /// The evaluation steps taken since the last cause from outside.
    pub steps: usize,
}

hashed_struct!(ScreenState {
    tree, now, values, focus, shortcuts, queue, bound, moving, watchers, timers,
} skipped { actions, watcher_bytes, leap, trace, missing, edited_source, resources, translations, focus_memory, counted_lists, files, steps });

impl ScreenState {
    pub(super) fn new(
        size: Vec2,
        resources: Arc<Resources>,
        translations: Arc<Translations>,
    ) -> Self {
        Self {
            tree: Tree::new(size),
            now: Millis(0),
            values: Values::default(),
            focus: None,
            shortcuts: BTreeMap::new(),
            queue: VecDeque::new(),
            actions: Actions::default(),
            bound: BTreeSet::new(),
            moving: BTreeSet::new(),
            watchers: BTreeMap::new(),
            watcher_bytes: 0,
            timers: Timers::default(),
            leap: None,
            trace: None,
            missing: None,
            edited_source: None,
            resources,
            translations,
            focus_memory: FocusMemory::default(),
            counted_lists: BTreeSet::new(),
            files: None,
            steps: 0,
        }
    }

    /// Counts evaluation steps towards the limit.
    pub(super) fn spend(&mut self, steps: usize) -> Result<(), Fault> {
        self.steps = self.steps.saturating_add(steps + std::mem::take(&mut self.tree.work));
        if self.steps <= limits::STEPS {
            return Ok(());
        }
        let help = "is a loop too long, or do handlers set one another off without end?";
        Err(Fault::limit("evaluation step", "10 million").help(help))
    }

    /// Refuses to store `bytes` more if that would pass the limit. Storing nothing never fails, so
    /// a full screen can still let go of what it holds.
    pub(super) fn make_room(&mut self, bytes: usize) -> Result<(), Fault> {
        let lists = self.values.bytes() + self.watcher_bytes + self.bound.len() * ENTRY_BYTES;
        let stored = lists + self.tree.bytes() + self.timers.bytes() + self.actions.bytes();
        let stored = stored + self.cost_of_editing();
        if bytes == 0 || stored.saturating_add(bytes) <= limits::STORED_BYTES {
            return Ok(());
        }
        // It has run away as surely as code that uses up its steps.
        self.steps = limits::STEPS + 1;
        Err(Fault::limit("stored value", "256 MiB").help(match self.edited_source {
            None => "do timers or handlers keep adding values, or controls with long texts?",
            Some(_) => "in the editor, the source, the controls and the pictures count towards it",
        }))
    }

    /// The editor holds several versions of a screen, so a stored byte takes up to six of memory
    /// there. This is the rest of what it holds for them, as measured, on the same scale.
    fn cost_of_editing(&self) -> usize {
        let (controls, pictures) = (self.tree.len(), self.resources.bytes());
        self.edited_source.map_or(0, |source| 32 * source + 1200 * controls + pictures / 5)
    }

    /// Brings a moving control up to the clock, and queues its handlers if it has come to an end.
    fn animate(&mut self, id: ControlId) {
        let ended = self.change(id, |control, now| {
            let has_ended = control.widget.playback_end().is_some_and(|end| end <= now);
            if has_ended {
                control.widget.stop(now);
            }
            Ok(has_ended)
        });
        match ended {
            Ok(true) => self.fire(id, Property::OnStoppedAtEnd, &[]),
            Ok(false) => {}
            Err(_) => drop(self.moving.remove(&id)),
        }
    }

    /// Brings a control and all that holds it up to the clock. Code that runs during a [`Leap`]
    /// calls this before it reads or changes the control.
    pub(super) fn catch_up(&mut self, mut id: ControlId) {
        let work = self.tree.work;
        while self.leap.as_mut().is_some_and(|leap| leap.caught_up.insert(id)) {
            if self.moving.contains(&id) {
                self.animate(id);
            }
            id = self.tree.get(id).map_or(ControlId::ROOT, |control| control.parent);
        }
        self.tree.work = work;
    }

    pub(super) fn find(&self, name: &str) -> Result<ControlId, Fault> {
        self.tree.named(name).ok_or_else(|| {
            Fault::unknown("control", name, self.tree.names())
                .help("it has not been made yet, or was removed")
        })
    }

    /// Queues a control's handler, if it has one, with the control and then `more` as arguments.
    pub(super) fn fire(&mut self, id: ControlId, handler: Property, more: &[Value]) {
        if let Some(&function) =
            self.tree.get(id).ok().and_then(|control| control.common.handlers.get(&handler))
        {
            self.steps += 16;
            self.queue.push_back((function, [&[Value::Control(id)], more].concat()));
        }
    }

    /// Changes a control, brings its animations up to date, and tells if they started or stopped.
    pub(super) fn change<R>(
        &mut self,
        id: ControlId,
        change: impl FnOnce(&mut Control, Millis) -> Result<R, Fault>,
    ) -> Result<R, Fault> {
        let (now, leap) = (self.now, &mut self.leap);
        let (result, [before, during, after], moving) = self.tree.edit(id, |control| {
            let before = control.common.tracks.is_some();
            let leap = leap.as_mut().map(|leap| (leap, leap::ends(control)));
            let result = change(control, now);
            let during = control.common.tracks.is_some();
            control.common.play_tracks(now);
            let after = control.common.tracks.is_some();
            if let Some((leap, old)) = leap {
                leap.reschedule(id, old, leap::ends(control));
            }
            (result, [before, during, after], control.widget.is_moving() || after)
        })?;
        if moving {
            self.moving.insert(id);
        } else {
            self.moving.remove(&id);
        }
        // An animation of no length does both, so that what waits for its end is never left waiting.
        if !before && during {
            self.fire(id, Property::OnAnimationStarted, &[]);
        }
        if (before || during) && !after {
            self.fire(id, Property::OnAnimationStopped, &[]);
        }
        result
    }

    pub(super) fn get(&self, id: ControlId, property: Property) -> Result<Value, Fault> {
        let control = self.tree.get(id)?;
        control.kind.require(property)?;
        Ok(match property {
            Property::Focus => (self.focus == Some(id)).into(),
            _ => control.get(property, self.now),
        })
    }

    /// Notes that a value was wanted and is not set. Returns what stands for it, on a screen in the editor.
    pub(super) fn placeholder(&mut self, name: &Arc<str>) -> Option<Value> {
        /// Names can be computed without end, and nobody reads a longer list.
        const MOST_NAMES: usize = 256;
        let missing = self.missing.as_mut()?;
        missing.extend((missing.len() < MOST_NAMES).then(|| name.clone()));
        Some(Value::placeholder(name))
    }

    /// The shared value that chooses the language.
    pub(super) fn language(&self) -> Option<&Value> {
        self.values.get(LANGUAGE)
    }

    pub(super) fn set_focus(&mut self, focus: Option<ControlId>) {
        self.focus_memory.note_move(&self.tree, self.focus, focus);
        if focus == self.focus {
            return;
        }
        let before = std::mem::replace(&mut self.focus, focus);
        for (id, handler) in [(before, Property::OnBlur), (focus, Property::OnFocus)] {
            let Some(id) = id else { continue };
            let input = ControlInput::Focus(handler == Property::OnFocus);
            _ = self.tree.edit(id, |control| control.handle(input));
            self.fire(id, handler, &[]);
        }
    }

    /// The focused control, if it can be used.
    pub(super) fn focused(&self) -> Option<Placed<'_>> {
        self.tree.placed(self.focus?).filter(|placed| placed.visible && placed.enabled)
    }

    /// The control whose pop-up is open.
    pub(super) fn popup(&self) -> Option<Placed<'_>> {
        self.focused().filter(|placed| placed.control.widget.is_open())
    }

    /// Whether keys go into a control as text.
    pub(super) fn is_typing(&self) -> bool {
        self.focused().is_some_and(|placed| placed.control.kind.spec().takes_text)
    }

    /// Has the watchers of a value called, as if it had just been set.
    pub(super) fn announce(&mut self, name: &str, value: &Value) {
        let watchers = self.watchers.get(name).map_or(&[][..], Vec::as_slice);
        self.queue.extend(watchers.iter().map(|&watcher| (watcher, vec![value.clone()])));
    }

    pub(super) fn is_watched(&self, name: &str) -> bool {
        self.watchers.contains_key(name)
    }

    pub(super) fn watch(&mut self, name: &Arc<str>, watcher: FunctionId) -> Result<(), Fault> {
        self.make_room(ENTRY_BYTES + name.len())?;
        let watchers = self.watchers.entry(name.clone()).or_default();
        if !watchers.contains(&watcher) {
            watchers.push(watcher);
            self.watcher_bytes += ENTRY_BYTES + name.len();
        }
        let count = watchers.len();
        self.spend(count)
    }

    pub(super) fn after(&mut self, delay: Millis, call: Call) -> Result<(), Fault> {
        self.make_room(timers::bytes(&call))?;
        self.timers.add(self.now + delay, call)
    }

    /// Takes the next handler that should run now: those of events first, then timers.
    pub(super) fn next_due(&mut self) -> Option<Call> {
        self.queue.pop_front().or_else(|| self.timers.take_due(self.now))
    }

    /// Drops all waiting handlers if a limit was reached, or the timers would run into it again
    /// every millisecond.
    pub(super) fn abandon_if_runaway(&mut self) {
        if self.steps > limits::STEPS || self.timers.is_full() {
            self.queue.clear();
            self.timers.clear();
        }
    }

    /// Whether nothing will change unless there is input.
    pub(super) fn is_still(&self) -> bool {
        self.moving.is_empty() && self.timers.next().is_none()
    }

    pub(super) fn act(&mut self, action: Action) -> Result<(), Fault> {
        self.make_room(action.bytes())?;
        self.actions.push(action)
    }
}
