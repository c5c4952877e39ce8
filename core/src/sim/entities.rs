//! A world whose type lists its components, and so is plain data.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use hecs::Entity;
use serde::de::{DeserializeSeed, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::World;
use super::components::{Column, Components, StoredComponents};

/// A [`World`] that can be cloned, hashed and stored, and so can sit in a
/// [`PlainState`](super::PlainState) or a save file. `C` is a tuple of up to 24 component types.
///
/// A copy hands out the same ids and answers queries in the same order as the original. Components are
/// stored by their place in the tuple, so add new ones at its end. To be loaded, each must be
/// `Deserialize`. The types of [`collision`](crate::collision) are not: save positions, and build the
/// space again from them.
///
/// ```
/// use anglerfish_core::sim::{Entities, PlainState, Simulation};
/// use serde::{Deserialize, Serialize};
///
/// #[derive(Clone, Serialize, Deserialize)]
/// struct Height(f32);
/// #[derive(Clone, Serialize, Deserialize)]
/// struct Bubble;
///
/// #[derive(Clone, Default, Serialize, Deserialize)]
/// struct Pond {
///     world: Entities<(Height, Bubble)>,
/// }
///
/// impl PlainState for Pond {
///     type Input = ();
///     fn update(&mut self, (): &()) {
///         self.world.spawn((Height(0.0), Bubble));
///         for (height, _) in self.world.query_mut::<(&mut Height, &Bubble)>() {
///             height.0 += 1.0;
///         }
///     }
/// }
///
/// let mut pond = Pond::default();
/// pond.step(&());
/// let stored: Pond = serde_json::from_str(&serde_json::to_string(&pond)?)?;
/// assert_eq!(stored.state_hash(), pond.clone().state_hash());
/// # Ok::<(), serde_json::Error>(())
/// ```
///
/// # Panics
/// A clone or a hash panics, and names the type, if an entity has had a component that is not listed.
pub struct Entities<C> {
    world: World,
    components: PhantomData<fn() -> C>,
}

impl<C: Components> Entities<C> {
    /// An empty world.
    pub fn new() -> Self {
        Self { world: C::register(World::new()), components: PhantomData }
    }

    fn refusal(error: &super::SnapshotError) -> String {
        match error {
            super::SnapshotError::UnknownComponent(name) => {
                format!(
                    "the component `{name}` is not listed in `{}`",
                    std::any::type_name::<Self>()
                )
            }
            other => other.to_string(),
        }
    }
}

impl<C: Components> Default for Entities<C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<C: Components> Clone for Entities<C> {
    fn clone(&self) -> Self {
        match self.world.try_clone() {
            Ok(world) => Self { world, components: PhantomData },
            Err(error) => panic!("{}", Self::refusal(&error)),
        }
    }
}

impl<C> Deref for Entities<C> {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl<C> DerefMut for Entities<C> {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.world
    }
}

impl<C> fmt::Debug for Entities<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entities").field("len", &self.world.len()).finish_non_exhaustive()
    }
}

/// The stored form. It is in users' saves and hashes, so it never changes.
#[derive(Serialize, Deserialize)]
struct Stored<T> {
    /// One for each set of components that entities have had, in the order of queries.
    tables: Vec<Table<T>>,
    /// The ids to be handed out again, the next one last.
    free: Vec<Entity>,
    /// How many ids are reserved, and are not yet entities.
    reserved: u32,
}

#[derive(Serialize, Deserialize)]
struct Table<T> {
    entities: Vec<Entity>,
    /// A list of values for each component, under its place in the tuple.
    components: T,
}

struct Writing<'a, C>(&'a hecs::Archetype, PhantomData<C>);

impl<C: Components> Serialize for Writing<'_, C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.0.component_types().len()))?;
        C::write(self.0, &mut map)?;
        map.end()
    }
}

impl<C: Components> Serialize for Entities<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if super::fields::is_listing::<S>() {
            return self.world.fields().serialize(serializer);
        }
        let ids = match self.world.ids() {
            Ok(ids) => ids,
            // The hasher's format drops the words of an error.
            Err(error) if !serializer.is_human_readable() => panic!("{}", Self::refusal(&error)),
            Err(error) => return Err(ser::Error::custom(Self::refusal(&error))),
        };
        let tables = self.world.archetypes().zip(ids.tables).map(|(archetype, entities)| Table {
            entities,
            components: Writing::<C>(archetype, PhantomData),
        });
        Stored { tables: tables.collect(), free: ids.free, reserved: ids.reserved as u32 }
            .serialize(serializer)
    }
}

/// The columns of one table, by their places in `C`.
struct Reading<C>(BTreeMap<usize, Box<dyn Column>>, PhantomData<C>);

impl<'de, C: StoredComponents> Deserialize<'de> for Reading<C> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(BTreeMap::new(), PhantomData))
    }
}

impl<'de, C: StoredComponents> Visitor<'de> for Reading<C> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("lists of components")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(key) = map.next_key::<String>()? {
            let place = key
                .parse()
                .map_err(|_| de::Error::custom(format!("{key:?} is no component's number")))?;
            self.0.insert(place, map.next_value_seed(Place::<C>(place, PhantomData))?);
        }
        Ok(self)
    }
}

/// Reads the column of the component at one place in `C`.
struct Place<C>(usize, PhantomData<C>);

impl<'de, C: StoredComponents> DeserializeSeed<'de> for Place<C> {
    type Value = Box<dyn Column>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        C::read(self.0, deserializer)
    }
}

impl<'de, C: StoredComponents> Deserialize<'de> for Entities<C> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { tables, free, reserved } = Stored::<Reading<C>>::deserialize(deserializer)?;
        let (mut rows, mut batches) = (Vec::new(), Vec::new());
        for Table { entities, components: Reading(columns, _) } in tables {
            let mut types = hecs::ColumnBatchType::new();
            for column in columns.values() {
                column.declare(&mut types);
            }
            let batch = types.into_batch(entities.len() as u32);
            let are_whole = columns.into_values().all(|column| column.fill(&batch, entities.len()));
            let batch = batch.build().ok().filter(|_| are_whole);
            batches.push(batch.ok_or_else(|| {
                de::Error::custom("a list of components is not as long as its list of entities")
            })?);
            rows.push(entities);
        }
        let ids = super::world::Ids { tables: rows, free, reserved: reserved as usize };
        if !ids.are_sound() {
            return Err(de::Error::custom("the entities' ids have a gap or a repeat"));
        }
        Ok(Self { world: Self::new().world.rebuilt(&ids, batches), components: PhantomData })
    }
}
