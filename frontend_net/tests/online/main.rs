//! Matches that play one another through networks, joined in memory.
#![cfg(test)]

mod endings;
mod joining;
mod playing;
mod rig;
mod strangers;
mod walk;
