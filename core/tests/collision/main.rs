//! Collision: worked cases, and laws checked against brute force and parry2d.
#![cfg(test)]

mod characters;
mod contacts;
mod one_way;
mod outlines;
mod parry;
mod platforms;
mod queries;
mod scenes;
mod sliding;
mod space;
mod tiles;
mod updates;
mod walker;
