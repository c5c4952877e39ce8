//! From the player's keys, pointer and gamepad to a dive's controls.

use super::{Controls, Dive, placeholders};
use crate::input::{
    Bindings, Button, InputSnapshot, Key, PadButton, Prompts, Side, Switch, VirtualPad,
};
use crate::math::{self, Vec2};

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

    /// The four that steer, in the order of a stick.
    const WAYS: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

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

    /// Its usual buttons on a gamepad.
    fn buttons(self) -> &'static [Switch] {
        use PadButton as P;
        use Switch::Pad;
        match self {
            Self::Up => &[Pad(P::LeftStickUp), Pad(P::Up)],
            Self::Down => &[Pad(P::LeftStickDown), Pad(P::Down)],
            Self::Left => &[Pad(P::LeftStickLeft), Pad(P::Left)],
            Self::Right => &[Pad(P::LeftStickRight), Pad(P::Right)],
            Self::Pointer => &[],
            Self::Light => &[Pad(P::West), Pad(P::RightShoulder)],
            Self::Reverse => &[Pad(P::East), Pad(P::LeftShoulder)],
            Self::Lunge => &[Pad(P::South), Pad(P::RightTrigger)],
            Self::Rewind => &[Pad(P::North), Pad(P::LeftTrigger)],
            Self::Pause => &[Pad(P::Start)],
            Self::Map => &[Pad(P::Select)],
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
    /// The `chosen` keys and `buttons` of each action, or else its usual ones.
    pub(super) fn new<'a>(
        chosen: impl Fn(Action) -> Option<&'a [Switch]>,
        buttons: impl Fn(Action) -> Option<&'a [Switch]>,
    ) -> Self {
        // Settings from before there was a map may have given its key to something else.
        let is_taken =
            |switch| Action::ALL.into_iter().filter_map(&chosen).any(|it| it.contains(switch));
        let pairs = Action::ALL.into_iter().flat_map(|action| {
            let usual = action.details().1;
            let usual =
                if action == Action::Map && usual.iter().any(is_taken) { &[] } else { usual };
            let buttons = buttons(action).unwrap_or(action.buttons());
            chosen(action)
                .unwrap_or(usual)
                .iter()
                .chain(buttons)
                .map(move |&switch| (action, switch))
        });
        Self(
            pairs.fold(Bindings::new(), |bindings, (action, switch)| bindings.with(action, switch)),
        )
    }

    pub(super) fn of(&self, action: Action) -> &[Switch] {
        self.0.switches(&action)
    }

    /// An action's buttons on a gamepad, or else its keys and mouse buttons.
    pub(super) fn on(&self, is_pad: bool, action: Action) -> impl Iterator<Item = Switch> {
        self.of(action).iter().copied().filter(move |switch| switch.is_on_pad() == is_pad)
    }

    /// The pointer leads the fish of `seat`, in its own view, or else the first in the shared one.
    pub(super) fn controls(
        &self,
        input: &InputSnapshot,
        dive: &Dive,
        seat: Option<usize>,
    ) -> Controls {
        let keys = &self.0;
        let mut way = keys.direction(&Action::WAYS, input);
        if let Some(pointer) =
            input.pointer().filter(|_| way == Vec2::ZERO && keys.is_down(&Action::Pointer, input))
        {
            let fish = dive.team().seen_from(seat).body;
            let away = dive.camera(seat).at(1.0).to_world(pointer) - fish.at;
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
        use Action::{Light, Lunge, Pause, Reverse, Rewind};
        let (mut pad, main) = (VirtualPad::arrows(), |action| self.on(false, action).next());
        (pad.stick, pad.pause) = (Action::WAYS.map(main), main(Pause));
        let others = (1..).map(|rank| Action::WAYS.map(|way| self.on(false, way).nth(rank)));
        pad.other_sticks.extend(others.take_while(|stick| *stick != [None; 4]));
        let buttons =
            [("Lunge", Lunge), ("Light", Light), ("Reverse", Reverse), ("Rewind", Rewind)];
        pad.buttons.extend(
            buttons.into_iter().filter_map(|(label, it)| Some((label.to_owned(), main(it)?))),
        );
        pad
    }

    /// What to call an action's main key or button, on the device in use.
    pub(super) fn label(&self, action: Action, prompts: &Prompts) -> String {
        prompts.choose(self.of(action)).map_or_else(|| "no key".to_owned(), |it| prompts.label(it))
    }

    /// A sign's words, with each `{action}`, and `{swim}`, replaced by the keys.
    pub(super) fn fill_in(&self, words: &str, prompts: &Prompts) -> String {
        let groups = [
            ([Key::Up, Key::Down, Key::Left, Key::Right].map(Switch::Key), "the arrows"),
            (PadButton::stick(Side::Left).map(Switch::Pad), "the left stick"),
            (PadButton::stick(Side::Right).map(Switch::Pad), "the right stick"),
            (PadButton::CROSS.map(Switch::Pad), "the D-pad"),
        ];
        let chosen = Action::WAYS.map(|way| prompts.choose(self.of(way)));
        let swim = match groups.into_iter().find(|(group, _)| group.map(Some) == chosen) {
            Some((_, name)) => name.to_owned(),
            None => [Action::Up, Action::Left, Action::Down, Action::Right]
                .map(|way| self.label(way, prompts))
                .join(" "),
        };
        placeholders::fill_in(words, |index| match index.checked_sub(1) {
            Some(action) => format!("[{}]", self.label(Action::ALL[action], prompts)),
            None => swim.clone(),
        })
    }
}
