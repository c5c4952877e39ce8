//! Device events, folded into one snapshot per tick.
//!
//! A frontend pushes [`Event`]s into an [`InputCollector`] whenever they arrive. Each tick takes one
//! [`InputSnapshot`] from it, so no press is lost or seen twice, whatever the frame rate.
//!
//! | For | Ask | On AZERTY, the key above `S` is |
//! |---|---|---|
//! | Movement, which goes by a key's place | The snapshot | [`Key::W`] |
//! | Shortcuts, which go by its letter | [`InputSnapshot::by_letter`] | [`Key::Z`] |
//! | Prompts, which show its label | [`Prompts`] | "Z" |

mod bindings;
mod collector;
mod event;
mod gamepad;
mod key;
mod menu_keys;
mod pad_button;
mod physical_keys;
mod prompts;
mod rumble;
mod script;
mod snapshot;
mod virtual_pad;

pub use bindings::Bindings;
pub use collector::InputCollector;
pub use event::{Event, Modifiers, Notice};
pub use gamepad::{Gamepad, PadEvent};
pub use key::{Button, Key, Switch, UnknownKey};
pub(crate) use menu_keys::MenuKeys;
pub use pad_button::{PadButton, PadKind, Side};
pub use physical_keys::PhysicalKeys;
pub use prompts::Prompts;
pub use rumble::Rumble;
pub use script::Script;
pub use snapshot::InputSnapshot;
pub use virtual_pad::VirtualPad;
