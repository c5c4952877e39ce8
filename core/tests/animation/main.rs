//! Eases, tweens, paths and timelines.
#![cfg(test)]

mod eases;
mod key_points;
mod timelines;
mod tweens;

use anglerfish_core::animation::Ease;

/// All 33 eases, with their direction and type numbers.
fn every_ease() -> impl Iterator<Item = (u8, u8, Ease)> {
    let numbers = (0..3).flat_map(|direction| (0..11).map(move |curve| (direction, curve)));
    numbers.map(|(direction, curve)| (direction, curve, ease(&format!("{direction} {curve}"))))
}

fn ease(text: &str) -> Ease {
    text.parse().unwrap()
}
