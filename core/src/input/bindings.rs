//! Which keys and buttons do what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{InputSnapshot, Switch};
use crate::math::{Vec2, max, vec2};

/// Maps keys and buttons to a game's own actions. An action may have several.
///
/// ```
/// use anglerfish_core::input::{Bindings, Button, Event, InputCollector, Key};
///
/// let keys = Bindings::new().with("fire", Key::Space).with("fire", Button::Left);
/// let mut input = InputCollector::new();
/// input.push(Event::ButtonDown(Button::Left));
/// assert!(keys.pressed(&"fire", &input.tick()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bindings<A: Ord>(BTreeMap<A, Vec<Switch>>);

impl<A: Ord> Default for Bindings<A> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<A: Ord> Bindings<A> {
    /// Bindings in which nothing does anything.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same bindings with one more key or button for `action`.
    #[must_use]
    pub fn with(mut self, action: A, switch: impl Into<Switch>) -> Self {
        self.0.entry(action).or_default().push(switch.into());
        self
    }

    /// The keys and buttons of an action, the main one first.
    pub fn switches(&self, action: &A) -> &[Switch] {
        self.0.get(action).map_or(&[], Vec::as_slice)
    }

    /// Makes `switch` the main one for `action`, in place of the present main one. An action that
    /// had `switch` gets that one in exchange, so that it is not left without.
    ///
    /// A gamepad has main buttons of its own, so rebinding it leaves the keyboard as it was.
    pub fn rebind(&mut self, action: A, switch: impl Into<Switch>) {
        let new = switch.into();
        let is_alike = |switch: &Switch| switch.is_on_pad() == new.is_on_pad();
        let old = self.switches(&action).iter().copied().find(is_alike);
        for switches in self.0.values_mut() {
            *switches =
                switches.iter().filter_map(|&s| if s == new { old } else { Some(s) }).collect();
        }
        let switches = self.0.entry(action).or_default();
        match switches.iter().position(is_alike) {
            Some(main) => switches[main] = new,
            None if new.is_on_pad() => switches.push(new),
            None => switches.insert(0, new),
        }
    }

    /// Whether an action is held. A tap shorter than a tick counts as held for that tick.
    pub fn is_down(&self, action: &A, input: &InputSnapshot) -> bool {
        self.switches(action).iter().any(|&switch| input.is_down(switch) || input.pressed(switch))
    }

    /// Whether one of an action's keys or buttons went down in this tick.
    pub fn pressed(&self, action: &A, input: &InputSnapshot) -> bool {
        self.switches(action).iter().any(|&switch| input.pressed(switch))
    }

    /// -1, 0 or 1, as one or the other of two opposed actions is held.
    pub fn axis(&self, negative: &A, positive: &A, input: &InputSnapshot) -> f32 {
        f32::from(self.is_down(positive, input)) - f32::from(self.is_down(negative, input))
    }

    /// How far an action is pushed, from 0 to 1: the [strength](InputSnapshot::strength) of its strongest
    /// key, button, trigger or stick.
    pub fn strength(&self, action: &A, input: &InputSnapshot) -> f32 {
        self.switches(action).iter().map(|&switch| input.strength(switch)).fold(0.0, max)
    }

    /// The way that the actions for up, down, left and right point: y down, and at most 1 long. With a
    /// stick bound to them, it is that stick's position.
    pub fn direction(&self, ways: &[A; 4], input: &InputSnapshot) -> Vec2 {
        let [up, down, left, right] = ways.each_ref().map(|way| self.strength(way, input));
        vec2(right - left, down - up).clamp_length_max(1.0)
    }
}
