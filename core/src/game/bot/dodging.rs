//! Keeping out of harm's way while going roughly where it wants to.

use std::f32::consts::TAU;

use crate::game::Dive;
use crate::game::objects::{Body, HunterKind, Mood, TrapKind};
use crate::game::sight::{Appearance, Sighting};
use crate::game::team::Fish;
use crate::math::{self, Vec2};

/// A moving capsule to keep out of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hazard {
    from: Vec2,
    along: Vec2,
    radius: f32,
    velocity: Vec2,
    /// How much it matters, against 1 for giving up its errand altogether.
    weight: f32,
}

impl Hazard {
    fn new(body: &Body, length: f32, margin: f32, weight: f32) -> Self {
        let (along, radius) = (body.facing * length, body.radius + margin);
        Self { from: body.at, along, radius, velocity: Vec2::ZERO, weight }
    }

    /// The danger from something that will stay where it is.
    pub(super) fn lurking(
        dive: &Dive,
        Sighting { body, appearance, .. }: &Sighting,
    ) -> Option<Self> {
        let tuning = &dive.cx.tuning;
        match *appearance {
            Appearance::Trap { kind: TrapKind::Urchin, .. } => Some(Self::new(body, 0.0, 0.0, 3.0)),
            Appearance::Trap { kind: TrapKind::Snare, .. } => {
                Some(Self::new(body, tuning.traps.snare.bait / 2.0, 0.0, 3.0))
            }
            Appearance::Hunter { kind: HunterKind::Stonejaw, edible: false, .. } => {
                Some(Self::new(body, 0.0, tuning.hunters.stonejaw.reach, 0.15))
            }
            _ => None,
        }
    }

    /// The danger from something that is moving, or about to.
    fn looming(dive: &Dive, Sighting { body, appearance, .. }: &Sighting) -> Option<Self> {
        let tuning = &dive.cx.tuning;
        let moving = |hazard: Self| Self { velocity: body.velocity, ..hazard };
        match *appearance {
            Appearance::Trap { kind: TrapKind::Jelly, .. } => {
                Some(moving(Self::new(body, 0.0, 6.0, 3.0)))
            }
            Appearance::Trap { kind: TrapKind::Vent, mood: Mood::WindUp | Mood::Strike, range } => {
                Some(Self::new(body, range, 6.0, 3.0))
            }
            Appearance::Hunter { kind, phase, edible: false } => {
                let numbers = tuning.hunter(kind);
                match phase.mood {
                    Mood::WindUp | Mood::Strike => {
                        Some(Self::new(body, numbers.dash * numbers.strike + 50.0, 14.0, 4.0))
                    }
                    Mood::Roar | Mood::Charge => Some(Self::new(body, 1000.0, 30.0, 4.0)),
                    Mood::Calm | Mood::Chase if kind != HunterKind::Stonejaw => {
                        Some(moving(Self::new(body, 0.0, numbers.reach * 0.6, 0.5)))
                    }
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// The distance from `point` to its surface, `seconds` from now.
    pub(super) fn gap(&self, point: Vec2, seconds: f32) -> f32 {
        let offset = point - self.from - self.velocity * seconds;
        let t = offset.dot(self.along) / math::max(self.along.length_squared(), 1.0);
        offset.distance(self.along * t.clamp(0.0, 1.0)) - self.radius
    }
}

/// Twelve directions.
pub(super) fn compass() -> impl Iterator<Item = Vec2> {
    (0..12_u8).map(|point| Vec2::from_angle(f32::from(point) * TAU / 12.0))
}

/// Of `wanted`, stopping, and twelve other ways, the one that best trades danger against delay.
pub(super) fn dodge(
    dive: &Dive,
    fish: &Fish,
    seen: &[Sighting],
    lurkers: impl Iterator<Item = Hazard>,
    wanted: Vec2,
) -> Vec2 {
    let Body { at, velocity, radius, .. } = fish.body;
    let hazards: Vec<Hazard> = lurkers
        .chain(seen.iter().filter_map(|sighting| Hazard::looming(dive, sighting)))
        .filter(|hazard| hazard.gap(at, 0.0) < radius + 170.0)
        .collect();
    if hazards.is_empty() {
        return wanted;
    }

    let tuning = &dive.cx.tuning;
    let speed = tuning.stage(fish.player.stage).speed;
    let flow = dive.cx.flow(at);
    let cost = |way: Vec2| {
        const STEP: f32 = 0.15;
        let (mut at, mut velocity, mut danger) = (at, velocity, 0.0);
        for step in 1..=4 {
            velocity =
                velocity.lerp(way * speed + flow, math::min(1.0, tuning.fish.grip * STEP * 0.75));
            at = dive.cx.walls.slide(at, radius, velocity * STEP).0;
            for hazard in &hazards {
                let depth = radius + 4.0 - hazard.gap(at, step as f32 * STEP);
                // Deeper is worse, which leads the way out of a hazard that it is already in.
                danger += if depth > 0.0 { hazard.weight * (0.4 + depth / 40.0) } else { 0.0 };
            }
        }
        danger + way.distance(wanted) * 0.5
    };
    let ways = [wanted, Vec2::ZERO].into_iter().chain(compass()).map(|way| (cost(way), way));
    ways.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(wanted, |(_, way)| way)
}
