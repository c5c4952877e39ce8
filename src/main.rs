//! The `anglerfish` executable.

fn main() {}
