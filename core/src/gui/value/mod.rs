//! The values of the layout language, which are also what a host binds and receives.

mod convert;

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::diagnostic::Fault;
use super::ids::{ControlId, FunctionId};
use super::limits;
use crate::animation::{Ease, KeyPoints};
use crate::math::Vec2;
use crate::stable_hash::{hashed_enum, hashed_struct};
use crate::time::Millis;

/// The bytes that a value takes in a list, with the allocation that a string or list in it needs.
/// It is the same on every CPU, so that they all refuse the same layouts.
pub(super) const ITEM_BYTES: u32 = 64;

/// A value in a layout. Numbers, booleans, strings and collections of them convert with `into`.
/// Controls, functions and paths are values too, which a host can only hand back.
///
/// ```
/// use anglerfish_core::gui::Value;
///
/// assert_eq!(Value::from(3.0).to_string(), "3");
/// assert_eq!(Value::from(["reef", "maw"]).as_list().map(<[_]>::len), Some(2));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// No value: the result of a function with no `return`, or a host value that was never set.
    #[default]
    Nothing,
    /// `true` or `false`.
    Bool(bool),
    /// A finite number.
    Number(f64),
    /// A string.
    Text(Arc<str>),
    /// A list.
    List(List),
    /// A control of the screen.
    #[doc(hidden)]
    Control(ControlId),
    /// A function of the layout.
    #[doc(hidden)]
    Function(FunctionId),
    /// What `KeyPoints (…)` makes.
    #[doc(hidden)]
    Path(Path),
    /// What `tr (…)` makes: a string that knows how to be said in another language.
    #[doc(hidden)]
    Message(Arc<Message>),
    /// What the editor has in place of a value that no game has set: its name, and what it counts as in sums.
    #[doc(hidden)]
    Placeholder(Arc<str>, f64),
}

hashed_enum!(Value {
    0 => Nothing, 1 => Bool(flag), 2 => Number(number), 3 => Text(text), 4 => List(list),
    5 => Control(id), 6 => Function(id), 7 => Path(path), 8 => Message(message),
    9 => Placeholder(name, number),
});

/// A key-point path in two dimensions, as `KeyPoints (…)` makes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Path(pub(super) Arc<KeyPoints<Vec2>>);

/// A key of the translations with its arguments, and what it last came to.
#[derive(Debug, PartialEq, Serialize)]
pub struct Message {
    pub(super) key: Arc<str>,
    pub(super) arguments: Vec<(Arc<str>, Value)>,
    pub(super) text: Arc<str>,
}

pub(super) fn path_bytes(path: &KeyPoints<Vec2>) -> usize {
    path.values().len() * size_of::<(f32, Vec2)>()
}

/// An immutable list. Lists share their items, so each knows its full size without a walk.
#[derive(Clone, Debug, Default)]
pub struct List {
    items: Arc<[Value]>,
    depth: u16,
    weight: u32,
    bytes: u32,
}

hashed_struct!(List { items, depth, weight } skipped { bytes });

impl PartialEq for List {
    /// A host may give the same long list in every tick.
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.items, &other.items) || self.items == other.items
    }
}

impl FromIterator<Value> for List {
    fn from_iter<I: IntoIterator<Item = Value>>(items: I) -> Self {
        let items: Arc<[Value]> = items.into_iter().collect();
        let inner =
            items.iter().map(|item| if let Value::List(list) = item { list.depth } else { 0 });
        let depth = inner.max().unwrap_or(0).saturating_add(1);
        let weight = items.iter().fold(0_u32, |sum, item| sum.saturating_add(item.weight() as u32));
        let bytes = items.iter().map(|item| ITEM_BYTES.saturating_add(item.bytes() as u32));
        Self { depth, weight, bytes: bytes.fold(0, u32::saturating_add), items }
    }
}

impl List {
    pub(super) fn bytes(&self) -> usize {
        self.bytes as usize
    }
}

impl std::ops::Deref for List {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.items
    }
}

impl Value {
    /// It counts as 1, by which a layout can multiply and divide and still show something.
    pub(super) fn placeholder(name: &Arc<str>) -> Self {
        Self::Placeholder(name.clone(), 1.0)
    }

    pub(super) fn is_placeholder(&self) -> bool {
        matches!(self, Self::Placeholder(..))
    }

    /// The number, if it is one.
    pub fn as_number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// The string, if it is one.
    pub fn as_str(&self) -> Option<&str> {
        self.shared_str().map(|text| &**text)
    }

    fn shared_str(&self) -> Option<&Arc<str>> {
        match self {
            Self::Text(text) => Some(text),
            Self::Message(message) => Some(&message.text),
            _ => None,
        }
    }

    /// The items, if it is a list.
    pub fn as_list(&self) -> Option<&[Self]> {
        if let Self::List(list) = self { Some(list) } else { None }
    }

    /// Whether a condition holds for it: all but `false`, 0, `""`, `[]` and nothing.
    pub fn is_true(&self) -> bool {
        match self {
            Self::Nothing | Self::Placeholder(..) => false,
            Self::Bool(flag) => *flag,
            Self::Number(number) => *number != 0.0,
            Self::Text(text) => !text.is_empty(),
            Self::Message(message) => !message.text.is_empty(),
            Self::List(list) => !list.is_empty(),
            _ => true,
        }
    }

    /// How many steps it costs to read all of it.
    pub(super) fn weight(&self) -> usize {
        1 + match self {
            Self::Text(text) => text.len() / 8,
            Self::List(list) => list.weight as usize,
            Self::Path(path) => path.0.values().len(),
            Self::Message(_) => self.bytes() / 8,
            _ => 0,
        }
    }

    /// About how many bytes it keeps in memory, beyond its own.
    pub(super) fn bytes(&self) -> usize {
        match self {
            Self::Text(text) | Self::Placeholder(text, _) => text.len(),
            Self::List(list) => list.bytes(),
            Self::Path(path) => path_bytes(&path.0),
            Self::Message(message) => {
                let arguments = message.arguments.iter();
                let each =
                    arguments.map(|(name, it)| ITEM_BYTES as usize + name.len() + it.bytes());
                message.key.len() + message.text.len() + each.sum::<usize>()
            }
            _ => 0,
        }
    }

    /// Passes a newly made value if it is within the limits.
    pub(super) fn checked(self) -> Result<Self, Fault> {
        match &self {
            Self::Number(number) | Self::Placeholder(_, number) if !number.is_finite() => {
                Err("the result is not a finite number".into())
            }
            Self::Text(_) | Self::Message(_) if self.bytes() > limits::STRING_BYTES => {
                Err(Fault::limit("string length", "1 MiB"))
            }
            Self::List(list) if usize::from(list.depth) > limits::NESTING => {
                Err(Fault::limit("list nesting", limits::NESTING))
            }
            Self::List(list) if list.weight as usize > limits::LIST_ITEMS => {
                Err(Fault::limit("list size", limits::LIST_ITEMS))
            }
            _ => Ok(self),
        }
    }

    pub(super) fn kind(&self) -> &'static str {
        match self {
            Self::Nothing => "nothing",
            Self::Bool(_) => "a boolean",
            Self::Number(_) => "a number",
            Self::Text(_) | Self::Message(_) => "a string",
            Self::List(_) => "a list",
            Self::Control(_) => "a control",
            Self::Function(_) => "a function",
            Self::Path(_) => "a key-point path",
            Self::Placeholder(..) => "a value that has no sample",
        }
    }

    pub(super) fn mismatch(&self, wanted: &str) -> Fault {
        format!("expected {wanted}, found {}", self.kind()).into()
    }

    pub(super) fn number(&self) -> Result<f64, Fault> {
        match self {
            Self::Number(number) | Self::Placeholder(_, number) => Ok(*number),
            _ => Err(self.mismatch("a number")),
        }
    }

    /// A number that a control can hold.
    pub(super) fn exact(&self) -> Result<f64, Fault> {
        match self.number()? {
            number if number.abs() <= limits::MAGNITUDE => Ok(number),
            _ => Err(Fault::limit("number size", limits::MAGNITUDE)),
        }
    }

    pub(super) fn float(&self) -> Result<f32, Fault> {
        Ok(self.exact()? as f32)
    }

    /// A list of exactly `N` numbers that a control can hold.
    pub(super) fn floats<const N: usize>(&self) -> Result<[f32; N], Fault> {
        floats(self.as_list().ok_or_else(|| self.mismatch(&format!("a list of {N} numbers")))?)
    }

    pub(super) fn flag(&self) -> Result<bool, Fault> {
        match self {
            Self::Bool(_) | Self::Number(_) | Self::Nothing | Self::Placeholder(..) => {
                Ok(self.is_true())
            }
            _ => Err(self.mismatch("`true` or `false`")),
        }
    }

    pub(super) fn string(&self) -> Result<&Arc<str>, Fault> {
        self.shared_str().ok_or_else(|| self.mismatch("a string"))
    }

    /// The items of a list. Nothing counts as an empty one, so a screen can open without its host.
    pub(super) fn items(&self) -> Result<&[Self], Fault> {
        match self {
            Self::Nothing | Self::Placeholder(..) => Ok(&[]),
            _ => self.as_list().ok_or_else(|| self.mismatch("a list")),
        }
    }

    /// A delay or a duration, rounded to whole milliseconds.
    pub(super) fn millis(&self) -> Result<Millis, Fault> {
        match self.exact()? {
            time if time >= 0.0 => Ok(Millis(time.round() as u64)),
            _ => Err(format!("a time cannot be negative, and this is {self}").into()),
        }
    }

    pub(super) fn ease(&self) -> Result<Ease, Fault> {
        Ok(self.string()?.parse::<Ease>().map_err(|error| error.to_string())?)
    }

    pub(super) fn control(&self) -> Result<ControlId, Fault> {
        if let Self::Control(id) = self { Ok(*id) } else { Err(self.mismatch("a control")) }
    }

    pub(super) fn function(&self) -> Result<FunctionId, Fault> {
        match self {
            Self::Function(function) => Ok(*function),
            _ => Err(self.mismatch("a function").help("write its name with no quotes and no `()`")),
        }
    }

    /// How it reads on screen.
    pub(super) fn label(&self) -> Arc<str> {
        self.shared_str().cloned().unwrap_or_else(|| self.to_string().into())
    }

    /// The one of `choices` that it names, in any letter case. `what` says what they are.
    pub(super) fn choice<T: Copy>(&self, what: &str, choices: &[(&str, T)]) -> Result<T, Fault> {
        let (name, names) = (self.string()?, || choices.iter().map(|choice| choice.0));
        let found = choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(name));
        found.map(|choice| choice.1).ok_or_else(|| {
            let all = names().collect::<Vec<_>>().join(", ");
            Fault::unknown(what, name, names()).help(format!("use one of: {all}"))
        })
    }

    /// Whether it is a translated text, or a list with one.
    pub(super) fn is_translated(&self) -> bool {
        let is_message = |value: &Self| matches!(value, Self::Message(_));
        is_message(self) || self.as_list().is_some_and(|items| items.iter().any(is_message))
    }
}

/// Exactly `N` numbers that a control can hold.
pub(super) fn floats<const N: usize>(values: &[Value]) -> Result<[f32; N], Fault> {
    if values.len() != N {
        return Err(format!("expected {N} numbers, found {}", values.len()).into());
    }
    let mut numbers = [0.0; N];
    for (number, value) in numbers.iter_mut().zip(values) {
        *number = value.float()?;
    }
    Ok(numbers)
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => Ok(()),
            Self::Bool(flag) => flag.fmt(f),
            Self::Number(number) if number.abs() >= 1e21 => write!(f, "{number:e}"),
            Self::Number(number) if number.abs() < 1e-7 && *number != 0.0 => {
                write!(f, "{number:e}")
            }
            // Adding zero turns -0 into 0.
            Self::Number(number) => (number + 0.0).fmt(f),
            Self::Text(text) => f.write_str(text),
            Self::Message(message) => f.write_str(&message.text),
            Self::List(list) => {
                f.write_str("[")?;
                for (index, item) in list.iter().enumerate() {
                    write!(f, "{}{item}", if index == 0 { "" } else { ", " })?;
                }
                f.write_str("]")
            }
            Self::Placeholder(name, _) => write!(f, "{{{name}}}"),
            _ => write!(f, "<{}>", self.kind()),
        }
    }
}
