//! Collision: worked cases, and laws checked against brute force and parry2d.
#![cfg(test)]

mod contacts;
mod parry;
mod queries;
mod scenes;
mod sliding;
mod space;
mod tiles;
