//! Where a tree keeps its controls.

use std::sync::Arc;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Control, ControlId};

/// Controls by id. Copies of a store share each control until one of them changes it.
#[derive(Clone, Debug, Default)]
pub(super) struct Store {
    /// In the order of their ids. A removed control leaves a gap, until the gaps outnumber the rest.
    slots: Vec<(ControlId, Option<Arc<Control>>)>,
    count: usize,
}

impl Store {
    pub(super) fn len(&self) -> usize {
        self.count
    }

    /// Ids are given out in sequence, so the distance from the last is the place unless gaps were closed.
    fn position(&self, id: ControlId) -> Option<usize> {
        let (last, _) = self.slots.last()?;
        let guess = usize::try_from(last.since(id)?)
            .ok()
            .and_then(|it| (self.slots.len() - 1).checked_sub(it));
        guess
            .filter(|&at| self.slots[at].0 == id)
            .or_else(|| self.slots.binary_search_by_key(&id, |slot| slot.0).ok())
    }

    pub(super) fn get(&self, id: ControlId) -> Option<&Control> {
        self.slots[self.position(id)?].1.as_deref()
    }

    pub(super) fn get_mut(&mut self, id: ControlId) -> Option<&mut Control> {
        let at = self.position(id)?;
        self.slots[at].1.as_mut().map(Arc::make_mut)
    }

    /// `id` must be later than all the others.
    pub(super) fn push(&mut self, id: ControlId, control: Control) {
        self.slots.push((id, Some(Arc::new(control))));
        self.count += 1;
    }

    pub(super) fn remove(&mut self, id: ControlId) -> Option<Arc<Control>> {
        let at = self.position(id)?;
        let control = self.slots[at].1.take()?;
        self.count -= 1;
        if self.slots.len() > 2 * self.count {
            self.slots.retain(|slot| slot.1.is_some());
        }
        Some(control)
    }

    /// The first control that was added, which is never removed.
    pub(super) fn root(&self) -> &Control {
        self.iter().next().map_or_else(|| unreachable!("a tree has a root"), |(_, root)| root)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (ControlId, &Control)> {
        self.slots.iter().filter_map(|(id, control)| Some((*id, control.as_deref()?)))
    }
}

impl Serialize for Store {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.count))?;
        self.iter().try_for_each(|(id, control)| map.serialize_entry(&id, control))?;
        map.end()
    }
}
