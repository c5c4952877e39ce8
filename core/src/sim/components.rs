//! Tuples of component types, and their values as lists.

use hecs::{Archetype, ColumnBatchBuilder, ColumnBatchType, Component};
use serde::de::value::{Error as PlainError, UnitDeserializer};
use serde::de::{DeserializeOwned, Error};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize};

use super::World;

/// A tuple of the component types of some [`Entities`](super::Entities), each `Clone` and `Serialize`.
pub trait Components: 'static {
    #[doc(hidden)]
    fn register(world: World) -> World;

    /// Writes the values of each of the types that `archetype` has.
    #[doc(hidden)]
    fn write<M: SerializeMap>(archetype: &Archetype, map: &mut M) -> Result<(), M::Error>;
}

/// [`Components`] that are each `Deserialize` too.
pub trait StoredComponents: Components {
    #[doc(hidden)]
    fn read<'de, D: Deserializer<'de>>(place: usize, from: D) -> Result<Box<dyn Column>, D::Error>;
}

/// The values of one component, for some entities.
#[doc(hidden)]
pub trait Column {
    fn declare(&self, types: &mut ColumnBatchType);

    /// Moves them into a batch, and says whether there were `count`.
    fn fill(self: Box<Self>, batch: &ColumnBatchBuilder, count: usize) -> bool;
}

impl<T: Component + DeserializeOwned> Column for Vec<T> {
    fn declare(&self, types: &mut ColumnBatchType) {
        types.add::<T>();
    }

    fn fill(mut self: Box<Self>, batch: &ColumnBatchBuilder, count: usize) -> bool {
        if self.is_empty() && size_of::<T>() == 0 {
            let marker = |_| T::deserialize(UnitDeserializer::<PlainError>::new()).ok();
            self.extend((0..count).map_while(marker));
        }
        let Some(mut writer) = batch.writer::<T>().filter(|_| self.len() == count) else {
            return false;
        };
        self.into_iter().all(|value| writer.push(value).is_ok())
    }
}

fn write<T: Component + Serialize, M: SerializeMap>(
    place: &str,
    archetype: &Archetype,
    map: &mut M,
) -> Result<(), M::Error> {
    let Some(column) = archetype.get::<&T>() else { return Ok(()) };
    // TOML has no way to write a unit struct, so a marker's list is left empty.
    let is_unit = |value: &T| serde_json::to_value(value).is_ok_and(|value| value.is_null());
    let is_marker = size_of::<T>() == 0 && column.first().is_some_and(is_unit);
    map.serialize_entry(place, &column[..if is_marker { 0 } else { column.len() }])
}

/// Implements the traits for each tuple from one member up to all that are given.
macro_rules! tuples {
    ([$($place:literal $kind:ident)*]) => {};
    ([$($place:literal $kind:ident)*] $next_place:literal $next:ident $($rest:tt)*) => {
        tuples!(@one $($place $kind)* $next_place $next);
        tuples!([$($place $kind)* $next_place $next] $($rest)*);
    };
    (@one $($place:literal $kind:ident)+) => {
        impl<$($kind: Component + Clone + Serialize),+> Components for ($($kind,)+) {
            fn register(world: World) -> World {
                world$(.with::<$kind>())+
            }

            fn write<Map: SerializeMap>(archetype: &Archetype, map: &mut Map) -> Result<(), Map::Error> {
                $(write::<$kind, Map>(stringify!($place), archetype, map)?;)+
                Ok(())
            }
        }

        impl<$($kind: Component + Clone + Serialize + DeserializeOwned),+> StoredComponents for ($($kind,)+) {
            fn read<'de, De: Deserializer<'de>>(place: usize, from: De) -> Result<Box<dyn Column>, De::Error> {
                match place {
                    $($place => Ok(Box::new(Vec::<$kind>::deserialize(from)?)),)+
                    _ => Err(De::Error::custom(format!("there is no component number {place}"))),
                }
            }
        }
    };
}

tuples!([] 0 A 1 B 2 C 3 D 4 E 5 F 6 G 7 H 8 I 9 J 10 K 11 L 12 M 13 N 14 O 15 P 16 Q 17 R 18 S 19 T 20 U 21 V 22 W 23 X);
