use anglerfish_core::animation::{Ease, Motion, Tween, TweenBatch};
use anglerfish_core::math::{Rng, Vec2};
use anglerfish_core::time::Millis;

use crate::every_ease;

#[test]
fn every_ease_starts_and_ends_exactly() {
    for (_, _, ease) in every_ease() {
        let tween = Tween::new(0.0_f32, -369.0, Millis(700)).ease(ease);
        assert_eq!([0, 700, u64::MAX].map(|time| tween.at(Millis(time))), [0.0, -369.0, -369.0]);
    }
}

#[test]
fn a_value_that_is_already_there_does_not_tremble() {
    let tween = Tween::new(0.1_f32, 0.1, Millis(700));
    assert!((0..700).all(|time| tween.at(Millis(time)) == 0.1));
}

#[test]
fn zero_duration_jumps_when_the_delay_ends() {
    let tween = Tween::new(1.0_f32, 2.0, Millis(0)).delay(Millis(5));
    assert_eq!([tween.at(Millis(4)), tween.at(Millis(5))], [1.0, 2.0]);
}

#[test]
fn a_batch_gives_the_same_bits_as_single_tweens() {
    let mut rng = Rng::new(1);
    for (_, _, ease) in every_ease() {
        let (mut batch, mut singles) = (TweenBatch::<Vec2>::new(ease), Vec::new());
        for now in (0..900).step_by(9).map(Millis) {
            let (from, to) = (rng.direction() * 300.0, rng.direction());
            let [delay, duration] = [4, 9].map(|most| Millis(u64::from(rng.below(most)) * 63));
            batch.push(from, to, delay, duration);
            singles.push(Tween::new(from, to, duration).delay(now + delay).ease(ease));
            batch.advance(Millis(9));
            for (index, tween) in singles.iter().enumerate() {
                assert_eq!(batch.values()[index], tween.at(now + Millis(9)));
                assert_eq!(batch.is_running(index), now + Millis(9) < tween.end());
            }
        }
    }
}

#[test]
fn every_tween_of_a_long_batch_has_its_own_value() {
    let mut batch = TweenBatch::new(Ease::LINEAR);
    for n in 0..1000_u16 {
        batch.push(f32::from(n), f32::from(n) + 1024.0, Millis(n.into()), Millis(1024));
    }
    assert_eq!(batch.advance(Millis(1000)), [1000.0; 1000]);
}

#[test]
fn a_batch_keeps_time_for_ever() {
    let mut batch = TweenBatch::new(Ease::LINEAR);
    batch.push(0.0_f32, 1.0, Millis(u64::MAX), Millis(u64::MAX));
    for leap in [u64::MAX, (1 << 29) - 60, 1 << 28, u64::MAX] {
        batch.advance(Millis(leap));
        let index = batch.push(0.0, 8.0, Millis(0), Millis(100));
        assert_eq!(batch.advance(Millis(75)), [1.0, 6.0]);
        assert_eq!([batch.swap_remove(index), batch.swap_remove(index)], [Some(6.0), None]);
    }
}
