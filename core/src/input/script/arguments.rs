//! The words of a line, as numbers and names.

use crate::input::{Button, Key};

/// The first word, and what follows the one space after it.
pub(super) fn word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

pub(super) fn button(name: &str) -> Result<Button, String> {
    let found = Button::ALL.iter().find(|button| format!("{button:?}").eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| format!("the buttons are left, right and middle, not {name:?}"))
}

pub(super) fn number(text: &str) -> Result<f32, String> {
    let number = text.parse().ok().filter(|number: &f32| number.is_finite());
    number.ok_or_else(|| format!("{text:?} is not a number"))
}

pub(super) fn side(text: &str) -> Result<f32, String> {
    let side = text.parse::<u16>().ok().filter(|side| (1..=16_384).contains(side));
    side.map(f32::from)
        .ok_or_else(|| format!("a side is a whole number from 1 to 16384, not {text:?}"))
}

pub(super) fn key(name: &str) -> Result<Key, String> {
    name.parse::<Key>().map_err(|cause| cause.to_string())
}

/// A number from `least` to 1.
pub(super) fn fraction(text: &str, least: f32) -> Result<f32, String> {
    let number = number(text)?;
    let is_within = (least..=1.0).contains(&number);
    is_within.then_some(number).ok_or_else(|| format!("{text} is not from {least} to 1"))
}
