//! The deep-sea game.
