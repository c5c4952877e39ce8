//! Apps whose controls a test can work by name.

use crate::gui::{self, Screen};

/// An app whose controls a [`Harness`](super::Harness) can find by their `name`.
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
