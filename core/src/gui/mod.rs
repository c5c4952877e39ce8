//! Screens written in a little language, and the controls that they are made of.
//!
//! ```text
//! .gui text -> SyntaxTree -> Layout -> Screen <- values, input, time
//!                                         \----> actions, a draw list
//! ```
//!
//! | To | Use |
//! |---|---|
//! | load a `.gui` file | [`Layout`] |
//! | run one in a game | [`Screen`] |
//! | show one alone, with live reload | [`Viewer`] |
//! | edit one with the mouse | [`Editor`] |
//! | help someone who writes one as text | [`analysis`] |
//! | add a kind of control | [`CustomControl`] |
//! | read typed text elsewhere | [`TextKeyboard`] |
//!
//! `docs/screens.md` is the tutorial and `docs/layout-reference.md` the reference.

pub mod analysis;
mod chord;
mod control;
mod defaults;
mod diagnostic;
mod editor;
mod effect;
mod ids;
mod layout;
mod left_out;
pub mod limits;
mod look;
mod property;
mod resources;
mod samples;
mod screen;
mod script;
mod sources;
mod state;
mod syntax;
mod text;
mod trace;
mod translations;
mod value;
mod view;
mod viewer;
mod warnings;

pub use control::{Appearance, ControlEvent, CustomControl, CustomKind, Kind};
pub use diagnostic::{Diagnostic, Diagnostics};
pub use editor::Editor;
pub use layout::Layout;
pub use screen::{ControlInfo, Screen};
pub use state::Action;
pub use syntax::SyntaxTree;
pub use text::{CharKeyboard, Feeder, RawKeyboard, TextKeyboard};
pub use value::{List, Value};
pub use viewer::Viewer;
