//! The terminal frontend: terminal events in, cells out.
