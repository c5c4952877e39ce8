//! Device events, folded into one snapshot per tick.
//!
//! A frontend pushes [`Event`]s into an [`InputCollector`] whenever they arrive. Each tick takes one
//! [`InputSnapshot`] from it, so no press is lost or seen twice, whatever the frame rate.

mod bindings;
mod collector;
mod event;
mod key;
mod pad;
mod script;
mod snapshot;

pub use bindings::Bindings;
pub use collector::InputCollector;
pub use event::{Event, Modifiers, Notice};
pub use key::{Button, Key, Switch, UnknownKey};
pub use pad::VirtualPad;
pub use script::Script;
pub use snapshot::InputSnapshot;
