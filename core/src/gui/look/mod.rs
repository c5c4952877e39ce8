//! How controls look: the settings of one control, those that it inherits, and those of a theme.
//!
//! A setting is taken from the first of these that has it: the control, the nearest ancestor if it is
//! one that is inherited, the theme, and the kind's built-in look.

mod color;
mod moment;
mod setting;
mod settings;
mod style;
mod theme;
mod theme_file;

pub(crate) use color::{channels, color, within};
pub(crate) use moment::Moment;
pub(crate) use setting::{Loader, Setting, Sides};
pub(crate) use style::Style;
pub(crate) use theme::{Part, State, Theme};
pub(crate) use theme_file::{ThemeLoader, read_theme};
