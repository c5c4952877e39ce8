//! A hecs world that can be hashed and copied exactly.

use std::any::{TypeId, type_name};
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use hecs::{
    Archetype, ColumnBatch, ColumnBatchBuilder, ColumnBatchType, Component, DynamicBundle, Entity,
};
use serde::Serialize;

use super::reservations::Reservations;
use super::{Fields, SnapshotError, StateHasher};

/// A [`hecs::World`] that knows its component types, so that it can be hashed and snapshotted.
///
/// A restored world hands out the same entity ids and answers queries in the same order as the
/// original, for ever after. Queries come from hecs, through `Deref`. For one that is `Clone` and
/// `Serialize`, see [`Entities`](super::Entities).
///
/// ```
/// use anglerfish_core::sim::World;
///
/// let mut world = World::new().with::<u32>();
/// let snail = world.spawn((7_u32,));
/// let snapshot = world.snapshot()?;
/// world.despawn(snail).unwrap();
///
/// world = snapshot.to_world();
/// assert_eq!(*world.get::<&u32>(snail).unwrap(), 7);
/// # Ok::<(), anglerfish_core::sim::SnapshotError>(())
/// ```
#[derive(Default)]
pub struct World {
    entities: hecs::World,
    kinds: Arc<Vec<Kind>>,
    /// For each unregistered component, the bundle type that brought it. hecs keeps no names.
    unregistered: BTreeMap<TypeId, &'static str>,
    reservations: Reservations,
}

/// All of a world but its components.
pub(super) struct Ids {
    /// The entities of each archetype, in the order of queries.
    pub tables: Vec<Vec<Entity>>,
    pub free: Vec<Entity>,
    pub reserved: usize,
}

impl Ids {
    /// A file that reserves more ids than this is taken to be damaged.
    const MOST_RESERVED: usize = 1 << 24;

    fn all(&self) -> impl Iterator<Item = &Entity> {
        self.tables.iter().flatten().chain(&self.free)
    }

    /// Whether each id from 0 up is there once, as in any real world.
    pub(super) fn are_sound(&self) -> bool {
        let mut ids: Vec<u32> = self.all().map(|entity| entity.id()).collect();
        ids.sort_unstable();
        ids.into_iter().zip(0..).all(|(id, place)| id == place)
            && self.reserved <= Self::MOST_RESERVED
    }
}

/// What the world can do with one component type.
#[derive(Clone)]
struct Kind {
    id: TypeId,
    name: &'static str,
    declare: fn(&mut ColumnBatchType),
    copy: fn(&Archetype, &ColumnBatchBuilder),
    /// Absent for a component that is only for show.
    hashed: Option<Hashed>,
}

#[derive(Clone, Copy)]
struct Hashed {
    hash: fn(&hecs::World, &mut StateHasher),
    /// Each value, under its entity's id.
    list: fn(&hecs::World) -> Fields,
}

impl World {
    /// An empty world that knows no components.
    pub fn new() -> Self {
        Self::default()
    }

    /// Registers a component that affects play. The order of these calls is part of the hash.
    #[must_use]
    pub fn with<T: Component + Clone + Serialize>(self) -> Self {
        let hash = |world: &hecs::World, hasher: &mut StateHasher| {
            for (entity, component) in &mut world.query::<(Entity, &T)>() {
                hasher.write(&(entity.to_bits(), component));
            }
            // No entity's bits are zero, so this ends the list unambiguously.
            hasher.write(&0_u64);
        };
        let list = |world: &hecs::World| {
            let mut query = world.query::<(Entity, &T)>();
            Fields::of(
                &query.iter().map(|(it, value)| (it.id(), value)).collect::<BTreeMap<_, _>>(),
            )
        };
        self.register::<T>(Some(Hashed { hash, list }))
    }

    /// Registers a component that is only for show: snapshots copy it and the hash ignores it.
    #[must_use]
    pub fn with_cosmetic<T: Component + Clone>(self) -> Self {
        self.register::<T>(None)
    }

    fn register<T: Component + Clone>(mut self, hashed: Option<Hashed>) -> Self {
        Arc::make_mut(&mut self.kinds).push(Kind {
            id: TypeId::of::<T>(),
            name: type_name::<T>(),
            declare: |batch| _ = batch.add::<T>(),
            copy: |from, to| {
                if let (Some(column), Some(mut writer)) = (from.get::<&T>(), to.writer::<T>()) {
                    column.iter().for_each(|component| _ = writer.push(component.clone()));
                }
            },
            hashed,
        });
        self
    }

    /// Creates an entity from a tuple of components.
    pub fn spawn<B: DynamicBundle>(&mut self, components: B) -> Entity {
        let entity = self.entities.spawn(components);
        self.note_unregistered(entity, type_name::<B>());
        entity
    }

    /// Hands out an id with no need of `&mut`, as [`hecs::World::reserve_entity`] does.
    pub fn reserve_entity(&self) -> Entity {
        self.reservations.reserve(&self.entities)
    }

    /// Hands out many ids, as [`hecs::World::reserve_entities`] does.
    pub fn reserve_entities(&self, count: u32) -> impl ExactSizeIterator<Item = Entity> + use<> {
        let recycled = self.entities.freelist().len().min(count as usize);
        let mut ids: Vec<Entity> = (0..count).map(|_| self.reserve_entity()).collect();
        // hecs lists the recycled ones from the bottom of its free list.
        ids[..recycled].reverse();
        ids.into_iter()
    }

    /// Adds a tuple of components to an entity, replacing those of the same types.
    ///
    /// # Errors
    /// If the entity no longer exists.
    pub fn insert<B: DynamicBundle>(
        &mut self,
        entity: Entity,
        components: B,
    ) -> Result<(), hecs::NoSuchEntity> {
        self.entities.insert(entity, components)?;
        self.note_unregistered(entity, type_name::<B>());
        Ok(())
    }

    /// Adds one component to an entity, replacing one of the same type.
    ///
    /// # Errors
    /// If the entity no longer exists.
    pub fn insert_one<T: Component>(
        &mut self,
        entity: Entity,
        component: T,
    ) -> Result<(), hecs::NoSuchEntity> {
        self.insert(entity, (component,))
    }

    /// Adds every component registered by [`with`](Self::with), and its entity's id, to a hash.
    pub fn hash_into(&self, hasher: &mut StateHasher) {
        for hashed in self.kinds.iter().filter_map(|kind| kind.hashed) {
            (hashed.hash)(&self.entities, hasher);
        }
    }

    /// The same components, named by their type and their entity's id, as in `Health[12].points`.
    pub fn fields(&self) -> Fields {
        let kinds = self.kinds.iter().filter_map(|kind| Some((kind.name, kind.hashed?)));
        kinds.fold(Fields::new(), |fields, (name, hashed)| {
            // Without the type's own module, but with those of its parameters.
            let plain = name.find(['<', '(', '[']).map_or(name, |end| &name[..end]);
            let start = plain.rfind("::").map_or(0, |at| at + 2);
            fields.with(&name[start..], &(hashed.list)(&self.entities))
        })
    }

    /// Copies the world.
    ///
    /// # Errors
    /// If it holds, or ever held, a component that was not registered. Even an emptied archetype
    /// decides the order of later queries. Or if an id was reserved behind its back.
    pub fn snapshot(&self) -> Result<WorldSnapshot, SnapshotError> {
        Ok(WorldSnapshot(Arc::new(self.try_clone()?)))
    }

    /// A world that behaves exactly as this one does, for a state that implements `Clone`.
    ///
    /// # Errors
    /// As [`snapshot`](Self::snapshot).
    pub fn try_clone(&self) -> Result<Self, SnapshotError> {
        let ids = self.ids()?;
        let batches = self.entities.archetypes().filter_map(|archetype| {
            let kinds = || self.kinds.iter().filter(|kind| archetype.has_dynamic(kind.id));
            let mut columns = ColumnBatchType::new();
            kinds().for_each(|kind| (kind.declare)(&mut columns));
            let batch = columns.into_batch(archetype.len());
            kinds().for_each(|kind| (kind.copy)(archetype, &batch));
            batch.build().ok()
        });
        Ok(self.rebuilt(&ids, batches))
    }

    /// Its ids, if it can be copied.
    pub(super) fn ids(&self) -> Result<Ids, SnapshotError> {
        let from = &self.entities;
        let mut types = from.archetypes().flat_map(Archetype::component_types);
        if let Some(id) = types.find(|id| !knows(&self.kinds, *id)) {
            return Err(SnapshotError::UnknownComponent(self.name_of_unregistered(id)));
        }
        // Reserved ids go back on the free list, and a copy reserves them again.
        let (free, reserved) =
            self.reservations.undone(from).ok_or(SnapshotError::UnknownReservation)?;
        let mut handles = vec![Entity::DANGLING; from.len() as usize + free.len()];
        for entity in from {
            handles[entity.entity().id() as usize] = entity.entity();
        }
        let rows = |archetype: &Archetype| {
            archetype.ids().iter().map(|&id| handles[id as usize]).collect()
        };
        Ok(Ids { tables: from.archetypes().map(rows).collect(), free, reserved })
    }

    fn note_unregistered(&mut self, entity: Entity, bundle: &'static str) {
        let Ok(entity) = self.entities.entity(entity) else { return };
        for id in entity.component_types().filter(|id| !knows(&self.kinds, *id)) {
            self.unregistered.entry(id).or_insert(bundle);
        }
    }

    /// What is left of an unregistered component's bundle type once the registered members are struck out.
    fn name_of_unregistered(&self, id: TypeId) -> String {
        let Some(bundle) = self.unregistered.get(&id) else {
            return format!("{id:?}, which was not added by `spawn` or `insert`");
        };
        let members = bundle.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let mut list = format!(", {}, ", members.unwrap_or(bundle).trim_end_matches(','));
        for kind in self.kinds.iter() {
            list = list.replace(&format!(", {}, ", kind.name), ", ");
        }
        list.trim_matches([',', ' ']).to_owned()
    }

    /// A world that knows the same components, with these ids and a batch for each of their tables.
    pub(super) fn rebuilt(
        &self,
        ids: &Ids,
        batches: impl IntoIterator<Item = ColumnBatch>,
    ) -> Self {
        // hecs searches its free list to spawn at a given id, unless the id is taken. Placeholders
        // keep that list empty and the copy linear.
        let mut to = hecs::World::new();
        let placeholders: Vec<Entity> =
            to.spawn_batch((0..ids.all().count()).map(|_| ())).collect();

        // Queries visit archetypes in the order of their creation, so empty ones are re-created too.
        // The first, of entities with no components, always exists and is filled last, once the
        // placeholders have left it.
        let mut tables = ids.tables.iter().zip(batches);
        let bare = tables.next();
        tables.for_each(|(rows, batch)| to.spawn_column_batch_at(rows, batch));
        for entity in &ids.free {
            _ = to.despawn(placeholders[entity.id() as usize]);
        }
        if let Some((rows, batch)) = bare {
            to.spawn_column_batch_at(rows, batch);
        }
        to.set_freelist(&ids.free);
        let copy = Self { entities: to, kinds: Arc::clone(&self.kinds), ..Self::default() };
        (0..ids.reserved).for_each(|_| _ = copy.reserve_entity());
        copy
    }
}

fn knows(kinds: &[Kind], id: TypeId) -> bool {
    kinds.iter().any(|kind| kind.id == id)
}

impl Deref for World {
    type Target = hecs::World;

    fn deref(&self) -> &hecs::World {
        &self.entities
    }
}

impl DerefMut for World {
    fn deref_mut(&mut self) -> &mut hecs::World {
        &mut self.entities
    }
}

/// A frozen copy of a [`World`]. Clones share it.
#[derive(Clone)]
pub struct WorldSnapshot(Arc<World>);

impl WorldSnapshot {
    /// A world that behaves exactly as the original did when the snapshot was taken.
    pub fn to_world(&self) -> World {
        // It was itself made by a copy, so all its components and reserved ids are known.
        self.0.try_clone().unwrap_or_default()
    }
}
