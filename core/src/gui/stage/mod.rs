//! All that a running layout can change: its controls, its values, its clock and its focus.

mod bindings;
mod clock;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use serde::Serialize;

use super::chord::Chord;
use super::control::{Control, ControlId, Property, Tree, Widget};
use super::diagnostic::Fault;
use super::limits;
use super::pictures::{Frames, Pictures};
use super::trace::Trace;
use super::value::{FunctionId, Value};
use crate::assets::Files;
use crate::math::Vec2;
use crate::time::Millis;

/// Something that a screen asks its host to do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Action {
    /// The name given to `Action (…)`, or in a control's `action` or `bind`.
    pub name: String,
    /// The further arguments, the control's `tag`, or the bound value.
    pub args: Vec<Value>,
}

impl Action {
    /// An action with these arguments.
    pub fn new(name: impl Into<String>, args: Vec<Value>) -> Self {
        Self { name: name.into(), args }
    }
}

/// A handler with its arguments.
pub(super) type Call = (FunctionId, Vec<Value>);

#[derive(Clone, Serialize)]
pub(super) struct Stage {
    pub tree: Tree,
    pub now: Millis,
    pub values: BTreeMap<Arc<str>, Value>,
    pub focus: Option<ControlId>,
    pub shortcuts: BTreeMap<Chord, FunctionId>,
    /// Handlers that are due. They run when the running call has ended, never inside it.
    pub queue: VecDeque<Call>,
    /// Not state: a host may take them at any time.
    #[serde(skip)]
    pub actions: Vec<Action>,
    /// The controls that may have a binding. Removed ones drop out when they are next met.
    bound: BTreeSet<ControlId>,
    /// The controls that change with time, likewise.
    moving: BTreeSet<ControlId>,
    watchers: BTreeMap<Arc<str>, Vec<FunctionId>>,
    /// By when each is due, then by when it was set.
    timers: BTreeMap<(Millis, u64), Call>,
    timers_set: u64,
    #[serde(skip)]
    pub trace: Option<Box<Trace>>,
    #[serde(skip)]
    pub pictures: Arc<Pictures>,
    #[serde(skip)]
    pub files: Option<Arc<dyn Files>>,
    #[serde(skip)]
    pub steps: usize,
}

impl Stage {
    pub(super) fn new(size: Vec2, pictures: Arc<Pictures>) -> Self {
        Self {
            tree: Tree::new(size),
            now: Millis(0),
            values: BTreeMap::new(),
            focus: None,
            shortcuts: BTreeMap::new(),
            queue: VecDeque::new(),
            actions: Vec::new(),
            bound: BTreeSet::new(),
            moving: BTreeSet::new(),
            watchers: BTreeMap::new(),
            timers: BTreeMap::new(),
            timers_set: 0,
            trace: None,
            pictures,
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

    pub(super) fn find(&self, name: &str) -> Result<ControlId, Fault> {
        self.tree.named(name).ok_or_else(|| {
            Fault::unknown("control", name, self.tree.names())
                .help("it has not been made yet, or was removed")
        })
    }

    /// Queues a control's handler, if it has one, with the control and then `more` as arguments.
    pub(super) fn fire(&mut self, id: ControlId, handler: Property, more: &[Value]) {
        if let Some(&function) =
            self.tree.get(id).ok().and_then(|control| control.handlers.get(&handler))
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
        let now = self.now;
        let (result, [before, during, after], moving) = self.tree.edit(id, |control| {
            let before = control.tracks.is_some();
            let result = change(control, now);
            let during = control.tracks.is_some();
            control.play_tracks(now);
            let after = control.tracks.is_some();
            let playing = matches!(&control.widget, Widget::Bitmap(bitmap) if bitmap.is_moving());
            (result, [before, during, after], playing || after)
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
        property.fits(control.kind)?;
        Ok(match property {
            Property::Focus => (self.focus == Some(id)).into(),
            _ => control.get(property, self.now),
        })
    }

    /// Sets a property. The name of a picture is relative to the file `from`.
    pub(super) fn set(
        &mut self,
        id: ControlId,
        property: Property,
        value: &Value,
        from: &str,
    ) -> Result<(), Fault> {
        let control = self.tree.get(id)?;
        property.fits(control.kind)?;
        self.steps += control.text().len() / 8;
        let result = match property {
            Property::Name => {
                value.string().and_then(|name| self.tree.rename(id, Some(name.clone())))
            }
            Property::Focus => value.flag().map(|wanted| {
                if wanted || self.focus == Some(id) {
                    self.set_focus(wanted.then_some(id));
                }
            }),
            Property::File | Property::Dml => {
                value.string().and_then(|name| self.show(id, name, from))
            }
            _ => self.change(id, |control, now| control.set(property, value, now)),
        };
        result.map_err(|fault| fault.about(property.name()))?;
        match property {
            Property::Bind => {
                self.bound.insert(id);
                self.follow_binding(id)?;
            }
            Property::Items | Property::RowHeight => self.tree.scroll(id, |scroll| scroll),
            _ => {}
        }
        Ok(())
    }

    fn show(&mut self, id: ControlId, name: &Arc<str>, from: &str) -> Result<(), Fault> {
        let frames = if name.is_empty() {
            Frames::default()
        } else {
            self.picture(&self.pictures.resolve(from, name))?
        };
        self.change(id, |control, now| {
            if let Widget::Bitmap(bitmap) = &mut control.widget {
                (bitmap.file, bitmap.frames) = (name.clone(), frames);
                bitmap.seek(now, 0);
            }
            Ok(())
        })
    }

    fn picture(&mut self, path: &str) -> Result<Frames, Fault> {
        let frames = match (self.pictures.get(path), &self.files) {
            (Some(frames), _) => frames,
            (None, Some(files)) => Arc::make_mut(&mut self.pictures).load(&**files, path),
            (None, None) => {
                let help =
                    "write the whole name as one string in the layout, or use `Screen::with_files`";
                return Err(
                    Fault::from(format!("{path} was not loaded with the layout")).help(help)
                );
            }
        };
        Ok(frames.map_err(|error| error.to_string())?)
    }

    pub(super) fn set_focus(&mut self, focus: Option<ControlId>) {
        if focus == self.focus {
            return;
        }
        let before = std::mem::replace(&mut self.focus, focus);
        for (id, handler) in [(before, Property::OnBlur), (focus, Property::OnFocus)] {
            let Some(id) = id else { continue };
            self.with_widget(id, |widget| {
                if let Widget::Field(field) = widget {
                    field.set_focused(handler == Property::OnFocus);
                }
            });
            self.fire(id, handler, &[]);
        }
    }

    /// Changes a control's own state, unless the control is gone.
    pub(super) fn with_widget<R>(
        &mut self,
        id: ControlId,
        change: impl FnOnce(&mut Widget) -> R,
    ) -> Option<R> {
        self.tree.edit(id, |control| change(&mut control.widget)).ok()
    }

    pub(super) fn act(&mut self, action: Action) -> Result<(), Fault> {
        if self.actions.len() >= limits::CONTROLS {
            return Err(Fault::limit("waiting action", "100,000"));
        }
        self.actions.push(action);
        Ok(())
    }
}
