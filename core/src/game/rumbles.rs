//! What a gamepad makes the player feel of a dive.

use super::Dive;
use super::happening::{Happening, HappeningKind};
use crate::input::Rumble;
use crate::math::{Vec2, smoothstep};
use crate::time::Millis;

/// The strongest shake of the tick that the dive has just stepped, for fish at these `places`.
pub(super) fn of<'a>(dive: &'a Dive, places: &[Vec2]) -> Option<(&'a Happening, Rumble)> {
    let fresh = dive.cx.happenings.iter().filter(|happening| happening.tick == dive.tick());
    let rumbles = fresh.filter_map(|happening| {
        let (strong, weak, millis) = match happening.kind {
            HappeningKind::Died | HappeningKind::BossDied => (1.0, 0.6, 600),
            HappeningKind::Hurt | HappeningKind::BossCrashed => (0.8, 0.4, 250),
            HappeningKind::BossRoared | HappeningKind::Rumbled => (0.5, 0.0, 700),
            HappeningKind::Shattered | HappeningKind::BossBitten => (0.5, 0.7, 180),
            HappeningKind::Rebuffed | HappeningKind::AteHunter(_) => (0.2, 0.5, 110),
            _ => return None,
        };
        let nearness = smoothstep(1000.0, 200.0, happening.offset_from(places)?.length());
        let rumble = Rumble::new(strong * nearness, weak * nearness, Millis(millis));
        (nearness > 0.0).then_some((happening, rumble))
    });
    rumbles.max_by(|(_, a), (_, b)| a.strong.total_cmp(&b.strong))
}
