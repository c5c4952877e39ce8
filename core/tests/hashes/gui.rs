//! Screens, and all that they hold.
