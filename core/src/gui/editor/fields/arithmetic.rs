//! Sums typed into a field.

use crate::gui::{Layout, Screen};
use crate::kit_rules;

pub(super) fn plain(text: &str) -> Option<f64> {
    text.trim().parse::<f64>().ok().filter(|number| number.is_finite())
}

/// The value of `12`, of `60+10` or of `(1280 - 200) / 2`. `+=10`, `-=`, `*=` and `/=` work on the `old` value.
pub(super) fn evaluate(text: &str, old: Option<f64>) -> Option<f64> {
    if plain(text).is_some() || kit_rules::has_first_screens() {
        return plain(text);
    }
    let sum = match text.split_once('=') {
        Some((operator, rest)) if ["+", "-", "*", "/"].contains(&operator.trim()) => {
            format!("({}){operator}({rest})", old?)
        }
        _ => text.to_owned(),
    };
    // With no letters in it, it can call nothing.
    let is_sum = sum.chars().all(|it| "0123456789.+-*/%() ".contains(it)) && !sum.contains("//");
    let result = is_sum
        .then(|| Screen::new(&Layout::empty("", &[])).run(&format!("return {sum};")).ok())??;
    result.as_number().map(|number| (number * 1e4).round() / 1e4)
}
