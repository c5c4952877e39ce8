use std::f64::consts::{FRAC_PI_2, TAU};

use anglerfish_core::animation::Ease;
use libm::{asin, cos, exp2, pow, sin};
use rstest::rstest;

use crate::{ease, every_ease};

/// Penner's equations as he wrote them, in doubles.
fn penner(direction: u8, curve: u8, [first, second]: [f64; 2], t: f64) -> f64 {
    let both = direction == 0;
    let amplitude = if first < 1.0 { 1.0 } else { first };
    let period = if second > 0.0 { second } else { [0.3, 0.45][usize::from(both)] };
    let wave = |t: f64| amplitude * sin(t * TAU / period - asin(1.0 / amplitude));
    let overshoot = if first < 0.0 { 1.70158 } else { first } * if both { 1.525 } else { 1.0 };
    let bounce = |t: f64| match t * 2.75 {
        ..1.0 => 7.5625 * t * t,
        ..2.0 => 7.5625 * pow(t - 1.5 / 2.75, 2.0) + 0.75,
        ..2.5 => 7.5625 * pow(t - 2.25 / 2.75, 2.0) + 0.9375,
        _ => 7.5625 * pow(t - 2.625 / 2.75, 2.0) + 0.984_375,
    };
    let ease_in = |t: f64| match curve {
        0..=4 => pow(t, f64::from(curve + 1)),
        5 => 1.0 - cos(t * FRAC_PI_2),
        6 => exp2(10.0 * (t - 1.0)),
        7 => 1.0 - (1.0 - t * t).sqrt(),
        8 => -exp2(10.0 * (t - 1.0)) * wave(t - 1.0),
        9 => t * t * ((overshoot + 1.0) * t - overshoot),
        _ => 1.0 - bounce(1.0 - t),
    };
    let ease_out =
        |t: f64| 1.0 + if curve == 8 { exp2(-10.0 * t) * wave(t) } else { -ease_in(1.0 - t) };
    match direction {
        1 => ease_in(t),
        2 => ease_out(t),
        _ if t < 0.5 => ease_in(2.0 * t) / 2.0,
        _ => 0.5 + ease_out(2.0 * t - 1.0) / 2.0,
    }
}

#[rstest]
fn every_ease_follows_penners_equations(
    #[values([-1.0, -1.0], [1.5, 0.4], [0.5, 0.25], [3.0, 0.0], [0.0, -1.0])] parameters: [f64; 2],
) {
    for (direction, curve, _) in every_ease() {
        let text = format!("{direction} {curve} {} {}", parameters[0], parameters[1]);
        let ease = ease(&text);
        for t in (1..1000).map(|step| step as f32 / 1000.0) {
            let error = f64::from(ease.apply(t)) - penner(direction, curve, parameters, t.into());
            assert!(error.abs() < 1e-5, "{text} is off by {error} at {t}");
        }
    }
}

#[rstest]
#[case("in-out cubic", 0.25, 0.0625)]
#[case("out bounce", 0.5, 0.765_625)]
#[case("out elastic", 0.1, 1.25)]
#[case("in back", 0.5, -0.087_697_5)]
#[case("in expo", 0.9, 0.5)]
fn known_figures_hold(#[case] text: &str, #[case] t: f32, #[case] expected: f32) {
    assert!((ease(text).apply(t) - expected).abs() < 1e-6);
}

#[test]
fn times_out_of_range_stay_at_the_ends() {
    for (_, _, ease) in every_ease() {
        let times = [f32::NAN, f32::NEG_INFINITY, -0.5, 0.0, 1.0, 1.5, f32::INFINITY];
        assert_eq!(times.map(|t| ease.apply(t)), [0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0], "{ease:?}");
    }
}

#[rstest]
fn extreme_parameters_give_finite_values(
    #[values("0 8 3e38 1e-37", "2 8 2 1e-44", "1 8 2 3e38", "0 9 3e38", "2 9 1e38")] text: &str,
) {
    assert!((0..=100).all(|step| ease(text).apply(step as f32 / 100.0).is_finite()));
}

#[rstest]
#[case("  OUT   Bounce ", "2 10")]
#[case("in out quad", "0 1")]
#[case("inout sine", "0 5")]
#[case("in_out circ", "0 7")]
#[case("out elastic -1 -1", "2 8")]
#[case("linear", "1 0")]
fn names_and_numbers_mean_the_same(#[case] name: &str, #[case] numbers: &str) {
    assert_eq!(ease(name), ease(numbers));
}

#[test]
fn the_default_is_linear() {
    assert_eq!(Ease::default(), Ease::LINEAR);
}

#[rstest]
#[case("", "a direction and a type")]
#[case("bounce", "a direction and a type")]
#[case("3 1", "direction \"3\"")]
#[case("1 11", "type \"11\"")]
#[case("out bouncy", "10 bounce")]
#[case("1 9 nan", "not a number")]
#[case("1 8 1 2 3", "at most two")]
fn a_bad_ease_says_why(#[case] text: &str, #[case] cause: &str) {
    let message = text.parse::<Ease>().unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}
