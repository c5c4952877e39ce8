//! Device events, folded into one snapshot per tick.
