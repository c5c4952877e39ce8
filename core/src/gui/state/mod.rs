//! All that a running layout can change: its controls, its values, its clock and its focus.

mod action;
pub(super) mod boxes;
pub(super) mod clock;
pub(super) mod focus;
mod leap;
mod named_files;
mod timers;
mod values;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

pub use self::action::Action;
use self::action::Actions;
use self::focus::FocusMemory;
use self::leap::Leap;
use self::named_files::NamedFiles;
use self::timers::{Call, Timers};
use self::values::{ENTRY_BYTES, Values};
use super::chord::Chord;
use super::control::{Control, ControlId, ControlInput, Placed, Property, Tree};
use super::diagnostic::Fault;
use super::ids::FunctionId;
use super::limits;
use super::look::Setting;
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
    pub trace: Option<Box<Trace>>,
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
} skipped { actions, watcher_bytes, leap, trace, edited_source, resources, translations, focus_memory, counted_lists, files, steps });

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

    /// Sets a property. The name of a file is relative to the file `from`.
    pub(super) fn set(
        &mut self,
        id: ControlId,
        property: Property,
        value: &Value,
        from: &str,
    ) -> Result<(), Fault> {
        self.catch_up(id);
        let control = self.tree.get(id)?;
        control.kind.require(property)?;
        self.steps += control.text().len() / 8;
        self.make_room(value.bytes() + usize::from(property == Property::Bind) * ENTRY_BYTES)?;
        // It may have been kept from before the language changed.
        let fresh =
            value.is_translated().then(|| self.translations.refresh(self.language(), value));
        let value = fresh.as_ref().unwrap_or(value);
        self.assign(id, property, value, from).map_err(|fault| fault.about(property.name()))?;
        self.remember_translation(id, property, fresh)?;
        match property {
            Property::Bind => {
                self.bound.insert(id);
                self.follow_binding(id)?;
            }
            Property::Items | Property::RowHeight | Property::Count => {
                for child in self.tree.get(id)?.children.clone() {
                    self.catch_up(child);
                }
                self.tree.scroll(id, |scroll| scroll);
            }
            Property::RowText => _ = self.counted_lists.insert(id),
            Property::Theme | Property::Style => self.tree.restyle(id)?,
            _ if property.is_inherited() => self.tree.restyle(id)?,
            _ => {}
        }
        if property.affects_boxes() {
            self.tree.disarrange(id);
        }
        Ok(())
    }

    fn assign(
        &mut self,
        id: ControlId,
        property: Property,
        value: &Value,
        from: &str,
    ) -> Result<(), Fault> {
        let mut files =
            NamedFiles { resources: &mut self.resources, files: self.files.as_deref(), from };
        let is_own = self.tree.get(id)?.kind.spec().custom_properties.contains(&property.name())
            && !property.is_inherited();
        match property {
            Property::Name => self.tree.rename(id, Some(value.string()?.clone())),
            Property::Focus => {
                if value.flag()? {
                    self.set_focus(Some(id));
                    self.focus_memory.must_reveal = true;
                } else if self.focus == Some(id) {
                    self.set_focus(None);
                }
                Ok(())
            }
            Property::Theme => {
                let (name, theme) = (value.string()?, files.theme(value.string()?)?);
                self.tree.edit(id, |control| control.common.style.set_theme(name.clone(), theme))
            }
            Property::File | Property::Dml if !is_own => {
                let (name, picture) = (value.string()?, files.picture(value.string()?)?);
                self.change(id, |control, now| {
                    control.widget.show_picture(name, picture, now);
                    control.refit();
                    Ok(())
                })
            }
            Property::Font | Property::Picture if !is_own => {
                let Some(mut setting) = Setting::parse(property, value)? else { return Ok(()) };
                setting.load(&mut files)?;
                self.tree.edit(id, |control| control.common.style.insert(property, setting))
            }
            _ => self.change(id, |control, now| control.set(property, value, now)),
        }
    }

    /// The shared value that chooses the language.
    pub(super) fn language(&self) -> Option<&Value> {
        self.values.get(LANGUAGE)
    }

    /// Notes whether a property is to follow the language. What the user types over must not.
    fn remember_translation(
        &mut self,
        id: ControlId,
        property: Property,
        value: Option<Value>,
    ) -> Result<(), Fault> {
        let control = self.tree.get(id)?;
        let is_typed = property == Property::Text && control.kind.spec().takes_text;
        let is_shown = matches!(
            property,
            Property::Text
                | Property::Tooltip
                | Property::Placeholder
                | Property::Items
                | Property::Custom(_)
        );
        let value = value.filter(|_| is_shown && !is_typed);
        if value.is_none() && !control.common.extras().translated.contains_key(&property) {
            return Ok(());
        }
        self.tree.edit(id, |control| {
            control.common.change_extras(|extras| {
                extras.translated.remove(&property);
                extras.translated.extend(value.map(|value| (property, value)));
            });
        })
    }

    /// Says every translated text again, in a language that has just been chosen.
    fn translate(&mut self) -> Result<(), Fault> {
        self.spend(self.tree.len())?;
        for id in self.tree.all().map(|(id, _)| id).collect::<Vec<_>>() {
            for (property, value) in self.tree.get(id)?.common.extras().translated.clone() {
                self.spend(value.weight())?;
                self.set(id, property, &value, "")?;
            }
            self.tree.edit(id, |control| control.widget.take_rows(0, Vec::new()))?;
            self.tree.disarrange(id);
        }
        Ok(())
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

    /// Sets a shared value. If it is new, bound controls follow and watchers are queued.
    pub(super) fn publish(&mut self, name: &Arc<str>, value: &Value) -> Result<(), Fault> {
        if self.values.get(name) == Some(value) {
            return Ok(());
        }
        self.make_room(self.values.growth(name, value))?;
        self.values.set(name, value);
        self.announce(name, value);
        self.spend(self.bound.len() + 16 * (1 + self.watchers.get(name).map_or(0, Vec::len)))?;
        if &**name == LANGUAGE && !self.translations.languages.is_empty() {
            self.translate()?;
        }
        let tree = &self.tree;
        self.bound.retain(|&id| tree.get(id).is_ok());
        let follows =
            |id: &ControlId| tree.get(*id).is_ok_and(|it| it.common.bind.as_ref() == Some(name));
        let followers: Vec<_> = self.bound.iter().copied().filter(follows).collect();
        followers.into_iter().try_for_each(|id| self.follow_binding(id))
    }

    /// Has the watchers of a value called, as if it had just been set.
    pub(super) fn announce(&mut self, name: &str, value: &Value) {
        let watchers = self.watchers.get(name).map_or(&[][..], Vec::as_slice);
        self.queue.extend(watchers.iter().map(|&watcher| (watcher, vec![value.clone()])));
    }

    fn follow_binding(&mut self, id: ControlId) -> Result<(), Fault> {
        let control = self.tree.get(id)?;
        let Some(name) = &control.common.bind else { return Ok(()) };
        let bound = self.values.get(name).and_then(|value| control.widget.bound(value.clone()));
        let Some((property, value)) = bound else { return Ok(()) };
        let help = format!("the value comes from `bind: {name:?}`");
        self.spend(value.weight())?;
        self.set(id, property, &value, "").map_err(|fault| fault.help(help))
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
