//! The drag-and-drop editor, worked only through its input.
#![cfg(test)]
#![cfg(feature = "testkit")]

mod bootstrap;
mod desk;
mod inspector;
mod laws;
mod mouse;
mod moving;
mod preview;
mod recovery;
mod saving;
mod structure;
