//! Things that just happened in a dive. Bursts, shakes and sounds are functions of these and of time,
//! so they need no state of their own and rewind with the dive.

use super::objects::{Body, HunterKind, PreyKind};
use crate::math::Vec2;
use crate::time::Tick;

#[derive(Clone, Copy, Debug)]
pub(super) struct Happening {
    pub tick: Tick,
    pub kind: HappeningKind,
    /// Whoever it happened to, as they were then.
    pub body: Body,
    /// The seat of the fish that did it or suffered it.
    pub seat: Option<u8>,
}

impl Happening {
    /// How long one is remembered.
    pub(super) const KEPT: Tick = Tick(150);
    /// How many are remembered at once.
    pub(super) const MOST: usize = 96;

    /// The way to it from the nearest of some places, if there are any.
    pub(super) fn offset_from(&self, places: &[Vec2]) -> Option<Vec2> {
        let offsets = places.iter().map(|&place| self.body.at - place);
        offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(super) enum HappeningKind {
    AtePrey(PreyKind),
    AteHunter(HunterKind),
    /// A mouthful made the chain this long.
    Chained(u32),
    Lunged,
    Hurt,
    Died,
    Revived,
    /// A fish came into the dive, or to its partner.
    Joined,
    LightPassed,
    /// A dark fish ate what its partner's light had found.
    Ambushed,
    Grew,
    LightOn,
    LightOff,
    /// The lantern ran dry, or was too empty to light.
    LightOut,
    Reversed,
    Checkpoint,
    Pearl,
    /// A hunter began its wind-up.
    Warned,
    VentLit,
    /// A snare shut, or a hunter struck.
    Snapped,
    BossRoared,
    BossCrashed,
    BossInhaled,
    BossDazzled,
    BossBitten,
    /// It entered its next phase.
    BossEnraged,
    BossDied,
    SwitchWoke,
    GateMoved,
    Puffed,
    Shattered,
    /// A lunge met rock that is too hard for so small a fish.
    Rebuffed,
    Rumbled,
    ExitOpened,
    Won,
}
