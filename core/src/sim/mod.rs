//! The simulation trait.
