//! The parts of the interface, one to a file.
//!
//! A pane has a `values` function, which gives `editor.gui` what it shows, and a function for each
//! action that it sends. One that draws over its controls also has a `paint`. Each takes only the
//! parts of the editor that it needs. To add a pane, write its file and list it in
//! `Workspace::refresh`.

pub(crate) mod animation;
pub(crate) mod canvas;
pub(crate) mod code;
pub(crate) mod color_picker;
pub(crate) mod context_menu;
mod form;
pub(crate) mod function;
pub(crate) mod inspector;
mod labels;
mod marks;
pub(crate) mod palette;
pub(crate) mod pickers;
pub(crate) mod popups;
pub(crate) mod screen;
pub(crate) mod source;
pub(crate) mod status_bar;
pub(crate) mod timeline;
pub(crate) mod toolbar;
pub(crate) mod tree;
