//! What the bot has taken in: all that is in sight now, or what was a moment ago.

use std::collections::VecDeque;

use crate::game::sight::{Sight, Sighting};
use crate::time::Tick;

#[derive(Clone, Default)]
pub(super) struct Eyes {
    /// What it saw at each glance that it has yet to react to, oldest first.
    glances: VecDeque<(Tick, Vec<Sighting>)>,
    seen: Vec<Sighting>,
}

impl Eyes {
    /// Takes a glance, and gives the last that is `delay` old. Like a person, it expects each thing
    /// to have kept its course since.
    pub(super) fn glance(&mut self, sight: &Sight<'_>, now: Tick, delay: Tick) -> &[Sighting] {
        let mut fresh = Vec::new();
        sight.sightings(&mut fresh);
        self.glances.push_back((now, fresh));
        while let Some((then, seen)) = self.glances.pop_front_if(|(then, _)| now - *then >= delay) {
            self.seen = seen;
            for Sighting { body, .. } in &mut self.seen {
                body.at += body.velocity * (now - then).seconds();
            }
        }
        &self.seen
    }
}
