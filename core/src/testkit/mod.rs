//! Tools for testing any simulation.
