//! Running the layout's code: calls from the host, handlers, reloading, and their errors.

use super::Screen;
use crate::assets::Files;
use crate::gui::diagnostic::{Diagnostic, Diagnostics, Fault, Source};
use crate::gui::layout::Layout;
use crate::gui::limits;
use crate::gui::script::Machine;
use crate::gui::value::Value;

/// How a screen was first filled, so that a reload can do the same.
#[derive(Clone)]
pub(super) enum Entry {
    Function(String, Vec<Value>),
    Statements(String),
}

impl Screen {
    /// Calls a function of the layout, then the handlers that this sets off.
    ///
    /// # Errors
    /// If there is no such function, or it or a handler fails. What they had done stays done.
    pub fn call(&mut self, function: &str, arguments: &[Value]) -> Result<Value, Diagnostics> {
        self.entry.get_or_insert_with(|| Entry::Function(function.to_owned(), arguments.to_vec()));
        let id = self.layout.program.find(function).map_err(|fault| self.blame_file(fault))?;
        let result = Machine::new(&self.layout.program, &mut self.stage).call(id, arguments, false);
        self.finish(result)
    }

    /// Runs statements as if they were a function of the layout: `Rows (10, 10, 24, 3)`.
    ///
    /// # Errors
    /// If they have errors, or they or a handler fail.
    pub fn run(&mut self, statements: &str) -> Result<Value, Diagnostics> {
        self.entry.get_or_insert_with(|| Entry::Statements(statements.to_owned()));
        let source = Source { path: "<call>".into(), text: statements.into() };
        let program = &self.layout.program;
        let function = program.compile_call(&source)?;
        let result = Machine::new(program, &mut self.stage).run_outside(&function, &source);
        self.finish(result)
    }

    /// Loads the layout again and fills a new screen as this one was, with the values that the host
    /// and the user gave. If that fails, this screen stays and shows the error.
    ///
    /// Returns whether it worked.
    pub fn reload(&mut self, files: &dyn Files) -> bool {
        let reloaded = Layout::load(files, self.layout.path()).and_then(|layout| {
            let mut screen = Self {
                keyboard: self.keyboard.clone(),
                given: self.given.clone(),
                ..Self::new(&layout)
            };
            screen.stage.values.clone_from(&self.stage.values);
            screen.stage.values.retain(|name, _| self.given.contains(name));
            screen.stage.actions.clone_from(&self.stage.actions);
            screen.stage.files.clone_from(&self.stage.files);
            match &self.entry {
                Some(Entry::Function(name, arguments)) => screen.call(name, arguments)?,
                Some(Entry::Statements(statements)) => screen.run(statements)?,
                None => Value::Nothing,
            };
            screen.resize(self.size());
            Ok(screen)
        });
        reloaded.map(|screen| *self = screen).map_err(|errors| self.show_error(errors)).is_ok()
    }

    /// The last failed reload or handler. It is drawn over the screen until a reload succeeds.
    pub fn error(&self) -> Option<&Diagnostics> {
        self.error.as_ref().map(|(errors, _)| errors)
    }

    /// Draws errors over the screen, as a failed reload does.
    pub fn show_error(&mut self, errors: Diagnostics) {
        let text = errors.to_string().into();
        self.error = Some((errors, text));
    }

    fn finish(&mut self, result: Result<Value, Box<Diagnostic>>) -> Result<Value, Diagnostics> {
        if result.is_err() {
            self.stage.abandon_if_runaway();
        }
        let errors = self.run_handlers(result.as_ref().err().map(|error| (**error).clone()));
        self.follow_caret();
        result.ok().filter(|_| errors.is_empty()).ok_or(Diagnostics(errors))
    }

    /// Runs all that is due now, and adds each new error to the `first`. Everything set off by one
    /// cause shares one step limit. One failure does not stop the other handlers, but many do.
    fn run_handlers(&mut self, first: Option<Diagnostic>) -> Vec<Diagnostic> {
        let mut failures = usize::from(first.is_some());
        let mut errors = Vec::from_iter(first);
        while let Some((handler, arguments)) = self.stage.next_due() {
            if failures >= limits::ERRORS {
                continue;
            }
            let machine = Machine::new(&self.layout.program, &mut self.stage);
            if let Err(error) = machine.call(handler, &arguments, true) {
                self.stage.abandon_if_runaway();
                failures += 1;
                errors.extend(Some(*error).filter(|error| !errors.contains(error)));
            }
        }
        self.stage.steps = 0;
        errors
    }

    /// Runs what input or time has set off, and shows the error if there is one.
    pub(super) fn settle(&mut self) {
        let errors = self.run_handlers(None);
        if !errors.is_empty() {
            self.show_error(Diagnostics(errors));
        }
    }

    fn blame_file(&self, fault: Fault) -> Diagnostics {
        Diagnostic::in_file(self.layout.path(), fault).into()
    }

    pub(super) fn report(&mut self, result: Result<(), Fault>) {
        if let Err(fault) = result {
            self.show_error(self.blame_file(fault));
        }
    }
}
