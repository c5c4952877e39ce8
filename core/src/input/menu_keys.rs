//! The keys that a gamepad presses in a menu.

use super::{InputSnapshot, Key, PadButton, Side, Switch};
use crate::stable_hash::hashed_struct;

/// A held direction is pressed again after the first of these many ticks, and then at each of the second.
const DELAY: u32 = 24;
const INTERVAL: u32 = 7;

const ARROWS: [Key; 4] = [Key::Up, Key::Down, Key::Left, Key::Right];

/// Turns the buttons of any pad into taps of keys.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct MenuKeys {
    /// The button that repeats, and the ticks until it next does.
    repeating: Option<(PadButton, u32)>,
}

hashed_struct!(MenuKeys { repeating });

impl MenuKeys {
    /// The keys that are tapped in one tick.
    pub(crate) fn tick(&mut self, input: &InputSnapshot) -> Vec<Key> {
        self.repeating.take_if(|&mut (button, _)| !input.is_down(button));
        let mut taps = Vec::new();
        if let Some((button, wait)) = &mut self.repeating {
            *wait -= 1;
            if *wait == 0 {
                *wait = INTERVAL;
                taps.extend(key(*button));
            }
        }
        let is_stick = |button| PadButton::stick(Side::Left).contains(&button);
        for switch in input.presses() {
            let Switch::Pad(button) = switch else { continue };
            // A stick that is pushed aslant goes one way only.
            let is_aslant = is_stick(button)
                && self.repeating.is_some_and(|(other, _)| is_stick(other) && input.is_down(other));
            if let Some(key) = key(button).filter(|_| !is_aslant) {
                taps.push(key);
                let repeats = ARROWS.contains(&key) || key == Key::Backspace;
                self.repeating = repeats.then_some((button, DELAY));
            }
        }
        taps
    }

    pub(crate) fn is_repeating(&self) -> bool {
        self.repeating.is_some()
    }
}

fn key(button: PadButton) -> Option<Key> {
    Some(match button {
        PadButton::South => Key::Enter,
        PadButton::East | PadButton::Start => Key::Escape,
        PadButton::West => Key::Space,
        PadButton::North => Key::Backspace,
        PadButton::LeftShoulder => Key::PageUp,
        PadButton::RightShoulder => Key::PageDown,
        // The way out of a control that keeps the arrows, such as a list or a text area.
        PadButton::RightTrigger => Key::Tab,
        _ => {
            let mut ways = PadButton::CROSS.into_iter().chain(PadButton::stick(Side::Left));
            ARROWS[ways.position(|way| way == button)? % 4]
        }
    })
}
