//! The values that a layout shares with its host, and the controls and functions that follow them.

use std::sync::Arc;

use super::Stage;
use crate::gui::control::{ControlId, Kind, Property};
use crate::gui::diagnostic::Fault;
use crate::gui::value::{FunctionId, Value};

impl Stage {
    /// Sets a shared value. If it is new, bound controls follow and watchers are queued.
    pub(in crate::gui) fn publish(&mut self, name: &Arc<str>, value: &Value) -> Result<(), Fault> {
        if self.values.get(name) == Some(value) {
            return Ok(());
        }
        self.values.insert(name.clone(), value.clone());
        let watchers = self.watchers.get(name).map_or(&[][..], Vec::as_slice);
        self.queue.extend(watchers.iter().map(|&watcher| (watcher, vec![value.clone()])));
        self.spend(self.bound.len() + 16 * (1 + watchers.len()))?;
        let tree = &self.tree;
        self.bound.retain(|&id| tree.get(id).is_ok());
        let follows =
            |id: &ControlId| tree.get(*id).is_ok_and(|control| control.bind.as_ref() == Some(name));
        let followers: Vec<_> = self.bound.iter().copied().filter(follows).collect();
        followers.into_iter().try_for_each(|id| self.follow_binding(id))
    }

    pub(super) fn follow_binding(&mut self, id: ControlId) -> Result<(), Fault> {
        let control = self.tree.get(id)?;
        let Some((name, value)) =
            control.bind.as_ref().and_then(|name| self.values.get_key_value(name))
        else {
            return Ok(());
        };
        let (property, value) = match (control.kind, value.clone()) {
            (Kind::Panel | Kind::Group, value) => (Property::Visible, value.is_true().into()),
            (Kind::Text | Kind::Button | Kind::TextField, value) => (Property::Text, value),
            (_, Value::Nothing) => return Ok(()),
            (Kind::Slider | Kind::Meter, value) => (Property::Value, value),
            (Kind::Checkbox, value) => (Property::Checked, value),
            (Kind::Bitmap, value) => (Property::Frame, value),
            (Kind::List, row @ Value::Number(_)) => (Property::Selected, row),
            (Kind::List, items) => (Property::Items, items),
        };
        let help = format!("the value comes from `bind: {name:?}`");
        self.spend(value.weight())?;
        self.set(id, property, &value, "").map_err(|fault| fault.help(help))
    }

    pub(in crate::gui) fn watch(
        &mut self,
        name: &Arc<str>,
        watcher: FunctionId,
    ) -> Result<(), Fault> {
        let watchers = self.watchers.entry(name.clone()).or_default();
        if !watchers.contains(&watcher) {
            watchers.push(watcher);
        }
        let count = watchers.len();
        self.spend(count)
    }
}
