//! Screens written in the layout language.
