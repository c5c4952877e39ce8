//! Several keys of a keyboard that count as one.

use super::{Event, Key};

/// For a frontend: keeps a [`Key`] down for as long as any of the keyboard's keys for it is, as with the
/// two Shifts. `Id` is the frontend's own name for a key.
///
/// ```
/// use anglerfish_core::input::{Event, Key, PhysicalKeys};
///
/// let mut keys = PhysicalKeys::default();
/// assert_eq!(keys.press("left", Key::Shift), Some(Event::KeyDown(Key::Shift)));
/// assert_eq!((keys.press("right", Key::Shift), keys.release(&"left")), (None, None));
/// assert_eq!(keys.release(&"right"), Some(Event::KeyUp(Key::Shift)));
/// ```
#[derive(Clone, Debug)]
pub struct PhysicalKeys<Id>(Vec<(Id, Key)>);

impl<Id> Default for PhysicalKeys<Id> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Id: PartialEq> PhysicalKeys<Id> {
    /// The event for a press. A key that is down already repeats what it first stood for.
    pub fn press(&mut self, id: Id, key: Key) -> Option<Event> {
        if let Some(&(_, first)) = self.0.iter().find(|(held, _)| *held == id) {
            return Some(Event::KeyDown(first));
        }
        let is_new = !self.is_down(key);
        self.0.push((id, key));
        is_new.then_some(Event::KeyDown(key))
    }

    /// The event for a release.
    pub fn release(&mut self, id: &Id) -> Option<Event> {
        let (_, key) = self.0.remove(self.0.iter().position(|(held, _)| held == id)?);
        (!self.is_down(key)).then_some(Event::KeyUp(key))
    }

    /// Whether anything holds `key`.
    pub fn is_down(&self, key: Key) -> bool {
        self.0.iter().any(|&(_, held)| held == key)
    }

    /// Forgets all that is held. Call it with each [`Event::Blur`].
    pub fn clear(&mut self) {
        self.0.clear();
    }
}
