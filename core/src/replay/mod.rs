//! Recording, verifying and rewinding any simulation.
