//! Every ease, in every direction.

use anglerfish_core::animation::Ease;
use anglerfish_core::sim::StateHasher;

use crate::Outcome;

pub fn report() -> Outcome<String> {
    let mut hasher = StateHasher::new();
    for number in 0..33 {
        let ease: Ease = format!("{} {} 1.5", number / 11, number % 11).parse()?;
        (0..=100_u8).for_each(|step| _ = hasher.write(&ease.apply(f32::from(step) / 100.0)));
    }
    Ok(format!("eases {}", hasher.finish()))
}
