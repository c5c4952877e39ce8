//! Collision, drawing, input, time, randomness, worlds and replays.
