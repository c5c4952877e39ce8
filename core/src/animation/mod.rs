//! Eases, key-point paths and timelines.
