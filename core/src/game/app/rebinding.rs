//! Giving an action another key or button.

use serde::{Serialize, Serializer};

use crate::game::keys::{Action, Keys};
use crate::input::{Button, InputSnapshot, Key, PadButton, Prompts, Switch};

/// For this many ticks the left button is not taken, since it may be the rest of a double click.
const DOUBLE_CLICK: u8 = 30;

pub(super) const CANCELLING: [Switch; 2] =
    [Switch::Key(Key::Escape), Switch::Pad(PadButton::Start)];

#[derive(Clone, Debug, Default)]
pub(super) struct Rebinding {
    /// The action that the next key will be bound to.
    pub action: Option<Action>,
    age: u8,
    /// What the last one changed, in words.
    pub outcome: String,
}

impl Rebinding {
    pub(super) fn of(action: Option<Action>) -> Self {
        Self { action, ..Self::default() }
    }

    /// Binds the first key or button that is pressed, and tells whether it did. One that
    /// [cancels](CANCELLING) can only be Pause.
    pub(super) fn listen(
        &mut self,
        keys: &mut Keys,
        input: &InputSnapshot,
        prompts: &Prompts,
    ) -> bool {
        self.age = self.age.saturating_add(1);
        let counts = |&switch: &Switch| {
            switch != Key::F3.into() && (switch != Button::Left.into() || self.age > DOUBLE_CLICK)
        };
        let Some((action, switch)) = self.action.zip(input.presses().find(counts)) else {
            return false;
        };
        self.action = None;
        if CANCELLING.contains(&switch) && action != Action::Pause {
            return false;
        }
        let (old, owner) = (
            keys.on(switch.is_on_pad(), action).next(),
            Action::ALL
                .into_iter()
                .find(|&other| other != action && keys.of(other).contains(&switch)),
        );
        keys.0.rebind(action, switch);
        let swap = owner.map(|owner| match old {
            Some(old) => {
                format!(" {} had it, and has {} instead.", owner.title(), prompts.label(old))
            }
            None => format!(" {} has lost it.", owner.title()),
        });
        self.outcome = format!(
            "{} is now {}.{}",
            action.title(),
            prompts.label(switch),
            swap.unwrap_or_default()
        );
        true
    }
}

impl Serialize for Rebinding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.action.map(Action::name), self.age).serialize(serializer)
    }
}
