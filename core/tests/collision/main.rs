//! Collision: worked cases, and laws checked against brute force and parry2d.

mod contacts;
mod parry;
mod queries;
mod scenes;
mod sliding;
mod space;
