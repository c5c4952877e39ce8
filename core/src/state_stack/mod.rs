//! A stack of screens.
