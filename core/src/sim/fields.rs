//! A state as named values, to compare and to show.

use std::any::type_name;
use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

use super::field_writer::{self, Node, Writer};
use super::hash::StateHash;

/// How many differences a message lists.
const MOST_LISTED: usize = 20;

/// A value as a tree of named fields, each in words that tell any two values apart.
///
/// ```
/// use anglerfish_core::sim::Fields;
///
/// #[derive(serde::Serialize)]
/// struct Player { energy: f32, keys: Vec<char> }
///
/// let ours = Fields::new().with("player", &Player { energy: 71.5, keys: vec!['a'] });
/// let theirs = Fields::new().with("player", &Player { energy: 71.25, keys: vec!['a', 'b'] });
/// let found: Vec<String> = ours.differences(&theirs).iter().map(|it| it.to_string()).collect();
/// assert_eq!(found, ["player.energy: 71.5 and 71.25", "player.keys[1]: nothing and 'b'"]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(pub(crate) Node);

/// A field that has two values. It prints as `player.energy: 71.5 and 71.25`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The way to the field, such as `enemies[2].health`.
    pub path: String,
    /// Its value on each side. That is `nothing` where it is missing, and `{…}` for a group.
    pub values: [String; 2],
}

impl Fields {
    /// No fields.
    pub fn new() -> Self {
        Self::default()
    }

    /// The fields that `value` serialises.
    pub fn of<T: Serialize + ?Sized>(value: &T) -> Self {
        Self(field_writer::write(value))
    }

    pub(crate) fn of_hash(hash: StateHash) -> Self {
        Self::new().with("hash", &format_args!("{hash}"))
    }

    /// The same with one more field, which may be a group.
    #[must_use]
    pub fn with<T: Serialize + ?Sized>(self, name: &str, value: &T) -> Self {
        self.and(Self(Node::Group(vec![(name.to_owned(), field_writer::write(value))])))
    }

    /// These fields, and then those.
    #[must_use]
    pub fn and(self, others: Self) -> Self {
        let list = |fields: Self| match fields.0 {
            Node::Group(list) => list,
            value @ Node::Value(_) => vec![("state".to_owned(), value)],
        };
        Self(Node::Group(list(self).into_iter().chain(list(others)).collect()))
    }

    /// The fields that differ, in order.
    pub fn differences(&self, other: &Self) -> Vec<Difference> {
        let mut found = Vec::new();
        compare("", [Some(&self.0), Some(&other.0)], &mut found);
        found
    }
}

fn compare(path: &str, sides: [Option<&Node>; 2], found: &mut Vec<Difference>) {
    match sides {
        [a, b] if a == b => {}
        [Some(a @ Node::Group(_)), Some(b @ Node::Group(_))] => {
            let [in_a, in_b] = [a, b].map(Node::by_name);
            let only_in_b =
                b.members().iter().filter(|(name, _)| !in_a.contains_key(name.as_str()));
            for (name, _) in a.members().iter().chain(only_in_b) {
                let sides = [&in_a, &in_b].map(|side| side.get(name.as_str()).copied());
                compare(&join(path, name), sides, found);
            }
        }
        _ => {
            let words = |side: Option<&Node>| side.map_or("nothing", Node::summary).to_owned();
            let path = if path.is_empty() { "state" } else { path };
            found.push(Difference { path: path.to_owned(), values: sides.map(words) });
        }
    }
}

/// The path of a field in a group.
pub(crate) fn join(group: &str, name: &str) -> String {
    let dot = if group.is_empty() || name.starts_with('[') { "" } else { "." };
    format!("{group}{dot}{name}")
}

/// Whether `W` is listing [`Fields`]. A type whose stored form is unreadable can then write those instead.
pub(crate) fn is_listing<W: Serializer>() -> bool {
    // A serializer need not be `'static`, so it has no `TypeId`.
    type_name::<W>() == type_name::<Writer>()
}

/// Writes the first of some differences, each on a new line.
pub(crate) fn write_list(f: &mut fmt::Formatter<'_>, differences: &[Difference]) -> fmt::Result {
    differences.iter().take(MOST_LISTED).try_for_each(|it| write!(f, "\n  {it}"))?;
    match differences.len().saturating_sub(MOST_LISTED) {
        0 => Ok(()),
        more => write!(f, "\n  and {more} more"),
    }
}

/// Maps of strings.
impl Serialize for Fields {
    fn serialize<W: Serializer>(&self, writer: W) -> Result<W::Ok, W::Error> {
        self.0.serialize(writer)
    }
}

impl Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { path, values: [a, b] } = self;
        write!(f, "{path}: {a} and {b}")
    }
}
