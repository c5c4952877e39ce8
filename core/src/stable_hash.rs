//! `Serialize` for the kit's own types, written so that a type can grow and keep its state hash.
//!
//! A user's state may hold a kit type, and then that type's postcard encoding is part of every hash
//! in the user's replays. A derived encoding follows the declaration, so one new field or moved
//! variant would break them all. These macros state the encoding apart from the declaration, and
//! fail to compile if they leave a field or a variant out. `core/tests/hashes` pins the results.

/// Implements `Serialize` for a struct with named fields.
///
/// ```text
/// hashed_struct!(Tween<T: Serialize> { from, to } added { 1 => delay = Millis(0) } skipped { cache });
/// ```
///
/// - The first list is what the type was first released with, in the order of its hash. It never
///   changes.
/// - An `added` field has a number that is never reused, and the value that means what the type
///   meant before it had the field. It counts only when it has another value.
/// - A `skipped` field does not affect later ticks, or follows from the others.
macro_rules! hashed_struct {
    (
        $name:ident $(<$($parameter:ident $(: $bound:ident $(+ $more:ident)*)?),+>)?
        { $($field:ident),* $(,)? }
        $(added { $($number:literal => $added:ident = $before:expr),* $(,)? })?
        $(skipped { $($skipped:ident),* $(,)? })?
    ) => {
        impl $(<$($parameter $(: $bound $(+ $more)*)?),+>)? serde::Serialize
            for $name $(<$($parameter),+>)?
        {
            fn serialize<W: serde::Serializer>(&self, writer: W) -> Result<W::Ok, W::Error> {
                use serde::ser::SerializeStruct;
                $($crate::stable_hash::distinct!($($number)*);)?
                let Self { $($field,)* $($($added,)*)? $($($skipped: _,)*)? } = self;
                let count = <[&str]>::len(&[$(stringify!($field)),*])
                    $($(+ usize::from(*$added != $before))*)?;
                // A hash has no field names, so there the number tells added fields apart.
                let _is_named = writer.is_human_readable();
                let mut fields = writer.serialize_struct(stringify!($name), count)?;
                $(fields.serialize_field(stringify!($field), $field)?;)*
                $($(if *$added == $before {
                    fields.skip_field(stringify!($added))?;
                } else if _is_named {
                    fields.serialize_field(stringify!($added), $added)?;
                } else {
                    fields.serialize_field(stringify!($added), &($number as u32, $added))?;
                })*)?
                fields.end()
            }
        }
    };
}

/// Implements `Serialize` for an enum. Each variant has a number that never changes and is never
/// reused, wherever the variant is declared.
///
/// ```text
/// hashed_enum!(Drag { 0 => Idle, 2 => Move(by), 1 => Resize { corner, by } });
/// ```
///
/// A variant's fields never change either. One that will grow holds a [`hashed_struct`].
macro_rules! hashed_enum {
    (
        $name:ident $(<$($parameter:ident $(: $bound:ident $(+ $more:ident)*)?),+>)?
        { $(
            $number:literal => $variant:ident $(($($place:ident),+))? $({ $($field:ident),+ $(,)? })?
        ),* $(,)? }
    ) => {
        impl $(<$($parameter $(: $bound $(+ $more)*)?),+>)? serde::Serialize
            for $name $(<$($parameter),+>)?
        {
            fn serialize<W: serde::Serializer>(&self, writer: W) -> Result<W::Ok, W::Error> {
                $crate::stable_hash::distinct!($($number)*);
                match self {
                    $(Self::$variant $(($($place),+))? $({ $($field),+ })? => {
                        $crate::stable_hash::variant!(
                            writer, (stringify!($name), $number, stringify!($variant))
                            $(($($place),+))? $({ $($field),+ })?
                        )
                    })*
                }
            }
        }
    };
}

/// Writes one variant, with the calls that serde's derive would make.
macro_rules! variant {
    ($writer:ident, ($($tag:expr),+)) => {
        $writer.serialize_unit_variant($($tag),+)
    };
    ($writer:ident, ($($tag:expr),+) ($only:ident)) => {
        $writer.serialize_newtype_variant($($tag),+, $only)
    };
    ($writer:ident, ($($tag:expr),+) ($($place:ident),+)) => {{
        use serde::ser::SerializeTupleVariant;
        let mut places = $writer.serialize_tuple_variant($($tag),+, [$(stringify!($place)),+].len())?;
        $(places.serialize_field($place)?;)+
        places.end()
    }};
    ($writer:ident, ($($tag:expr),+) { $($field:ident),+ }) => {{
        use serde::ser::SerializeStructVariant;
        let mut fields = $writer.serialize_struct_variant($($tag),+, [$(stringify!($field)),+].len())?;
        $(fields.serialize_field(stringify!($field), $field)?;)+
        fields.end()
    }};
}

/// Fails to compile if a number is given twice.
macro_rules! distinct {
    ($($number:literal)*) => {
        #[deny(unreachable_patterns)]
        #[allow(clippy::single_match, clippy::match_same_arms)]
        match u32::MAX {
            $($number => {})*
            _ => {}
        }
    };
}

pub(crate) use {distinct, hashed_enum, hashed_struct, variant};

#[cfg(test)]
mod tests {
    use serde::Serialize;
    use serde_json::to_string;

    use crate::sim::StateHash;

    /// Two types as they were released.
    mod released {
        #[derive(serde::Serialize)]
        pub(super) struct Door<T> {
            pub(super) width: u8,
            pub(super) key: T,
        }

        #[derive(serde::Serialize)]
        pub(super) enum Move {
            Rest,
            Walk(u8),
            Jump(u8, u8),
            Fall { from: u8, to: u8 },
        }
    }

    /// The same types, reordered and grown.
    struct Door<T> {
        locked: bool,
        key: T,
        hidden: bool,
        #[allow(dead_code)]
        creak: f32,
        width: u8,
    }
    hashed_struct!(Door<T: Serialize> { width, key }
        added { 1 => locked = false, 2 => hidden = false } skipped { creak });

    enum Move {
        Fall { to: u8, from: u8 },
        Swim,
        Jump(u8, u8),
        Walk(u8),
        Rest,
    }
    hashed_enum!(Move { 0 => Rest, 1 => Walk(by), 2 => Jump(x, y), 3 => Fall { from, to }, 4 => Swim });

    fn door(locked: bool, hidden: bool) -> Door<char> {
        Door { locked, key: 'k', hidden, creak: 0.5, width: 3 }
    }

    #[test]
    fn a_grown_struct_is_written_as_before() {
        let before = released::Door { width: 3, key: 'k' };
        assert_eq!(StateHash::of(&door(false, false)), StateHash::of(&before));
        assert_eq!(to_string(&door(false, false)).unwrap(), to_string(&before).unwrap());
    }

    #[test]
    fn each_added_field_counts_once_it_is_set() {
        let doors = [door(false, false), door(true, false), door(false, true), door(true, true)];
        let hashes: std::collections::BTreeSet<u64> =
            doors.iter().map(|door| StateHash::of(door).0).collect();
        assert_eq!(hashes.len(), 4);
        assert_eq!(to_string(&doors[2]).unwrap(), r#"{"width":3,"key":"k","hidden":true}"#);
    }

    #[test]
    fn a_grown_enum_is_written_as_before() {
        use released::Move as Old;
        let before = [Old::Rest, Old::Walk(1), Old::Jump(2, 3), Old::Fall { from: 4, to: 5 }];
        let after = [Move::Rest, Move::Walk(1), Move::Jump(2, 3), Move::Fall { from: 4, to: 5 }];
        assert_eq!(StateHash::of(&after), StateHash::of(&before));
        assert_eq!(to_string(&after).unwrap(), to_string(&before).unwrap());
        assert_eq!(StateHash::of(&Move::Swim), StateHash::of(&4_u32));
    }
}
