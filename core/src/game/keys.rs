//! From the player's keys and pointer to a dive's controls.

use super::{Controls, Dive, placeholders};
use crate::input::{Bindings, Button, InputSnapshot, Key, Switch, VirtualPad};
use crate::math::{self, Vec2, vec2};

/// What a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Action {
    Up,
    Down,
    Left,
    Right,
    /// Swim to the pointer.
    Pointer,
    Light,
    Reverse,
    Lunge,
    Rewind,
    Pause,
    Map,
}

impl Action {
    /// In the order of [`placeholders::NAMES`].
    pub(super) const ALL: [Self; 11] = {
        use Action::{Down, Left, Light, Lunge, Map, Pause, Pointer, Reverse, Rewind, Right, Up};
        [Up, Down, Left, Right, Pointer, Light, Reverse, Lunge, Rewind, Pause, Map]
    };

    /// Its name in settings, screens and signs, and its usual keys.
    fn details(self) -> (&'static str, &'static [Switch]) {
        use Switch::{Button as B, Key as K};
        match self {
            Self::Up => ("up", &[K(Key::Up), K(Key::W)]),
            Self::Down => ("down", &[K(Key::Down), K(Key::S)]),
            Self::Left => ("left", &[K(Key::Left), K(Key::A)]),
            Self::Right => ("right", &[K(Key::Right), K(Key::D)]),
            Self::Pointer => ("pointer", &[B(Button::Left)]),
            Self::Light => ("light", &[K(Key::F), B(Button::Right)]),
            Self::Reverse => ("reverse", &[K(Key::R)]),
            Self::Lunge => ("lunge", &[K(Key::Space), B(Button::Middle)]),
            Self::Rewind => ("rewind", &[K(Key::Backspace)]),
            Self::Pause => ("pause", &[K(Key::Escape)]),
            Self::Map => ("map", &[K(Key::M)]),
        }
    }

    pub(super) fn name(self) -> &'static str {
        self.details().0
    }

    /// Its name at the start of a sentence.
    pub(super) fn title(self) -> String {
        self.name()[..1].to_uppercase() + &self.name()[1..]
    }
}

#[derive(Clone, Debug)]
pub(super) struct Keys(pub Bindings<Action>);

impl Keys {
    /// The `chosen` keys of each action, or else its usual ones.
    pub(super) fn new<'a>(chosen: impl Fn(Action) -> Option<&'a [Switch]>) -> Self {
        // Settings from before there was a map may have given its key to something else.
        let is_taken =
            |switch| Action::ALL.into_iter().filter_map(&chosen).any(|it| it.contains(switch));
        let pairs = Action::ALL.into_iter().flat_map(|action| {
            let usual = action.details().1;
            let usual =
                if action == Action::Map && usual.iter().any(is_taken) { &[] } else { usual };
            chosen(action).unwrap_or(usual).iter().map(move |&switch| (action, switch))
        });
        Self(
            pairs.fold(Bindings::new(), |bindings, (action, switch)| bindings.with(action, switch)),
        )
    }

    pub(super) fn of(&self, action: Action) -> &[Switch] {
        self.0.switches(&action)
    }

    pub(super) fn controls(&self, input: &InputSnapshot, dive: &Dive) -> Controls {
        let keys = &self.0;
        let mut way = vec2(
            keys.axis(&Action::Left, &Action::Right, input),
            keys.axis(&Action::Up, &Action::Down, input),
        );
        if let Some(pointer) =
            input.pointer().filter(|_| way == Vec2::ZERO && keys.is_down(&Action::Pointer, input))
        {
            let fish = dive.fish().body;
            let away = dive.cx.camera.at(1.0).to_world(pointer) - fish.at;
            // It slows as it arrives, and rests with the pointer on it.
            way = away.normalize_or_zero()
                * math::smoothstep(fish.radius * 0.6, fish.radius + 50.0, away.length());
        }
        let [light, reverse, lunge] = [Action::Light, Action::Reverse, Action::Lunge]
            .map(|action| keys.pressed(&action, input));
        Controls { light, reverse, lunge, ..Controls::swim(way) }
    }

    /// A stick and buttons that press each action's main key.
    pub(super) fn pad(&self) -> VirtualPad {
        use Action::{Down, Left, Light, Lunge, Pause, Reverse, Rewind, Right, Up};
        let (mut pad, main) = (VirtualPad::arrows(), |action| self.of(action).first().copied());
        (pad.stick, pad.pause) = ([Up, Down, Left, Right].map(main), main(Pause));
        let buttons =
            [("Lunge", Lunge), ("Light", Light), ("Reverse", Reverse), ("Rewind", Rewind)];
        pad.buttons.extend(
            buttons.into_iter().filter_map(|(label, it)| Some((label.to_owned(), main(it)?))),
        );
        pad
    }

    /// What to call an action's main key on the screen.
    pub(super) fn label(&self, action: Action) -> String {
        self.of(action).first().map_or_else(|| "no key".to_owned(), |&switch| label(switch))
    }

    /// A sign's words, with each `{action}`, and `{swim}`, replaced by the keys.
    pub(super) fn fill_in(&self, words: &str) -> String {
        let ways = [Action::Up, Action::Left, Action::Down, Action::Right];
        let are_arrows = ways.iter().all(|&way| self.of(way).first() == way.details().1.first());
        let swim = if are_arrows {
            "the arrows".to_owned()
        } else {
            ways.map(|way| self.label(way)).join(" ")
        };
        placeholders::fill_in(words, |index| match index.checked_sub(1) {
            Some(action) => format!("[{}]", self.label(Action::ALL[action])),
            None => swim.clone(),
        })
    }
}

/// What to call a key or a button on the screen.
pub(super) fn label(switch: Switch) -> String {
    match switch {
        Switch::Button(button) => format!("{button:?} mouse"),
        other => other.to_string(),
    }
}
