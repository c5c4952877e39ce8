//! The ids that a hecs world has reserved and not yet made into entities.
//!
//! hecs lists them nowhere. One that is new can be found by asking for the next id, but one from the
//! free list has a generation and an order, so it is noted as it is handed out.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use hecs::{Entity, World};

#[derive(Default)]
pub(super) struct Reservations(Mutex<Recycled>);

#[derive(Default)]
struct Recycled {
    /// The latest reservation of each id, and its number. It may long have become an entity.
    by_id: BTreeMap<u32, (u64, Entity)>,
    count: u64,
}

impl Reservations {
    pub(super) fn reserve(&self, world: &World) -> Entity {
        let recycled = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (is_recycled, entity) = (world.freelist().len() > 0, world.reserve_entity());
        if is_recycled {
            recycled.count += 1;
            recycled.by_id.insert(entity.id(), (recycled.count, entity));
        }
        entity
    }

    /// The free list as it was before the reservations that are still open, and how many those are.
    /// `None` if an id is missing, as it was not reserved here.
    pub(super) fn undone(&self, world: &World) -> Option<(Vec<Entity>, usize)> {
        let mut free: Vec<Entity> = world.freelist().collect();
        let mut open = self.0.lock().unwrap_or_else(PoisonError::into_inner).by_id.clone();
        let (mut ids, mut count) = (0, 0);
        for entity in world.iter().map(|live| live.entity()).chain(free.iter().copied()) {
            open.remove(&entity.id());
            (ids, count) = (ids.max(entity.id() + 1), count + 1);
        }
        let mut open: Vec<_> = open.into_values().filter(|&(_, it)| world.contains(it)).collect();
        open.sort_unstable_by_key(|&(number, _)| std::cmp::Reverse(number));
        let ids = open.iter().map(|(_, entity)| entity.id() + 1).fold(ids, u32::max);
        free.extend(open.iter().map(|&(_, entity)| entity));

        let new = |id: u32| Entity::from_bits(1 << 32 | u64::from(id));
        let fresh = (ids..).map_while(new).take_while(|&entity| world.contains(entity)).count();
        (count + open.len() == ids as usize).then_some((free, open.len() + fresh))
    }
}
