//! What a player can see. The bot knows nothing else, and the view shows at least this much.

use super::Dive;
use super::objects::{Body, Hunter, HunterKind, Mood, Phase, Prey, PreyKind, Trap, TrapKind};
use super::team::{Fish, Team};
use crate::draw::{CANVAS, Camera};
use crate::hecs::Entity;
use crate::math::Vec2;

/// A camouflaged thing shows for what it is once it has taken in this much light.
const REVEALED: f32 = 0.3;

/// Something on the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    pub entity: Entity,
    pub body: Body,
    pub appearance: Appearance,
}

/// What it appears to be.
#[derive(Clone, Copy, Debug)]
pub(super) enum Appearance {
    Prey(PreyKind),
    Hunter { kind: HunterKind, phase: Phase, edible: bool },
    Trap { kind: TrapKind, mood: Mood, range: f32 },
}

/// The player's eyes at one tick.
pub(super) struct Sight<'a> {
    dive: &'a Dive,
    team: Team,
    fish: Fish,
    center: Vec2,
    half: Vec2,
}

impl<'a> Sight<'a> {
    /// Those of the player in a seat, or at a shared screen.
    pub(super) fn of(dive: &'a Dive, seat: Option<usize>) -> Self {
        let (Camera { center, zoom }, team) = (dive.camera(seat).at(1.0), dive.team());
        Self { dive, team, fish: team.seen_from(seat), center, half: CANVAS / (2.0 * zoom) }
    }

    /// How far the lantern shines when it is lit.
    pub(super) fn lantern_range(&self) -> f32 {
        self.dive.cx.tuning.stage(self.fish.player.stage).light
    }

    pub(super) fn is_daylit(&self, at: Vec2) -> bool {
        self.dive.cx.level.daylight(at) >= self.dive.cx.tuning.sight.daylight
    }

    fn is_on_screen(&self, at: Vec2, radius: f32) -> bool {
        (at - self.center).abs().cmplt(self.half + radius).all()
    }

    /// Whether a thing that gives no light of its own can be seen.
    pub(super) fn shows(&self, at: Vec2, radius: f32) -> bool {
        let cx = &self.dive.cx;
        let reveals = |fish: &Fish| {
            at.distance(fish.body.at) < fish.body.radius + radius + cx.tuning.sight.dark
                || fish.lights(cx, at)
        };
        self.is_on_screen(at, radius) && (self.is_daylit(at) || self.team.active().any(reveals))
    }

    /// Every creature and trap that can be seen, as it appears.
    pub(super) fn sightings(&self, seen: &mut Vec<Sighting>) {
        let world = &self.dive.world;
        seen.clear();
        let mut consider = |entity: Entity, body: Body, appearance: Appearance, glows: bool| {
            if (glows && self.is_on_screen(body.at, body.radius))
                || self.shows(body.at, body.radius)
            {
                seen.push(Sighting { entity, body, appearance });
            }
        };

        for (entity, body, prey) in &mut world.query::<(Entity, &Body, &Prey)>() {
            consider(entity, *body, Appearance::Prey(prey.kind), prey.kind == PreyKind::Glimmer);
        }
        for (entity, body, hunter) in &mut world.query::<(Entity, &Body, &Hunter)>() {
            let Hunter { kind, phase, .. } = *hunter;
            let attacking = matches!(phase.mood, Mood::WindUp | Mood::Strike);
            if kind != HunterKind::Stonejaw || phase.mood != Mood::Calm || hunter.lit >= REVEALED {
                let appearance = Appearance::Hunter {
                    kind,
                    phase,
                    edible: hunter.is_food_for(&self.fish.player),
                };
                consider(entity, *body, appearance, attacking || kind == HunterKind::Leviathan);
            }
        }
        for (entity, body, trap) in &mut world.query::<(Entity, &Body, &Trap)>() {
            let Trap { kind, phase: Phase { mood, .. }, range, .. } = *trap;
            if kind == TrapKind::Snare && mood == Mood::Calm && trap.lit < REVEALED {
                let tuning = &self.dive.cx.tuning;
                let at = body.at + body.facing * tuning.traps.snare.bait;
                let bait = Body::new(at, tuning.prey.glimmer.radius, Vec2::X);
                consider(entity, bait, Appearance::Prey(PreyKind::Glimmer), true);
            } else {
                let glows =
                    kind != TrapKind::Urchin && (kind, mood) != (TrapKind::Vent, Mood::Rest);
                consider(entity, *body, Appearance::Trap { kind, mood, range }, glows);
            }
        }
    }
}
