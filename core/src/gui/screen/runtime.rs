//! A layout with its state: runs its code, tells it what the user did, and keeps its errors.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::counted_rows;
use crate::animation::scheduler::{self, Schedule};
use crate::draw::Canvas;
use crate::gui::control::{Activation, Common, Control, ControlId, ControlInput, Property};
use crate::gui::diagnostic::{Diagnostic, Diagnostics, Fault, Source};
use crate::gui::effect::Effect;
use crate::gui::layout::Layout;
use crate::gui::script::{Machine, compile_call};
use crate::gui::state::{Action, ScreenState, boxes, clock, setters};
use crate::gui::text::Response;
use crate::gui::value::Value;
use crate::gui::{left_out, limits};
use crate::kit_rules;
use crate::sim::Request;
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

/// Each request for the clipboard can carry or fetch a long text, so few may wait.
const WAITING_REQUESTS: usize = 100;

#[derive(Clone)]
pub(super) struct Runtime {
    pub layout: Layout,
    pub canvas: Canvas,
    pub state: ScreenState,
    /// The values that came from the host or the user, and so outlive a reload.
    pub given: BTreeSet<Arc<str>>,
    pub requests: Vec<Request>,
    /// The error on show, and its text.
    pub error: Option<(Diagnostics, Arc<str>)>,
    /// The time of the last key or click, from which a caret blinks.
    pub touched: Millis,
    /// The controls that the present event has clicked.
    pub clicked: Vec<ControlId>,
    /// The control that the last input brought the focus to by a key, and when. Its tooltip will show.
    pub reached: Option<(ControlId, Millis)>,
}

hashed_struct!(Runtime { state } skipped { layout, canvas, given, requests, error, touched, clicked, reached });

impl Runtime {
    pub(super) fn new(layout: &Layout, canvas: Canvas) -> Self {
        Self {
            layout: layout.clone(),
            canvas,
            state: ScreenState::new(
                canvas.design(),
                layout.resources.clone(),
                layout.translations.clone(),
            ),
            given: BTreeSet::new(),
            requests: Vec::new(),
            error: None,
            touched: Millis(0),
            clicked: Vec::new(),
            reached: None,
        }
    }

    pub(super) fn call(
        &mut self,
        function: &str,
        arguments: &[Value],
    ) -> Result<Value, Diagnostics> {
        let id = self.layout.program.find(function).map_err(|fault| self.blame_file(fault))?;
        let result = Machine::new(&self.layout.program, &mut self.state).call(id, arguments, false);
        self.finish(result)
    }

    pub(super) fn run(&mut self, statements: &str) -> Result<Value, Diagnostics> {
        let source = Source { path: "<call>".into(), text: statements.into() };
        let program = &self.layout.program;
        let function = compile_call(program, &source)?;
        let result = Machine::new(program, &mut self.state).run_outside(&function, &source);
        self.finish(result)
    }

    /// Takes a value from the host.
    pub(super) fn give(&mut self, name: &str, value: &Value) {
        if !self.given.contains(name) {
            self.given.insert(name.into());
        }
        if self.state.values.get(name) != Some(value) {
            let result = setters::publish(&mut self.state, &name.into(), value);
            self.report(result);
            self.settle();
        }
    }

    /// Calls `Main`, and then the watchers of each value that the host gave before and that still stands.
    pub(super) fn start(&mut self) -> Result<Value, Diagnostics> {
        let given = self.state.values.only(&self.given);
        self.call("Main", &[])?;
        for name in &self.given {
            if let Some(value) =
                given.get(name).filter(|&it| self.state.values.get(name) == Some(it))
            {
                self.state.announce(name, value);
            }
        }
        self.finish(Ok(Value::Nothing))
    }

    /// Moves the clock on, and runs each handler on the way at its exact time.
    pub(super) fn advance(&mut self, by: Millis) {
        if by > Millis(0) {
            let end = self.state.now + by;
            clock::begin(&mut self.state, end);
            scheduler::advance(self, by);
        }
    }

    /// Asks the host for the clipboard, unless it has stopped taking such requests.
    pub(super) fn request(&mut self, request: Request) {
        if self.requests.len() < WAITING_REQUESTS {
            self.requests.push(request);
        }
    }

    /// Runs what input or time has set off, and shows the error if there is one.
    pub(super) fn settle(&mut self) {
        let errors = self.run_and_tidy(None);
        if !errors.is_empty() {
            self.show_error(Diagnostics(errors));
        }
    }

    /// Lets the user work a control, unless it is gone. If its value is then new, all who care are told.
    pub(super) fn operate(&mut self, id: ControlId, input: ControlInput<'_>) -> Response {
        self.touched = self.state.now;
        let room = self.state.make_room(input.text().len());
        if room.is_err() {
            self.report(room);
            return Response::Handled;
        }
        let edited = self.state.tree.edit(id, |control| {
            // The value of a field is a copy of its text, so it is made only if it is wanted.
            let Common { bind, handlers, .. } = &control.common;
            let sends = control.kind.spec().activation == Activation::Choose;
            let is_heard = sends || bind.is_some() || handlers.contains_key(&Property::OnChange);
            let before = is_heard.then(|| control.widget.user_value());
            let response = control.handle(input);
            control.follow_caret();
            let changed =
                before.and_then(|old| Some(control.widget.user_value()).filter(|new| *new != old));
            (response, changed, sends)
        });
        let Ok((response, changed, sends)) = edited else { return Response::Ignored };
        if let Some(value) = changed.clone() {
            self.announce(id, value.clone());
            if sends {
                self.send_action(id, value);
            }
        }
        match response {
            Response::Effect(Effect::Changed) if changed.is_some() => Response::Handled,
            Response::Effect(effect) if !left_out::TOOL_CONTROLS => {
                let result = self.carry_out(id, effect);
                self.report(result);
                Response::Handled
            }
            _ => response,
        }
    }

    /// Tells a control's `onChange` and its binding of a value that the user has given it.
    fn announce(&mut self, id: ControlId, value: Value) {
        self.state.fire(id, Property::OnChange, std::slice::from_ref(&value));
        if let Some(name) = self.state.tree.get(id).ok().and_then(|it| it.common.bind.clone()) {
            self.send_bound(&name, value);
        }
    }

    fn carry_out(&mut self, id: ControlId, effect: Effect) -> Result<(), Fault> {
        match effect {
            Effect::Changed => self.announce(id, self.state.tree.get(id)?.widget.user_value()),
            Effect::Submit => self.submit(id),
            Effect::Hide { submits } => {
                if submits {
                    self.submit(id);
                }
                setters::set(&mut self.state, id, Property::Visible, &false.into(), "")?;
            }
            Effect::Call(handler, arguments) => self.state.fire(id, handler, &arguments),
            Effect::Slide(to) => {
                let before = self.state.get(id, Property::Value)?;
                setters::set(&mut self.state, id, Property::Value, &to.into(), "")?;
                boxes::arrange(&mut self.state)?;
                let after = self.state.get(id, Property::Value)?;
                if after != before {
                    self.announce(id, after);
                }
            }
        }
        Ok(())
    }

    /// A click on a control, or a key that stands for one.
    pub(super) fn click(&mut self, id: ControlId) {
        self.operate(id, ControlInput::Click);
        self.clicked.push(id);
        self.state.fire(id, Property::OnClick, &[]);
        if let Ok(control) = self.state.tree.get(id)
            && matches!(control.kind.spec().activation, Activation::None | Activation::Click)
        {
            self.send_action(id, control.common.tag.clone());
        }
    }

    /// Enter in a field or a list, or a double click on a row.
    pub(super) fn submit(&mut self, id: ControlId) {
        let value = self.state.tree.get(id).map(|it| it.widget.user_value()).unwrap_or_default();
        if value != Value::Nothing {
            self.state.fire(id, Property::OnSubmit, std::slice::from_ref(&value));
            self.send_action(id, value);
        }
    }

    /// Follows a caret that the layout moved, by focusing a field or by setting its text.
    pub(super) fn follow_caret(&mut self) {
        if let Some(id) = self.state.focus {
            _ = self.state.tree.edit(id, Control::follow_caret);
        }
    }

    pub(super) fn show_error(&mut self, errors: Diagnostics) {
        let text = errors.to_string().into();
        self.error = Some((errors, text));
    }

    /// Shows a failure that belongs to no line of the layout.
    pub(super) fn report(&mut self, result: Result<(), Fault>) {
        if let Err(fault) = result {
            self.show_error(self.blame_file(fault));
        }
    }

    fn blame_file(&self, fault: Fault) -> Diagnostics {
        Diagnostic::in_file(self.layout.path(), fault).into()
    }

    fn finish(&mut self, result: Result<Value, Box<Diagnostic>>) -> Result<Value, Diagnostics> {
        if result.is_err() {
            self.state.abandon_if_runaway();
        }
        let errors = self.run_and_tidy(result.as_ref().err().map(|error| (**error).clone()));
        self.follow_caret();
        result.ok().filter(|_| errors.is_empty()).ok_or(Diagnostics(errors))
    }

    /// Runs all that is due now, and adds each new error to the `first`. Everything set off by one
    /// cause shares one step limit. One failure does not stop the other handlers, but many do.
    fn run_handlers(&mut self, first: Option<Diagnostic>) -> Vec<Diagnostic> {
        let mut failures = usize::from(first.is_some());
        let mut errors = Vec::from_iter(first);
        while let Some((handler, arguments)) = self.state.next_due() {
            if failures >= limits::ERRORS {
                continue;
            }
            let machine = Machine::new(&self.layout.program, &mut self.state);
            if let Err(error) = machine.call(handler, &arguments, true) {
                self.state.abandon_if_runaway();
                failures += 1;
                errors.extend(Some(*error).filter(|error| !errors.contains(error)));
            }
        }
        errors
    }

    /// Runs the handlers, and then puts in order what they have left: places, the focus's panes, and rows.
    fn run_and_tidy(&mut self, first: Option<Diagnostic>) -> Vec<Diagnostic> {
        let mut errors = self.run_handlers(first);
        // Tidying can start an animation or run a layout's function, and so set off more handlers.
        loop {
            let arranged = boxes::arrange(&mut self.state);
            errors
                .extend(arranged.err().map(|fault| Diagnostic::in_file(self.layout.path(), fault)));
            self.reveal_focus();
            errors.extend(
                counted_rows::fill(&self.layout.program, &mut self.state).err().map(|error| *error),
            );
            if !errors.is_empty()
                || (self.state.queue.is_empty() && self.state.tree.unarranged.is_empty())
            {
                break;
            }
            errors = self.run_handlers(None);
        }
        self.state.steps = 0;
        errors
    }

    /// Scrolls to a control that got the focus without the mouse.
    fn reveal_focus(&mut self) {
        if std::mem::take(&mut self.state.focus_memory.must_reveal)
            && !kit_rules::has_first_screens()
            && let Some(id) = self.state.focus
        {
            self.state.tree.reveal(id);
        }
    }

    /// Gives the layout and the host what the user has put in a bound control.
    fn send_bound(&mut self, name: &Arc<str>, value: Value) {
        self.given.insert(name.clone());
        // A list that is bound to its items reports the row, and keeps the items.
        let holds_items = self.state.values.get(name).is_some_and(|old| old.as_list().is_some());
        let published =
            if holds_items { Ok(()) } else { setters::publish(&mut self.state, name, &value) };
        let sent = published.and(self.state.act(Action::new(&**name, vec![value])));
        self.report(sent);
    }

    fn send_action(&mut self, id: ControlId, argument: Value) {
        if let Some(name) = self.state.tree.get(id).ok().and_then(|it| it.common.action.clone()) {
            let arguments = if argument == Value::Nothing { Vec::new() } else { vec![argument] };
            let sent = self.state.act(Action::new(&*name, arguments));
            self.report(sent);
        }
    }
}

impl Schedule for Runtime {
    fn now(&self) -> Millis {
        self.state.now
    }

    /// Handlers that are due now have run already, in [`Runtime::settle`].
    fn first_open(&self) -> Millis {
        self.state.now + Millis(1)
    }

    fn next_due(&mut self) -> Option<Millis> {
        clock::next_event(&mut self.state)
    }

    fn stop_at(&mut self, moment: Millis) {
        clock::set_time(&mut self.state, moment);
        self.settle();
    }

    fn finish_at(&mut self, end: Millis) {
        if self.state.now < end {
            self.stop_at(end);
        }
    }
}
