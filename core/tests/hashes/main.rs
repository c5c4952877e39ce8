//! The state hash of every kit type that a user's state can hold.
#![cfg(test)]
//!
//! These hashes are inside users' replays, so a pinned value never changes. `.ci/compat` also runs
//! this folder against the first release, so it uses only what that release has.

mod animation;
mod digest;
mod editor;
mod first_rules;
mod gui;
mod kit;
