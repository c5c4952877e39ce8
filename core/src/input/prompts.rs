//! What to call keys and buttons on the screen.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Event, InputSnapshot, Key, PadKind, Switch};

/// Names keys by the labels on the player's keyboard, and prefers the device that they used last.
/// Keep one in the app, and let it [`follow`](Self::follow) every tick.
///
/// ```
/// use anglerfish_core::input::{Bindings, Key, PadButton, Prompts, Script};
///
/// let keys = Bindings::new().with("jump", Key::W).with("jump", PadButton::South);
/// let (mut prompts, mut shown) = (Prompts::default(), Vec::new());
/// for input in Script::parse("azerty.txt", b"0 label w z\n1 pad tap start\n2 tap space")?.snapshots() {
///     prompts.follow(&input);
///     shown.extend(prompts.choose(keys.switches(&"jump")).map(|switch| prompts.label(switch)));
/// }
/// assert_eq!(shown, ["Z", "A", "Z"]);
/// # Ok::<(), anglerfish_core::assets::FileError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Prompts {
    labels: BTreeMap<Key, char>,
    pad: Option<PadKind>,
}

impl Prompts {
    /// Takes in a tick.
    pub fn follow(&mut self, input: &InputSnapshot) {
        self.pad = input.pad_in_use();
        for (event, _) in input.events() {
            if let Event::KeyLabel(key, label) = *event {
                self.labels.insert(key, label);
            }
        }
    }

    /// Whether a key or a button is on the kind of device that was used last.
    pub fn is_at_hand(&self, switch: Switch) -> bool {
        switch.is_on_pad() == self.pad.is_some()
    }

    /// The first of some keys and buttons that is [at hand](Self::is_at_hand), or else the first.
    pub fn choose(&self, switches: &[Switch]) -> Option<Switch> {
        switches.iter().find(|&&switch| self.is_at_hand(switch)).or(switches.first()).copied()
    }

    /// What the player knows a key or a button as.
    pub fn label(&self, switch: Switch) -> String {
        /// Latin, Greek and Cyrillic end here. Keyboards for other scripts bear the US letters as well.
        const LAST_LETTER: char = '\u{52F}';
        match switch {
            Switch::Key(key) => {
                match self.labels.get(&key).filter(|&&label| label <= LAST_LETTER) {
                    // The capital of `ß` is two letters, and is on no key.
                    Some(&label) if label.to_uppercase().len() > 1 => label.into(),
                    Some(&label) if key.to_char() != Some(label) => label.to_uppercase().collect(),
                    _ => key.to_string(),
                }
            }
            Switch::Button(button) => format!("{button:?} mouse"),
            Switch::Pad(button) => button.label(self.pad.unwrap_or_default()).into(),
        }
    }
}
