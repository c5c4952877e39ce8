//! The input that the explorer tries.

use crate::input::{Event, Switch};
use crate::math::{Rng, Vec2};

/// What a player can do. The explorer changes what is held every few ticks, and at times adds a tap
/// or a click. Name a key twice to have it tried more.
///
/// ```
/// use anglerfish_core::{input::Key, testkit::Moves};
///
/// // Run either way or stand, jump for any length of time, and sometimes shoot.
/// let moves = Moves::new().holds([Key::Left, Key::Right]).holds([Key::Space]).taps([Key::X]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Moves {
    groups: Vec<Vec<Switch>>,
    actions: Vec<Vec<Event>>,
}

impl Moves {
    /// Only waiting.
    pub fn new() -> Self {
        Self::default()
    }

    /// Also holds one of these, or none. Each call adds a group that is held alongside the others.
    #[must_use]
    pub fn holds(mut self, group: impl IntoIterator<Item: Into<Switch>>) -> Self {
        self.groups.push(group.into_iter().map(Into::into).collect());
        self
    }

    /// Also presses and releases one of these within a tick.
    #[must_use]
    pub fn taps(self, switches: impl IntoIterator<Item: Into<Switch>>) -> Self {
        let switches = switches.into_iter().map(Into::into);
        switches.fold(self, |moves, it| moves.sends([Event::down(it), Event::up(it)]))
    }

    /// Also clicks on one of these points of the canvas.
    #[must_use]
    pub fn clicks(self, points: impl IntoIterator<Item = Vec2>) -> Self {
        points.into_iter().map(Event::click).fold(self, Self::sends)
    }

    /// Also sends these events together, such as some text or a turn of the wheel.
    #[must_use]
    pub fn sends(mut self, events: impl IntoIterator<Item = Event>) -> Self {
        self.actions.push(events.into_iter().collect());
        self
    }

    /// The events of a random move. It changes `held` to match, and taps or clicks only if it `may_act`
    /// or has nothing to hold.
    pub(super) fn choose(
        &self,
        held: &mut Vec<Switch>,
        may_act: bool,
        rng: &mut Rng,
    ) -> Vec<Event> {
        let mut wanted = Vec::new();
        for group in &self.groups {
            // Keeping some keys while others change is what makes a running jump.
            let chosen = if rng.below(5) < 2 {
                group.iter().find(|switch| held.contains(switch))
            } else {
                group.get(rng.below(group.len() as u32 + 1) as usize)
            };
            wanted.extend(chosen.filter(|switch| !wanted.contains(*switch)));
        }
        let released = held.iter().filter(|it| !wanted.contains(*it)).map(|&it| Event::up(it));
        let pressed = wanted.iter().filter(|it| !held.contains(*it)).map(|&it| Event::down(it));
        let mut events: Vec<Event> = released.chain(pressed).collect();
        if self.groups.is_empty() || may_act && rng.below(2) == 0 {
            let action = self.actions.get(rng.below(self.actions.len() as u32) as usize);
            events.extend(action.into_iter().flatten().cloned());
        }
        *held = wanted;
        events
    }
}
