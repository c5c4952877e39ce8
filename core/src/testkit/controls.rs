//! Works a screen's controls by name.

use super::Harness;
use crate::gui::{self, Screen};
use crate::input::{Button, Event, InputSnapshot, Key};
use crate::sim::Simulation;
use crate::time::{TICK_RATE, Tick};

/// How long a user waits for a control to slide or fade in.
const PATIENCE: Tick = Tick(5 * TICK_RATE as u64);

/// An app whose controls a [`Harness`] can find by their `name`.
///
/// ```
/// use anglerfish_core::gui::Screen;
/// use anglerfish_core::input::InputSnapshot;
/// use anglerfish_core::sim::PlainState;
/// use anglerfish_core::testkit::{Harness, HasScreen};
///
/// #[derive(Clone, serde::Serialize)]
/// struct Form(Screen);
///
/// impl PlainState for Form {
///     type Input = InputSnapshot;
///     fn update(&mut self, input: &InputSnapshot) {
///         self.0.step(input);
///     }
/// }
///
/// impl HasScreen for Form {
///     fn screen(&self) -> &Screen {
///         &self.0
///     }
/// }
///
/// let screen = Screen::from_source(r#"Main () { TextField (0, 0, 200, 40, name: "ship"); }"#)?;
/// let mut user = Harness::new(Form(screen));
/// assert_eq!(user.type_into("ship", "Alvin").control("ship").text.unwrap(), "Alvin");
/// # Ok::<(), anglerfish_core::gui::Diagnostics>(())
/// ```
pub trait HasScreen {
    /// The screen that has the input.
    fn screen(&self) -> &Screen;
}

impl HasScreen for gui::Viewer {
    fn screen(&self) -> &Screen {
        self.screen()
    }
}

impl HasScreen for gui::Editor {
    fn screen(&self) -> &Screen {
        self.interface()
    }
}

impl<A: Simulation<Input = InputSnapshot> + HasScreen> Harness<A> {
    /// The control of that name, as it stands.
    ///
    /// # Panics
    /// If there is none.
    #[track_caller]
    pub fn control(&self, name: &str) -> gui::ControlInfo {
        let Some(control) = self.app().screen().control(name) else {
            self.give_up(name, "does not exist")
        };
        control
    }

    /// Clicks on the control of that name, as soon as a click would reach it.
    ///
    /// # Panics
    /// If after five seconds it is still missing, hidden, disabled or covered.
    #[track_caller]
    pub fn click(&mut self, name: &str) -> &mut Self {
        let mut waited = Tick(0);
        let at = loop {
            match self.app().screen().aim(name) {
                Ok(at) => break at,
                Err(obstacle) if waited == PATIENCE => self.give_up(name, obstacle),
                Err(_) => waited += Tick(1),
            }
            self.wait(1);
        };
        // All in one tick, so that a moving control cannot slip away.
        let (down, up) = (Event::ButtonDown(Button::Left), Event::ButtonUp(Button::Left));
        self.send([Event::Pointer(Some(at)), down, up])
    }

    /// [Clicks](Self::click) on the text field of that name, and replaces its text.
    ///
    /// # Panics
    /// As `click` does, or if that starts no typing.
    #[track_caller]
    pub fn type_into(&mut self, name: &str, text: &str) -> &mut Self {
        if !(self.click(name).app().screen().is_typing() && self.control(name).focused) {
            self.give_up(name, "takes no text");
        }
        self.press(Key::Ctrl).tap(Key::A).release(Key::Ctrl).tap(Key::Backspace).type_text(text)
    }

    #[track_caller]
    fn give_up(&self, name: &str, obstacle: &str) -> ! {
        let screen = self.app().screen();
        let names = screen.controls().into_iter().filter_map(|control| control.name);
        let within_reach: Vec<String> = names.filter(|name| screen.aim(name).is_ok()).collect();
        panic!("the control {name:?} {obstacle}; within reach are {within_reach:?}");
    }
}
