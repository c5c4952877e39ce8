//! Checkpoints, pearls and the exit.

use super::senders::settle_triggers;
use crate::game::context::{Context, Feat};
use crate::game::happening::HappeningKind;
use crate::game::objective::Objective;
use crate::game::objects::{Body, Origin, Prop, Trigger};
use crate::game::team::{Fish, Team};
use crate::hecs::Entity;
use crate::sim::World;
use crate::time::TICK_RATE;

pub(super) fn touch(world: &mut World, cx: &mut Context, fish: &Fish) {
    cx.tally.time = cx.tick;
    let unlocked = Objective::of(world, cx) == Objective::Leave;
    let (mut taken, mut checkpoint) = (Vec::new(), None);

    for (entity, body, prop) in world.query_mut::<(Entity, &Body, &mut Prop)>() {
        if unlocked && *prop == (Prop::Exit { open: false }) {
            *prop = Prop::Exit { open: true };
            cx.announce(HappeningKind::ExitOpened, body);
        }
        if !fish.is_alive() || body.gap(&fish.body) > 0.0 {
            continue;
        }
        match prop {
            // The place where the fish is now is one that it is known to fit in.
            Prop::Checkpoint { active: false } if cx.walls.is_clear(fish.body.at, body.at) => {
                (checkpoint, cx.checkpoint) = (Some(entity), fish.body.at);
            }
            Prop::Pearl { .. } => {
                cx.tally.pearls += 1;
                cx.award(Feat::Pearl, cx.tuning.score.pearl);
                cx.announce(HappeningKind::Pearl, body);
                taken.push(entity);
            }
            Prop::Exit { open: true } if !cx.won => {
                let spare = (cx.level.plan().par - cx.tick).0 / u64::from(TICK_RATE);
                cx.award(Feat::Time, (spare as u32).saturating_mul(cx.tuning.score.per_second));
                cx.announce(HappeningKind::Won, body);
                cx.won = true;
            }
            _ => {}
        }
    }

    for entity in taken {
        let origin = world.query_one_mut::<&Origin>(entity).ok();
        if let Some(placement) = origin.and_then(|origin| cx.level.placement(origin.0)) {
            cx.extras.latched |= placement.sends;
        }
        _ = world.despawn(entity);
    }
    if let Some(checkpoint) = checkpoint {
        activate(world, cx, checkpoint, &fish.body);
        settle_triggers(world, Trigger::Spent);
        cx.log.checkpoints = cx.log.checkpoints.saturating_add(1);
    }
}

fn activate(world: &mut World, cx: &mut Context, checkpoint: Entity, fish: &Body) {
    let team = Team::of_mut(world);
    for (entity, body, prop) in world.query_mut::<(Entity, &Body, &mut Prop)>() {
        // Checkpoints that touch the fish together light together, and one that its partner is at stays lit.
        // Else they would take turns for ever.
        if let Prop::Checkpoint { active } = prop {
            let is_held = *active && team.iter().any(|it| body.gap(&it.body) <= 0.0);
            *active = entity == checkpoint || body.gap(fish) <= 0.0 || is_held;
            if entity == checkpoint {
                cx.announce(HappeningKind::Checkpoint, body);
            }
        }
    }
}
