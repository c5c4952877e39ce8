//! The drag-and-drop editor, worked only through its input.
#![cfg(test)]
#![cfg(feature = "testkit")]

mod animations;
mod bootstrap;
mod boxes;
mod clipboard;
mod desk;
mod flags;
mod groups;
mod inspector;
mod laws;
mod meaning;
mod mouse;
mod moving;
mod pickers;
mod preview;
mod recovery;
mod samples;
mod saving;
mod source;
mod structure;
mod window;
