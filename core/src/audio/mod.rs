//! Sound as data.
